"""The tile grid: how fast each tile is, what joins what, and routes across it."""

import math
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from game.content.geometry import Point, Rect, Tile, centre_of, tile_of
from game.physics.crowd import Flags, Floats
from game.physics.neighbours import Places
from game.physics.search import STEPS, ways_to

_CLEARANCE = 0.35  # half the width of the lane that a straight line needs
_LANES = np.array([0, -1j, 1j]) * _CLEARANCE
_OCTILE_EXCESS = 1.083  # how much longer than a straight line a way by eight directions can be
_DREAD = 0.02  # what is left of the pace of a tile that is to be kept off
_SAMPLES_PER_TILE = 3
_MARGIN, _MARGIN_SHARE, _WINDOW_STEP = 4, 0.15, 8
_FIELD_REACH = 63
_ROUNDABOUT = 1.5  # of a way that is not known, against the straight line
_SHORTCUTS = (12, 7, 4, 2)  # how many tiles ahead a route tries to cut straight to


def label_regions(walkable: Flags) -> tuple[NDArray[np.int32], int]:
    """A number for each patch that can be crossed on foot (0 where blocked), and their count."""
    regions, count = ndimage.label(walkable)
    return regions, count


@cache
def _samples(count: int) -> tuple[Floats, Places]:
    """Three lanes of points: each as a share of the way, and as tiles to its side."""
    return np.tile((np.arange(count) + 0.5) / count, 3), np.repeat(_LANES, count)


class _Tally:
    """Running totals of the marked tiles of a grid with a rim, to count any block at a glance."""

    def __init__(self, marked: Flags) -> None:
        self._totals = np.pad(marked, ((1, 0), (1, 0))).cumsum(0, np.int32).cumsum(1, np.int32)

    def has_none_about(self, start: Point, end: Point) -> bool:
        (left, top), (right, bottom), total = start, end, self._totals.item
        if left > right:
            left, right = right, left
        if top > bottom:
            top, bottom = bottom, top
        x, y = int(left + 1 - _CLEARANCE), int(top + 1 - _CLEARANCE)
        x_end, y_end = int(right + 2 + _CLEARANCE), int(bottom + 2 + _CLEARANCE)
        return bool(total(y_end, x_end) + total(y, x) == total(y, x_end) + total(y_end, x))


class Grid:
    def __init__(self, pace: Floats) -> None:
        height, width = pace.shape
        self.bounds = Rect(0, 0, width, height)
        self.pace = np.zeros_like(pace)
        # Ticks to cross each tile at speed 1, with a blocked rim so that neighbours always exist.
        self._cost = np.full((height + 2, width + 2), np.inf)
        self._weights = np.full((height, width, len(STEPS)), np.inf)
        self.regions = np.zeros(pace.shape, np.int32)
        self.set_pace(self.bounds, pace)

    def set_pace(self, area: Rect, pace: Floats | float) -> None:
        was_open = self.pace[area.cells] > 0
        self.pace[area.cells] = pace
        with np.errstate(divide="ignore"):
            self._cost[1:-1, 1:-1][area.cells] = 1 / self.pace[area.cells]
        self._fields: dict[Tile, Floats] = {}
        self._highways: dict[tuple[Point, Point], list[Point]] = {}
        for name in ("_blocked", "_uneven"):
            vars(self).pop(name, None)
        if (was_open != (self.pace[area.cells] > 0)).any():
            self.regions, _ = label_regions(self.pace > 0)
        rows, columns = area.grown(1).cells
        cost = self._cost[rows.start : rows.stop + 2, columns.start : columns.stop + 2]

        def beside(dx: int, dy: int) -> Floats:
            return cost[1 + dy : len(cost) - 1 + dy, 1 + dx : cost.shape[1] - 1 + dx]

        for index, (dx, dy) in enumerate(STEPS):
            weight = (beside(0, 0) + beside(dx, dy)) / 2 * math.hypot(dx, dy)
            cuts_corner = np.isinf(beside(dx, 0) + beside(0, dy))
            self._weights[rows, columns, index] = np.where(cuts_corner, np.inf, weight)

    @cached_property
    def _blocked(self) -> "_Tally":
        return _Tally(np.isinf(self._cost))

    @cached_property
    def _uneven(self) -> "_Tally":
        return _Tally(self._cost != 1)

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
        """Whether one can walk straight there."""
        return self._blocked.has_none_about(start, end) or self._sampled(start, end) < math.inf

    def line_cost(self, start: Point, end: Point) -> float:
        """Ticks to walk straight at speed 1; infinite if that would graze a blocked tile."""
        is_all_grass = self._uneven.has_none_about(start, end)
        return math.dist(start, end) if is_all_grass else self._sampled(start, end)

    def _sampled(self, start: Point, end: Point) -> float:
        length = math.dist(start, end)
        if length == 0:
            return 0.0
        count, way = math.ceil(length * _SAMPLES_PER_TILE), complex(*end) - complex(*start)
        along, aside = _samples(count)
        places = along * way + aside * (way / length) + (complex(*start) + 1 + 1j)
        x, y = places.view(float).astype(int).reshape(-1, 2).T
        middle, left, right = np.add.reduce(self._cost[y, x].reshape(3, -1), axis=1).tolist()
        return math.inf if math.isinf(middle + left + right) else float(middle) / count * length

    def route(self, start: Point, end: Point) -> list[Point]:
        """Quick waypoints from `start` to `end`, which must be joined.

        Only the land about them is searched, unless the way lies farther out.
        """
        distance = math.dist(start, end)
        margin, limit = _MARGIN + int(distance * _MARGIN_SHARE), distance * 1.6 + 8
        while not (way := self._way_within(self._window(start, end, margin), start, end, limit)):
            margin, limit = 3 * margin, np.inf
        return [*self._straightened(*way)[:-1], end]

    def _window(self, start: Point, end: Point, margin: int) -> Rect:
        """Its sides are rounded up, so that few shapes of graph are ever made."""
        x, y, width, height = Rect.spanning(start, end).grown(margin)
        (_, _, widest, tallest), step = self.bounds, _WINDOW_STEP * (1 + max(width, height) // 64)
        width, height = (
            min(-(-width // step) * step, widest),
            min(-(-height // step) * step, tallest),
        )
        return Rect(min(max(x, 0), widest - width), min(max(y, 0), tallest - height), width, height)

    def _way_within(
        self, window: Rect, start: Point, end: Point, limit: float
    ) -> tuple[list[Point], list[float]] | None:
        """The middle of each tile on the way, and the cost that is left from it."""
        left, top, width, _ = window
        costs, onward = ways_to(
            self._weights[window.cells], (int(end[0]) - left, int(end[1]) - top), limit
        )
        nodes = [(int(start[1]) - top) * width + int(start[0]) - left]
        if math.isinf(costs.item(nodes[0])):
            if window == self.bounds and math.isinf(limit):
                raise ValueError(f"there is no way from {start} to {end}")
            return None
        while (node := onward.item(nodes[-1])) >= 0:
            nodes.append(node)
        points = [(left + node % width + 0.5, top + node // width + 0.5) for node in nodes]
        return points, costs[nodes].tolist()

    def route_round(
        self, start: Point, end: Point, places: Sequence[Point], berth: float
    ) -> list[Point]:
        """A route that keeps `berth` from these places as far as it can. Empty if none is near."""
        rows, columns = Rect.spanning(start, end).grown(math.ceil(2 * berth)).cells
        pace, left, top = self.pace[rows, columns].copy(), columns.start, rows.start
        y, x = np.indices(pace.shape)
        for place in places:
            pace[(x + left + 0.5 - place[0]) ** 2 + (y + top + 0.5 - place[1]) ** 2 < berth**2] *= (
                _DREAD
            )
        window, ends = Grid(pace), [(at[0] - left, at[1] - top) for at in (start, end)]
        if not window.joined(*ends):
            return []
        return [*((x + left, y + top) for x, y in window.route(*ends)[:-1]), end]

    def walk_length(self, start: Point, landmark: Point) -> float:
        """The way there in tiles of grass, and no less than the straight line.

        The ways to each landmark are kept until the ground next changes. Only the land about it is
        searched, and from beyond that the rest of the way counts as straight.
        """
        tile, window = tile_of(landmark), self._window(landmark, landmark, _FIELD_REACH)
        if tile not in self._fields:
            end = tile[0] - window.x, tile[1] - window.y
            costs, _ = ways_to(self._weights[window.cells], end)
            self._fields[tile] = costs.reshape(window.height, window.width)
        edge = window.nearest(start, margin=-0.5)
        by_tiles = self._fields[tile].item(int(edge[1]) - window.y, int(edge[0]) - window.x)
        straight = math.dist(start, landmark)
        if math.isinf(by_tiles):
            return straight * _ROUNDABOUT if self.joined(start, landmark) else math.inf
        return max(by_tiles / _OCTILE_EXCESS - 1 + math.dist(start, edge), straight)

    def highway(self, start: Point, end: Point) -> list[Point]:
        """Points a tile or so apart along the route between two landmarks, kept as above."""
        if (start, end) not in self._highways:
            way = [start, *self.route(start, end)] if self.joined(start, end) else [start, end]
            legs = (np.linspace(*leg, math.ceil(math.dist(*leg)) + 1) for leg in pairwise(way))
            self._highways[start, end] = [(x, y) for leg in legs for x, y in leg[:-1].tolist()]
        return self._highways[start, end]

    def _straightened(self, points: list[Point], cost_left: list[float]) -> list[Point]:
        """Skip tiles wherever a straight line is no slower, so that walkers keep to roads."""
        kept, here, last = [], 0, len(points) - 1
        while here < last:
            onward = here + 1
            for skip in _SHORTCUTS:
                there = min(here + skip, last)
                allowed = (cost_left[here] - cost_left[there]) * 1.02
                if self.line_cost(points[here], points[there]) <= allowed:
                    onward = there
                    break
            kept.append(points[onward])
            here = onward
        return kept

    def guard(self, old: Floats, new: Floats) -> Floats:
        """Undo moves into blocked tiles: a crowd can squeeze a body through pymunk's walls."""
        new = np.minimum(np.maximum(new, old - 1), old + 1)
        (old_x, old_y), (new_x, new_y) = (old + 1).astype(int).T, (new + 1).astype(int).T
        cost = self._cost
        through_corner = np.isinf(cost[old_y, new_x]) & np.isinf(cost[new_y, old_x])
        refused = np.isinf(cost[new_y, new_x]) | through_corner
        return np.where(refused[:, None], old, new)
