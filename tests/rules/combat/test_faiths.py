"""The six shrines: what they shut out, their boons, and their spells."""

import pytest

from game.content.definitions.checks import content_problems
from game.rules.kingdom.combat.stats import building_max_hp, max_hp
from game.rules.kingdom.commands import Why
from game.rules.kingdom.commands.bounties import PostBounty, RaiseBounty
from game.rules.kingdom.commands.construction import Build, Demolish
from game.rules.kingdom.commands.spells import Cast
from game.rules.kingdom.entities import Step, Task
from game.rules.kingdom.events import EventKind
from game.storage.codec import state_hash
from tests.worlds import (
    FAR_SIGHT,
    QUIET,
    building,
    crown,
    do,
    give,
    hero_of_level,
    is_alive,
    make_content,
    make_world,
    of_kind,
    place,
    reloaded,
    run,
    run_until,
    set_hp,
    spawn,
    statuses,
    unit,
    units,
    view,
)

PREY = """
units:
  dummy: {habit: {loot: 100}}
  colossus: {name: Colossus, art: goblin, role: monster, hp: 5000, speed: 0.001, sight: 0,
             weapon: {attack: 1}, habit: {roams: 0}, immune_to: [stun]}
"""
SPOT = 20.5, 10.5


def under(faith, buildings=(), **level):
    shrine = f"{faith}_shrine", 12, 3
    changes = [*QUIET, FAR_SIGHT, PREY]
    return make_world((70, 24), changes=changes, buildings=[shrine, *buildings], **level)


def slay(world, monster, by):
    monster.attackers = [by.id]
    set_hp(world, monster, 0)
    return run(world)


def test_a_finished_shrine_shuts_out_its_rival_even_once_it_is_gone():
    world = under("hearth")
    run(world)
    do(world, Demolish(building(world, "hearth_shrine").id))
    world = reloaded(world)
    assert view(world).vows == ["hearth_shrine"]
    assert view(world).objection(Build("hunt_shrine", (20, 14))) is Why.EXCLUDED
    assert view(world).objection(Cast("call_to_arms", SPOT)) is Why.NEEDS
    do(world, Build("hearth_shrine", (20, 14)))


def test_a_site_that_is_given_up_binds_no_one():
    world = make_world(changes=QUIET)
    do(world, Build("hunt_shrine", (12, 3)))
    run(world)
    assert view(world).lock_on_building("hearth_shrine").why is Why.EXCLUDED
    do(world, Demolish(building(world, "hunt_shrine").id))
    assert view(world).is_unlocked("hearth_shrine")
    assert view(world).lock_on_building("sun_shrine").why is Why.CASTLE_TOO_LOW


@pytest.mark.parametrize(("x", "gleaned"), [(20.5, 80), (40.5, 0)])
def test_the_hearth_puts_loot_that_falls_near_a_till_into_it(x, gleaned):
    world = under("hearth", units=[("dummy", x, 8.5), ("warrior", 60.5, 20.5)])
    slay(world, unit(world, "dummy"), unit(world, "warrior"))
    assert building(world, "hearth_shrine").till.gold == gleaned
    assert [it.contents.gold for it in world.chests.values()] == [100 - gleaned]


@pytest.mark.parametrize(("x", "pelt"), [(25.5, 0), (50.5, 60)])
def test_the_hunt_gives_pelts_for_far_kills_which_must_be_carried_to_a_till(x, pelt):
    world = under("hunt", units=[("dummy", x, 20.5), ("warrior", 60.5, 20.5)])
    hero, till = unit(world, "warrior"), building(world, "hunt_shrine").till
    slay(world, unit(world, "dummy"), hero)
    run(world, 5)
    assert (hero.owed, till.gold) == (pelt, 0)
    place(world, hero, 14.5, 7.5)
    run(world, 5)
    assert (hero.owed, till.gold) == (0, pelt)


def test_under_the_sun_a_rich_bounty_gives_spell_range_and_heals():
    world = under("sun", units=[("dummy", 60.5, 10.5)])
    guard = spawn(world, "warden", 64.5, 16.5)
    do(world, PostBounty(100, unit(world, "dummy").id))
    assert not view(world).is_in_range((60.5, 10.5))
    do(world, RaiseBounty(next(iter(crown(world).bounties)), 50))
    assert view(world).is_in_range((60.5, 10.5))
    assert len(view(world).survey().lights) == 1
    set_hp(world, guard, 10)
    run(world, 10)
    assert world.hp(guard) >= 14


@pytest.mark.parametrize(("faith", "is_safe"), [("moon", True), ("sun", False)])
def test_the_moon_walks_a_laden_collector_past_monsters(faith, is_safe):
    world = under(faith, units=[("dire_wolf", 32.5, 9.5)])
    collector = spawn(world, "collector", 44.5, 9.5, building(world, "castle"))
    give(world, collector.purse, 200)
    collector.task = Task(Step.RETURNING)
    run(world, 130)
    assert (crown(world).treasury.gold == 2200 and not collector.hurt_at > 0) == is_safe
    assert not is_alive(world, collector) or not statuses(world, collector)


def test_under_the_storm_a_till_strikes_for_as_long_as_it_has_gold():
    world = under("storm", units=[("dummy", 20.5, 5.5)])
    give(world, building(world, "storm_shrine").till, 5)
    assert len(of_kind(run(world, 60), EventKind.BOLT_STRUCK)) == 2
    assert building(world, "storm_shrine").till.gold == 1
    assert world.hp(unit(world, "dummy")) < 70


def test_under_the_grave_a_fallen_hero_fights_on_by_its_level_and_for_a_time():
    world = under("grave")
    for level in (1, 8):
        set_hp(world, hero_of_level(world, "warrior", *SPOT, level), 0)
    run(world)
    weak, strong = units(world, "revenant")
    assert max_hp(world, strong) > 2 * max_hp(world, weak)
    world.tick += 900
    run(world, 2)
    assert not units(world, "revenant")


def test_a_sanctuary_keeps_foes_out_until_it_ends_and_a_save_keeps_it():
    world = under("hearth", units=[("dummy", 21.5, 10.5)])
    do(world, Cast("sanctuary", SPOT))
    run(world, 3)
    copy = reloaded(world)
    run(world, 20), run(copy, 20)
    assert state_hash(copy) == state_hash(world)
    assert world.position(unit(world, "dummy"))[0] > 25
    run(world, 60)
    assert not crown(world).lingering


def test_a_hearthfire_mends_buildings():
    world = under("hearth", [("house", 20, 10)])
    house = building(world, "house")
    house.hp = 50
    do(world, Cast("hearthfire", SPOT))
    run(world, 60)
    assert house.hp == building_max_hp(world, house)


def test_a_snare_is_set_anywhere_in_sight_and_springs_once():
    world = under("hunt")
    assert view(world).objection(Cast("lightning", (60.5, 10.5))) is Why.OUT_OF_RANGE
    do(world, Cast("snare", (60.5, 10.5)))
    outer = spawn(world, "dummy", 63.5, 10.5)
    run(world, 10)
    assert not statuses(world, outer)
    inner = spawn(world, "dummy", 60.5, 10.5)
    run(world, 10)
    assert all(world.hp(it) < 85 and "netted" in statuses(world, it) for it in (inner, outer))
    assert not crown(world).lingering


def test_a_spell_for_anywhere_is_not_cast_into_the_fog():
    world = make_world((70, 24), changes=QUIET, buildings=[("hunt_shrine", 12, 3)])
    assert view(world).objection(Cast("snare", (60.5, 10.5))) is Why.OUT_OF_SIGHT


def test_a_golden_hour_doubles_tills_as_far_as_they_hold_it():
    world = under("sun", [("smithy", 18, 8)])
    assert view(world).objection(Cast("golden_hour", (17, 7))) is Why.NO_ONE_THERE
    tills = [building(world, it).till for it in ("sun_shrine", "smithy")]
    give(world, tills[0], 100), give(world, tills[1], 500)
    do(world, Cast("golden_hour", (17, 7)))
    assert [it.gold for it in tills] == [200, 600]


def test_slumber_spares_what_cannot_be_stunned_and_ends_with_a_blow():
    world = under("moon", units=[("dummy", *SPOT), ("colossus", 22.5, 10.5)])
    do(world, Cast("slumber", SPOT))
    assert [statuses(world, it) for it in world.monsters()] == [{"asleep": 1}, {}]
    do(world, Cast("lightning", SPOT))
    assert not statuses(world, unit(world, "dummy"))


def test_wither_takes_a_tenth_of_anything():
    world = under("grave", units=[("colossus", *SPOT)])
    do(world, Cast("wither", SPOT))
    hits = of_kind(run(world, 110), EventKind.HIT)
    assert sum(it.amount for it in hits) == 500


def test_rise_needs_the_dead_and_raises_each_once():
    world = under("grave", units=[("dummy", *SPOT), ("dummy", 22.5, 10.5)])
    assert view(world).objection(Cast("rise", SPOT)) is Why.NO_ONE_THERE
    for monster in world.monsters():
        set_hp(world, monster, 0)
    run(world)
    do(world, Cast("rise", SPOT))
    assert (len(units(world, "revenant")), view(world).known_dead()) == (2, [])


def test_no_one_dies_in_a_last_stand():
    world = under("grave", units=[("orc_brute", *SPOT)])
    guard = spawn(world, "militia", 21.5, 10.5)
    set_hp(world, guard, 1)
    do(world, Cast("last_stand", SPOT))
    run(world, 40)
    assert is_alive(world, guard)
    run_until(world, EventKind.DIED, 100)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("buildings: {grave_shrine: {boon: {revenants: {unit: goblin}}}}", "goblin"),
        ("buildings: {moon_shrine: {boon: {cloak: moonlet}}}", "moonlit"),
        ("buildings: {storm_shrine: {boon: {bolts: {effect: {attack: 0}}}}}", "aimed at a foe"),
        ("spells: {heal: {lingers: {ticks: 9, springs: true}}}", "only a foe springs"),
    ],
)
def test_a_mistake_in_a_boon_or_a_lingering_spell_is_named(change, words):
    assert words in next(iter(content_problems(make_content(change))))[1]
