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
from tools.artgen.realm.textures import facets, noise
from tools.artgen.realm.winter import mixed, outlined, smooth
from tools.artgen.render import SHADOW_COLOUR, Sprite

_CELLS = 900
_SHAPE = (_CELLS, _CELLS)
_REACH = 0.8  # from the field's middle to its edge
_STEP = 2 * _REACH / (_CELLS - 1)
_NORTH, _EAST = np.indices((_CELLS, _CELLS), np.float32) * _STEP - _REACH
_LOW_SUN = np.array([-0.91, -0.14, 0.39])
_SKYLIGHT = np.array([0.5, -0.55, 0.67])
_FLANK = 2.1  # the slope on either side of a ridge
_FACETS = ((17, 0.7), (42, 0.6), (95, 0.35))  # how many to a square, and how strongly they tip
_MIST = np.array([0.74, 0.78, 0.93])

Summit = tuple[float, float, float]  # east, north and height

MASSIFS: tuple[tuple[Summit, ...], ...] = (
    ((-0.04, 0.05, 1.08), (0.3, -0.02, 0.66), (-0.38, -0.08, 0.5)),
    ((-0.2, 0.05, 0.94), (0.17, 0.08, 0.82), (0.44, -0.1, 0.42)),
    ((0.14, 0.06, 1.0), (-0.13, 0.1, 0.78), (-0.4, -0.06, 0.54)),
    ((0.0, 0.1, 0.84), (-0.31, 0.0, 0.68), (0.33, 0.02, 0.7)),
)
DOWNS: tuple[tuple[Summit, ...], ...] = (
    ((-0.12, 0.2, 0.27), (0.3, 0.06, 0.19), (-0.36, -0.1, 0.14), (0.08, -0.25, 0.11)),
    ((0.16, 0.2, 0.28), (-0.27, 0.08, 0.19), (0.36, -0.14, 0.12), (-0.1, -0.25, 0.11)),
    ((-0.25, 0.14, 0.22), (0.24, 0.2, 0.24), (0.0, -0.14, 0.16), (-0.38, -0.2, 0.08)),
)


@dataclass(frozen=True)
class Relief:
    height: Array
    rock: Array  # about 0 where stone begins to show through the snow, and more where it is bare
    heather: Array  # likewise
    rugged: Array  # from 0, where the land is smooth, to 1
    moor: str = "heather"  # the ramp of what grows on it


def _ridges(
    random: Generator, start: Array, heading: float, fall: float, forks: int
) -> Iterator[tuple[Array, Array]]:
    """The stretches of a ridge that wanders down from `start`, and of its spurs."""
    side = random.choice((-1, 1))
    while start[2] > 0:
        length, course = random.uniform(0.045, 0.085), heading + random.normal(0, 0.4)
        shoulder = random.random() < 0.25
        slope = random.uniform(-0.5, 0.5) if shoulder else fall * (0.75 + start[2] * 0.9)
        end = start + np.multiply((math.cos(course), math.sin(course), -slope), length)
        yield start, end
        if forks and random.random() < 0.75:
            side = -side
            yield from _ridges(random, end, heading + side * 0.95, fall * 1.3, forks - 1)
        start = end


def _skeleton(random: Generator, summits: tuple[Summit, ...]) -> Array:
    """Slopes that fall away from branching ridges, which leaves gullies between them."""
    stretches = []
    for summit in summits:
        for heading in (-0.1, -0.95, -1.6, -2.3, -3.05, 1.6):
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


def massif(variant: int, *, fine: bool = True) -> Relief:
    """Without `fine` detail it is bolder, to be seen small."""
    random = np.random.default_rng(variant + 11)
    warp = [noise(random, 7, _SHAPE) * 4 + noise(random, 30, _SHAPE) * 1.2 for _ in range(2)]
    bones = _skeleton(random, MASSIFS[variant])
    height = ndimage.map_coordinates(bones, np.indices(_SHAPE) + warp, order=1, mode="nearest")
    for waves, size in ((9, 0.016), (20, 0.008), (44, 0.0025)) if fine else ():
        height += (0.6 - abs(noise(random, waves, _SHAPE))) * size * smooth(height * 4 + 0.25)
    inward = 1 - np.hypot(_EAST / 0.8, _NORTH / 0.74)
    height = (np.logaddexp(0, height * 16) / 16 + 0.025 * smooth(inward * 2)) * smooth(inward * 7)
    height *= MASSIFS[variant][0][2] / height.max()

    gully = np.clip((ndimage.gaussian_filter(height, 13) - height) * 55, -0.7, 1.6)
    altitude = height / height.max()
    if fine:
        band = np.interp(altitude, (0.02, 0.14, 0.3, 0.55, 0.72), (-2.4, -0.3, 0.65, 0.3, -1.05))
    else:
        band = np.interp(altitude, (0.03, 0.1, 0.42, 0.62), (-1, 2, 1.6, -1.8))
    rock = band - gully + noise(random, 6, _SHAPE) * 0.25
    return Relief(height, rock, np.full(_SHAPE, -9.0), smooth(height * 7 - 0.2) * fine)


def down(variant: int, *, fine: bool = True) -> Relief:
    random = np.random.default_rng(variant + 31)
    east, north = (axis + noise(random, 3, _SHAPE) * 0.014 for axis in (_EAST, _NORTH))
    domes = [
        top
        * np.exp(-((((east - x) ** 2 + (north - y) ** 2 * 2.2) / (0.13 + top * 0.7) ** 2) ** 1.15))
        for x, y, top in DOWNS[variant]
    ]
    height = np.sum(np.power(domes, 6), axis=0) ** (1 / 6)
    height *= smooth((1 - np.hypot(_EAST / 0.72, _NORTH / 0.58)) * 3.2)
    bare = np.full(_SHAPE, -9.0)
    if not fine:
        crown = height - ndimage.gaussian_filter(height, 45)
        # Tawny, so that on the map they are not taken for small mountains.
        return Relief(height * 1.55, bare, (0.044 - crown) * 150, np.zeros(_SHAPE), moor="dirt")
    upland = smooth(height * 14 - 0.6)
    height += (0.6 - abs(noise(random, 5, _SHAPE))) * 0.007 * upland
    scar = noise(random, 6, _SHAPE) + noise(random, 22, _SHAPE) * 0.3
    outcrop = smooth((scar - 0.6) * 2.2) * upland
    height += outcrop * (0.024 - abs(noise(random, 30, _SHAPE)) * 0.006)
    steepness = np.hypot(*np.gradient(ndimage.gaussian_filter(height, 1.5), _STEP))
    rock = np.where(outcrop > 0.03, steepness * 1.6 - 1.15, bare)
    heather = noise(random, 6, _SHAPE) * 0.7 + upland * 2.6 - 3.5
    return Relief(height, rock, heather, smooth(outcrop * 4))


def _sunlit(height: Array) -> Array:
    """0 where the land to the west hides the sun, and 1 elsewhere."""
    rows = np.arange(_CELLS)
    _, sideways, climb = _LOW_SUN / -_LOW_SUN[0]
    ceiling = np.zeros_like(height)
    for column in range(1, _CELLS):
        behind = np.maximum(ceiling[:, column - 1], height[:, column - 1])
        ceiling[:, column] = np.interp(rows + sideways, rows, behind) - climb * _STEP
    return smooth((height - ceiling) * 70 + 1)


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


def _colours(relief: Relief, mask: Array, cells: Array) -> Array:
    """The colour of each pixel in the mask. Facets tip the surface, and level ones hold snow."""

    def seen(field: Array) -> Array:
        return np.asarray(ndimage.map_coordinates(field, cells[:, mask], order=1))

    random = np.random.default_rng(round(relief.height.max() * 100))
    height, rugged = seen(relief.height), seen(relief.rugged)
    north, east = map(seen, np.gradient(ndimage.gaussian_filter(relief.height, 0.8), _STEP))
    normal = np.array([-east, -north, np.ones_like(east)])
    normal /= np.linalg.norm(normal, axis=0)
    # The grain of the rock runs down each flank, so it leans one way in the sun and one in shade.
    across = cells[1, mask] * _STEP + height * np.where(east > 0, -0.42, 0.42)
    across += noise(random, 60, mask.shape)[mask] * 0.0012
    turn, tip = np.sum(
        [facets(random, across * count, height * count * 0.42) * share for count, share in _FACETS],
        axis=0,
    )
    ledges = facets(random, (cells[1, mask] * _STEP) * 34, (height + across * 0.45) * 105)[0]
    exposure = seen(relief.rock) - (tip * 0.5 + ledges * 0.27 + (normal[2] - 0.42) * 2) * rugged
    stony = smooth(exposure * 9 + 0.5)
    normal[0] += turn * rugged * (0.085 + 0.19 * stony)
    normal[2] += tip * rugged * 0.08
    normal /= np.linalg.norm(normal, axis=0)

    facing = _LOW_SUN @ normal
    sun = (smooth(facing * 4 - 0.3) * 0.42 + facing.clip(0) * 0.62) * seen(_sunlit(relief.height))
    hollow = seen(relief.height - ndimage.gaussian_filter(relief.height, 14)) * 2.6
    light = 0.19 + (_SKYLIGHT @ normal).clip(0) * 0.24 + sun * 0.64 + hollow.clip(-0.09, 0.05)
    tufts = noise(random, 210, (mask.shape[1], mask.shape[1]))[: mask.shape[0]][mask]
    colour = paint("drift", light + 0.05)
    moor = paint(relief.moor, light * 0.85 + tufts * 0.04)
    colour = mixed(colour, moor, smooth((seen(relief.heather) + tufts * 0.35) * 1.3) * 0.85)
    return mixed(colour, paint("granite", light * 0.86 + (tip + ledges) * rugged * 0.026), stony)


def _groves(mask: Array, height: Array, count: int) -> Array:
    """The (row, column) of pixels on the lower slopes where things might grow, farthest first."""
    random = np.random.default_rng(count + int(mask.sum()))
    suitable = mask & (height > 0.025) & (height < 0.17) & (noise(random, 7, mask.shape) > 0.45)
    spots = random.choice(np.argwhere(suitable), count)
    return np.asarray(spots[np.argsort(spots[:, 0], kind="stable")])


def picture(
    relief: Relief, *, tilt: float, pixels_per_square: float, rim: float = 0, plants: int = 0
) -> Sprite:
    """Its foot fades into the snow, unless it has a `rim`: an outline of so many pixels.

    The point `plant` gives places for that many `plants`.
    """
    scale = pixels_per_square * OVERSAMPLING
    mask, cells, top = _seen(relief.height, tilt, scale)
    height = ndimage.map_coordinates(relief.height, cells, order=1)
    mask &= height > (0.055 if rim else 0.001)
    colour = np.zeros((*mask.shape, 3))
    colour[mask] = _colours(relief, mask, cells)
    anchor = (mask.shape[1] // 2 // OVERSAMPLING, top // OVERSAMPLING)
    if rim:
        image = outlined(mask, colour, np.ones(mask.shape), smooth(height * 8 + 0.1), width=rim)
        return Sprite(image, anchor, _shadow(relief.height, image.size, anchor, tilt))
    colour = mixed(colour, _MIST, np.exp(-height * 8) * 0.42)
    inked = smooth(height * 8 - 0.6) * 0.4
    image = outlined(mask, colour, smooth(height / 0.04), inked, width=0.8)
    spots = (_groves(mask, height, plants)[:, ::-1] - (mask.shape[1] / 2, top)) / scale
    return Sprite(image, anchor, points={"plant": [(east, south) for east, south in spots]})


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
