"""Shortest ways over a block of tiles, by scipy."""

import math
from copy import copy
from functools import lru_cache

import numpy as np
import scipy
from numpy.typing import NDArray

from game.content.geometry import Point, Rect
from game.physics.crowd import Floats

STEPS = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
_UP, _DOWN, _LEFT, _RIGHT = [0, 1, 2], [5, 6, 7], [0, 3, 5], [2, 4, 7]  # places in STEPS


class Ways:
    """The ways to one tile from all others in a window, which they do not leave.

    `weights` has the cost of each of STEPS at [y, x], for the whole map.
    """

    def __init__(self, weights: Floats, window: Rect, end: Point, limit: float = np.inf) -> None:
        self.window = window
        edges = weights[window.cells].astype(np.float64)
        edges.put(_ways_out(window.height, window.width), np.inf)
        graph = copy(_graph(window.height, window.width))  # making one costs as much as a search
        graph.data = edges.ravel()
        self._costs, self._onward = scipy.sparse.csgraph.dijkstra(
            graph, indices=self._node(end), limit=limit, return_predecessors=True
        )

    def cost_from(self, start: Point) -> float:
        return float(self._costs.item(self._node(start)))

    def reach(self, start: Point) -> bool:
        return self.cost_from(start) < math.inf

    def path_from(self, start: Point) -> tuple[list[Point], list[float]]:
        """The middle of each tile on the way, and the cost that is left from it."""
        nodes, (left, top, width, _) = [self._node(start)], self.window
        while (node := self._onward.item(nodes[-1])) >= 0:
            nodes.append(node)
        points = [(left + node % width + 0.5, top + node // width + 0.5) for node in nodes]
        return points, self._costs[nodes].tolist()

    def _node(self, point: Point) -> int:
        left, top, width, _ = self.window
        return (int(point[1]) - top) * width + int(point[0]) - left


@lru_cache(maxsize=24)
def _ways_out(height: int, width: int) -> NDArray[np.intp]:
    """The edges that would leave a block."""
    out = np.zeros((height, width, len(STEPS)), bool)
    out[0, :, _UP] = out[-1, :, _DOWN] = out[:, 0, _LEFT] = out[:, -1, _RIGHT] = True
    return np.flatnonzero(out)


@lru_cache(maxsize=24)
def _graph(height: int, width: int) -> "scipy.sparse.csr_array":
    """Every tile has eight edges, so that blocks of one shape differ only in their weights."""
    dx, dy = np.array(STEPS, np.int32).T
    y, x = (np.arange(side, dtype=np.int32)[:, None] for side in (height, width))
    ends = (((y + dy) % height * width)[:, None] + (x + dx) % width).ravel()
    rows = np.ones(ends.size, bool), ends, np.arange(0, ends.size + 1, len(STEPS), dtype=np.int32)
    return scipy.sparse.csr_array(rows, shape=(height * width,) * 2)
