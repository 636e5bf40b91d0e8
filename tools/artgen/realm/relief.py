"""Mountains and hills. They are too large for a cloud of points, so they are height fields.

Units are squares of the realm. A field's rows run north and its columns east.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.random import Generator
from PIL import Image
from scipy import ndimage

from tools.artgen.materials import Array, paint
from tools.artgen.model import OVERSAMPLING
from tools.artgen.realm.winter import mixed, outlined, smooth
from tools.artgen.render import SHADOW_COLOUR, Sprite

_CELLS = 900
_REACH = 0.8  # from the field's middle to its edge
_STEP = 2 * _REACH / (_CELLS - 1)
_NORTH, _EAST = np.indices((_CELLS, _CELLS), np.float32) * _STEP - _REACH
_LOW_SUN = np.array([-0.82, -0.3, 0.49])
_SKYLIGHT = np.array([0.5, -0.55, 0.67])
_FLANK = 2.3  # the slope on either side of a ridge
_MIST = np.array([0.74, 0.78, 0.93])

Summit = tuple[float, float, float]  # east, north and height

MASSIFS: tuple[tuple[Summit, ...], ...] = (
    ((-0.04, 0.05, 1.08), (0.3, -0.02, 0.66), (-0.38, -0.08, 0.5)),
    ((-0.2, 0.05, 0.94), (0.17, 0.08, 0.82), (0.44, -0.1, 0.42)),
    ((0.14, 0.06, 1.0), (-0.13, 0.1, 0.78), (-0.4, -0.06, 0.54)),
    ((0.0, 0.1, 0.84), (-0.31, 0.0, 0.68), (0.33, 0.02, 0.7)),
)
DOWNS: tuple[tuple[Summit, ...], ...] = (
    ((-0.14, 0.14, 0.29), (0.28, -0.06, 0.19), (-0.33, -0.2, 0.11)),
    ((0.17, 0.14, 0.3), (-0.26, -0.02, 0.2), (0.12, -0.26, 0.1)),
    ((-0.25, 0.1, 0.24), (0.24, 0.14, 0.25), (-0.02, -0.2, 0.14)),
)


@dataclass(frozen=True)
class Relief:
    height: Array
    rock: Array  # above 0 where stone shows through the snow
    heather: Array  # likewise
    firs: Array  # the height of the trees, which `height` includes


def noise(random: Generator, waves: int, shape: tuple[int, int] = (_CELLS, _CELLS)) -> Array:
    """Smooth noise with a standard deviation of 1, and about that many lumps each way."""
    coarse = ndimage.gaussian_filter(random.normal(size=(waves * 4, waves * 4)), 1.3, mode="wrap")
    image = Image.fromarray((coarse / coarse.std()).astype("f"))
    return np.asarray(image.resize(shape[::-1], Image.Resampling.BICUBIC))


def _ridges(
    random: Generator, start: Array, heading: float, fall: float, forks: int
) -> Iterator[tuple[Array, Array]]:
    """The stretches of a ridge that wanders down from `start`, and of its spurs."""
    side = random.choice((-1, 1))
    while start[2] > 0:
        length, course = random.uniform(0.045, 0.085), heading + random.normal(0, 0.4)
        shoulder = random.random() < 0.25
        slope = random.uniform(-0.2, 0.5) if shoulder else fall * (0.75 + start[2] * 0.9)
        end = start + np.multiply((math.cos(course), math.sin(course), -slope), length)
        yield start, end
        if forks and random.random() < 0.6:
            side = -side
            yield from _ridges(random, end, heading + side * 0.95, fall * 1.3, forks - 1)
        start = end


def _skeleton(random: Generator, summits: tuple[Summit, ...]) -> Array:
    """Slopes that fall away from branching ridges, which leaves gullies between them."""
    stretches = []
    for summit in summits:
        for heading in (-0.1, -1.15, -1.95, -3.05, 1.6):
            course = heading + random.normal(0, 0.15)
            stretches += list(_ridges(random, np.array(summit), course, fall=1.45, forks=1))
    for one, other in pairwise(np.array(sorted(summits))):
        col = (one + other) / 2
        col[2] = min(one[2], other[2]) - 0.13
        stretches += [(one, col), (col, other)]
    height = np.full(_EAST.shape, -0.1, np.float32)
    for start, end in np.array(stretches, np.float32):
        reach = min((start[2] + 0.1) / _FLANK + 0.09, 0.36)
        low, high = (np.maximum((start[:2] + _REACH + r) / _STEP, 0) for r in (-reach, reach))
        window = np.s_[int(low[1]) : int(high[1]), int(low[0]) : int(high[0])]
        x, y, run = _EAST[window] - start[0], _NORTH[window] - start[1], end - start
        along = np.clip((x * run[0] + y * run[1]) / (run[:2] @ run[:2]), 0, 1)
        away = np.hypot(x - along * run[0], y - along * run[1])
        height[window] = np.maximum(height[window], start[2] + along * run[2] - away * _FLANK)
    return height


def _firs(random: Generator, suitable: Array, count: int, tall: float) -> Array:
    """Tiny tiered cones, which show how large the land is."""
    trees = np.zeros(_EAST.shape, np.float32)
    for row, column in random.choice(np.argwhere(suitable), count):
        window = np.s_[max(row - 16, 0) : row + 17, max(column - 16, 0) : column + 17]
        away = np.hypot(_EAST[window] - _EAST[row, column], _NORTH[window] - _NORTH[row, column])
        cone = tall * random.uniform(0.6, 1.1) - away * 3.6
        trees[window] = np.maximum(trees[window], cone + np.sin(cone * 520) * 0.0016 * (cone > 0))
    return trees


def _steepness(height: Array, blur: float) -> Array:
    return np.asarray(np.hypot(*np.gradient(ndimage.gaussian_filter(height, blur), _STEP)))


def massif(variant: int, *, fine: bool = True) -> Relief:
    """Without `fine` detail it is bolder, to be seen small."""
    random = np.random.default_rng(variant + 11)
    warp = [noise(random, 7) * 5 + noise(random, 22) * 1.6 for _ in range(2)]
    bones = _skeleton(random, MASSIFS[variant])
    height = ndimage.map_coordinates(bones, np.indices(bones.shape) + warp, order=1, mode="nearest")
    crags = ((8, 0.018), (18, 0.009), (42, 0.003)) if fine else ((8, 0.012),)
    for waves, size in crags:
        height += (0.6 - abs(noise(random, waves))) * size * smooth(height * 4 + 0.25)
    outward = np.hypot(_EAST / 0.79, _NORTH / 0.66)
    apron = np.logaddexp(0, height * 22) / 22 + 0.05 * smooth((1 - outward) * 2)
    height = apron * smooth((1 - outward) * 5)
    height *= MASSIFS[variant][0][2] / height.max()

    gully = ndimage.gaussian_filter(height, 12) - height
    band = np.interp(
        height / height.max(), (0, 0.1, 0.25, 0.55, 0.8, 1), (-2, -0.3, 0.5, 0.3, -0.35, -0.5)
    )
    rock = (
        _steepness(height, 1.5 if fine else 6) - 2.3 - gully * 38 + band + noise(random, 6) * 0.22
    )
    woods = (height > 0.025) & (height < 0.15) & (noise(random, 7) > 0.35)
    firs = _firs(random, woods, 260 if fine else 0, tall=0.042)
    return Relief(height + firs, rock + (0 if fine else 0.55), np.full_like(rock, -9), firs)


def down(variant: int, *, fine: bool = True) -> Relief:
    random = np.random.default_rng(variant + 31)
    east, north = _EAST + noise(random, 4) * 0.018, _NORTH + noise(random, 4) * 0.018
    domes = [
        top * np.exp(-(((east - x) ** 2 + (north - y) ** 2 * 1.5) / (0.13 + top * 0.6) ** 2))
        for x, y, top in DOWNS[variant]
    ]
    height = np.sum(np.power(domes, 4), axis=0) ** 0.25
    height *= smooth((1 - np.hypot(_EAST / 0.72, _NORTH / 0.56)) * 3.2)
    upland = smooth(height * 14 - 0.5)
    outcrop = smooth((noise(random, 7) + noise(random, 24) * 0.4 - 1.05) * 2.4) * upland
    height += outcrop * (0.022 - abs(noise(random, 34)) * 0.007)
    height += (0.6 - abs(noise(random, 6))) * 0.005 * upland
    rock = (outcrop > 0.04) * (_steepness(height, 1) + 2) - 3
    tufts = noise(random, 70) * 0.55 + noise(random, 28) * 0.35 if fine else 0.75
    heather = noise(random, 6) * 0.7 + tufts + upland * 2 - 2.65
    height += smooth(heather * 2) * 0.004
    woods = (height > 0.025) & (height < 0.13) & (noise(random, 6) > 0.8)
    firs = _firs(random, woods, 34 if fine else 0, tall=0.06)
    return Relief(height + firs, rock, heather, firs)


def _sunlit(height: Array) -> Array:
    """0 where the land to the west hides the sun, and 1 elsewhere."""
    rows = np.arange(_CELLS)
    _, sideways, climb = _LOW_SUN / -_LOW_SUN[0]
    ceiling = np.zeros_like(height)
    for column in range(1, _CELLS):
        behind = np.maximum(ceiling[:, column - 1], height[:, column - 1])
        ceiling[:, column] = np.interp(rows + sideways, rows, behind) - climb * _STEP
    return smooth((height - ceiling) * 70 + 1)


def _light(height: Array) -> Array:
    north, east = np.gradient(ndimage.gaussian_filter(height, 0.7), _STEP)
    normal = np.dstack([-east, -north, np.ones_like(east)])
    normal /= np.linalg.norm(normal, axis=2, keepdims=True)
    facing = normal @ _LOW_SUN
    sun = (smooth(facing * 3.5 - 0.2) * 0.5 + facing.clip(0) * 0.55) * _sunlit(height)
    hollow = np.clip((height - ndimage.gaussian_filter(height, 14)) * 2.4, -0.08, 0.05)
    return np.asarray(0.2 + (normal @ _SKYLIGHT).clip(0) * 0.22 + sun * 0.66 + hollow)


def _seen(height: Array, tilt: float, scale: float) -> tuple[Array, Array, int]:
    """The mask of the picture, the (row, column) that each pixel shows, and the anchor's row."""
    sin, cos = math.sin(math.radians(tilt)), math.cos(math.radians(tilt))
    lift = (_NORTH * sin + height * cos) * scale
    top, bottom = (
        int(edge / OVERSAMPLING + 12) * OVERSAMPLING for edge in (lift.max(), -lift.min())
    )
    levels = top - np.arange(top + bottom) - 0.5
    columns = np.linspace(0, _CELLS - 1, round(_REACH * scale / OVERSAMPLING) * 2 * OVERSAMPLING)
    rows = np.empty((len(levels), len(columns)))
    for index, column in enumerate(columns):
        left, share = min(int(column), _CELLS - 2), column - min(int(column), _CELLS - 2)
        profile = lift[:, left] * (1 - share) + lift[:, left + 1] * share
        hit = np.searchsorted(np.maximum.accumulate(profile), levels)
        far = hit.clip(1, _CELLS - 1)
        back = (profile[far] - levels) / (profile[far] - profile[far - 1] + 1e-9)
        rows[:, index] = np.where(hit == far, far - back, -1)
    return rows >= 0, np.array([rows, np.broadcast_to(columns, rows.shape)]), top


def picture(relief: Relief, *, tilt: float, pixels_per_square: float, rim: float = 0) -> Sprite:
    """Its foot fades into the snow, unless it has a `rim`: an outline of so many pixels."""
    mask, cells, top = _seen(relief.height, tilt, pixels_per_square * OVERSAMPLING)
    height, light, rock, heather, firs = (
        ndimage.map_coordinates(field, cells, order=1)
        for field in (
            relief.height,
            _light(relief.height),
            relief.rock,
            relief.heather,
            relief.firs,
        )
    )
    random = np.random.default_rng(5)
    grain = noise(random, 90, mask.shape)
    beds = np.sin((height + cells[1] * _STEP * 0.4) * 95 + noise(random, 14, mask.shape) * 2.2)
    colour = paint("drift", light + 0.04 - (0.1 if rim else 0))
    colour = mixed(colour, paint("heather", light * 0.7 + grain * 0.06), smooth(heather * 4))
    stone = paint("granite", light * 0.82 + beds * 0.025 + grain * 0.018)
    colour = mixed(colour, stone, smooth((rock + beds * 0.16 + grain * 0.06) * 7 + 0.5))
    needles = mixed(paint("fir", light * 0.55 + 0.12), colour, smooth(np.sin(firs * 520) - 0.4))
    colour = mixed(colour, needles, smooth(firs * 400))
    anchor = (mask.shape[1] // 2 // OVERSAMPLING, top // OVERSAMPLING)
    if not rim:
        colour = mixed(colour, _MIST, np.exp(-height * 9) * 0.3)
        opacity = smooth(height / 0.04)
        return Sprite(
            outlined(mask, colour, opacity, smooth(height * 8 - 0.6) * 0.4, width=0.8), anchor
        )
    mask &= height > 0.04
    image = outlined(mask, colour, smooth(height * 30 - 1), smooth(height * 14 - 0.35), width=rim)
    return Sprite(image, anchor, _shadow(relief.height, image.size, anchor, tilt))


def _shadow(
    height: Array, size: tuple[int, int], anchor: tuple[int, int], tilt: float
) -> Image.Image:
    scale, raised = size[0] / (2 * _REACH), height > 0.035
    columns = anchor[0] + (_EAST + height * 0.5)[raised] * scale
    rows = anchor[1] + (height * 0.06 - _NORTH * math.sin(math.radians(tilt)))[raised] * scale
    cast = np.zeros(size[::-1])
    cast[rows.astype(int).clip(0, size[1] - 1), columns.astype(int).clip(0, size[0] - 1)] = 110
    shadow = Image.new("RGBA", size, SHADOW_COLOUR)
    shadow.putalpha(Image.fromarray(ndimage.gaussian_filter(cast, scale / 40).astype(np.uint8)))
    return shadow
