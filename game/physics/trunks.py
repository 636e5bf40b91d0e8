"""Long routes pieced together from legs that all walkers share.

The map is cut into blocks, and each patch of a block that can be crossed on foot has a hub. A route
goes from hub to hub, so it is a little longer than the best. All that is kept here follows from
the ground alone, so no route depends on what was asked before.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
import scipy
from numpy.typing import NDArray

from game.content.geometry import Point, Rect, Tile, tile_of
from game.physics.crowd import Floats
from game.physics.lines import Lines
from game.physics.portable import hypot
from game.physics.search import Ways, trace_back

_BLOCK = 16
_PULL_OF_ROADS = 100  # a hub is moved up to this many squared tiles, to stand on quicker ground


@dataclass
class _Hub:
    ways: Ways
    """The paths to the hub from its own block and the eight around it."""
    legs: dict[Point, list[Point]] = field(default_factory=dict)
    """The cached routes to this hub from other hubs."""
    last_leg: tuple[Tile | None, Sequence[Point]] = None, ()
    """The route to the latest goal, cached since a whole band asks for the same one."""


class Trunks:
    def __init__(self, pace: Floats, weights: Floats) -> None:
        """The arrays are shared with the grid, which calls `forget` when it changes them."""
        self._pace, self._weights = pace, weights
        self._hubs: dict[Point, _Hub] = {}
        self._network: _Network | None = None

    def forget(self, area: Rect) -> None:
        hubs = self._hubs.items()
        self._hubs = {at: hub for at, hub in hubs if not hub.ways.window.overlaps(area)}
        self._network = None

    def route(self, start: Point, end: Point, lines: Lines) -> list[Point]:
        """A route through hubs between two connected points. Empty if no hub lies between them."""
        self._network = self._network or _Network(self._pace)
        if not (hubs := self._network.hubs_between(start, end)):
            return []
        route = lines.straightened(*self._hub(hubs[0]).ways.path_from(start))
        for last, onward in pairwise(hubs):
            hub = self._hub(onward)
            if last not in hub.legs:
                hub.legs[last] = lines.straightened(*hub.ways.path_from(last))
            route += hub.legs[last]
        hub, tile = self._hub(hubs[-1]), tile_of(end)
        if hub.last_leg[0] != tile:
            points, costs = hub.ways.path_from(end)
            hub.last_leg = tile, lines.straightened(points[::-1], [-it for it in costs[::-1]])[:-1]
        return [*route, *hub.last_leg[1], end]

    def _hub(self, at: Point) -> _Hub:
        if at not in self._hubs:
            x, y = (int(each) // _BLOCK * _BLOCK for each in at)
            left, top = max(x - _BLOCK, 0), max(y - _BLOCK, 0)
            size = self._pace[top : y + 2 * _BLOCK, left : x + 2 * _BLOCK].shape[::-1]
            self._hubs[at] = _Hub(Ways(self._weights, Rect(left, top, *size), at))
        return self._hubs[at]


class _Network:
    """The patches, counted from 1, and which of them touch."""

    def __init__(self, pace: Floats) -> None:
        self._patches = _patches_of(pace)
        y, x = np.divmod(_hub_tiles(self._patches, pace), pace.shape[1])
        self._hubs: list[Point] = list(zip((x + 0.5).tolist(), (y + 0.5).tolist(), strict=True))
        one, other = _neighbours(self._patches, x // _BLOCK, y // _BLOCK)
        tiles = self._patches.ravel()
        paces = np.bincount(tiles, pace.ravel()) / np.maximum(np.bincount(tiles), 1) + pace[y, x]
        costs = hypot(x[one] - x[other], y[one] - y[other]) / (paces[one] + paces[other])
        self._graph = scipy.sparse.csr_array((costs, (one, other)), shape=(len(x), len(x)))
        self._costs: dict[int, Floats] = {}
        self._ways: dict[tuple[int, int], list[Point]] = {}

    def hubs_between(self, start: Point, end: Point) -> list[Point]:
        patch, last = (self._patches.item(int(y), int(x)) for x, y in (start, end))
        if last not in self._costs:
            self._costs[last] = scipy.sparse.csgraph.dijkstra(self._graph, indices=last)
        if (patch, last) not in self._ways:
            between = trace_back(self._graph, self._costs[last], patch)[1:-1]
            self._ways[patch, last] = [self._hubs[it] for it in between]
        return self._ways[patch, last]


def _patches_of(pace: Floats) -> NDArray[np.int32]:
    """Labels the walkable patches of each block. Blocks are spaced apart so one pass labels all."""
    apart = pace > 0
    for axis, size in enumerate(pace.shape):
        apart = np.insert(apart, range(_BLOCK, size, _BLOCK), False, axis)
    rows, columns = (np.arange(size) + np.arange(size) // _BLOCK for size in pace.shape)
    return np.asarray(scipy.ndimage.label(apart)[0].take(rows, 0).take(columns, 1))


def _hub_tiles(patches: NDArray[np.int32], pace: Floats) -> NDArray[np.int64]:
    """For each patch, a quick tile near the middle of its block, as y × width + x."""
    down, across = ((np.arange(size) % _BLOCK - _BLOCK // 2) ** 2 for size in pace.shape)
    merit = (down[:, None] + across - pace * _PULL_OF_ROADS).astype(np.int64)
    best = np.full(patches.max() + 1, np.iinfo(np.int64).max)
    np.minimum.at(best, patches.ravel(), merit.ravel() * pace.size + np.arange(pace.size))
    return best % pace.size


def _neighbours(
    patches: NDArray[np.int32], column: NDArray[np.int64], row: NDArray[np.int64]
) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """The pairs of patches, in both orders, that touch or meet diagonally through a third."""
    one = np.append(patches[:-1][_BLOCK - 1 :: _BLOCK], patches.T[:-1][_BLOCK - 1 :: _BLOCK])
    other = np.append(patches[_BLOCK::_BLOCK], patches.T[_BLOCK::_BLOCK])
    meet = (one > 0) & (other > 0)
    pairs = scipy.sparse.coo_array(
        (np.ones(meet.sum()), (one[meet], other[meet])), shape=(len(row),) * 2
    )
    touching = (pairs + pairs.T).tocsr()
    one, other = (touching + touching @ touching).nonzero()
    apart = np.maximum(abs(column[one] - column[other]), abs(row[one] - row[other]))
    return one[apart == 1], other[apart == 1]
