"""What the steward wants built, improved and hired, the most wanted first."""

from collections.abc import Iterator

from game.content.definitions.buildings import BuildingType
from game.content.fields import TICKS_PER_MINUTE
from game.content.levels.mission import GoalKind
from game.content.rulers import Use
from game.rulers.steward import (
    defences,
    faiths,
    holdings,
    magic,
    markets,
    peoples,
    revenue,
    splendours,
    trainings,
)
from game.rulers.steward.building import awaits_the_castle, build, have, pave, work_towards
from game.rulers.steward.council import HOLDING_OUT, Council, Sort, Wishes
from game.rulers.steward.guilds import awaits_a_guild, have_guilds, hires, is_guild
from game.rules.kingdom.commands.construction import Upgrade
from game.rules.kingdom.commands.jobs import PauseJob
from game.rules.kingdom.queries.town import BuildingReport

_PAYBACK_MINUTES = 6
_QUICK_MINUTES, _SLOW_MINUTES = 4.5, 11
_LEAST_INCOME = 100  # gold a minute
_ENOUGH_TO_SAVE = 150  # gold a minute
_EQUIPPED = 3
_TOWERS_AT_BAY, _TOWERS_AT_ONCE = 4, 2
_FIRST_HEROES, _HEROES_A_MINUTE, _MOST_HEROES = 3, 1.0, 26
_LEAST_SHARE = 0.75  # of those, without which it starts no attack
_PLAIN_GUILDS = 3  # any more are too dear to wait for
_GUARDED = 12.0  # a tower this near a building is that building's guard


def first_things(council: Council) -> Wishes:
    if not council.heroes and not council.standing(pays_its_way):
        # With no income, saving up for one would be waiting for ever. Heroes bring loot.
        yield from (wish for wish in have(council, 1, pays_its_way) if wish)
        yield from hires(council)
    yield from have(council, 1, pays_its_way)
    is_open = council.heroes and any(it.seen.level for it in council.standing(pays_its_way))
    if is_open and council.income() < _LEAST_INCOME:  # a market with no houses round it
        yield from markets.invest(council, _QUICK_MINUTES)
    if council.needs_heroes():
        yield from have_guilds(council, 1)


def resume_work(council: Council) -> Wishes:
    """The crew pauses a job that it cannot get to. Try it again once the way seems open."""
    if council.survey.tick % TICKS_PER_MINUTE == 0 and council.reach is not None:
        jobs = council.view.report_jobs()
        yield from (
            PauseJob(it.id, False) for it in jobs if it.paused and council.has_way_to(it.at)
        )


def goal_posts(council: Council) -> Wishes:
    if council.open_goals(GoalKind.TRADE) and council.heroes:
        yield from _unlock_posts(council)
        yield from revenue.posts(council, 1)


def goal_buildings(council: Council) -> Wishes:
    upgrades, builds = council.uses(Use.UPGRADES), council.uses(Use.JUDGEMENT)
    for report in council.open_goals(GoalKind.RAISE):
        standing = [it.seen for it in council.town if it.seen.kind == report.goal.building]
        if standing and upgrades:
            yield trainings.upgrade_of(council, max(standing, key=lambda seen: seen.level))
        elif standing or not builds:
            continue
        else:
            yield from work_towards(council, report.goal.building)


def essentials(council: Council) -> Wishes:
    for kept in council.must_stand():
        towers = (report.seen.footprint.centre for report in council.standing(_is_tower))
        if not kept.type.weapon and all(kept.footprint.gap(at) > _GUARDED for at in towers):
            for kind in council.on_offer(_is_tower):
                yield from build(council, kind, kept.footprint.centre)
    if council.is_at_bay():
        yield from have(council, _TOWERS_AT_BAY, _is_tower)
    if council.heroes or not council.needs_heroes():
        yield from markets.invest(council, _QUICK_MINUTES)
    if council.heroes and not (council.is_hoarding() or council.is_pressed()):
        smithy = have(council, 1, _sells_gear(council))
        yield from smithy if council.income() >= _ENOUGH_TO_SAVE else filter(None, smithy)


def brace(council: Council) -> Wishes:
    """Put towers by the castle, while what is coming outmatches all that could meet it."""
    if not council.onset or not council.castle or council.besiegers:
        return
    garrison, seat = council.view.report_garrison(), council.castle.seen.footprint
    sites = [it for it in council.standing(_is_tower) if not it.seen.level]
    is_outmatched = sum(it.might for it in council.onset) > garrison.at_home + garrison.abroad
    if is_outmatched and len(sites) < _TOWERS_AT_ONCE:
        for kind in council.on_offer(_is_tower):
            yield from filter(None, build(council, kind, seat.centre))


def muster_the_least(council: Council) -> Wishes:
    yield from muster(council, _LEAST_SHARE)


def muster(council: Council, share: float = 1.0) -> Wishes:
    """Keep the number of heroes growing with the game, by the cheapest halls first."""
    places = sum(it.places for it in council.town)
    wanted = _FIRST_HEROES + _HEROES_A_MINUTE * council.survey.tick / TICKS_PER_MINUTE
    is_settled = awaits_a_guild(council) or council.is_pressed()
    is_settled = is_settled or (share == 1 and council.is_hoarding())
    if is_settled or places >= min(wanted, _MOST_HEROES) * share or not council.needs_heroes():
        return
    chooses = council.uses(Use.CHOICES)
    yield from trainings.make_room(council) if council.uses(Use.UPGRADES) else ()
    yield from faiths.take_a_faith(council) if chooses else ()
    yield from have_guilds(council, 2)
    yield from peoples.invite(council) if chooses else ()
    yield from faiths.reach_for_a_faith(council) if chooses else ()
    yield from have_guilds(council, _MOST_HEROES // 4 if share == 1 else _PLAIN_GUILDS)


def footing(council: Council) -> Wishes:
    if not (awaits_a_guild(council) or council.is_hoarding()):
        yield from have_guilds(council, 2)
        yield from pave(council)
        yield from _towers(council, 1)
        yield from markets.invest(council, _PAYBACK_MINUTES + 1)
        if council.uses(Use.UPGRADES):
            yield from _better_wares(council, _sells_gear(council))


def early_trade(council: Council) -> Wishes:
    """Once the castle allows it, a post is the cheapest income that there is."""
    if council.heroes and council.minutes_left() > _PAYBACK_MINUTES:
        yield from revenue.posts(council, 2)
        yield from revenue.offices(council)


def growth(council: Council) -> Wishes:
    if not (awaits_a_guild(council) or council.is_hoarding()):
        for use, wishes in _steps_of_growth(council):
            if council.uses(use):
                yield from wishes


def _steps_of_growth(council: Council) -> Iterator[tuple[Use, Wishes]]:
    """Each with the word of `uses` that it needs. A step does nothing until it is iterated."""
    yield Use.HOLDINGS, holdings.deepen(council)
    yield Use.CHOICES, peoples.invite(council)
    if not council.is_grown() and council.minutes_left() > _SLOW_MINUTES:
        yield Use.TRADE, _unlock_posts(council)
    yield Use.UPGRADES, trainings.train(council, 2)
    yield Use.CHOICES, faiths.reach_for_a_faith(council)
    yield Use.JUDGEMENT, splendours.enchanter(council)
    if council.foes or council.open_goals(GoalKind.DESTROY, GoalKind.SLAY, *HOLDING_OUT):
        yield Use.JUDGEMENT, have_guilds(council, 3)
    yield Use.RESEARCH, magic.remedies(council)
    yield Use.WALLS, defences.walls(council)
    if council.castle and council.castle.seen.level == 1:
        yield Use.UPGRADES, _upgrades([council.castle])
    if not council.uses(Use.UPGRADES):
        yield Use.TRADE, _unlock_posts(council)
    yield Use.TRADE, revenue.posts(council, 1)
    if council.heroes:
        yield Use.JUDGEMENT, have(council, 1, council.teaches)
        yield Use.JUDGEMENT, have(council, 1, _lodges)
    yield Use.JUDGEMENT, revenue.offices(council)
    yield Use.JUDGEMENT, have_guilds(council, 3)
    if magic.worthy_dead(council):
        yield Use.TEMPLE, have(council, 1, lambda building: building.temple)
    yield Use.JUDGEMENT, _towers(council, 2)
    yield Use.UPGRADES, _better_wares(council, council.teaches)
    yield Use.UPGRADES, trainings.train(council, 3)
    yield Use.TRADE, revenue.posts(council, 3)
    yield Use.JUDGEMENT, splendours.tourney(council)
    yield Use.JUDGEMENT, markets.invest(council, _SLOW_MINUTES)
    yield Use.JUDGEMENT, splendours.fair(council)
    yield Use.JUDGEMENT, have_guilds(council, 4)
    yield Use.JUDGEMENT, _towers(council, 4)
    yield Use.RESEARCH, magic.research(council)
    yield Use.UPGRADES, _upgrades(council.standing(_is_plain))
    yield Use.JUDGEMENT, have_guilds(council, 6)
    yield Use.JUDGEMENT, splendours.great_work(council)
    yield Use.JUDGEMENT, have_guilds(council, max(len(council.on_offer(is_guild)), 6))


def _upgrades(buildings: list[BuildingReport]) -> Wishes:
    return (Upgrade(report.seen.id) for report in buildings)


def _unlock_posts(council: Council) -> Wishes:
    if council.castle and any(
        awaits_the_castle(council, it) for it in council.on_offer(revenue.is_post)
    ):
        yield Upgrade(council.castle.seen.id)


def _is_plain(building: BuildingType) -> bool:
    """Whether an upgrade of it needs no further thought."""
    has_trainings = any(it.trainings for it in building.levels)
    return not (has_trainings or building.holding or splendours.is_splendid(building))


def _is_tower(building: BuildingType) -> bool:
    return building.weapon is not None and not (building.seat or building.holding)


def pays_its_way(building: BuildingType) -> bool:
    first = building.levels[0]
    return (first.income + 2 * first.per_house) * _PAYBACK_MINUTES >= first.price > 0


def _sells_gear(council: Council) -> Sort:
    items = council.content.items
    return lambda it: it.shop and any(items[ware].is_gear for ware in it.shop.wares)


def _lodges(building: BuildingType) -> bool:
    return building.lodging is not None and not (building.temple or building.holding)


def _better_wares(council: Council, sort: Sort) -> Wishes:
    """Upgrade a shop once several heroes have the best that it sells."""
    for shop in (report.seen for report in council.standing(sort)):
        wares = shop.type.shop.wares if shop.type.shop else ()
        kits = [report.hero.items for report in council.heroes if report.hero]
        equipped = sum(all(kit.get(ware, 0) >= shop.level for ware in wares) for kit in kits)
        if equipped >= _EQUIPPED:
            yield Upgrade(shop.id)


def _towers(council: Council, count: int) -> Wishes:
    """Build up to `count` towers, each beside the building that was attacked last."""
    others = (report.seen for report in council.town if not _is_tower(report.seen.type))
    victim = max(others, key=lambda seen: seen.hurt_at, default=None)
    if victim and victim.hurt_at > 0:
        yield from have(council, count, _is_tower, victim.footprint.centre)
