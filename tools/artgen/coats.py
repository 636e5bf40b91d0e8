"""Coats: pictures that the game lays over a sprite, to snow on it, wreck it or light it."""

from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy import ndimage
from scipy.spatial import KDTree

from tools.artgen.materials import Array, paint
from tools.artgen.model import OVERSAMPLING

_CHAR = np.array([0.1, 0.07, 0.11])
_AREA_PER_HOLE = 1.5  # square tiles of picture
_DAMAGE_STAGES = {"scarred": 0.4, "wrecked": 1.0}


@dataclass(frozen=True)
class Skin:
    """What shows of a model. Each array has a column for every pixel that `mask` sets."""

    mask: Array
    pixels_per_tile: float
    position: Array
    normal: Array
    light: Array
    relief: Array  # the tone of its pattern, which follows shingles and stones
    open_above: Array
    roof: Array  # from 0 at the eaves to 1 at the ridge, and -1 where there is no roof
    glows: Array
    shines: Array

    def spread(self, values: Array) -> Array:
        canvas = np.zeros((*self.mask.shape, *values.shape[1:]), np.float32)
        canvas[self.mask] = values
        return canvas

    def blurred(self, values: Array, radius: float) -> Array:
        cover = ndimage.gaussian_filter(self.mask.astype("f"), radius)[self.mask]
        return np.asarray(ndimage.gaussian_filter(self.spread(values), radius)[self.mask] / cover)

    def noise(self, seed: int, grain: float) -> Array:
        """Smooth and solid, with a standard deviation of 1 and lumps of about `grain` tiles."""
        random = np.random.default_rng(seed)
        waves = random.normal(0, 1.6 / grain, (12, 3)) @ self.position
        return np.asarray(np.sin(waves + random.uniform(0, 7, (12, 1))).sum(axis=0) / 6**0.5)


def paint_coats(skin: Skin, names: tuple[str, ...]) -> tuple[dict[str, Image.Image], Array]:
    """Of `snow`, `glow` and `damage`, those that are named. Also the places of any holes."""
    coats, holes = {}, np.zeros((0, 3))
    if "snow" in names:
        coats["snow"] = _snow(skin)
    if "glow" in names and skin.glows.any():
        coats["glow"] = _glow(skin)
    if "damage" in names:
        holes = _holes(skin)
        coats |= {name: _damage(skin, holes, share) for name, share in _DAMAGE_STAGES.items()}
    return coats, holes


def _image(colour: Array, alpha: Array) -> Image.Image:
    pixels = np.clip(np.dstack([colour, alpha]), 0, 1) * 255
    return Image.fromarray(pixels.astype(np.uint8)).reduce(OVERSAMPLING)


def _snow(skin: Skin) -> Image.Image:
    """It has slid off the eaves, so that a roof's colour still says whose it is."""
    drifts = skin.noise(1, 0.45)
    on_roofs = (skin.roof - 0.39 + drifts * 0.07 - skin.relief * 0.5) * 40
    on_ledges = (skin.blurred(skin.normal[2], 1.5) - 0.56 + drifts * 0.05) * 14
    depth = np.clip(np.where(skin.roof >= 0, on_roofs, on_ledges), 0, 1)
    depth *= np.clip(skin.blurred(skin.open_above, 2) * 3 - 1, 0, 1) * ~skin.glows * ~skin.shines
    # Shingles are buried, but the creases between one roof and the next still show.
    light = skin.blurred(skin.light, 5) * 0.55 + (skin.light - skin.relief) * 0.45
    cover = ndimage.gaussian_filter(skin.spread(depth), 1)
    lip = (cover - np.roll(cover, -4, axis=0)).clip(0)[skin.mask]
    colour = paint("snow", 0.3 + light * 0.78 - lip * 0.2)
    return _image(skin.spread(colour), np.clip(cover * 2.4 - 0.7, 0, 1) * skin.mask)


def _glow(skin: Skin) -> Image.Image:
    lit = skin.spread(skin.glows)
    halo = ndimage.gaussian_filter(lit, 0.09 * skin.pixels_per_tile * OVERSAMPLING)
    return _image(np.ones((*lit.shape, 3)), np.maximum(lit, np.minimum(halo * 1.8, 0.55) - 0.03))


def _holes(skin: Skin) -> Array:
    """Well apart, well inside the outline, and in the roof if there is room."""
    tile = skin.pixels_per_tile * OVERSAMPLING
    inside = np.minimum(ndimage.distance_transform_edt(skin.mask)[skin.mask] / tile, 0.4)
    liking = skin.blurred((skin.roof >= 0) * 1.0, 14) + inside * 4 + skin.noise(2, 0.5) * 0.08
    liking -= (skin.position[2] < 0.45) * 2 + skin.blurred(skin.shines * 1.0, 16) * 4
    places = []
    for _hole in range(int(skin.mask.sum() / tile**2 / _AREA_PER_HOLE) + 1):
        places.append(skin.position[:, liking.argmax()])
        liking[np.linalg.norm(skin.position.T - places[-1], axis=1) < 1] -= 9
    return np.array(places)


def _damage(skin: Skin, holes: Array, share: float) -> Image.Image:
    """Soot, then cracks, then holes with the rafters showing. The first holes are the oldest."""
    x, y, z = skin.position
    ragged = skin.noise(3, 0.13)
    gap = KDTree(holes[: round(len(holes) * share + 0.3) or 1]).query(skin.position.T)[0]
    radius = np.where(skin.roof >= 0, 0.2 + 0.2 * share, 0.1 + 0.1 * share)
    beyond = gap - radius + ragged * 0.035 + skin.relief * 0.35

    low, high = skin.position.min(axis=1) - 0.3, skin.position.max(axis=1) + 0.3
    seeds = np.random.default_rng(4).uniform(low, high, (int(np.prod(high - low) * 3) + 2, 3))
    nearest = KDTree(seeds).query(skin.position.T + ragged[:, None] * 0.025, k=2)[0]
    cracked = np.clip(skin.noise(5, 0.7) + share * 1.3 - 0.4, 0, 1) * (skin.roof < 0)
    crack = np.clip((0.06 * cracked - (nearest[:, 1] - nearest[:, 0])) * 40, 0, 0.85)
    soot = np.clip(skin.noise(6, 0.6) * 0.2 + share * 0.45 - 0.22, 0, 0.5)
    scorch = np.clip(0.7 - beyond * 2.2, 0, 0.7)
    alpha = np.maximum.reduce([soot, crack, scorch]) * ~skin.glows

    rafter = ((x * 0.4 + y) * 4.2 % 1 < 0.3) | (z * 2.4 % 1 < 0.14)
    timber = paint("wood", skin.light * 0.5 + 0.14)
    within = np.where((rafter & (skin.roof >= 0))[:, None], timber, _CHAR * 0.6)
    edge = paint("stone", skin.light * 0.6 + 0.1)
    colour = np.where((beyond < 0)[:, None], within, _CHAR)
    broken = (beyond >= 0) & (beyond < 0.035) & (skin.roof < 0)
    colour[broken] = edge[broken]
    return _image(skin.spread(colour), skin.spread(np.where((beyond < 0) | broken, 1, alpha)))
