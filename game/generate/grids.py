"""Noise and shapes on square grids, indexed [y, x]."""

from typing import TypeAlias

import numpy as np
import scipy
from numpy.typing import NDArray

from game.content.geometry import Tile
from game.rules.dice import Dice

Field: TypeAlias = NDArray[np.int64]
Mask: TypeAlias = NDArray[np.bool_]
FULL = 1000
"""Noise runs from 0 up to this."""


def speckle(dice: Dice, side: int) -> Field:
    """White noise, from SplitMix64's mixing applied to a whole grid at once."""
    value = np.arange(side * side, dtype=np.uint64) + np.uint64(dice.roll(2**63))
    for factor in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB):
        value *= np.uint64(factor)
        value ^= value >> np.uint64(31)
    return (value % np.uint64(FULL)).astype(np.int64).reshape(side, side)


def swell(dice: Dice, side: int, period: int) -> Field:
    """Smooth noise, with peaks about `period` apart."""
    field = speckle(dice, side // period + 3)
    for _axis in range(2):
        cell, part = np.divmod(np.arange(side, dtype=np.int64) + dice.roll(period), period)
        ease = part * part * (3 * period - 2 * part)
        field = (field[:, cell] + (field[:, cell + 1] - field[:, cell]) * ease // period**3).T
    return field


def rough(dice: Dice, side: int, period: int) -> Field:
    """Fractal noise: three octaves of `swell`."""
    large, middling, small = (swell(dice, side, period // part) for part in (1, 2, 4))
    return (5 * large + 3 * middling + small) // 9


def highest(field: Field, percent: int) -> Mask:
    bar = np.sort(field, axis=None)[(field.size - 1) * (100 - percent) // 100]
    return np.asarray(field > bar)


def gaps(mask: Mask) -> Field:
    """The distance to the nearest set cell, in tenths of a cell."""
    if not mask.any():
        return np.full(mask.shape, 100 * len(mask), np.int64)
    return np.asarray(scipy.ndimage.distance_transform_edt(~mask) * 10, np.int64)


def gaps_to(at: Tile, side: int) -> Field:
    """The distance to one tile, in tenths of a cell. Square roots round alike on every platform."""
    y, x = np.ogrid[:side, :side]
    return np.asarray(np.sqrt((x - at[0]) ** 2 + (y - at[1]) ** 2) * 10, np.int64)


def grown(mask: Mask, cells: int = 1) -> Mask:
    return np.asarray(scipy.ndimage.maximum_filter(mask, 2 * cells + 1))


def rounded(mask: Mask) -> Mask:
    """Removes specks, slivers and pinholes from a mask, with a 5 × 5 majority filter."""
    return np.asarray(scipy.ndimage.convolve(mask.astype(int), np.ones((5, 5), int)) > 12)


def best(score: Field, allowed: Mask) -> Tile | None:
    if not allowed.any():
        return None
    y, x = divmod(int(np.where(allowed, score, score.min() - 1).argmax()), len(score))
    return x, y
