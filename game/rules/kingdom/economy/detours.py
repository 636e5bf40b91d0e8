"""Collectors' routes round known monsters, where there is room for a detour."""

import math
from itertools import pairwise

from game.content.geometry import Point
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.black_spots import passes_any
from game.rules.kingdom.movement.senses import monsters_seen_near
from game.rules.kingdom.world import World


def wary_route(world: World, crown: Crown, start: Point, end: Point) -> list[Point]:
    """The direct route, or a detour if the direct one passes a danger and a detour exists."""
    taxes, direct = world.rules.taxes, world.grid_for(crown).route(start, end)
    monsters = monsters_seen_near(world, crown, start, math.inf)
    dangers = [*(spot.at for spot in crown.black_spots), *map(world.position, monsters)]
    # No detour is safe from a monster that has killed before, or that hunts by scent.
    killers = [spot.at for spot in crown.black_spots if spot.deadly]
    killers += [world.position(it) for it in monsters if world.unit_type(it).habit.scent]
    way = [start, *direct]
    if not passes_any(world, crown, way, dangers) or passes_any(world, crown, way, killers):
        return direct
    if passes_any(world, crown, [end, end], dangers):
        return direct
    detour = world.grid_for(crown).route_round(
        start, end, dangers, crown.policy.caution + taxes.berth
    )
    too_long = _length([start, *detour]) > _length(way) + taxes.longest_detour
    return direct if not detour or too_long or passes_any(world, crown, detour, dangers) else detour


def _length(way: list[Point]) -> float:
    return math.fsum(math.dist(*leg) for leg in pairwise(way))
