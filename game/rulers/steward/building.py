"""Turns the steward's building plans into commands."""

import math

from game.content.definitions.buildings import BuildingType
from game.content.definitions.source import Source
from game.content.geometry import Point
from game.rulers.steward.council import Council, Sort, Wishes
from game.rulers.steward.siting import site_for
from game.rules.kingdom.commands import Why
from game.rules.kingdom.commands.construction import Build, LayRoad, Upgrade
from game.rules.kingdom.commands.research import StartResearch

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
    elif corner := site_for(council, kind, near):
        yield None if is_beset(council, corner) else Build(kind, corner)


def awaits_the_castle(council: Council, kind: str) -> bool:
    lock = council.view.lock_on_building(kind)
    return lock is not None and lock.why is Why.CASTLE_TOO_LOW


def work_towards(council: Council, kind: str, via: tuple[Source, ...] = ()) -> Wishes:
    """Build something, or else the first thing that it waits for."""
    if council.castle and awaits_the_castle(council, kind):
        yield Upgrade(council.castle.seen.id)
    elif council.view.is_unlocked(kind):
        yield from build(council, kind, council.home)
    else:
        yield from _meet_needs(council, Source("buildings", kind), via)


def _meet_needs(council: Council, wanted: Source, via: tuple[Source, ...]) -> Wishes:
    has = [Source("buildings", it.seen.kind) for it in council.town]
    has += [Source("research", it) for it in council.view.researched]
    unmet = (it for it in council.content.unlocks.needs_of(wanted) if not set(it) & set(has))
    for need in (it for options in unmet for it in options if it not in via):
        if need.table == "buildings":
            yield from work_towards(council, need.id, (*via, wanted))
        elif need.table == "research":
            yield from _have_researched(council, need, (*via, wanted))


def _have_researched(council: Council, wanted: Source, via: tuple[Source, ...]) -> Wishes:
    def offers_it(building: BuildingType) -> bool:
        return wanted.id in building.research

    yield from _meet_needs(council, wanted, via)
    for seen in (it.seen for it in council.standing(offers_it)):
        is_too_low = 0 < seen.level < council.content.research[wanted.id].needs_level
        yield Upgrade(seen.id) if is_too_low else StartResearch(seen.id, wanted.id)
    yield from have(council, 1, offers_it)


def is_beset(council: Council, spot: Point) -> bool:
    return any(math.dist(spot, it.seen.at) <= _SAFE_TO_BUILD for it in council.monsters)


def pave(council: Council) -> Wishes:
    """Join each new door to the roads, when the crew has no other road to lay."""
    if council.survey.planned_roads or council.is_hoarding():
        return
    for seen in (report.seen for report in council.town):
        is_busy = seen.level and (seen.type.till or seen.type.seat or seen.type.tourney)
        if is_busy and f"paved {seen.id}" not in council.memory:
            if spur := council.view.spur_to(seen.footprint.door_tile):
                yield LayRoad(spur)
            council.memory[f"paved {seen.id}"] = council.survey.tick
