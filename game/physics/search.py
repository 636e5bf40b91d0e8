"""Shortest paths, with costs computed by scipy.

Its choice among equally short paths differs between versions, so each path is traced here, from the
costs.
"""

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
_TRIES = [
    sorted(
        ((step, dx, dy) for step, (dx, dy) in enumerate(STEPS)),
        key=lambda it: (it[1] - last_x) ** 2 + (it[2] - last_y) ** 2,
    )
    for last_x, last_y in STEPS
]
"""After each step, the order in which to try the next: the least turn first."""


def trace_back(incoming: "scipy.sparse.csr_array", costs: Floats, node: int) -> list[int]:
    """The nodes of a shortest path, from `node` back to the source.

    Each row of `incoming` holds the edges into a node, and none may cost zero. Ties go through the
    lowest node. If there is no path, the result is `node` alone.
    """
    nodes = [node]
    while 0 < (cost := costs.item(node)) < math.inf:
        edges = slice(incoming.indptr[node], incoming.indptr[node + 1])
        sources = incoming.indices[edges]
        before = costs[sources]
        node = int(sources[(before < cost) & (before + incoming.data[edges] == cost)].min())
        nodes.append(node)
    return nodes


class Ways:
    """The shortest paths to one tile from all others, within a window.

    `weights` has the cost of each of STEPS at [y, x], for the whole map. Those within the window
    must not change.
    """

    def __init__(self, weights: Floats, window: Rect, end: Point, limit: float = np.inf) -> None:
        self.window = window
        edges = weights[window.cells].astype(np.float64)
        edges.put(_ways_out(window.height, window.width), np.inf)
        graph = copy(_graph(window.height, window.width))  # making one costs as much as a search
        graph.data = edges.ravel()
        self._costs = scipy.sparse.csgraph.dijkstra(graph, indices=self._node(end), limit=limit)
        self._weights = weights

    def cost_from(self, start: Point) -> float:
        return float(self._costs.item(self._node(start)))

    def reach(self, start: Point) -> bool:
        return self.cost_from(start) < math.inf

    def path_from(self, start: Point) -> tuple[list[Point], list[float]]:
        """The middle of each tile on the way, and the cost that is left from it."""
        (left, top, width, height), weights = self.window, self._weights.data
        costs, x, y = self._costs.data, int(start[0]) - left, int(start[1]) - top
        points, costs_left = [(left + x + 0.5, top + y + 0.5)], [costs[y * width + x]]
        tries = _TRIES[0]
        while 0 < (cost := costs_left[-1]) < math.inf:
            for step, dx, dy in tries:
                if 0 <= x + dx < width and 0 <= y + dy < height:
                    onward = costs[(y + dy) * width + x + dx]
                    if onward < cost == onward + weights[top + y, left + x, step]:
                        break
            else:
                raise ArithmeticError("a step's cost is too small to tell from none")
            x, y, tries = x + dx, y + dy, _TRIES[step]
            points.append((left + x + 0.5, top + y + 0.5))
            costs_left.append(onward)
        return points, costs_left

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
    """The graph of a block.

    Every tile has eight edges, so blocks of one shape differ only in weights.
    """
    dx, dy = np.array(STEPS, np.int32).T
    y, x = (np.arange(side, dtype=np.int32)[:, None] for side in (height, width))
    ends = (((y + dy) % height * width)[:, None] + (x + dx) % width).ravel()
    rows = np.ones(ends.size, bool), ends, np.arange(0, ends.size + 1, len(STEPS), dtype=np.int32)
    return scipy.sparse.csr_array(rows, shape=(height * width,) * 2)
