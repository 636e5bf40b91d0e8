"""The tile grid: how fast each tile is, what joins what, and routes across it."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from game.content.geometry import Point, Rect, centre_of, tile_of
from game.physics.crowd import Flags, Floats

_STEPS = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
_CLEARANCE = 0.35  # half the width of the lane that a straight line needs
_LANES = np.array([[0.0], [-_CLEARANCE], [_CLEARANCE]])
_OCTILE_EXCESS = 1.083  # how much longer than a straight line a way by eight directions can be
_DREAD = 0.02  # what is left of the pace of a tile that is to be kept off
_SAMPLES_PER_TILE = 3
_SHORTCUTS = (12, 7, 4, 2)  # how many tiles ahead a route tries to cut straight to


def label_regions(walkable: Flags) -> tuple[NDArray[np.int32], int]:
    """A number for each patch that can be crossed on foot (0 where blocked), and their count."""
    regions, count = ndimage.label(walkable)
    return regions, count


@cache
def _samples(count: int) -> Floats:
    return (np.arange(count) + 0.5) / count


class Grid:
    def __init__(self, pace: Floats) -> None:
        height, width = pace.shape
        self.bounds = Rect(0, 0, width, height)
        self.pace = np.zeros_like(pace)
        # Ticks to cross each tile at speed 1, with a blocked rim so that neighbours always exist.
        self._cost = np.full((height + 2, width + 2), np.inf)
        # Every tile keeps eight edges, infinite where blocked, so that a change is a small patch.
        y, x = np.indices(pace.shape)
        neighbours = [(y + dy) % height * width + (x + dx) % width for dx, dy in _STEPS]
        ends = np.stack(neighbours, axis=-1).astype(np.int32).ravel()
        starts = np.arange(0, ends.size + 1, len(_STEPS), dtype=np.int32)
        self._graph = csr_array((np.ones(ends.size), ends, starts), shape=(pace.size, pace.size))
        self._weights = self._graph.data.reshape(height, width, len(_STEPS))
        self.set_pace(self.bounds, pace)

    def set_pace(self, area: Rect, pace: Floats | float) -> None:
        self.pace[area.cells] = pace
        with np.errstate(divide="ignore"):
            self._cost[1:-1, 1:-1][area.cells] = 1 / self.pace[area.cells]
        self._fields: dict[int, Floats] = {}
        self._highways: dict[tuple[Point, Point], list[Point]] = {}
        self.regions, _ = label_regions(self.pace > 0)
        y, x = np.indices(self.pace.shape)[:, *area.grown(1).cells] + 1
        cost = self._cost
        for index, (dx, dy) in enumerate(_STEPS):
            weight = (cost[y, x] + cost[y + dy, x + dx]) / 2 * math.hypot(dx, dy)
            cuts_corner = np.isinf(cost[y, x + dx] + cost[y + dy, x])
            self._weights[y - 1, x - 1, index] = np.where(cuts_corner, np.inf, weight)

    def region_at(self, point: Point) -> int:
        x, y = tile_of(point)
        return self.regions.item(y, x) if self.bounds.holds(point) else 0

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

    def line_cost(self, start: Point, end: Point) -> float:
        """Ticks to walk straight at speed 1; infinite if that would graze a blocked tile."""
        length = math.dist(start, end)
        if length == 0:
            return 0.0
        dx, dy = end[0] - start[0], end[1] - start[1]
        count = math.ceil(length * _SAMPLES_PER_TILE)
        along, aside = _samples(count), _LANES / length
        x = (start[0] + 1 + dx * along - dy * aside).astype(int)
        y = (start[1] + 1 + dy * along + dx * aside).astype(int)
        middle, left, right = np.add.reduce(self._cost[y, x], axis=1).tolist()
        return math.inf if math.isinf(middle + left + right) else float(middle) / count * length

    def route(self, start: Point, end: Point) -> list[Point]:
        """The quickest waypoints from `start` to `end`, which must be joined."""
        source, target = self._node(end), self._node(start)
        for limit in (math.dist(start, end) * 1.6 + 8, np.inf):  # most routes need a small search
            left, onward = dijkstra(
                self._graph, indices=source, limit=limit, return_predecessors=True
            )
            if np.isfinite(left[target]):
                break
        nodes = [target]
        while nodes[-1] != source:
            nodes.append(int(onward[nodes[-1]]))
        width = self.bounds.width
        points = [centre_of((node % width, node // width)) for node in nodes]
        return [*self._straightened(points, left[nodes].tolist())[:-1], end]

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

        The whole map's ways to each landmark are kept until the ground next changes.
        """
        node = self._node(landmark)
        if node not in self._fields:
            self._fields[node] = dijkstra(self._graph, indices=node)
        by_tiles = self._fields[node].item(self._node(start)) / _OCTILE_EXCESS
        return max(by_tiles - 1, math.dist(start, landmark))

    def highway(self, start: Point, end: Point) -> list[Point]:
        """Points a tile or so apart along the route between two landmarks, kept as above."""
        if (start, end) not in self._highways:
            way = [start, *self.route(start, end)] if self.joined(start, end) else [start, end]
            legs = (np.linspace(*leg, math.ceil(math.dist(*leg)) + 1) for leg in pairwise(way))
            self._highways[start, end] = [(x, y) for leg in legs for x, y in leg[:-1].tolist()]
        return self._highways[start, end]

    def _node(self, point: Point) -> int:
        x, y = tile_of(point)
        return y * self.bounds.width + x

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
        new = np.clip(new, old - 1, old + 1)
        (old_x, old_y), (new_x, new_y) = (np.floor(each).astype(int).T + 1 for each in (old, new))
        cost = self._cost
        through_corner = np.isinf(cost[old_y, new_x]) & np.isinf(cost[new_y, old_x])
        refused = np.isinf(cost[new_y, new_x]) | through_corner
        return np.where(refused[:, None], old, new)
