"""Looking over the land for places to build on and places to explore."""

import numpy as np
from scipy import ndimage

from game.content.geometry import Point, Rect, Tile, centre_of
from game.rules.kingdom.commands.construction import Build
from game.rules.kingdom.commands.placement import LANE
from game.rules.kingdom.state import Fog, Kingdom

_ELBOW_ROOM = 3
_ROOM_WORTH = 16  # tiles farther that a site may lie, to leave roads clear and streets wide
_DARKNESS_SPAN = 13


def nearest_site(kingdom: Kingdom, kind: str, near: Point) -> Tile | None:
    """The corner of the nearest spot where this building may stand, out of the way if it can."""
    width, height = kingdom.content.buildings[kind].size
    free = kingdom.buildable & (kingdom.fog != Fog.UNSEEN)
    cramped = kingdom.grid.pace > 1
    for building in kingdom.buildings.values():
        if building.known:
            free[building.footprint.grown(LANE).cells] = False
            cramped[building.footprint.grown(_ELBOW_ROOM).cells] = True
    if height > free.shape[0] or width > free.shape[1]:
        return None
    windows = np.lib.stride_tricks.sliding_window_view
    y, x = np.nonzero(windows(free, (height, width)).all(axis=(2, 3)))
    in_the_way = windows(cramped, (height, width))[y, x].any(axis=(1, 2))
    distance = np.sqrt((x + width / 2 - near[0]) ** 2 + (y + height - near[1]) ** 2)
    for index in np.argsort(distance + in_the_way * _ROOM_WORTH, kind="stable").tolist():
        corner = int(x[index]), int(y[index])
        if not Build(kind, corner).objection(kingdom):
            return corner
    return None


def darkest_places(kingdom: Kingdom, near: Point, count: int) -> list[Point]:
    """Unseen spots, spread apart; those deep in the dark and near to `near` come first."""
    unseen = kingdom.fog == Fog.UNSEEN
    darkness = ndimage.uniform_filter(unseen.astype(float), _DARKNESS_SPAN, mode="constant")
    y, x = np.indices(unseen.shape)
    distance = np.sqrt((x - near[0]) ** 2 + (y - near[1]) ** 2)
    appeal = np.where(unseen, np.round(darkness, 2) / (distance + 8 * _DARKNESS_SPAN), 0)
    places: list[Point] = []
    while len(places) < count and appeal.any():
        row, column = divmod(int(appeal.argmax()), unseen.shape[1])
        places.append(centre_of((column, row)))
        appeal[Rect(column, row, 1, 1).grown(_DARKNESS_SPAN).cells] = 0
    return places


def is_paved(kingdom: Kingdom, tile: Tile) -> bool:
    x, y = tile
    seen = kingdom.level.bounds.holds(tile) and kingdom.fog[y, x] != Fog.UNSEEN
    return bool(seen and kingdom.grid.pace[y, x] > 1)
