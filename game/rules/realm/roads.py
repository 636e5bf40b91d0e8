"""Shortest ways over the surface and through the tunnels, by scipy."""

import math
from functools import lru_cache

import numpy as np
import scipy
from numpy.typing import NDArray

from game.content.realm.level import HEADINGS, RealmLevel, Square
from game.content.realm.lore import Lore, PlaceKind

Costs = NDArray[np.float64]
"""At [below, y, x]. Infinite where no one can go."""

_USUAL_PACE, _STRONGHOLD_DETOUR = 4, 24
_FIRST_LIMIT, _LIMIT_PER_STEP = 64, 12


class Roads:
    def __init__(self, entering: Costs, diagonal: float, mouths: NDArray[np.bool_]) -> None:
        """`mouths` is true at [y, x] where one can pass between the surface and a tunnel."""
        self._shape = entering.shape
        ends, is_real = _links(*self._shape)
        weights = np.where(is_real, entering.ravel()[ends], np.inf)
        weights[:, 1 : len(HEADINGS) : 2] += diagonal
        weights[~np.tile(mouths.ravel(), 2), -1] = np.inf
        kept = np.isfinite(weights)
        starts = np.concatenate([[0], kept.sum(axis=1).cumsum()]).astype(np.int32)
        self._graph = scipy.sparse.csr_array((weights[kept], ends[kept], starts), (len(ends),) * 2)

    def ways_from(self, start: Square, limit: float = math.inf) -> "Ways":
        first = np.ravel_multi_index(start.cell, self._shape)
        costs, before = scipy.sparse.csgraph.dijkstra(
            self._graph, indices=first, limit=limit, return_predecessors=True
        )
        return Ways(costs.reshape(self._shape), before)


class Ways:
    def __init__(self, costs: Costs, before: NDArray[np.int32]) -> None:
        self.costs, self._before = costs, before

    def to(self, end: Square) -> list[Square]:
        """Each square after the start. Empty if there is no way."""
        _, height, width = self.costs.shape
        node, squares = (end.below * height + end.y) * width + end.x, []
        while (before := self._before.item(node)) >= 0:
            squares.append(Square(node % width, node // width % height, node // (width * height)))
            node = before
        return squares[::-1]


class Highways:
    """The ways by which the night moves its lords. They go round strongholds where they can."""

    def __init__(self, lore: Lore, level: RealmLevel) -> None:
        places = [lore.places[name] for name in level.legend]
        costs = [
            math.inf
            if place.kind is PlaceKind.BARRIER
            else _USUAL_PACE + place.quarters + _STRONGHOLD_DETOUR * bool(place.stronghold)
            for place in places
        ]
        mouths = np.array([place.mouth for place in places])[level.grid[0]]
        self.entering = np.array([*costs, math.inf])[level.grid]
        self._roads = Roads(self.entering, lore.steps.diagonal_quarters, mouths)
        self._ways = lru_cache(maxsize=128)(self._roads.ways_from)

    def distances(self, goal: Square, start: Square) -> Costs:
        """From the goal, as far out as `start` at least, if there is a way."""
        limit = _FIRST_LIMIT
        while limit < _LIMIT_PER_STEP * goal.steps_to(start):
            limit *= 2
        near = self._ways(goal, limit).costs
        return near if near[start.cell] < limit / 1.25 else self._ways(goal, math.inf).costs


@lru_cache(maxsize=4)
def _links(floors: int, height: int, width: int) -> tuple[NDArray[np.int32], NDArray[np.bool_]]:
    """For each square: its eight neighbours and the square across, and which are on the map."""
    below, y, x = (it.reshape(-1, 1) for it in np.indices((floors, height, width)))
    east, south = np.array([*HEADINGS, (0, 0)]).T
    x, y, below = x + east, y + south, below ^ ((east == 0) & (south == 0))
    is_real = (x >= 0) & (x < width) & (y >= 0) & (y < height)
    return np.where(is_real, (below * height + y) * width + x, 0).astype(np.int32), is_real
