"""Turns the steward's building plans into commands."""

import math

from game.content.geometry import Point
from game.rulers.steward.council import Council, Sort, Wishes
from game.rules.kingdom.commands.construction import Build, LayRoad

_SAFE_TO_BUILD = 10.0


def have(council: Council, count: int, sort: Sort, near: Point | None = None) -> Wishes:
    """Build until the town has `count` of a sort, preferring the kinds that it has fewest of."""
    kinds = [report.seen.kind for report in council.standing(sort)]
    if len(kinds) < count:
        for kind in sorted(council.on_offer(sort), key=kinds.count):
            yield from build(council, kind, near or council.home)


def build(council: Council, kind: str, near: Point) -> Wishes:
    if not council.view.is_unlocked(kind):
        return
    if council.gold.spendable < council.view.price_of_next(kind):
        yield None
    elif corner := council.view.nearest_site(kind, near):
        yield None if is_beset(council, corner) else Build(kind, corner)


def is_beset(council: Council, spot: Point) -> bool:
    return any(math.dist(spot, it.seen.at) <= _SAFE_TO_BUILD for it in council.monsters)


def pave(council: Council) -> Wishes:
    """Join each new door to the roads, when the crew has no other road to lay."""
    if council.survey.planned_roads or council.is_hoarding():
        return
    for seen in (report.seen for report in council.town):
        is_busy = seen.level and (seen.type.till or seen.type.seat)
        if is_busy and f"paved {seen.id}" not in council.memory:
            if spur := council.view.spur_to(seen.footprint.door_tile):
                yield LayRoad(spur)
            council.memory[f"paved {seen.id}"] = council.survey.tick
