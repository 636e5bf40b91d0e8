"""Straight lines over the tile grid: whether they are clear, and what they cost."""

import math
from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from game.content.geometry import Point
from game.physics.crowd import Flags, Floats
from game.physics.neighbours import Places

_CLEARANCE = 0.35  # half the width of the lane that a straight line needs
_LANES = np.array([0, -1j, 1j]) * _CLEARANCE
_SAMPLES_PER_TILE = 3
_SHORTCUTS = (12, 7, 4, 2)  # how many tiles ahead a route tries to cut straight to
_INLAND = 64
_MOST_KNOWN = 8192


class Lines:
    """Tests straight lines on a fixed `cost` grid: ticks per tile, with a blocked rim."""

    def __init__(self, cost: Floats) -> None:
        self._cost = cost
        self._known: dict[tuple[Point, Point], float] = {}
        """A cache of costs between tiles. Routes converge near a goal, so they share many."""

    def is_clear(self, start: Point, end: Point) -> bool:
        if start == end or self._blocked.has_none_about(start, end):
            return True
        x, y = _tiles_along(start, end)
        return bool(np.add.reduce(self._cost[y, x]) < math.inf)

    def straightened(self, points: list[Point], cost_left: list[float]) -> list[Point]:
        """Skip tiles wherever a straight line is no slower, so that walkers keep to roads."""
        if len(self._known) > _MOST_KNOWN:
            self._known.clear()
        kept, here, last = [], 0, len(points) - 1
        while here < last:
            onward = here + 1
            for skip in _SHORTCUTS:
                there = min(here + skip, last)
                allowed = (cost_left[here] - cost_left[there]) * 1.02
                if (cost := self._known.get(line := (points[here], points[there]))) is None:
                    cost = self._known[line] = self._cost_between(*line)
                if cost <= allowed:
                    onward = there
                    break
            kept.append(points[onward])
            here = onward
        return kept

    def _cost_between(self, start: Point, end: Point) -> float:
        """The cost of the line between two tile centres; infinite if it grazes a blocked tile."""
        length = math.dist(start, end)
        if self._uneven.has_none_about(start, end):
            return length
        width, (x, y) = self._cost.shape[1], start
        lanes = _lanes_to(end[0] - x, end[1] - y, width)
        costs = self._cost.take(lanes + (int(y) * width + int(x)))
        middle, left, right = np.add.reduce(costs, axis=1).tolist()
        return math.inf if math.isinf(left + right) else float(middle / lanes.shape[1] * length)

    @cached_property
    def _blocked(self) -> "_Tally":
        return _Tally(np.isinf(self._cost))

    @cached_property
    def _uneven(self) -> "_Tally":
        return _Tally(self._cost != 1)


def _tiles_along(start: Point, end: Point) -> NDArray[np.intp]:
    """The tile x and y, counting the rim, of samples in a line's middle lane and its outer two."""
    length, way = math.dist(start, end), complex(*end) - complex(*start)
    along, aside = _samples(math.ceil(length * _SAMPLES_PER_TILE))
    places = along * way + aside * (way / length) + (complex(*start) + 1 + 1j)
    return places.view(float).astype(np.intp).reshape(-1, 2).T


@lru_cache(maxsize=1024)
def _lanes_to(east: float, south: float, width: int) -> NDArray[np.intp]:
    """The tiles of `_tiles_along` from any tile's centre, as offsets in a flattened grid."""
    middle = _INLAND + 0.5
    x, y = _tiles_along((middle, middle), (middle + east, middle + south)) - _INLAND
    return np.reshape(y * width + x, (3, -1))


@cache
def _samples(count: int) -> tuple[Floats, Places]:
    """Three lanes of points: each as a share of the way, and as tiles to its side."""
    return np.tile((np.arange(count) + 0.5) / count, 3), np.repeat(_LANES, count)


class _Tally:
    """A summed-area table, to count the marked tiles of any block in constant time."""

    def __init__(self, marked: Flags) -> None:
        totals = np.pad(marked, ((1, 0), (1, 0))).cumsum(0, np.int32).cumsum(1, np.int32)
        self._totals = totals.data  # a memoryview is quicker than the array for single reads

    def has_none_about(self, start: Point, end: Point) -> bool:
        (left, top), (right, bottom), total = start, end, self._totals
        if left > right:
            left, right = right, left
        if top > bottom:
            top, bottom = bottom, top
        x, y = int(left + 1 - _CLEARANCE), int(top + 1 - _CLEARANCE)
        x_end, y_end = int(right + 2 + _CLEARANCE), int(bottom + 2 + _CLEARANCE)
        return total[y_end, x_end] + total[y, x] == total[y, x_end] + total[y_end, x]
