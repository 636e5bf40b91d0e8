"""Carriers who meet monsters, and a crown that learns from it."""

import pytest

from game.rules.kingdom.entities import Step
from game.rules.kingdom.events import Happening
from game.rules.kingdom.queries.business import Wait, report_till
from game.rules.kingdom.queries.concerns import Matter, needs_attention
from tests.worlds import (
    DUMMY,
    FAR_SIGHT,
    UNARMED_CASTLE,
    building,
    give,
    make_kingdom,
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
    kingdom = make_kingdom(
        (76, 24),
        changes=[*QUIET, AMBUSHER, *changes],
        buildings=[("smithy", 63, 4), *more],
        paint=paint,
        gold=0,
    )
    give(kingdom, building(kingdom, "smithy").till, 400)
    return kingdom


def laden_at(kingdom, x, y):
    collector = unit(kingdom, "collector")
    run(kingdom, 2)
    place(kingdom, collector, *building(kingdom, "smithy").footprint.door)
    run_until(kingdom, Happening.TILL_EMPTIED)
    place(kingdom, collector, x, y)
    return collector


def test_no_collector_is_sent_past_a_monster_in_plain_view_that_holds_the_only_pass():
    kingdom = road_to_tills(changes=[FAR_SIGHT], paint=[("#", 33, 13, 5, 11)])
    ambusher = spawn(kingdom, "ambusher", 35.5, 7.5)
    run(kingdom, 200)
    assert unit(kingdom, "collector").inside
    assert report_till(kingdom, building(kingdom, "smithy").id).wait is Wait.WAY_UNSAFE
    set_hp(kingdom, ambusher, 0)
    run_until(kingdom, lambda: not unit(kingdom, "collector").inside, 30)


def test_a_hidden_camper_costs_one_collector_and_the_rest_keep_off_until_it_is_seen_to_be_gone():
    kingdom = road_to_tills(("smithy", 69, 4, "second"), ("smithy", 12, 4, "near"))
    building(kingdom, "castle").level = 3
    ambusher = spawn(kingdom, "ambusher", 45.5, 7.5)
    run(kingdom, 50)
    give(kingdom, building(kingdom, "second").till, 400)  # another sets out behind the first
    run_until(kingdom, Happening.COLLECTOR_FELL)
    give(kingdom, building(kingdom, "near").till, 50)
    run(kingdom, 850)
    assert (kingdom.tally.collectors_lost, kingdom.treasury.gold) == (1, 50)
    assert all(each.inside for each in units(kingdom, "collector"))
    assert Matter.WAY_SHUNNED in [concern.matter for concern in needs_attention(kingdom)]
    set_hp(kingdom, ambusher, 0)
    run(kingdom)
    spawn(kingdom, "worker", 40.5, 9.5)
    run_until(kingdom, lambda: not all(it.inside for it in units(kingdom, "collector")), 30)


@pytest.mark.slow
def test_a_road_that_stays_deadly_is_tried_by_one_collector_at_a_time_ever_more_rarely():
    kingdom = road_to_tills(("smithy", 69, 4, "second"))
    building(kingdom, "castle").level = 3
    spawn(kingdom, "ambusher", 45.5, 7.5)
    run_until(kingdom, Happening.COLLECTOR_FELL)
    give(kingdom, building(kingdom, "second").till, 100)

    def out():
        return sum(not each.inside for each in units(kingdom, "collector"))

    for wait in (900, 1800):
        run_until(kingdom, lambda: not out())
        since = kingdom.tick
        run_until(kingdom, out, 2000)
        assert kingdom.tick - since == pytest.approx(wait, abs=130)
        run(kingdom, 80)
        assert out() == 1
    assert kingdom.tally.collectors_lost == 1


def test_a_collector_cut_off_from_home_ducks_into_another_door_and_delivers_later():
    kingdom = road_to_tills(("house", 46, 10))
    collector = laden_at(kingdom, 42.5, 7.5)
    sentry = spawn(kingdom, "sentry", 37.5, 7.5)
    run_until(kingdom, lambda: collector.inside, 40)
    assert (collector.inside, kingdom.treasury.gold) == (building(kingdom, "house").id, 0)
    set_hp(kingdom, sentry, 0)
    run_until(kingdom, lambda: kingdom.treasury.gold == 400)


def test_a_collector_with_no_door_behind_him_goes_round_the_monster():
    kingdom = road_to_tills()
    collector = laden_at(kingdom, 42.5, 10.5)
    building(kingdom, "smithy").hp = 0
    spawn(kingdom, "sentry", 37.5, 10.2)
    run_until(kingdom, lambda: kingdom.treasury.gold == 400, 300)
    assert collector.attackers == []


@pytest.mark.parametrize("has_a_door", [True, False])
def test_a_collector_cut_off_at_the_only_bridge_waits_until_it_is_clear(has_a_door):
    kingdom = road_to_tills(paint=[("~", 34, 0, 4, 24), ("H", 34, 7, 4, 2)])
    collector = laden_at(kingdom, 46.5, 7.5)
    building(kingdom, "smithy").hp *= has_a_door
    sentry = spawn(kingdom, "sentry", 36, 8)
    run(kingdom, 500)
    assert (collector.attackers, collector.purse.gold, kingdom.tally.stuck_units) == ([], 400, 0)
    set_hp(kingdom, sentry, 0)
    run_until(kingdom, lambda: kingdom.treasury.gold == 400)


def test_a_collector_whose_shelter_falls_finds_another():
    kingdom = road_to_tills(("house", 46, 10))
    collector = laden_at(kingdom, 42.5, 7.5)
    spawn(kingdom, "sentry", 37.5, 7.5)
    run(kingdom, 3)
    assert collector.task.step is Step.FLEEING
    building(kingdom, "house").hp = 0
    run_until(kingdom, lambda: collector.inside, 300)
    assert collector.attackers == []


def test_a_wounded_carrier_mends_indoors():
    kingdom = make_kingdom()
    set_hp(kingdom, collector := unit(kingdom, "collector"), 1)
    run(kingdom, 40)
    assert kingdom.hp(collector) == kingdom.unit_type(collector).hp
