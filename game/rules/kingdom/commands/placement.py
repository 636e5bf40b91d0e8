"""Where a building may stand, judged only by land that the kingdom has seen."""

import numpy as np

from game.content.geometry import Rect, Tile
from game.content.levels.land import LANE
from game.physics.crowd import Flags
from game.physics.grid import label_regions
from game.rules.kingdom.commands.command import Why
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Fog
from game.rules.kingdom.movement.memory import known_buildings, known_pace
from game.rules.kingdom.movement.senses import monsters_seen_near
from game.rules.kingdom.world import World


def planned_walls(crown: Crown) -> dict[Tile, str]:
    return {
        tile: kind for job in crown.jobs for tile, kind in zip(job.tiles, job.pieces, strict=False)
    }


def known_ways(world: World, crown: Crown) -> Flags:
    """The tiles that the crew knows it can walk to from the castle, once its walls are up."""
    if crown.castle not in world.buildings:
        return np.zeros(crown.fog.shape, bool)
    walkable = (known_pace(world, crown) > 0) & (crown.fog != Fog.UNSEEN)
    for (x, y), kind in planned_walls(crown).items():
        walkable[y, x] &= world.content.buildings[kind].is_gate
    regions, _ = label_regions(walkable)
    x, y = world.castle_of(crown).footprint.door_tile
    ways: Flags = regions == regions[y, x]
    return ways


def objection_to_site(world: World, crown: Crown, footprint: Rect) -> Why | None:
    plot = footprint.grown(LANE)
    if not world.level.bounds.encloses(plot):
        return Why.OFF_MAP
    if (crown.fog[plot.cells] == Fog.UNSEEN).any():
        return Why.UNSEEN
    if any(footprint.overlaps(taken) for taken in _taken_ground(world, crown)):
        return Why.TOO_CLOSE
    if not world.known_ground(crown).buildable[footprint.cells].all():
        return Why.BAD_GROUND
    monsters = monsters_seen_near(world, crown, footprint.centre, plot.width + plot.height)
    if any(plot.holds(world.position(monster)) for monster in monsters):
        return Why.MONSTER_THERE
    door_x, door_y = footprint.door_tile
    if not known_pace(world, crown, gates_open=False)[door_y, door_x] or (
        door_x,
        door_y,
    ) in planned_walls(crown):
        return Why.DOOR_BLOCKED
    ways = known_ways(world, crown)
    if not ways[door_y, door_x]:
        return Why.UNREACHABLE
    # While the known land stays in one piece, no door and no unit can be cut off.
    ways[footprint.cells] = False
    return Why.BLOCKS_THE_WAY if label_regions(ways)[1] > 1 else None


def obstacles(world: World, crown: Crown, footprint: Rect) -> list[Tile]:
    """The seen tiles that are unfit to build on, or lie in another building's lane."""
    lanes = _taken_ground(world, crown)
    left, top, width, height = footprint
    return [
        (x, y)
        for y in range(top, top + height)
        for x in range(left, left + width)
        if world.level.bounds.holds((x, y))
        and crown.fog[y, x] != Fog.UNSEEN
        and (
            not world.known_ground(crown).buildable[y, x]
            or any(lane.holds((x, y)) for lane in lanes)
        )
    ]


def _taken_ground(world: World, crown: Crown) -> list[Rect]:
    """The ground that known buildings take, with a lane round each. Walls need no lane."""
    known = known_buildings(world, crown)
    built = [it.footprint.grown(0 if world.building_type(it).wall else LANE) for it in known]
    return built + [Rect(*tile, 1, 1) for tile in planned_walls(crown)]
