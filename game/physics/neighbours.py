"""Finding who is near whom."""

from bisect import bisect_left, bisect_right

import numpy as np
import scipy
from numpy.typing import NDArray

from game.content.geometry import Point

Places = NDArray[np.complex128]
"""Points as x + iy, so that a distance is one `abs`."""

_FIRST_RADIUS, _ANY_DISTANCE = 8.0, 1024.0
_FEW = 200  # up to here, one wide search is quicker than several that widen
_FEW_PAIRS = 16384  # up to here, measuring every pair is quicker than building a tree


class Neighbours:
    """Ids in order of x, so that a search reads only a strip of them."""

    def __init__(self, places: Places, ids: NDArray[np.int64]) -> None:
        order = places.real.argsort(kind="stable")
        self._places, self._ids = places[order], ids[order]
        self._xs: list[float] = self._places.real.tolist()

    def add(self, point: Point, new: int) -> None:
        index, places, ids = bisect_right(self._xs, point[0]), self._places, self._ids
        self._xs.insert(index, point[0])
        self._places = np.concatenate([places[:index], [complex(*point)], places[index:]])
        self._ids = np.concatenate([ids[:index], [new], ids[index:]])

    def remove(self, old: int) -> None:
        others = self._ids != old
        del self._xs[others.argmin()]
        self._places, self._ids = self._places[others], self._ids[others]

    def within(self, point: Point, radius: float) -> list[int]:
        first, last = self._strip(point, radius)
        if first == last:
            return []
        inside = abs(self._places[first:last] - complex(*point)) <= radius
        return list(self._ids[first:last][inside].tolist())

    def near(self, point: Point, radius: float, most: int | None = None) -> list[int]:
        """Nearest first, and of equals the oldest."""
        first, last = self._strip(point, radius)
        if first == last:
            return []
        offsets = self._places[first:last] - complex(*point)
        inside = abs(offsets) <= radius
        ids, offsets = self._ids[first:last][inside], offsets[inside]
        if len(ids) > 1:
            ids = ids[np.lexsort((ids, np.hypot(offsets.real, offsets.imag)))[:most]]
        return list(ids.tolist())

    def nearest(self, point: Point, count: int, radius: float = _ANY_DISTANCE) -> list[int]:
        reach = min(_FIRST_RADIUS, radius) if len(self._xs) > _FEW else radius
        while len(found := self.near(point, reach, count)) < count and reach < radius:
            reach = min(3 * reach, radius)
        return found

    def _strip(self, point: Point, radius: float) -> tuple[int, int]:
        return bisect_left(self._xs, point[0] - radius), bisect_right(self._xs, point[0] + radius)


def nearest_of(
    others: Places, places: Places, limit: float
) -> tuple[NDArray[np.float64], NDArray[np.intp]]:
    """For each place, the distance to the nearest of `others`, up to `limit`, and which it is."""
    if not len(others):
        return np.full(len(places), limit), np.zeros(len(places), np.intp)
    if len(others) * len(places) <= _FEW_PAIRS:
        gaps = abs(places[:, None] - others)
        which = gaps.argmin(axis=1)
        distance = gaps[np.arange(len(places)), which]
    else:
        tree = scipy.spatial.cKDTree(
            others.view(float).reshape(-1, 2), balanced_tree=False, compact_nodes=False
        )
        distance, which = tree.query(places.view(float).reshape(-1, 2), distance_upper_bound=limit)
    return np.minimum(distance, limit), np.where(distance < limit, which, 0)
