"""The strokes of a canvas as records for shaders/interface.glsl. All lengths are pixels."""

import math
import struct
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.render.gl.shaders import Records
from game.ui.kit.canvas import Area
from game.ui.kit.theme import CLEAR, Colour, Skin

Box = tuple[int, int, int, int]
QUAD = np.dtype(
    [
        ("box", "f4", 4),
        ("clip", "f4", 4),
        ("source", "f4", 2),  # its corner in the cache; negative for a plain box
        ("shape", "f4", 3),
        ("top", "u1", 4),
        ("bottom", "u1", 4),
        ("rim", "u1", 4),
    ]
)
_RECORD = struct.Struct("=13f12B")
_LARGE = 30000  # square interface units


class Source(NamedTuple):
    """A place in the painter's cache."""

    box: Box
    stamp: int
    """A version number that distinguishes the current contents from earlier ones."""


class Quad(NamedTuple):
    plain: bool
    """Whether this is the middle of a large box, which a far cheaper shader can fill."""
    record: bytes
    stamp: int = 0
    opaque: bool = False


def records(quads: Iterable[Quad]) -> Records:
    return np.frombuffer(b"".join(quad.record for quad in quads), QUAD)


def shown_boxes(quads: Iterable[Quad]) -> NDArray[np.float32]:
    """The left, top, right and bottom of each quad's visible part, after clipping."""
    every = records(quads)
    boxes = _overlaps(every["box"], every["clip"])
    return np.asarray(boxes[_is_some(boxes)])


def cut_to(quads: Records, boxes: NDArray[np.int64]) -> tuple[NDArray[np.intp], Records]:
    """Clips each quad to each box.

    Returns the index of each piece's quad, and the pieces in order.
    """
    parts = _overlaps(_overlaps(quads["box"], quads["clip"])[:, None], boxes)
    whose, where = np.nonzero(_is_some(parts))
    pieces = quads.take(whose)
    pieces["clip"] = parts[whose, where]
    return whose, pieces


def _overlaps(one: Records, other: Records) -> Records:
    corners = np.maximum(one, other)[..., :2], np.minimum(one, other)[..., 2:]
    return np.concatenate(corners, axis=-1)


def _is_some(boxes: Records) -> NDArray[np.bool_]:
    return np.asarray((boxes[..., 2:] > boxes[..., :2]).all(axis=-1))


# Cached, since most of a canvas's strokes were also on the previous one.
@lru_cache(maxsize=1024)
def copy_quads(
    area: Area, clip: Area, source: Source, tint: Colour, margin: int, scale: float
) -> list[Quad]:
    left, top = (edge - margin for edge in _pixels(area, scale)[:2])
    (x, y, width, height), stamp = source
    place = left, top, left + width, top + height, *_pixels(clip, scale)
    return [Quad(False, _RECORD.pack(*place, x, y, 0, 0, 0, *tint, *tint, *CLEAR), stamp)]


@lru_cache(maxsize=1024)
def box_quads(area: Area, within: Area, skin: Skin, scale: float) -> list[Quad]:
    box, clip = _pixels(area, scale), _pixels(within, scale)
    shape = skin.radius * scale, math.ceil(skin.rim_width * scale - 0.5), skin.blur * scale
    looks = -1, -1, *shape, *skin.top, *skin.bottom, *skin.rim
    edge = math.ceil(max(shape)) + 1
    left, top, right, bottom = box
    if (
        min(right - left, bottom - top) <= 2 * edge
        or (right - left) * (bottom - top) < _LARGE * scale**2
    ):
        return [Quad(False, _RECORD.pack(*box, *clip, *looks))]
    inner = left + edge, top + edge, right - edge, bottom - edge
    rims = [
        (left, top, right, inner[1]),
        (left, inner[3], right, bottom),
        (left, inner[1], inner[0], inner[3]),
        (inner[2], inner[1], right, inner[3]),
    ]
    quads = [Quad(False, _RECORD.pack(*box, *_shared(part, clip), *looks)) for part in rims]
    if skin.blur:  # a shadow's middle is hidden by what casts it
        return quads
    middle = _RECORD.pack(*box, *_shared(inner, clip), *looks)
    return [Quad(True, middle, opaque=skin.top[3] == skin.bottom[3] == 255), *quads]


def _shared(one: Box, other: Box) -> Box:
    left, top = max(one[0], other[0]), max(one[1], other[1])
    return left, top, max(min(one[2], other[2]), left), max(min(one[3], other[3]), top)


def _pixels(area: Area, scale: float) -> Box:
    edges = area.x, area.y, area.right, area.bottom
    left, top, right, bottom = (round(edge * scale) for edge in edges)
    return left, top, right, bottom
