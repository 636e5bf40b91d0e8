"""Draws a canvas in one call: boxes by a shader, words and pictures from a cache texture."""

import math
from collections.abc import Hashable
from typing import Any

import numpy as np
from arcade import ArcadeContext
from PIL import Image

from game.render.shaders import QuadPass, Records, blending
from game.ui.kit import lettering
from game.ui.kit.canvas import Area, Canvas, Print, Stroke, Words
from game.ui.kit.theme import CLEAR, Skin

Box = tuple[int, int, int, int]

_QUAD = np.dtype(
    [
        ("box", "f4", 4),
        ("clip", "f4", 4),
        ("source", "f4", 2),  # its corner in the cache; negative for a plain box
        ("shape", "f4", 3),
        ("top", "u1", 4),
        ("bottom", "u1", 4),
        ("rim", "u1", 4),
    ]
)
_FIRST_SIDE = 2048


class _CacheFullError(Exception):
    pass


class Painter:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._pass = QuadPass(ctx, "interface", _QUAD)
        self._recent: list[tuple[Canvas, Records]] = []
        self._start_cache(_FIRST_SIDE)

    def draw(self, canvas: Canvas) -> None:
        """A canvas is not painted on once it has been drawn, so its quads are kept."""
        known = next((quads for each, quads in self._recent if each is canvas), None)
        quads = self._quads(canvas) if known is None else known
        others = [entry for entry in self._recent if entry[0] is not canvas]
        self._recent = [(canvas, quads), *others[:5]]
        screen = canvas.area.width * canvas.scale, canvas.area.height * canvas.scale
        with blending(self._ctx):
            self._pass.draw(quads, {"cache": self._cache}, screen=screen)

    def _start_cache(self, side: int) -> None:
        self._cache = self._ctx.texture((side, side))
        self._places: dict[Hashable, tuple[Box, Image.Image | None]] = {}
        self._shelves: dict[int, tuple[int, int]] = {}  # the next free corner, by height
        self._used_height = 0
        self._recent = []

    def _quads(self, canvas: Canvas) -> Records:
        side = self._cache.width
        while True:
            try:
                return np.array([self._quad(each, canvas.scale) for each in canvas.strokes], _QUAD)
            except _CacheFullError:
                # Stale entries go first. If that is not enough, the cache grows.
                self._start_cache(side)
                side *= 2

    def _quad(self, stroke: Stroke, scale: float) -> tuple[Any, ...]:
        box, clip, ink = _pixels(stroke.area, scale), _pixels(stroke.clip, scale), stroke.ink
        if isinstance(ink, Skin):
            rim_width = math.ceil(ink.rim_width * scale - 0.5)
            shape = ink.radius * scale, rim_width, ink.blur * scale
            return box, clip, (-1, -1), shape, ink.top, ink.bottom, ink.rim
        left, top = box[:2]
        if isinstance(ink, Words):
            x, y, width, height = self._place_words(ink)
            left, top, tint = left - lettering.MARGIN, top - lettering.MARGIN, ink.colour
        else:
            size = (max(round(side * scale), 1) for side in stroke.area[2:])
            (x, y, width, height), tint = self._place_print(ink, *size), ink.tint
        return (left, top, left + width, top + height), clip, (x, y), (0, 0, 0), tint, tint, CLEAR

    def _place_words(self, words: Words) -> Box:
        key = words.text, words.face
        if key not in self._places:
            image = lettering.raster(*key)
            self._places[key] = self._write(self._allot(*image.size), image), None
        return self._places[key][0]

    def _place_print(self, picture: Print, width: int, height: int) -> Box:
        key = picture.key, width, height
        box, held = self._places.get(key) or (self._allot(width, height), None)
        if held is not picture.image:
            image = picture.image.convert("RGBA").convert("RGBa")
            self._write(box, image.resize((width, height), Image.Resampling.LANCZOS))
            self._places[key] = box, picture.image
        return box

    def _allot(self, width: int, height: int) -> Box:
        side, shelf = self._cache.width, -(-height // 8) * 8
        x, y = self._shelves.get(shelf, (side, 0))
        if x + width > side:
            x, y = 0, self._used_height
            self._used_height += shelf
        if width > side or self._used_height > side:
            raise _CacheFullError
        self._shelves[shelf] = x + width, y
        return x, y, width, height

    def _write(self, box: Box, image: Image.Image) -> Box:
        self._cache.write(image.tobytes(), viewport=box)
        return box


def _pixels(area: Area, scale: float) -> Box:
    edges = area.x, area.y, area.right, area.bottom
    left, top, right, bottom = (round(edge * scale) for edge in edges)
    return left, top, right, bottom
