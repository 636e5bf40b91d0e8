"""Draws a Sketch."""

import math

from arcade import ArcadeContext

from game.render.camera import Camera
from game.render.gl.shaders import QuadPass, looking_through, pixels_per_tile
from game.render.gl.sketch import PLATE, Sketch
from game.render.gl.strokes import SECTOR, SEGMENT
from game.render.layers.patterns import CELL, PIXELS_PER_POINT, Pattern, pattern_sheet
from game.render.sprites.painter import SpritePainter
from game.render.sprites.rows import join

# The clock wraps after this many seconds, when every pattern has flowed a whole number of repeats.
# That keeps a 32-bit float precise enough.
_CLOCK_PERIOD = 1000.0
_SHARPEN = 0.5


class SketchPainter:
    def __init__(self, ctx: ArcadeContext, sprites: SpritePainter) -> None:
        self._ctx = ctx
        self._sprites = sprites
        sheet = pattern_sheet().convert("RGBa")
        self._patterns = ctx.texture(sheet.size, data=sheet.tobytes(), wrap_y=ctx.CLAMP_TO_EDGE)
        self._patterns.build_mipmaps(max_level=2)
        self._patterns.filter = ctx.LINEAR_MIPMAP_NEAREST, ctx.LINEAR
        self._washes = QuadPass(ctx, "wash", SECTOR)
        self._strokes = QuadPass(ctx, "stroke", SEGMENT)
        self._plates = QuadPass(ctx, "plate", PLATE)

    def draw(self, camera: Camera, sketch: Sketch, seconds: float) -> None:
        if sketch.is_blank():
            return
        scale = pixels_per_tile(self._ctx, camera)
        with looking_through(self._ctx, camera) as view:
            if sketch.washes:
                self._washes.draw(join(*sketch.washes), {}, view=view)
            if sketch.strokes:
                self._strokes.draw(
                    join(*sketch.strokes),
                    {"patterns": self._patterns},
                    view=view,
                    cell=tuple(side * sketch.point for side in CELL),
                    mipmap=math.log2(PIXELS_PER_POINT / (sketch.point * scale)) - _SHARPEN,
                    rows=len(Pattern),
                    seconds=seconds % _CLOCK_PERIOD,
                )
            if sketch.has_plates():
                self._plates.draw(sketch.plates(), {}, view=view, scale=scale)
            if sketch.sprites:
                self._sprites.draw_overlay(sketch.sprites.records(), view, scale)
