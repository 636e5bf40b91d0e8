"""Two-boned limbs, which find their own elbow or knee."""

import numpy as np

from tools.artgen.materials import Array
from tools.artgen.model import Point


def joint(root: Point, end: Point, *, bone: float, toward: Point) -> Array:
    """Where two bones from `root` to `end` meet, bending `toward`. Out of reach, they stretch."""
    span = np.subtract(end, root)
    length = float(np.linalg.norm(span))
    along = span / length
    outward = np.subtract(toward, along * np.dot(toward, along))
    bulge = np.sqrt(max(bone**2 - length**2 / 4, 0))
    return np.asarray(np.add(root, span / 2) + outward / np.linalg.norm(outward) * bulge)
