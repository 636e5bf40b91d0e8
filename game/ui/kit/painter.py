"""Draws a canvas: boxes by a shader, words and pictures from a cache texture."""

import math
from collections.abc import Hashable
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from arcade import ArcadeContext
from PIL import Image

from game.render.shaders import QuadPass, Records, blending
from game.ui.kit import lettering
from game.ui.kit.canvas import Area, Canvas, Print, Stroke, Words
from game.ui.kit.theme import CLEAR, Skin

Box = tuple[int, int, int, int]
_Quad = tuple[Any, ...]  # whether it is plain, and then the fields of _QUAD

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
_LARGE = 30000  # square interface units


class _CacheFullError(Exception):
    pass


class _Run(NamedTuple):
    plain: bool
    """These are the middles of large boxes, which a far cheaper shader can fill."""
    quads: Records


class Painter:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._full = QuadPass(ctx, "interface", _QUAD)
        self._plain = QuadPass(ctx, "interface", _QUAD, "PLAIN")
        self._recent: list[tuple[Canvas, list[_Run]]] = []
        self._start_cache(_FIRST_SIDE)

    def draw(self, canvas: Canvas) -> None:
        """A canvas is not painted on once it has been drawn, so its quads are kept."""
        runs = next((runs for each, runs in self._recent if each is canvas), None)
        runs = runs or self._runs(canvas)
        others = [entry for entry in self._recent if entry[0] is not canvas]
        self._recent = [(canvas, runs), *others[:5]]
        screen = canvas.area.width * canvas.scale, canvas.area.height * canvas.scale
        with blending(self._ctx):
            for plain, quads in runs:
                shader = self._plain if plain else self._full
                shader.draw(quads, {"cache": self._cache}, screen=screen)

    def _start_cache(self, side: int) -> None:
        self._cache = self._ctx.texture((side, side))
        self._places: dict[Hashable, tuple[Box, Image.Image | None]] = {}
        self._shelves: dict[int, tuple[int, int]] = {}  # the next free corner, by height
        self._used_height = 0
        self._recent = []

    def _runs(self, canvas: Canvas) -> list[_Run]:
        side = self._cache.width
        while True:
            try:
                quads = [
                    quad for each in canvas.strokes for quad in self._quads(each, canvas.scale)
                ]
                break
            except _CacheFullError:
                # Stale entries go first. If that is not enough, the cache grows.
                self._start_cache(side)
                side *= 2
        runs = groupby(quads, key=lambda quad: quad[0])
        return [_Run(plain, np.array([it[1:] for it in run], _QUAD)) for plain, run in runs]

    def _quads(self, stroke: Stroke, scale: float) -> list[_Quad]:
        box, clip, ink = _pixels(stroke.area, scale), _pixels(stroke.clip, scale), stroke.ink
        if isinstance(ink, Skin):
            return _box_quads(box, clip, ink, scale)
        left, top = box[:2]
        if isinstance(ink, Words):
            x, y, width, height = self._place_words(ink)
            left, top, tint = left - lettering.MARGIN, top - lettering.MARGIN, ink.colour
        else:
            size = (max(round(side * scale), 1) for side in stroke.area[2:])
            (x, y, width, height), tint = self._place_print(ink, *size), ink.tint
        box = left, top, left + width, top + height
        return [(False, box, clip, (x, y), (0, 0, 0), tint, tint, CLEAR)]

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


def _box_quads(box: Box, clip: Box, skin: Skin, scale: float) -> list[_Quad]:
    shape = skin.radius * scale, math.ceil(skin.rim_width * scale - 0.5), skin.blur * scale
    looks = (-1, -1), shape, skin.top, skin.bottom, skin.rim
    edge = math.ceil(max(shape)) + 1
    left, top, right, bottom = box
    if (
        min(right - left, bottom - top) <= 2 * edge
        or (right - left) * (bottom - top) < _LARGE * scale**2
    ):
        return [(False, box, clip, *looks)]
    inner = left + edge, top + edge, right - edge, bottom - edge
    parts = [
        (False, (left, top, right, inner[1])),
        (False, (left, inner[3], right, bottom)),
        (False, (left, inner[1], inner[0], inner[3])),
        (False, (inner[2], inner[1], right, inner[3])),
    ]
    if not skin.blur:  # a shadow's middle is hidden by what casts it
        parts.insert(0, (True, inner))
    return [(plain, box, _shared(part, clip), *looks) for plain, part in parts]


def _shared(one: Box, other: Box) -> Box:
    left, top = max(one[0], other[0]), max(one[1], other[1])
    return left, top, max(min(one[2], other[2]), left), max(min(one[3], other[3]), top)


def _pixels(area: Area, scale: float) -> Box:
    edges = area.x, area.y, area.right, area.bottom
    left, top, right, bottom = (round(edge * scale) for edge in edges)
    return left, top, right, bottom
