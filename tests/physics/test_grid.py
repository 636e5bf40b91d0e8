import math
from itertools import pairwise

import numpy as np
import pytest

from game.content.geometry import Rect, centre_of
from game.physics.grid import Grid

PACE = {".": 1.0, "=": 1.5, ",": 0.2, "#": 0.0}


def grid_of(sketch):
    return Grid(np.array([[PACE[letter] for letter in row] for row in sketch.split()]))


def rubble(seed):
    return np.random.default_rng(seed).choice([0.0, 0.5, 1.0, 1.5], (24, 24))


def trips(grid, seed, count):
    rng = np.random.default_rng(seed)
    biggest = np.bincount(grid.regions[grid.regions > 0]).argmax()
    tiles = [centre_of((int(x), int(y))) for y, x in np.argwhere(grid.regions == biggest)]
    return [(tiles[one], tiles[other]) for one, other in rng.integers(len(tiles), size=(count, 2))]


def test_barring_the_only_gap_puts_the_far_side_out_of_reach():
    grid = grid_of("..#.. ..... ..#..")
    assert grid.reach((0.5, 0.5)).sum() == 13
    assert grid.reach((0.5, 0.5), Rect(2, 1, 1, 1)).sum() == 6


def test_a_route_over_open_ground_is_straight():
    route = Grid(np.ones((10, 10))).route((0.5, 0.5), (9.2, 0.7))
    assert route == [(9.2, 0.7)]


def test_a_route_leaves_the_straight_line_for_faster_ground():
    grid = grid_of("""
        .,,,,,,,,,,.
        .,,,,,,,,,,.
        ============
    """)
    route = grid.route((0.5, 0.5), (11.5, 0.5))
    assert all(y == 2.5 for x, y in route if 1 < x < 11)
    assert len(route) > 2


@pytest.mark.parametrize("seed", range(3))
def test_no_leg_of_a_route_touches_a_blocked_tile(seed):
    grid = Grid(rubble(seed))
    for start, end in trips(grid, seed, 15):
        route = grid.route(start, end)
        assert route[-1] == end
        for leg in pairwise([start, *route]):
            x, y = np.linspace(*leg, 100).astype(int).T
            assert grid.pace[y, x].all()


def test_a_patched_grid_gives_the_routes_of_a_fresh_one():
    patched = Grid(rubble(5))
    for area, pace in [(Rect(0, 0, 4, 4), 0), (Rect(10, 9, 5, 3), 1.5), (Rect(21, 20, 3, 4), 1)]:
        patched.set_pace(area, pace)
    fresh = Grid(patched.pace.copy())
    for trip in trips(fresh, 5, 20):
        assert patched.route(*trip) == fresh.route(*trip)


def test_two_tiles_that_touch_at_a_corner_are_not_joined():
    grid = grid_of(".# #.")
    assert not grid.joined((0.5, 0.5), (1.5, 1.5))
    assert math.isinf(grid.line_cost((0.5, 0.5), (1.5, 1.5)))


def test_the_nearest_open_spot_can_be_held_to_one_bank():
    grid = grid_of("..###..")
    assert grid.nearest_open((4.2, 0.5)) == (5.5, 0.5)
    assert grid.nearest_open((4.2, 0.5), grid.region_at((0, 0))) == (1.5, 0.5)
    assert grid.nearest_open((-30.0, 0.5)) == (0.5, 0.5)


def test_the_guard_undoes_moves_into_walls_through_corners_and_off_the_map():
    grid = grid_of("..# .#. ...")
    old = np.array([(1.9, 0.5), (1.9, 0.9), (0.1, 0.5), (0.5, 0.9)])
    new = np.array([(2.1, 0.5), (2.1, 1.1), (-0.1, 0.5), (0.5, 1.1)])
    assert grid.guard(old, new).tolist() == [*old[:3].tolist(), new[3].tolist()]
