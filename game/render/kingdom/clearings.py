"""Finds room for a label where it covers no fighter. Needs no OpenGL."""

import math
from collections.abc import Iterable
from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.content.geometry import Point

_HALF_WIDTH, _HALF_HEIGHT = 1.5, 0.6  # Of a label, with half a body.
_REACH = 6
_FINENESS = 2  # Cells to a tile.
_STEPS = sorted(
    product(range(-_REACH, _REACH + 1), repeat=2),
    key=lambda step: math.hypot(*step) + 0.3 * step[1],  # Upwards is best.
)


class Clearings:
    def __init__(self, feet: NDArray[np.float64], heights: NDArray[np.float32]) -> None:
        """Takes the place and the height of each fighter."""
        self._feet, self._heights = feet, heights

    def is_clear(self, at: Point) -> bool:
        """Whether a label that is centred there keeps off every fighter."""
        if not len(self._feet):
            return True
        (west, north), taken = self._taken
        x, y = int(at[0] * _FINENESS) - west, int(at[1] * _FINENESS) - north
        return not (0 <= y < taken.shape[0] and 0 <= x < taken.shape[1] and taken.item(y, x))

    def nearest(self, at: Point, labels: Iterable[Point]) -> Point | None:
        """A clear place near this one and apart from other labels, if there is any."""
        others = [it for it in labels if math.dist(it, at) < 2 * _REACH]
        for east, south in _STEPS:
            x, y = place = at[0] + east, at[1] + south
            if self.is_clear(place) and not any(
                abs(x - it[0]) < 2.2 and abs(y - it[1]) < 0.9 for it in others
            ):
                return place
        return None

    @cached_property
    def _taken(self) -> tuple[list[int], NDArray[np.bool_]]:
        """A grid round all the fighters, and the cell of its corner."""
        margin = _HALF_WIDTH, _HALF_HEIGHT
        heads = self._feet - self._heights[:, None] * (0, 1)
        first = np.floor((heads - margin) * _FINENESS).astype(int)
        last = np.ceil((self._feet + margin) * _FINENESS).astype(int)
        corner = first.min(axis=0)
        taken = np.zeros((last.max(axis=0) - corner)[::-1], bool)
        for west, north, east, south in np.hstack([first - corner, last - corner]).tolist():
            taken[north:south, west:east] = True
        return corner.tolist(), taken
