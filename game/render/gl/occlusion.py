"""Culls whatever the interface's opaque panels will cover."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.render.gl.shaders import Box


def showing(boxes: NDArray[Any], hidden: Sequence[Box]) -> NDArray[np.bool_]:
    """Which boxes do not lie wholly in a hidden one."""
    left, top, right, bottom = boxes.T
    shown = np.ones(len(boxes), bool)
    for west, north, east, south in hidden:
        shown &= (left < west) | (top < north) | (right > east) | (bottom > south)
    return shown


def cut_out(boxes: NDArray[Any], hidden: Sequence[Box]) -> list[Box]:
    """The parts of the boxes that lie outside the hidden ones."""
    parts: list[Box] = boxes.tolist()
    for hole in hidden:
        parts = [part for box in parts for part in _parts_outside(hole, box)]
    return parts


def _parts_outside(hole: Box, box: Box) -> list[Box]:
    (west, north, east, south), (left, top, right, bottom) = hole, box
    if west >= right or east <= left or north >= bottom or south <= top:
        return [box]
    north, south = max(north, top), min(south, bottom)
    above, below = (left, top, right, north), (left, south, right, bottom)
    beside = (left, north, west, south), (east, north, right, south)
    return [it for it in (above, below, *beside) if it[0] < it[2] and it[1] < it[3]]
