"""A map's tilesets, embedded or external, gathered into one table of tiles by gid."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

from PIL import Image

from game.errors import InputError
from game.tiled.documents import Node, blaming, kind_of, read_document, resolve
from game.tiled.model import Corners, Picture, Tile
from game.tiled.properties import read_properties

# A wangid runs clockwise from the top edge; these are its places for NW, NE, SW and SE.
WANG_CORNERS = (7, 1, 5, 3)
WANG_ID_LENGTH = 8


class Tilesets:
    def __init__(self) -> None:
        self.tiles: dict[int, Tile] = {}
        self.alignments: dict[int, str] = {}  # By gid: where a tile object's position lies.
        self._first_gids: dict[Path, int] = {}

    def add(self, reference: Node, map_path: Path) -> None:
        """Add one entry of the map's list of tilesets."""
        first_gid = int(reference["firstgid"])
        if "source" in reference:
            self._add_file(resolve(reference["source"], beside=map_path), first_gid)
        else:
            self._add_tiles(reference, map_path, first_gid)

    def first_gid_of(self, path: Path) -> int:
        """A template may use a tileset that the map does not list; that one is added last."""
        if path not in self._first_gids:
            self._add_file(path, first_gid=max(self.tiles, default=0) + 1)
        return self._first_gids[path]

    def _add_file(self, path: Path, first_gid: int) -> None:
        self._first_gids[path] = first_gid
        with blaming(path):
            self._add_tiles(read_document(path, kind="tileset"), path, first_gid)

    def _add_tiles(self, tileset: Node, path: Path, first_gid: int) -> None:
        details = _tile_details(tileset)
        corners = _wang_corners(tileset)
        offset = tileset.get("tileoffset", {})
        pictures = _sheet(tileset, path) if tileset.get("image") else _collection(details, path)
        for tile_id, picture in pictures:
            detail = details.get(tile_id, {})
            self.alignments[first_gid + tile_id] = tileset.get("objectalignment", "unspecified")
            self.tiles[first_gid + tile_id] = Tile(
                tileset=str(tileset.get("name", "")),
                id=tile_id,
                kind=kind_of(detail),
                properties=read_properties(detail, path),
                picture=picture,
                offset=(int(offset.get("x", 0)), int(offset.get("y", 0))),
                corners=corners.get(tile_id),
            )


def _tile_details(tileset: Node) -> dict[int, Node]:
    tiles = tileset.get("tiles", [])
    if isinstance(tiles, dict):  # JSON from before Tiled 1.2.
        return {int(tile_id): tile for tile_id, tile in tiles.items()}
    return {int(tile["id"]): tile for tile in tiles}


def _sheet(tileset: Node, path: Path) -> Iterator[tuple[int, Picture]]:
    """Cut the image as Tiled does: by its real size, whatever the tileset says of it."""
    image, image_width, image_height = _image(tileset, path)
    width, height = int(tileset["tilewidth"]), int(tileset["tileheight"])
    margin, spacing = int(tileset.get("margin", 0)), int(tileset.get("spacing", 0))
    if min(width, height) < 1 or min(margin, spacing) < 0:
        raise InputError(path, "a tileset's tile size, margin or spacing is too small")
    tops = range(margin, image_height - height + 1, height + spacing)
    lefts = range(margin, image_width - width + 1, width + spacing)
    for tile_id, (top, left) in enumerate(product(tops, lefts)):
        yield tile_id, Picture(image, (left, top, width, height), _transparent_colour(tileset))


def _collection(details: dict[int, Node], path: Path) -> Iterator[tuple[int, Picture]]:
    for tile_id, tile in details.items():
        if tile.get("image"):
            image, width, height = _image(tile, path)
            left, top = int(tile.get("x", 0)), int(tile.get("y", 0))
            box = (left, top, int(tile.get("width", width)), int(tile.get("height", height)))
            yield tile_id, Picture(image, box, _transparent_colour(tile))


def _image(owner: Node, path: Path) -> tuple[Path, int, int]:
    image_path = resolve(owner["image"], beside=path)
    try:
        with Image.open(image_path) as image:  # Reads the header only.
            return image_path, image.width, image.height
    except FileNotFoundError:
        raise InputError(path, f"the image {image_path} is missing") from None
    except (OSError, Image.DecompressionBombError) as error:
        raise InputError(path, f"the image {image_path} cannot be read") from error


def _transparent_colour(owner: Node) -> str | None:
    colour = owner.get("transparentcolor")
    return f"#{colour.removeprefix('#').lower()}" if colour else None


def _wang_corners(tileset: Node) -> dict[int, Corners]:
    """Where a tile is in several Wang sets, the first one counts."""
    corners: dict[int, Corners] = {}
    for wang_set in tileset.get("wangsets", []):
        names = [None, *(str(colour.get("name", "")) for colour in wang_set.get("colors", []))]
        for tile in wang_set.get("wangtiles", []):
            # Sets from before Tiled 1.5 have another form, and give no corners.
            if "colors" in wang_set and len(tile["wangid"]) == WANG_ID_LENGTH:
                nw, ne, sw, se = (names[int(tile["wangid"][place])] for place in WANG_CORNERS)
                corners.setdefault(int(tile["tileid"]), (nw, ne, sw, se))
    return corners
