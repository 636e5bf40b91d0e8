"""What the steward wants built, improved and hired, the most wanted first."""

from collections.abc import Iterator

from game.content.buildings import BuildingType
from game.content.geometry import Point
from game.content.level import GoalKind
from game.rulers.steward.council import Council, Sort
from game.rules.kingdom.commands import Command
from game.rules.kingdom.commands.construction import Build, Upgrade
from game.rules.kingdom.commands.guilds import Hire
from game.rules.kingdom.queries.land import nearest_site

_PAYBACK_MINUTES = 6
_HOARDING_MINUTES = 10


def first_things(council: Council) -> Iterator[Command]:
    yield from _have(council, 1, _is_guild)
    yield from _have(council, 1, _pays_its_way)


def hires(council: Council) -> Iterator[Command]:
    guilds = sorted(council.standing(_is_guild), key=lambda guild: len(guild.residents))
    return (Hire(guild.seen.id) for guild in guilds)


def goal_buildings(council: Council) -> Iterator[Command]:
    for report in council.open_goals(GoalKind.RAISE):
        standing = [it.seen for it in council.town if it.seen.kind == report.goal.building]
        if standing:
            yield Upgrade(max(standing, key=lambda seen: seen.level).id)
        else:
            yield from _build(council, report.goal.building, council.home)


def essentials(council: Council) -> Iterator[Command]:
    if _is_building(council):
        return
    yield from _have(council, 2, _pays_its_way)
    yield from _have(council, 2, _is_guild)
    if not _is_hoarding(council):
        yield from _have(council, 1, _sells_gear(council))


def growth(council: Council) -> Iterator[Command]:
    if _is_building(council) or _is_hoarding(council):
        return
    yield from _towers(council, 1)
    yield from _better_gear(council)
    yield from _have(council, 3, _is_guild)
    if council.castle and council.gold.in_tills > 2 * council.content.rules.taxes.load:
        yield Upgrade(council.castle.seen.id)
    yield from _towers(council, 3)
    yield from _have(council, 4, _is_guild)
    yield from (Upgrade(report.seen.id) for report in council.standing(lambda it: it.shop))
    yield from _towers(council, 6)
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
    return lambda it: it.shop and any(items[ware].tiered for ware in it.shop.wares)


def _is_building(council: Council) -> bool:
    """Gold is kept for the recruits of a guild that is nearly up."""
    return any(not guild.seen.level for guild in council.standing(_is_guild))


def _is_hoarding(council: Council) -> bool:
    """A sum of gold is asked for, and either nothing else is or the income will soon reach it."""
    sums = council.open_goals(GoalKind.HOLD_GOLD)
    if not sums or council.open_goals(GoalKind.DESTROY, GoalKind.SLAY):
        return False
    seen = (report.seen for report in council.town)
    income = sum(each.type.levels[each.level - 1].income for each in seen if each.level)
    near = min(it.needed - it.done for it in sums) <= income * _HOARDING_MINUTES
    return near or len(council.standing(_is_tower)) >= 3


def _better_gear(council: Council) -> Iterator[Command]:
    """Upgrade a smithy once half the heroes have the best that it sells."""
    for shop in (report.seen for report in council.standing(_sells_gear(council))):
        wares = shop.type.shop.wares if shop.type.shop else ()
        kits = [report.hero.items for report in council.heroes if report.hero]
        equipped = sum(all(kit.get(ware, 0) >= shop.level for ware in wares) for kit in kits)
        if 2 * equipped >= len(kits) > 0:
            yield Upgrade(shop.id)


def _towers(council: Council, count: int) -> Iterator[Command]:
    """Each goes up beside the building that was attacked last."""
    victim = max(council.town, key=lambda report: report.seen.hurt_at).seen
    if victim.hurt_at > 0:
        yield from _have(council, count, _is_tower, victim.footprint.centre)


def _have(council: Council, count: int, sort: Sort, near: Point | None = None) -> Iterator[Command]:
    """Build towards `count` of a sort, favouring the kinds that the town has fewest of."""
    kinds = [report.seen.kind for report in council.standing(sort)]
    if len(kinds) < count:
        for kind in sorted(council.on_offer(sort), key=kinds.count):
            yield from _build(council, kind, near or council.home)


def _build(council: Council, kind: str, near: Point) -> Iterator[Command]:
    if corner := nearest_site(council.kingdom, kind, near):
        yield Build(kind, corner)
