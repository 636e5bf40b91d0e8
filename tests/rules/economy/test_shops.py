"""Gear, potions and the choice of a shop."""

import math

import pytest

from game.content.definitions.units import Pursuit
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Demolish
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.people import report_unit
from game.rules.kingdom.queries.survey import survey
from game.rules.kingdom.queries.town import report_building
from tests.worlds import (
    DUMMY,
    EMPTY_CASTLE,
    FAR_SIGHT,
    NO_TRAITS,
    UNARMED_CASTLE,
    building,
    crown,
    do,
    give,
    make_world,
    of_kind,
    pursuit,
    run,
    run_until,
    set_hp,
    spawn,
)

QUIET = [NO_TRAITS, EMPTY_CASTLE, UNARMED_CASTLE, FAR_SIGHT, DUMMY]
NO_TASTE_FOR_DUMMIES = "rules: {judgement: {base: {hunt: -500, defend: -500}}}"
AFAR = (36.5, 26.5)
FULL_KIT = {"weapon": 3, "armour": 3, "healing_potion": 3, "speed_potion": 2, "death_ward": 1}


def town(*buildings, gold, at=(15.5, 9.5), items=None, changes=(), **more):
    world = make_world(buildings=buildings, changes=[*QUIET, *changes], **more)
    warrior = spawn(world, "warrior", *at)
    warrior.hero.items.update(items or {})
    give(world, warrior.purse, gold)
    return world, warrior


def one_visit(world):
    events = run_until(world, EventKind.BOUGHT, 200) + run(world, 10)
    return [(event.subject, event.amount) for event in of_kind(events, EventKind.BOUGHT)]


@pytest.mark.parametrize("level", [1, 2, 3])
def test_each_gear_level_costs_100_times_its_number_and_adds_3_attack_or_2_defence(level):
    owned = {"weapon": level - 1, "armour": level - 1}
    world, warrior = town(("smithy", 14, 3, level), gold=5000, items=owned)
    assert one_visit(world) == [("weapon", 100 * level), ("armour", 100 * level)]
    report = report_unit(world, crown(world), warrior.id)
    assert (report.attack, report.defence) == (10 + 3 * level, 2 + 2 * level)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_smithy_sells_no_gear_above_its_level_and_draws_no_one_who_has_it_all(level):
    owned = {"weapon": level, "armour": level}
    world, warrior = town(("smithy", 14, 3, level), gold=5000, items=owned)
    for _ in range(30):
        run(world)
        assert survey(world, crown(world)).units[warrior.id].aim is not Pursuit.SHOP
    assert warrior.purse.gold == 5000


def test_one_visit_buys_only_the_next_levels_and_the_next_visit_comes_later():
    world, _ = town(("smithy", 14, 3, 3), gold=5000)
    assert one_visit(world) == [("weapon", 100), ("armour", 100)]
    assert not of_kind(run(world, 100), EventKind.BOUGHT)
    assert one_visit(world) == [("weapon", 200), ("armour", 200)]


@pytest.mark.parametrize(("gold", "bought"), [(99, 0), (100, 1), (199, 1), (200, 2)])
def test_a_visit_buys_as_far_as_the_purse_allows(gold, bought):
    world, warrior = town(("smithy", 14, 3), gold=gold)
    assert len(of_kind(run(world, 30), EventKind.BOUGHT)) == bought
    assert warrior.purse.gold == gold - 100 * bought


HEALING, SPEED, RING = ("healing_potion", 100), ("speed_potion", 200), ("death_ward", 500)


@pytest.mark.parametrize(
    ("level", "expected"),
    [
        (1, [HEALING] * 3),
        (2, [HEALING] * 3 + [SPEED] * 2),
        (3, [RING] + [HEALING] * 3 + [SPEED] * 2),
    ],
)
def test_a_market_sells_by_its_level_in_order_and_up_to_each_limit(level, expected):
    world, _ = town(("market", 14, 3, level), gold=5000)
    assert one_visit(world) == expected


def test_a_wounded_hero_first_buys_a_potion_to_drink_that_is_not_one_of_its_three():
    world, warrior = town(("market", 14, 3, 3), gold=900)
    set_hp(world, warrior, 46)
    assert one_visit(world) == [HEALING, RING, HEALING, HEALING, HEALING]
    assert (world.hp(warrior), warrior.hero.items["healing_potion"]) == (86, 3)
    assert crown(world).ledger.totals[Flow.GEAR] == 500
    assert crown(world).ledger.totals[Flow.SUPPLIES] == 400


def test_potions_are_topped_up_and_a_ring_is_not_bought_twice():
    owned = {"healing_potion": 2, "speed_potion": 1, "death_ward": 1}
    world, _ = town(("market", 14, 3, 3), gold=5000, items=owned)
    assert one_visit(world) == [HEALING, SPEED]


def test_a_scratch_alone_is_no_reason_to_go_to_market():
    world, warrior = town(("market", 14, 3), gold=500, items=FULL_KIT, at=AFAR)
    set_hp(world, warrior, 89)
    for _ in range(40):
        run(world)
        assert pursuit(warrior) is not Pursuit.SHOP


@pytest.mark.parametrize("hp", [46, 63, 89])
def test_a_hero_that_stops_by_a_market_is_cured_of_any_wound(hp):
    world, warrior = town(("market", 14, 3), gold=500, items=FULL_KIT)
    set_hp(world, warrior, hp)
    assert one_visit(world) == [HEALING]
    assert world.hp(warrior) == min(hp + 40, 90)


@pytest.mark.parametrize(
    ("gold", "hp", "expected"),
    [
        (500, 90, [RING]),
        (299, 90, [HEALING] * 2),
        (100, 90, [HEALING]),
        (100, 63, [HEALING]),
        (600, 63, [HEALING, RING]),
        (1000, 90, [RING, HEALING, HEALING, HEALING, SPEED]),
    ],
)
def test_saving_for_gear_never_changes_the_order_at_the_counter(gold, hp, expected):
    shops = ("market", 14, 3, 3), ("smithy", 30, 20, 2)
    world, warrior = town(*shops, gold=gold, items={"weapon": 1, "armour": 1})
    set_hp(world, warrior, hp)
    assert one_visit(world) == expected


def test_a_hero_on_its_way_to_the_smithy_does_not_turn_aside_for_a_market_that_it_passes():
    shops = ("market", 30, 3), ("smithy", 50, 3)
    world, _ = town(*shops, gold=100, land=(60, 20))
    assert one_visit(world) == [("weapon", 100)]


def test_of_two_shops_close_by_the_one_that_it_has_saved_up_for_comes_first():
    world, _ = town(("market", 14, 3), ("smithy", 20, 3), gold=100)
    assert one_visit(world) == [("weapon", 100)]


def test_a_hero_does_not_save_for_gear_that_it_cannot_reach():
    shops = ("market", 14, 3), ("smithy", 14, 24)
    world, _ = town(*shops, gold=100, at=(35.5, 9.5), paint=[("~", 0, 20, 40, 2)])
    assert one_visit(world) == [HEALING]


def test_a_hero_who_stands_guard_by_a_market_shops_there_and_goes_back_to_its_post():
    world, warrior = town(("market", 14, 3), ("house", 20, 3), gold=0)
    do(world, PostBounty(900, building(world, "house").id))
    run(world, 60)
    give(world, warrior.purse, 100)
    assert one_visit(world) == [HEALING]
    assert pursuit(warrior) is Pursuit.BOUNTY


@pytest.mark.parametrize(("hp", "after", "left"), [(45, 45, 2), (44, 84, 1)])
def test_a_potion_is_drunk_under_half_health_and_restores_40(hp, after, left):
    world, warrior = town(gold=0, items={"healing_potion": 2})
    set_hp(world, warrior, hp)
    run(world)
    assert (world.hp(warrior), warrior.hero.items["healing_potion"]) == (after, left)


def test_a_speed_potion_quickens_a_hero_for_60_ticks():
    terror = "units: {dummy: {hp: 9000, weapon: {attack: 90}}}"
    world, warrior = town(
        gold=0, at=(60.5, 7.5), items={"speed_potion": 1}, changes=[terror], land=(70, 16)
    )
    spawn(world, "dummy", 63.5, 7.5)
    run_until(world, EventKind.POTION_DRUNK, 5)
    hasted, fastest = 0, 0
    while (seen := survey(world, crown(world)).units[warrior.id]).statuses:
        hasted, fastest = hasted + 1, max(fastest, math.hypot(*seen.stride))
        run(world)
    assert hasted == 60
    assert fastest == pytest.approx(0.32 * 1.5)


def test_a_ring_blocks_one_killing_blow():
    killer = "units: {dummy: {sight: 6, weapon: {attack: 500, reach: 6}}}"
    fearless = "rules: {judgement: {base: {flee: -500}}}"
    world, warrior = town(gold=0, items={"death_ward": 1}, changes=[killer, fearless])
    spawn(world, "dummy", 17.5, 9.5)
    run_until(world, EventKind.WARD_SPENT, 10)
    assert (world.hp(warrior), warrior.hero.items["death_ward"]) == (90, 0)
    run_until(world, EventKind.HERO_FELL, 5)


@pytest.mark.parametrize(("x", "shops"), [(25.0, True), (25.1, False)])
def test_a_hero_that_stops_within_7_tiles_shops_before_anything_else(x, shops):
    world, warrior = town(("smithy", 14, 3), gold=100, at=(x, 4.5), chests=[(37.5, 4.5, 900)])
    run(world)
    assert warrior.hero.aim.pursuit is (Pursuit.SHOP if shops else Pursuit.LOOT)


def test_nothing_is_paid_before_the_hero_stands_at_the_counter():
    world, warrior = town(("smithy", 14, 3), gold=100, at=(22.5, 9.5))
    [bought] = of_kind(run_until(world, EventKind.BOUGHT), EventKind.BOUGHT)
    assert math.dist(bought.at, building(world, "smithy").footprint.door) < 1
    assert world.tick > 15
    assert warrior.purse.gold == 0


def test_a_shop_that_goes_while_a_hero_is_on_the_way_leaves_no_half_made_deal():
    world, warrior = town(("smithy", 14, 3), gold=100, at=(22.5, 9.5))
    run(world, 10)
    assert warrior.hero.aim.pursuit is Pursuit.SHOP
    do(world, Demolish(building(world, "smithy").id))
    run(world, 30)
    assert (warrior.purse.gold, warrior.hero.items) == (100, {})


def test_a_shop_upgraded_on_the_way_sells_what_it_has_on_arrival():
    world, _ = town(("market", 14, 3), gold=500, at=(22.5, 9.5))
    run(world, 10)
    building(world, "market").level = 2
    assert one_visit(world) == [HEALING] * 3 + [SPEED]


def test_the_castle_guilds_and_houses_sell_no_goods():
    world, warrior = town(("warrior_guild", 14, 3), ("house", 20, 3), gold=5000)
    assert not of_kind(run(world, 150), EventKind.BOUGHT)
    assert warrior.hero.items == {}


def first_shop(world, warrior):
    run(world)
    assert warrior.hero.aim.pursuit is Pursuit.SHOP
    return world.buildings[warrior.hero.aim.target].name


def test_a_hero_takes_the_nearest_shop_that_has_something_new():
    shops = ("smithy", 30, 3, 2, "far"), ("smithy", 14, 3, "near")
    assert first_shop(*town(*shops, gold=200)) == "near"
    assert first_shop(*town(*shops, gold=200, items={"weapon": 1, "armour": 1})) == "far"


def test_a_hero_passes_over_a_shop_that_it_cannot_reach():
    shops = ("smithy", 14, 14, "near"), ("smithy", 30, 3, "far")
    assert first_shop(*town(*shops, gold=200, paint=[("~", 0, 11, 40, 2)])) == "far"


@pytest.mark.parametrize(
    ("monster_gap", "farther", "chosen"), [(8.0, 39, "far"), (8.0, 41, "near"), (8.1, 39, "near")]
)
def test_a_monster_within_8_tiles_makes_a_shop_count_as_40_farther(monster_gap, farther, chosen):
    # The hero is on the line of both doors, 10 tiles from the near one.
    world, warrior = town(
        ("smithy", 14, 3, "near"),
        ("smithy", 34 + farther, 3, "far"),
        gold=200,
        at=(25.5, 6.5),
        land=(90, 20),
        changes=[NO_TASTE_FOR_DUMMIES],
    )
    spawn(world, "dummy", 16, 4.5 + monster_gap)
    assert first_shop(world, warrior) == chosen


def test_a_hero_that_saves_for_its_next_gear_level_makes_no_trip_for_potions():
    shops = ("market", 14, 3), ("smithy", 50, 20, 2)
    owned = {"weapon": 1, "armour": 1}
    world, warrior = town(*shops, gold=199, items=owned, at=(65.5, 9.5), land=(70, 30))
    assert not of_kind(run(world, 60), EventKind.BOUGHT)
    give(world, warrior.purse, 1)
    assert one_visit(world) == [("weapon", 200)]


@pytest.mark.parametrize(("armour", "feasts"), [(3, True), (2, False)])
def test_only_a_fully_equipped_hero_spends_on_leisure(armour, feasts):
    buildings = ("warrior_guild", 14, 3), ("smithy", 24, 3, 3)
    world, _ = town(*buildings, gold=60, items={**FULL_KIT, "armour": armour})
    run(world, 120)
    assert crown(world).ledger.totals[Flow.LEISURE] == 50 * feasts
    assert (
        report_building(world, crown(world), building(world, "warrior_guild").id).till
        == 10 * feasts
    )
