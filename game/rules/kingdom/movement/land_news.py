"""How a crown learns that the land has changed."""

import math
from collections.abc import Iterator

import numpy as np

from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_MINUTE
from game.content.geometry import Point, Rect, tile_of
from game.physics.crowd import Flags
from game.physics.grid import area_of, label_regions
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.movement.journeys import spot_at
from game.rules.kingdom.movement.routes import rethink_routes
from game.rules.kingdom.world import World


def remember_land(world: World, crown: Crown, seen: Flags) -> None:
    """Note how these tiles are now: their roads, and the layers that lie on them."""
    if (known := crown.known_layers) is None:
        crown.roads |= world.roads & seen
        return
    is_old = known != world.index.layers_on
    has_changed = is_old.any()
    seen = _with_what_is_underfoot(world, crown, seen) if has_changed else seen
    np.copyto(crown.roads, world.roads, where=seen)
    if has_changed and (news := seen & is_old).any():
        before = world.known_ground(crown).natural_pace
        opened = is_old & (before == 0) & (world.index.ground.natural_pace > 0)
        news |= _patches_touched(opened, news)
        np.copyto(crown.roads, world.roads, where=news)
        crown.known_layers = np.where(news, world.index.layers_on, known)
        if changed := area_of(before != world.known_ground(crown).natural_pace):
            rethink_routes(world, [crown.id], changed)


def hear_of_ways(world: World, crown: Crown) -> None:
    """Once a minute, those who are cut off hear of a way that has opened unseen.

    Otherwise they could wait for ever, since nothing takes them to where they would see it.
    """
    if crown.known_layers is None or world.tick % TICKS_PER_MINUTE:
        return
    real = world.index.grid(crown.id)
    for start, end in _ways_needed(world, crown) if world.grid_for(crown) is not real else ():
        if real.joined(start, end) and not (known := world.grid_for(crown)).joined(start, end):
            way = np.zeros(crown.fog.shape, bool)
            for at in real.highway(start, end):
                way[Rect(*tile_of(at), 1, 1).grown(1).cells] = True
            remember_land(world, crown, way & (known.pace == 0) & (real.pace > 0))


def _ways_needed(world: World, crown: Crown) -> Iterator[tuple[Point, Point]]:
    """Everyone needs a way to the castle, a caravan to its post, and a traveller onward."""
    castle = world.buildings.get(crown.castle)
    for unit in (it for role in Role for it in world.people(crown, role)):
        if world.unit_type(unit).flies:
            continue
        homes = (castle, world.buildings.get(unit.home))
        ends: list[Point | None] = [it.footprint.door for it in homes if it]
        if unit.journey:
            ends.append(spot_at(world, unit, unit.journey.stops[0], world.index.grid(crown.id)))
        yield from ((world.position(unit), it) for it in ends if it)


def _patches_touched(opened: Flags, seen: Flags) -> Flags:
    """A way that has opened is learnt whole, or no one would set foot on half a bridge."""
    patches, _ = label_regions(opened)
    return opened & np.isin(patches, patches[opened & seen])


def _with_what_is_underfoot(world: World, crown: Crown, seen: Flags) -> Flags:
    """However short its sight, no one steps onto land that has changed without finding out."""
    bodies, reach = world.bodies, math.ceil(world.index.longest_stride) + 1
    gropes = bodies.outdoors & (bodies.owner == crown.id) & (bodies.sight < reach * math.sqrt(2))
    felt = seen.copy()
    for x, y in bodies.position[gropes].astype(int).tolist():
        felt[Rect(x, y, 1, 1).grown(reach).cells] = True
    return felt
