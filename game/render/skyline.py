"""Finds room on a texture for boxes that come one at a time."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


class Skyline:
    """Each box goes as near the top as it can. Sizes are whole numbers of `step`."""

    def __init__(self, width: int, step: int) -> None:
        self._step = step
        self._filled = np.zeros(width // step, np.int16)  # How far down, for each column.

    def place(self, width: int, height: int) -> tuple[int, int]:
        """Gives the box's left and top."""
        columns = width // self._step
        tops = sliding_window_view(self._filled, columns).max(axis=1)
        left = int(tops.argmin())
        self._filled[left : left + columns] = tops[left] + height // self._step
        return left * self._step, int(tops[left]) * self._step
