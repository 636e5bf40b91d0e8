"""A cached picture of everything static, so that a frame draws only what moves.

It is drawn at the screen's own resolution in square chunks, and wraps round in both directions:
scrolling paints just the chunks that come into view, over those that left on the other side.
"""

import math
from collections.abc import Callable, Iterator

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Texture2D
from numpy.typing import NDArray

from game.render.gl.blits import blit, can_blit, texture_like_a_window
from game.render.gl.shaders import PATCH, Box, QuadPass, patches, rectangles

CHUNK = 64  # Pixels.
_MOST_STRETCH = 2.0  # How far the picture may be resized until a sharp one is ready.
_SHARPENING_FRAMES = 10
_RENEWED_AT_ONCE = 16  # Chunks.
_JUMP = 0.6  # The share of a view that must be missing for a coarse picture to be shown first.
_COARSE = 1.95  # Just within _MOST_STRETCH.
_ZOOM_ROOM = 1.4  # Room to zoom out in, for a picture that stays within _ROOMY_SIDE pixels.
_ROOMY_SIDE = 2048
_SLIVER = 0.25 / CHUNK  # Of a chunk: too little to cover the middle of a pixel.
_EMPTY = np.iinfo(np.int64).min

Painter = Callable[[Box, float], None]


class Backdrop:
    """The cached static scenery. After a zoom or jump it is stretched until repainted sharp."""

    def __init__(self, ctx: ArcadeContext, paint: Painter) -> None:
        """`paint` draws a box of the world, at so many pixels a tile, over the whole viewport."""
        self._ctx = ctx
        self._copy = QuadPass(ctx, "backdrop", PATCH)
        self._shown, self._spare = _Picture(ctx, paint), _Picture(ctx, paint)
        self._screen_scale = 1.0

    @property
    def colour(self) -> Texture2D:
        """The colour texture. water.glsl explains its alpha."""
        return self._shown.colour

    @property
    def cover(self) -> Texture2D:
        """The texture that records what stands at each pixel. See cover.glsl."""
        return self._shown.cover

    @property
    def span(self) -> tuple[float, float]:
        """The tiles that the textures hold before they repeat."""
        return self.colour.width / self._shown.scale, self.colour.height / self._shown.scale

    @property
    def is_stretched(self) -> bool:
        return self._shown.scale != self._screen_scale

    def forget(self, box: Box) -> None:
        """Have a part of the world painted afresh when it is next seen."""
        self._shown.forget(box)
        self._spare.forget(box)

    def outdate(self, box: Box) -> None:
        """Repaint an area over a few frames, for a change that is wide but slight."""
        self._shown.outdate(box)
        self._spare.forget(box)

    def repaint(self, boxes: NDArray[np.float32], view: Box) -> None:
        """Paint many small parts afresh at once, in a view that is prepared and not stretched."""
        if len(boxes):
            self._spare.forget_all()
            self._shown.forget_each(boxes, view)
            self._shown.fill(view)

    def prepare(self, view: Box, scale: float, *, may_lag: bool) -> None:
        """Paint whatever a view lacks."""
        self._shown.forget_the_outdated(_RENEWED_AT_ONCE if may_lag else None)
        zooming, self._screen_scale = scale != self._screen_scale, scale
        stretch = max(scale / self._shown.scale, self._shown.scale / scale)
        can_wait = may_lag and stretch < _MOST_STRETCH and self._shown.holds(view)
        if stretch > 1 and not (zooming and can_wait):
            self._spare.rescale(scale)
            if self._spare.fill(view, frames=_SHARPENING_FRAMES if can_wait else 1):
                self._shown, self._spare = self._spare, self._shown
        elif can_wait and stretch == 1 and self._shown.share_missing(view) > _JUMP:
            self._spare.rescale(scale / _COARSE)
            self._shown, self._spare = self._spare, self._shown
        self._shown.fill(view)

    def draw(self, view: Box, viewport: tuple[int, int, int, int]) -> None:
        if not self.is_stretched and can_blit():
            self._shown.blit(view, viewport)
            return
        with self._ctx.enabled_only():
            self._copy.draw(patches([view]), {"backdrop": self.colour}, view=view, span=self.span)


class _Picture:
    """The backdrop at one scale."""

    def __init__(self, ctx: ArcadeContext, paint: Painter) -> None:
        self._ctx = ctx
        self._paint = paint
        self.scale = 1.0
        self._allocate(CHUNK, CHUNK)

    def rescale(self, scale: float) -> None:
        if scale != self.scale:
            self.scale = scale
            self.forget_all()

    def forget_all(self) -> None:
        self._held[:] = _EMPTY

    def forget_each(self, boxes: NDArray[np.float32], view: Box) -> None:
        """Forget the chunks of a view that any box touches, and all that is outside the view."""
        left, top, right, bottom = self._chunks(view)
        edges = boxes * (self.scale / CHUNK) - (left, top, left, top)
        size = right - left, bottom - top
        west, north = np.floor(edges[:, :2] + _SLIVER).clip(0, size).astype(int).T
        east, south = np.ceil(edges[:, 2:] - _SLIVER).clip(0, size).astype(int).T
        corners = np.zeros((size[1] + 1, size[0] + 1), int)
        np.add.at(corners, ((north, south), (west, east)), 1)
        np.add.at(corners, ((north, south), (east, west)), -1)
        y, x = np.nonzero(corners.cumsum(axis=0).cumsum(axis=1))
        rows, columns, _ = self._held.shape
        self._held[~self._slots_of(view)] = _EMPTY
        self._held[(y + top) % rows, (x + left) % columns] = _EMPTY

    def forget(self, box: Box) -> None:
        self._held[self._slots_of(box)] = _EMPTY

    def outdate(self, box: Box) -> None:
        self._outdated |= self._slots_of(box)

    def forget_the_outdated(self, most: int | None) -> None:
        due = np.flatnonzero(self._outdated)[:most]
        self._held.reshape(-1, 2)[due], self._outdated.flat[due] = _EMPTY, False

    def _slots_of(self, box: Box) -> NDArray[np.bool_]:
        left, top, right, bottom = self._chunks(box)
        x, y = self._held[..., 0], self._held[..., 1]
        return (x >= left) & (x < right) & (y >= top) & (y < bottom)

    def blit(self, view: Box, viewport: tuple[int, int, int, int]) -> None:
        left, bottom, width, height = viewport
        west, north = (round(edge * self.scale) for edge in view[:2])
        for x, across, columns in _unwrapped(west, width, self.colour.width):
            for y, down, rows in _unwrapped(north, height, self.colour.height):
                corner = left + across, bottom + height - down
                blit(self._ctx, self._framebuffer, (x, y, x + columns, y + rows), corner)

    def _allocate(self, width: int, height: int) -> None:
        ctx = self._ctx
        size = _texture_side(width), _texture_side(height)
        self.colour = texture_like_a_window(ctx, size)
        self.cover = ctx.texture(size, filter=(ctx.NEAREST, ctx.NEAREST))
        self._framebuffer = ctx.framebuffer(color_attachments=[self.colour, self.cover])
        # For each slot, the x and y of the chunk that it holds.
        self._held = np.full((size[1] // CHUNK, size[0] // CHUNK, 2), _EMPTY)
        self._outdated = np.zeros(self._held.shape[:2], bool)

    def _pixels_needed(self, view: Box) -> tuple[int, int]:
        west, north, east, south = view
        spare = 3 * CHUNK  # Always leaves a slot free between the two ends of a view.
        return int((east - west) * self.scale) + spare, int((south - north) * self.scale) + spare

    def holds(self, view: Box) -> bool:
        width, height = self._pixels_needed(view)
        return width <= self.colour.width and height <= self.colour.height

    def _chunks(self, box: Box) -> tuple[int, int, int, int]:
        west, north, east, south = (edge * self.scale / CHUNK for edge in box)
        return math.floor(west), math.floor(north), math.ceil(east), math.ceil(south)

    def share_missing(self, view: Box) -> float:
        left, top, right, bottom = self._chunks(view)
        held = np.count_nonzero(self._slots_of(view))
        return float(1 - held / max((right - left) * (bottom - top), 1))

    def fill(self, view: Box, frames: int = 1) -> bool:
        """Paint the missing chunks of a view, or 1/`frames` of them.

        Returns whether it is complete.
        """
        if not self.holds(view):
            self._allocate(*self._pixels_needed(view))
        left, top, right, bottom = self._chunks(view)
        rows, columns, _ = self._held.shape
        wanted = np.stack(np.meshgrid(np.arange(left, right), np.arange(top, bottom)), axis=-1)
        slots = wanted[..., 1] % rows, wanted[..., 0] % columns
        stale = np.zeros((rows, columns), bool)
        stale[slots] = (self._held[slots] != wanted).any(axis=-1)
        if not stale.any():
            return True
        waiting = np.flatnonzero(stale)[math.ceil(wanted[..., 0].size / frames) :]
        stale.flat[waiting] = False
        self._outdated &= ~stale
        self._held[slots] = wanted
        self._held.reshape(-1, 2)[waiting] = _EMPTY
        side = CHUNK / self.scale
        with self._framebuffer.activate():
            for x0, y0, x1, y1 in rectangles(stale).tolist():
                x, y = self._held[y0, x0].tolist()
                width, height = x1 - x0, y1 - y0
                self._framebuffer.viewport = x0 * CHUNK, y0 * CHUNK, width * CHUNK, height * CHUNK
                # North and south change places, so that the texture's rows run south.
                box = x * side, (y + height) * side, (x + width) * side, y * side
                self._paint(box, self.scale)
        return not len(waiting)


def _texture_side(pixels: int) -> int:
    """A texture's side: a power of two, which a software renderer wraps fastest."""
    roomy = min(int(pixels * _ZOOM_ROOM), _ROOMY_SIDE)
    return 1 << (max(pixels, roomy) - 1).bit_length()


def _unwrapped(start: int, length: int, period: int) -> Iterator[tuple[int, int, int]]:
    """Split a run of pixels where it wraps: each part's place in the texture, offset and length."""
    before_wrap = min(length, period - start % period)
    yield start % period, 0, before_wrap
    if before_wrap < length:
        yield 0, before_wrap, length - before_wrap
