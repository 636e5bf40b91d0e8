"""A cached image of the interface, repainted only where a canvas differs from the last."""

from collections.abc import Iterable

import numpy as np
from arcade import ArcadeContext
from numpy.typing import NDArray

from game.render.gl.blits import blit, can_blit, texture_like_a_window
from game.render.gl.shaders import PATCH, QuadPass, blending, patches, rectangles
from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import Painter
from game.ui.kit.quads import Quad, shown_boxes

_CELL = 8  # pixels
_MOST_PATCHES = 8


class Pane:
    def __init__(self, ctx: ArcadeContext, painter: Painter) -> None:
        self._ctx, self._painter = ctx, painter
        self._copy = QuadPass(ctx, "pane", PATCH)
        self._opaque, self._sheer = np.zeros((0, 4), np.int64), patches([])
        self._can_blit = can_blit()
        self._resize((1, 1))

    def opaque(self, canvas: Canvas) -> NDArray[np.int64]:
        """The fully opaque areas of the interface, as boxes of pixels from the top left."""
        self._keep_up(canvas)
        return self._opaque

    def draw(self, canvas: Canvas) -> None:
        self._keep_up(canvas)
        with blending(self._ctx):
            self._copy.draw(self._sheer, {"pane": self._picture}, view=(0, 0, *canvas.pixels))
        # Last, since a blit waits for all that was drawn before it.
        for left, top, right, bottom in self._opaque.tolist():
            corner = left, canvas.pixels[1] - top
            blit(self._ctx, self._framebuffer, (left, top, right, bottom), corner)

    def _keep_up(self, canvas: Canvas) -> None:
        if canvas.pixels != self._picture.size:
            self._resize(canvas.pixels)
        if canvas is not self._canvas:
            self._repaint(canvas)

    def _resize(self, size: tuple[int, int]) -> None:
        self._picture = texture_like_a_window(self._ctx, size)
        self._framebuffer = self._ctx.framebuffer(color_attachments=[self._picture])
        self._framebuffer.clear()
        self._canvas: Canvas | None = None
        self._quads: list[Quad] = []

    def _repaint(self, canvas: Canvas) -> None:
        old, new = self._quads, self._painter.quads(canvas)
        self._canvas, self._quads = canvas, new
        changed = {*old} ^ {*new}
        if [it for it in old if it not in changed] != [it for it in new if it not in changed]:
            changed = {*old, *new}  # the same quads, in a different order
        if len(stale := rectangles(self._cells(changed)) * _CELL) > _MOST_PATCHES:
            stale = rectangles(self._cells(changed, 8 * _CELL)) * 8 * _CELL
        with self._framebuffer.activate():
            self._painter.repaint(new, stale, canvas)
        opaque = self._cells([it for it in new if it.opaque and self._can_blit], wholly=True)
        self._opaque = rectangles(opaque) * _CELL
        sheer = rectangles(self._cells(new) & ~opaque) * _CELL
        self._sheer = patches(np.minimum(sheer, canvas.pixels * 2))

    def _cells(
        self, quads: Iterable[Quad], cell: int = _CELL, *, wholly: bool = False
    ) -> NDArray[np.bool_]:
        """A grid over the picture, true for the cells that the quads touch (or `wholly` cover)."""
        cells = np.zeros([-(-side // cell) for side in self._picture.size[::-1]], bool)
        rounding = np.array([1, 1, 0, 0] if wholly else [0, 0, 1, 1]) * (cell - 1)
        boxes = (shown_boxes(quads) + rounding) // cell
        for left, top, right, bottom in boxes.clip(0).astype(int).tolist():
            cells[top:bottom, left:right] = True
        return cells
