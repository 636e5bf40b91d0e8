"""Random numbers whose whole state is one integer, the same in every version of every library."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")
_Bits = TypeVar("_Bits", int, NDArray[Any])
_MASK = 2**64 - 1
_STRIDE = 0x9E3779B97F4A7C15


def _scrambled(value: _Bits) -> _Bits:
    """SplitMix64's finaliser."""
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    value = (value ^ value >> 27) * 0x94D049BB133111EB & _MASK
    mixed: _Bits = value ^ value >> 31
    return mixed


def whim(*keys: int) -> float:
    """A number from 0 to 1 that is fixed by its keys. Queries may ask, as it rolls no dice."""
    value = 0
    for key in keys:
        value = _scrambled(value + key + _STRIDE & _MASK)
    return value / 2**64


def whims(key: int, count: int) -> NDArray[np.float64]:
    """So many numbers from 0 to 1 at once, all fixed by the key."""
    states = np.arange(1, count + 1, dtype=np.uint64) * np.uint64(_STRIDE) + np.uint64(key)
    return np.asarray(_scrambled(states) / 2**64)


@dataclass
class Dice:
    state: int

    def roll(self, sides: int) -> int:
        """From 0 to `sides` − 1."""
        self.state = self.state + _STRIDE & _MASK
        return _scrambled(self.state) % sides

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.roll(2**32) / 2**32

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.roll(len(choices))]
