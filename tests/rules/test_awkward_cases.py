"""Where two rules meet, or the land is against them."""

import math

import pytest

from game.content.definitions.units import Pursuit
from game.rulers import RULERS
from game.rules.kingdom.commands.bounties import PostBounty, RaiseBounty
from game.rules.kingdom.commands.construction import Build
from game.rules.kingdom.entities import Fog, Step
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.land import nearest_site
from game.rules.kingdom.queries.offers import fitting_bounty, quote
from tests.worlds import (
    DUMMY,
    EMPTY_CASTLE,
    FAR_SIGHT,
    NEST,
    NO_TRAITS,
    UNARMED_CASTLE,
    building,
    crown,
    do,
    give,
    make_world,
    of_kind,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
    units,
)

QUIET = [NO_TRAITS, EMPTY_CASTLE, UNARMED_CASTLE, FAR_SIGHT, DUMMY, NEST]


@pytest.mark.parametrize(("hp", "gold"), [(89, 300), (50, 150), (10, 150)])
def test_a_wounded_hero_at_the_market_drinks_though_it_saves_up_or_longs_for_bed(hp, gold):
    world = make_world((60, 30), changes=QUIET, buildings=[("market", 14, 3), ("smithy", 50, 20)])
    warrior = spawn(world, "warrior", 15.5, 7.5)
    give(world, warrior.purse, gold)
    set_hp(world, warrior, hp)
    run(world, 10)
    assert world.hp(warrior) == min(hp + 40, 90)


def test_a_hero_that_pauses_near_a_shop_buys_even_what_hardly_appeals():
    dull = "items: {weapon: {appeal: 0}}\nrules: {judgement: {base: {shop: -100, explore: -100}}}"
    world = make_world(changes=[*QUIET, dull], buildings=[("smithy", 9, 5)])
    warrior = spawn(world, "warrior", 7.5, 9.5)
    run_until(
        world,
        lambda: (
            warrior.hero.busy_until > world.tick + 30
            and building(world, "smithy").footprint.gap(world.position(warrior)) < 6
        ),
    )
    give(world, warrior.purse, 100)
    run(world, 10)
    assert warrior.hero.items or warrior.hero.aim.pursuit is Pursuit.SHOP


def test_the_nearest_shop_is_the_nearest_on_foot():
    world = make_world(
        (50, 70),
        changes=QUIET,
        paint=[("~", 20, 0, 2, 66)],
        buildings=[("smithy", 23, 9, "across"), ("smithy", 6, 14, "this side")],
    )
    warrior = spawn(world, "warrior", 18.5, 12.5)
    give(world, warrior.purse, 100)
    run(world)
    assert warrior.hero.aim.target == building(world, "this side").id


def test_a_ring_is_kept_through_blows_that_do_not_kill():
    world = make_world(changes=QUIET, units=[("warrior", 20.5, 9.5), ("goblin", 21.5, 9.5)])
    warrior = unit(world, "warrior")
    warrior.hero.items["death_ward"] = 1
    run_until(world, lambda: world.hp(warrior) < 90)
    assert warrior.hero.items["death_ward"] == 1


def test_a_lair_is_reached_although_its_near_side_is_walled_off():
    rocks = [("#", 18, 14, 7, 4), (".", 20, 16, 3, 4), ("#", 19, 18, 1, 2), ("#", 23, 18, 1, 2)]
    world = make_world(
        changes=QUIET, paint=rocks, buildings=[("nest", 20, 17)], units=[("warrior", 21.5, 8.5)]
    )
    do(world, PostBounty(500, building(world, "nest").id))
    run_until(world, EventKind.BOUNTY_WON, 400)
    assert world.stuck_units == 0


def test_no_one_would_go_to_a_lair_that_is_known_to_be_out_of_reach():
    world = make_world(
        changes=QUIET,
        paint=[("~", 20, 0, 8, 30)],
        buildings=[("nest", 33, 10)],
        units=[("warrior", 10.5, 12.5)],
    )
    terms = quote(world, crown(world), PostBounty(300, building(world, "nest").id))
    assert (terms.willing, terms.enough) == ((), None)


def test_a_second_flag_on_the_same_spot_raises_the_first():
    world = make_world((60, 30))
    do(world, fitting_bounty(world, crown(world), 0, (50, 20)))
    assert isinstance(fitting_bounty(world, crown(world), 0, (51, 21)), RaiseBounty)
    assert isinstance(fitting_bounty(world, crown(world), 0, (54, 20)), PostBounty)


def test_staking_out_a_site_shows_no_new_land():
    world = make_world((60, 30), changes=EMPTY_CASTLE)
    unseen = (crown(world).fog == Fog.UNSEEN).sum()
    do(world, Build("house", nearest_site(world, crown(world), "house", (59, 5))))
    run(world, 3)
    assert (crown(world).fog == Fog.UNSEEN).sum() == unseen


@pytest.mark.parametrize("closes_up", [False, True])
def test_one_who_shuffles_to_and_fro_at_a_gap_is_stuck_unless_it_closes_up(monkeypatch, closes_up):
    if not closes_up:
        monkeypatch.setattr("game.rules.kingdom.ai.roles.monster.is_shuffling", lambda *_: False)
    world = make_world(
        (50, 30),
        changes="units: {goblin: {radius: 2.5, hp: 5000}}",
        paint=[("~", 20, 0, 3, 30), ("H", 20, 14, 3, 2)],
        places={"east": (30.5, 15.5)},
        waves=[{"at_seconds": 1, "place": "east", "units": {"goblin": 1}}],
    )
    run(world, 300)
    assert world.stuck_units == (not closes_up)
    assert (world.position(unit(world, "goblin"))[0] < 20) == closes_up


def test_a_steady_siege_raises_the_alarm_again_at_half_and_at_a_quarter():
    frail = "buildings: {house: {levels: [{hp: 60}]}}"
    world = make_world(
        changes=[*QUIET, frail], buildings=[("house", 20, 10)], units=[("giant_rat", 22.5, 10.5)]
    )
    events = run_until(world, EventKind.BUILDING_FELL)
    assert [event.amount for event in of_kind(events, EventKind.BUILDING_FAILING)] == [50, 20]


def test_no_second_collector_goes_to_a_till_that_is_being_emptied_or_cannot_be_reached():
    two = "{unit: collector, counts: [2], replace_ticks: 9}"
    world = make_world(
        changes=f"buildings: {{castle: {{residents: [{two}]}}}}",
        paint=[("~", 20, 0, 2, 30)],
        buildings=[("smithy", 10, 10, "near"), ("smithy", 26, 10, "across")],
    )
    give(world, building(world, "near").till, 100)
    give(world, building(world, "across").till, 500)
    first, second = units(world, "collector")

    def emptied():
        assert Step.IDLE in (first.task.step, second.task.step)
        return crown(world).treasury.gold == 2100

    run_until(world, emptied, 100)


def test_the_share_of_a_monsters_loot_waits_in_the_guild_and_overflows_like_any_gold():
    world = make_world(
        changes=[*QUIET, "units: {dummy: {hp: 1, habit: {loot: 100}}}"],
        buildings=[("warrior_guild", 14, 3)],
        units=[("dummy", 16.5, 9.5)],
    )
    guild = building(world, "warrior_guild")
    warrior = spawn(world, "warrior", 15.5, 9.5, guild)
    give(world, guild.till, 590)
    run_until(world, EventKind.LOOTED)
    assert (warrior.purse.gold, guild.till.gold, crown(world).ledger.totals["lost"]) == (
        80,
        600,
        10,
    )


def test_loot_that_falls_in_one_place_makes_one_heap():
    rats = [("giant_rat", 9.5, 4.5), ("giant_rat", 9.5, 5.2)]
    world = make_world(changes=EMPTY_CASTLE, units=rats)
    run_until(world, lambda: crown(world).tally.monsters_killed == 2)
    (heap,) = world.chests.values()
    assert heap.contents.gold == 2 * world.content.units["giant_rat"].habit.loot
    assert math.dist(heap.at, (9, 5)) < 2


@pytest.mark.parametrize(("gear", "feasts"), [({}, False), ({"weapon": 1, "armour": 1}, True)])
def test_with_no_shop_in_town_a_hero_without_gear_still_saves(gear, feasts):
    world = make_world(changes=QUIET, buildings=[("warrior_guild", 14, 3)])
    warrior = spawn(world, "warrior", 15.5, 9.5, building(world, "warrior_guild"))
    warrior.hero.items.update(gear)
    give(world, warrior.purse, 900)
    assert bool(of_kind(run(world, 150), EventKind.FEASTED)) is feasts


def test_a_steward_who_cannot_afford_an_income_hires_with_what_there_is():
    world = make_world(buildings=[("warrior_guild", 14, 3)], gold=390)
    run(world, 50, RULERS["steward"])
    assert crown(world).tally.heroes_hired


def test_a_collector_gives_a_monster_in_open_country_a_wide_berth_both_ways():
    world = make_world(
        (60, 40),
        castle=(2, 16),
        changes=[UNARMED_CASTLE, FAR_SIGHT, DUMMY],
        buildings=[("smithy", 40, 18)],
        units=[("dummy", 22.5, 22.5)],
    )
    collector = unit(world, "collector")
    give(world, building(world, "smithy").till, 300)

    def delivered():
        assert collector.task.step is not Step.FLEEING
        return crown(world).treasury.gold == 2300

    run_until(world, delivered, 400)


def test_a_hero_watches_the_way_that_monsters_will_take_and_not_the_straight_line():
    world = make_world(
        (60, 50),
        changes=[*QUIET, "rules: {judgement: {base: {prowl: 200}}}"],
        paint=[("~", 40, 0, 2, 44)],
        buildings=[("nest", 48, 4)],
        units=[("warrior", 8.5, 9.5)],
    )
    run(world)
    aim = unit(world, "warrior").hero.aim
    assert aim.pursuit is Pursuit.PROWL
    assert aim.spot[1] > 14
