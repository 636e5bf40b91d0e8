"""Carriers who meet monsters, and a crown that learns from it."""

import pytest

from game.rules.kingdom.entities import Step
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.business import Wait, report_till
from game.rules.kingdom.queries.concerns import Matter, needs_attention
from tests.worlds import (
    DUMMY,
    FAR_SIGHT,
    UNARMED_CASTLE,
    building,
    crown,
    give,
    make_world,
    place,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
    units,
)

QUIET = [UNARMED_CASTLE, DUMMY]
AMBUSHER = """
units:
  ambusher:  # it kills from farther off than a carrier takes fright
    {name: Ambusher, art: dire_wolf, role: monster, hp: 100, speed: 0.001, sight: 8,
     weapon: {attack: 99, reach: 8}, habit: {roams: 0}}
  sentry:  # it does not move, and kills whoever comes within reach
    {name: Sentry, art: goblin, role: monster, hp: 100, speed: 0.001, sight: 2,
     weapon: {attack: 99, reach: 1.5}, habit: {roams: 0}}
"""


def road_to_tills(*more, changes=(), paint=()):
    """A full till lies 60 tiles east of the castle."""
    world = make_world(
        (76, 24),
        changes=[*QUIET, AMBUSHER, *changes],
        buildings=[("smithy", 63, 4), *more],
        paint=paint,
        gold=0,
    )
    give(world, building(world, "smithy").till, 400)
    return world


def laden_at(world, x, y):
    collector = unit(world, "collector")
    run(world, 2)
    place(world, collector, *building(world, "smithy").footprint.door)
    run_until(world, EventKind.TILL_EMPTIED)
    place(world, collector, x, y)
    return collector


def test_no_collector_is_sent_past_a_monster_in_plain_view_that_holds_the_only_pass():
    world = road_to_tills(changes=[FAR_SIGHT], paint=[("#", 33, 13, 5, 11)])
    ambusher = spawn(world, "ambusher", 35.5, 7.5)
    run(world, 200)
    assert unit(world, "collector").inside
    assert report_till(world, crown(world), building(world, "smithy").id).wait is Wait.WAY_UNSAFE
    set_hp(world, ambusher, 0)
    run_until(world, lambda: not unit(world, "collector").inside, 30)


def test_a_hidden_camper_costs_one_collector_and_the_rest_keep_off_until_it_is_seen_to_be_gone():
    world = road_to_tills(("smithy", 69, 4, "second"), ("smithy", 12, 4, "near"))
    building(world, "castle").level = 3
    ambusher = spawn(world, "ambusher", 45.5, 7.5)
    run(world, 50)
    give(world, building(world, "second").till, 400)  # another sets out behind the first
    run_until(world, EventKind.COLLECTOR_FELL)
    give(world, building(world, "near").till, 50)
    run(world, 850)
    assert (crown(world).tally.collectors_lost, crown(world).treasury.gold) == (1, 50)
    assert all(each.inside for each in units(world, "collector"))
    assert Matter.WAY_SHUNNED in [
        concern.matter for concern in needs_attention(world, crown(world))
    ]
    set_hp(world, ambusher, 0)
    run(world)
    spawn(world, "worker", 40.5, 9.5)
    run_until(world, lambda: not all(it.inside for it in units(world, "collector")), 30)


@pytest.mark.slow
def test_a_road_that_stays_deadly_is_tried_by_one_collector_at_a_time_ever_more_rarely():
    world = road_to_tills(("smithy", 69, 4, "second"))
    building(world, "castle").level = 3
    spawn(world, "ambusher", 45.5, 7.5)
    run_until(world, EventKind.COLLECTOR_FELL)
    give(world, building(world, "second").till, 100)

    def out():
        return sum(not each.inside for each in units(world, "collector"))

    for wait in (900, 1800):
        run_until(world, lambda: not out())
        since = world.tick
        run_until(world, out, 2000)
        assert world.tick - since == pytest.approx(wait, abs=130)
        run(world, 80)
        assert out() == 1
    assert crown(world).tally.collectors_lost == 1


def test_a_collector_cut_off_from_home_ducks_into_another_door_and_delivers_later():
    world = road_to_tills(("house", 46, 10))
    collector = laden_at(world, 42.5, 7.5)
    sentry = spawn(world, "sentry", 37.5, 7.5)
    run_until(world, lambda: collector.inside, 40)
    assert (collector.inside, crown(world).treasury.gold) == (building(world, "house").id, 0)
    set_hp(world, sentry, 0)
    run_until(world, lambda: crown(world).treasury.gold == 400)


def test_a_collector_with_no_door_behind_him_goes_round_the_monster():
    world = road_to_tills()
    collector = laden_at(world, 42.5, 10.5)
    building(world, "smithy").hp = 0
    spawn(world, "sentry", 37.5, 10.2)
    run_until(world, lambda: crown(world).treasury.gold == 400, 300)
    assert collector.attackers == []


@pytest.mark.parametrize("has_a_door", [True, False])
def test_a_collector_cut_off_at_the_only_bridge_waits_until_it_is_clear(has_a_door):
    world = road_to_tills(paint=[("~", 34, 0, 4, 24), ("H", 34, 7, 4, 2)])
    collector = laden_at(world, 46.5, 7.5)
    building(world, "smithy").hp *= has_a_door
    sentry = spawn(world, "sentry", 36, 8)
    run(world, 500)
    assert (collector.attackers, collector.purse.gold, world.stuck_units) == ([], 400, 0)
    set_hp(world, sentry, 0)
    run_until(world, lambda: crown(world).treasury.gold == 400)


def test_a_collector_whose_shelter_falls_finds_another():
    world = road_to_tills(("house", 46, 10))
    collector = laden_at(world, 42.5, 7.5)
    spawn(world, "sentry", 37.5, 7.5)
    run(world, 3)
    assert collector.task.step is Step.FLEEING
    building(world, "house").hp = 0
    run_until(world, lambda: collector.inside, 300)
    assert collector.attackers == []


def test_a_wounded_carrier_mends_indoors():
    world = make_world()
    set_hp(world, collector := unit(world, "collector"), 1)
    run(world, 40)
    assert world.hp(collector) == world.unit_type(collector).hp
