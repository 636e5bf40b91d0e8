"""The atlas on the graphics card. A frame is sent there just before it is first drawn."""

import numpy as np
from arcade import ArcadeContext
from numpy.typing import NDArray
from pyglet import gl

from game.render.atlas import MIPMAP_LEVELS, WIDTH, Atlas

_LAYOUT = gl.GL_RGBA, gl.GL_UNSIGNED_BYTE


class AtlasTexture:
    def __init__(self, ctx: ArcadeContext, atlas: Atlas) -> None:
        self._ctx, self._atlas = ctx, atlas
        self._sent = np.zeros(len(atlas.bodies), bool)
        # Sized only after the mipmaps are announced, or a driver would allocate it twice.
        self.texture = ctx.texture((1, 1), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
        self.texture.filter = ctx.LINEAR_MIPMAP_NEAREST, ctx.LINEAR
        self.texture.use(ctx.default_texture_unit)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MAX_LEVEL, MIPMAP_LEVELS)
        for level in range(MIPMAP_LEVELS + 1):
            size = WIDTH >> level, atlas.height >> level
            gl.glTexImage2D(gl.GL_TEXTURE_2D, level, gl.GL_RGBA8, *size, 0, *_LAYOUT, None)

    def send(self, frames: NDArray[np.int32]) -> None:
        """Those that are not there yet."""
        for frame in set(frames[~self._sent[frames]].tolist()):
            self.texture.use(self._ctx.default_texture_unit)
            for left, top, cell in self._atlas.cells(frame):
                for level in range(MIPMAP_LEVELS + 1):
                    small = cell.reduce(2**level)
                    box = left >> level, top >> level, *small.size
                    gl.glTexSubImage2D(gl.GL_TEXTURE_2D, level, *box, *_LAYOUT, small.tobytes())
            self._sent[frame] = True
