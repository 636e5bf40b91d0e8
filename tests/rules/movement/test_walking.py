"""Units on the move: terrain, crowds, and the count of those who get nowhere."""

import numpy as np
import pytest

from game.rules.kingdom.commands.construction import Build
from game.rules.kingdom.movement.routes import Walk, walk_to
from game.rules.kingdom.movement.steering import move_units
from tests.worlds import (
    EMPTY_CASTLE,
    FAR_SIGHT,
    UNARMED_CASTLE,
    afflict,
    do,
    make_world,
    march,
    run,
    run_until,
    spawn,
    unit,
)

QUIET = [EMPTY_CASTLE, UNARMED_CASTLE, FAR_SIGHT]


@pytest.mark.parametrize(
    ("ground", "pace"), [(".", 1), ("=", 1.5), ("H", 1.5), ("T", 0.6), (",", 0.5)]
)
def test_terrain_sets_the_pace(ground, pace):
    world = make_world(changes=QUIET, paint=[(ground, 0, 10, 40, 20)])
    walker = spawn(world, "collector", 2.5, 20.5)
    march(world, [(walker, (38.5, 20.5))], 10)
    assert world.bodies.stride[walker.slot] == pytest.approx((0.35 * pace, 0))


def test_no_one_covers_more_than_nine_tenths_of_a_tile_in_a_tick():
    world = make_world(changes=QUIET, paint=[("=", 0, 10, 40, 20)])
    wolf = spawn(world, "dire_wolf", 2.5, 20.5)
    afflict(world, wolf, "haste")
    march(world, [(wolf, (38.5, 20.5))], 10)
    assert world.bodies.stride[wolf.slot] == pytest.approx((0.9, 0))


@pytest.mark.parametrize("barrier", "~#")
def test_water_and_rock_block_the_way(barrier):
    world = make_world(changes=QUIET, paint=[(barrier, 20, 0, 1, 30)])
    walker = spawn(world, "warrior", 15.5, 15.5)
    assert march(world, [(walker, (30.5, 15.5))], 40)
    assert walk_to(world, walker, (30.5, 15.5)) is Walk.NO_WAY


@pytest.mark.parametrize(("width", "each_side"), [(1, 4), (2, 15), (3, 40)])
def test_two_crowds_pass_each_other_on_a_bridge(width, each_side):
    river = [("~", 17, 0, 6, 30), ("H", 17, 15, 6, width)]
    world = make_world(changes=QUIET, paint=river)
    errands = []
    for index in range(each_side):
        row, column = divmod(index, 4)
        west, east = (14.5 - column, 11.5 + row), (25.5 + column, 11.5 + row)
        errands.append((spawn(world, "warrior", *west), (east[0] + 8, east[1])))
        errands.append((spawn(world, "dire_wolf", *east), (west[0] - 8, west[1])))
    assert not march(world, errands, 400, within=2)
    assert world.stuck_units == 0


def test_a_walker_goes_round_a_building_that_is_put_in_its_way():
    world = make_world(changes=QUIET)
    errands = [(spawn(world, "warrior", 10.5, 15.5), (35.5, 15.5))]
    march(world, errands, 10)
    do(world, Build("market", (20, 14)))
    assert not march(world, errands, 80)


def test_bodies_do_not_pass_through_each_other():
    world = make_world(changes=QUIET)
    one, other = spawn(world, "warrior", 10.5, 15.5), spawn(world, "warrior", 20.5, 15.5)
    errands, nearest = [(one, (20.5, 15.5)), (other, (10.5, 15.5))], []
    while errands := march(world, errands, 1):
        nearest.append(np.linalg.norm(np.subtract(world.position(one), world.position(other))))
    assert 0.45 < min(nearest) < 1


WALLED_IN = [("#", 19, 19, 3, 3), (".", 20, 20, 1, 1)]


def test_a_walled_in_unit_is_counted_once_as_stuck_and_stays_where_it_is():
    world = make_world(changes=QUIET, paint=WALLED_IN, units=[("warrior", 20.5, 20.5)])
    run_until(world, lambda: world.stuck_units, 200)
    run(world, 160)
    assert world.stuck_units == 1
    assert world.position(unit(world, "warrior")) == pytest.approx((20.5, 20.5), abs=0.5)


def test_stuck_means_30_seconds_of_trying_however_often_the_goal_changes():
    world = make_world(changes=QUIET, paint=WALLED_IN)
    walker = spawn(world, "warrior", 20.5, 20.5)
    for tick in range(149):
        march(world, [(walker, (30.5, 5.5 + tick % 20))], 1)
    assert world.stuck_units == 0
    march(world, [(walker, (5.5, 25.5))], 1)
    assert world.stuck_units == 1


def test_standing_still_by_choice_is_not_being_stuck():
    world = make_world(changes=QUIET, paint=WALLED_IN)
    spawn(world, "warrior", 20.5, 20.5)
    for _ in range(160):
        move_units(world)
    assert world.stuck_units == 0


@pytest.mark.parametrize("y", [10.6, 11.2, 11.97, 12.4])
@pytest.mark.parametrize("kind", ["warrior", "rogue", "troll"])
def test_no_one_turns_early_and_snags_on_a_buildings_corner(kind, y):
    world = make_world(changes=QUIET, buildings=[("temple", 14, 9)], paint=[("=", 0, 8, 40, 9)])
    walker = spawn(world, kind, 19.1 + world.content.units[kind].radius / 2, y)
    errands = [(walker, (16.5, 13.5))]
    while (errands := march(world, errands, 1, within=0.5)) and world.bodies.pacing.max() < 30:
        assert world.bodies.baulked[walker.slot] < 3
    assert not errands
