"""The tiles that a map object's shape stands for."""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.content.geometry import Rect, Tile, tile_of
from game.tiled.model import MapObject, TiledMap


def box_round(thing: MapObject) -> Rect:
    """Upright, however the object is turned."""
    (width, height), turn = map(abs, thing.size), math.radians(thing.rotation)
    cosine, sine = abs(math.cos(turn)), abs(math.sin(turn))
    sides = width * cosine + height * sine, width * sine + height * cosine
    return Rect.around(thing.centre, (max(round(sides[0]), 1), max(round(sides[1]), 1)))


def wall_tiles(thing: MapObject, tiled: TiledMap) -> Iterator[Tile]:
    """Along a line, or over a rectangle. There may be repeats, and any number."""
    for start, end in pairwise(map(tile_of, thing.outline)):
        yield from _steps(start, end)
    if thing.outline:
        return
    area = box_round(thing)
    if thing.gid:  # a picture is larger than its piece, so only a side that was stretched counts
        _, _, width, height = tiled.tiles[thing.gid].picture.box
        stretched = (
            thing.size[0] * tiled.tile_width > width + 1,
            thing.size[1] * tiled.tile_height > height + 1,
        )
        across, down = stretched[::-1] if round(thing.rotation / 90) % 2 else stretched
        area = Rect.around(thing.centre, (area.width if across else 1, area.height if down else 1))
    for y in range(area.y, area.y + area.height):
        yield from ((x, y) for x in range(area.x, area.x + area.width))


def _steps(start: Tile, end: Tile) -> Iterator[Tile]:
    """Never corner to corner, which would leave a wall looking open."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    yield start
    while (x, y) != end:
        if (2 * abs(x - start[0]) + 1) * abs(down) < (2 * abs(y - start[1]) + 1) * abs(across):
            x += 1 if across > 0 else -1
        else:
            y += 1 if down > 0 else -1
        yield x, y
