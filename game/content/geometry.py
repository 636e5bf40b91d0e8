"""Places on the map, in tiles: x runs east and y south."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]
Tile = tuple[int, int]


def tile_of(point: Point) -> Tile:
    return math.floor(point[0]), math.floor(point[1])


def centre_of(tile: Tile) -> Point:
    return tile[0] + 0.5, tile[1] + 0.5


class Rect(NamedTuple):
    """A block of whole tiles, such as a building's footprint."""

    x: int
    y: int
    width: int
    height: int

    @classmethod
    def around(cls, centre: Point, size: tuple[int, int]) -> "Rect":
        """The block of this size whose centre is nearest to `centre`."""
        corner = centre[0] - size[0] / 2 + 0.5, centre[1] - size[1] / 2 + 0.5
        return cls(*tile_of(corner), *size)

    @classmethod
    def spanning(cls, one: Point, other: Point) -> "Rect":
        """The smallest block that holds both points."""
        (left, right), (top, bottom) = map(sorted, zip(tile_of(one), tile_of(other), strict=True))
        return cls(left, top, right - left + 1, bottom - top + 1)

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def door_tile(self) -> Tile:
        return self.x + (self.width - 1) // 2, self.y + self.height

    @property
    def door(self) -> Point:
        return centre_of(self.door_tile)

    @property
    def cells(self) -> tuple[slice, slice]:
        """The index of this block in a [y, x] grid, cut off at the grid's edges."""
        rows = slice(max(self.y, 0), max(self.y + self.height, 0))
        return rows, slice(max(self.x, 0), max(self.x + self.width, 0))

    def grown(self, margin: int) -> "Rect":
        both = 2 * margin
        return Rect(self.x - margin, self.y - margin, self.width + both, self.height + both)

    def moved(self, shift: Tile) -> "Rect":
        return self._replace(x=self.x + shift[0], y=self.y + shift[1])

    def scaled(self, times: int) -> "Rect":
        """The same block on a grid that is so many times finer."""
        return Rect(self.x * times, self.y * times, self.width * times, self.height * times)

    def joined(self, other: "Rect") -> "Rect":
        """The smallest block that holds both."""
        left, top = min(self.x, other.x), min(self.y, other.y)
        right = max(self.x + self.width, other.x + other.width)
        bottom = max(self.y + self.height, other.y + other.height)
        return Rect(left, top, right - left, bottom - top)

    def within(self, other: "Rect") -> "Rect":
        """The part of this block that lies in another, which it must overlap."""
        left, top = max(self.x, other.x), max(self.y, other.y)
        right = min(self.x + self.width, other.x + other.width)
        bottom = min(self.y + self.height, other.y + other.height)
        return Rect(left, top, right - left, bottom - top)

    def holds(self, point: Point) -> bool:
        x, y = point
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def encloses(self, other: "Rect") -> bool:
        last = other.x + other.width - 1, other.y + other.height - 1
        return self.holds((other.x, other.y)) and self.holds(last)

    def overlaps(self, other: "Rect") -> bool:
        across = self.x < other.x + other.width and other.x < self.x + self.width
        return across and self.y < other.y + other.height and other.y < self.y + self.height

    def nearest(self, point: Point, margin: float = 0.0) -> Point:
        """The point nearest to `point` within `margin` of this block."""
        return (
            min(max(point[0], self.x - margin), self.x + self.width + margin),
            min(max(point[1], self.y - margin), self.y + self.height + margin),
        )

    def gap(self, point: Point) -> float:
        (x, y), (left, top, width, height) = point, self
        across = left - x if x < left else x - (left + width) if x > left + width else 0
        down = top - y if y < top else y - (top + height) if y > top + height else 0
        return math.hypot(across, down)

    def distance(self, other: "Rect") -> float:
        """The straight line from door to door."""
        return math.dist(self.door, other.door)


def gap_to_line(at: Point, line: Sequence[Point]) -> float:
    """From a place to the nearest part of a line through some points."""
    return min((_gap_to_leg(at, *leg) for leg in pairwise(line)), default=math.inf)


def _gap_to_leg(at: Point, start: Point, end: Point) -> float:
    east, south = end[0] - start[0], end[1] - start[1]
    ahead = (at[0] - start[0]) * east + (at[1] - start[1]) * south
    share = min(max(ahead / (east**2 + south**2 or 1), 0), 1)
    return math.dist(at, (start[0] + east * share, start[1] + south * share))


def tile_line(start: Tile, end: Tile) -> Iterator[Tile]:
    """The tiles along a line. Each shares a side with the last, so a wall has no diagonal gaps."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    yield start
    while (x, y) != end:
        if (2 * abs(x - start[0]) + 1) * abs(down) < (2 * abs(y - start[1]) + 1) * abs(across):
            x += 1 if across > 0 else -1
        else:
            y += 1 if down > 0 else -1
        yield x, y
