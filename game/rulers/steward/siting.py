"""Where a market or a house earns most."""

import math
from collections.abc import Iterator

from game.content.geometry import Point, Rect, Tile
from game.rulers.steward.council import Council

_SPOTS_TRIED = 3
_OFF_THE_DOORSTEP = 4.0  # tiles


def depends_on_place(council: Council, kind: str) -> bool:
    building = council.content.buildings[kind]
    return building.draws_on_houses or bool(building.households)


def likely_gain(council: Council, kind: str) -> int:
    """The most gold a minute that one more could add, if there is room where it should stand."""
    if kind not in council.likely_gains:
        council.likely_gains[kind] = _spots(council, kind)[0][0]
    return council.likely_gains[kind]


def site_for(council: Council, kind: str, near: Point) -> Tile | None:
    """What is to stand anywhere in the town goes where it earns most."""
    if near == council.home and depends_on_place(council, kind):
        return best_site(council, kind)
    return council.view.nearest_site(kind, near)


def best_site(council: Council, kind: str) -> Tile | None:
    """Of the sites by the likeliest spots, the one that adds most."""
    view, size = council.view, council.content.buildings[kind].size
    best: tuple[int, Tile] | None = None
    for hope, spot in _spots(council, kind)[:_SPOTS_TRIED]:
        if (not best or hope > best[0]) and (corner := view.nearest_site(kind, spot)):
            gain = view.forecast_income(kind, Rect(*corner, *size)).gain
            best = best if best and best[0] >= gain else (gain, corner)
    return best[1] if best else None


def _spots(council: Council, kind: str) -> list[tuple[int, Point]]:
    """Each with what it would add, the best first and then the nearest to the castle."""
    building, view = council.content.buildings[kind], council.view
    spots = _among_houses(council) if building.draws_on_houses else _by_markets(council)
    gains = [
        (view.forecast_income(kind, Rect.around(it, building.size)).gain, it)
        for it in dict.fromkeys([council.home, *spots])
    ]
    return sorted(gains, key=lambda it: (-it[0], math.dist(it[1], council.home)))


def _among_houses(council: Council) -> Iterator[Point]:
    """Beside each house, and in the middle of those that one ring could share with it."""
    homes = [it.seen.footprint.centre for it in council.standing(lambda it: it.households)]
    across = 2 * council.content.rules.markets.radius
    for home in homes[: 8 * _SPOTS_TRIED]:
        near = [it for it in homes if math.dist(it, home) <= across]
        x, y = (math.fsum(axis) / len(near) for axis in zip(*near, strict=True))
        yield x, y
        yield home


def _by_markets(council: Council) -> Iterator[Point]:
    """Behind each market, where a house takes no ground that a guild would want."""
    for market in council.standing(lambda it: it.draws_on_houses):
        (x, y), (home_x, home_y) = market.seen.footprint.centre, council.home
        step = _OFF_THE_DOORSTEP / max(math.dist((x, y), council.home), 1)
        yield x + (x - home_x) * step, y + (y - home_y) * step
        yield x, y
