"""The parts of a map that events show and hide, as plain data.

Each layer that a step names is a switch, with one bit. A grid of `States` has the bits that are on
at each tile. It can differ from tile to tile, since a crown knows each as it last saw it.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.content.fields import Several, definition
from game.content.geometry import Rect, Tile

States = NDArray[np.uint32]
Letters = NDArray[np.uint8]
NOTHING, DECOR = ord("."), ord("-")
"""In an overlay: a cell that is empty, and one that changes the picture but not the terrain."""


def are_on(states: States, needs: int) -> NDArray[np.bool_]:
    """Where all of these bits are on."""
    return np.asarray(states & np.uint32(needs) == needs)


def rows_of(letters: Letters) -> tuple[str, ...]:
    return tuple(row.tobytes().decode() for row in letters)


@definition
class Overlay:
    """What one layer lays over the map while all the switches that it `needs` are on."""

    needs: int
    corner: Tile
    rows: Several[str]

    @classmethod
    def cut_from(cls, needs: int, letters: Letters) -> "Overlay | None":
        """The part of a whole map's letters that is not empty, if any is."""
        y, x = np.nonzero(letters != NOTHING)
        if not len(x):
            return None
        area = Rect.spanning((x.min(), y.min()), (x.max(), y.max()))
        return cls(needs=needs, corner=area[:2], rows=rows_of(letters[area.cells]))

    @property
    def area(self) -> Rect:
        return Rect(*self.corner, len(self.rows[0]), len(self.rows))

    @cached_property
    def letters(self) -> Letters:
        return np.frombuffer("".join(self.rows).encode(), np.uint8).reshape(len(self.rows), -1)

    @cached_property
    def is_painted(self) -> NDArray[np.bool_]:
        return np.asarray(self.letters > max(NOTHING, DECOR))


@definition
class Layers:
    """A level's switches, and the terrain that depends on them."""

    names: tuple[str, ...] = ()
    """In the order of their bits, the lowest first."""
    start: int = 0
    """The bits that are on at the start."""
    overlays: tuple[Overlay, ...] = ()
    """The lowest first. Each has a terrain's letter only where no fixed layer above it has one."""

    def bits(self, names: Iterable[str]) -> int:
        return sum(1 << self.names.index(it) for it in set(names) if it in self.names)

    def after(self, shown: Mapping[str, bool]) -> int:
        """The bits that are on, once each of these layers has been shown or hidden."""
        return self.start & ~self.bits(shown) | self.bits(it for it in shown if shown[it])

    def reach(self, shape: tuple[int, ...]) -> States:
        """At each tile, the bits that make a difference to it."""
        reach = np.zeros(shape, np.uint32)
        for it in self.overlays:
            reach[it.area.cells][it.letters != NOTHING] |= np.uint32(it.needs)
        return reach

    def over(self, fixed: Letters, states: States | int) -> Letters:
        """Each tile's index in the legend, given those of the fixed layers."""
        grid, states = fixed.copy(), np.broadcast_to(np.asarray(states, np.uint32), fixed.shape)
        for it in self.overlays:
            counts = it.is_painted & are_on(states[it.area.cells], it.needs)
            np.copyto(grid[it.area.cells], it.letters - ord("a"), where=counts)
        return grid

    def ever(
        self, fixed: Letters, holds: NDArray[np.bool_], shown: int, hidden: int
    ) -> NDArray[np.bool_]:
        """The tiles that may at some time have a terrain for which `holds` is true.

        `shown` and `hidden` are the bits that steps turn on and off.
        """
        ever, may_be_on, stay_on = holds[fixed], self.start | shown, self.start & ~hidden
        for it in (it for it in self.overlays if not it.needs & ~may_be_on):
            part, painted = ever[it.area.cells], it.is_painted
            below = part[painted] & bool(it.needs & ~stay_on)
            part[painted] = holds[it.letters[painted] - ord("a")] | below
        return ever
