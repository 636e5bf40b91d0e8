"""The steward on levels that it has never seen, and on the first mission."""

import pytest
import yaml

from game.content.levels.files import find_level
from game.content.levels.inspection import load_scenario
from game.content.mods import load_content
from game.content.ruler_files import built_in_rulers
from game.physics.grid import label_regions
from game.rulers import RULERS
from game.rulers.steward import guilds, town
from game.rulers.steward.council import Council
from game.rules.kingdom.economy.tills import pay_income
from game.rules.kingdom.economy.trade import distance_to_castle
from game.rules.kingdom.entities import Outcome
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.founding import create_world
from game.rules.kingdom.queries.crown import report_policy
from game.rules.kingdom.town.works import do_work
from tests.worlds import (
    DUMMY,
    FAR_SIGHT,
    NEST,
    UNARMED_CASTLE,
    building,
    crown,
    do,
    give,
    make_world,
    place,
    run,
    run_until,
    spawn,
    unit,
    view,
)

MINUTE = 300
STEWARD = RULERS["steward"]


def play(world, minutes, ruler=STEWARD):
    run_until(world, lambda: crown(world).outcome is not Outcome.RUNNING, minutes * MINUTE, ruler)
    return crown(world).outcome


def wave(at_seconds, **units):
    waves = [{"at_seconds": at_seconds, "place": "road", "units": units}]
    return {"waves": waves, "places": {"road": (38, 28)}}


def test_it_finds_and_destroys_a_lair_beyond_a_river():
    world = make_world(
        changes=NEST,
        paint=[("~", 26, 0, 2, 30), ("H", 26, 6, 2, 2)],
        buildings=[("nest", 35, 24)],
        goals=[{"kind": "destroy", "deadline_seconds": 200}],
    )
    assert play(world, 4) is Outcome.VICTORY


@pytest.mark.parametrize("mapped", [False, True])
def test_it_finds_and_slays_a_named_enemy_even_in_land_that_it_has_seen(mapped):
    world = make_world(
        changes=DUMMY,
        units=[("dummy", 36, 26, "chief")],
        goals=[{"kind": "slay", "targets": ["chief"]}],
        mapped=mapped,
    )
    assert play(world, 5) is Outcome.VICTORY


def test_it_looks_for_an_enemy_first_where_it_was_glimpsed():
    world = make_world(
        (90, 30),
        changes=DUMMY,
        gold=0,
        units=[("dummy", 80.5, 20.5, "chief"), ("warrior", 78, 20)],
        goals=[{"kind": "slay", "targets": ["chief"]}],
        buildable=[],
    )
    memory = {}
    list(STEWARD(view(world), memory))
    place(world, unit(world, "warrior"), 12, 12)
    give(world, crown(world).treasury, 900)
    world.tick += 50
    assert [order.spot for order in STEWARD(view(world), memory)] == [(80.5, 20.5)]


@pytest.mark.parametrize(
    ("goal", "wanted"),
    [
        ({"kind": "trade", "trips": 9}, {"paladin_guild", "warrior_guild"}),
        ({"kind": "survive", "seconds": 9000}, {"warrior_guild", "dwarf_guild"}),
        ({"kind": "slay", "targets": ["chief"]}, {"warrior_guild", "ranger_guild"}),
    ],
)
def test_its_first_guilds_suit_the_goal(goal, wanted):
    world = make_world(
        (70, 40), changes=DUMMY, gold=20_000, units=[("dummy", 66, 36, "chief")], goals=[goal]
    )
    building(world, "castle").level = 2
    for _ in range(30):
        orders_given(world, 1)
        halls = world.town(crown(world))
        built = {it.kind for it in halls if world.building_type(it).is_common_guild}
        if len(built) == 2:
            break
    assert built == wanted


def test_it_survives_a_wave_that_an_idle_ruler_does_not():
    def besieged():
        weak = "buildings: {castle: {weapon: null, levels: [{hp: 500}]}}"
        goals = [{"kind": "survive", "seconds": 90}]
        return make_world(changes=weak, goals=goals, **wave(30, goblin=4))

    assert play(besieged(), 2) is Outcome.VICTORY
    assert play(besieged(), 2, RULERS["idle"]) is Outcome.DEFEAT


def test_it_guards_what_must_be_kept():
    def besieged():
        goals = [{"kind": "keep", "targets": ["mill"]}, {"kind": "survive", "seconds": 110}]
        mill = [("house", 27, 19, "mill")]
        return make_world(buildings=mill, goals=goals, gold=2200, mapped=True, **wave(75, goblin=4))

    assert play(besieged(), 2) is Outcome.VICTORY
    assert play(besieged(), 2, RULERS["idle"]) is Outcome.DEFEAT


def test_it_builds_an_income_and_saves_up_a_sum():
    houses = [("house", x, 12) for x in (3, 6, 9)]
    world = make_world(buildings=houses, gold=450, goals=[{"kind": "hold_gold", "gold": 500}])
    assert play(world, 6) is Outcome.VICTORY


def test_it_raises_a_building_to_the_level_asked():
    goal = {"kind": "raise", "building": "smithy", "level": 2, "deadline_seconds": 120}
    assert play(make_world(gold=1300, goals=[goal]), 3) is Outcome.VICTORY


def test_it_knows_buildings_by_their_traits_and_not_by_their_names():
    def like(art, **traits):
        return {"name": art, "art": art, "size": [3, 2], "till": True, **traits}

    storeys = [{"price": 100, "hp": 99, "work": 9, "income": 50}]
    guild = {"hero": "rogue", "price": 10, "capacity": 2}
    mod = {"lodge": like("house", levels=storeys, guild=guild)}
    world = make_world(changes=yaml.dump({"buildings": mod}), buildable=["lodge"])
    run(world, 100, STEWARD)
    assert crown(world).ledger.totals[Flow.RECRUITING] >= 20


def orders_given(world, sittings):
    """With the crew's work done at once, and no tick between."""
    memory = {}
    for _ in range(sittings):
        world.tick += 100
        for command in STEWARD(view(world), memory):
            do(world, command)
        while crown(world).jobs:
            do_work(world, crown(world), crown(world).jobs[0])
        pay_income(world, crown(world))


def grown_town(**level):
    paint = [("=", 0, 22, 70, 2), ("T", 0, 0, 70, 12)]
    world = make_world(
        (70, 44), paint=paint, castle=(8, 16), gold=17000, mapped=True, changes=NEST, **level
    )
    orders_given(world, 80)
    return world


def test_with_gold_enough_it_builds_a_close_town_with_every_door_on_a_road():
    world = grown_town()
    kinds = {each.kind for each in world.town(crown(world))}
    assert kinds >= {"market", "smithy", "tavern", "library", "house", "trading_post"}
    roads, _ = label_regions(world.grid_for(crown(world)).pace > 1)
    for each in world.town(crown(world)):
        x, y = each.footprint.door_tile
        if each.kind != "tax_office":
            assert roads[y, x] == roads[22, 0]
        if each.kind not in ("trading_post", "tax_office"):
            assert distance_to_castle(world, crown(world), each.footprint) < 25


def test_it_puts_an_office_by_a_far_till_and_none_in_town():
    world = grown_town(buildings=[("market", 56, 18, "far")])
    [office] = [each.footprint for each in world.town(crown(world)) if each.kind == "tax_office"]
    assert office.distance(building(world, "far").footprint) < 10


def test_it_founds_no_post_whose_road_passes_a_known_lair():
    world = make_world(
        (70, 20), changes=[NEST, FAR_SIGHT], buildings=[("nest", 35, 14)], gold=16000
    )
    orders_given(world, 60)
    kinds = {each.kind for each in world.town(crown(world))}
    assert "library" in kinds
    assert "trading_post" not in kinds


def test_it_is_zealous_in_peace_steady_near_monsters_and_cautious_for_a_while_after_a_loss():
    world, memory = make_world(changes=[DUMMY, UNARMED_CASTLE], gold=0), {}

    def policy_after(ticks):
        world.tick += ticks
        for command in STEWARD(view(world), memory):
            do(world, command)
        return report_policy(world, crown(world)).name

    assert policy_after(100) == "Zealous"
    spawn(world, "dummy", 15.5, 9.5)
    assert policy_after(100) == "Steady"
    crown(world).tally.collectors_lost += 1
    assert [policy_after(ticks) for ticks in (100, 500, 100)] == ["Cautious", "Cautious", "Steady"]


def test_it_raises_the_castle_first_for_a_goal_that_needs_it():
    goal = {"kind": "raise", "building": "trading_post"}
    world = make_world((60, 20), gold=1700, goals=[goal], mapped=True)
    orders_given(world, 4)
    assert building(world, "trading_post").level == 1


def shipped(name):
    content = load_content()
    level = load_scenario(find_level(name), content).level
    return create_world(content, level, 1, "normal")


@pytest.mark.slow
def test_it_wins_the_first_mission_with_seasoned_heroes_and_no_one_stuck():
    world = shipped("alder_ford")
    assert play(world, 32) is Outcome.VICTORY
    assert world.tick > 15 * MINUTE
    assert world.stuck_units == 0
    assert crown(world).ledger.totals[Flow.LEISURE]
    assert crown(world).tally.heroes_lost < crown(world).tally.heroes_hired / 2
    assert sum(hero.level >= 5 for _, hero in world.heroes(crown(world))) >= 4


@pytest.mark.slow
def test_in_the_mission_about_trade_its_caravans_get_through():
    world = shipped("salt_road")
    run_until(world, lambda: crown(world).ledger.totals[Flow.TRADE], 15 * MINUTE, STEWARD)
    assert building(world, "trading_post").level


@pytest.mark.slow
def test_in_a_long_mission_its_heroes_buy_lessons():
    """The first mission can be won before the steward has finished a library."""
    world = shipped("three_banners")
    run_until(world, lambda: crown(world).ledger.totals[Flow.STUDY], 30 * MINUTE, STEWARD)
    assert building(world, "library").level


@pytest.mark.slow
def test_an_idle_ruler_is_given_eight_minutes_and_then_loses_the_first_mission():
    world = shipped("alder_ford")
    assert play(world, 30, RULERS["idle"]) is Outcome.DEFEAT
    assert world.tick > 8 * MINUTE


def test_it_rebuilds_the_guild_of_heroes_who_have_none():
    band = [("dwarf", 12, 12), ("dwarf", 13, 12), ("rogue", 14, 12)]
    council = Council(view(make_world(units=band)), {}, built_in_rulers()["steward"])
    assert [it.kind for it in guilds.rehouse(council)] == ["dwarf_guild"]


@pytest.mark.parametrize(("goblins", "builds"), [(1, False), (12, True)])
def test_it_puts_up_towers_only_for_an_attack_that_outmatches_the_town(goblins, builds):
    wave = {"at_seconds": 40, "place": "road", "units": {"goblin": goblins}}
    band = [("warrior", 12, 12), ("warrior", 13, 12)]
    world = make_world((90, 30), units=band, places={"road": (85, 6)}, waves=[wave])
    run(world, 100)
    council = Council(view(world), {}, built_in_rulers()["steward"])
    assert [it.kind for it in town.brace(council)] == ["tower"] * builds


@pytest.mark.parametrize(("minute", "wants"), [(0, False), (8, True)])
def test_it_wants_more_halls_as_the_game_goes_on(minute, wants):
    halls, band = [("warrior_guild", 12, 3)], [("warrior", 12, 12)]
    world = make_world(buildings=halls, units=band, goals=[{"kind": "survive", "seconds": 9000}])
    world.tick = minute * MINUTE
    council = Council(view(world), {}, built_in_rulers()["steward"])
    assert any(town.muster(council)) == wants
