"""Draws all that moves, over the backdrop and behind whatever stands nearer in it."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from arcade import ArcadeContext
from numpy.typing import NDArray

from game.render.backdrop import Backdrop
from game.render.shaders import Box, QuadPass, Records
from game.render.sprites import QUAD, SpritePainter, bounds, by_their_feet

_UNDERFOOT = np.dtype([("box", "f4", 4), ("texels", "f4", 4), ("tint", "u1", 4)])
_UNFILTERED = 0.85  # Texels to a pixel, from which a shadow is soft enough as it is.


class ActorPainter:
    def __init__(self, ctx: ArcadeContext, sprites: SpritePainter) -> None:
        self._ctx, self._sprites = ctx, sprites
        self._bodies = QuadPass(ctx, "sprite", QUAD, "READS_COVER")
        self._shadows = QuadPass(ctx, "underfoot", _UNDERFOOT)
        self._discs = QuadPass(ctx, "underfoot", _UNDERFOOT, "DISC")
        self._sampler = ctx.sampler(sprites.card.texture)

    def draw(
        self, sprites: Records, view: Box, scale: float, on: Backdrop, hidden: Sequence[Box]
    ) -> None:
        """Leave out whatever lies wholly in one of the `hidden` boxes."""
        sprites = by_their_feet(sprites)
        shadows = self._sprites.shadows(sprites)
        self._draw_shadows(shadows.compress(_shown(shadows, hidden)), view, scale, on)
        quads = self._sprites.quads(sprites)
        shown = _shown(quads, hidden)
        quads = quads.compress(shown)
        is_disc = sprites["frame"][shown] == self._sprites.atlas.clip("props", "disc").start
        textures = {"atlas": self._sprites.card.texture, "cover": on.cover}
        turns = (np.flatnonzero(np.diff(is_disc)) + 1).tolist()
        for first, last in pairwise([0, *turns, len(quads)] if len(quads) else []):
            run = quads[first:last]
            if is_disc[first]:
                self._discs.draw(_underfoot(run), textures, view=view, span=on.span)
            else:
                self._bodies.draw(run, textures, view=view, scale=scale, span=on.span)

    def _draw_shadows(self, quads: Records, view: Box, scale: float, on: Backdrop) -> None:
        if not len(quads):
            return
        texels, tiles = (quads[it][:, 2] - quads[it][:, 0] for it in ("texels", "extent"))
        is_fine = np.mean(texels / tiles) >= scale * _UNFILTERED
        self._sampler.filter = (self._ctx.NEAREST if is_fine else self._ctx.LINEAR,) * 2
        self._sampler.use(0)
        textures = {"atlas": self._sprites.card.texture, "cover": on.cover}
        self._shadows.draw(_underfoot(quads), textures, view=view, span=on.span)
        self._sampler.clear(0)
        self._ctx.flush()  # So that they are filled while Python gets the bodies ready.


def _shown(quads: Records, hidden: Sequence[Box]) -> NDArray[np.bool_]:
    left, top, right, bottom = bounds(quads).T
    shown = np.ones(len(quads), bool)
    for west, north, east, south in hidden:
        shown &= (left < west) | (top < north) | (right > east) | (bottom > south)
    return shown


def _underfoot(quads: Records) -> Records:
    flat = np.empty(len(quads), _UNDERFOOT)
    flat["box"] = quads["extent"] + np.tile(quads["anchor"], 2)
    flat["texels"], flat["tint"] = quads["texels"], quads["tint"]
    return flat
