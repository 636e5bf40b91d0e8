"""A map's tilesets, embedded or external, gathered into one table of tiles by gid."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path

from game import limits
from game.errors import InputError, Problem
from game.tiled.documents import (
    IS_STORED,
    Node,
    blaming,
    colour_of,
    kind_of,
    pixels,
    read_document,
    resolve,
    stamps_of,
)
from game.tiled.images import opened_image
from game.tiled.model import Corners, Picture, Tile
from game.tiled.properties import read_properties

# A wangid runs clockwise from the top edge; these are its places for NW, NE, SW and SE.
WANG_CORNERS = (7, 1, 5, 3)
WANG_ID_LENGTH = 8
_TOO_MANY = f"the tilesets have more than {limits.TILES:,} tiles"
_MOST_KEPT = 16
_Found = tuple[list[Tile], list[InputError]]
_kept: dict[Path, tuple[tuple[Path, ...], object, list[Tile]]] = {}


class Tilesets:
    def __init__(self) -> None:
        self.tiles: dict[int, Tile] = {}
        self.first_gids: dict[Path, int] = {}
        self.faults: dict[int, list[InputError]] = {}  # By first gid.
        self._counted, self._strays = 0, list[Problem]()

    def add(self, reference: Node, map_path: Path) -> None:
        """Add one entry of the map's list of tilesets."""
        first_gid = int(reference["firstgid"])
        if "source" not in reference:
            self._add(_tiles_of(reference, map_path), map_path, first_gid)
        elif not reference["source"].startswith(":/"):  # one of Tiled's own, for automapping
            self._add_file(resolve(reference["source"], beside=map_path), first_gid)

    def first_gid_of(self, path: Path) -> int:
        """The first gid of a tileset.

        One that only a template uses is added after the map's own.
        """
        if path not in self.first_gids:
            self._add_file(path, first_gid=max([0, *self.tiles, *self.faults]) + 1)
        return self.first_gids[path]

    def note_unknown(self, gid: int, use: Problem) -> None:
        """Record the use of an unknown gid, which Tiled tolerates.

        Raises if its tileset is broken.
        """
        first_gid = max((it for it in self.faults if it <= gid), default=0)
        for fault in self.faults.get(first_gid, ()):
            raise fault
        self._strays.append(use)

    @property
    def warnings(self) -> list[Problem]:
        faults = (fault for faults in self.faults.values() for fault in faults)
        return [*self._strays, *(problem for fault in faults for problem in fault.problems)]

    def _add_file(self, path: Path, first_gid: int) -> None:
        self.first_gids[path] = first_gid
        try:
            found = _read_tileset(path)
        except InputError as error:
            found = [], [error]
        self._add(found, path, first_gid)

    def _add(self, found: _Found, path: Path, first_gid: int) -> None:
        tiles, self.faults[first_gid] = found
        self._counted += len(tiles) + 1
        if self._counted > limits.TILES:
            raise InputError(path, _TOO_MANY)
        self.tiles.update((first_gid + tile.id, tile) for tile in tiles)


def _read_tileset(path: Path) -> _Found:
    """Read a tileset. Large ones are slow, so it is cached until its file or an image changes."""
    files, stamps, tiles = _kept.get(path, ((), None, []))
    if stamps == stamps_of(files):
        return tiles, []
    with blaming(path):
        before = stamps_of([path])
        tiles, faults = _tiles_of(read_document(path, kind="tileset"), path)
    if len(_kept) >= _MOST_KEPT:
        _kept.clear()
    if not faults:
        images = tuple({tile.picture.path for tile in tiles})
        _kept[path] = (path, *images), before + stamps_of(images), tiles
    return tiles, faults


def _tiles_of(tileset: Node, path: Path) -> _Found:
    details, corners = _tile_details(tileset), _wang_corners(tileset)
    offset, pictures, faults = tileset.get("tileoffset", {}), dict[int, Picture](), []
    whole = [_sheet(tileset, path)] if tileset.get("image") else []
    for part in whole or (_own_picture(*each, path) for each in details.items()):
        try:
            pictures.update(part)
        except InputError as error:
            faults.append(error)
    tiles = []
    for tile_id, picture in pictures.items():
        detail = details.get(tile_id, {})
        frames = tuple(
            (pictures.get(int(it["tileid"]), picture), _milliseconds(it))
            for it in detail.get("animation") or ()
        )
        tile = Tile(
            tileset=str(tileset.get("name", "")),
            id=tile_id,
            kind=kind_of(detail),
            properties=read_properties(detail, path),
            picture=picture,
            offset=(pixels(offset.get("x", 0), int), pixels(offset.get("y", 0), int)),
            corners=corners.get(tile_id),
            frames=frames,
            alignment=str(tileset.get("objectalignment", "unspecified")),
            fills_its_cell=tileset.get("tilerendersize") == "grid",
            keeps_its_shape=tileset.get("fillmode") == "preserve-aspect-fit",
        )
        tiles.append(tile)
    return tiles, faults


def _milliseconds(frame: Node) -> int:
    return min(max(int(frame.get("duration", 0)), 0), limits.NUMBER)


def _tile_details(tileset: Node) -> dict[int, Node]:
    tiles = tileset.get("tiles", [])
    if not isinstance(tiles, dict):
        details = {int(tile["id"]): tile for tile in tiles}
    else:  # JSON from before Tiled 1.2, as is `tileproperties`.
        details = {int(tile_id): tile for tile_id, tile in tiles.items()}
    for tile_id, properties in tileset.get("tileproperties", {}).items():
        details.setdefault(int(tile_id), {})["properties"] = properties
    return details


def _sheet(tileset: Node, path: Path) -> Iterator[tuple[int, Picture]]:
    """Cut the image as Tiled does: by its real size, whatever the tileset says of it."""
    whole = whole_picture(tileset, path)
    _, _, image_width, image_height = whole.box
    width, height = int(tileset["tilewidth"]), int(tileset["tileheight"])
    margin, spacing = int(tileset.get("margin", 0)), int(tileset.get("spacing", 0))
    if min(width, height) < 1 or min(margin, spacing) < 0:
        raise InputError(
            path,
            (
                "a tileset's tile size, margin or spacing is too small; "
                "correct it in the tileset's properties"
            ),
        )
    tops = range(margin, image_height - height + 1, height + spacing)
    lefts = range(margin, image_width - width + 1, width + spacing)
    if len(tops) * len(lefts) > limits.TILES:
        raise InputError(path, _TOO_MANY)
    for tile_id, (top, left) in enumerate(product(tops, lefts)):
        box = left, top, width, height
        yield tile_id, Picture(whole.path, box, whole.transparent_colour, whole.stored)


def _own_picture(tile_id: int, tile: Node, path: Path) -> Iterator[tuple[int, Picture]]:
    if tile.get("image"):
        whole = whole_picture(tile, path)
        left, top, width, height = (
            pixels(tile.get(key) or usual, int)
            for key, usual in zip(("x", "y", "width", "height"), whole.box, strict=True)
        )
        if min(width, height) < 1:
            raise InputError(path, f"tile {tile_id} has no size; give it a width and a height")
        yield tile_id, replace(whole, box=(left, top, width, height))


def whole_picture(owner: Node, path: Path) -> Picture:
    stored = owner["image"] if owner.get(IS_STORED) else ""
    file = path if stored else resolve(owner["image"], beside=path)
    with opened_image(file, path, stored) as image:
        return Picture(file, (0, 0, *image.size), _transparent_colour(owner), stored)


def _transparent_colour(owner: Node) -> str | None:
    colour = owner.get("transparentcolor")
    return "#" + colour_of(colour)[:3].hex() if colour else None


def _wang_corners(tileset: Node) -> dict[int, Corners]:
    """The corner colours of each tile. For a tile in several Wang sets, the first set counts."""
    corners: dict[int, Corners] = {}
    for wang_set in tileset.get("wangsets", []):
        names = [None, *(str(colour.get("name", "")) for colour in wang_set.get("colors", []))]
        for tile in wang_set.get("wangtiles", []):
            # Sets from before Tiled 1.5 have another form, and give no corners.
            if "colors" in wang_set and len(tile["wangid"]) == WANG_ID_LENGTH:
                nw, ne, sw, se = (names[int(tile["wangid"][place])] for place in WANG_CORNERS)
                corners.setdefault(int(tile["tileid"]), (nw, ne, sw, se))
    return corners
