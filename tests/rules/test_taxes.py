"""Tills, and the collectors who walk their gold home."""

import math

import pytest

from game.content.units import Role
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.commands.construction import Upgrade
from game.rules.kingdom.entities import Step
from game.rules.kingdom.events import Happening
from game.rules.kingdom.queries.crown import report_gold
from game.rules.kingdom.queries.people import report_people, report_unit
from game.rules.kingdom.queries.survey import survey
from game.rules.kingdom.queries.town import report_building
from tests.worlds import (
    DUMMY,
    EMPTY_CASTLE,
    FAR_SIGHT,
    NO_TRAITS,
    UNARMED_CASTLE,
    building,
    do,
    give,
    make_kingdom,
    of_kind,
    place,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
    units,
)

QUIET = [NO_TRAITS, UNARMED_CASTLE, FAR_SIGHT, DUMMY]


def with_tills(*sums, castle_level=1):
    """A smithy for each sum, named by its place in the row."""
    smithies = [("smithy", 14 + 6 * place, 3, str(place)) for place in range(len(sums))]
    kingdom = make_kingdom(buildings=smithies, changes=QUIET, gold=0)
    building(kingdom, "castle").level = castle_level
    for index, gold in enumerate(sums):
        give(kingdom, building(kingdom, str(index)).till, gold)
    return kingdom


def emptied(kingdom, events):
    tills = of_kind(events, Happening.TILL_EMPTIED)
    return [(kingdom.buildings[event.entity].name, event.amount) for event in tills]


def test_a_payment_is_the_shops_revenue_and_a_fifth_waits_in_that_shops_till():
    shops = [("smithy", 14, 3, "here"), ("smithy", 30, 3, "there")]
    kingdom = make_kingdom(buildings=shops, changes=[*QUIET, EMPTY_CASTLE], gold=0)
    give(kingdom, spawn(kingdom, "warrior", 15.5, 8.5).purse, 200)
    run_until(kingdom, Happening.BOUGHT)
    here, there = (report_building(kingdom, building(kingdom, it).id) for it in ("here", "there"))
    assert (here.revenue, here.till, there.revenue, there.till) == (200, 40, 0, 0)
    assert report_gold(kingdom).spendable == 0


def test_a_fifth_of_a_heros_loot_waits_in_its_guilds_till():
    kingdom = make_kingdom(
        buildings=[("warrior_guild", 14, 3)], chests=[(30.5, 20.5, 150)], changes=QUIET
    )
    guild = building(kingdom, "warrior_guild")
    warrior = spawn(kingdom, "warrior", 28.5, 20.5, guild)
    run_until(kingdom, Happening.LOOTED)
    assert (warrior.purse.gold, guild.till.gold) == (120, 30)


@pytest.mark.parametrize(
    ("kind", "level", "income"),
    [("market", 1, 120), ("market", 2, 160), ("market", 3, 200), ("house", 1, 10)],
)
def test_income_and_rent_wait_in_their_own_tills(kind, level, income):
    kingdom = make_kingdom(buildings=[(kind, 14, 3, level)], changes=EMPTY_CASTLE, gold=0)
    run(kingdom, 300)
    assert building(kingdom, kind).till.gold == income
    assert (report_gold(kingdom).spendable, report_gold(kingdom).in_tills) == (0, income)


@pytest.mark.parametrize(("before", "lost"), [(540, 0), (541, 1), (600, 60)])
def test_a_till_holds_600_and_the_excess_is_lost(before, lost):
    kingdom = make_kingdom(buildings=[("market", 14, 3)], changes=EMPTY_CASTLE)
    till = building(kingdom, "market").till
    give(kingdom, till, before)
    run(kingdom, 150)
    assert (till.gold, kingdom.ledger.totals[Flow.LOST]) == (600, lost)


def test_the_till_of_a_building_that_falls_is_lost():
    kingdom = with_tills(30)
    building(kingdom, "smithy").hp = 1
    spawn(kingdom, "goblin", 16, 8)
    run_until(kingdom, Happening.BUILDING_FELL)
    assert kingdom.ledger.totals[Flow.LOST] == 30
    assert not survey(kingdom).chests


@pytest.mark.parametrize(("gold", "fetched"), [(39, 0), (40, 40)])
def test_a_collector_walks_only_for_a_till_of_40(gold, fetched):
    kingdom = with_tills(gold)
    run(kingdom, 100)
    assert kingdom.treasury.gold == fetched


def test_the_fullest_till_comes_first_and_a_load_is_at_most_400():
    kingdom = with_tills(100, 450, 200)
    events = run_until(kingdom, lambda: kingdom.treasury.gold == 750)
    assert emptied(kingdom, events) == [("1", 400), ("2", 200), ("0", 100), ("1", 50)]


def test_gold_is_spendable_only_once_it_is_home():
    kingdom = with_tills(100)
    collector = unit(kingdom, "collector")
    run_until(kingdom, Happening.TILL_EMPTIED)
    while not collector.inside:
        report = report_gold(kingdom)
        assert (report.spendable, report.in_tills, report.carried) == (0, 0, 100)
        run(kingdom)
    assert report_gold(kingdom).spendable == kingdom.ledger.totals[Flow.TAXES] == 100


def test_a_collector_leaves_by_the_front_stands_at_the_till_and_goes_back_in():
    kingdom = with_tills(0)
    collector, smithy = unit(kingdom, "collector"), building(kingdom, "smithy")
    run(kingdom, 10)
    assert collector.id not in survey(kingdom).units
    give(kingdom, smithy.till, 100)
    run_until(kingdom, lambda: collector.id in survey(kingdom).units, 3)
    assert math.dist(kingdom.position(collector), building(kingdom, "castle").footprint.door) < 0.6
    run_until(kingdom, lambda: report_unit(kingdom, collector.id).step is Step.EMPTYING)
    arrived, stood_at = kingdom.tick, kingdom.position(collector)
    run_until(kingdom, Happening.TILL_EMPTIED)
    assert (kingdom.tick - arrived, kingdom.position(collector)) == (5, stood_at)
    assert math.dist(stood_at, smithy.footprint.door) < 1
    run_until(kingdom, Happening.TAXES_DELIVERED)
    assert collector.id not in survey(kingdom).units


def test_a_resting_collector_is_out_of_reach():
    kingdom = with_tills()
    spawn(kingdom, "dire_wolf", 4.5, 7.8)
    run(kingdom, 50)
    assert unit(kingdom, "collector").attackers == []


@pytest.mark.parametrize(("gap", "flees"), [(5.95, True), (6.05, False)])
def test_a_collector_flees_from_a_monster_within_6_tiles(gap, flees):
    kingdom = with_tills(0, 0, 100)
    collector = unit(kingdom, "collector")
    run(kingdom, 25)
    x, y = kingdom.position(collector)
    spawn(kingdom, "dummy", x, y + gap)
    run(kingdom)
    assert survey(kingdom).units[collector.id].fleeing is flees


def test_after_fleeing_a_collector_stays_in_for_a_while():
    kingdom = with_tills(0, 0, 100)
    collector = unit(kingdom, "collector")
    run(kingdom, 25)
    dummy = spawn(kingdom, "dummy", kingdom.position(collector)[0] + 3, 9)
    run_until(kingdom, lambda: collector.inside)
    place(kingdom, dummy, 38, 28)
    run(kingdom, 75)
    assert collector.inside
    run_until(kingdom, lambda: not collector.inside, 3)


def test_a_slain_collector_never_fought_drops_its_load_and_is_replaced_after_300_ticks():
    kingdom = with_tills(0, 0, 0, 250)
    collector = unit(kingdom, "collector")
    run_until(kingdom, Happening.TILL_EMPTIED)
    place(kingdom, collector, 30, 26)  # far from any door to duck into
    wolf = spawn(kingdom, "dire_wolf", 30, 24)
    [fell] = of_kind(run_until(kingdom, Happening.COLLECTOR_FELL), Happening.COLLECTOR_FELL)
    assert (fell.entity, wolf.attackers) == (collector.id, [])
    [chest] = survey(kingdom).chests.values()
    assert (chest.at, chest.gold, kingdom.treasury.gold) == (fell.at, 250, 0)
    run(kingdom, 299)
    assert not report_people(kingdom, Role.COLLECTOR)
    run(kingdom)
    assert len(report_people(kingdom, Role.COLLECTOR)) == 1


def test_each_lost_collector_is_replaced_on_its_own_clock():
    kingdom = with_tills(castle_level=2)
    run(kingdom)
    for collector in units(kingdom, "collector"):
        set_hp(kingdom, collector, 0)
        run(kingdom, 50)
    counts = []
    for ticks in (200, 1, 49, 1):
        run(kingdom, ticks)
        counts.append(len(units(kingdom, "collector")))
    assert counts == [0, 1, 1, 2]


def test_the_castle_keeps_a_collector_for_each_level():
    kingdom = make_kingdom(gold=3000)
    counts = [len(report_people(kingdom, Role.COLLECTOR))]
    for _ in range(2):
        do(kingdom, Upgrade(kingdom.castle))
        run_until(kingdom, Happening.UPGRADED)
        run(kingdom)
        counts.append(len(report_people(kingdom, Role.COLLECTOR)))
    assert counts == [1, 2, 3]


def test_each_collector_goes_to_a_different_till():
    kingdom = with_tills(600, 50, castle_level=3)
    run(kingdom, 20)
    out = [each for each in units(kingdom, "collector") if not each.inside]
    assert sorted(kingdom.buildings[each.task.target].name for each in out) == ["0", "1"]
