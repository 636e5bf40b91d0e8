"""Puts what the crown knows on the minimap's picture of the land."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.content.geometry import Point, Rect
from game.content.units import Role
from game.render.landscape import MINIMAP_PIXELS_PER_TILE
from game.render.palette import CREAM, GOLD, INK, RED, TEAMS, WHITE, Rgb
from game.rules.kingdom.queries.survey import Survey

_TOWN = 45, 99, 192
_LAIR = 232, 56, 56
# Dots are sized in pixels for a picture this wide, and grow with a larger one.
_USUAL_WIDTH = 256
_DOTS = {
    Role.FOLLOWER: 4,
    Role.CARAVAN: 6,
    Role.COLLECTOR: 6,
    Role.MONSTER: 6,
    Role.HERO: 7,
}  # Later ones lie on top.


@cache
def _blob(width: int, height: int) -> tuple[NDArray[np.intp], ...]:
    """The rows and columns of the pixels of a box with fully rounded corners."""
    radius = min(width, height) / 2
    x, y = (
        np.maximum(abs(np.arange(side) + 0.5 - side / 2) - (side / 2 - radius), 0)
        for side in (width, height)
    )
    return np.nonzero(np.hypot(x, y[:, None]) <= radius)


def mark_minimap(picture: NDArray[np.uint8], survey: Survey, *, blink: bool) -> None:
    pixel = max(round(max(picture.shape) / _USUAL_WIDTH), 1)

    def dot(at: Point, width: int, height: int, colour: Rgb, rim: Rgb) -> None:
        left = round(at[0] * MINIMAP_PIXELS_PER_TILE - width / 2)
        top = round(at[1] * MINIMAP_PIXELS_PER_TILE - height / 2)
        for margin, paint in ((pixel, rim), (0, colour)):
            rows, columns = _blob(width + 2 * margin, height + 2 * margin)
            y, x = rows + (top - margin), columns + (left - margin)
            inside = (y >= 0) & (y < picture.shape[0]) & (x >= 0) & (x < picture.shape[1])
            picture[y[inside], x[inside]] = paint

    _mark_walls(picture, survey)
    for building in (each for each in survey.buildings.values() if not each.type.wall):
        area, lair = building.footprint, building.type.lair
        least = (12 if lair else 8) * pixel
        width, height = (max(side * MINIMAP_PIXELS_PER_TILE, least) for side in area[2:])
        if building.mustering and blink:
            _frame(picture, area.centre, max(width, height) // 2 + 7 * pixel, pixel)
        dot(area.centre, width, height, _LAIR if lair else _TOWN, CREAM)
    for role, size in _DOTS.items():
        for unit in survey.units.values():
            if unit.type.role is role:
                rim = WHITE if role is Role.HERO else INK
                width = size * pixel * (2 if unit.type.boss else 1)
                dot(unit.at, width, width, TEAMS[role], rim)
    step = pixel / MINIMAP_PIXELS_PER_TILE
    for flag in survey.flags.values():
        x, y = flag.at
        dot((x, y - 3 * step), pixel, 8 * pixel, CREAM, INK)
        dot((x + 3 * step, y - 6 * step), 6 * pixel, 4 * pixel, GOLD, INK)


def _frame(picture: NDArray[np.uint8], at: Point, reach: int, pixel: int) -> None:
    rows, columns = np.ogrid[: picture.shape[0], : picture.shape[1]]
    x, y = (side * MINIMAP_PIXELS_PER_TILE - 0.5 for side in at)
    off = abs(np.maximum(abs(columns - x), abs(rows - y)) - reach)
    picture[off < 3 * pixel] = WHITE
    picture[off < 2 * pixel] = RED


def _mark_walls(picture: NDArray[np.uint8], survey: Survey) -> None:
    walls = [each for each in survey.buildings.values() if each.type.wall]
    areas = [Rect(*(side * MINIMAP_PIXELS_PER_TILE for side in it.footprint)) for it in walls]
    for area in areas:
        picture[area.grown(1).cells] = INK
    for wall, area in zip(walls, areas, strict=True):
        picture[area.cells] = _TOWN if wall.type.is_gate else CREAM
