"""What each crown sees."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np

from game import limits
from game.content.geometry import Point, Rect, tile_of
from game.physics.crowd import Flags
from game.rules.arrays import Array
from game.rules.kingdom.combat.stats import building_stats
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Search, Step, Unit
from game.rules.kingdom.entities.abilities import HIDDEN
from game.rules.kingdom.movement.land_news import remember_land
from game.rules.kingdom.movement.memory import refresh_memory
from game.rules.kingdom.movement.senses import unit_in_sight
from game.rules.kingdom.scenario.falls import come_upon_falls
from game.rules.kingdom.world import World

_BATCHED_SIGHT = 16  # a batch takes memory for every tile of every disc in it
_TOTEM_GLOW = 3.0


def look_around(world: World, crown: Crown) -> None:
    bodies, seen = world.bodies, np.zeros(crown.fog.shape, bool)
    for friend in world.friends_of(crown.id):
        seen |= _seen_from(_lookouts(world, world.crowns[friend]), seen.shape)
        abroad = bodies.outdoors & (bodies.owner == friend)
        _light_many(seen, bodies.position[abroad].astype(int), bodies.sight[abroad])
    crown.visions = [vision for vision in crown.visions if vision.until > world.tick]
    if crown.fog_lifted:
        seen[:] = True
    for vision in crown.visions:
        _light(seen, vision.at, vision.radius)
    for totem in _totems_of_bosses(world, seen):
        _light(seen, world.position(totem), _TOTEM_GLOW)
    # `Fog` counts one for ever having been seen, and one more for being seen now.
    np.add((seen | (crown.fog > 0)).view(np.uint8), seen.view(np.uint8), out=crown.fog)
    remember_land(world, crown, seen)
    refresh_memory(world, crown)
    come_upon_falls(crown)
    _note_sightings(world, crown)


def _totems_of_bosses(world: World, seen: Flags) -> Iterator[Unit]:
    """Whoever sees a boss sees what it has raised, so that a bounty can be put on it."""
    for boss in map(world.units.__getitem__, world.index.bosses):
        x, y = tile_of(world.position(boss))
        is_seen = seen[y, x] and not world.has_flag(boss, HIDDEN)
        followers = map(world.units.__getitem__, boss.followers if is_seen else ())
        yield from (it for it in followers if world.unit_type(it).stands_still)


def _lookouts(world: World, crown: Crown) -> tuple[tuple[Rect, float], ...]:
    """A building site sees nothing, or staking out and cancelling would scout for free."""
    estate, learnt = world.index.estate(crown.id), len(crown.researched)
    if not estate.lookouts or estate.lookouts[0] != learnt:
        finished = (it for it in world.holdings(crown) if it.level)
        sights = tuple((it.footprint, building_stats(world, it).sight) for it in finished)
        estate.lookouts = learnt, sights
    return estate.lookouts[1]


def _note_sightings(world: World, crown: Crown) -> None:
    """Record where the monsters are that heroes may set out for."""
    for bounty in crown.bounties.values():
        if quarry := unit_in_sight(world, crown, bounty.target):
            x, y = world.bodies.stride[quarry.slot].tolist()
            is_running = quarry.raiding or quarry.task.step is Step.FLEEING
            bounty.spot, bounty.search = world.position(quarry), Search((x, y), is_running)
    strangers = [it for find in world.finds for it in find.guards if it not in crown.guards_seen]
    crown.guards_seen += [each for each in strangers if unit_in_sight(world, crown, each)]


@lru_cache(maxsize=2 * limits.CROWNS)
def _seen_from(lookouts: tuple[tuple[Rect, float], ...], shape: tuple[int, ...]) -> Flags:
    seen = np.zeros(shape, bool)
    for footprint, sight in lookouts:
        _light(seen, footprint.centre, sight)
    return seen


@cache
def _disc(radius: float) -> Flags:
    reach = int(radius)
    y, x = np.ogrid[-reach : reach + 1, -reach : reach + 1]
    return np.asarray(x * x + y * y <= radius * (radius + 1))


@cache
def _offsets(radius: float, width: int) -> Array:
    """Of a disc's tiles from its middle, in a flattened grid."""
    down, across = np.array(np.nonzero(_disc(radius))) - int(radius)
    return np.asarray(down * width + across)


def _light_many(seen: Flags, tiles: Array, radii: Array) -> None:
    (height, width), flat = seen.shape, seen.reshape(-1)
    inland: dict[float, set[int]] = defaultdict(set)
    for (x, y), radius in zip(tiles.tolist(), radii.tolist(), strict=True):
        is_inland = radius <= x < width - radius and radius <= y < height - radius
        if is_inland and radius <= _BATCHED_SIGHT:
            inland[radius].add(y * width + x)
        else:
            _light(seen, (x, y), radius)
    for radius, centres in inland.items():
        flat[np.add.outer(list(centres), _offsets(radius, width))] = True


def _light(seen: Flags, centre: Point, radius: float) -> None:
    reach = int(radius)
    left, top = int(centre[0]) - reach, int(centre[1]) - reach
    disc = _disc(radius)[max(-top, 0) : len(seen) - top, max(-left, 0) : seen.shape[1] - left]
    seen[max(top, 0) : top + 2 * reach + 1, max(left, 0) : left + 2 * reach + 1] |= disc
