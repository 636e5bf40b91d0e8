"""Shortest paths over the surface and through the tunnels, computed with scipy."""

import math
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from heapq import heappop, heappush

import numpy as np
import scipy
from numpy.typing import NDArray

from game.content.realm.catalogue import PlaceKind, RealmContent
from game.content.realm.level import HEADINGS, RealmLevel, Square
from game.physics.search import trace_back

Costs = NDArray[np.float64]
"""A cost for each square, at [below, y, x]. Infinite where no one can go."""

_USUAL_PACE, _STRONGHOLD_DETOUR = 4, 24
_FIRST_LIMIT, _LIMIT_PER_STEP, _ROOM_TO_GO_ROUND = 128, 12, 64
_STRETCH = 110  # The path cost planned at a time: more than the fastest lord covers in a night.
_MOST_TRIED = 400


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
        costs = scipy.sparse.csgraph.dijkstra(self._graph, indices=first, limit=limit)
        return Ways(costs.reshape(self._shape), self)

    @cached_property
    def incoming(self) -> "scipy.sparse.csr_array":
        return self._graph.T.tocsr()


class Ways:
    def __init__(self, costs: Costs, roads: Roads) -> None:
        self.costs, self._roads = costs, roads

    def to(self, end: Square) -> list[Square]:
        """The path to `end`, without its start. Empty if there is none."""
        _, height, width = self.costs.shape
        last = (end.below * height + end.y) * width + end.x
        nodes = trace_back(self._roads.incoming, self.costs.ravel(), last)[-2::-1]
        return [Square(it % width, it // width % height, it // (width * height)) for it in nodes]


class Highways:
    """The routes that AI lords follow. They avoid strongholds where possible."""

    def __init__(self, content: RealmContent, level: RealmLevel) -> None:
        places = [content.places[name] for name in level.legend]
        costs = [
            math.inf
            if place.kind is PlaceKind.BARRIER
            else _USUAL_PACE + place.quarters + _STRONGHOLD_DETOUR * bool(place.stronghold)
            for place in places
        ]
        self._mouths = np.array([place.mouth for place in places])[level.grid[0]]
        self._level, self._diagonal = level, content.steps.diagonal_quarters
        self.entering = np.array([*costs, math.inf])[level.grid]
        self._roads = Roads(self.entering, self._diagonal, self._mouths)
        self._ways = lru_cache(maxsize=128)(self._roads.ways_from)
        open_gates = [
            cost - _STRONGHOLD_DETOUR * bool(it.stronghold)
            for cost, it in zip(costs, places, strict=True)
        ]
        surface = Roads(
            np.array([*open_gates, math.inf])[level.grid],
            self._diagonal,
            np.zeros_like(self._mouths),
        )
        self._overland = lru_cache(maxsize=256)(surface.ways_from)
        self._plain_step = costs[0]

    def overland(self, start: Square, end: Square) -> float:
        """The length of a host's route, in steps over open country. Hosts keep out of tunnels."""
        return float(self._overland(end).costs[start.cell]) / self._plain_step

    def way(
        self, start: Square, goal: Square, within: int, is_clear: Callable[[Square], bool]
    ) -> list[Square]:
        """The next stretch of path over clear squares, or the closest approach if there is none.

        This is A*, with the unobstructed distances as its heuristic.
        """
        distances = self.distances(goal, start)
        whole = distances.item(start.cell)
        before: dict[Square, Square] = {}
        best, queue = (whole, start), [(whole, whole, 0.0, start, start)]
        while queue and len(before) < _MOST_TRIED and whole < math.inf:
            _, left, spent, at, last = heappop(queue)
            if at in before or not (at == start or is_clear(at)):
                continue
            before[at], best = last, min(best, (left, at), key=lambda it: it[0])
            if left <= whole - _STRETCH or (at.steps_to(goal) <= within and at.below == goal.below):
                best = left, at
                break
            for to, cost in self._steps_from(at):
                if to not in before and (left := distances.item(to.cell)) < math.inf:
                    heappush(queue, (spent + cost + left, left, spent + cost, to, at))
        way = [best[1]]
        while way[-1] != start:
            way.append(before[way[-1]])
        return way[-2::-1]

    def _steps_from(self, at: Square) -> Iterator[tuple[Square, float]]:
        """The steps from a square.

        Each costs the square that it leaves, as distances run from the goal.
        """
        cost = self.entering.item(at.cell)
        for heading, to in enumerate(at.around()):
            if self._level.holds(to):
                yield to, cost + self._diagonal * (heading % 2)
        if self._mouths[at.y, at.x]:
            yield at.across, cost

    def distances(self, goal: Square, start: Square) -> Costs:
        """The distances from `goal`, computed at least as far as `start` if it is reachable."""
        limit = _FIRST_LIMIT
        while limit < _LIMIT_PER_STEP * goal.steps_to(start):
            limit *= 2
        near = self._ways(goal, limit).costs
        is_enough = near[start.cell] + _ROOM_TO_GO_ROUND < limit
        return near if is_enough else self._ways(goal, math.inf).costs


@lru_cache(maxsize=4)
def _links(floors: int, height: int, width: int) -> tuple[NDArray[np.int32], NDArray[np.bool_]]:
    """For each square: its eight neighbours and the square across, and which are on the map."""
    below, y, x = (it.reshape(-1, 1) for it in np.indices((floors, height, width)))
    east, south = np.array([*HEADINGS, (0, 0)]).T
    x, y, below = x + east, y + south, below ^ ((east == 0) & (south == 0))
    is_real = (x >= 0) & (x < width) & (y >= 0) & (y < height)
    return np.where(is_real, (below * height + y) * width + x, 0).astype(np.int32), is_real
