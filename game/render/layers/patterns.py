"""The patterns of lines, as one picture that the shader and the legend share. Needs no OpenGL."""

from enum import IntEnum
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.render.palette import INK

CELL = 24, 14  # The length and width of one repeat, in points.
PIXELS_PER_POINT = 4
_OUTLINE = 1.2


class Pattern(IntEnum):
    SOLID = 0
    DASHES = 1
    DOTS = 2
    CHEVRONS = 3


@cache
def pattern_sheet() -> Image.Image:
    """A row for each pattern, running east: white with a dark outline, to be tinted."""
    length, width = CELL
    x, y = np.meshgrid(
        *((np.arange(side * PIXELS_PER_POINT) + 0.5) / PIXELS_PER_POINT for side in CELL)
    )
    y = abs(y - width / 2)
    twice = x % (length / 2) - length / 4
    # How far each pixel lies outside the shape. A dash thickens towards its head.
    gaps = {
        Pattern.SOLID: y - 1.6,
        Pattern.DASHES: _distance(x - 6.5, y, (11, 0)) - np.interp(x, (5, 18), (2.3, 3.5)),
        Pattern.DOTS: np.hypot(twice, y) - 3,
        Pattern.CHEVRONS: _distance(twice - 2, y, (-4, 3.6)) - 1.7,
    }
    gap = np.concatenate([gaps[pattern] for pattern in Pattern])[..., None]
    face, body = (np.clip(0.5 + (edge - gap) * PIXELS_PER_POINT, 0, 1) for edge in (0, _OUTLINE))
    pixels = np.dstack([INK + (255 - np.array(INK)) * face, np.maximum(face, body * 0.75) * 255])
    return Image.fromarray(pixels.astype(np.uint8))


def pattern_image(pattern: Pattern) -> Image.Image:
    length, width = (side * PIXELS_PER_POINT for side in CELL)
    return pattern_sheet().crop((0, pattern * width, length, (pattern + 1) * width))


def _distance(
    x: NDArray[np.float64], y: NDArray[np.float64], end: tuple[float, float]
) -> NDArray[np.float64]:
    """The distance from each point to the segment from the origin to `end`."""
    share = np.clip((x * end[0] + y * end[1]) / (end[0] ** 2 + end[1] ** 2), 0, 1)
    return np.asarray(np.hypot(x - share * end[0], y - share * end[1]))
