"""Random events."""

import pytest

from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.events import Happening
from game.rules.kingdom.fortunes import befall
from game.rules.kingdom.queries.books import report_books
from game.rules.kingdom.queries.crown import report_gold
from tests.worlds import (
    EMPTY_CASTLE,
    NO_TRAITS,
    building,
    give,
    make_kingdom,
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


def share_of_a_sale(kingdom):
    smithy = building(kingdom, "smithy")
    before = smithy.till.gold
    give(kingdom, spawn(kingdom, "warrior", 15.5, 7).purse, 100)
    run_until(kingdom, Happening.BOUGHT, 20)
    return smithy.till.gold - before


@pytest.mark.parametrize(
    ("name", "share", "ticks"), [("tax_rise", 30, 600), ("black_market", 0, 450)]
)
def test_the_crowns_share_changes_while_it_lasts_and_through_a_save(name, share, ticks):
    kingdom = make_kingdom(buildings=[("smithy", 14, 3)], changes=[EMPTY_CASTLE, NO_TRAITS])
    befall(kingdom, name)
    kingdom = reloaded(kingdom)
    assert share_of_a_sale(kingdom) == report_gold(kingdom).share_percent == share
    run_until(kingdom, Happening.FORTUNE_ENDED)
    assert (kingdom.tick, share_of_a_sale(kingdom)) == (ticks, 20)


def test_a_windfall_is_booked_as_luck():
    kingdom = make_kingdom(gold=0)
    befall(kingdom, "windfall")
    assert [event.amount for event in of_kind(run(kingdom), Happening.FORTUNE)] == [250]
    assert (kingdom.treasury.gold, report_books(kingdom).income) == (250, {Flow.LUCK: 250})


@pytest.mark.parametrize(
    ("gold", "stolen"), [(4, 0), (5, 1), (1249, 249), (1250, 250), (9000, 250)]
)
def test_a_theft_takes_a_fifth_up_to_250_and_is_no_news_if_that_is_nothing(gold, stolen):
    kingdom = make_kingdom(gold=gold)
    befall(kingdom, "theft")
    told = [event.amount for event in of_kind(run(kingdom), Happening.FORTUNE)]
    assert told == ([stolen] if stolen else [])
    assert (kingdom.treasury.gold, kingdom.ledger.totals[Flow.THEFT]) == (gold - stolen, stolen)


def test_all_four_befall_by_themselves_after_a_grace_unless_the_mission_has_none():
    kingdom = make_kingdom(changes=[EMPTY_CASTLE, EVENTFUL], random_events=True)
    assert not of_kind(run(kingdom, 9), Happening.FORTUNE)
    assert of_kind(run(kingdom), Happening.FORTUNE)
    befallen = {event.subject for event in of_kind(run(kingdom, 250), Happening.FORTUNE)}
    assert befallen == {"tax_rise", "black_market", "windfall", "theft"}
    calm = make_kingdom(changes=[EMPTY_CASTLE, EVENTFUL], random_events=False)
    assert not of_kind(run(calm, 30), Happening.FORTUNE)
