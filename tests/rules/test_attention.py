"""A mind is asked seldom, and still misses nothing that matters."""

import pytest

from game.rules.kingdom.entities import Step
from game.rules.kingdom.events import Happening
from game.rules.kingdom.population import add_unit
from game.storage.codec import state_hash
from tests.worlds import QUIET, give, make_kingdom, of_kind, reloaded, run, run_until, spawn, unit

CROWDED = (*QUIET, "rules: {attention: {crowd: 1}}")


def test_a_walker_keeps_its_pace_between_its_turns_and_acts_as_soon_as_it_arrives():
    kingdom = make_kingdom(
        changes=QUIET, buildings=[("smithy", 30, 9)], units=[("warrior", 20, 12.5)]
    )
    warrior, asked, strides = unit(kingdom, "warrior"), set(), []
    give(kingdom, warrior.purse, 100)
    while not of_kind(run(kingdom), Happening.BOUGHT) and kingdom.tick < 99:
        asked.add(warrior.asked_at)
        strides.append(round(float(abs(complex(*kingdom.bodies.stride[warrior.slot]))), 6))
    assert set(strides[2:]) == {kingdom.content.units["warrior"].speed}
    assert len(asked) <= len(strides) / 5 + 2


def test_an_idler_runs_on_the_tick_that_a_monster_comes_near():
    kingdom = make_kingdom(changes=QUIET, units=[("villager", 12, 9)])
    villager = unit(kingdom, "villager")
    run_until(kingdom, lambda: kingdom.bodies.wakes_at[villager.slot] > kingdom.tick + 9)
    x, y = kingdom.position(villager)
    spawn(kingdom, "dummy", x + 3, y)
    run(kingdom)
    assert villager.task.step is Step.FLEEING


THRONG = "rules: {attention: {crowd: 1}}"


def test_in_a_throng_a_walker_is_asked_far_less_often_and_gets_there_nearly_as_soon():
    def errand(*changes):
        kingdom = make_kingdom(
            (90, 40),
            changes=[*QUIET, *changes],
            buildings=[("smithy", 80, 30)],
            units=[("warrior", 8, 12.5)],
        )
        warrior, asked = unit(kingdom, "warrior"), set()
        give(kingdom, warrior.purse, 100)
        kingdom.fog[:] = 1
        while not of_kind(run(kingdom), Happening.BOUGHT):
            asked.add(warrior.asked_at)
            assert kingdom.tick < 600
        return kingdom.tick, len(asked)

    (ticks, turns), (thronged_ticks, thronged_turns) = errand(), errand(THRONG)
    assert thronged_turns < turns * 0.6
    assert thronged_ticks < ticks * 1.15


def test_in_a_throng_blows_fall_as_often_as_ever():
    def blows(*changes):
        kingdom = make_kingdom(changes=[*QUIET, *changes], units=[("warrior", 20, 12.5)])
        spawn(kingdom, "dummy", 21, 12.5)
        return len(of_kind(run(kingdom, 40), Happening.HIT))

    assert blows(THRONG) == blows() > 5


@pytest.mark.parametrize("ticks", [20, 21])
def test_in_a_crowd_an_idler_runs_at_most_a_tick_later(ticks):
    kingdom = make_kingdom(changes=CROWDED, units=[("villager", 12, 9)])
    villager = unit(kingdom, "villager")
    run(kingdom, ticks)
    x, y = kingdom.position(villager)
    add_unit(kingdom, "dummy", (x + 3, y))
    run(kingdom, 3)
    assert villager.task.step is Step.FLEEING


def test_in_a_crowd_a_hero_thinks_on_odd_ticks_and_still_finds_its_way_round():
    kingdom = make_kingdom(
        changes=CROWDED, buildings=[("smithy", 30, 9)], units=[("warrior", 31.5, 6.5)]
    )
    warrior, asked = unit(kingdom, "warrior"), set()
    give(kingdom, warrior.purse, 100)
    run_until(kingdom, Happening.BOUGHT, limit=99)
    for _ in range(200):
        aim = warrior.hero.aim
        run(kingdom)
        if aim is None:
            asked |= {warrior.asked_at} if warrior.hero.aim else set()
    assert {tick % 2 for tick in asked} == {1}


@pytest.mark.parametrize("ticks", [14, 15])
def test_a_crowd_goes_on_alike_after_a_load_on_either_kind_of_tick(ticks):
    sides = [("warrior", 20, 12), ("ranger", 19, 14), ("goblin", 27, 12), ("goblin", 28, 15)]
    kingdom = make_kingdom(changes=CROWDED, units=sides)
    run(kingdom, ticks)
    twin = reloaded(kingdom)
    assert of_kind(run(kingdom, 80), Happening.HIT)
    run(twin, 80)
    assert state_hash(twin) == state_hash(kingdom)
