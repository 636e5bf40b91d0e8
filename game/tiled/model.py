"""A Tiled map as plain data, the same whichever way it was saved.

Positions are in tiles, x east and y south of the map's top-left corner, unless they say pixels.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

# A colour stays text, a file becomes a Path, an object reference is that object's id (0 if unset),
# a class value is a mapping and a list is a tuple.
Value: TypeAlias = "bool | int | float | str | Path | Mapping[str, Value] | tuple[Value, ...]"
Properties: TypeAlias = Mapping[str, Value]
Corners: TypeAlias = tuple[str | None, str | None, str | None, str | None]

# The bits of `flips`. Tiled swaps x and y first, then mirrors.
FLIP_HORIZONTAL = 4
FLIP_VERTICAL = 2
FLIP_DIAGONAL = 1


@dataclass(frozen=True)
class Picture:
    path: Path
    box: tuple[int, int, int, int]  # x, y, width and height, in pixels from the top-left.
    transparent_colour: str | None = None  # As "#rrggbb".


@dataclass(frozen=True)
class Tile:
    tileset: str
    id: int  # Within its tileset.
    kind: str  # Its class.
    properties: Properties
    picture: Picture
    # In pixels, y down. A picture stands on the bottom-left corner of its cell, moved by this.
    offset: tuple[int, int] = (0, 0)
    corners: Corners | None = None  # Wang colour names at NW, NE, SW and SE.


@dataclass(frozen=True, eq=False)
class TileLayer:
    """Visibility, opacity and offset already include those of the enclosing groups."""

    name: str
    cells: NDArray[np.uint32]  # [y, x]: a key of `TiledMap.tiles`, or 0 where empty.
    flips: NDArray[np.uint8]  # [y, x]: FLIP_* bits.
    visible: bool = True
    opacity: float = 1.0
    offset: tuple[float, float] = (0.0, 0.0)  # In pixels, y down.
    properties: Properties = field(default_factory=dict)


@dataclass(frozen=True)
class MapObject:
    id: int
    name: str
    kind: str  # Its class, or else its template's, or else its tile's.
    centre: tuple[float, float]  # Whatever its shape, alignment, rotation and layer offset.
    size: tuple[float, float]  # Before rotation; (0, 0) for a point.
    gid: int = 0  # A key of `TiledMap.tiles`, or 0 unless it is a tile object.
    properties: Properties = field(default_factory=dict)  # Over its template's and its tile's.
    flips: int = 0
    rotation: float = 0.0  # Degrees clockwise.
    visible: bool = True  # False too if its layer is hidden.


@dataclass(frozen=True, eq=False)
class TiledMap:
    path: Path
    width: int
    height: int
    tile_width: int  # In pixels.
    tile_height: int
    properties: Properties
    tiles: Mapping[int, Tile]  # Every tile of every tileset, by gid.
    tile_layers: tuple[TileLayer, ...]  # Bottom first, groups flattened.
    objects: tuple[MapObject, ...]  # In the order of the file.
