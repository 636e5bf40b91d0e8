"""Reads a whole map: its tilesets, then its layers, with groups flattened."""

import math
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game import limits
from game.errors import InputError, Problem
from game.tiled.cells import (
    FLIP_SHIFT,
    GID_MASK,
    Area,
    blocks_of,
    check_blocks,
    check_size,
    painted_area,
    read_cells,
)
from game.tiled.documents import Node, blaming, colour_of, is_true, pixels, read_document, share
from game.tiled.model import ImageLayer, Layer, ObjectLayer, TiledMap, TileLayer
from game.tiled.objects import ObjectReader
from game.tiled.properties import read_properties
from game.tiled.tilesets import Tilesets, whole_picture

_CHUNK = 16  # Tiled rounds an infinite map's picture out to chunks of this many tiles
_MOST_LAYERS, _MOST_STRAYS = 4096, 20


def read_map(path: Path, longest_side: int | None = None) -> TiledMap:
    """Read an orthogonal TMX or TMJ map. An infinite one is cut to the tiles painted on it."""
    with blaming(path):
        return _read_map(read_document(path, kind="map"), path, longest_side)


def _read_map(document: Node, path: Path, longest_side: int | None) -> TiledMap:
    if document["orientation"] != "orthogonal":
        raise InputError(path, f"the map is {document['orientation']}; it must be orthogonal")
    tile_size = pixels(document["tilewidth"], int), pixels(document["tileheight"], int)
    if min(tile_size) < 1:
        raise InputError(
            path,
            (
                "the map's tiles must be at least one pixel wide and high; "
                "set their size in Map Properties"
            ),
        )
    infinite, nodes = is_true(document.get("infinite")), list(_flatten(document, Layer(), path))
    found = [(node, layer) for node, layer in nodes if node["type"] != "group"]
    declared = Area(0, 0, int(document["width"]), int(document["height"]))
    if not infinite:
        check_size(declared.width, declared.height, path, longest_side)
    grids = [node for node, _ in found if node["type"] == "tilelayer"]
    _check_amounts(found, path)
    check_blocks([it for node in grids for it in blocks_of(node)], path)
    tilesets = Tilesets()
    for reference in document.get("tilesets", []):
        tilesets.add(reference, path)

    painted = [read_cells(node, path) for node in grids]
    area = (painted_area(painted) if infinite else None) or declared
    check_size(area.width, area.height, path, longest_side)
    check_blocks([{"width": area.width, "height": area.height}] * len(grids), path)
    objects, cells, layers = ObjectReader(path, tilesets, tile_size), iter(painted), list[Layer]()
    for node, layer in found:
        x, y = layer.offset[0] - area.left * tile_size[0], layer.offset[1] - area.top * tile_size[1]
        if node["type"] == "tilelayer":
            layers.append(_tile_layer(layer, next(cells).grid(area), tilesets, area, path))
        elif node["type"] == "imagelayer" and node.get("image"):
            picture, repeats = whole_picture(node, path), _repeats(node)
            layers.append(
                ImageLayer(**vars(layer), picture=picture, corner=(x, y), repeats=repeats)
            )
        elif node["type"] == "objectgroup":
            layers.append(_object_layer(node, layer, objects, (x, y)))
    pictures = [tile.picture for tile in tilesets.tiles.values()]
    pictures += [layer.picture for layer in layers if isinstance(layer, ImageLayer)]
    files = [path, *tilesets.first_gids, *objects.template_files, *(it.path for it in pictures)]
    return TiledMap(
        path,
        area.width,
        area.height,
        *tile_size,
        properties=read_properties(document, path),
        tiles=tilesets.tiles,
        layers=tuple(layers),
        origin=(area.left, area.top),
        frame=_frame(area, tile_size, [layer for _, layer in found], chunked=area is not declared),
        render_order=str(document.get("renderorder", "right-down")),
        files=tuple(dict.fromkeys(files)),
        warnings=(*tilesets.warnings, *_unused_effects(document, path)),
        groups=tuple(layer.lineage for node, layer in nodes if node["type"] == "group"),
    )


def _flatten(group: Node, outer: Layer, path: Path) -> Iterator[tuple[Node, Layer]]:
    for node in group.get("layers", []):
        *tint, alpha = (channel / 255 for channel in colour_of(node.get("tintcolor") or "#ffffff"))
        is_old_image = node["type"] == "imagelayer" and not {"offsetx", "offsety"} & node.keys()
        x, y = (pixels(node.get(it if is_old_image else f"offset{it}", 0), float) for it in "xy")
        name, visible = str(node.get("name", "")), is_true(node.get("visible", True))
        layer = Layer(
            name=name,
            visible=outer.visible and visible,
            lineage=(*outer.lineage, (name, visible)),
            opacity=outer.opacity * share(node.get("opacity", 1)) * alpha,
            tint=tuple(own * theirs for own, theirs in zip(tint, outer.tint, strict=True)),
            offset=(outer.offset[0] + x, outer.offset[1] + y),
            properties=read_properties(node, path),
        )
        yield node, layer
        if node["type"] == "group":
            yield from _flatten(node, layer, path)


def _unused_effects(group: Node, path: Path) -> Iterator[Problem]:
    for node in group.get("layers", []):
        name = str(node.get("name", ""))
        if any(float(node.get(f"parallax{axis}", 1)) != 1 for axis in "xy"):
            yield Problem(path, "parallax is not used", fix="set its factor to 1", layer=name)
        if node.get("mode", "normal") != "normal":
            yield Problem(path, "blend modes are not used", fix="set it to Normal", layer=name)
        yield from _unused_effects(node, path)


def _check_amounts(found: list[tuple[Node, Layer]], path: Path) -> None:
    if len(found) > _MOST_LAYERS:
        raise InputError(path, f"it has more than {_MOST_LAYERS:,} layers; merge some")
    if (count := sum(len(node.get("objects", [])) for node, _ in found)) > limits.OBJECTS:
        raise InputError(
            path, f"it has {count:,} objects, and a map may have {limits.OBJECTS:,}; remove some"
        )


def _repeats(node: Node) -> tuple[bool, bool]:
    return is_true(node.get("repeatx")), is_true(node.get("repeaty"))


def _frame(
    area: Area, tile_size: tuple[int, int], layers: list[Layer], *, chunked: bool
) -> tuple[int, int, int, int]:
    """The map's box in pixels, enlarged for each layer's offset."""
    edges = []
    for axis, (start, length) in enumerate(((area.left, area.width), (area.top, area.height))):
        before, after = (start % _CHUNK, -(start + length) % _CHUNK) if chunked else (0, 0)
        shifts, side = [0, *(layer.offset[axis] for layer in layers)], tile_size[axis]
        first = math.floor(min(shifts)) - before * side
        edges.append((first, (length + after) * side + math.ceil(max(shifts)) - first))
    (left, width), (top, height) = edges
    return left, top, width, height


def _object_layer(
    node: Node, layer: Layer, reader: ObjectReader, offset: tuple[float, float]
) -> ObjectLayer:
    nodes = node.get("objects", [])
    objects = tuple(reader.read(each, layer, offset) for each in nodes)
    order = list(range(len(nodes)))
    if node.get("draworder") != "index":
        order.sort(key=lambda index: float(nodes[index].get("y", 0)))
    return ObjectLayer(**vars(layer), objects=objects, drawn=tuple(objects[it] for it in order))


def _tile_layer(
    layer: Layer, grid: NDArray[np.uint32], tilesets: Tilesets, area: Area, path: Path
) -> TileLayer:
    cells, flips = grid & np.uint32(GID_MASK), (grid >> FLIP_SHIFT).astype(np.uint8)
    gids, places = np.unique(cells, return_index=True)
    pairs = zip(gids.tolist(), places.tolist(), strict=True)
    unknown = {
        gid: divmod(place, area.width) for gid, place in pairs if gid and gid not in tilesets.tiles
    }
    for gid, (y, x) in islice(unknown.items(), _MOST_STRAYS):
        cause, tile = f"no tileset has tile {gid}, so it is left out", (x + area.left, y + area.top)
        tilesets.note_unknown(gid, Problem(path, cause, None, "erase it", layer.name, None, tile))
    if unknown:
        cells[np.isin(cells, list(unknown))] = 0
    cells.flags.writeable = flips.flags.writeable = False
    return TileLayer(**vars(layer), cells=cells, flips=flips)
