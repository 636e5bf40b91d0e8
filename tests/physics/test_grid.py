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
    assert not grid.is_clear((0.5, 0.5), (1.5, 1.5))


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


def wilds(seed):
    """Woods, lakes and roads in clumps, on a map whose sides are no multiple of a block."""
    rng = np.random.default_rng(seed)
    return rng.choice([0.0, 0.5, 1.0, 1.0, 1.5], (23, 27)).repeat(3, 0).repeat(3, 1)


def length(start, route):
    return sum(math.dist(*leg) for leg in pairwise([start, *route]))


@pytest.mark.parametrize("seed", range(4))
def test_a_trunk_route_can_be_walked_and_is_little_longer_than_the_best(seed):
    grid, shares = Grid(wilds(seed)), []
    for start, end in trips(grid, seed, 40):
        route, best = grid.trunk_route(start, end), grid.route(start, end)
        assert route[-1] == end
        assert all(grid.is_clear(*leg) for leg in pairwise([start, *route]))
        shares += [length(start, route) / length(start, best)] if route != best else []
    assert len(shares) > 15
    assert np.median(shares) < 1.25


@pytest.mark.parametrize("seed", range(4))
def test_a_trunk_route_does_not_depend_on_what_was_asked_or_built_before(seed):
    used, rng = Grid(wilds(seed)), np.random.default_rng(seed)
    for _ in range(4):
        for trip in trips(used, seed, 15):
            used.trunk_route(*trip)
        used.set_pace(Rect(*rng.integers(60, size=2).tolist(), 5, 5), rng.choice([0.0, 1.5]))
        fresh = Grid(used.pace.copy())
        for trip in trips(used, seed, 15):
            assert used.trunk_route(*trip) == fresh.trunk_route(*trip)


def test_a_trunk_route_goes_round_by_the_only_bridge():
    pace = np.ones((70, 70))
    pace[:66, 33] = 0
    route = Grid(pace).trunk_route((5.5, 2.5), (60.5, 2.5))
    assert max(y for _, y in route) > 66


def test_a_way_is_found_from_one_side_of_a_great_host_to_the_other():
    pace = np.ones((9, 40))
    way = Grid(pace).route_round((2.5, 4.5), (37.5, 4.5), [(20.0, 4.0)] * 50, berth=8)
    assert way[-1] == (37.5, 4.5)
    assert all(one[0] < other[0] for one, other in pairwise(way))
