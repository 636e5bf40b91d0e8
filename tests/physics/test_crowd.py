import numpy as np
import pytest

from game.content.geometry import Rect
from game.physics.crowd import Crowd, walls_of

SIZE = 64
WALLS = [Rect(8, 0, 2, 7), Rect(8, 9, 2, 7), Rect(3, 3, 2, 2)]


def jostle(crowd, position, ticks, first_tick=0):
    """Everyone makes for the gap, while some come, go and change their size."""
    for tick in range(first_tick, first_tick + ticks):
        rng = np.random.default_rng(tick)
        offset = (9, 8) - position
        velocity = 0.3 * offset / np.linalg.norm(offset, axis=1)[:, None]
        radius = rng.choice([0.1, 0.3, 0.38], SIZE)
        position = crowd.move(position, velocity, radius, rng.random(SIZE) < 0.9)
    return position


@pytest.mark.parametrize("saved_at", [1, 17, 40])
def test_a_rebuilt_crowd_moves_bit_for_bit_like_one_with_a_history(saved_at):
    start = np.random.default_rng(0).uniform((11, 2), (18, 14), (SIZE, 2))
    pulled_down = Rect(12, 7, 1, 1)
    veteran = Crowd(SIZE, [WALLS[0], pulled_down, WALLS[1]])
    position = jostle(veteran, start, saved_at)
    veteran.remove_wall(pulled_down)
    veteran.add_wall(WALLS[2])
    ends = [jostle(crowd, position, 40, saved_at) for crowd in (veteran, Crowd(SIZE, WALLS))]
    assert ends[0].tobytes() == ends[1].tobytes()


def move(crowd, position, velocity, ticks, present=(True, True)):
    position, velocity = np.array(position, float), np.array(velocity, float)
    for _ in range(ticks):
        position = crowd.move(position, velocity, np.full(2, 0.3), np.array(present))
    return position


def test_a_wall_stops_a_body_until_it_is_removed():
    crowd, velocity = Crowd(2, WALLS), [(0.3, 0), (0.3, 0)]
    stopped, through_the_gap = ends = move(crowd, [(6, 3), (6, 8)], velocity, 20)
    assert stopped == pytest.approx((7.7, 3), abs=0.1)
    assert through_the_gap == pytest.approx((12, 8))
    crowd.remove_wall(WALLS[0])
    assert move(crowd, ends, velocity, 10)[0, 0] > 10


@pytest.mark.parametrize("present", [True, False])
def test_a_body_is_in_the_way_only_while_it_is_present(present):
    mover, other = move(Crowd(2, []), [(0, 0), (2, 0)], [(0.3, 0), (0, 0)], 15, (True, present))
    assert (mover[0] < other[0] - 0.5) == present
    assert (other[0] == 2) != present


def test_the_walls_cover_each_blocked_tile_once_and_fence_the_map():
    blocked = np.random.default_rng(1).random((12, 17)) < 0.4
    cover = np.zeros((14, 19), int)
    for wall in walls_of(blocked):
        cover[Rect(wall.x + 1, wall.y + 1, wall.width, wall.height).cells] += 1
    assert (cover == np.pad(blocked, 1, constant_values=True)).all()
