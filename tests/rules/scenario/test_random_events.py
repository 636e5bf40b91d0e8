"""Random events."""

import pytest

from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.books import report_books
from game.rules.kingdom.queries.crown import report_gold
from game.rules.kingdom.scenario.random_events import befall
from tests.worlds import (
    EMPTY_CASTLE,
    NO_TRAITS,
    building,
    crown,
    give,
    make_world,
    of_kind,
    reloaded,
    run,
    run_until,
    spawn,
)

EVENTFUL = """
rules: {fortunes: {first_seconds: 2, least_gap_seconds: 1, most_gap_seconds: 3}}
fortunes: {tax_rise: {seconds: 1}, black_market: {seconds: 1}}
"""


def share_of_a_sale(world):
    smithy = building(world, "smithy")
    before = smithy.till.gold
    give(world, spawn(world, "warrior", 15.5, 7).purse, 100)
    run_until(world, EventKind.BOUGHT, 20)
    return smithy.till.gold - before


@pytest.mark.parametrize(
    ("name", "share", "ticks"), [("tax_rise", 30, 600), ("black_market", 0, 450)]
)
def test_the_crowns_share_changes_while_it_lasts_and_through_a_save(name, share, ticks):
    world = make_world(buildings=[("smithy", 14, 3)], changes=[EMPTY_CASTLE, NO_TRAITS])
    befall(world, crown(world), name)
    world = reloaded(world)
    assert share_of_a_sale(world) == report_gold(world, crown(world)).share_percent == share
    run_until(world, EventKind.FORTUNE_ENDED)
    assert (world.tick, share_of_a_sale(world)) == (ticks, 20)


def test_a_windfall_is_booked_as_luck():
    world = make_world(gold=0)
    befall(world, crown(world), "windfall")
    assert [event.amount for event in of_kind(run(world), EventKind.FORTUNE)] == [250]
    assert (crown(world).treasury.gold, report_books(world, crown(world)).income) == (
        250,
        {Flow.LUCK: 250},
    )


@pytest.mark.parametrize(
    ("gold", "stolen"), [(4, 0), (5, 1), (1249, 249), (1250, 250), (9000, 250)]
)
def test_a_theft_takes_a_fifth_up_to_250_and_is_no_news_if_that_is_nothing(gold, stolen):
    world = make_world(gold=gold)
    befall(world, crown(world), "theft")
    told = [event.amount for event in of_kind(run(world), EventKind.FORTUNE)]
    assert told == ([stolen] if stolen else [])
    assert (crown(world).treasury.gold, crown(world).ledger.totals[Flow.THEFT]) == (
        gold - stolen,
        stolen,
    )


def test_all_four_befall_by_themselves_after_a_grace_unless_the_mission_has_none():
    world = make_world(changes=[EMPTY_CASTLE, EVENTFUL], random_events=True)
    assert not of_kind(run(world, 9), EventKind.FORTUNE)
    assert of_kind(run(world), EventKind.FORTUNE)
    befallen = {event.subject for event in of_kind(run(world, 250), EventKind.FORTUNE)}
    assert befallen == {"tax_rise", "black_market", "windfall", "theft"}
    calm = make_world(changes=[EMPTY_CASTLE, EVENTFUL], random_events=False)
    assert not of_kind(run(calm, 30), EventKind.FORTUNE)
