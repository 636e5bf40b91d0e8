"""Works through the `build` list of a ruler file."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_MINUTE
from game.content.geometry import Point
from game.rulers.steward import defences, revenue
from game.rulers.steward.building import awaits_the_castle, is_beset
from game.rulers.steward.council import Council, Sort, Wishes
from game.rulers.steward.guilds import awaits_a_guild, hires, is_guild
from game.rulers.steward.siting import site_for
from game.rules.kingdom.commands.construction import Build, Upgrade

_WAIT_FOR_SAFETY_TICKS = TICKS_PER_MINUTE // 2


def opening(council: Council) -> Wishes:
    """Build the list up to its first guild. This comes before any bounty."""
    types, entries = council.content.buildings, _entries(council)
    end = next((place for place, kind in enumerate(entries) if is_guild(types[kind])), -1)
    if entries and not council.heroes and not council.income():
        # With no income, saving up would be waiting for ever. Heroes bring loot.
        yield from filter(None, _follow(council, entries[: end + 1]))
        yield from hires(council)
    yield from _follow(council, entries[: end + 1])


def footing(council: Council) -> Wishes:
    """Build the list up to its last building with an income. This comes before any attack."""
    yield from _in_due_course(council, _as_far_as_the_last(council, lambda it: it.levels[0].earns))


def the_rest(council: Council) -> Wishes:
    yield from _in_due_course(council, _entries(council))


def _as_far_as_the_last(council: Council, sort: Sort) -> list[str]:
    entries = _entries(council)
    while entries and not sort(council.content.buildings[entries[-1]]):
        entries.pop()
    return entries


def _in_due_course(council: Council, entries: list[str]) -> Wishes:
    """Follow these entries, unless the gold is needed for a goal or for recruits."""
    for wish in () if council.is_hoarding() else _follow(council, entries):
        yield None if awaits_a_guild(council) and not _can_spare(council, wish) else wish


def _can_spare(council: Council, wish: object) -> bool:
    """Whether the gold that is left would still fill the guilds that are going up."""
    sites = (it.seen.type.guild for it in council.town if not it.seen.level)
    recruits = sum(guild.price * guild.capacity for guild in sites if guild)
    price = council.view.price(wish) if isinstance(wish, Build | Upgrade) else 0
    return council.gold.spendable - price >= recruits


def _entries(council: Council) -> list[str]:
    """The list, without what this level does not offer."""
    if not council.ruler.build:
        return []
    offered = council.on_offer(lambda building: not building.wall)
    return [kind for kind in council.ruler.build if kind in offered]


def _follow(council: Council, entries: Sequence[str]) -> Wishes:
    for kind in dict.fromkeys(_missing(council, entries)):
        if not council.view.is_unlocked(kind):
            yield from _unlock(council, kind)
        elif revenue.is_post(council.content.buildings[kind]):
            yield from revenue.found_post(council, [kind])
        else:
            yield from _place(council, kind)


def _missing(council: Council, entries: Sequence[str]) -> Iterator[str]:
    spare = Counter(it.seen.type.variant_of or it.seen.kind for it in council.town)
    for kind in entries:
        spare[kind] -= 1
        if spare[kind] < 0:
            yield kind


def _unlock(council: Council, kind: str) -> Wishes:
    castle = council.castle.seen if council.castle else None
    needed = council.content.buildings[kind].needs_seat_level
    if castle and awaits_the_castle(council, kind) and needed <= len(castle.type.levels):
        yield Upgrade(castle.id) if castle.progress is None else None


def _place(council: Council, kind: str) -> Wishes:
    """Place an entry. It is skipped if it has no site, or if monsters stay near every site."""
    corner = site_for(council, kind, _best_spot(council, kind))
    waiting_since, now = f"{kind} beset since", council.survey.tick
    if not corner:
        return
    if not is_beset(council, corner):
        council.memory.pop(waiting_since, None)
        yield Build(kind, corner)
    elif now - council.memory.setdefault(waiting_since, now) < _WAIT_FOR_SAFETY_TICKS:
        yield None
    else:
        beside = (it.seen.footprint.centre for it in council.town)
        safe = [at for at in beside if not is_beset(council, at)]
        near = min(safe, key=lambda at: math.dist(at, council.home), default=None)
        corner = near and council.view.nearest_site(kind, near)
        if corner and not is_beset(council, corner):
            yield Build(kind, corner)


def _best_spot(council: Council, kind: str) -> Point:
    building = council.content.buildings[kind]
    if building.weapon:
        return defences.tower_spot(council, building.weapon.reach)
    if council.content.keeps(building, Role.COLLECTOR):
        return next(revenue.far_tills(council), council.home)
    return council.home
