"""Trading posts and their mules."""

import math

import pytest

from game.content.geometry import Rect
from game.rules.kingdom.commands import Refusal, Why, check
from game.rules.kingdom.commands.construction import Build, Demolish
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.books import report_books
from game.rules.kingdom.queries.business import trade_prospect
from game.rules.kingdom.queries.crown import report_gold
from game.rules.kingdom.queries.land import nearest_site
from tests.worlds import (
    DUMMY,
    EMPTY_CASTLE,
    FAR_SIGHT,
    UNARMED_CASTLE,
    afflict,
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

QUIET = [UNARMED_CASTLE, FAR_SIGHT, DUMMY]
ROAD = ("=", 0, 7, 90, 1)
FLEET = "units: {warrior: {speed: 0.8}}"


def post_at(tiles):
    """With its door this far due east of the castle's."""
    return Build("trading_post", (tiles + 3, 4))


def land(castle_level=2, paint=()):
    world = make_world((90, 24), changes=QUIET, paint=paint, gold=10**4)
    building(world, "castle").level = castle_level
    return world


def trading(tiles=45, paint=(), changes=(EMPTY_CASTLE,)):
    post = ("trading_post", *post_at(tiles).corner)
    world = make_world((90, 24), changes=[*QUIET, *changes], paint=paint, buildings=[post])
    return world, building(world, "trading_post"), unit(world, "caravan")


def test_a_post_needs_a_level_2_castle():
    assert check(land(1), crown(land(1)), post_at(45)) == Refusal(Why.CASTLE_TOO_LOW)
    assert check(land(2), crown(land(2)), post_at(45)) == 250


def test_a_post_stands_at_least_45_tiles_from_the_castle():
    assert check(land(), crown(land()), post_at(44)) == Refusal(Why.TOO_NEAR_CASTLE)
    do(land(), post_at(45))


def test_a_post_must_be_reached_on_foot():
    river, bridge = ("~", 30, 0, 2, 24), ("H", 30, 15, 2, 2)
    assert check(land(paint=[river]), crown(land(paint=[river])), post_at(45)) == Refusal(
        Why.UNREACHABLE
    )
    do(land(paint=[river, bridge]), post_at(45))


def test_each_further_post_is_dearer():
    world, prices = land(), []
    for tiles in range(45, 80, 6):
        prices.append(check(world, crown(world), post_at(tiles)))
        do(world, post_at(tiles))
    assert prices == sorted(set(prices))


def test_the_nearest_site_for_a_post_is_just_beyond_the_limit_and_none_before_it_is_allowed():
    assert nearest_site(land(1), crown(land(1)), "trading_post", (4.5, 7.5)) is None
    world = land()
    corner = nearest_site(world, crown(world), "trading_post", (4.5, 7.5))
    assert (
        45 <= trade_prospect(world, crown(world), "trading_post", Rect(*corner, 4, 3)).distance < 46
    )


@pytest.mark.parametrize(("tiles", "pay"), [(45, 27), (46, 27), (47, 28), (49, 29), (50, 30)])
def test_a_trip_earns_three_fifths_a_tile_rounded_down_owed_until_the_mule_is_back(tiles, pay):
    world, post, mule = trading(tiles, [ROAD])
    while mule.inside != crown(world).castle:
        assert report_gold(world, crown(world)).owed_to_caravans == 0
        run(world)
    while mule.inside != post.id:
        assert (report_gold(world, crown(world)).owed_to_caravans, post.till.gold) == (pay, 0)
        run(world)
    assert (report_gold(world, crown(world)).owed_to_caravans, post.till.gold) == (0, pay)
    assert report_books(world, crown(world)).caravan_trips == 1


def test_a_detour_earns_nothing_and_the_prospect_foretells_pay_road_and_time():
    paint = [("~", 30, 0, 2, 20)]
    prospect = trade_prospect(
        land(paint=paint), crown(land(paint=paint)), "trading_post", Rect(48, 4, 4, 3)
    )
    assert (prospect.distance, prospect.pay) == (45, 27)
    assert (prospect.road[0], prospect.road[-1]) == ((49.5, 7.5), (4.5, 7.5))
    assert max(y for _, y in prospect.road) > 20
    world, post, _ = trading(paint=paint)
    run_until(world, EventKind.CARAVAN_PAID)
    assert (post.till.gold, world.tick) == (27, pytest.approx(prospect.trip_ticks, rel=0.05))


def test_a_collector_brings_the_pay_home_as_trade():
    world, _, _ = trading(paint=[ROAD], changes=())
    run_until(world, EventKind.TAXES_DELIVERED)
    assert report_books(world, crown(world)).income == {Flow.TRADE: 27 + 27 * 115 // 100}


@pytest.mark.parametrize("crowd", [0, 12])
@pytest.mark.parametrize(("ground", "ticks"), [(".", 2), ("T", 2), (",", 2), ("=", 1)])
def test_a_mule_takes_2_ticks_a_tile_and_1_on_a_road_crowd_or_no_crowd(ground, ticks, crowd):
    world, _, mule = trading(paint=[(ground, 0, 0, 90, 24)])
    run(world, 4)
    start = world.position(mule)
    for count in range(crowd):
        spawn(world, "worker", start[0] - 3 - count // 3 * 0.6, 7 + count % 3 * 0.5)
    run(world, 20 * ticks)
    assert math.dist(start, world.position(mule)) == pytest.approx(20, abs=0.01)


def test_no_other_unit_exceeds_nine_tenths_of_a_tile_a_tick():
    world = make_world((90, 24), changes=[*QUIET, FLEET], paint=[ROAD], chests=[(40, 7.5, 900)])
    warrior = spawn(world, "warrior", 10.5, 7.5)
    afflict(world, warrior, "haste")
    strides = []
    for _ in range(25):
        run(world)
        strides.append(math.hypot(*world.bodies.stride[warrior.slot]))
    assert max(strides) == pytest.approx(0.9)


@pytest.mark.parametrize(("x", "end"), [(27.5, "trading_post"), (26.5, "castle")])
def test_a_monster_drives_a_mule_to_the_nearer_end_until_it_is_gone(x, end):
    world, _, mule = trading(paint=[ROAD])
    run(world, 3)
    place(world, mule, x, 7.5)
    dummy = spawn(world, "dummy", x, 12)
    run_until(world, lambda: mule.inside)
    for _ in range(20):
        run(world, 10)
        assert mule.inside == building(world, end).id
    place(world, dummy, 88, 22)
    run_until(world, lambda: not mule.inside, 3)
    run_until(world, EventKind.CARAVAN_PAID)


@pytest.mark.parametrize("kind", ["goblin", "dire_wolf", "giant_rat"])
def test_a_monster_beside_a_mule_wounds_it_and_the_crown_is_told_where(kind):
    world, _, mule = trading()
    run(world, 30)
    x, y = world.position(mule)
    spawn(world, kind, x + 2.5, y)
    events = run_until(world, EventKind.CARAVAN_ATTACKED, 10)
    [told] = of_kind(events, EventKind.CARAVAN_ATTACKED)
    assert world.hp(mule) < 60
    assert math.dist(told.at, world.position(mule)) < 1


def test_a_mule_killed_on_the_way_back_forfeits_its_pay_and_is_replaced_after_400_ticks():
    world, post, mule = trading(paint=[ROAD])
    run_until(world, lambda: mule.owed and not mule.inside)
    set_hp(world, mule, 0)
    [fell] = of_kind(run(world), EventKind.CARAVAN_FELL)
    run(world, 399)
    assert (fell.amount, post.till.gold, world.chests) == (27, 0, {})
    assert (units(world, "caravan"), report_books(world, crown(world)).caravans_lost) == ([], 1)
    run(world)
    assert unit(world, "caravan").owed == 0


def test_a_mule_whose_post_is_gone_retires_to_the_castle_unpaid():
    world, post, mule = trading(paint=[ROAD])
    run_until(world, lambda: mule.owed and not mule.inside)
    do(world, Demolish(post.id))
    run_until(world, lambda: mule.id not in world.units, 20)
    assert (crown(world).ledger.totals[Flow.CARAVANS], crown(world).tally.caravans_lost) == (0, 0)


def test_pay_that_finds_the_till_full_is_lost():
    world, post, _ = trading(paint=[ROAD])
    give(world, post.till, 590)
    run_until(world, EventKind.CARAVAN_PAID)
    assert (post.till.gold, crown(world).ledger.totals[Flow.LOST]) == (600, 17)
