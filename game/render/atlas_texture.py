"""The atlas on the graphics card. A frame is sent there just before it is first drawn."""

from arcade import ArcadeContext
from arcade.gl import Texture2D
from pyglet import gl

from game.render.atlas import MIPMAP_LEVELS, WIDTH, Atlas

_LAYOUT = gl.GL_RGBA, gl.GL_UNSIGNED_BYTE


class AtlasTexture:
    def __init__(self, ctx: ArcadeContext, atlas: Atlas) -> None:
        self._ctx, self._atlas = ctx, atlas
        self._sent = 0
        # Sized only after the mipmaps are announced, or a driver would allocate it twice.
        self._texture = ctx.texture((1, 1), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
        self._texture.filter = ctx.LINEAR_MIPMAP_NEAREST, ctx.LINEAR
        self._texture.use(ctx.default_texture_unit)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MAX_LEVEL, MIPMAP_LEVELS)
        for level in range(MIPMAP_LEVELS + 1):
            size = WIDTH >> level, atlas.height >> level
            gl.glTexImage2D(gl.GL_TEXTURE_2D, level, gl.GL_RGBA8, *size, 0, *_LAYOUT, None)

    def up_to_date(self) -> Texture2D:
        if fresh := self._atlas.asked_for[self._sent :]:
            self._sent += len(fresh)
            self._texture.use(self._ctx.default_texture_unit)
            for left, top, cell in (cell for frame in fresh for cell in self._atlas.cells(frame)):
                for level in range(MIPMAP_LEVELS + 1):
                    small = cell.reduce(2**level)
                    box = left >> level, top >> level, *small.size
                    gl.glTexSubImage2D(gl.GL_TEXTURE_2D, level, *box, *_LAYOUT, small.tobytes())
        return self._texture
