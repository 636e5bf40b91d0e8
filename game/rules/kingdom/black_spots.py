"""The places that carriers shun, because one of them fled or died there."""

import math
from collections.abc import Sequence

from game.content.geometry import Point, gap_to_line
from game.rules.kingdom.entities import BlackSpot, Unit
from game.rules.kingdom.state import Kingdom

_MARGIN = 1.0  # so that a way which passes just where the last carrier turned back is shunned too


def take_fright(kingdom: Kingdom, carrier: Unit) -> bool:
    """Whether a monster is near enough to run from. If so, its place is marked."""
    threats = kingdom.monsters_seen_near(kingdom.position(carrier), kingdom.policy.caution)
    if threats:
        mark_black_spot(kingdom, kingdom.position(threats[0]), kingdom.rules.taxes.fright_ticks)
    return bool(threats)


def mark_black_spot(kingdom: Kingdom, at: Point, ticks: int) -> None:
    """A place that is tried again and found as bad is shunned twice as long."""
    now, reach = kingdom.tick, kingdom.rules.taxes.haunting_distance
    for spot in [each for each in kingdom.black_spots if math.dist(each.at, at) <= reach]:
        kingdom.black_spots.remove(spot)
        ticks = max(ticks, (spot.until - spot.since) * (2 if now >= spot.until else 1))
    kingdom.black_spots.append(BlackSpot(at, now, now + ticks))


def forget_black_spots(kingdom: Kingdom) -> None:
    """One is lifted when it is seen to be clear. Unseen, it lapses, and is forgotten later."""

    def is_remembered(spot: BlackSpot) -> bool:
        if kingdom.in_sight(spot.at):
            return bool(kingdom.monsters_seen_near(spot.at, kingdom.rules.taxes.haunting_distance))
        return kingdom.tick < spot.until + 2 * (spot.until - spot.since)

    kingdom.black_spots = list(filter(is_remembered, kingdom.black_spots))


def shunned_places(kingdom: Kingdom) -> list[Point]:
    spots = kingdom.black_spots
    return [spot.at for spot in spots if kingdom.tick < spot.until or kingdom.in_sight(spot.at)]


def passes_any(kingdom: Kingdom, way: Sequence[Point], dangers: Sequence[Point]) -> bool:
    return any(gap_to_line(at, way) <= kingdom.policy.caution + _MARGIN for at in dangers)
