"""Puts what the crown knows on the minimap's picture of the land."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.content.definitions.units import Role
from game.content.geometry import Point, Rect
from game.render.land.landscape import MINIMAP_PIXELS_PER_TILE
from game.render.palette import CREAM, GOLD, INK, PINK, RED, WHITE, Rgb, crown_colour, team_colour
from game.rules.kingdom.entities import NEUTRAL, Owner
from game.rules.kingdom.queries.survey import SeenBuilding, Survey

_TOWN_SHADE = 0.68  # Buildings are darker than the heroes who stand among them.
_LAIR = 232, 56, 56
# Dots are sized in pixels for a picture this wide, and grow with a larger one.
_USUAL_WIDTH = 256
_DOTS = {
    Role.FOLLOWER: 4,
    Role.HERALD: 5,
    Role.CARAVAN: 6,
    Role.COLLECTOR: 6,
    Role.MONSTER: 6,
    Role.HERO: 7,
    Role.TRAVELLER: 8,
}  # Later ones lie on top.


@cache
def _dot(width: int, height: int, rim: int) -> tuple[NDArray[np.intp], ...]:
    """Rows and columns from its corner, and whether each pixel is of the rim."""
    is_rim = np.ones((height + 2 * rim, width + 2 * rim), np.intp)
    is_rim[rim:, rim:][_blob(width, height)] = 0
    rows, columns = _blob(width + 2 * rim, height + 2 * rim)
    return rows - rim, columns - rim, is_rim[rows, columns]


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

    def dots(places: Sequence[Point], width: int, height: int, colour: Rgb, rim: Rgb) -> None:
        rows, columns, is_rim = _dot(width, height, pixel)
        corners = np.reshape(places, (-1, 2)) * MINIMAP_PIXELS_PER_TILE - (width / 2, height / 2)
        left, top = corners.round().astype(int).T[..., None]
        y, x = rows + top, columns + left
        inside = (y >= 0) & (y < picture.shape[0]) & (x >= 0) & (x < picture.shape[1])
        paints = np.array([colour, rim], np.uint8)
        picture[y[inside], x[inside]] = paints[np.broadcast_to(is_rim, inside.shape)[inside]]

    _mark_walls(picture, survey)
    for building in (each for each in survey.buildings.values() if not each.type.wall):
        area, lair = building.footprint, building.type.lair
        least = (12 if lair else 8) * pixel
        width, height = (max(side * MINIMAP_PIXELS_PER_TILE, least) for side in area[2:])
        if building.mustering and blink:
            _frame(picture, area.centre, max(width, height) // 2 + 7 * pixel, pixel)
        if building.type.holding:
            _mark_holding(dots, building, pixel)
            continue
        dots([area.centre], width, height, _LAIR if lair else _town_colour(building.owner), CREAM)
    for role, size in _DOTS.items():
        rim = WHITE if role is Role.HERO else INK
        units = [unit for unit in survey.units.values() if unit.type.role is role]
        for is_boss, owner in sorted({(bool(it.type.boss), it.owner) for it in units}):
            width = size * pixel * (1 + is_boss)
            places = [it.at for it in units if (bool(it.type.boss), it.owner) == (is_boss, owner)]
            dots(places, width, width, team_colour(role, owner, survey.viewer), rim)
    step = pixel / MINIMAP_PIXELS_PER_TILE
    flags = [(it.centre, PINK) for it in survey.destinations]
    flags += [(it.at, GOLD) for it in survey.flags.values()]
    for (x, y), colour in flags + [(it.at, RED) for it in survey.keep_aways.values()]:
        dots([(x, y - 3 * step)], pixel, 8 * pixel, CREAM, INK)
        dots([(x + 3 * step, y - 6 * step)], 6 * pixel, 4 * pixel, colour, INK)


def _mark_holding(dots: Callable[..., None], holding: SeenBuilding, pixel: int) -> None:
    """A gold ring, filled with its crown's colour, or dark while it is free."""
    at, is_free = [holding.footprint.centre], holding.owner == NEUTRAL
    dots(at, 16 * pixel, 16 * pixel, GOLD, INK)
    dots(at, 8 * pixel, 8 * pixel, INK if is_free else crown_colour(holding.owner), INK)


def _frame(picture: NDArray[np.uint8], at: Point, reach: int, pixel: int) -> None:
    x, y = (side * MINIMAP_PIXELS_PER_TILE - 0.5 for side in at)
    down, across = Rect(int(x), int(y), 1, 1).grown(reach + 3 * pixel).cells
    picture = picture[down, across]
    rows, columns = np.ogrid[: picture.shape[0], : picture.shape[1]]
    x, y = x - across.start, y - down.start
    off = abs(np.maximum(abs(columns - x), abs(rows - y)) - reach)
    picture[off < 3 * pixel] = WHITE
    picture[off < 2 * pixel] = RED


def _mark_walls(picture: NDArray[np.uint8], survey: Survey) -> None:
    walls = [each for each in survey.buildings.values() if each.type.wall]
    areas = [wall.footprint.scaled(MINIMAP_PIXELS_PER_TILE) for wall in walls]
    for area in areas:
        picture[area.grown(1).cells] = INK
    for wall, area in zip(walls, areas, strict=True):
        picture[area.cells] = _town_colour(wall.owner) if wall.type.is_gate else CREAM


def _town_colour(owner: Owner) -> Rgb:
    red, green, blue = (round(part * _TOWN_SHADE) for part in crown_colour(owner))
    return red, green, blue
