"""Trading posts and their mules."""

import math

import pytest

from game.content.geometry import Rect
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.commands import Refusal, Why, check
from game.rules.kingdom.commands.construction import Build, Demolish
from game.rules.kingdom.events import Happening
from game.rules.kingdom.queries.books import report_books
from game.rules.kingdom.queries.business import trade_prospect
from game.rules.kingdom.queries.crown import report_gold
from game.rules.kingdom.queries.land import nearest_site
from tests.worlds import (
    DUMMY,
    EMPTY_CASTLE,
    FAR_SIGHT,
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

QUIET = [UNARMED_CASTLE, FAR_SIGHT, DUMMY]
ROAD = ("=", 0, 7, 90, 1)
FLEET = "units: {warrior: {speed: 0.8}}"


def post_at(tiles):
    """With its door this far due east of the castle's."""
    return Build("trading_post", (tiles + 3, 4))


def land(castle_level=2, paint=()):
    kingdom = make_kingdom((90, 24), changes=QUIET, paint=paint, gold=10**4)
    building(kingdom, "castle").level = castle_level
    return kingdom


def trading(tiles=45, paint=(), changes=(EMPTY_CASTLE,)):
    post = ("trading_post", *post_at(tiles).corner)
    kingdom = make_kingdom((90, 24), changes=[*QUIET, *changes], paint=paint, buildings=[post])
    return kingdom, building(kingdom, "trading_post"), unit(kingdom, "caravan")


def test_a_post_needs_a_level_2_castle():
    assert check(land(1), post_at(45)) == Refusal(Why.CASTLE_TOO_LOW)
    assert check(land(2), post_at(45)) == 250


def test_a_post_stands_at_least_45_tiles_from_the_castle():
    assert check(land(), post_at(44)) == Refusal(Why.TOO_NEAR_CASTLE)
    do(land(), post_at(45))


def test_a_post_must_be_reached_on_foot():
    river, bridge = ("~", 30, 0, 2, 24), ("H", 30, 15, 2, 2)
    assert check(land(paint=[river]), post_at(45)) == Refusal(Why.UNREACHABLE)
    do(land(paint=[river, bridge]), post_at(45))


def test_each_further_post_is_dearer():
    kingdom, prices = land(), []
    for tiles in range(45, 80, 6):
        prices.append(check(kingdom, post_at(tiles)))
        do(kingdom, post_at(tiles))
    assert prices == sorted(set(prices))


def test_the_nearest_site_for_a_post_is_just_beyond_the_limit_and_none_before_it_is_allowed():
    assert nearest_site(land(1), "trading_post", (4.5, 7.5)) is None
    kingdom = land()
    corner = nearest_site(kingdom, "trading_post", (4.5, 7.5))
    assert 45 <= trade_prospect(kingdom, "trading_post", Rect(*corner, 4, 3)).distance < 46


@pytest.mark.parametrize(("tiles", "pay"), [(45, 27), (46, 27), (47, 28), (49, 29), (50, 30)])
def test_a_trip_earns_three_fifths_a_tile_rounded_down_owed_until_the_mule_is_back(tiles, pay):
    kingdom, post, mule = trading(tiles, [ROAD])
    while mule.inside != kingdom.castle:
        assert report_gold(kingdom).owed_to_caravans == 0
        run(kingdom)
    while mule.inside != post.id:
        assert (report_gold(kingdom).owed_to_caravans, post.till.gold) == (pay, 0)
        run(kingdom)
    assert (report_gold(kingdom).owed_to_caravans, post.till.gold) == (0, pay)
    assert report_books(kingdom).caravan_trips == 1


def test_a_detour_earns_nothing_and_the_prospect_foretells_pay_road_and_time():
    paint = [("~", 30, 0, 2, 20)]
    prospect = trade_prospect(land(paint=paint), "trading_post", Rect(48, 4, 4, 3))
    assert (prospect.distance, prospect.pay) == (45, 27)
    assert (prospect.road[0], prospect.road[-1]) == ((49.5, 7.5), (4.5, 7.5))
    assert max(y for _, y in prospect.road) > 20
    kingdom, post, _ = trading(paint=paint)
    run_until(kingdom, Happening.CARAVAN_PAID)
    assert (post.till.gold, kingdom.tick) == (27, pytest.approx(prospect.trip_ticks, rel=0.05))


def test_a_collector_brings_the_pay_home_as_trade():
    kingdom, _, _ = trading(paint=[ROAD], changes=())
    run_until(kingdom, Happening.TAXES_DELIVERED)
    assert report_books(kingdom).income == {Flow.TRADE: 2 * 27}


@pytest.mark.parametrize("crowd", [0, 12])
@pytest.mark.parametrize(("ground", "ticks"), [(".", 2), ("T", 2), (",", 2), ("=", 1)])
def test_a_mule_takes_2_ticks_a_tile_and_1_on_a_road_crowd_or_no_crowd(ground, ticks, crowd):
    kingdom, _, mule = trading(paint=[(ground, 0, 0, 90, 24)])
    run(kingdom, 4)
    start = kingdom.position(mule)
    for count in range(crowd):
        spawn(kingdom, "worker", start[0] - 3 - count // 3 * 0.6, 7 + count % 3 * 0.5)
    run(kingdom, 20 * ticks)
    assert math.dist(start, kingdom.position(mule)) == pytest.approx(20, abs=0.01)


def test_no_other_unit_exceeds_nine_tenths_of_a_tile_a_tick():
    kingdom = make_kingdom((90, 24), changes=[*QUIET, FLEET], paint=[ROAD], chests=[(40, 7.5, 900)])
    warrior = spawn(kingdom, "warrior", 10.5, 7.5)
    warrior.hasted_until, strides = 100, []
    for _ in range(25):
        run(kingdom)
        strides.append(math.hypot(*kingdom.bodies.stride[warrior.slot]))
    assert max(strides) == pytest.approx(0.9)


@pytest.mark.parametrize(("x", "end"), [(27.5, "trading_post"), (26.5, "castle")])
def test_a_monster_drives_a_mule_to_the_nearer_end_until_it_is_gone(x, end):
    kingdom, _, mule = trading(paint=[ROAD])
    run(kingdom, 3)
    place(kingdom, mule, x, 7.5)
    dummy = spawn(kingdom, "dummy", x, 12)
    run_until(kingdom, lambda: mule.inside)
    for _ in range(20):
        run(kingdom, 10)
        assert mule.inside == building(kingdom, end).id
    place(kingdom, dummy, 88, 22)
    run_until(kingdom, lambda: not mule.inside, 3)
    run_until(kingdom, Happening.CARAVAN_PAID)


@pytest.mark.parametrize("kind", ["goblin", "dire_wolf", "giant_rat"])
def test_a_monster_beside_a_mule_wounds_it_and_the_crown_is_told_where(kind):
    kingdom, _, mule = trading()
    run(kingdom, 30)
    x, y = kingdom.position(mule)
    spawn(kingdom, kind, x + 2.5, y)
    events = run_until(kingdom, Happening.CARAVAN_ATTACKED, 10)
    [told] = of_kind(events, Happening.CARAVAN_ATTACKED)
    assert kingdom.hp(mule) < 60
    assert math.dist(told.at, kingdom.position(mule)) < 1


def test_a_mule_killed_on_the_way_back_forfeits_its_pay_and_is_replaced_after_400_ticks():
    kingdom, post, mule = trading(paint=[ROAD])
    run_until(kingdom, lambda: mule.owed and not mule.inside)
    set_hp(kingdom, mule, 0)
    [fell] = of_kind(run(kingdom), Happening.CARAVAN_FELL)
    run(kingdom, 399)
    assert (fell.amount, post.till.gold, kingdom.chests) == (27, 0, {})
    assert (units(kingdom, "caravan"), report_books(kingdom).caravans_lost) == ([], 1)
    run(kingdom)
    assert unit(kingdom, "caravan").owed == 0


def test_a_mule_whose_post_is_gone_retires_to_the_castle_unpaid():
    kingdom, post, mule = trading(paint=[ROAD])
    run_until(kingdom, lambda: mule.owed and not mule.inside)
    do(kingdom, Demolish(post.id))
    run_until(kingdom, lambda: mule.id not in kingdom.units, 20)
    assert (kingdom.ledger.totals[Flow.CARAVANS], kingdom.tally.caravans_lost) == (0, 0)


def test_pay_that_finds_the_till_full_is_lost():
    kingdom, post, _ = trading(paint=[ROAD])
    give(kingdom, post.till, 590)
    run_until(kingdom, Happening.CARAVAN_PAID)
    assert (post.till.gold, kingdom.ledger.totals[Flow.LOST]) == (600, 17)
