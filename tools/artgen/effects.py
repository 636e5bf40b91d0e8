"""Shapes that effects are made of. They are painted flat rather than modelled."""

from collections.abc import Callable

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from tools.artgen.framing import centred
from tools.artgen.materials import Array, paint
from tools.artgen.model import PIXELS_PER_TILE
from tools.artgen.render import Sprite

_WHITE, _OUTLINE = np.ones(3), np.array([0.07, 0.07, 0.12])
_LIGHTNING_TILES = 6


def _picture(colour: Array, alpha: Array) -> Image.Image:
    pixels = np.dstack([np.broadcast_to(colour, (*alpha.shape, 3)), alpha])
    return Image.fromarray((np.clip(pixels, 0, 1) * 255).astype(np.uint8))


def flat(width: int, height: int, shade: Callable[[Array, Array], tuple[Array, Array]]) -> Sprite:
    """A picture whose colour and alpha are functions of x and y, each from -1 to 1."""
    x, y = np.meshgrid(np.linspace(-1, 1, width), np.linspace(-1, 1, height))
    return centred(_picture(*shade(x, y)))


def _disc(x: Array, y: Array) -> tuple[Array, Array]:
    radius = np.hypot(x, y)
    return _WHITE, np.clip((1 - radius) * 20, 0, 1) * np.clip((radius - 0.74) * 20, 0.22, 1)


def _marker(x: Array, y: Array) -> tuple[Array, Array]:
    radius = np.hypot(x, y)
    inside = np.clip((0.75 - radius) * 16, 0, 1)[..., None]
    return _OUTLINE + (_WHITE - _OUTLINE) * inside, (1 - radius) * 16


def _puff(x: Array, y: Array) -> tuple[Array, Array]:
    billows = 1 + 0.07 * np.sin(np.arctan2(y, x) * 5 + 1)
    density = np.clip(1.5 - 1.65 * np.hypot(x, y) * billows, 0, 1)
    return _WHITE - np.clip(x + y, 0, 1)[..., None] * (0.12, 0.1, 0.05), density**2 * (
        3 - 2 * density
    )


def _pool(x: Array, y: Array) -> tuple[Array, Array]:
    return _WHITE, np.clip(1 - x * x - y * y, 0, 1) ** 2.5


def _flake(x: Array, y: Array) -> tuple[Array, Array]:
    radius = np.hypot(x, y)
    return paint("snow", 1.25 - np.hypot(x + 0.2, y + 0.25) * 0.7), (1 - radius) * 4


def _leaf(x: Array, y: Array) -> tuple[Array, Array]:
    inside = 0.8 * (1 - x * x) * (1 - 0.25 * x) - abs(y)
    return paint("autumn", 0.3 + np.minimum(inside * 1.2, 0.4) - 0.14 * (y > 0)), inside * 7


def _spark(x: Array, y: Array) -> tuple[Array, Array]:
    brightness = 1 - abs(x) ** 0.6 - abs(y) ** 0.6
    halo = np.clip(1 - np.hypot(x, y) * 1.3, 0, 1) ** 2
    return paint("gold", 0.8 + brightness), np.maximum(brightness * 7, halo)


def _bubble(x: Array, y: Array) -> tuple[Array, Array]:
    radius = np.hypot(x, y)
    film = 0.1 + 0.5 * radius**5 + np.clip((radius - 0.89) * 24, 0, 1)
    facing_the_sun = np.clip((-x - y) / (radius + 1e-6) * 5 - 5.6, 0, 1)
    glint = np.clip(1.8 - abs(radius - 0.68) * 24, 0, 1) * facing_the_sun
    return _WHITE, np.minimum(film + glint * 0.75, 1) * np.clip((1 - radius) * 32, 0, 1)


def _lightning(seed: int) -> Sprite:
    """A forked bolt, anchored where it strikes."""
    random = np.random.default_rng(seed)
    height = _LIGHTNING_TILES * PIXELS_PER_TILE
    strike = 80, height
    canvas = Image.new("L", (strike[0] * 2, height + 24))
    pen = ImageDraw.Draw(canvas)

    def jagged(start: Array, step: tuple[float, float], kinks: int, width: int) -> Array:
        zigzag = np.resize([1, -1], kinks) * random.uniform(0.1, 0.45, kinks) * step[1]
        jolts = np.transpose([zigzag, random.uniform(-0.3, 0.3, kinks) * step[1]])
        path = np.vstack([start, start + np.outer(np.arange(1, kinks + 1), step) + jolts])
        pen.line(path.ravel().tolist(), fill=255, width=width, joint="curve")
        return path

    trunk = jagged(np.array(strike), (random.uniform(-1.5, 1.5), -height / 10), kinks=10, width=8)
    for fork, side in zip((3, 6, 8), np.resize([1, -1], 3) * (-1) ** seed, strict=True):
        jagged(trunk[fork], (side * 11, 19), kinks=4, width=3)
    pen.ellipse((strike[0] - 17, height - 7, strike[0] + 17, height + 7), fill=255)

    core, halo = (ndimage.gaussian_filter(np.asarray(canvas) / 255, blur) for blur in (1, 5))
    from_the_sky = np.clip(np.arange(canvas.height) / PIXELS_PER_TILE, 0, 1)[:, None]
    alpha = np.minimum(core * 1.5 + halo * 1.7, 1) * from_the_sky
    return Sprite(_picture(paint("magic", 0.3 + halo * 0.4 + core * 0.6), alpha), anchor=strike)


def haloed(image: Image.Image, ramp: str) -> Image.Image:
    """The image in a soft glow of a ramp's colour."""
    blur = 3
    left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
    body = image.crop((left - 2 * blur, top - 2 * blur, right + 2 * blur, bottom + 2 * blur))
    spread = ndimage.gaussian_filter(np.asarray(body)[..., 3] / 255, blur)
    return Image.alpha_composite(_picture(paint(ramp, 0.42), spread * 1.3 - 0.03), body)


def effect_clips() -> dict[str, list[Sprite]]:
    return {
        "disc": [flat(64, 38, _disc)],
        "marker": [flat(32, 32, _marker)],
        "puff": [flat(64, 64, _puff)],
        "pool": [flat(64, 48, _pool)],
        "flake": [flat(12, 12, _flake)],
        "leaf": [flat(18, 12, _leaf)],
        "spark": [flat(32, 32, _spark)],
        "bubble": [flat(PIXELS_PER_TILE, PIXELS_PER_TILE, _bubble)],
        "lightning": [_lightning(seed) for seed in range(3)],
    }
