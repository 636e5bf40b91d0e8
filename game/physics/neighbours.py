"""Finding who is near whom."""

import math
from bisect import bisect_left, bisect_right

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from game.content.geometry import Point

Places = NDArray[np.complex128]
"""Points as x + iy, so that a distance is one `abs`."""

_FIRST_RADIUS, _ANY_DISTANCE = 8.0, 1024.0
_FEW_PAIRS = 4096  # up to here, measuring every pair is quicker than building a tree


class Neighbours:
    """Ids in order of x, so that a search reads only a strip of them."""

    def __init__(self, places: Places, ids: NDArray[np.int64]) -> None:
        order = places.real.argsort(kind="stable")
        self._xs: list[float] = places.real[order].tolist()
        self._entries = list(zip(places[order].tolist(), ids[order].tolist(), strict=True))

    def add(self, point: Point, new: int) -> None:
        index = bisect_right(self._xs, point[0])
        self._xs.insert(index, point[0])
        self._entries.insert(index, (complex(*point), new))

    def remove(self, point: Point, old: int) -> None:
        index = self._entries.index((complex(*point), old), bisect_left(self._xs, point[0]))
        del self._xs[index], self._entries[index]

    def within(self, point: Point, radius: float) -> list[int]:
        centre = complex(*point)
        return [each for at, each in self._strip(point, radius) if abs(at - centre) <= radius]

    def near(self, point: Point, radius: float) -> list[int]:
        """Nearest first, and of equals the oldest."""
        centre, strip = complex(*point), self._strip(point, radius)
        found = [(gap, each) for at, each in strip if (gap := abs(at - centre)) <= radius]
        return [each for _, each in sorted(found)] if found else []

    def nearest(self, point: Point, count: int, radius: float = _ANY_DISTANCE) -> list[int]:
        reach = min(_FIRST_RADIUS, radius) if len(self._xs) > 4 * count else radius
        while len(found := self.near(point, reach)) < count and reach < radius:
            reach = min(2 * reach, radius)
        return found[:count]

    def _strip(self, point: Point, radius: float) -> list[tuple[complex, int]]:
        xs, x = self._xs, point[0]
        return self._entries[bisect_left(xs, x - radius) : bisect_right(xs, x + radius)]


def nearest_of(
    others: Places, places: Places, limit: float
) -> tuple[NDArray[np.float64], NDArray[np.intp]]:
    """For each place, the distance to the nearest of `others`, up to `limit`, and which it is."""
    if not len(others):
        return np.full(len(places), limit), np.zeros(len(places), np.intp)
    if len(others) * len(places) <= _FEW_PAIRS:
        gaps = abs(places[:, None] - others)
        distance, which = gaps.min(axis=1, initial=math.inf), gaps.argmin(axis=1)
    else:
        tree = KDTree(others.view(float).reshape(-1, 2), balanced_tree=False, compact_nodes=False)
        distance, which = tree.query(places.view(float).reshape(-1, 2), distance_upper_bound=limit)
    return np.minimum(distance, limit), np.where(distance < limit, which, 0)
