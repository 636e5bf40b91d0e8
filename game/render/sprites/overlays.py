"""Adds overlays to the backdrop's sprites: snow, damage, and their light at night."""

import numpy as np

from game.render.gl.shaders import Records
from game.render.sprites.atlas import Atlas
from game.render.sprites.rows import join

DAMAGE = "scarred", "wrecked"
_POOL_STRENGTH = 135
_POOL_ROOM = 3.6  # Tiles by which a pool of light is wider than its source.
_POOLS_LAST = 500.0  # A sort bias, so that the light falls on whatever stands nearby.


def overlaid(atlas: Atlas, sprites: Records, *, snowy: bool) -> Records:
    """Each sprite followed by its overlays, so that a stable sort keeps them together."""
    frames = sprites["frame"]
    stages = [atlas.overlays(name, frames) for name in DAMAGE]
    layers = np.column_stack(
        [
            frames,
            atlas.overlays("snow", frames) * snowy,
            np.choose(sprites["damage"], [0, *stages]),
            atlas.overlays("glow", frames),
        ]
    )
    present = layers > 0
    present[:, 0] = True
    rows, columns = np.nonzero(present)
    dressed = sprites.take(rows)
    dressed["frame"], dressed["glows"] = layers[present], columns == layers.shape[1] - 1
    return join(dressed, _pools(atlas, sprites.compress(present[:, -1])))


def _pools(atlas: Atlas, lit: Records) -> Records:
    left, _, right, bottom = atlas.bodies[lit["frame"]].T
    # Lifted, not moved, so that its position still identifies its owner.
    lit["lift"] = -bottom * 0.9
    lit["scale"] = right - left + _POOL_ROOM
    lit["frame"], lit["glows"] = atlas.clip("props", "pool").start, True
    lit["tint"][:, 3], lit["sort_bias"] = _POOL_STRENGTH, _POOLS_LAST
    return lit
