"""Drawing sprites from a numpy array, as instanced quads."""

from functools import lru_cache

import numpy as np
from arcade import ArcadeContext
from numpy.typing import NDArray

from game.render.atlas import Atlas
from game.render.atlas_texture import AtlasTexture
from game.render.shaders import Box, QuadPass, Records

SPRITE = np.dtype(
    [
        ("position", "f4", 2),  # Of the anchor, on the ground, in tiles.
        ("frame", "i4"),  # From `Atlas.clip`.
        ("lift", "f4"),  # Tiles up the screen. The shadow stays on the ground.
        ("scale", "f4"),
        ("rotation", "f4"),  # Radians clockwise, so that atan2(dy, dx) aims an arrow.
        ("tint", "u1", 4),  # Multiplies. Its alpha fades the shadow too.
        ("flash", "f4"),  # From 0 to 1, which is all white.
        ("silhouette", "u1", 4),  # The colour of parts behind trees and roofs; alpha 0 hides them.
        ("roof", "?"),  # In the backdrop: whether it shows the silhouettes of sprites behind it.
        ("damage", "u1"),  # In the backdrop: how many of `coats.DAMAGE` it has reached.
        ("glows", "?"),  # In the backdrop it is unseen by day. Elsewhere the night spares it.
        ("shadowless", "?"),
        ("sort_bias", "f4"),  # Added to y for sorting.
    ]
)

QUAD = np.dtype(
    [
        ("extent", "f4", 4),
        ("texels", "f4", 4),
        ("anchor", "f4", 2),
        ("rotation", "f4"),
        ("feet", "f4"),
        ("flash", "f4"),
        ("roof", "f4"),  # Negative for a glow.
        ("tint", "u1", 4),
        ("silhouette", "u1", 4),
    ]
)
_UNDER_EVERYTHING = -1e4


def new_sprites(count: int) -> Records:
    """Sprites of full size and natural colour, for the caller to give positions and frames."""
    sprites = np.zeros(count, SPRITE)
    sprites["scale"] = 1
    sprites["tint"] = 255
    return sprites


def join(*parts: Records) -> Records:
    """Like `np.concatenate`, which is many times slower on structured arrays."""
    return np.frombuffer(bytearray().join(part.tobytes() for part in parts), parts[0].dtype)


def by_their_feet(sprites: Records) -> Records:
    return sprites.take(np.argsort(sprites["position"][:, 1] + sprites["sort_bias"], kind="stable"))


def bounds(quads: Records) -> NDArray[np.float32]:
    """The box round each quad, however it is turned."""
    extent = quads["extent"].copy()
    turned = quads["rotation"] != 0
    reach = np.abs(extent[turned]).max(axis=1, keepdims=True) * 1.42
    extent[turned] = reach * (-1, -1, 1, 1)
    return np.asarray(extent + np.tile(quads["anchor"], 2))


class SpritePainter:
    def __init__(self, ctx: ArcadeContext, atlas: Atlas) -> None:
        self.atlas = atlas
        self.card = AtlasTexture(ctx, atlas)
        self._overlay = QuadPass(ctx, "sprite", QUAD)
        self._scenery = QuadPass(ctx, "sprite", QUAD, "WRITES_COVER")

    def draw_overlay(self, sprites: Records, view: Box, scale: float) -> None:
        """Draw over everything, fog included, in the order given and without shadows."""
        self.draw_quads(self.quads(sprites), view, scale)

    def draw_quads(self, quads: Records, view: Box, scale: float) -> None:
        self._overlay.draw(quads, {"atlas": self.card.texture}, view=view, scale=scale)

    def arrange(self, standing: Records, flat: Records | None = None) -> Records:
        """Quads in drawing order: flat things as given, shadows, then the rest by their feet."""
        standing = by_their_feet(standing)
        below = self.shadows(standing)
        if flat is not None:
            below = join(self.quads(flat), below)
        below["feet"] = _UNDER_EVERYTHING
        below["silhouette"] = below["roof"] = 0
        return join(below, self.quads(standing))

    def draw_scenery(self, quads: Records, view: Box, scale: float) -> None:
        """Draw arranged quads into a backdrop, noting at each pixel what stands there."""
        self._scenery.draw(quads, {"atlas": self.card.texture}, view=view, scale=scale)

    def shadows(self, sprites: Records) -> Records:
        casts = self.atlas.casts_shadow[sprites["frame"]] & ~sprites["shadowless"]
        casting = sprites.compress(casts)
        casting["lift"] = casting["flash"] = 0
        casting["tint"][:, :3] = 255
        return self.quads(casting, shadows=True)

    def quads(self, sprites: Records, *, shadows: bool = False) -> Records:
        quads, frames = np.empty(len(sprites), QUAD), sprites["frame"]
        extents = self.atlas.shadows if shadows else self.atlas.bodies
        quads["extent"] = extents.take(frames, axis=0) * sprites["scale"][:, None]
        quads["texels"] = self.card.boxes(frames, shadows=shadows)
        quads["anchor"] = sprites["position"]
        quads["anchor"][:, 1] -= sprites["lift"]
        quads["feet"] = sprites["position"][:, 1] + sprites["sort_bias"]
        for field in ("rotation", "flash", "roof", "tint", "silhouette"):
            quads[field] = sprites[field]
        quads["roof"][sprites["glows"]] = -1
        return quads


@lru_cache(maxsize=1)
def sprite_painter(ctx: ArcadeContext, atlas: Atlas) -> SpritePainter:
    """Every scene of a window shares one, and so one copy of the atlas on the card."""
    return SpritePainter(ctx, atlas)
