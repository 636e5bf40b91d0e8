"""Draws all that moves, over the backdrop and behind whatever stands nearer in it."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from arcade import ArcadeContext

from game.render.camera import Camera
from game.render.gl.occlusion import showing
from game.render.gl.shaders import (
    Box,
    QuadPass,
    Records,
    is_software,
    looking_through,
    pixels_per_tile,
)
from game.render.land.backdrop import Backdrop
from game.render.sprites.painter import SpritePainter
from game.render.sprites.rows import QUAD, arrange, bounds
from game.render.sprites.sprite_cache import shared_sprite_cache


class ActorPainter:
    def __init__(self, ctx: ArcadeContext, sprites: SpritePainter) -> None:
        self._ctx, self._sprites = ctx, sprites
        self._filtered = QuadPass(ctx, "sprite", QUAD, "READS_COVER")
        self._stamped = QuadPass(ctx, "sprite", QUAD, "READS_COVER", "STAMPED")
        self._sprite_cache = shared_sprite_cache(ctx, sprites) if is_software(ctx) else None

    def draw(self, sprites: Records, camera: Camera, on: Backdrop, hidden: Sequence[Box]) -> None:
        """Leave out whatever lies wholly in one of the `hidden` boxes."""
        quads, scale = arrange(self._sprites.atlas, sprites), pixels_per_tile(self._ctx, camera)
        quads = quads.compress(showing(bounds(quads), hidden))
        if not len(quads):
            return
        sprite_cache = (
            None if on.is_stretched else self._sprite_cache
        )  # A zoom would use each only once.
        is_stamped = sprite_cache.fit(quads, scale) if sprite_cache else np.zeros(len(quads), bool)
        turns = (np.flatnonzero(np.diff(is_stamped)) + 1).tolist()
        with looking_through(self._ctx, camera) as view:
            cover, uniforms = {"cover": on.cover}, {"view": view, "scale": scale, "span": on.span}
            for first, last in pairwise([0, *turns, len(quads)]):
                run = quads[first:last]
                if sprite_cache and is_stamped[first]:
                    self._stamped.draw(run, {"atlas": sprite_cache.texture, **cover}, **uniforms)
                else:
                    self._sprites.draw(self._filtered, run, cover, **uniforms)
