"""Widgets for many children."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate

from game.ui.kit.canvas import Area, Canvas
from game.ui.kit.layout import Column, Place, Row
from game.ui.kit.widgets import Size, Widget


@dataclass
class LongList(Widget):
    """A list of rows of equal height, which builds only the rows in view."""

    count: int
    row_height: float
    make_row: Callable[[int], Widget]

    def measure(self, canvas: Canvas, width: float) -> Size:
        return width, self.count * self.row_height

    def paint(self, canvas: Canvas, area: Area) -> None:
        first = max(int((canvas.clip.y - area.y) // self.row_height), 0)
        end = min(int((canvas.clip.bottom - area.y) // self.row_height) + 1, self.count)
        for place in range(first, end):
            top = area.y + place * self.row_height
            self.make_row(place).paint(canvas, Area(area.x, top, area.width, self.row_height))


@dataclass
class Wrapped(Widget):
    """Children side by side, on as many lines as they need."""

    children: list[Widget]
    gap: float = 6

    def measure(self, canvas: Canvas, width: float) -> Size:
        return width, self._lines(canvas, width).size(canvas, width)[1]

    def paint(self, canvas: Canvas, area: Area) -> None:
        self._lines(canvas, area.width).paint(canvas, area)

    def _lines(self, canvas: Canvas, width: float) -> Widget:
        lines: list[list[Widget]] = []
        room = 0.0
        for child in self.children:
            across = child.size(canvas, width)[0]
            if across > room or not lines:
                lines.append([])
                room = width
            lines[-1].append(child)
            room -= across + self.gap
        return Column([Row(line, self.gap) for line in lines], self.gap)


@dataclass
class AsManyAsFit(Widget):
    """A centred row of its first children, which leaves out those that it has no room for."""

    children: Sequence[Widget]
    gap: float = 6

    def measure(self, canvas: Canvas, width: float) -> Size:
        return 0, 0

    def paint(self, canvas: Canvas, area: Area) -> None:
        ends = accumulate(it.size(canvas, canvas.area.width)[0] + self.gap for it in self.children)
        count = sum(end - self.gap <= area.width for end in ends)
        Place(Row(self.children[:count], self.gap)).paint(canvas, area)
