"""Draws all that moves, over the backdrop and behind whatever stands nearer in it."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from arcade import ArcadeContext

from game.render.backdrop import Backdrop
from game.render.camera import Camera
from game.render.hiding import showing
from game.render.shaders import (
    Box,
    QuadPass,
    Records,
    is_software,
    looking_through,
    pixels_per_tile,
)
from game.render.sprite_painter import SpritePainter
from game.render.sprites import QUAD, arrange, bounds
from game.render.stamps import shared_stamps


class ActorPainter:
    def __init__(self, ctx: ArcadeContext, sprites: SpritePainter) -> None:
        self._ctx, self._sprites = ctx, sprites
        self._filtered = QuadPass(ctx, "sprite", QUAD, "READS_COVER")
        self._stamped = QuadPass(ctx, "sprite", QUAD, "READS_COVER", "STAMPED")
        self._stamps = shared_stamps(ctx, sprites) if is_software(ctx) else None

    def draw(self, sprites: Records, camera: Camera, on: Backdrop, hidden: Sequence[Box]) -> None:
        """Leave out whatever lies wholly in one of the `hidden` boxes."""
        quads, scale = arrange(self._sprites.atlas, sprites), pixels_per_tile(self._ctx, camera)
        quads = quads.compress(showing(bounds(quads), hidden))
        if not len(quads):
            return
        stamps = None if on.is_stretched else self._stamps  # A zoom would use each only once.
        is_stamped = stamps.fit(quads, scale) if stamps else np.zeros(len(quads), bool)
        turns = (np.flatnonzero(np.diff(is_stamped)) + 1).tolist()
        with looking_through(self._ctx, camera) as view:
            cover, uniforms = {"cover": on.cover}, {"view": view, "scale": scale, "span": on.span}
            for first, last in pairwise([0, *turns, len(quads)]):
                run = quads[first:last]
                if stamps and is_stamped[first]:
                    self._stamped.draw(run, {"atlas": stamps.texture, **cover}, **uniforms)
                else:
                    self._sprites.draw(self._filtered, run, cover, **uniforms)
