"""Finding who is near whom."""

from bisect import bisect_left, bisect_right

import numpy as np
import scipy
from numpy.typing import NDArray

from game.content.geometry import Point
from game.physics.portable import lengths

Places = NDArray[np.complex128]
"""Points as x + iy, so that an offset is one subtraction."""

_FIRST_RADIUS, _ANY_DISTANCE = 8.0, 1024.0
_FEW = 200  # up to here, one wide search is quicker than several that widen
_FEW_PAIRS = 16384  # up to here, measuring every pair is quicker than building a tree
_TOO_CLOSE_TO_CALL = 1e-9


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
        inside = lengths(self._places[first:last] - complex(*point)) <= radius
        return list(self._ids[first:last][inside].tolist())

    def near(self, point: Point, radius: float, most: int | None = None) -> list[int]:
        """The ids within `radius` of a point, nearest first, with ties going to the oldest."""
        first, last = self._strip(point, radius)
        if first == last:
            return []
        gaps = lengths(self._places[first:last] - complex(*point))
        inside = gaps <= radius
        ids = self._ids[first:last][inside]
        if len(ids) > 1:
            ids = ids[np.lexsort((ids, gaps[inside]))[:most]]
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
    """For each place, the distance to the nearest of `others`, up to `limit`, and its index.

    Ties go to the lowest index.
    """
    if not len(others):
        return np.full(len(places), limit), np.zeros(len(places), np.intp)
    if len(others) * len(places) <= _FEW_PAIRS:
        which = _nearest_by_pairs(others, places)
    else:
        tree = scipy.spatial.cKDTree(
            others.view(float).reshape(-1, 2), balanced_tree=False, compact_nodes=False
        )
        gaps, two = tree.query(
            places.view(float).reshape(-1, 2), 2, distance_upper_bound=limit + _TOO_CLOSE_TO_CALL
        )
        which = np.where(two[:, 0] < len(others), two[:, 0], 0)
        is_a_tie = gaps[:, 1] < gaps[:, 0] + _TOO_CLOSE_TO_CALL  # the tree breaks ties arbitrarily
        if is_a_tie.any():
            which[is_a_tie] = _nearest_by_pairs(others, places[is_a_tie])
    distance = lengths(places - others[which])
    return np.minimum(distance, limit), np.where(distance < limit, which, 0)


def _nearest_by_pairs(others: Places, places: Places) -> NDArray[np.intp]:
    across, down = places.real[:, None] - others.real, places.imag[:, None] - others.imag
    return np.asarray((across * across + down * down).argmin(axis=1))
