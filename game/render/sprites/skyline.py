"""Finds room on a texture for boxes that come one at a time."""

import numpy as np
import scipy


class Skyline:
    """A skyline packer: each box goes as near the top as it can. Sizes are multiples of `step`."""

    def __init__(self, width: int, step: int) -> None:
        self._step = step
        self._filled = np.zeros(width // step, np.int16)  # The filled depth of each column.

    def place(self, width: int, height: int) -> tuple[int, int]:
        """Reserve room for a box, and return its left and top."""
        columns = width // self._step
        tops = scipy.ndimage.maximum_filter1d(self._filled, columns, origin=-(columns // 2))
        left = int(tops[: len(tops) - columns + 1].argmin())
        self._filled[left : left + columns] = tops[left] + height // self._step
        return left * self._step, int(tops[left]) * self._step
