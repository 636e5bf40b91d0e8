"""The light of the full render path: day and night, and the shadows of clouds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np
import scipy
from arcade import ArcadeContext
from arcade.gl import Texture2D
from numpy.typing import NDArray

from game.render.gl.occlusion import cut_out
from game.render.gl.shaders import PATCH, Box, QuadPass, Records, blending, patches, rectangles
from game.render.land.backdrop import Backdrop
from game.render.land.fog import Fog

DAY_SECONDS = 480
_NOON, _GOLDEN, _NIGHT = (1, 1, 1), (1.04, 0.93, 0.82), (0.58, 0.64, 0.86)
# The second of the day, the colour of the light, how far lamps are lit, and how dark clouds are.
_HOURS = np.array(
    [
        (0, *_NOON, 0, 1),
        (250, *_NOON, 0, 1),
        (270, *_NOON, 0, 0),
        (305, *_GOLDEN, 0.25, 0),
        (330, 0.82, 0.72, 0.82, 0.8, 0),
        (350, *_NIGHT, 1, 0),
        (405, *_NIGHT, 1, 0),
        (435, 1, 0.86, 0.86, 0.3, 0),
        (460, *_NOON, 0, 0),
        (DAY_SECONDS, *_NOON, 0, 1),
    ]
)
_ON_FIGURES = 0.45  # The share of the dark that falls on what moves, which must stay easy to read.

_CLOUD_TILES, _CLOUD_TEXELS = 96, 128  # One repeat of the clouds.
_CLOUD_SHARE = 0.24  # The share of the land under cloud.
_WIND = 0.45, 0.14  # Tiles a second.


@dataclass(frozen=True)
class Daylight:
    colour: tuple[float, ...]
    lamps: float
    clouds: float
    game_seconds: float

    def fall_on(self, sprites: Records) -> None:
        if self.lamps:
            shade = 1 - (1 - np.minimum(self.colour, 1)) * _ON_FIGURES
            tints = sprites["tint"][:, :3]
            tints[:] = np.where(sprites["glows"][:, None], tints, tints * shade)


def daylight(game_seconds: float) -> Daylight:
    second = max(game_seconds, 0) % DAY_SECONDS
    *colour, lamps, clouds = (float(np.interp(second, _HOURS[:, 0], it)) for it in _HOURS.T[1:])
    return Daylight(tuple(colour), lamps, clouds, game_seconds)


class Sky:
    """Draws darkness and cloud shadows. They never coincide, so a frame pays for only one."""

    def __init__(self, ctx: ArcadeContext, fog: Fog) -> None:
        self._ctx, self._fog = ctx, fog
        self._lamplit = fog.blocks_under(np.zeros((0, 4), np.float32))
        self._blown = self._seconds = self._game_seconds = 0.0
        self._lamplight = QuadPass(ctx, "sky", PATCH)
        self._dusk = QuadPass(ctx, "sky", PATCH, "EVEN")
        self._clouds = QuadPass(ctx, "sky", PATCH, "CLOUDS")
        self._thick_clouds = QuadPass(ctx, "sky", PATCH, "CLOUDS", "EVEN")

    def set_lamps(self, boxes: NDArray[np.float32]) -> None:
        """Set the boxes in which anything glows. The rest of the land uses a cheaper shader."""
        self._lamplit = self._fog.blocks_under(boxes)

    def draw(
        self, view: Box, hidden: Sequence[Box], light: Daylight, seconds: float, on: Backdrop
    ) -> None:
        """Light what the backdrop has just filled, apart from what the fog will hide."""
        ctx = self._ctx
        # Clouds stop with a pause, but do not race when the game is sped up.
        self._blown += (seconds - self._seconds) * (light.game_seconds != self._game_seconds)
        self._seconds, self._game_seconds = seconds, light.game_seconds
        if light.lamps:
            # This blend doubles the product, so that a lamp can brighten as well.
            with blending(ctx, (ctx.DST_COLOR, ctx.SRC_COLOR)):
                dark = patches(cut_out(self._fog.uncovered(view, ~self._lamplit), hidden))
                half = tuple(channel / 2 for channel in (*light.colour, 1))
                self._dusk.draw(dark, {}, view=view, half_daylight=half)
                self._lamplight.draw(
                    patches(cut_out(self._fog.uncovered(view, self._lamplit), hidden)),
                    {"cover": on.cover},
                    view=view,
                    span=on.span,
                    daylight=light.colour,
                    lamps=light.lamps,
                )
        elif light.clouds and len(land := self._fog.uncovered(view)):
            texture, fringes, hearts = self._cloud_pattern
            drift = tuple(speed * self._blown % _CLOUD_TILES for speed in _WIND)
            known = np.concatenate([land[:, :2].min(axis=0), land[:, 2:].max(axis=0)])
            with blending(ctx, (ctx.DST_COLOR, ctx.ZERO)):
                thick = patches(_repeated(hearts + drift * 2, known))
                self._thick_clouds.draw(thick, {}, view=view, depth=light.clouds)
                self._clouds.draw(
                    patches(cut_out(_repeated(fringes + drift * 2, known), hidden)),
                    {"clouds": texture},
                    view=view,
                    drift=drift,
                    period=_CLOUD_TILES,
                    depth=light.clouds,
                )

    @cached_property
    def _cloud_pattern(self) -> tuple[Texture2D, NDArray[Any], NDArray[Any]]:
        """The texture of cloud thickness, boxes in which it varies, and boxes at full thickness."""
        noise = np.random.default_rng(3).normal(size=(_CLOUD_TEXELS,) * 2)
        broad, fine = (
            scipy.ndimage.gaussian_filter(noise, it, mode="wrap") for it in ((4, 6), 1.4)
        )
        field = broad / broad.std() + fine / fine.std() * 0.2
        thickness = np.clip((field - np.quantile(field, 1 - _CLOUD_SHARE)) * 2.2, 0, 1)
        texels = (thickness**2 * (3 - 2 * thickness) * 255).astype(np.uint8)
        texture = self._ctx.texture(texels.shape, components=1, data=texels.tobytes())
        blocks = scipy.ndimage.maximum_filter(texels, 4, mode="wrap")[1::2, 1::2] > 0
        hearts = scipy.ndimage.minimum_filter(texels, 4, mode="wrap")[1::2, 1::2] == 255
        side = _CLOUD_TILES / len(blocks)
        return texture, rectangles(blocks & ~hearts) * side, rectangles(hearts) * side


def _repeated(boxes: NDArray[np.float64], within: NDArray[np.int64]) -> NDArray[np.float64]:
    """Tile the boxes with the clouds' period, and clip them to `within`."""
    left, top, right, bottom = (math.floor(edge / _CLOUD_TILES) for edge in within)
    repeats = np.array(list(product(range(left - 1, right + 1), range(top - 1, bottom + 1))))
    every = (boxes + np.tile(repeats, 2)[:, None] * _CLOUD_TILES).reshape(-1, 4)
    every = np.clip(every, np.tile(within[:2], 2), np.tile(within[2:], 2))
    return np.asarray(every[(every[:, 2:] > every[:, :2]).all(axis=1)])
