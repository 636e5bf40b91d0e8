"""Turns rings and paths into the thin meshes that stroke.glsl and wash.glsl draw."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.content.geometry import Point
from game.render.gl.shaders import Records
from game.render.layers.patterns import CELL, Pattern
from game.render.palette import Rgba

SEGMENT = np.dtype(
    [
        ("ends", "f4", 4),
        ("normals", "f4", 4),
        ("along", "f4", 2),
        ("loop", "f4"),
        ("pattern", "f4"),
        ("flow", "f4"),
        ("weight", "f4"),
        ("colour", "u1", 4),
    ]
)
SECTOR = np.dtype(
    [("centre", "f4", 2), ("radii", "f4", 2), ("angles", "f4", 2), ("colour", "u1", 4)]
)

_ANGLES = np.linspace(0, 2 * math.pi, 65)
_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
_BEND = 0.7  # Tiles before a corner at which a path starts to turn.
_TURN = np.linspace(0, 1, 4)[:, None]


@dataclass(frozen=True)
class Pen:
    colour: Rgba
    pattern: Pattern = Pattern.SOLID
    flow: float = 0.0  # Repeats of the pattern a second, towards the end of the line.
    weight: float = 1.0


@lru_cache(maxsize=256)
def ring(centre: Point, radius: float, pen: Pen) -> Records:
    outwards = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
    segments = _segments(centre + outwards * radius, outwards, _ANGLES * radius, pen)
    segments["loop"] = _ANGLES[-1] * radius
    return segments


@lru_cache(maxsize=256)
def wash(centre: Point, radius: float, depth: float, colour: Rgba) -> Records:
    sectors = np.empty(len(_ANGLES) - 1, SECTOR)
    sectors["centre"], sectors["colour"] = centre, colour
    sectors["radii"] = max(radius - depth, 0), radius
    sectors["angles"] = _pairs(_ANGLES[:, None])
    return sectors


def outside(
    centre: Point,
    radius: float,
    fill: Records,
    line: Records,
    circles: Sequence[tuple[Point, float]],
) -> tuple[Records, Records]:
    """The parts of a ring's wash and line that lie in none of these circles."""
    middles = complex(*centre) + radius * np.exp(1j * (_ANGLES[:-1] + _ANGLES[1:]) / 2)
    kept = np.all([abs(middles - complex(*at)) >= reach for at, reach in circles], axis=0)
    return fill.compress(kept), line.compress(kept)


def ring_boxes(fill: Records, line: Records, point: float) -> NDArray[np.float32]:
    """A box round each segment of a ring's line and the sector of its wash that goes with it."""
    half = line["weight"][:, None] * CELL[1] * point / 2
    depth = np.maximum(np.diff(fill["radii"]), half)
    edges = line["ends"] + line["normals"] * half, line["ends"] - line["normals"] * depth
    corners = np.hstack(edges).reshape(-1, 4, 2)
    return np.hstack([corners.min(axis=1), corners.max(axis=1)])


def path(points: Sequence[Point], pen: Pen, *, loose_start: bool = False) -> Records:
    """The segments of a line.

    Its pattern starts at the fixed end, so it stays still as the other moves.
    """
    distinct = _distinct(np.array(points, float).reshape(-1, 2))
    if len(distinct) < 2:
        return np.empty(0, SEGMENT)
    line = _distinct(_rounded(distinct))
    steps = np.diff(line, axis=0)
    lengths = np.hypot(*steps.T)
    sideways = steps[:, ::-1] * (-1, 1) / lengths[:, None]
    normals = np.concatenate([sideways[:1], (sideways[:-1] + sideways[1:]) / 2, sideways[-1:]])
    along = np.concatenate([[0], lengths.cumsum()])
    return _segments(line, normals, along - along[-1] * loose_start, pen)


def lines(
    starts: NDArray[np.float64],
    ends: NDArray[np.float64],
    colours: NDArray[np.uint8],
    opacity: float | NDArray[np.float64],
    weight: float,
) -> Records:
    """Many straight, solid lines at once."""
    steps, segments = ends - starts, np.zeros(len(starts), SEGMENT)
    sideways = steps[:, ::-1] * (-1, 1) / np.maximum(np.hypot(*steps.T), 1e-6)[:, None]
    segments["ends"], segments["normals"] = np.hstack([starts, ends]), np.tile(sideways, 2)
    segments["colour"][:, :3], segments["colour"][:, 3] = colours, np.multiply(opacity, 255)
    segments["weight"] = weight
    return segments


def brackets(centre: Point, half: float, arm: float, pen: Pen) -> Records:
    """The four corners of a square."""
    corners = centre + _CORNERS.repeat(2, axis=0) * half
    inwards = (-_CORNERS[:, None] * np.eye(2)).reshape(-1, 2)
    colour = np.array(pen.colour[:3], np.uint8)
    return lines(corners, corners + inwards * arm, colour, pen.colour[3] / 255, pen.weight)


def tethered(segments: Records, place: Point, *, at_start: bool) -> Records:
    """A path with one end moved a little, to follow a walker between ticks."""
    segments = segments.copy()
    if len(segments):
        last, side, sign = (segments[0], 0, -1) if at_start else (segments[-1], 1, 1)
        ends, along = last["ends"].reshape(2, 2), last["along"]
        ends[side] = place
        along[side] = along[1 - side] + sign * math.dist(*ends.tolist())
    return segments


def _segments(
    points: NDArray[np.float64], normals: NDArray[np.float64], along: NDArray[np.float64], pen: Pen
) -> Records:
    segments = np.zeros(len(points) - 1, SEGMENT)
    segments["ends"], segments["normals"] = _pairs(points), _pairs(normals)
    segments["along"] = _pairs(along[:, None])
    segments["pattern"], segments["flow"] = pen.pattern, pen.flow
    segments["weight"], segments["colour"] = pen.weight, pen.colour
    return segments


def _pairs(rows: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.hstack([rows[:-1], rows[1:]])


def _distinct(points: NDArray[np.float64]) -> NDArray[np.float64]:
    steps = np.diff(points, axis=0, prepend=np.inf)
    return np.asarray(points[np.hypot(*steps.T) > 1e-4])


def _rounded(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """The same line with a curve in place of each corner."""
    steps = np.diff(points, axis=0)
    cuts = (steps * np.minimum(_BEND / np.hypot(*steps.T), 0.5)[:, None])[:, None]
    curves = points[1:-1, None] - cuts[:-1] * (1 - _TURN) ** 2 + cuts[1:] * _TURN**2
    return np.concatenate([points[:1], curves.reshape(-1, 2), points[-1:]])
