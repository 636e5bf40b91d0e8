"""The small textures that a realm's shaders read."""

from functools import lru_cache

import numpy as np
import scipy
from arcade import ArcadeContext
from arcade.gl import Texture2D
from numpy.typing import NDArray

_SIDE = 256
_SOFTNESS = (12, 5, 2), (4, 1.6), (7, 2.5), (0.6,)


@lru_cache(maxsize=1)
def noise(ctx: ArcadeContext) -> Texture2D:
    """A texture of four seamless noises centred on 0.5: broad, fine, medium and speckled."""
    dice, channels = np.random.default_rng(5), []
    for sizes in _SOFTNESS:
        field = sum(
            scipy.ndimage.gaussian_filter(dice.normal(size=(_SIDE, _SIDE)), it, mode="wrap")
            * it**1.8
            for it in sizes
        )
        channels.append(0.5 + (field - np.mean(field)) / np.std(field) * 0.14)
    # Eight bits would show as terraces where slopes are lit.
    texture = ctx.texture(
        (_SIDE, _SIDE), dtype="f4", data=np.dstack(channels).astype("f4").tobytes()
    )
    texture.build_mipmaps()
    return texture


def clamped(ctx: ArcadeContext, pixels: NDArray[np.uint8]) -> Texture2D:
    """A texture that clamps at its edges, from an array indexed [y, x, channel]."""
    height, width, channels = pixels.shape
    edge = ctx.CLAMP_TO_EDGE
    return ctx.texture(
        (width, height), components=channels, data=pixels.tobytes(), wrap_x=edge, wrap_y=edge
    )
