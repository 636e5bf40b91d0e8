"""Lists of what to draw in one frame. They are filled in plain Python and drawn in a few passes."""

import struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.content.geometry import Point
from game.render.camera import Camera
from game.render.gl.shaders import Box, Records
from game.render.palette import BLUE, CLEAR, INK, OPAQUE, Rgb, Rgba, faded
from game.render.sprites.atlas import Atlas
from game.render.sprites.rows import SPRITE, join, new_sprites
from game.text import _

PLATE = np.dtype([("box", "f4", 4), ("edge", "f4", 2), ("fill", "u1", 4), ("rim", "u1", 4)])
ON_THE_GROUND = -1000.0  # A sort bias that puts a sprite over shadows and under all that stands.

# Structs pack a single record far faster than numpy does.
_SPRITE, _PLATE = struct.Struct("=2fi3f4Bf4B?B2?f"), struct.Struct("=6f8B")
_BAR_HEIGHT, _BAR_RIM, _BAR_BACK = 7.0, 1.5, faded(INK, 0.92)
_OWN_RIM = 1.1
_RADIUS = 4


def tiles_per_point(camera: Camera) -> float:
    """The size of a point in tiles.

    It follows the zoom only partly, so that labels stay readable.
    """
    return float(min(max(camera.zoom**0.5, 0.7), 1.3) / camera.scale)


class SpriteList:
    def __init__(self) -> None:
        self._rows: list[bytes] = []
        self._arrays: list[Records] = []

    def __bool__(self) -> bool:
        return bool(self._rows or self._arrays)

    def add(
        self,
        frame: int,
        at: Point,
        *,
        scale: float = 1.0,
        tint: Rgba = OPAQUE,
        lift: float = 0.0,
        rotation: float = 0.0,
        flash: float = 0.0,
        sort_bias: float = 0.0,
        shadowless: bool = False,
        glows: bool = False,
        silhouette: Rgba = CLEAR,
    ) -> None:
        place, flags = (*at, frame, lift, scale, rotation), (False, 0, glows, shadowless)
        self._rows.append(_SPRITE.pack(*place, *tint, flash, *silhouette, *flags, sort_bias))

    def extend(self, sprites: Records) -> None:
        """Add an array of sprites. Arrays come before any sprites that are added singly."""
        self._arrays.append(sprites)

    def records(self) -> Records:
        return join(*self._arrays, np.frombuffer(b"".join(self._rows), SPRITE))


class Sketch:
    """Flat marks, drawn in this order: washes, strokes, rows of bars, plates, sprites.

    Places are in tiles. Sizes are in points, of which one is `point` tiles.
    """

    def __init__(self, atlas: Atlas, camera: Camera) -> None:
        self.point = tiles_per_point(camera)
        self.washes: list[Records] = []
        self.strokes: list[Records] = []
        self.sprites = SpriteList()
        self._atlas = atlas
        self._plates: list[bytes] = []
        self._bars: list[Records] = []

    def is_blank(self) -> bool:
        return not (self.washes or self.strokes or self.has_plates() or self.sprites)

    def has_plates(self) -> bool:
        return bool(self._bars or self._plates)

    def include(self, other: "Sketch") -> None:
        """Add another sketch's washes, strokes and sprites to this one."""
        self.washes += other.washes
        self.strokes += other.strokes
        if other.sprites:
            self.sprites.extend(other.sprites.records())

    def plate(
        self,
        box: Box,
        fill: Rgba,
        rim: Rgba = CLEAR,
        *,
        rim_width: float = 0,
        radius: float = _RADIUS,
    ) -> None:
        edge = radius * self.point, rim_width * self.point
        self._plates.append(_PLATE.pack(*box, *edge, *fill, *(rim if rim_width else fill)))

    def plates(self) -> Records:
        return join(*self._bars, np.frombuffer(b"".join(self._plates), PLATE))

    def bars(
        self,
        at: NDArray[np.float64],
        width: float,
        shares: NDArray[Any],
        colours: NDArray[Any],
        lost: NDArray[Any],
        own: NDArray[np.bool_],
    ) -> None:
        """Draw many bars at once, for little more than the cost of one.

        `lost` is the share that each has just lost, which is drawn in white. The viewer's `own`
        are rimmed in blue, since a dying hero's bar is as red as an enemy's.
        """
        rim, half = _BAR_RIM * self.point, np.array([width, _BAR_HEIGHT]) * self.point / 2
        plates = np.zeros((len(at), 3), PLATE)
        back, wound, front = plates.T
        back["box"] = np.hstack([at - half, at + half])
        front["box"] = back["box"] + (rim, rim, -rim, -rim)
        front["box"][:, 2] = front["box"][:, 0] + np.maximum((half[0] - rim) * 2 * shares, rim)
        wound["box"], wound["fill"] = front["box"], OPAQUE
        wound["box"][:, 2] += (half[0] - rim) * 2 * lost
        back["fill"], front["fill"][:, :3], front["fill"][:, 3] = _BAR_BACK, colours, 255
        plates["rim"], plates["edge"] = plates["fill"], (_RADIUS * self.point, 0)
        back["rim"][own], back["edge"][own, 1] = faded(BLUE), _OWN_RIM * self.point
        shown = np.ones(plates.shape, bool)
        shown[:, 1] = lost > 0
        self._bars.append(plates.ravel().compress(shown.ravel()))

    def bar(self, at: Point, width: float, share: float, colour: Rgb) -> None:
        (x, y), rim = at, _BAR_RIM * self.point
        across, down = width * self.point / 2, _BAR_HEIGHT * self.point / 2
        self.plate((x - across, y - down, x + across, y + down), _BAR_BACK)
        if share > 0:
            left, length = x - across + rim, max((across - rim) * 2 * min(share, 1), rim)
            self.plate((left, y - down + rim, left + length, y + down - rim), faded(colour))

    def icon(self, art: str, at: Point, size: float, tint: Rgba = OPAQUE) -> None:
        """Centre `art`, named as subject/clip, on a place."""
        frame, side, east, south = self._atlas.icon(art)
        scale = size * self.point / side
        self.sprites.add(
            frame, (at[0] - east * scale, at[1] - south * scale), scale=scale, tint=tint
        )

    def icons(self, art: str, at: NDArray[np.float64], size: float) -> None:
        """Draw the same icon at many places."""
        frame, side, east, south = self._atlas.icon(art)
        sprites, scale = new_sprites(len(at)), size * self.point / side
        sprites["frame"], sprites["scale"] = frame, scale
        sprites["position"] = at - (east * scale, south * scale)
        self.sprites.extend(sprites)

    def number(self, text: str, start: Point, size: float, tint: Rgba) -> None:
        """Write digits, signs and commas eastwards from `start`, which is at half their height."""
        (x, y), scale = start, size * self.point
        faces = []
        for character in _as_read(text):
            frames = self._atlas.clip("signs", character)
            self.sprites.add(frames[-1], (x, y), scale=scale, tint=(255, 255, 255, tint[3]))
            faces.append((frames[0], (x, y)))
            x += _advance(self._atlas, character) * scale
        for frame, at in faces:
            self.sprites.add(frame, at, scale=scale, tint=tint)

    def sum(self, art: str, text: str, at: Point, size: float, tint: Rgba) -> None:
        """An icon with a number beside it, the two centred on a place."""
        icon, gap = size * 1.15 * self.point, (2 * self.point if text else 0)
        left = at[0] - (icon + gap + text_width(self._atlas, text) * size * self.point) / 2
        self.icon(art, (left + icon / 2, at[1]), size * 1.15, (255, 255, 255, tint[3]))
        self.number(text, (left + icon + gap, at[1]), size, tint)


def text_width(atlas: Atlas, text: str) -> float:
    """The width of a text at a font size of 1."""
    return sum(_advance(atlas, character) for character in _as_read(text))


def _as_read(text: str) -> str:
    """Where a comma marks a fraction, thousands go without one."""
    return text if _(",") == "," else text.replace(",", "")


def _advance(atlas: Atlas, character: str) -> float:
    return atlas.points(atlas.clip("signs", character).start).get("advance", [(1.0, 0.0)])[0][0]
