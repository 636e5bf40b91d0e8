"""The part of the atlas that is on the graphics card: whatever has been drawn recently."""

from collections.abc import Iterator

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Texture2D
from numpy.typing import NDArray
from pyglet import gl

from game.render.gl.shaders import Records, is_software
from game.render.sprites.atlas import GUTTER, MIPMAP_LEVELS, Atlas
from game.render.sprites.skyline import Skyline

_WIDTH = 4096
_HEIGHT_ON_A_CARD = 8192
# Smaller, since it uses main memory and the sprite cache seldom reads it.
_HEIGHT_IN_SOFTWARE = 4096
_LAYOUT = gl.GL_RGBA, gl.GL_UNSIGNED_BYTE
_LEVELS = range(MIPMAP_LEVELS + 1)


class AtlasTexture:
    """A fixed-size texture of atlas pieces, which is emptied when it fills up."""

    def __init__(self, ctx: ArcadeContext, atlas: Atlas, size: tuple[int, int] | None = None):
        self._ctx, self._atlas = ctx, atlas
        height = _HEIGHT_IN_SOFTWARE if is_software(ctx) else _HEIGHT_ON_A_CARD
        self._size = size or (_WIDTH, min(height, ctx.info.MAX_TEXTURE_SIZE))
        self.texture = _mipmapped_texture(ctx, *self._size)
        self._texels = np.zeros((atlas.piece_count, 4), np.float32)
        self.vacate()

    def vacate(self) -> None:
        """Free the whole texture for the pieces that are drawn next."""
        self._sent = np.zeros(len(self._texels), bool)
        self._skyline = Skyline(self._size[0], GUTTER)

    def runs(self, quads: Records) -> Iterator[Records]:
        """Yields runs of quads with `texels` filled in, each valid only until the next run."""
        while len(quads):
            run, quads = np.split(quads, [self.preload(quads["piece"])])
            run["texels"] = self._texels.take(run["piece"], axis=0)
            yield run
            if len(quads):
                self.vacate()

    def preload(self, pieces: NDArray[np.int32]) -> int:
        """Upload pieces in order until the texture is full. Returns how many fitted."""
        for piece in dict.fromkeys(pieces[~self._sent[pieces]].tolist()):
            if not self._send(piece):
                return int(np.argmax(pieces == piece))
        return len(pieces)

    def _send(self, piece: int) -> bool:
        cell, (width, height) = self._atlas.cell(piece)
        left, top = self._skyline.place(*cell.size)
        if top + cell.height > self._size[1]:
            return False
        self.texture.use(self._ctx.default_texture_unit)
        for level in _LEVELS:
            small = cell.reduce(2**level)
            box = left >> level, top >> level, *small.size
            gl.glTexSubImage2D(gl.GL_TEXTURE_2D, level, *box, *_LAYOUT, small.tobytes())
        left, top = left + GUTTER, top + GUTTER
        self._texels[piece] = left - 1, top - 1, left + width + 1, top + height + 1
        self._sent[piece] = True
        return True


def _mipmapped_texture(ctx: ArcadeContext, width: int, height: int) -> Texture2D:
    # Set the size after enabling mipmaps, or a driver would allocate the texture twice.
    texture: Texture2D = ctx.texture((1, 1), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
    texture.filter = ctx.LINEAR_MIPMAP_NEAREST, ctx.LINEAR
    texture.use(ctx.default_texture_unit)
    gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MAX_LEVEL, MIPMAP_LEVELS)
    for level in _LEVELS:
        size = width >> level, height >> level
        gl.glTexImage2D(gl.GL_TEXTURE_2D, level, gl.GL_RGBA8, *size, 0, *_LAYOUT, None)
    return texture
