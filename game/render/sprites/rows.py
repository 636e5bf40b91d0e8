"""Sprites as rows of a numpy array, and the quads that they are drawn as."""

import numpy as np
from numpy.typing import NDArray

from game.render.gl.shaders import Box, Records, touching
from game.render.sprites.atlas import Atlas, pieces_of

SPRITE = np.dtype(
    [
        ("position", "f4", 2),  # The anchor's place on the ground, in tiles.
        ("frame", "i4"),  # From `Atlas.clip`.
        ("lift", "f4"),  # Tiles up the screen. The shadow stays on the ground.
        ("scale", "f4"),
        ("rotation", "f4"),  # Radians clockwise, so that atan2(dy, dx) aims an arrow.
        ("tint", "u1", 4),  # Multiplies the colour. Its alpha fades the shadow too.
        ("flash", "f4"),  # From 0 to 1, which is all white.
        ("silhouette", "u1", 4),  # The colour of parts behind trees and roofs; alpha 0 hides them.
        ("roof", "?"),  # In the backdrop: whether it shows the silhouettes of sprites behind it.
        ("damage", "u1"),  # In the backdrop: how many of `overlays.DAMAGE` it has reached.
        ("glows", "?"),  # In the backdrop, shown only at night. Elsewhere, not darkened by night.
        ("shadowless", "?"),
        ("sort_bias", "f4"),  # Added to y for sorting.
    ]
)

QUAD = np.dtype(
    [
        ("extent", "f4", 4),
        ("piece", "i4"),
        ("texels", "f4", 4),  # Filled in only as it is drawn.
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


def arrange(atlas: Atlas, standing: Records, flat: Records | None = None) -> Records:
    """Quads in drawing order: flat things as given, shadows, then the rest by their feet."""
    standing = by_their_feet(standing)
    below = _shadows(atlas, standing)
    if flat is not None:
        below = join(quads_of(atlas, flat), below)
    below["feet"] = _UNDER_EVERYTHING
    below["silhouette"] = below["roof"] = 0
    return join(below, quads_of(atlas, standing))


def quads_of(atlas: Atlas, sprites: Records, *, shadows: bool = False) -> Records:
    quads, frames = np.zeros(len(sprites), QUAD), sprites["frame"]
    extents = atlas.shadows if shadows else atlas.bodies
    quads["extent"] = extents.take(frames, axis=0) * sprites["scale"][:, None]
    quads["piece"] = pieces_of(frames, shadows=shadows)
    quads["anchor"] = sprites["position"]
    quads["feet"] = sprites["position"][:, 1] + sprites["sort_bias"]
    for field in ("rotation", "flash", "roof", "tint", "silhouette"):
        quads[field] = sprites[field]
    quads["roof"][sprites["glows"]] = -1
    if shadows:
        quads["flash"], quads["tint"][:, :3] = 0, 255
    else:
        quads["anchor"][:, 1] -= sprites["lift"]
    return quads


def _shadows(atlas: Atlas, sprites: Records) -> Records:
    casts = atlas.casts_shadow[sprites["frame"]] & ~sprites["shadowless"]
    return quads_of(atlas, sprites.compress(casts), shadows=True)


class StillSprites:
    """An index of static sprites, for finding those in any part of the world quickly."""

    def __init__(self, atlas: Atlas, sprites: Records) -> None:
        self.sprites = sprites
        body, shadow = (bounds(quads_of(atlas, sprites, shadows=it)) for it in (False, True))
        self.bounds = np.hstack([np.minimum(body, shadow)[:, :2], np.maximum(body, shadow)[:, 2:]])

    def touching(self, box: Box) -> Records:
        return self.sprites.take(touching(self.bounds, box))
