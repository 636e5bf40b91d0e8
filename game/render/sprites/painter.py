"""Draws sprites from the atlas, as instanced quads."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from arcade import ArcadeContext
from arcade.gl import Texture2D

from game.render.gl.shaders import Box, QuadPass, Records
from game.render.sprites.atlas import Atlas
from game.render.sprites.atlas_texture import AtlasTexture
from game.render.sprites.rows import QUAD, quads_of


class SpritePainter:
    def __init__(self, ctx: ArcadeContext, atlas: Atlas) -> None:
        self.atlas = atlas
        self.card = AtlasTexture(ctx, atlas)
        self._overlay = QuadPass(ctx, "sprite", QUAD)
        self._scenery = QuadPass(ctx, "sprite", QUAD, "WRITES_COVER")

    def draw(
        self, shader: QuadPass, quads: Records, textures: Mapping[str, Texture2D], **uniforms: Any
    ) -> None:
        """Draw any records that have a `piece` and `texels`, with a shader that reads `atlas`."""
        for run in self.card.runs(quads):
            shader.draw(run, {"atlas": self.card.texture, **textures}, **uniforms)

    def draw_overlay(self, sprites: Records, view: Box, scale: float) -> None:
        """Draw over everything, fog included, in the order given and without shadows."""
        self.draw_quads(quads_of(self.atlas, sprites), view, scale)

    def draw_quads(self, quads: Records, view: Box, scale: float) -> None:
        self.draw(self._overlay, quads, {}, view=view, scale=scale)

    def draw_scenery(self, quads: Records, view: Box, scale: float) -> None:
        """Draw arranged quads into a backdrop, noting at each pixel what stands there."""
        self.draw(self._scenery, quads, {}, view=view, scale=scale)


@lru_cache(maxsize=1)
def sprite_painter(ctx: ArcadeContext, atlas: Atlas) -> SpritePainter:
    """The painter that all scenes of a window share, so that they share one atlas texture."""
    return SpritePainter(ctx, atlas)
