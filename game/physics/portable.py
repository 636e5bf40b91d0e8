"""Arithmetic that gives the same bits on every processor, system and library version.

numpy's `abs` and `*` on complex numbers fuse operations where the processor can, and `hypot`,
`sin` and `cos` come from the system's library. Adding, multiplying and `sqrt` are exact to the
standard, so these are built from those.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.content.geometry import Point

_DIGITS = 9


def lengths(vectors: NDArray[np.complex128]) -> NDArray[np.float64]:
    return hypot(vectors.real, vectors.imag)


def hypot(x: NDArray[Any], y: NDArray[Any]) -> NDArray[np.float64]:
    distances: NDArray[np.float64] = np.sqrt(x * x + y * y)
    return distances


def dots(one: NDArray[np.complex128], other: NDArray[np.complex128]) -> NDArray[np.float64]:
    return one.real * other.real + one.imag * other.imag


def direction(radians: float) -> Point:
    """A unit vector, rounded so that libraries that differ in the last bit agree on it."""
    return round(math.cos(radians), _DIGITS), round(math.sin(radians), _DIGITS)


def compass_point(start: Point, end: Point) -> int:
    """The bearing of `end` from `start`, in eighths of a turn clockwise from north."""
    east, south = end[0] - start[0], end[1] - start[1]
    return max(range(len(COMPASS)), key=lambda it: COMPASS[it][0] * east + COMPASS[it][1] * south)


COMPASS = tuple(direction(math.tau * (eighth - 2) / 8) for eighth in range(8))
"""A unit vector for each point of the compass, clockwise from north."""
