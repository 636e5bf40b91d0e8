"""Shortest ways over a block of tiles, by scipy."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from game.content.geometry import Tile
from game.physics.crowd import Floats

STEPS = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
_UP, _DOWN, _LEFT, _RIGHT = [0, 1, 2], [5, 6, 7], [0, 3, 5], [2, 4, 7]  # places in STEPS


def ways_to(weights: Floats, end: Tile, limit: float = np.inf) -> tuple[Floats, NDArray[np.int32]]:
    """From each tile, by y × width + x: the cost of getting to `end`, and the next tile.

    `weights` has the cost of each of STEPS at [y, x]. None that leaves the block is taken.
    """
    height, width, _ = weights.shape
    graph = _graph(height, width)
    edges = graph.data.reshape(weights.shape)
    edges[:] = weights
    edges[0, :, _UP] = edges[-1, :, _DOWN] = edges[:, 0, _LEFT] = edges[:, -1, _RIGHT] = np.inf
    costs, onward = dijkstra(
        graph, indices=end[1] * width + end[0], limit=limit, return_predecessors=True
    )
    return costs, onward


@lru_cache(maxsize=128)
def _graph(height: int, width: int) -> csr_array:
    """Every tile has eight edges, so that blocks of one shape differ only in their weights."""
    y, x = np.indices((height, width))
    neighbours = [(y + dy) % height * width + (x + dx) % width for dx, dy in STEPS]
    ends = np.stack(neighbours, axis=-1).astype(np.int32).ravel()
    starts = np.arange(0, ends.size + 1, len(STEPS), dtype=np.int32)
    return csr_array((np.ones(ends.size), ends, starts), shape=(height * width,) * 2)
