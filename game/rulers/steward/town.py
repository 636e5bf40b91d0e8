"""What the steward wants built, improved and hired, the most wanted first."""

import math

from game.content.buildings import BuildingType
from game.content.geometry import Point
from game.content.level import GoalKind
from game.rulers.steward.council import Council, Sort, Wishes
from game.rules.kingdom.commands.construction import Build, Upgrade, price_of_next
from game.rules.kingdom.commands.guilds import Hire
from game.rules.kingdom.queries.land import nearest_site

_PAYBACK_MINUTES = 6
_SAFE_TO_BUILD = 10.0
_EQUIPPED = 3
_GUARDED = 12.0  # a tower this near a building is that building's guard


def first_things(council: Council) -> Wishes:
    yield from _have(council, 1, _pays_its_way)
    if council.needs_heroes():
        yield from _have(council, 1, _is_guild)


def hires(council: Council) -> Wishes:
    guilds = sorted(council.standing(_is_guild), key=lambda guild: len(guild.residents))
    return (Hire(guild.seen.id) for guild in guilds)


def goal_buildings(council: Council) -> Wishes:
    for report in council.open_goals(GoalKind.RAISE):
        standing = [it.seen for it in council.town if it.seen.kind == report.goal.building]
        if standing:
            yield Upgrade(max(standing, key=lambda seen: seen.level).id)
        else:
            yield from _build(council, report.goal.building, council.home)


def essentials(council: Council) -> Wishes:
    for kept in council.must_stand():
        towers = (report.seen.footprint.centre for report in council.standing(_is_tower))
        if not kept.type.weapon and all(kept.footprint.gap(at) > _GUARDED for at in towers):
            for kind in council.on_offer(_is_tower):
                yield from _build(council, kind, kept.footprint.centre)
    if council.heroes and not council.is_hoarding():
        yield from _have(council, 1, _sells_gear(council))


def footing(council: Council) -> Wishes:
    if not (_is_building(council) or council.is_hoarding()):
        yield from _have(council, 2, _is_guild)
        yield from _have(council, 2, _pays_its_way)
        yield from _better_gear(council)


def growth(council: Council) -> Wishes:
    if _is_building(council) or council.is_hoarding():
        return
    yield from _towers(council, 1)
    if council.castle and council.castle.seen.level == 1:
        yield Upgrade(council.castle.seen.id)
    yield from _have(council, 3, _is_guild)
    yield from _towers(council, 2)
    yield from (Upgrade(report.seen.id) for report in council.standing(_pays_its_way)[:1])
    yield from _have(council, 4, _is_guild)
    yield from _towers(council, 4)
    yield from (Upgrade(report.seen.id) for report in council.town)
    yield from _have(council, 6, _is_guild)


def _is_guild(building: BuildingType) -> bool:
    return building.guild is not None


def _is_tower(building: BuildingType) -> bool:
    return building.weapon is not None and not building.seat


def _pays_its_way(building: BuildingType) -> bool:
    first = building.levels[0]
    return first.income * _PAYBACK_MINUTES >= first.price > 0


def _sells_gear(council: Council) -> Sort:
    items = council.content.items
    return lambda it: (
        it.shop and any(items[ware].tiered and not items[ware].taught for ware in it.shop.wares)
    )


def _is_building(council: Council) -> bool:
    """Gold is kept for the recruits of a guild that is nearly up."""
    return any(not guild.seen.level for guild in council.standing(_is_guild))


def _better_gear(council: Council) -> Wishes:
    """Upgrade a smithy once several heroes have the best that it sells."""
    for shop in (report.seen for report in council.standing(_sells_gear(council))):
        wares = shop.type.shop.wares if shop.type.shop else ()
        kits = [report.hero.items for report in council.heroes if report.hero]
        equipped = sum(all(kit.get(ware, 0) >= shop.level for ware in wares) for kit in kits)
        if equipped >= _EQUIPPED:
            yield Upgrade(shop.id)


def _towers(council: Council, count: int) -> Wishes:
    """Each goes up beside the building that was attacked last."""
    others = (report.seen for report in council.town if not _is_tower(report.seen.type))
    victim = max(others, key=lambda seen: seen.hurt_at, default=None)
    if victim and victim.hurt_at > 0:
        yield from _have(council, count, _is_tower, victim.footprint.centre)


def _have(council: Council, count: int, sort: Sort, near: Point | None = None) -> Wishes:
    """Build towards `count` of a sort, favouring the kinds that the town has fewest of."""
    kinds = [report.seen.kind for report in council.standing(sort)]
    if len(kinds) < count:
        for kind in sorted(council.on_offer(sort), key=kinds.count):
            yield from _build(council, kind, near or council.home)


def _build(council: Council, kind: str, near: Point) -> Wishes:
    if council.gold.spendable < price_of_next(council.kingdom, kind):
        yield None
    elif corner := nearest_site(council.kingdom, kind, near):
        beset = any(math.dist(corner, it.seen.at) <= _SAFE_TO_BUILD for it in council.monsters)
        yield None if beset else Build(kind, corner)
