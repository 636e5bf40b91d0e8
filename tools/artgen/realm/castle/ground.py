"""The flat part of the castle's backdrop: sky, drifted snow, streets, yards and a frozen stream."""

import numpy as np
from PIL import Image, ImageDraw
from scipy import interpolate, ndimage
from scipy.spatial import KDTree

from tools.artgen.materials import Array, paint
from tools.artgen.realm.castle import layout
from tools.artgen.realm.textures import noise
from tools.artgen.realm.winter import mixed, smooth

HORIZON = 92
_SHAPE = layout.SIZE[::-1]
_DOWN, _ACROSS = np.indices(_SHAPE)
_FLAT = np.dstack([_ACROSS, _DOWN / layout.FORESHORTENING])  # each pixel's place on the ground
_ZENITH, _HAZE = np.array([0.36, 0.48, 0.82]), np.array([0.93, 0.87, 0.9])
_SQUARES = (((600, 455), 128), ((600, 335), 66))  # paved, each with its radius


def distance_to(path: list[layout.Spot]) -> Array:
    """From each pixel to a smooth line through the spots, along the ground."""
    spline = interpolate.make_interp_spline(range(len(path)), path, k=2)
    line = spline(np.linspace(0, len(path) - 1, 200)).round().tolist()
    canvas = Image.new("1", (layout.SIZE[0], layout.SIZE[1] + 40), 1)
    ImageDraw.Draw(canvas).line([(x, y) for x, y in line], fill=0)
    steps = (1 / layout.FORESHORTENING, 1)
    return np.asarray(ndimage.distance_transform_edt(np.asarray(canvas), steps)[: _SHAPE[0]])


def distance_from(spot: layout.Spot) -> Array:
    return np.asarray(np.hypot(_ACROSS - spot[0], (_DOWN - spot[1]) / layout.FORESHORTENING))


def in_the_ward() -> Array:
    canvas = Image.new("1", layout.SIZE)
    ImageDraw.Draw(canvas).polygon(layout.WARD, fill=1)
    return np.asarray(canvas)


def ground() -> Image.Image:
    random = np.random.default_rng(5)
    ragged = noise(random, 40, _SHAPE) * 1.8 + noise(random, 150, _SHAPE) * 1.1
    stream = distance_to(layout.STREAM) + noise(random, 14, _SHAPE) * 2.5 + ragged * 0.3
    lanes = np.min([distance_to(lane) for lane in layout.LANES], axis=0) - 12
    yards = [
        distance_from(plot.foot) - (plot.box[2] - plot.box[0]) * 0.42
        for art, plot in layout.PLOTS.items()
        if art != "fortifications"
    ]
    trodden = np.min([lanes, *yards], axis=0) + ragged
    squares = [distance_from(spot) - radius for spot, radius in _SQUARES]
    paved = np.min([distance_to(layout.HIGH_STREET) - 25, *squares], axis=0) + ragged

    colour = _snow(random, cleared=np.minimum(trodden, paved), stream=stream)
    slush = paint("heather", 0.8 + noise(random, 110, _SHAPE) * 0.035)
    bare = 0.5 + noise(random, 45, _SHAPE) * 0.07
    colour = mixed(colour, slush, smooth(-trodden / 7) * bare)
    colour = mixed(colour, _cobbles(random), smooth(-paved / 6) * (bare + 0.35).clip(0, 1))
    colour = mixed(colour, _ice(random, stream), smooth((21 - stream) / 2.5))
    colour = mixed(colour, _sky(random), smooth((HORIZON - _DOWN) / 10))
    return Image.fromarray((colour.clip(0, 1) * 255).astype(np.uint8)).convert("RGBA")


def _sky(random: np.random.Generator) -> Array:
    """Streaks and grain break up the bands that a palette would leave."""
    streaks = noise(random, 70, (_SHAPE[0], _SHAPE[1] * 5))[:, : _SHAPE[1]] * 0.07
    grain = random.normal(0, 0.025, _SHAPE)
    return mixed(_ZENITH, _HAZE, smooth(_DOWN / HORIZON + 0.15 + streaks + grain))


def _snow(random: np.random.Generator, *, cleared: Array, stream: Array) -> Array:
    """Drifts, lit from the west, which lie lower in the ward and fall away to the stream."""
    wild = 1 - 0.7 * ndimage.gaussian_filter(in_the_ward().astype("f"), 14)
    drifts = noise(random, 8, _SHAPE) * 7 - abs(noise(random, 17, _SHAPE)) * 3
    height = drifts * wild * smooth(cleared / 45) + smooth(cleared / 10) * 2
    height += smooth((stream - 19) / 14) * 6
    down, across = np.gradient(ndimage.gaussian_filter(height, 1.2))
    edges = (abs(_ACROSS / _SHAPE[1] - 0.5) * 2) ** 3 * 0.07
    return paint("drift", 0.75 + np.tanh(across * 1.5 + down * 0.8) * 0.2 - edges)


def _cobbles(random: np.random.Generator) -> Array:
    grid = _FLAT[::7, ::12].reshape(-1, 2)
    stones = grid + random.uniform(-4, 4, grid.shape)
    reach, which = KDTree(stones).query(_FLAT, k=2)
    joint = 1 - smooth((reach[..., 1] - reach[..., 0]) / 3)
    light = 0.68 + random.normal(0, 0.04, len(stones))[which[..., 0]]
    return mixed(paint("rock", light), paint("drift", 0.3), joint * 0.6 + 0.15)


def _ice(random: np.random.Generator, stream: Array) -> Array:
    cracks = np.exp(-((noise(random, 26, _SHAPE) * 9) ** 2))
    gleams = smooth(np.sin((_ACROSS + _DOWN * 1.6) / 13) + noise(random, 20, _SHAPE) * 0.5 - 0.4)
    shallows = smooth(stream / 22)
    ice = paint("ice", 0.5 + shallows * 0.14 + cracks * 0.22 + gleams * 0.1)
    frost = smooth(noise(random, 34, _SHAPE) * 0.55 + shallows * 0.6 - 0.1)
    return mixed(ice, paint("drift", 0.68), 0.25 + frost * 0.6)
