"""A map's own pictures, laid out as Tiled shows them.

Tiled puts a picture on whole pixels, unless it is flipped, turned or resized.
"""

import base64
import cmath
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np
import zstandard
from numpy.typing import NDArray

from game import limits
from game.errors import InputError
from game.tiled.model import (
    FLIP_DIAGONAL,
    FLIP_HORIZONTAL,
    FLIP_VERTICAL,
    ImageLayer,
    Layer,
    MapObject,
    ObjectLayer,
    Picture,
    Tile,
    TiledMap,
    TileLayer,
)

STAMP = np.dtype(
    [
        ("corner", "<c8"),  # Where the picture's top-left goes, as x + iy in the map's pixels.
        ("across", "<c8"),  # From there to its top-right.
        ("down", "<c8"),
        ("box", "<f4", 4),  # The part of the image: x, y, width and height.
        ("tint", "u1", 4),
        ("image", "<i4"),  # An index into `images`, or for `animations[n]`, -1 - n.
        ("stands", "?"),  # True if it is drawn upright, so that people can walk behind it.
    ]
)
Stamps = NDArray[Any]
_MOST_STAMPS = 2**22


@dataclass(frozen=True)
class Source:
    file: str
    transparent_colour: str | None = None
    stored: str = ""


@dataclass(frozen=True)
class Frame:
    image: int
    box: tuple[int, int, int, int]
    milliseconds: int


@dataclass(frozen=True)
class Animation:
    frames: tuple[Frame, ...]

    def frame_at(self, milliseconds: float) -> tuple[Frame, float]:
        """The frame that shows at a time, and when it ends. One of no length stays, as in Tiled."""
        times = [it.milliseconds for it in self.frames]
        end = milliseconds - milliseconds % sum(times) if min(times) > 0 else 0
        for frame in self.frames:
            end += frame.milliseconds if frame.milliseconds > 0 else math.inf
            if milliseconds < end:
                break
        return frame, end


@dataclass(frozen=True)
class Switched:
    """Stamps that show only while some switches are on at their cells, or only while not."""

    needs: int
    when_on: bool
    stamps: tuple[int, ...]
    cells: tuple[int, ...]  # Each is y * width + x.


@dataclass(frozen=True)
class Collage:
    """A map's own pictures and their positions.

    A save holds this, with image files only by name.
    """

    tile_size: tuple[int, int]
    images: tuple[Source, ...]
    packed: str
    animations: tuple[Animation, ...] = ()
    switched: tuple[Switched, ...] = ()

    def relocated(self, moves: Mapping[str, str]) -> "Collage":
        """The same, with its images looked for in the folders that their mods have moved to."""

        def moved(image: Source) -> Source:
            file = PureWindowsPath(image.file)  # it takes either kind of slash
            for old, new in moves.items():
                if old != new and file.is_relative_to(old):
                    return replace(image, file=str(Path(new, *file.relative_to(old).parts)))
            return image

        return replace(self, images=tuple(map(moved, self.images)))

    def stamps(self) -> Stamps:
        """The placed pictures, from back to front. Empty if the stored data is damaged."""
        try:
            reader = zstandard.ZstdDecompressor().stream_reader(base64.b64decode(self.packed))
            stamps = np.frombuffer(reader.read(_MOST_STAMPS * STAMP.itemsize), STAMP)
        except (ValueError, zstandard.ZstdError):
            return np.zeros(0, STAMP)
        images = range(len(self.images))
        whole = [
            -1 - number
            for number, it in enumerate(self.animations)
            if it.frames and all(frame.image in images for frame in it.frames)
        ]
        return stamps[np.isin(stamps["image"], [*images, *whole])]


def make_collage(
    tiled: TiledMap,
    cells_shown: Callable[[TileLayer], NDArray[np.bool_]] = lambda layer: layer.cells > 0,
    is_shown: Callable[[MapObject], bool] = lambda thing: True,
    on_pasted: Callable[[Layer, int, NDArray[np.intp]], None] = lambda layer, first, cells: None,
) -> Collage:
    """`on_pasted` is told the index of each layer's first stamp, and the cell of each stamp."""
    paster = _Paster(tiled)
    for layer in (layer for layer in tiled.layers if layer.visible and layer.opacity):
        first, cells = paster.count, np.zeros(0, np.intp)
        if isinstance(layer, TileLayer):
            cells = paster.paste_tiles(layer, cells_shown(layer))
        elif isinstance(layer, ImageLayer):
            paster.paste_image(layer)
        elif isinstance(layer, ObjectLayer):
            things = [it for it in layer.drawn if it.gid and it.visible and is_shown(it)]
            cells = np.array([paster.paste_object(layer, it) for it in things], np.intp)
        if len(cells):
            on_pasted(layer, first, cells)
    if sum(len(image.stored) for image in paster.images) > limits.STORED_IMAGE_BYTES:
        most = limits.STORED_IMAGE_BYTES >> 20
        raise InputError(tiled.path, f"it shows more than {most} MB of stored images; use files")
    packed = zstandard.compress(b"".join(part.tobytes() for part in paster.parts), 1)
    tile_size = tiled.tile_width, tiled.tile_height
    images, animations = tuple(paster.images), tuple(paster.animations)
    return Collage(tile_size, images, base64.b64encode(packed).decode(), animations)


class _Paster:
    def __init__(self, tiled: TiledMap) -> None:
        self._tiled, self.count = tiled, 0
        self.parts: list[Stamps] = []
        self.images: dict[Source, int] = {}
        self.animations: dict[Animation, int] = {}
        self._animated: dict[int, int] = {}  # by the identity of a tile, whose frames may be many

    def paste_tiles(self, layer: TileLayer, shown: NDArray[np.bool_]) -> NDArray[np.intp]:
        """Returns the cell of each stamp, as y * width + x."""
        tiled, (y, x) = self._tiled, np.nonzero(shown)
        if not len(x):
            return x
        kinds, which = np.unique(layer.cells[y, x] << 3 | layer.flips[y, x], return_inverse=True)
        models = (self._tile(layer, tiled.tiles[it >> 3], it & 7) for it in kinds.tolist())
        self._make_room(len(x))
        stamps = np.frombuffer(b"".join(it.tobytes() for it in models), STAMP)[which]
        stamps["corner"] += x * tiled.tile_width + 1j * y * tiled.tile_height
        whole = complex(*(math.floor(shift + 0.5) for shift in layer.offset))
        stamps["corner"] += np.where(layer.flips[y, x], complex(*layer.offset), whole)
        order = np.lexsort(
            (-x if "left" in tiled.render_order else x, -y if "up" in tiled.render_order else y)
        )
        # Tiles that cannot overlap are drawn image by image, which takes few calls.
        if not stamps["stands"].any():
            order = stamps["image"].argsort(kind="stable")
        self.parts.append(stamps[order])
        return np.asarray((y * tiled.width + x)[order])

    def _tile(self, layer: Layer, tile: Tile, flips: int) -> Stamps:
        """The stamp for a tile, positioned on the map's top-left cell."""
        cell = complex(self._tiled.tile_width, self._tiled.tile_height)
        own = complex(*tile.picture.box[2:])
        room = cell if tile.fills_its_cell else own
        size, shift = _fitted(tile, room)
        if flips & FLIP_DIAGONAL:
            room, size = complex(room.imag, room.real), complex(size.imag, size.real)
        corner = 1j * (cell.imag - room.imag) + (room - size) / 2 + shift
        stamp = self._stamp(layer, _first_picture(tile), corner, size, flips)
        self._animate(stamp, tile)
        stamp["stands"] = bool(shift) or size.real > cell.real or size.imag > cell.imag
        return stamp

    def paste_object(self, layer: Layer, thing: MapObject) -> int:
        """Returns the cell that it stands on."""
        tiled, tile = self._tiled, self._tiled.tiles[thing.gid]
        room = complex(thing.size[0] * tiled.tile_width, thing.size[1] * tiled.tile_height)
        size, shift = _fitted(tile, room)
        picture = _first_picture(tile)
        turn = cmath.rect(1, math.radians(thing.rotation))
        stamp = self._stamp(layer, picture, shift - size / 2, size, thing.flips, thing.opacity)
        self._animate(stamp, tile)
        for part in ("corner", "across", "down"):
            stamp[part] *= turn
        stamp["corner"] += complex(
            thing.centre[0] * tiled.tile_width, thing.centre[1] * tiled.tile_height
        )
        if not (thing.rotation or thing.flips) and abs(size - complex(*picture.box[2:])) < 1e-3:
            stamp["corner"] = np.round(stamp["corner"] + 1e-3 + 1e-3j)
        stamp["stands"] = True
        self._make_room(1)
        self.parts.append(stamp)
        y, x = tiled.nearest_cell(thing.foot)
        return y * tiled.width + x

    def paste_image(self, layer: ImageLayer) -> None:
        places = []
        for axis, repeats in enumerate(layer.repeats):
            at, side = math.floor(layer.corner[axis] + 0.5), layer.picture.box[2 + axis]
            start, length = self._tiled.frame[axis], self._tiled.frame[2 + axis]
            first = start - (start - at) % side
            places.append(range(first, start + length, side) if repeats else range(at, at + 1))
        self._make_room(len(places[0]) * len(places[1]))
        corners = (np.array(places[0]) + 1j * np.array(places[1])[:, None]).ravel()
        stamp = self._stamp(layer, layer.picture, 0, complex(*layer.picture.box[2:]), 0)
        self.parts.append(stamp.repeat(len(corners)))
        self.parts[-1]["corner"] = corners

    def _make_room(self, stamps: int) -> None:
        self.count += stamps
        if self.count > _MOST_STAMPS:
            raise InputError(
                self._tiled.path, f"it shows more than {_MOST_STAMPS:,} pictures; use fewer"
            )

    def _stamp(
        self,
        layer: Layer,
        picture: Picture,
        corner: complex,
        size: complex,
        flips: int,
        opacity: float = 1.0,
    ) -> Stamps:
        """The stamp for a picture that fills a box. Tiled swaps x and y first, then mirrors."""
        east, south = complex(size.real), 1j * size.imag
        if flips & FLIP_HORIZONTAL:
            corner, east = corner + east, -east
        if flips & FLIP_VERTICAL:
            corner, south = corner + south, -south
        sides = (south, east) if flips & FLIP_DIAGONAL else (east, south)
        tint = [round(255 * channel) for channel in (*layer.tint, layer.opacity * opacity)]
        return np.array([(corner, *sides, picture.box, tint, self._image(picture), False)], STAMP)

    def _image(self, picture: Picture) -> int:
        source = Source(str(picture.path), picture.transparent_colour, picture.stored)
        return self.images.setdefault(source, len(self.images))

    def _animate(self, stamp: Stamps, tile: Tile) -> None:
        if len(tile.frames) < 2:
            return
        if id(tile) not in self._animated:
            frames = tuple(Frame(self._image(it), it.box, time) for it, time in tile.frames)
            number = self.animations.setdefault(Animation(frames), len(self.animations))
            self._animated[id(tile)] = number
        stamp["image"] = -1 - self._animated[id(tile)]


def _first_picture(tile: Tile) -> Picture:
    return tile.frames[0][0] if tile.frames else tile.picture


def _fitted(tile: Tile, room: complex) -> tuple[complex, complex]:
    """The size at which a tile is drawn within `room`, and its offset at that size."""
    _, _, width, height = tile.picture.box
    across, down = room.real / width, room.imag / height
    if tile.keeps_its_shape:
        across = down = min(across, down)
    shift = complex(tile.offset[0] * across, tile.offset[1] * down)
    return complex(width * across, height * down), shift
