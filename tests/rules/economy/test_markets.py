"""A market earns by its place, and a ghost foretells it."""

from game.content.geometry import Rect
from game.rules.kingdom.commands.construction import Demolish
from game.rules.kingdom.queries.layers import Layer, Path, Status
from tests.worlds import EMPTY_CASTLE, building, do, make_world, run, view

ROUND = """
rules: {markets: {further_percent: 50}}
buildings:
  market: {levels: [{price: 400, hp: 800, income: 20, per_house: 80}]}
  booth: {name: Booth, art: market, size: [2, 2], till: true, levels: [{hp: 9, income: 60}]}
"""
MARKET, NEIGHBOUR = ("market", 14, 10), ("market", 14, 18)
HOUSES = [("house", 12, 15), ("house", 15, 15), ("house", 18, 15)]


def town(*buildings):
    return make_world(buildings=buildings, changes=[ROUND, EMPTY_CASTLE], mapped=True)


def incomes(world):
    return [it.income for it in view(world).report_town() if it.seen.kind == "market"]


def test_each_further_house_in_the_ring_brings_less():
    assert [incomes(town(MARKET, *HOUSES[:n])) for n in range(4)] == [[20], [100], [140], [160]]
    assert incomes(town(MARKET, ("house", 30, 15))) == [20]


def test_the_till_fills_at_that_rate_and_a_plain_income_needs_no_house():
    world = town(MARKET, HOUSES[0], ("booth", 30, 20))
    run(world, 150)
    assert (building(world, "market").till.gold, building(world, "booth").till.gold) == (50, 30)
    do(world, Demolish(building(world, "house").id))
    assert incomes(world) == [20]


def test_markets_share_the_houses_as_the_ghost_foretold():
    ghost = view(town(MARKET, *HOUSES)).forecast_income("market", Rect(14, 18, 4, 3))
    assert (ghost.own, ghost.others, ghost.households) == (90, -70, 3)
    world = town(MARKET, *HOUSES, NEIGHBOUR)
    assert incomes(world) == [90, 90]
    lines = [it.status for it in view(world).marks(Layer.SUPPLY) if isinstance(it, Path)]
    assert lines == [Status.WATCH] * 6


def test_a_houses_ghost_counts_what_it_adds_to_a_market():
    ghost = view(town(MARKET, HOUSES[0])).forecast_income("house", Rect(15, 15, 2, 2))
    assert (ghost.own, ghost.others, len(ghost.links)) == (10, 40, 1)


def test_each_tower_is_dearer_than_the_last():
    assert view(town(("tower", 20, 4))).price_of_next("tower") > view(town()).price_of_next("tower")
