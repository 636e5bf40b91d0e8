"""Draws a canvas: boxes by a shader, words and pictures from a cache texture."""

from collections.abc import Hashable, Sequence
from itertools import count, pairwise

import numpy as np
from arcade import ArcadeContext
from numpy.typing import NDArray
from PIL import Image

from game.render.gl.shaders import QuadPass, Records, blending
from game.ui.kit import lettering
from game.ui.kit.canvas import Canvas, Print, Stroke, Words
from game.ui.kit.quads import QUAD, Box, Quad, Source, box_quads, copy_quads, cut_to, records
from game.ui.kit.theme import Skin

_FIRST_SIDE = 2048


class _CacheFullError(Exception):
    pass


class Painter:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._full = QuadPass(ctx, "interface", QUAD)
        self._plain = QuadPass(ctx, "interface", QUAD, "PLAIN")
        self._stamps = count(1)
        self._recent: list[tuple[Canvas, list[Quad]]] = []
        self._start_cache(_FIRST_SIDE)

    def draw(self, canvas: Canvas) -> None:
        """Draws a canvas.

        The quads of recent canvases are cached, since a drawn canvas never changes.
        """
        quads = next((quads for each, quads in self._recent if each is canvas), None)
        quads = quads or self.quads(canvas)
        others = [entry for entry in self._recent if entry[0] is not canvas]
        self._recent = [(canvas, quads), *others[:5]]
        self._draw(records(quads), [quad.plain for quad in quads], (0, 0, *canvas.pixels))

    def forget_canvases(self) -> None:
        """Drops the cached canvases, whose callbacks would keep a closed game in memory."""
        self._recent = []

    def repaint(self, quads: list[Quad], boxes: NDArray[np.int64], canvas: Canvas) -> None:
        """Clears these boxes and redraws within them.

        The quads must be the latest that were made. The target's rows run top to bottom.
        """
        view = 0, canvas.pixels[1], canvas.pixels[0], 0
        wipes = np.zeros(len(boxes), QUAD)
        wipes["box"] = wipes["clip"] = boxes
        with self._ctx.enabled_only():
            self._plain.draw(wipes, {}, view=view)
        whose, pieces = cut_to(records(quads), boxes)
        self._draw(pieces, [quads[each].plain for each in whose.tolist()], view)

    def quads(self, canvas: Canvas) -> list[Quad]:
        side = self._cache.width
        while True:
            try:
                return [quad for it in canvas.strokes for quad in self._quads(it, canvas.scale)]
            except _CacheFullError:
                # Stale entries go first. If that is not enough, the cache grows.
                self._start_cache(side)
                side *= 2

    def _draw(self, quads: Records, plain: Sequence[bool], view: Box) -> None:
        turns = (np.flatnonzero(np.diff(plain)) + 1).tolist()
        with blending(self._ctx):
            for first, last in pairwise([0, *turns, len(quads)] if plain else []):
                shader = self._plain if plain[first] else self._full
                shader.draw(quads[first:last], {"cache": self._cache}, view=view)

    def _start_cache(self, side: int) -> None:
        self._cache = self._ctx.texture((side, side))
        self._places: dict[Hashable, tuple[Source, Image.Image | None]] = {}
        self._shelves: dict[int, tuple[int, int]] = {}  # the next free corner, by height
        self._used_height = 0
        self._recent = []

    def _quads(self, stroke: Stroke, scale: float) -> list[Quad]:
        area, clip, ink = stroke
        if isinstance(ink, Skin):
            return box_quads(area, clip, ink, scale)
        if isinstance(ink, Words):
            source = self._place_words(ink)
            return copy_quads(area, clip, source, ink.colour, lettering.MARGIN, scale)
        size = max(round(area.width * scale), 1), max(round(area.height * scale), 1)
        return copy_quads(area, clip, self._place_print(ink, *size), ink.tint, 0, scale)

    def _place_words(self, words: Words) -> Source:
        key = words.text, words.face
        if key not in self._places:
            image = lettering.raster(*key)
            self._places[key] = self._write(self._allot(*image.size), image), None
        return self._places[key][0]

    def _place_print(self, picture: Print, width: int, height: int) -> Source:
        key = picture.key, width, height
        source, held = self._places.get(key) or (Source(self._allot(width, height), 0), None)
        if held is not picture.image:
            image = picture.image.convert("RGBA").convert("RGBa")
            image = image.resize((width, height), Image.Resampling.LANCZOS)
            self._places[key] = self._write(source.box, image), picture.image
        return self._places[key][0]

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

    def _write(self, box: Box, image: Image.Image) -> Source:
        self._cache.write(image.tobytes(), viewport=box)
        return Source(box, next(self._stamps))
