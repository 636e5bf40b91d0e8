"""Reads a whole map: its tilesets, then its layers, out of their groups."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.errors import InputError
from game.tiled.cells import FLIP_SHIFT, GID_MASK, Area, check_size, painted_area, read_cells
from game.tiled.documents import Node, blaming, is_true, read_document
from game.tiled.model import Tile, TiledMap, TileLayer
from game.tiled.objects import ObjectReader
from game.tiled.properties import read_properties
from game.tiled.tilesets import Tilesets


@dataclass(frozen=True)
class _Layer:
    """A layer with what its groups add to it."""

    node: Node
    visible: bool = True
    opacity: float = 1.0
    offset: tuple[float, float] = (0.0, 0.0)


def read_map(path: Path) -> TiledMap:
    """Read an orthogonal TMX or TMJ map. An infinite one is cut to the tiles painted on it."""
    with blaming(path):
        return _read_map(read_document(path, kind="map"), path)


def _read_map(document: Node, path: Path) -> TiledMap:
    if document["orientation"] != "orthogonal":
        raise InputError(path, f"the map is {document['orientation']}; it must be orthogonal")
    tile_width, tile_height = int(document["tilewidth"]), int(document["tileheight"])
    if min(tile_width, tile_height) < 1:
        raise InputError(path, "the map's tiles must be at least one pixel wide and high")
    tilesets = Tilesets()
    for reference in document.get("tilesets", []):
        tilesets.add(reference, path)

    layers = list(_flatten(_Layer(document)))
    infinite = is_true(document.get("infinite"))
    tile_layers = [layer for layer in layers if layer.node["type"] == "tilelayer"]
    painted = [read_cells(layer.node, path, infinite=infinite) for layer in tile_layers]
    area = painted_area(painted) if infinite else None
    area = area or Area(0, 0, int(document["width"]), int(document["height"]))
    check_size(area.width, area.height, path)

    objects = ObjectReader(path, tilesets, tile_size=(tile_width, tile_height))
    left, top = area.left * tile_width, area.top * tile_height
    return TiledMap(
        path=path,
        width=area.width,
        height=area.height,
        tile_width=tile_width,
        tile_height=tile_height,
        properties=read_properties(document, path),
        tiles=tilesets.tiles,
        tile_layers=tuple(
            _tile_layer(layer, cells.grid(area), tilesets.tiles, path)
            for layer, cells in zip(tile_layers, painted, strict=True)
        ),
        objects=tuple(
            objects.read(
                node, offset=(layer.offset[0] - left, layer.offset[1] - top), visible=layer.visible
            )
            for layer in layers
            for node in layer.node.get("objects", [])
        ),
    )


def _flatten(group: _Layer) -> Iterator[_Layer]:
    for node in group.node.get("layers", []):
        layer = _Layer(
            node,
            visible=group.visible and is_true(node.get("visible", True)),
            opacity=group.opacity * float(node.get("opacity", 1)),
            offset=(
                group.offset[0] + float(node.get("offsetx", 0)),
                group.offset[1] + float(node.get("offsety", 0)),
            ),
        )
        yield from _flatten(layer) if node["type"] == "group" else [layer]


def _tile_layer(
    layer: _Layer, grid: NDArray[np.uint32], tiles: Mapping[int, Tile], path: Path
) -> TileLayer:
    name = str(layer.node.get("name", ""))
    cells, flips = grid & np.uint32(GID_MASK), (grid >> FLIP_SHIFT).astype(np.uint8)
    unknown = np.argwhere(~np.isin(cells, [0, *tiles]))
    if unknown.size:
        y, x = unknown[0]
        cause = f"layer {name!r} uses tile {cells[y, x]} at ({x}, {y}), which no tileset has"
        raise InputError(path, cause)
    cells.flags.writeable = flips.flags.writeable = False
    return TileLayer(
        name=name,
        cells=cells,
        flips=flips,
        visible=layer.visible,
        opacity=layer.opacity,
        offset=layer.offset,
        properties=read_properties(layer.node, path),
    )
