"""Worn ground around the town's buildings. It is cosmetic: the rules have no yards."""

from collections import deque
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.content.geometry import Rect, Tile

_LONGEST_PATH = 6  # Steps from a door.


def worn_tiles(
    footprints: Sequence[Rect], roads: NDArray[np.bool_], blocked: NDArray[np.bool_]
) -> NDArray[np.bool_]:
    """The worn tiles: a yard at each door, and a path to the nearest road if one is close."""
    worn, blocked = np.zeros_like(roads), blocked.copy()
    for area in footprints:
        blocked[area.cells] = True
    for area in footprints:
        x, y = area.door_tile
        yard = Rect(x - area.width % 2, y - 1, 2 + area.width % 2, 2)
        worn[yard.cells] = True
        for x, y in _path_to_road(area.door_tile, roads, blocked):
            worn[y, x] = True
    return worn


def _path_to_road(door: Tile, roads: NDArray[np.bool_], blocked: NDArray[np.bool_]) -> list[Tile]:
    height, width = roads.shape
    paths, tried = deque([[door]]), {door}
    while paths:
        path = paths.popleft()
        x, y = path[-1]
        if not (0 <= x < width and 0 <= y < height) or blocked[y, x]:
            continue
        if roads[y, x]:
            return path
        if len(path) <= _LONGEST_PATH:
            steps = [s for s in ((x, y + 1), (x + 1, y), (x - 1, y), (x, y - 1)) if s not in tried]
            tried.update(steps)
            paths.extend([*path, step] for step in steps)
    return []
