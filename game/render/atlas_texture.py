"""The atlas on the graphics card. A frame gets its place there just before it is first drawn."""

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Texture2D
from numpy.typing import NDArray
from PIL import Image
from pyglet import gl

from game.render.atlas import GUTTER, MAX_HEIGHT, MIPMAP_LEVELS, WIDTH, Atlas
from game.render.skyline import Skyline

FIRST_HEIGHT = 4864  # Room for all that a mission shows, since to grow takes several frames.
_LAYOUT = gl.GL_RGBA, gl.GL_UNSIGNED_BYTE
_LEVELS = range(MIPMAP_LEVELS + 1)


class AtlasTexture:
    def __init__(self, ctx: ArcadeContext, atlas: Atlas, height: int = FIRST_HEIGHT) -> None:
        self._ctx, self._atlas = ctx, atlas
        self._boxes = np.zeros((2, len(atlas.bodies), 4), np.float32)
        self._allocate(height)
        self.edition = 0
        """Boxes given under an earlier one no longer hold."""
        self.vacate()

    def vacate(self) -> None:
        """Give up every frame's place, to whichever frames are drawn next."""
        self._sent = np.zeros(len(self._atlas.bodies), bool)
        self._skyline = Skyline(WIDTH, GUTTER)
        self.edition += 1

    def boxes(self, frames: NDArray[np.int32], *, shadows: bool = False) -> NDArray[np.float32]:
        """Left, top, right and bottom in texels. They stay true when the texture grows."""
        for frame in sorted(set(frames[~self._sent[frames]].tolist())):
            for part, (cell, size) in enumerate(self._atlas.cells(frame)):
                self._boxes[part, frame] = self._send(cell, *size)
            self._sent[frame] = True
        return np.asarray(self._boxes[int(shadows)].take(frames, axis=0))

    def _send(self, cell: Image.Image, width: int, height: int) -> tuple[int, int, int, int]:
        left, top = self._skyline.place(*cell.size)
        if top + cell.height > self._height:
            self._grow(top + cell.height)
        for level in _LEVELS:
            small = cell.reduce(2**level)
            self._write(level, (left >> level, top >> level, *small.size), small.tobytes())
        left, top = left + GUTTER, top + GUTTER
        return left - 1, top - 1, left + width + 1, top + height + 1

    def _write(self, level: int, box: tuple[int, int, int, int], pixels: bytes) -> None:
        self.texture.use(self._ctx.default_texture_unit)
        gl.glTexSubImage2D(gl.GL_TEXTURE_2D, level, *box, *_LAYOUT, pixels)

    def _allocate(self, height: int) -> None:
        ctx, self._height = self._ctx, height
        # Sized only after the mipmaps are announced, or a driver would allocate it twice.
        self.texture: Texture2D = ctx.texture(
            (1, 1), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE
        )
        self.texture.filter = ctx.LINEAR_MIPMAP_NEAREST, ctx.LINEAR
        self.texture.use(ctx.default_texture_unit)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MAX_LEVEL, MIPMAP_LEVELS)
        for level in _LEVELS:
            size = WIDTH >> level, height >> level
            gl.glTexImage2D(gl.GL_TEXTURE_2D, level, gl.GL_RGBA8, *size, 0, *_LAYOUT, None)

    def _grow(self, needed: int) -> None:
        if needed > MAX_HEIGHT:
            raise self._atlas.overflow()
        old, height = self.texture, self._height
        self._allocate(min(max(height + FIRST_HEIGHT // 2, needed), MAX_HEIGHT))
        reader, before = gl.GLuint(), gl.GLint()
        gl.glGetIntegerv(gl.GL_READ_FRAMEBUFFER_BINDING, before)
        gl.glGenFramebuffers(1, reader)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, reader)
        for level in _LEVELS:
            source = gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, old.glo, level  # type: ignore[attr-defined]
            gl.glFramebufferTexture2D(gl.GL_READ_FRAMEBUFFER, *source)
            size = WIDTH >> level, height >> level
            gl.glCopyTexSubImage2D(gl.GL_TEXTURE_2D, level, 0, 0, 0, 0, *size)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, before.value)
        gl.glDeleteFramebuffers(1, reader)
        old.delete()  # type: ignore[no-untyped-call]
