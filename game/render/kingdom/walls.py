"""Which picture a piece of wall takes, to meet its neighbours."""

from collections.abc import Container

from game.content.geometry import Tile
from game.render.sprites.atlas import Atlas

_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
_NORTH_SOUTH, _EAST_WEST = 5, 10


def wall_clip(atlas: Atlas, art: str, tile: Tile, walls: Container[Tile]) -> str:
    """Art that lacks the very joint, as a gate's does, gives the straight run most like it."""
    x, y = tile
    joins = sum(2**side for side, (dx, dy) in enumerate(_SIDES) if (x + dx, y + dy) in walls)
    upright = (joins & _NORTH_SOUTH).bit_count() > (joins & _EAST_WEST).bit_count()
    wanted = (f"joins_{each}" for each in (joins, _NORTH_SOUTH if upright else _EAST_WEST))
    return next((name for name in wanted if atlas.has(art, name)), "level_1")
