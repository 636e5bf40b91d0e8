"""A mind is asked seldom, and still misses nothing that matters."""

import pytest

from game.rules.kingdom.entities import MONSTERS, Step
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.town.population import add_unit
from game.storage.codec import state_hash
from tests.worlds import (
    QUIET,
    crown,
    give,
    make_world,
    of_kind,
    reloaded,
    run,
    run_until,
    spawn,
    unit,
)

CROWDED = (*QUIET, "rules: {attention: {crowd: 1}}")


def test_a_walker_keeps_its_pace_between_its_turns_and_acts_as_soon_as_it_arrives():
    world = make_world(changes=QUIET, buildings=[("smithy", 30, 9)], units=[("warrior", 20, 12.5)])
    warrior, asked, strides = unit(world, "warrior"), set(), []
    give(world, warrior.purse, 100)
    while not of_kind(run(world), EventKind.BOUGHT) and world.tick < 99:
        asked.add(warrior.asked_at)
        strides.append(round(float(abs(complex(*world.bodies.stride[warrior.slot]))), 6))
    assert set(strides[2:]) == {world.content.units["warrior"].speed}
    assert len(asked) <= len(strides) / 5 + 2


def test_an_idler_runs_on_the_tick_that_a_monster_comes_near():
    world = make_world(changes=QUIET, units=[("villager", 12, 9)])
    villager = unit(world, "villager")
    run_until(world, lambda: world.bodies.wakes_at[villager.slot] > world.tick + 9)
    x, y = world.position(villager)
    spawn(world, "dummy", x + 3, y)
    run(world)
    assert villager.task.step is Step.FLEEING


THRONG = "rules: {attention: {crowd: 1}}"


def test_in_a_throng_a_walker_is_asked_far_less_often_and_gets_there_nearly_as_soon():
    def errand(*changes):
        world = make_world(
            (90, 40),
            changes=[*QUIET, *changes],
            buildings=[("smithy", 80, 30)],
            units=[("warrior", 8, 12.5)],
        )
        warrior, asked = unit(world, "warrior"), set()
        give(world, warrior.purse, 100)
        crown(world).fog[:] = 1
        while not of_kind(run(world), EventKind.BOUGHT):
            asked.add(warrior.asked_at)
            assert world.tick < 600
        return world.tick, len(asked)

    (ticks, turns), (thronged_ticks, thronged_turns) = errand(), errand(THRONG)
    assert thronged_turns < turns * 0.6
    assert thronged_ticks < ticks * 1.15


def test_in_a_throng_blows_fall_as_often_as_ever():
    def blows(*changes):
        world = make_world(changes=[*QUIET, *changes], units=[("warrior", 20, 12.5)])
        spawn(world, "dummy", 21, 12.5)
        return len(of_kind(run(world, 40), EventKind.HIT))

    assert blows(THRONG) == blows() > 5


@pytest.mark.parametrize("ticks", [20, 21])
def test_in_a_crowd_an_idler_runs_at_most_a_tick_later(ticks):
    world = make_world(changes=CROWDED, units=[("villager", 12, 9)])
    villager = unit(world, "villager")
    run(world, ticks)
    x, y = world.position(villager)
    add_unit(world, MONSTERS, "dummy", (x + 3, y))
    run(world, 3)
    assert villager.task.step is Step.FLEEING


def test_in_a_crowd_a_hero_thinks_on_odd_ticks_and_still_finds_its_way_round():
    world = make_world(
        changes=CROWDED, buildings=[("smithy", 30, 9)], units=[("warrior", 31.5, 6.5)]
    )
    warrior, asked = unit(world, "warrior"), set()
    give(world, warrior.purse, 100)
    run_until(world, EventKind.BOUGHT, limit=99)
    for _ in range(200):
        aim = warrior.hero.aim
        run(world)
        if aim is None:
            asked |= {warrior.asked_at} if warrior.hero.aim else set()
    assert {tick % 2 for tick in asked} == {1}


@pytest.mark.parametrize("ticks", [14, 15])
def test_a_crowd_goes_on_alike_after_a_load_on_either_kind_of_tick(ticks):
    sides = [("warrior", 20, 12), ("ranger", 19, 14), ("goblin", 27, 12), ("goblin", 28, 15)]
    world = make_world(changes=CROWDED, units=sides)
    run(world, ticks)
    twin = reloaded(world)
    assert of_kind(run(world, 80), EventKind.HIT)
    run(twin, 80)
    assert state_hash(twin) == state_hash(world)
