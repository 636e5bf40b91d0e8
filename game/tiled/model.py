"""A Tiled map as plain data, the same whichever way it was saved.

Positions are in tiles, x east and y south of the map's top-left corner, unless they say pixels.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeAlias

import numpy as np
import scipy
from numpy.typing import NDArray

from game.errors import Problem

# A colour stays text, a file becomes a Path, an object reference is that object's id (0 if unset),
# a class value is a mapping and a list is a tuple.
Value: TypeAlias = "bool | int | float | str | Path | Mapping[str, Value] | tuple[Value, ...]"
Properties: TypeAlias = Mapping[str, Value]
Corners: TypeAlias = tuple[str | None, str | None, str | None, str | None]
# The groups that a layer is in, the outermost first, and then the layer: for each, its name and
# whether its own eye is open.
Lineage: TypeAlias = tuple[tuple[str, bool], ...]

# The bits of `flips`. Tiled swaps x and y first, then mirrors.
FLIP_HORIZONTAL = 4
FLIP_VERTICAL = 2
FLIP_DIAGONAL = 1


@dataclass(frozen=True)
class Picture:
    path: Path
    box: tuple[int, int, int, int]  # x, y, width and height, in pixels from the top-left.
    transparent_colour: str | None = None  # As "#rrggbb".
    stored: str = ""  # The image in base64, if `path` is a map or tileset that holds it.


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
    frames: tuple[tuple[Picture, int], ...] = ()  # Its animation, with each frame's milliseconds.
    alignment: str = "unspecified"  # Where a tile object's position lies on it.
    fills_its_cell: bool = False
    keeps_its_shape: bool = False  # Whether resizing keeps its aspect ratio.


@dataclass(frozen=True, eq=False, kw_only=True)
class Layer:
    """A map layer. Its visibility, opacity, tint and offset include those of enclosing groups."""

    name: str = ""
    visible: bool = True
    opacity: float = 1.0
    tint: tuple[float, ...] = (1.0, 1.0, 1.0)
    offset: tuple[float, float] = (0.0, 0.0)  # In pixels, y down.
    properties: Properties = field(default_factory=dict)
    lineage: Lineage = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class TileLayer(Layer):
    cells: NDArray[np.uint32]  # [y, x]: a key of `TiledMap.tiles`, or 0 where empty.
    flips: NDArray[np.uint8]  # [y, x]: FLIP_* bits.


@dataclass(frozen=True, eq=False, kw_only=True)
class ImageLayer(Layer):
    picture: Picture
    corner: tuple[float, float]  # In pixels.
    repeats: tuple[bool, bool]


@dataclass(frozen=True)
class MapObject:
    id: int
    name: str
    kind: str  # Its class, or else its template's, or else its tile's.
    centre: tuple[float, float]  # Accounts for shape, alignment, rotation and layer offset.
    size: tuple[float, float]  # Before rotation; (0, 0) for a point.
    gid: int = 0  # A key of `TiledMap.tiles`, or 0 unless it is a tile object.
    properties: Properties = field(default_factory=dict)  # Includes inherited ones.
    is_text: bool = False
    flips: int = 0
    rotation: float = 0.0  # Degrees clockwise.
    visible: bool = True  # False too if its layer is hidden.
    is_hidden_itself: bool = False
    opacity: float = 1.0
    layer: str = ""
    line: int | None = None  # Its line in the file, for XML only.
    # A polyline's points, or a polygon's with the first repeated.
    outline: tuple[tuple[float, float], ...] = ()

    @property
    def foot(self) -> tuple[float, float]:
        """The middle of the cell on which a tile object's picture stands."""
        (x, y), (width, height) = self.centre, self.size
        return x - width / 2 + 0.5, y + height / 2 - 0.5


@dataclass(frozen=True, eq=False, kw_only=True)
class ObjectLayer(Layer):
    objects: tuple[MapObject, ...]  # In the order of the file.
    drawn: tuple[MapObject, ...]  # The same objects, back to front.


@dataclass(frozen=True, eq=False)
class TiledMap:
    path: Path
    width: int
    height: int
    tile_width: int  # In pixels.
    tile_height: int
    properties: Properties
    tiles: Mapping[int, Tile]  # Every tile of every tileset, by gid.
    layers: tuple[Layer, ...]  # Bottom first, groups flattened.
    origin: tuple[int, int]  # What Tiled calls the top-left tile: (0, 0) unless it is infinite.
    frame: tuple[int, int, int, int]  # What Tiled exports as a picture, as a box in pixels.
    render_order: str
    files: tuple[Path, ...]  # Every file that the map was read from.
    warnings: tuple[Problem, ...] = ()
    groups: tuple[Lineage, ...] = ()

    @property
    def tile_layers(self) -> list[TileLayer]:
        return [layer for layer in self.layers if isinstance(layer, TileLayer)]

    @property
    def objects(self) -> list[MapObject]:
        layers = (layer for layer in self.layers if isinstance(layer, ObjectLayer))
        return [thing for layer in layers for thing in layer.objects]

    @property
    def lineages(self) -> list[Lineage]:
        """That of each group and each layer."""
        return list(self.groups) + [it.lineage for it in self.layers]

    def nearest_cell(self, at: tuple[float, float]) -> tuple[int, int]:
        """Its index in a [y, x] grid."""
        return min(max(int(at[1]), 0), self.height - 1), min(max(int(at[0]), 0), self.width - 1)

    def shift_of(self, layer: Layer) -> tuple[int, int]:
        """A layer's offset, to the nearest tile."""
        return round(layer.offset[0] / self.tile_width), round(layer.offset[1] / self.tile_height)

    def on_the_grid(self, layer: TileLayer) -> TileLayer:
        """A layer that has an offset, with its tiles moved to the cells that they are shown on."""
        x, y = self.shift_of(layer)
        if not (x or y):
            return layer
        cells, flips = (
            scipy.ndimage.shift(it, (y, x), order=0) for it in (layer.cells, layer.flips)
        )
        return replace(layer, cells=cells, flips=flips, offset=(0.0, 0.0))
