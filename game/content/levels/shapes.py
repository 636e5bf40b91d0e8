"""The tiles that a map object's shape stands for."""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.content.geometry import Rect, Tile, tile_line, tile_of
from game.tiled.model import MapObject, TiledMap


def box_round(thing: MapObject) -> Rect:
    """The axis-aligned box round an object, however it is rotated."""
    (width, height), turn = map(abs, thing.size), math.radians(thing.rotation)
    cosine, sine = abs(math.cos(turn)), abs(math.sin(turn))
    sides = width * cosine + height * sine, width * sine + height * cosine
    return Rect.around(thing.centre, (max(round(sides[0]), 1), max(round(sides[1]), 1)))


def wall_tiles(thing: MapObject, tiled: TiledMap) -> Iterator[Tile]:
    """The tiles along a line or within a rectangle.

    They may repeat, and their number is unbounded.
    """
    for start, end in pairwise(map(tile_of, thing.outline)):
        yield from tile_line(start, end)
    if thing.outline:
        return
    area = box_round(thing)
    if thing.gid:  # a picture is larger than its wall piece, so count only stretched sides
        _, _, width, height = tiled.tiles[thing.gid].picture.box
        stretched = (
            thing.size[0] * tiled.tile_width > width + 1,
            thing.size[1] * tiled.tile_height > height + 1,
        )
        across, down = stretched[::-1] if round(thing.rotation / 90) % 2 else stretched
        area = Rect.around(thing.centre, (area.width if across else 1, area.height if down else 1))
    for y in range(area.y, area.y + area.height):
        yield from ((x, y) for x in range(area.x, area.x + area.width))
