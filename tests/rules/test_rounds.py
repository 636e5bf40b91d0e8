"""Tax offices, whose turn it is, and what the crown can tell its collectors."""

import math

import pytest

from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.commands import Refusal, Why, check
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Build, Demolish
from game.rules.kingdom.commands.taxes import SetOnRounds, SetTaxPolicy, SetUrgent
from game.rules.kingdom.entities import Step
from game.rules.kingdom.events import Happening
from game.rules.kingdom.queries.business import Wait, report_till
from game.rules.kingdom.queries.crown import GoldReport, report_gold, report_policy
from game.rules.kingdom.queries.people import report_unit
from game.rules.kingdom.queries.town import report_building
from game.rules.kingdom.rounds import collector_for
from game.storage.codec import state_hash
from tests.worlds import (
    DUMMY,
    FAR_SIGHT,
    NO_TRAITS,
    UNARMED_CASTLE,
    building,
    do,
    give,
    make_kingdom,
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
    return make_kingdom((100, 22), buildings=buildings, changes=QUIET, gold=gold)


def collector_of(kingdom, home):
    return next(it for it in units(kingdom, "collector") if it.home == building(kingdom, home).id)


def who_fetches(kingdom, till="smithy"):
    """The home of the collector who is sent when that till fills."""
    give(kingdom, building(kingdom, till).till, 50)
    run(kingdom)
    collector = collector_for(kingdom, building(kingdom, till))
    home = collector and kingdom.buildings[collector.home]
    return home and (home.name or home.kind)


def test_a_tax_office_costs_280_and_each_further_one_more_without_limit():
    kingdom, prices = town(gold=10**5), []
    for count in range(12):
        order = Build("tax_office", (12 + 5 * count, 4))
        prices.append(check(kingdom, order))
        do(kingdom, order)
    assert prices[0] == 280
    assert prices == sorted(set(prices))


def test_an_offices_collector_uses_its_door_and_delivers_there_into_the_treasury():
    kingdom = town(east("tax_office", 50), east("smithy", 58))
    office, collector = building(kingdom, "tax_office"), collector_of(kingdom, "tax_office")
    assert (office.residents, collector.inside) == ([collector.id], office.id)
    give(kingdom, building(kingdom, "smithy").till, 100)
    run_until(kingdom, lambda: not collector.inside)
    assert math.dist(kingdom.position(collector), office.footprint.door) < 0.6
    run_until(kingdom, Happening.TAXES_DELIVERED, 80)
    assert (collector.inside, kingdom.treasury.gold) == (office.id, 100)


def test_an_offices_collector_is_replaced_there_60_seconds_after_his_death():
    kingdom = town(east("tax_office", 50))
    office = building(kingdom, "tax_office")
    set_hp(kingdom, collector_of(kingdom, "tax_office"), 0)
    collector_of(kingdom, "tax_office").inside = 0
    run_until(kingdom, Happening.COLLECTOR_FELL, 1)
    run(kingdom, 299)
    assert not office.residents
    run(kingdom)
    assert collector_of(kingdom, "tax_office").inside == office.id


def test_collectors_near_a_till_take_turns_and_a_new_office_has_the_next_trip():
    kingdom = town(east("smithy", 8), east("tax_office", 14, "old"), gold=350)

    def trip():
        home = who_fetches(kingdom)
        run_until(kingdom, Happening.TAXES_DELIVERED)
        return home

    assert [trip() for _ in range(4)] == ["old", "castle", "old", "castle"]
    do(kingdom, Build("tax_office", (11, 11)))
    run_until(kingdom, Happening.BUILT)
    run(kingdom)
    assert [trip() for _ in range(3)] == ["tax_office", "old", "castle"]


@pytest.mark.parametrize(("tiles", "second"), [(40, "castle"), (41, "tax_office")])
def test_the_castle_takes_its_turn_at_a_till_exactly_40_tiles_away_and_no_farther(tiles, second):
    kingdom = town(east("smithy", tiles), east("tax_office", 47))
    assert report_building(kingdom, building(kingdom, "smithy").id).distance == tiles
    assert who_fetches(kingdom) == "tax_office"
    run_until(kingdom, Happening.TAXES_DELIVERED)
    assert who_fetches(kingdom) == second
    run_until(kingdom, lambda: kingdom.treasury.gold == 100)


@pytest.mark.parametrize(("tiles", "fetcher"), [(40, "tax_office"), (41, "castle")])
def test_an_office_takes_its_turn_at_a_till_40_tiles_from_it_and_no_farther(tiles, fetcher):
    kingdom = town(east("smithy", 10), east("tax_office", 10 + tiles))
    assert who_fetches(kingdom) == fetcher


def test_a_far_till_waits_for_the_busy_office_near_it_unless_it_is_urgent():
    kingdom = town(east("smithy", 50, "a"), east("smithy", 56, "b"), east("tax_office", 70))
    till = building(kingdom, "b")
    assert [who_fetches(kingdom, "a"), who_fetches(kingdom, "b")] == ["tax_office", None]
    assert report_till(kingdom, till.id).wait is Wait.LEFT_TO_NEARER
    do(kingdom, SetUrgent(till.id, True))
    assert who_fetches(kingdom, "b") == "castle"


def test_a_till_far_from_every_home_is_fetched_from_the_nearest():
    assert who_fetches(town(east("smithy", 90), east("tax_office", 20))) == "tax_office"
    assert who_fetches(town(east("smithy", 90))) == "castle"


@pytest.mark.parametrize("when", [Step.FETCHING, Step.EMPTYING, Step.RETURNING])
def test_a_collector_whose_office_is_demolished_brings_his_load_to_the_castle_after_a_load(when):
    kingdom = town(east("smithy", 8), east("tax_office", 16))
    collector = collector_of(kingdom, "tax_office")
    give(kingdom, building(kingdom, "smithy").till, 100)
    run_until(kingdom, lambda: collector.task.step is when and not collector.inside)
    do(kingdom, Demolish(collector.home))
    copy = reloaded(kingdom)
    for each in (kingdom, copy):
        run_until(each, lambda each=each: collector.id not in each.units)
        assert (each.ledger.totals[Flow.TAXES], each.tally.collectors_lost) == (100, 0)
    assert state_hash(copy) == state_hash(kingdom)


def test_a_till_off_the_rounds_overflows_until_it_is_put_back():
    kingdom = town(east("market", 8))
    market = building(kingdom, "market")
    do(kingdom, SetOnRounds(market.id, False))
    give(kingdom, market.till, 590)
    run(kingdom, 150)
    assert (market.till.gold, kingdom.ledger.totals[Flow.LOST]) == (600, 50)
    assert report_till(kingdom, market.id).wait is Wait.OFF_ROUNDS
    do(kingdom, SetOnRounds(market.id, True))
    run_until(kingdom, Happening.TAXES_DELIVERED, 80)


def test_a_collector_turns_back_from_a_till_that_is_taken_off_the_rounds():
    kingdom = town(east("smithy", 12))
    who_fetches(kingdom)
    run(kingdom, 10)
    do(kingdom, SetOnRounds(building(kingdom, "smithy").id, False))
    run_until(kingdom, lambda: unit(kingdom, "collector").inside)
    assert building(kingdom, "smithy").till.gold == 50


@pytest.mark.parametrize("on_rounds", [True, False])
def test_an_urgent_till_is_emptied_first_whatever_it_holds_and_only_once(on_rounds):
    kingdom = town(east("smithy", 8, "full"), east("smithy", 14, "urgent"))
    urgent = building(kingdom, "urgent")
    give(kingdom, building(kingdom, "full").till, 300)
    give(kingdom, urgent.till, 1)
    do(kingdom, SetOnRounds(urgent.id, on_rounds))
    do(kingdom, SetUrgent(urgent.id, True))
    assert [it.amount for it in of_kind(run(kingdom, 220), Happening.TILL_EMPTIED)] == [1, 300]


def test_only_a_finished_till_of_the_crowns_takes_orders():
    kingdom = town(gold=400)
    do(kingdom, Build("market", (12, 4)))
    whys = {kingdom.castle: Why.NOT_OFFERED, kingdom.jobs[0].building: Why.UNFINISHED, 0: Why.GONE}
    for order in (SetOnRounds, SetUrgent):
        assert {it: check(kingdom, order(it, True)).why for it in whys} == whys


@pytest.mark.parametrize("threshold", [20, 40, 150])
def test_a_collector_walks_for_the_threshold_and_not_for_a_coin_less(threshold):
    kingdom = town(east("smithy", 8))
    smithy = building(kingdom, "smithy")
    do(kingdom, SetTaxPolicy(threshold, 6))
    for gold, wait in ((threshold - 1, Wait.BELOW_THRESHOLD), (1, Wait.COLLECTOR_COMING)):
        give(kingdom, smithy.till, gold)
        run(kingdom, 3)
        assert report_till(kingdom, smithy.id).wait is wait


def test_a_till_with_a_monster_beside_it_is_put_off_until_the_monster_has_gone():
    kingdom = town(east("smithy", 30, "beset"), east("smithy", 8, "safe"))
    beset, dummy = building(kingdom, "beset"), spawn(kingdom, "dummy", 36.5, 9.5)
    give(kingdom, beset.till, 300)
    assert who_fetches(kingdom, "safe") == "castle"
    run(kingdom, 100)
    assert report_till(kingdom, beset.id).wait is Wait.MONSTER_BESIDE
    place(kingdom, dummy, 95, 20)
    run_until(kingdom, lambda: kingdom.treasury.gold == 350, 250)


@pytest.mark.parametrize("kind", ["collector", "caravan", "worker"])
@pytest.mark.parametrize("caution", [9, 6, 4])
def test_each_carrier_flees_at_the_caution_that_is_set_and_no_sooner(kind, caution):
    kingdom = town(east("smithy", 30), east("trading_post", 45), gold=80)
    do(kingdom, SetTaxPolicy(40, caution))
    do(kingdom, Build("house", (60, 4)))
    give(kingdom, building(kingdom, "smithy").till, 50)
    run(kingdom, 15)
    carrier, dummy = unit(kingdom, kind), spawn(kingdom, "dummy", 95, 20)
    for other in [it for it in kingdom.units.values() if it not in (carrier, dummy)]:
        place(kingdom, other, 90, 2)
    for gap, flees in ((caution + 0.05, False), (caution - 0.05, True)):
        x, y = kingdom.position(carrier)
        place(kingdom, dummy, x, y + gap)
        run(kingdom)
        assert report_unit(kingdom, carrier.id).seen.fleeing is flees


def test_the_three_policies_set_both_numbers_and_no_other_numbers_are_taken():
    kingdom = town()
    assert report_policy(kingdom).name == "Steady"
    named = {(150, 9): "Cautious", (40, 6): "Steady", (20, 4): "Zealous", (20, 9): ""}
    for numbers, name in named.items():
        do(kingdom, SetTaxPolicy(*numbers))
        policy = report_policy(reloaded(kingdom))
        assert (policy.threshold, policy.caution, policy.name) == (*numbers, name)
    for numbers in ((39, 6), (40, 5)):
        assert check(kingdom, SetTaxPolicy(*numbers)) == Refusal(Why.NOT_OFFERED)


def test_the_reports_say_what_waits_what_is_carried_and_what_each_collector_is_at():
    kingdom = make_kingdom(
        (70, 22), buildings=[east("smithy", 8), east("trading_post", 45)], changes=NO_TRAITS
    )
    run_until(kingdom, lambda: unit(kingdom, "caravan").owed)
    do(kingdom, PostBounty(70, spot=(68.5, 20.5)))
    smithy, collector = building(kingdom, "smithy"), unit(kingdom, "collector")
    give(kingdom, smithy.till, 430)
    run(kingdom, 3)
    report = report_unit(kingdom, collector.id)
    assert (report.step, report.busy_with) == (Step.FETCHING, "smithy")
    assert report_till(kingdom, smithy.id).collector == collector.id
    assert collector.id in report_building(kingdom, kingdom.castle).residents
    run_until(kingdom, Happening.TILL_EMPTIED)
    give(kingdom, spawn(kingdom, "warrior", 20.5, 15.5).purse, 9)
    assert report_unit(kingdom, collector.id).gold == 400
    assert report_gold(kingdom) == GoldReport(1930, 30, 400, 70, 9, 27, 20)
