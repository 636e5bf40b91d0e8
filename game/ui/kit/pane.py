"""A kept picture of the interface, repainted only where one canvas differs from the last."""

from collections.abc import Iterable

import numpy as np
from arcade import ArcadeContext
from numpy.typing import NDArray

from game.render.shaders import PATCH, QuadPass, blending, patches, rectangles
from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import Painter
from game.ui.kit.quads import Quad, shown_boxes

_CELL = 8  # pixels
_MOST_PATCHES = 8


class Pane:
    def __init__(self, ctx: ArcadeContext, painter: Painter) -> None:
        self._ctx, self._painter = ctx, painter
        self._copy = QuadPass(ctx, "pane", PATCH)
        self._covered = patches([])
        self._resize((1, 1))

    def draw(self, canvas: Canvas) -> None:
        if canvas.pixels != self._picture.size:
            self._resize(canvas.pixels)
        if canvas is not self._canvas:
            self._repaint(canvas)
        with blending(self._ctx):
            self._copy.draw(self._covered, {"pane": self._picture}, view=(0, 0, *canvas.pixels))

    def _resize(self, size: tuple[int, int]) -> None:
        self._picture = self._ctx.texture(size, filter=(self._ctx.NEAREST,) * 2)
        self._framebuffer = self._ctx.framebuffer(color_attachments=[self._picture])
        self._framebuffer.clear()
        self._canvas: Canvas | None = None
        self._quads: list[Quad] = []

    def _repaint(self, canvas: Canvas) -> None:
        old, new = self._quads, self._painter.quads(canvas)
        self._canvas, self._quads = canvas, new
        changed = {*old} ^ {*new}
        if [it for it in old if it not in changed] != [it for it in new if it not in changed]:
            changed = {*old, *new}  # the same things, but stacked otherwise
        if len(stale := self._boxes_over(changed)) > _MOST_PATCHES:
            stale = self._boxes_over(changed, 8 * _CELL)
        with self._framebuffer.activate():
            self._painter.repaint(new, stale, canvas)
        self._covered = patches(np.minimum(self._boxes_over(new), canvas.pixels * 2))

    def _boxes_over(self, quads: Iterable[Quad], cell: int = _CELL) -> NDArray[np.int64]:
        """They do not overlap."""
        cells = np.zeros([-(-side // cell) for side in self._picture.size[::-1]], bool)
        boxes = (shown_boxes(quads) + np.array([0, 0, cell - 1, cell - 1])) // cell
        for left, top, right, bottom in boxes.clip(0).astype(int).tolist():
            cells[top:bottom, left:right] = True
        return rectangles(cells) * cell
