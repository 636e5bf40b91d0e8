"""Map objects: what they inherit from templates and tiles, and where their centres lie."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from game.errors import InputError, Problem
from game.tiled.cells import FLIP_SHIFT, GID_MASK
from game.tiled.documents import (
    LINE,
    Node,
    blaming,
    is_true,
    kind_of,
    pixels,
    read_document,
    resolve,
    share,
)
from game.tiled.model import Layer, MapObject, Properties
from game.tiled.properties import read_properties
from game.tiled.tilesets import Tilesets

# Where a tile object's position lies on its picture, as shares of its width and height.
ANCHORS = {
    "topleft": (0.0, 0.0),
    "top": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottomleft": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
}


@dataclass(frozen=True)
class Template:
    node: Node  # Its gid is already one of the map's.
    properties: Properties


NO_TEMPLATE = Template(node={}, properties={})


class ObjectReader:
    def __init__(self, path: Path, tilesets: Tilesets, tile_size: tuple[int, int]) -> None:
        self._path = path
        self._tilesets = tilesets
        self._tile_size = tile_size
        self._templates: dict[str, Template] = {"": NO_TEMPLATE}

    @property
    def template_files(self) -> list[Path]:
        return [resolve(each, beside=self._path) for each in self._templates if each]

    def read(self, own: Node, layer: Layer, offset: tuple[float, float]) -> MapObject:
        """Read an object whose layer is moved by `offset` pixels from the map's top-left."""
        try:
            template = self._template(own.get("template", ""))
        except InputError as error:
            user = f"object {own.get('id', 0)} of {self._path.name} uses it"
            cause = f"{error.problems[0].cause}; {user}, so restore it or remove that object"
            raise InputError(error.source, cause, error.line) from error
        node = template.node | own
        label = f"object {own.get('id', 0)}"
        gid = int(node.get("gid", 0)) & GID_MASK
        tile = self._tilesets.tiles.get(gid)
        if gid and not tile:
            cause = f"no tileset has tile {gid}, so it is not drawn"
            fix = "remove the object, or restore its tile"
            use = Problem(self._path, cause, _line(own), fix, layer.name, int(own.get("id", 0)))
            self._tilesets.note_unknown(gid, use)
            gid = 0

        try:
            left, top, width, height = self._box(node, gid)
            rotation = pixels(node.get("rotation", 0), float)
            x, y = (pixels(own.get(axis, 0), float) for axis in "xy")
        except ValueError as error:
            raise InputError(self._path, f"{label}: {error}", _line(own)) from error
        # Tiled turns an object about its position, not about its centre.
        dx, dy = _turn(left + width / 2, top + height / 2, degrees=rotation)
        x, y = x + offset[0] + dx, y + offset[1] + dy

        tile_width, tile_height = self._tile_size
        inherited = _overlaid(tile.properties if tile else {}, template.properties)
        return MapObject(
            id=int(own.get("id", 0)),
            name=str(node.get("name", "")),
            kind=kind_of(own) or kind_of(template.node) or (tile.kind if tile else ""),
            # Rounding drops the noise that turning and shifting leave in the last digits.
            centre=(round(x / tile_width, 6), round(y / tile_height, 6)),
            size=(width / tile_width, height / tile_height),
            gid=gid,
            properties=_overlaid(inherited, read_properties(own, self._path)),
            is_text="text" in node,
            flips=int(node.get("gid", 0)) >> FLIP_SHIFT,
            rotation=rotation,
            visible=layer.visible and is_true(node.get("visible", True)),
            is_hidden_itself=not is_true(node.get("visible", True)),
            opacity=share(node.get("opacity", 1)),
            layer=layer.name,
            line=_line(own),
            outline=tuple(
                ((x - dx + east) / tile_width, (y - dy + south) / tile_height)
                for east, south in (_turn(*it, degrees=rotation) for it in _outline(node))
            ),
        )

    def _box(self, node: Node, gid: int) -> tuple[float, float, float, float]:
        """Left, top, width and height in pixels from the object's position, before rotation."""
        width, height = (pixels(node.get(side, 0), float) for side in ("width", "height"))
        if gid:
            _, _, picture_width, picture_height = self._tilesets.tiles[gid].picture.box
            width, height = width or picture_width, height or picture_height
            across, down = ANCHORS.get(self._tilesets.tiles[gid].alignment, ANCHORS["bottomleft"])
            return -across * width, -down * height, width, height
        if points := node.get("polygon") or node.get("polyline"):
            xs, ys = ([pixels(point[axis], float) for point in points] for axis in "xy")
            return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
        return (0, 0, 0, 0) if node.get("point") else (0, 0, width, height)

    def _template(self, reference: str) -> Template:
        if reference not in self._templates:
            path = resolve(reference, beside=self._path)
            with blaming(path):
                self._templates[reference] = self._read_template(path)
        return self._templates[reference]

    def _read_template(self, path: Path) -> Template:
        document = read_document(path, kind="template")
        node = document["object"]
        if node.get("template"):
            raise InputError(
                path,
                "a template cannot include a template, its own or another; detach the object in it",
            )
        if int(node.get("gid", 0)):
            tileset = document["tileset"]
            first_gid = self._tilesets.first_gid_of(resolve(tileset["source"], beside=path))
            node["gid"] = int(node["gid"]) - int(tileset["firstgid"]) + first_gid
        return Template(node, read_properties(node, path))


def _overlaid(below: Properties, above: Properties) -> Properties:
    """Merge `above` over `below`. The members of a class value are inherited one by one."""
    result = dict(below)
    for name, value in above.items():
        if isinstance(old := result.get(name), Mapping) and isinstance(value, Mapping):
            value = _overlaid(old, value)
        result[name] = value
    return result


def _outline(node: Node) -> list[tuple[float, float]]:
    ring = node.get("polygon") or []
    return [(float(it["x"]), float(it["y"])) for it in node.get("polyline") or ring + ring[:1]]


def _line(node: Node) -> int | None:
    return int(node[LINE]) if LINE in node else None


def _turn(x: float, y: float, *, degrees: float) -> tuple[float, float]:
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return x * cosine - y * sine, x * sine + y * cosine
