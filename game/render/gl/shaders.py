"""What every pass shares: loading its GLSL, aiming it at a view, and drawing instanced quads."""

import math
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property, lru_cache
from typing import Any, TypeAlias

import numpy as np
from arcade import ArcadeContext
from arcade.gl import BufferDescription, Geometry, Program, Texture2D
from numpy.typing import NDArray
from pyglet import gl

from game.content.geometry import Point
from game.render.camera import Camera
from game.resources import SHADERS

Box: TypeAlias = tuple[float, float, float, float]  # West, north, east and south, in tiles.
Records: TypeAlias = NDArray[Any]  # A structured array.

PATCH = np.dtype([("box", "f4", 4)])
_TWO_TRIANGLES = np.array([0, 1, 2, 2, 1, 3], "u4")
_SOFTWARE_RENDERERS = "llvmpipe", "softpipe", "swiftshader", "software", "basic render"


@lru_cache(maxsize=32)
def load_program(ctx: ArcadeContext, name: str, *defines: str) -> Program:
    """Compile shaders/`name`.glsl, which holds both stages under VERTEX and FRAGMENT.

    Passes share the program, so each sets all of its uniforms whenever it draws.
    """
    vertex, fragment = (stage_source(name, it, *defines) for it in ("VERTEX", "FRAGMENT"))
    return ctx.program(vertex_shader=vertex, fragment_shader=fragment)


def stage_source(name: str, *defines: str) -> str:
    source = re.sub(
        r'^#include "(\w+\.glsl)"$',
        lambda line: (SHADERS / line[1]).read_text(encoding="utf-8"),
        (SHADERS / f"{name}.glsl").read_text(encoding="utf-8"),
        flags=re.MULTILINE,
    )
    return "\n".join(["#version 330", *(f"#define {it}" for it in defines), source])


class QuadPass:
    """A shader drawn once for each record of an array. The field `x` is its input `in_x`."""

    def __init__(self, ctx: ArcadeContext, name: str, layout: np.dtype[Any], *defines: str) -> None:
        self._ctx, self._source, self._layout = ctx, (name, *defines), layout
        self._instances = ctx.buffer(reserve=layout.itemsize, usage="stream")

    @cached_property
    def _program(self) -> Program:
        """The shader program, compiled on first use."""
        return load_program(self._ctx, *self._source)

    @cached_property
    def _geometry(self) -> Geometry:
        ctx, layout = self._ctx, self._layout
        corners = ctx.buffer(data=np.array([0, 0, 1, 0, 0, 1, 1, 1], "f4").tobytes())
        fields = layout.names or ()
        formats = " ".join(
            f"{layout[field].itemsize // layout[field].base.itemsize}f{layout[field].base.itemsize}"
            for field in fields
        )
        inputs = [f"in_{field}" for field in fields]
        return ctx.geometry(
            [
                BufferDescription(corners, "2f", ["in_corner"]),
                BufferDescription(self._instances, formats, inputs, instanced=True),
            ],
            ctx.buffer(data=_TWO_TRIANGLES.tobytes()),
            mode=ctx.TRIANGLES,
        )

    def draw(self, records: Records, textures: Mapping[str, Texture2D], **uniforms: Any) -> None:
        if not len(records):
            return
        for unit, (name, texture) in enumerate(textures.items()):
            texture.use(unit)
            self._program.set_uniform_safe(name, unit)  # A variant may not use this texture.
        for name, value in uniforms.items():
            if isinstance(value, list):  # Drivers drop the unused end of an array.
                self._program.set_uniform_array_safe(name, value)
            else:
                self._program.set_uniform_safe(name, value)
        self._instances.orphan(records.nbytes)
        self._instances.write(records.tobytes())
        self._geometry.render(self._program, vertices=6, instances=len(records))


def patches(boxes: NDArray[Any] | list[Box]) -> Records:
    """Boxes as records for a pass that includes patch.glsl."""
    return np.ascontiguousarray(boxes, "f4").reshape(-1, 4).view(PATCH)[:, 0]


def rectangles(mask: NDArray[np.bool_]) -> NDArray[np.int64]:
    """Rows of (left, top, right, bottom) that cover the true cells of a grid exactly once."""
    padded = np.zeros((mask.shape[0], mask.shape[1] + 2), bool)
    padded[:, 1:-1] = mask
    rows, columns = np.nonzero(padded[:, 1:] != padded[:, :-1])
    merged: list[list[int]] = []
    growing: dict[tuple[int, int], list[int]] = {}
    for top, left, right in np.column_stack([rows[::2], columns[::2], columns[1::2]]).tolist():
        above = growing.get((left, right))
        if above and above[3] == top:
            above[3] += 1
        else:
            growing[left, right] = [left, top, right, top + 1]
            merged.append(growing[left, right])
    return np.array(merged, np.int64).reshape(-1, 4)


def is_software(ctx: ArcadeContext) -> bool:
    """Whether OpenGL renders in software, without a graphics card."""
    return any(name in ctx.info.RENDERER.lower() for name in _SOFTWARE_RENDERERS)


def pixel_viewport(ctx: ArcadeContext, camera: Camera) -> tuple[int, int, int, int]:
    ratio = ctx.window.get_pixel_ratio()
    x, y, width, height = camera.viewport
    left, bottom, right, top = (round(edge * ratio) for edge in (x, y, x + width, y + height))
    return left, bottom, max(right - left, 1), max(top - bottom, 1)


def pixels_per_tile(ctx: ArcadeContext, camera: Camera) -> float:
    return float(camera.scale * ctx.window.get_pixel_ratio())


def snapped_view(ctx: ArcadeContext, camera: Camera) -> Box:
    """What the camera sees, moved by under a pixel so that still things do not shimmer."""
    _, _, width, height = pixel_viewport(ctx, camera)
    scale = pixels_per_tile(ctx, camera)
    left, top = round(camera.x * scale - width / 2), round(camera.y * scale - height / 2)
    return left / scale, top / scale, (left + width) / scale, (top + height) / scale


def keep_in_step(ctx: ArcadeContext, camera: Camera, at: Point) -> None:
    """Nudge the camera, so that the view and the point `at` round to pixels in the same way."""
    _, _, width, height = pixel_viewport(ctx, camera)
    scale = pixels_per_tile(ctx, camera)
    camera.x -= math.remainder((camera.x - at[0]) * scale - width / 2, 1) / scale
    camera.y -= math.remainder((camera.y - at[1]) * scale - height / 2, 1) / scale


@contextmanager
def blending(ctx: ArcadeContext, function: tuple[int, int] | None = None) -> Iterator[None]:
    """Blend premultiplied colours, unless another function is given."""
    before = ctx.blend_func
    ctx.blend_func = function or (ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA)
    try:
        with ctx.enabled_only(ctx.BLEND):
            yield
    finally:
        ctx.blend_func = before


@contextmanager
def looking_through(ctx: ArcadeContext, camera: Camera) -> Iterator[Box]:
    """Draw into the camera's part of the active framebuffer. Gives the `view` uniform.

    A framebuffer other than the window's must be sized by the window's pixel ratio too.
    """
    # Bypass arcade, which scales the viewport of one kind of framebuffer and not the other.
    gl.glViewport(*pixel_viewport(ctx, camera))
    try:
        with blending(ctx):
            yield snapped_view(ctx, camera)
    finally:
        ctx.active_framebuffer.use(force=True)
        ctx.flush()  # So that pixels are filled while Python gets the next pass ready.


def touching(boxes: NDArray[Any], box: Box) -> NDArray[np.intp]:
    """The rows of `boxes` that overlap `box`."""
    west, north, east, south = boxes.T
    return np.flatnonzero((west < box[2]) & (east > box[0]) & (north < box[3]) & (south > box[1]))
