"""The realm's finish: snow on upward faces, violet shade, lamplight, and feet that melt away."""

from dataclasses import dataclass, replace

import numpy as np
from PIL import Image
from scipy import ndimage

from tools.artgen.coats import Skin
from tools.artgen.materials import RAMP_NUMBERS, Array, Material, paint
from tools.artgen.model import OVERSAMPLING, Model, Point
from tools.artgen.render import Sprite

SNOW = Material("drift", tone=0.12)
GRANITE = Material("granite", tone=0.04)
ICE = Material("ice", gloss=0.4)
SWEPT = 0.29
"""The least gloss on which no snow lies: for goods, crops and cloth that must show."""
_SHADE = np.array([0.2, 0.22, 0.48])
_LAMPLIGHT = np.array([1, 0.62, 0.2])
_INK = np.array([0.07, 0.07, 0.2])
_GROUND_SHADOW = (0x3C, 0x44, 0x88)
_MELTING_HEIGHT = 0.2  # tiles below which lying snow fades into the ground


@dataclass(frozen=True)
class Winter:
    """A `Painter` for things that stand out of doors."""

    outline: float = 1.1  # stored pixels
    eaves: float = 0.42  # the share of a roof that the snow has slid off
    ledges: float = 0.55  # how nearly level a face must be to hold snow, up to 1
    lip: float = 0.055  # tiles by which snow hangs over an edge

    def __call__(self, skin: Skin, ramp: Array, light: Array) -> Image.Image:
        lying, icy = ramp == RAMP_NUMBERS["drift"], ramp == RAMP_NUMBERS["ice"]
        colour = paint(ramp, np.where(icy, _through_ice(skin, light), light))
        shade = np.clip(0.58 - skin.light, 0, 1) * ~(skin.glows | lying | icy)
        colour = mixed(colour, _SHADE, shade * 0.85)
        bare = lying | icy | skin.glows | skin.shines | (ramp == RAMP_NUMBERS["fir"])
        colour = mixed(colour, _snow_colour(skin), self._snow_depth(skin) * ~bare)
        lamps = skin.spread(skin.glows & (ramp == RAMP_NUMBERS["fire"]))
        heart = ndimage.gaussian_filter(lamps, 0.2 * skin.pixels_per_tile)[skin.mask]
        colour = mixed(colour, paint("fire", light - 0.22 + heart * 0.42), lamps[skin.mask])
        spill = ndimage.gaussian_filter(lamps, 0.3 * skin.pixels_per_tile)[skin.mask]
        colour = mixed(colour, _LAMPLIGHT, np.minimum(spill * 1.5, 0.45) * ~skin.glows)
        height = skin.position[2]
        opacity = np.where(lying, smooth(height / _MELTING_HEIGHT), 1)
        inked = np.where(lying | icy, smooth(height - 0.45) * 0.6, 1)
        layers = (skin.spread(each) for each in (colour, opacity, inked))
        return outlined(skin.mask, *layers, width=self.outline)

    def _snow_depth(self, skin: Skin) -> Array:
        lumps = skin.noise(1, 0.45)
        on_roofs = (skin.roof - self.eaves + lumps * 0.07 - skin.relief * 0.5) * 40
        on_ledges = (skin.normal[2] - self.ledges - 0.1 + lumps * 0.07) * 14
        depth = np.clip(np.where(skin.roof >= 0, on_roofs, on_ledges), 0, 1)
        depth *= np.clip(skin.blurred(skin.open_above, 1.5) * 4 - 0.4, 0, 1)
        # A ledge is seen almost edge on, so its snow shows by hanging over the lip.
        lip = round(self.lip * skin.pixels_per_tile * OVERSAMPLING)
        canvas = ndimage.grey_opening(skin.spread(depth), size=(1, 4))
        hanging = np.max([np.roll(canvas, drop, axis=0) for drop in range(lip + 1)], axis=0)
        return np.asarray(ndimage.gaussian_filter(hanging, 0.7)[skin.mask])


def _snow_colour(skin: Skin) -> Array:
    light = skin.blurred(skin.light, 4) * 0.5 + (skin.light - skin.relief) * 0.5
    return paint("drift", 0.2 + light * 0.9)


def _through_ice(skin: Skin, light: Array) -> Array:
    """Thin ice is bright, thick ice is deep blue, and the far facets show through as slants."""
    x, _, z = skin.position
    thickness = ndimage.distance_transform_edt(skin.mask)[skin.mask] / skin.pixels_per_tile
    facet = skin.normal[0] * 5 + skin.normal[1] * 3
    slants = (z * 0.55 + x * np.sin(facet * 2) * 1.3 + facet) % 1
    flaws = (z * 1.3 - x * np.cos(facet * 3) * 2.4 + skin.noise(4, 1.6) * 0.2) % 1
    creases = np.linalg.norm([each - skin.blurred(each, 1.3) for each in skin.normal], axis=0)
    inner = slants**2 * 0.17 + flaws**5 * 0.1 + np.exp(-thickness * 3) * 0.16
    return np.asarray(0.08 + light * 0.62 + inner + z * 0.022 + np.minimum(creases, 0.3) * 0.8)


def smooth(values: Array) -> Array:
    """Eases from 0 to 1 as the values do, and stays there beyond."""
    clipped = np.clip(values, 0, 1)
    return np.asarray(clipped * clipped * (3 - 2 * clipped))


def mixed(under: Array, over: Array, share: Array) -> Array:
    return np.asarray(under + (over - under) * share[..., None])


def outlined(
    mask: Array, colour: Array, opacity: Array, inked: Array, *, width: float
) -> Image.Image:
    """An oversampled canvas as a picture, with an outline as strong as `inked` is beside it."""
    gap, nearest = ndimage.distance_transform_edt(~mask, return_indices=True)
    colour, inked = colour[*nearest], inked[*nearest]
    colour = np.where(mask[..., None], colour, colour * 0.3 + _INK)
    alpha = np.where(mask, opacity, np.clip(width * OVERSAMPLING + 0.5 - gap, 0, 1) * inked)
    pixels = np.clip(np.dstack([colour, alpha]), 0, 1) * 255
    return Image.fromarray(pixels.round().astype(np.uint8)).reduce(OVERSAMPLING)


def grounded(sprite: Sprite, *, strength: float, blur: float) -> Sprite:
    """The sprite with a short, soft shadow painted in beneath it, in the blue of shaded snow."""
    assert sprite.shadow
    left, _, right, _ = sprite.image.getbbox() or (0, 0, 1, 1)
    across = np.linspace(-left, sprite.image.width - left, sprite.image.width) / (right - left)
    darkness = ndimage.gaussian_filter(np.asarray(sprite.shadow, "f")[..., 3], blur)
    darkness = np.roll(darkness, -int(blur * 2), axis=0)  # or the blur would lift it off the snow
    darkness *= strength * smooth(across * 2) * smooth((1.08 - across) * 5)
    image = Image.new("RGBA", sprite.image.size, _GROUND_SHADOW)
    image.putalpha(Image.fromarray((darkness * (darkness > 2)).astype(np.uint8)))
    image.alpha_composite(sprite.image)
    return replace(sprite, image=image, shadow=None)


def drift(model: Model, centre: Point, size: Point) -> None:
    """A wind-blown heap of snow. `size` is its two radii and its height."""
    phase = model.random.uniform(0, 7)

    def surface(u: Array, v: Array) -> Array:
        angle, reach = u * 2 * np.pi, 1 - v
        x, y = reach * np.cos(angle), reach * np.sin(angle)
        crest = 1 - 0.4 * abs(np.sin(x * 3 + y * 2 + phase)) * reach**0.5
        return np.array([x, y, (1 - reach**2) ** 2 * crest])

    with model.at(centre, scale=size):
        model.patch(surface, SNOW)


def banked(model: Model, half_width: float, half_depth: float, height: float = 0.4) -> None:
    """Drifts along the front and sides of an oval, to bed a building into the ground."""
    for angle in np.linspace(np.pi * 0.97, np.pi * 2.03, 4 + int(half_width * 1.3)):
        x, y = np.cos(angle) * half_width, np.sin(angle) * half_depth
        doorway = 0.45 if abs(x) < half_width * 0.3 else 1
        reach = height * model.random.uniform(2.2, 3.2)
        tall = height * doorway * model.random.uniform(0.75, 1.15)
        drift(model, (x, y, 0), (reach, reach * 0.7, tall))
