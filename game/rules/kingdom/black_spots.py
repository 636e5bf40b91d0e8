"""The places that carriers shun, because one of them fled or died there."""

import math
from collections.abc import Sequence

from game.content.geometry import Point, Rect, gap_to_line
from game.rules.kingdom.entities import BlackSpot, Step, Unit
from game.rules.kingdom.senses import is_monster_seen_near, monsters_seen_near, threat_to
from game.rules.kingdom.state import Kingdom

_MARGIN = 1.0  # so that a way which passes just where the last carrier turned back is shunned too


def take_fright(kingdom: Kingdom, carrier: Unit) -> bool:
    """Whether a monster is near enough to run from. If so, its place is marked."""
    if threat := threat_to(kingdom, carrier, kingdom.policy.caution):
        mark_black_spot(kingdom, kingdom.position(threat), kingdom.rules.taxes.fright_ticks)
    return bool(threat)


def mourn(kingdom: Kingdom, carrier: Unit) -> None:
    """The killer's place is marked if it was seen, for the victim's may look clear beside it."""
    at, taxes = kingdom.position(carrier), kingdom.rules.taxes
    near = monsters_seen_near(kingdom, at, taxes.haunting_distance)
    killer = next((monster for monster in near if monster.id in carrier.attackers), None)
    mark_black_spot(
        kingdom, kingdom.position(killer) if killer else at, taxes.mourning_ticks, deadly=True
    )


def mark_black_spot(kingdom: Kingdom, at: Point, ticks: int, *, deadly: bool = False) -> None:
    """A place that is tried again and found as bad is shunned twice as long."""
    now, reach = kingdom.tick, kingdom.rules.taxes.haunting_distance
    for spot in [each for each in kingdom.black_spots if math.dist(each.at, at) <= reach]:
        kingdom.black_spots.remove(spot)
        deadly |= spot.deadly
        ticks = max(ticks, (spot.until - spot.since) * (2 if now >= spot.until else 1))
    kingdom.black_spots.append(BlackSpot(at, now, now + ticks, deadly))


def forget_black_spots(kingdom: Kingdom) -> None:
    """One is lifted when it is seen to be clear. Unseen, it lapses, and is forgotten later."""

    def is_remembered(spot: BlackSpot) -> bool:
        scout = kingdom.units.get(spot.scout)
        step = scout.task.step if scout else None
        if step is Step.FETCHING:  # the killer may be just beyond what he sees, until he is through
            return True
        if kingdom.in_sight(spot.at):
            return _is_haunted(kingdom, spot)
        lately = kingdom.tick < spot.until + 2 * (spot.until - spot.since)
        return lately and step is not Step.EMPTYING

    kingdom.black_spots = list(filter(is_remembered, kingdom.black_spots))
    for spot in [each for each in kingdom.black_spots if each.scout and _is_haunted(kingdom, each)]:
        mark_black_spot(kingdom, spot.at, 0)


def shunned_places(kingdom: Kingdom) -> list[Point]:
    spots = kingdom.black_spots
    return [spot.at for spot in spots if kingdom.tick < spot.until or _is_haunted(kingdom, spot)]


def passes_any(kingdom: Kingdom, way: Sequence[Point], dangers: Sequence[Point]) -> bool:
    if not way:
        return False
    berth, (across, down) = kingdom.policy.caution + _MARGIN, zip(*way, strict=True)
    about = Rect.spanning((min(across), min(down)), (max(across), max(down)))
    return any(about.gap(at) <= berth and gap_to_line(at, way) <= berth for at in dangers)


def _is_haunted(kingdom: Kingdom, spot: BlackSpot) -> bool:
    reach = kingdom.rules.taxes.haunting_distance
    return kingdom.in_sight(spot.at) and is_monster_seen_near(kingdom, spot.at, reach)
