"""The colours and seamless patterns that shaders/ground.glsl paints the ground with."""

from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw
from scipy import ndimage
from scipy.spatial import KDTree

from game.content.levels.scenery import THEMES, Theme

Field = NDArray[np.float64]

SIZE = 512  # Eight tiles.
NOISE_RANGE = 3.5  # Standard deviations each side of mid-grey.

# Five stops from shade to light. The order is that of the rows in shaders/ground.glsl.
RAMPS = {
    "grass": "193c3a 356a3e 62923e 9cb64c d6da78",
    "blight": "241c2c 463a3a 6b5c42 8f804e b8a868",
    "swamp": "15282c 2c4636 4c6038 788040 b4b066",
    "dirt": "3f2a2a 7d5838 b58a54 d8b576 f2dca2",
    "stone": "24253f 4f5676 9e968f e0cca4 fdf2d2",
    "water": "14325c 1b5a84 27889f 66c4b8 e4fbee",
    "pool": "101f2a 1c3c40 2f5f56 5f9278 b8d4a8",
}
# What each theme has instead.
THEME_RAMPS: dict[Theme, dict[str, str]] = {
    "meadow": {},
    "autumn_marsh": {
        "grass": "1e3030 425436 727e3a a09c4a d8c878",
        "blight": "201828 403038 645040 887048 b09c68",
        "swamp": "14222a 2a3c34 485234 727040 a8a060",
        "dirt": "38242a 704c36 a87c54 d0ac7c ecd4a4",
        "water": "122a40 1a4654 2c6c6c 689c84 d8e8c8",
    },
    "snow": {
        "grass": "4c5c98 8ea2cc bccce6 dce6f2 fcfaf4",
        "blight": "2c2840 545068 848098 b0aec0 d8d8e4",
        "swamp": "38486c 7488a8 a4b8cc ccdae4 f0f4f4",
        "dirt": "342c44 685860 9c8478 c4b0a0 e8e0d8",
        "stone": "24284c 4c5474 8c8898 c4bcb8 f0ece8",
        "water": "101e48 1a3c70 2c6494 8cc0dc f4fcff",
        "pool": "284070 4c7ca8 88b8d4 bce0ec f0fcff",
    },
}


def shade(ramp: str, light: ArrayLike) -> Field:
    """The colour, 0 to 255, at `light` (0 to 1) on a ramp."""
    stops = np.array([list(bytes.fromhex(stop)) for stop in RAMPS[ramp].split()])
    places = np.linspace(0, 1, len(stops))
    return np.stack([np.interp(np.asarray(light, float), places, c) for c in stops.T], axis=-1)


def noise(seed: int, blur: float | tuple[float, float], size: int = SIZE) -> Field:
    """Seamless noise with a standard deviation of 1."""
    spectrum = np.fft.fft2(np.random.default_rng(seed).normal(size=(size, size)))
    field = np.fft.ifft2(ndimage.fourier_gaussian(spectrum, blur)).real
    return np.asarray((field - field.mean()) / field.std())


def cobbles(columns: int, rows: int, size: int = SIZE) -> tuple[Field, Field]:
    """Seamless stones: the distance in pixels to the next stone, and each one's own tone."""
    rng = np.random.default_rng(0)
    cells = np.mgrid[:rows, :columns].reshape(2, -1).T
    seeds = (cells + rng.uniform(0.15, 0.85, cells.shape)) * size / (rows, columns)
    pixels = np.moveaxis(np.mgrid[:size, :size], 0, -1)
    distances, stones = KDTree(seeds, boxsize=size).query(pixels, 2)
    return distances[..., 1] - distances[..., 0], rng.random(len(seeds))[stones[..., 0]]


def _marks(seed: int, count: int, *, blades: bool) -> Field:
    """Brush marks from -1 to 1, lit above and shaded below: tufts of grass, or pebbles."""
    rng = np.random.default_rng(seed)
    image = Image.new("L", (SIZE * 4, SIZE * 4), 128)
    draw = ImageDraw.Draw(image)
    for x, y, r in rng.uniform((30, 30, 5), (SIZE * 2 + 30, SIZE * 2 + 30, 12), (count, 3)):
        draw.ellipse((x - r, y - r * 0.4, x + r * 1.2, y + r * 0.6), 40)
        if blades:
            for side in (-1, 0, 1):
                root, tip = x + side * 5, (x + side * 10, y - r * (2 - abs(side) * 0.5))
                draw.polygon([(root - 3, y), (root + 3, y), tip], 250)
        else:
            draw.ellipse((x - r, y - r * 0.8, x + r * 0.8, y + r * 0.3), 240)
    # What spills over the right and bottom edges comes back in at the left and top.
    spilled = np.asarray(image.reduce(2), float) / 128 - 1
    return np.asarray(spilled.reshape(2, SIZE, 2, SIZE).sum(axis=(0, 2)))


def _dots(seed: int, count: int, radius: float) -> Field:
    """Flattened dots, for blossoms and lily pads: 1 at a centre and 0 at twice the radius."""
    centres = np.random.default_rng(seed).uniform(0, SIZE, (count, 2))
    squash = np.array((1.35, 1))
    pixels = np.moveaxis(np.mgrid[:SIZE, :SIZE], 0, -1)
    distance, _ = KDTree(centres * squash, boxsize=SIZE * squash).query(pixels * squash)
    return np.asarray(1 - distance / radius / 2)


def _save(channels: list[Field], path: Path) -> None:
    pixels = np.round(np.clip(np.dstack(channels), 0, 1) * 255).astype(np.uint8)
    Image.fromarray(pixels).save(path, optimize=True)


def bake_grain(folder: Path) -> None:
    wobble = noise(1, 20) * 0.925 + noise(2, 7) * 0.38
    fringe, mottle, wave = noise(3, (3.2, 1.3)), noise(4, (9, 16)), noise(5, (2.2, 11))
    _save(
        [field / NOISE_RANGE / 2 + 0.5 for field in (wobble, fringe, mottle, wave)],
        folder / "land_noise.png",
    )
    tufts, pebbles = _marks(6, 420, blades=True), _marks(7, 190, blades=False)
    gap, tone = cobbles(columns=22, rows=30)
    _save([tufts / 2 + 0.5, pebbles / 2 + 0.5, gap / 12, tone], folder / "land_marks.png")
    clouds = noise(8, 30) * 0.9 + noise(9, 11) * 0.38 + noise(10, 4) * 0.13
    _save(
        [_dots(11, 800, 2.3), _dots(12, 90, 7), clouds / NOISE_RANGE / 2 + 0.5],
        folder / "land_dots.png",
    )
    stops = " ".join(ramp for theme in THEMES for ramp in (RAMPS | THEME_RAMPS[theme]).values())
    size = 5, len(THEMES) * len(RAMPS)
    Image.frombytes("RGB", size, bytes.fromhex(stops)).save(folder / "land_ramps.png")
