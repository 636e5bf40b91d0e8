"""Sprites kept at their size on screen, which a software renderer copies in half the time that it
takes to filter them. The price is that they move by whole pixels.
"""

from functools import lru_cache

import numpy as np
from arcade import ArcadeContext
from numpy.typing import NDArray

from game.render.gl.shaders import Records
from game.render.sprites.painter import SpritePainter
from game.render.sprites.rows import QUAD

SIZE = 2048, 2048
_WIDEST = 256  # Pixels.
_SIZES_TO_A_PIXEL = 2
_STEPS = _WIDEST * _SIZES_TO_A_PIXEL + 1  # The widths that a piece may be stamped at.
_SHELF_STEP = 4
_WORTH_WIPING = 0.25  # The share of the texture in use above which a zoom clears it.
_OFF_CENTRE = 1 / 128  # Keeps edges off pixel centres, where coverage would be arbitrary.


class SpriteCache:
    def __init__(self, ctx: ArcadeContext, sprites: SpritePainter) -> None:
        self._ctx, self._sprites = ctx, sprites
        self.texture = ctx.texture(SIZE, filter=(ctx.NEAREST, ctx.NEAREST))
        self.texture.wrap_x = self.texture.wrap_y = ctx.CLAMP_TO_EDGE
        self._framebuffer = ctx.framebuffer(color_attachments=[self.texture])
        self._scale = 0.0
        self._wipe()

    def fit(self, quads: Records, scale: float) -> NDArray[np.bool_]:
        """Point quads at their cached sprites, making any that are missing.

        Returns which have one.
        """
        if scale != self._scale and self._shelves.bottom > SIZE[1] * _WORTH_WIPING:
            self._wipe()  # Clear now, when most must be remade anyway, rather than during a fight.
        self._scale, extents = scale, quads["extent"] * scale
        sizes = extents[:, 2:] - extents[:, :2]
        fits = (quads["rotation"] == 0) & (sizes.max(axis=1) < _WIDEST) & (sizes.min(axis=1) > 1)
        pieces, extents = quads["piece"][fits], extents[fits]
        steps = np.rint(sizes[fits, 0] * _SIZES_TO_A_PIXEL)
        extents *= (steps / _SIZES_TO_A_PIXEL / sizes[fits, 0])[:, None]
        extents += _OFF_CENTRE
        keys = pieces.astype(np.int64) * _STEPS + steps.astype(np.int64)
        if not self._make(keys, extents):
            self._wipe()
            if not self._make(keys, extents):
                return np.zeros(len(quads), bool)
        rows = self._keys.searchsorted(keys)
        quads["texels"][fits] = self._cells[rows]
        quads["extent"][fits] = self._extents[rows] / scale
        quads["anchor"][fits] = np.rint(quads["anchor"][fits] * scale) / scale
        return np.asarray(fits)

    def _wipe(self) -> None:
        self._framebuffer.clear()
        self._shelves = _Shelves()
        # A row for each stamp, in order of key. Extents are in whole pixels from the anchor.
        self._keys = np.zeros(0, np.int64)
        self._cells, self._extents = np.zeros((2, 0, 4), np.float32)

    def _make(self, keys: NDArray[np.int64], extents: NDArray[np.float32]) -> bool:
        """Render the sprites that are not cached yet.

        Returns False if there is no room for them.
        """
        new = np.flatnonzero(self._keys.searchsorted(keys) == self._keys.searchsorted(keys + 1))
        if not len(new):
            return True
        new = new[np.unique(keys[new], return_index=True)[1]]
        whole = np.rint(extents[new])
        sizes = (whole[:, 2:] - whole[:, :2]).astype(int)
        corners = np.array([self._shelves.place(*size) for size in sizes.tolist()])
        cells = np.hstack([corners, corners + sizes])
        if cells[:, 3].max() > SIZE[1]:
            return False
        self._paint(keys[new] // _STEPS, extents[new], corners - whole[:, :2])
        rows = self._keys.searchsorted(keys[new])
        self._keys = np.insert(self._keys, rows, keys[new])
        self._cells = np.insert(self._cells, rows, cells, axis=0)
        self._extents = np.insert(self._extents, rows, whole, axis=0)
        return True

    def _paint(
        self, pieces: NDArray[np.int64], extents: NDArray[np.float32], at: NDArray[np.float64]
    ) -> None:
        quads = np.zeros(len(at), QUAD)
        quads["piece"], quads["extent"], quads["anchor"], quads["tint"] = pieces, extents, at, 255
        with self._framebuffer.activate(), self._ctx.enabled_only():
            self._sprites.draw_quads(quads, view=(0, SIZE[1], SIZE[0], 0), scale=1)


@lru_cache(maxsize=1)
def shared_sprite_cache(ctx: ArcadeContext, sprites: SpritePainter) -> SpriteCache:
    return SpriteCache(ctx, sprites)


class _Shelves:
    """A shelf packer: each box goes on a shelf of about its height, and new shelves go below."""

    def __init__(self) -> None:
        self._ends: dict[int, tuple[int, int]] = {}
        self.bottom = 0

    def place(self, width: int, height: int) -> tuple[int, int]:
        height += -height % _SHELF_STEP
        left, top = self._ends.get(height, (SIZE[0], 0))
        if left + width > SIZE[0]:
            left, top, self.bottom = 0, self.bottom, self.bottom + height
        self._ends[height] = left + width, top
        return left, top
