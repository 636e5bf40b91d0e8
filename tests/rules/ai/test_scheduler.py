"""A unit's AI runs seldom, misses nothing that matters, and is not slowed by crowds."""

from game.rules.kingdom.entities import Step
from game.rules.kingdom.events import EventKind
from tests.worlds import (
    DUMMY,
    NO_TRAITS,
    QUIET,
    SECOND,
    give,
    make_world,
    of_kind,
    pursuit,
    run,
    run_until,
    spawn,
    unit,
)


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


def test_a_unit_does_the_same_however_many_others_there_are_far_away():
    def story(crowd):
        far = [("dummy", 110.5 + it % 25, 2.5 + it // 25) for it in range(crowd // 2)]
        far += [("warrior", 140.5 + it % 25, 40.5 + it // 25, SECOND) for it in range(crowd // 2)]
        world = make_world(
            (170, 60),
            changes=[NO_TRAITS, DUMMY, "units: {dummy: {hp: 100000}}"],
            buildings=[("smithy", 40, 20), ("market", 14, 3), ("castle", 160, 2, SECOND)],
            paint=[("~", 30, 5, 2, 25)],
            units=[("warrior", 8, 12.5), *far],
        )
        warrior, seen = unit(world, "warrior"), []
        give(world, warrior.purse, 100)
        for _ in range(120):
            run(world)
            seen.append((warrior.asked_at, pursuit(warrior), world.position(warrior)))
        return seen

    assert story(320) == story(0)


def test_every_route_is_planned_in_the_tick_that_asks_for_it():
    band = [("goblin", 70.5 + it % 10, 20.5 + it // 10) for it in range(100)]
    world = make_world((90, 40), changes=QUIET, paint=[("~", 40, 0, 2, 30)], units=band)
    for raider in world.monsters():
        raider.raiding = True
    run(world)
    assert all(it.route.waypoints for it in world.monsters())
