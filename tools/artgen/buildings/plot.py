"""A building's plot: placing things on it, and the worn ground beneath them."""

import math
from contextlib import AbstractContextManager
from dataclasses import replace

import numpy as np
from PIL import Image, ImageChops
from scipy import ndimage
from scipy.spatial import KDTree

from tools.artgen.materials import Array, paint
from tools.artgen.model import PIXELS_PER_TILE, Model
from tools.artgen.render import SCENERY, Sprite

Footprint = tuple[int, int]

TURN = -24  # shows a lit front and a shaded side
FORESHORTENING = math.sin(math.radians(SCENERY.tilt))


def spot(
    model: Model, *, east: float, south: float, yaw: float = TURN, scale: float = 1
) -> AbstractContextManager[None]:
    """Build at a place on the map, in tiles from the footprint's centre.

    The map is seen from above but models from an angle, so depth has to be stretched to match.
    """
    return model.at((east, -south / FORESHORTENING, 0), yaw=yaw, scale=scale)


def on_yard(sprite: Sprite, footprint: Footprint, *, ramp: str, paved: bool = False) -> Sprite:
    """Stand a sprite on ragged ground, which shows the player how much room it takes."""
    yard = _yard(footprint, ramp, paved)
    half_width, half_height = yard.width // 2, yard.height // 2
    anchor = max(sprite.anchor[0], half_width), max(sprite.anchor[1], half_height)
    size = (
        anchor[0] + sprite.image.width + half_width,
        anchor[1] + sprite.image.height + half_height,
    )

    def placed(layer: Image.Image, pivot: tuple[int, int]) -> Image.Image:
        canvas = Image.new("RGBA", size)
        canvas.paste(layer, (anchor[0] - pivot[0], anchor[1] - pivot[1]))
        return canvas

    image = placed(yard, (half_width, half_height))
    shadow = sprite.shadow and placed(sprite.shadow, sprite.anchor)
    if shadow:  # the game draws shadows beneath sprites, so the yard carries its own
        cover = image.getchannel("A")
        image.alpha_composite(shadow)
        image.putalpha(cover)
    image.alpha_composite(placed(sprite.image, sprite.anchor))
    coats = {name: placed(coat, sprite.anchor) for name, coat in sprite.coats.items()}
    if "snow" in coats:
        trodden = placed(_yard(footprint, "snow", paved=False), (half_width, half_height))
        bare = ImageChops.invert(placed(sprite.image, sprite.anchor).getchannel("A"))
        # Opaque even over the ragged edge, where brown would show through.
        cover = ImageChops.multiply(trodden.getchannel("A").point(lambda alpha: alpha * 5), bare)
        if shadow:
            trodden.alpha_composite(shadow)
        trodden.putalpha(cover)
        coats["snow"] = Image.alpha_composite(trodden, coats["snow"])
    return replace(sprite, image=image, shadow=shadow, anchor=anchor, coats=coats)


def _yard(footprint: Footprint, ramp: str, paved: bool) -> Image.Image:
    width, height = footprint
    random = np.random.default_rng(footprint)
    shape = height * PIXELS_PER_TILE, width * PIXELS_PER_TILE
    south, east = np.indices(shape) / PIXELS_PER_TILE

    def noise(grain: float) -> Array:
        smooth = ndimage.gaussian_filter(random.normal(size=shape), grain)
        return np.asarray(smooth / smooth.std())

    corner = min(footprint) * 0.3
    beyond_x = np.maximum(abs(east - width / 2) - width / 2 + corner, 0)
    beyond_y = np.maximum(abs(south - height / 2) - height / 2 + corner, 0)
    inside = corner - np.hypot(beyond_x, beyond_y)  # tiles from the rounded edge
    alpha = np.clip((inside - 0.13 + noise(7) * 0.04 + noise(1.5) * 0.015) * 11, 0, 1)
    light = 0.5 + noise(12) * 0.025 + noise(1.2) * 0.012 + np.minimum(inside, 0.4) * 0.15
    colour = paint(ramp, light + 0.16 * (ramp == "snow"))
    if paved:
        centres = np.mgrid[0:width:0.27, 0:height:0.21].reshape(2, -1).T
        centres += random.uniform(-0.08, 0.08, centres.shape)
        gaps, stones = KDTree(centres).query(np.dstack([east, south]), k=2)
        stone = stones[..., 0]
        laid = ndimage.mean(inside, stone, np.arange(len(centres))) > random.uniform(
            0.2, 0.45, len(centres)
        )
        face = np.clip((gaps[..., 1] - gaps[..., 0]) * 45 - 0.5, 0, 1) * laid[stone]
        stone_colour = paint("stone", random.uniform(0.5, 0.64, len(centres))[stone])
        colour += (stone_colour - colour) * face[..., None]
    return Image.fromarray((np.dstack([colour, alpha]) * 255).astype(np.uint8))
