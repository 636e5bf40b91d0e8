"""A collector's own way: round the monsters that are known of, where there is room for that."""

import math
from itertools import pairwise

from game.content.geometry import Point
from game.rules.kingdom.black_spots import passes_any
from game.rules.kingdom.senses import monsters_seen_near
from game.rules.kingdom.state import Kingdom


def wary_route(kingdom: Kingdom, start: Point, end: Point) -> list[Point]:
    """The direct route, unless it passes a danger and a way round is to be had."""
    taxes, direct = kingdom.rules.taxes, kingdom.grid.route(start, end)
    monsters = monsters_seen_near(kingdom, start, math.inf)
    dangers = [*(spot.at for spot in kingdom.black_spots), *map(kingdom.position, monsters)]
    # No berth is wide enough for what has killed before, or hunts by scent.
    killers = [spot.at for spot in kingdom.black_spots if spot.deadly]
    killers += [kingdom.position(it) for it in monsters if kingdom.unit_type(it).habit.scent]
    way = [start, *direct]
    if not passes_any(kingdom, way, dangers) or passes_any(kingdom, way, killers):
        return direct
    if passes_any(kingdom, [end, end], dangers):
        return direct
    detour = kingdom.grid.route_round(start, end, dangers, kingdom.policy.caution + taxes.berth)
    too_long = _length([start, *detour]) > _length(way) + taxes.longest_detour
    return direct if not detour or too_long or passes_any(kingdom, detour, dangers) else detour


def _length(way: list[Point]) -> float:
    return math.fsum(math.dist(*leg) for leg in pairwise(way))
