"""The tile grid: each tile's speed, which tiles are connected, and routes across it."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import scipy
from numpy.typing import NDArray

from game.content.geometry import Point, Rect, Tile, centre_of, tile_of
from game.physics.crowd import Flags, Floats
from game.physics.lines import Lines
from game.physics.search import STEPS, Ways
from game.physics.trunks import Trunks

_OCTILE_EXCESS = 1.083  # the most by which an eight-direction path exceeds a straight line
_DREAD = np.array([1, 2e-2, 4e-4, 8e-6])
"""The factor on a tile's pace, by the number of places nearby that are to be avoided.

It goes no lower, or a plain step's cost would be lost in rounding beside such a tile's.
"""
_MARGIN, _MARGIN_SHARE, _WINDOW_STEP = 4, 0.15, 8
_FIELD_REACH = 63
_ROUNDABOUT = 1.5  # the assumed ratio of an unknown path's length to the straight line
_FAR = 20.0


def label_regions(walkable: Flags) -> tuple[NDArray[np.int32], int]:
    """A number for each patch that can be crossed on foot (0 where blocked), and their count."""
    regions, count = scipy.ndimage.label(walkable)
    return regions, count


def area_of(tiles: Flags) -> Rect | None:
    """The least rectangle that holds these tiles, if there are any."""
    y, x = np.nonzero(tiles)
    return Rect.spanning((x.min(), y.min()), (x.max(), y.max())) if len(x) else None


class Grid:
    def __init__(self, pace: Floats) -> None:
        height, width = pace.shape
        self.bounds = Rect(0, 0, width, height)
        self.pace = np.zeros_like(pace)
        # Ticks to cross each tile at speed 1, with a blocked rim so that neighbours always exist.
        self._cost = np.full((height + 2, width + 2), np.inf)
        self._weights = np.full((height, width, len(STEPS)), np.inf)
        self.regions = np.zeros(pace.shape, np.int32)
        self.is_cramped = np.ones(pace.shape, bool)
        """At [y, x], whether a tile is in a passage one tile wide, or next to one."""
        self._trunks = Trunks(self.pace, self._weights)
        self.set_pace(self.bounds, pace)

    def set_pace(self, area: Rect, pace: Floats | float) -> None:
        was_open = self.pace[area.cells] > 0
        self.pace[area.cells] = pace
        with np.errstate(divide="ignore"):
            self._cost[1:-1, 1:-1][area.cells] = 1 / self.pace[area.cells]
        self._fields: dict[Tile, Ways] = {}
        self._highways: dict[tuple[Point, Point], list[Point]] = {}
        self._lines = Lines(self._cost)
        self._trunks.forget(area)
        if (was_open != (self.pace[area.cells] > 0)).any():
            self.regions, _ = label_regions(self.pace > 0)
            self.is_cramped = _by_narrows(self.pace > 0)
        rows, columns = area.grown(1).cells
        cost = self._cost[rows.start : rows.stop + 2, columns.start : columns.stop + 2]

        def beside(dx: int, dy: int) -> Floats:
            return cost[1 + dy : len(cost) - 1 + dy, 1 + dx : cost.shape[1] - 1 + dx]

        for index, (dx, dy) in enumerate(STEPS):
            weight = (beside(0, 0) + beside(dx, dy)) / 2 * math.hypot(dx, dy)
            cuts_corner = np.isinf(beside(dx, 0) + beside(0, dy))
            self._weights[rows, columns, index] = np.where(cuts_corner, np.inf, weight)

    def region_at(self, point: Point) -> int:
        (x, y), (_, _, width, height) = point, self.bounds
        return self.regions.item(int(y), int(x)) if 0 <= x < width and 0 <= y < height else 0

    def joined(self, start: Point, end: Point) -> bool:
        return self.region_at(start) == self.region_at(end) != 0

    def reach(self, start: Point, barred: Rect | None = None) -> Flags:
        """The tiles that can be walked to from `start` without setting foot in `barred`."""
        walkable = self.pace > 0
        if barred:
            walkable[barred.cells] = False
        regions, _ = label_regions(walkable)
        x, y = tile_of(start)
        return np.asarray(walkable & (regions == regions[y, x]))

    def nearest_open(self, point: Point, region: int = 0) -> Point:
        """`point` itself or the nearest tile centre in `region`; 0 stands for any open ground."""
        own = self.region_at(point)
        if own and region in (0, own):
            return point
        for margin in (4, max(self.pace.shape) + math.ceil(self.bounds.gap(point))):
            rows, columns = Rect(*tile_of(point), 1, 1).grown(margin).cells
            window = self.regions[rows, columns]
            y, x = np.nonzero(window == region if region else window)
            if len(x):
                x, y = x + columns.start, y + rows.start
                best = np.argmin((x + 0.5 - point[0]) ** 2 + (y + 0.5 - point[1]) ** 2)
                return centre_of((int(x[best]), int(y[best])))
        return point

    def is_clear(self, start: Point, end: Point) -> bool:
        """Whether the straight line from `start` to `end` is walkable."""
        return self._lines.is_clear(start, end)

    def route(self, start: Point, end: Point) -> list[Point]:
        """The waypoints of a quick route from `start` to `end`, which must be connected.

        The search starts in a window around them, and widens only if it must.
        """
        distance = math.dist(start, end)
        margin, limit = _MARGIN + int(distance * _MARGIN_SHARE), distance * 1.6 + 8
        while True:
            ways = Ways(self._weights, self._window(start, end, margin), end, limit)
            if ways.reach(start):
                return [*self._lines.straightened(*ways.path_from(start))[:-1], end]
            if ways.window == self.bounds and math.isinf(limit):
                raise ValueError(f"there is no way from {start} to {end}")
            margin, limit = 3 * margin, np.inf

    def trunk_route(self, start: Point, end: Point) -> list[Point]:
        """Like `route`, but far cheaper over long distances, for a slightly longer path."""
        is_far = math.dist(start, end) > _FAR
        return (is_far and self._trunks.route(start, end, self._lines)) or self.route(start, end)

    def _window(self, start: Point, end: Point, margin: int) -> Rect:
        """The search window around two points.

        Its size is rounded up, so that graphs can be reused.
        """
        x, y, width, height = Rect.spanning(start, end).grown(margin)
        (_, _, widest, tallest), step = self.bounds, _WINDOW_STEP * (1 + max(width, height) // 64)
        width = min(-(-width // step) * step, widest)
        height = min(-(-height // step) * step, tallest)
        return Rect(min(max(x, 0), widest - width), min(max(y, 0), tallest - height), width, height)

    def route_round(
        self, start: Point, end: Point, places: Sequence[Point], berth: float
    ) -> list[Point]:
        """A route that keeps `berth` from these places as far as it can. Empty if none is near."""
        area = Rect.spanning(start, end).grown(math.ceil(2 * berth))
        rows, columns = area.cells
        pace, left, top = self.pace[rows, columns].copy(), columns.start, rows.start
        y, x = np.arange(len(pace))[:, None], np.arange(pace.shape[1])
        dreads = np.zeros(pace.shape, int)
        for place in (each for each in places if area.gap(each) < berth):
            squares = (x + left + 0.5 - place[0]) ** 2 + (y + top + 0.5 - place[1]) ** 2
            dreads += squares < berth**2
        pace *= _DREAD.take(dreads, mode="clip")
        window, ends = Grid(pace), [(at[0] - left, at[1] - top) for at in (start, end)]
        if not window.joined(*ends):
            return []
        return [*((x + left, y + top) for x, y in window.route(*ends)[:-1]), end]

    def walk_length(self, start: Point, landmark: Point) -> float:
        """The walking distance to a landmark in tiles of grass, and at least the straight line.

        Distances to each landmark are cached until the ground changes. Only the land around it is
        searched, and the rest of the way counts as straight.
        """
        if (tile := tile_of(landmark)) not in self._fields:
            window = self._window(landmark, landmark, _FIELD_REACH)
            self._fields[tile] = Ways(self._weights, window, landmark)
        edge = self._fields[tile].window.nearest(start, margin=-0.5)
        by_tiles = self._fields[tile].cost_from(edge)
        straight = math.dist(start, landmark)
        if math.isinf(by_tiles):
            return straight * _ROUNDABOUT if self.joined(start, landmark) else math.inf
        return max(by_tiles / _OCTILE_EXCESS - 1 + math.dist(start, edge), straight)

    def highway(self, start: Point, end: Point) -> list[Point]:
        """Points about a tile apart along the route between two landmarks. Cached."""
        if (start, end) not in self._highways:
            way = [start, *self.route(start, end)] if self.joined(start, end) else [start, end]
            legs = (np.linspace(*leg, math.ceil(math.dist(*leg)) + 1) for leg in pairwise(way))
            self._highways[start, end] = [(x, y) for leg in legs for x, y in leg[:-1].tolist()]
        return self._highways[start, end]

    def guard(self, old: Floats, new: Floats) -> Floats:
        """Undo moves into blocked tiles: a crowd can squeeze a body through pymunk's walls."""
        new = np.minimum(np.maximum(new, old - 1), old + 1)
        (old_x, old_y), (new_x, new_y) = (old + 1).astype(int).T, (new + 1).astype(int).T
        cost = self._cost
        through_corner = np.isinf(cost[old_y, new_x]) & np.isinf(cost[new_y, old_x])
        refused = np.isinf(cost[new_y, new_x]) | through_corner
        return np.where(refused[:, None], old, new)


def _by_narrows(is_open: Flags) -> Flags:
    roomy = scipy.ndimage.binary_opening(is_open, np.ones((2, 2), bool))
    return np.asarray(scipy.ndimage.binary_dilation(is_open & ~roomy, np.ones((3, 3), bool)))
