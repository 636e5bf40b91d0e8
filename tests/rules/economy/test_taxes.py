"""Tills, and the collectors who walk their gold home."""

import math

import pytest

from game.content.definitions.units import Role
from game.rules.kingdom.commands.construction import Upgrade
from game.rules.kingdom.entities import Step
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.crown import report_gold
from game.rules.kingdom.queries.people import report_people, report_unit
from game.rules.kingdom.queries.survey import survey
from game.rules.kingdom.queries.town import report_building
from tests.worlds import (
    DUMMY,
    EMPTY_CASTLE,
    FAR_SIGHT,
    NO_TRAITS,
    PLAIN_MARKET,
    UNARMED_CASTLE,
    building,
    crown,
    do,
    give,
    make_world,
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
    world = make_world(buildings=smithies, changes=QUIET, gold=0)
    building(world, "castle").level = castle_level
    for index, gold in enumerate(sums):
        give(world, building(world, str(index)).till, gold)
    return world


def emptied(world, events):
    tills = of_kind(events, EventKind.TILL_EMPTIED)
    return [(world.buildings[event.entity].name, event.amount) for event in tills]


def test_a_payment_is_the_shops_revenue_and_a_fifth_waits_in_that_shops_till():
    shops = [("smithy", 14, 3, "here"), ("smithy", 30, 3, "there")]
    world = make_world(buildings=shops, changes=[*QUIET, EMPTY_CASTLE], gold=0)
    give(world, spawn(world, "warrior", 15.5, 8.5).purse, 200)
    run_until(world, EventKind.BOUGHT)
    here, there = (
        report_building(world, crown(world), building(world, it).id) for it in ("here", "there")
    )
    assert (here.revenue, here.till, there.revenue, there.till) == (200, 40, 0, 0)
    assert report_gold(world, crown(world)).spendable == 0


def test_a_fifth_of_a_heros_loot_waits_in_its_guilds_till():
    world = make_world(
        buildings=[("warrior_guild", 14, 3)], chests=[(30.5, 20.5, 150)], changes=QUIET
    )
    guild = building(world, "warrior_guild")
    warrior = spawn(world, "warrior", 28.5, 20.5, guild)
    run_until(world, EventKind.LOOTED)
    assert (warrior.purse.gold, guild.till.gold) == (120, 30)


@pytest.mark.parametrize(
    ("kind", "level", "income"),
    [("market", 1, 30), ("market", 2, 40), ("market", 3, 50), ("house", 1, 10)],
)
def test_income_and_rent_wait_in_their_own_tills(kind, level, income):
    world = make_world(buildings=[(kind, 14, 3, level)], changes=EMPTY_CASTLE, gold=0)
    run(world, 300)
    assert building(world, kind).till.gold == income
    assert (
        report_gold(world, crown(world)).spendable,
        report_gold(world, crown(world)).in_tills,
    ) == (0, income)


@pytest.mark.parametrize(("before", "lost"), [(540, 0), (541, 1), (600, 60)])
def test_a_till_holds_600_and_the_excess_is_lost(before, lost):
    world = make_world(buildings=[("market", 14, 3)], changes=[EMPTY_CASTLE, PLAIN_MARKET])
    till = building(world, "market").till
    give(world, till, before)
    run(world, 150)
    assert (till.gold, crown(world).ledger.totals[Flow.LOST]) == (600, lost)


def test_the_till_of_a_building_that_falls_is_lost():
    world = with_tills(30)
    building(world, "smithy").hp = 1
    spawn(world, "goblin", 16, 8)
    run_until(world, EventKind.BUILDING_FELL)
    assert crown(world).ledger.totals[Flow.LOST] == 30
    assert not survey(world, crown(world)).chests


@pytest.mark.parametrize(("gold", "fetched"), [(39, 0), (40, 40)])
def test_a_collector_walks_only_for_a_till_of_40(gold, fetched):
    world = with_tills(gold)
    run(world, 100)
    assert crown(world).treasury.gold == fetched


def test_the_fullest_till_comes_first_and_a_load_is_at_most_400():
    world = with_tills(100, 450, 200)
    events = run_until(world, lambda: crown(world).treasury.gold == 750)
    assert emptied(world, events) == [("1", 400), ("2", 200), ("0", 100), ("1", 50)]


def test_gold_is_spendable_only_once_it_is_home():
    world = with_tills(100)
    collector = unit(world, "collector")
    run_until(world, EventKind.TILL_EMPTIED)
    while not collector.inside:
        report = report_gold(world, crown(world))
        assert (report.spendable, report.in_tills, report.carried) == (0, 0, 100)
        run(world)
    assert (
        report_gold(world, crown(world)).spendable == crown(world).ledger.totals[Flow.TAXES] == 100
    )


def test_a_collector_leaves_by_the_front_stands_at_the_till_and_goes_back_in():
    world = with_tills(0)
    collector, smithy = unit(world, "collector"), building(world, "smithy")
    run(world, 10)
    assert collector.id not in survey(world, crown(world)).units
    give(world, smithy.till, 100)
    run_until(world, lambda: collector.id in survey(world, crown(world)).units, 3)
    assert math.dist(world.position(collector), building(world, "castle").footprint.door) < 0.6
    run_until(world, lambda: report_unit(world, crown(world), collector.id).step is Step.EMPTYING)
    arrived, stood_at = world.tick, world.position(collector)
    run_until(world, EventKind.TILL_EMPTIED)
    assert (world.tick - arrived, world.position(collector)) == (5, stood_at)
    assert math.dist(stood_at, smithy.footprint.door) < 1
    run_until(world, EventKind.TAXES_DELIVERED)
    assert collector.id not in survey(world, crown(world)).units


def test_a_resting_collector_is_out_of_reach():
    world = with_tills()
    spawn(world, "dire_wolf", 4.5, 7.8)
    run(world, 50)
    assert unit(world, "collector").attackers == []


@pytest.mark.parametrize(("gap", "flees"), [(5.95, True), (6.05, False)])
def test_a_collector_flees_from_a_monster_within_6_tiles(gap, flees):
    world = with_tills(0, 0, 100)
    collector = unit(world, "collector")
    run(world, 25)
    x, y = world.position(collector)
    spawn(world, "dummy", x, y + gap)
    run(world)
    assert survey(world, crown(world)).units[collector.id].fleeing is flees


def test_after_fleeing_a_collector_stays_in_for_a_while():
    world = with_tills(0, 0, 100)
    collector = unit(world, "collector")
    run(world, 25)
    dummy = spawn(world, "dummy", world.position(collector)[0] + 3, 9)
    run_until(world, lambda: collector.inside)
    place(world, dummy, 38, 28)
    run(world, 75)
    assert collector.inside
    run_until(world, lambda: not collector.inside, 3)


def test_a_slain_collector_never_fought_drops_its_load_and_is_replaced_after_300_ticks():
    world = with_tills(0, 0, 0, 250)
    collector = unit(world, "collector")
    run_until(world, EventKind.TILL_EMPTIED)
    place(world, collector, 30, 26)  # far from any door to duck into
    wolf = spawn(world, "dire_wolf", 30, 24)
    [fell] = of_kind(run_until(world, EventKind.COLLECTOR_FELL), EventKind.COLLECTOR_FELL)
    assert (fell.entity, wolf.attackers) == (collector.id, [])
    [chest] = survey(world, crown(world)).chests.values()
    assert (chest.at, chest.gold, crown(world).treasury.gold) == (fell.at, 250, 0)
    run(world, 299)
    assert not report_people(world, crown(world), Role.COLLECTOR)
    run(world)
    assert len(report_people(world, crown(world), Role.COLLECTOR)) == 1


def test_each_lost_collector_is_replaced_on_its_own_clock():
    world = with_tills(castle_level=2)
    run(world)
    for collector in units(world, "collector"):
        set_hp(world, collector, 0)
        run(world, 50)
    counts = []
    for ticks in (200, 1, 49, 1):
        run(world, ticks)
        counts.append(len(units(world, "collector")))
    assert counts == [0, 1, 1, 2]


def test_the_castle_keeps_a_collector_for_each_level():
    world = make_world(gold=3000)
    counts = [len(report_people(world, crown(world), Role.COLLECTOR))]
    for _ in range(2):
        do(world, Upgrade(crown(world).castle))
        run_until(world, EventKind.UPGRADED)
        run(world)
        counts.append(len(report_people(world, crown(world), Role.COLLECTOR)))
    assert counts == [1, 2, 3]


def test_each_collector_goes_to_a_different_till():
    world = with_tills(600, 50, castle_level=3)
    run(world, 20)
    out = [each for each in units(world, "collector") if not each.inside]
    assert sorted(world.buildings[each.task.target].name for each in out) == ["0", "1"]
