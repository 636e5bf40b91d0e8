"""Roads from the town to each site. They run on tile corners, so they are two tiles wide."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import scipy

from game.content.geometry import Rect, Tile
from game.generate.grids import FULL, Field, Mask, grown, swell
from game.generate.plot import BARE, PAVING, ROAD, SWAMP, WATER, NoRoomError, Plot

# What a tile of road costs.
_LAID, _LEVEL, _HILL, _WOOD, _MIRE, _ROCK, _BRIDGE, _TOWN = 4, 6, 26, 5, 25, 60, 45, 40
_STEPS = ((1, 0, 10), (0, 1, 10), (1, 1, 14), (-1, 1, 14), (2, 1, 22), (1, 2, 22), (-2, 1, 22),
          (-1, 2, 22))  # fmt: skip


def lay_roads(plot: Plot, ends: Sequence[Tile]) -> None:
    """Join each end to the square, by earlier roads unless they go far out of the way."""
    wet = grown(plot.ground == WATER)
    land = ~wet & ~plot.built(1)
    graph, side = _graph(plot, land, wet), plot.side
    square = np.flatnonzero((plot.ground == PAVING) & land)
    laid: set[tuple[int, int]] = set()
    for x, y in ends:
        costs = scipy.sparse.csgraph.dijkstra(graph, indices=square, min_only=True)
        if np.isinf(costs[y * side + x]):
            raise NoRoomError
        for start, end in list(pairwise(_downhill(graph, costs, y * side + x))):
            if (start, end) not in laid:
                laid |= {(start, end), (end, start)}
                step = (start % side, start // side), (end % side, end // side)
                _pave(plot, *step)
                graph[start, end] = graph[end, start] = _LAID * int(10 * math.dist(*step) + 0.5)
    verge = grown(plot.tiles_of(ROAD, corners=1))
    plot.props[verge & ~plot.props_of("bridge")] = BARE


def _graph(plot: Plot, land: Mask, wet: Mask) -> scipy.sparse.csr_array:
    """The graph of possible road steps. Costs are whole numbers, so their sums are exact."""
    cost = _LEVEL + swell(plot.dice, plot.side, 9) ** 2 * _HILL // FULL**2
    cost += _WOOD * plot.props_of("forest") + _ROCK * grown(plot.props_of("rock"))
    cost += _MIRE * ((plot.ground == SWAMP) | grown(wet)) + _TOWN * plot.built(3)
    cost += _ROCK * ~plot.inland(4)
    nodes = np.arange(land.size).reshape(land.shape)
    inside, edges = land & plot.inland(1), []
    for east, south, length in _STEPS:
        y, x = np.nonzero((~grown(~inside)) if length > 14 else inside)
        y, x = (axis[inside[y + south, x + east]] for axis in (y, x))
        price = (cost[y, x] + cost[y + south, x + east]) * length // 2
        edges.append(np.array([nodes[y, x], nodes[y + south, x + east], price]))
    spans = [*_spans(nodes, inside, wet), *_spans(nodes.T, inside.T, wet.T)]
    starts, ends, prices = np.hstack([*edges, np.array(spans, np.int64).reshape(-1, 3).T])
    starts, ends = starts.astype(np.int32), ends.astype(np.int32)  # scipy 1.13 needs int32
    one_way = scipy.sparse.csr_array((prices.astype(float), (starts, ends)), shape=(land.size,) * 2)
    return one_way + one_way.T


def _spans(nodes: Field, land: Mask, wet: Mask) -> Iterator[tuple[int, int, int]]:
    """The possible bridges along each row, as (start, end, cost) from bank to bank."""
    for row, banks, water in zip(nodes, land, wet, strict=True):
        dry = np.flatnonzero(~water)
        for gap in np.flatnonzero(np.diff(dry) > 1):
            start, end = dry[gap], dry[gap + 1]
            if banks[start] and banks[end]:
                yield row[start], row[end], 10 * _BRIDGE * (end - start)


def _downhill(graph: scipy.sparse.csr_array, costs: Field, node: int) -> Iterator[int]:
    """The cheapest way to the square. Ties break by place, whatever scipy would have done."""
    yield node
    while costs[node]:
        edges = slice(graph.indptr[node], graph.indptr[node + 1])
        others = graph.indices[edges]
        node = int(others[costs[others] + graph.data[edges] == costs[node]].min())
        yield node


def _pave(plot: Plot, start: Tile, end: Tile) -> None:
    (x, y), (east, south) = start, (end[0] - start[0], end[1] - start[1])
    if not south:
        _bridge(plot, Rect(min(x, end[0]), y - 1, abs(east), 2), "bridge_east_west")
    elif not east:
        _bridge(plot, Rect(x - 1, min(y, end[1]), 2, abs(south)), "bridge_north_south")
    while True:
        if plot.ground[y, x] not in (WATER, PAVING):
            plot.ground[y, x] = ROAD
        if (x, y) == end:
            return
        if abs(end[0] - x) > abs(end[1] - y):
            x += 1 if east > 0 else -1
        else:
            y += 1 if south > 0 else -1


def _bridge(plot: Plot, area: Rect, name: str) -> None:
    """Lays a bridge over any water that the area touches."""
    corners = area._replace(width=area.width + 1, height=area.height + 1)
    if (plot.ground[corners.cells] == WATER).any():
        y, x = np.nonzero(plot.block(area) & plot.tiles_of(WATER, corners=1))
        deck = area._replace(x=int(x.min()), width=int(np.ptp(x)) + 1)
        if name.endswith("south"):
            deck = area._replace(y=int(y.min()), height=int(np.ptp(y)) + 1)
        plot.put(plot.block(deck), [name])
