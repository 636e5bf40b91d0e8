"""Tax offices, whose turn it is, and what the crown can tell its collectors."""

import math

import pytest

from game.rules.kingdom.commands import Refusal, Why, check
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Build, Demolish
from game.rules.kingdom.commands.taxes import SetOnRounds, SetTaxPolicy, SetUrgent
from game.rules.kingdom.economy.collection import collector_for
from game.rules.kingdom.entities import Step
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.business import Wait, report_till
from game.rules.kingdom.queries.crown import GoldReport, report_gold, report_policy
from game.rules.kingdom.queries.people import report_unit
from game.rules.kingdom.queries.town import report_building
from game.storage.codec import state_hash
from tests.worlds import (
    DUMMY,
    FAR_SIGHT,
    NO_TRAITS,
    UNARMED_CASTLE,
    building,
    crown,
    do,
    give,
    make_world,
    of_kind,
    place,
    reloaded,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
    units,
)

QUIET = [NO_TRAITS, UNARMED_CASTLE, FAR_SIGHT, DUMMY]


def east(kind, tiles, name=""):
    """With its door this far due east of the castle's."""
    return kind, tiles + 3, 4, name


def town(*buildings, gold=0):
    return make_world((100, 22), buildings=buildings, changes=QUIET, gold=gold)


def collector_of(world, home):
    return next(it for it in units(world, "collector") if it.home == building(world, home).id)


def who_fetches(world, till="smithy"):
    """The home of the collector who is sent when that till fills."""
    give(world, building(world, till).till, 50)
    run(world)
    collector = collector_for(world, building(world, till))
    home = collector and world.buildings[collector.home]
    return home and (home.name or home.kind)


def test_a_tax_office_costs_280_and_each_further_one_more_without_limit():
    world, prices = town(gold=10**5), []
    for count in range(12):
        order = Build("tax_office", (12 + 5 * count, 4))
        prices.append(check(world, crown(world), order))
        do(world, order)
    assert prices[0] == 280
    assert prices == sorted(set(prices))


def test_an_offices_collector_uses_its_door_and_delivers_there_into_the_treasury():
    world = town(east("tax_office", 50), east("smithy", 58))
    office, collector = building(world, "tax_office"), collector_of(world, "tax_office")
    assert (office.residents, collector.inside) == ([collector.id], office.id)
    give(world, building(world, "smithy").till, 100)
    run_until(world, lambda: not collector.inside)
    assert math.dist(world.position(collector), office.footprint.door) < 0.6
    run_until(world, EventKind.TAXES_DELIVERED, 80)
    assert (collector.inside, crown(world).treasury.gold) == (office.id, 100)


def test_an_offices_collector_is_replaced_there_60_seconds_after_his_death():
    world = town(east("tax_office", 50))
    office = building(world, "tax_office")
    set_hp(world, collector_of(world, "tax_office"), 0)
    collector_of(world, "tax_office").inside = 0
    run_until(world, EventKind.COLLECTOR_FELL, 1)
    run(world, 299)
    assert not office.residents
    run(world)
    assert collector_of(world, "tax_office").inside == office.id


def test_collectors_near_a_till_take_turns_and_a_new_office_has_the_next_trip():
    world = town(east("smithy", 8), east("tax_office", 14, "old"), gold=350)

    def trip():
        home = who_fetches(world)
        run_until(world, EventKind.TAXES_DELIVERED)
        return home

    assert [trip() for _ in range(4)] == ["old", "castle", "old", "castle"]
    do(world, Build("tax_office", (11, 11)))
    run_until(world, EventKind.BUILT)
    run(world)
    assert [trip() for _ in range(3)] == ["tax_office", "old", "castle"]


@pytest.mark.parametrize(("tiles", "second"), [(40, "castle"), (41, "tax_office")])
def test_the_castle_takes_its_turn_at_a_till_exactly_40_tiles_away_and_no_farther(tiles, second):
    world = town(east("smithy", tiles), east("tax_office", 47))
    assert report_building(world, crown(world), building(world, "smithy").id).distance == tiles
    assert who_fetches(world) == "tax_office"
    run_until(world, EventKind.TAXES_DELIVERED)
    assert who_fetches(world) == second
    run_until(world, lambda: crown(world).treasury.gold == 100)


@pytest.mark.parametrize(("tiles", "fetcher"), [(40, "tax_office"), (41, "castle")])
def test_an_office_takes_its_turn_at_a_till_40_tiles_from_it_and_no_farther(tiles, fetcher):
    world = town(east("smithy", 10), east("tax_office", 10 + tiles))
    assert who_fetches(world) == fetcher


def test_a_far_till_waits_for_the_busy_office_near_it_unless_it_is_urgent():
    world = town(east("smithy", 50, "a"), east("smithy", 56, "b"), east("tax_office", 70))
    till = building(world, "b")
    assert [who_fetches(world, "a"), who_fetches(world, "b")] == ["tax_office", None]
    assert report_till(world, crown(world), till.id).wait is Wait.LEFT_TO_NEARER
    do(world, SetUrgent(till.id, True))
    assert who_fetches(world, "b") == "castle"


def test_a_till_far_from_every_home_is_fetched_from_the_nearest():
    assert who_fetches(town(east("smithy", 90), east("tax_office", 20))) == "tax_office"
    assert who_fetches(town(east("smithy", 90))) == "castle"


@pytest.mark.parametrize("when", [Step.FETCHING, Step.EMPTYING, Step.RETURNING])
def test_a_collector_whose_office_is_demolished_brings_his_load_to_the_castle_after_a_load(when):
    world = town(east("smithy", 8), east("tax_office", 16))
    collector = collector_of(world, "tax_office")
    give(world, building(world, "smithy").till, 100)
    run_until(world, lambda: collector.task.step is when and not collector.inside)
    do(world, Demolish(collector.home))
    copy = reloaded(world)
    for each in (world, copy):
        run_until(each, lambda each=each: collector.id not in each.units)
        assert (crown(each).ledger.totals[Flow.TAXES], crown(each).tally.collectors_lost) == (
            100,
            0,
        )
    assert state_hash(copy) == state_hash(world)


def test_a_till_off_the_rounds_overflows_until_it_is_put_back():
    world = town(east("market", 8))
    market = building(world, "market")
    do(world, SetOnRounds(market.id, False))
    give(world, market.till, 590)
    run(world, 150)
    assert (market.till.gold, crown(world).ledger.totals[Flow.LOST]) == (600, 5)
    assert report_till(world, crown(world), market.id).wait is Wait.OFF_ROUNDS
    do(world, SetOnRounds(market.id, True))
    run_until(world, EventKind.TAXES_DELIVERED, 80)


def test_a_collector_turns_back_from_a_till_that_is_taken_off_the_rounds():
    world = town(east("smithy", 12))
    who_fetches(world)
    run(world, 10)
    do(world, SetOnRounds(building(world, "smithy").id, False))
    run_until(world, lambda: unit(world, "collector").inside)
    assert building(world, "smithy").till.gold == 50


@pytest.mark.parametrize("on_rounds", [True, False])
def test_an_urgent_till_is_emptied_first_whatever_it_holds_and_only_once(on_rounds):
    world = town(east("smithy", 8, "full"), east("smithy", 14, "urgent"))
    urgent = building(world, "urgent")
    give(world, building(world, "full").till, 300)
    give(world, urgent.till, 1)
    do(world, SetOnRounds(urgent.id, on_rounds))
    do(world, SetUrgent(urgent.id, True))
    assert [it.amount for it in of_kind(run(world, 220), EventKind.TILL_EMPTIED)] == [1, 300]


def test_only_a_finished_till_of_the_crowns_takes_orders():
    world = town(gold=400)
    do(world, Build("market", (12, 4)))
    whys = {
        crown(world).castle: Why.NOT_OFFERED,
        crown(world).jobs[0].building: Why.UNFINISHED,
        0: Why.GONE,
    }
    for order in (SetOnRounds, SetUrgent):
        assert {it: check(world, crown(world), order(it, True)).why for it in whys} == whys


@pytest.mark.parametrize("threshold", [20, 40, 150])
def test_a_collector_walks_for_the_threshold_and_not_for_a_coin_less(threshold):
    world = town(east("smithy", 8))
    smithy = building(world, "smithy")
    do(world, SetTaxPolicy(threshold, 6))
    for gold, wait in ((threshold - 1, Wait.BELOW_THRESHOLD), (1, Wait.COLLECTOR_COMING)):
        give(world, smithy.till, gold)
        run(world, 3)
        assert report_till(world, crown(world), smithy.id).wait is wait


def test_a_till_with_a_monster_beside_it_is_put_off_until_the_monster_has_gone():
    world = town(east("smithy", 30, "beset"), east("smithy", 8, "safe"))
    beset, dummy = building(world, "beset"), spawn(world, "dummy", 36.5, 9.5)
    give(world, beset.till, 300)
    assert who_fetches(world, "safe") == "castle"
    run(world, 100)
    assert report_till(world, crown(world), beset.id).wait is Wait.MONSTER_BESIDE
    place(world, dummy, 95, 20)
    run_until(world, lambda: crown(world).treasury.gold == 350, 250)


@pytest.mark.parametrize("kind", ["collector", "caravan", "worker"])
@pytest.mark.parametrize("caution", [9, 6, 4])
def test_each_carrier_flees_at_the_caution_that_is_set_and_no_sooner(kind, caution):
    world = town(east("smithy", 30), east("trading_post", 45), gold=80)
    do(world, SetTaxPolicy(40, caution))
    do(world, Build("house", (60, 4)))
    give(world, building(world, "smithy").till, 50)
    run(world, 15)
    carrier, dummy = unit(world, kind), spawn(world, "dummy", 95, 20)
    for other in [it for it in world.units.values() if it not in (carrier, dummy)]:
        place(world, other, 90, 2)
    for gap, flees in ((caution + 0.05, False), (caution - 0.05, True)):
        x, y = world.position(carrier)
        place(world, dummy, x, y + gap)
        run(world)
        assert report_unit(world, crown(world), carrier.id).seen.fleeing is flees


def test_the_three_policies_set_both_numbers_and_no_other_numbers_are_taken():
    world = town()
    assert report_policy(world, crown(world)).name == "Steady"
    named = {(150, 9): "Cautious", (40, 6): "Steady", (20, 4): "Zealous", (20, 9): ""}
    for numbers, name in named.items():
        do(world, SetTaxPolicy(*numbers))
        policy = report_policy(reloaded(world), crown(reloaded(world)))
        assert (policy.threshold, policy.caution, policy.name) == (*numbers, name)
    for numbers in ((39, 6), (40, 5)):
        assert check(world, crown(world), SetTaxPolicy(*numbers)) == Refusal(Why.NOT_OFFERED)


def test_the_reports_say_what_waits_what_is_carried_and_what_each_collector_is_at():
    world = make_world(
        (70, 22), buildings=[east("smithy", 8), east("trading_post", 45)], changes=NO_TRAITS
    )
    run_until(world, lambda: unit(world, "caravan").owed)
    do(world, PostBounty(70, spot=(68.5, 20.5)))
    smithy, collector = building(world, "smithy"), unit(world, "collector")
    give(world, smithy.till, 430)
    run(world, 3)
    report = report_unit(world, crown(world), collector.id)
    assert (report.step, report.busy_with) == (Step.FETCHING, "smithy")
    assert report_till(world, crown(world), smithy.id).collector == collector.id
    assert collector.id in report_building(world, crown(world), crown(world).castle).residents
    run_until(world, EventKind.TILL_EMPTIED)
    give(world, spawn(world, "warrior", 20.5, 15.5).purse, 9)
    assert report_unit(world, crown(world), collector.id).gold == 400
    assert report_gold(world, crown(world)) == GoldReport(1930, 30, 400, 70, 9, 27, 20)
