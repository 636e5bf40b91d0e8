"""Blits cached pictures to the screen, which a software renderer does far faster than drawing."""

from typing import cast

from arcade import ArcadeContext
from arcade.gl import Framebuffer, Texture2D
from arcade.gl.backends.opengl.framebuffer import OpenGLFramebuffer
from pyglet import gl


def texture_like_a_window(ctx: ArcadeContext, size: tuple[int, int]) -> Texture2D:
    """A texture in the window's byte order, so that Mesa's software renderer blits it by memcpy."""
    texture = ctx.texture(size)
    texture.use(ctx.default_texture_unit)
    gl.glTexImage2D(
        gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None
    )
    return texture


def can_blit() -> bool:
    """Whether blitting to the target works. It does not if the driver forces multisampling."""
    multisampled = gl.GLint()
    gl.glGetIntegerv(gl.GL_SAMPLE_BUFFERS, multisampled)
    return not multisampled.value


def blit(
    ctx: ArcadeContext, source: Framebuffer, box: tuple[int, int, int, int], corner: tuple[int, int]
) -> None:
    """Copies a box of a top-down framebuffer to the screen, with its top left at `corner`."""
    (left, top, right, bottom), (x, y) = box, corner
    target = x, y, x + right - left, y - (bottom - top)
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, _name(source))
    gl.glBlitFramebuffer(*box, *target, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, _name(ctx.active_framebuffer))


def _name(framebuffer: Framebuffer) -> gl.GLuint:
    return cast(OpenGLFramebuffer, framebuffer).glo
