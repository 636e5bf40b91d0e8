"""The curve of a path on a campaign's map."""

from collections.abc import Sequence

import numpy as np

from game.content.geometry import Point

_BOW = 0.08
_SAMPLES = np.linspace(0, 1, 16, endpoint=False)[:, None]


def points_along(way: Sequence[Point], gap: float) -> list[Point]:
    """Points `gap` apart on a Catmull-Rom curve through these. A straight way is bowed a little.

    scipy has splines, but the bundle leaves that part of it out for its size.
    """
    knots = np.array(way, float)
    if len(knots) == 2:
        east, south = knots[1] - knots[0]
        knots = np.insert(knots, 1, knots.mean(axis=0) + np.array([south, -east]) * _BOW, axis=0)
    slopes, t = np.gradient(knots, axis=0)[:, None], _SAMPLES
    starts, ends = knots[:-1, None], knots[1:, None]
    pieces = starts + (ends - starts) * t**2 * (3 - 2 * t)
    pieces += (slopes[:-1] * (1 - t) - slopes[1:] * t) * t * (1 - t)
    curve = np.vstack([*pieces, knots[-1]])
    lengths = np.append(0, np.hypot(*np.diff(curve, axis=0).T).cumsum())
    xs, ys = (np.interp(np.arange(0, lengths[-1], gap), lengths, it).tolist() for it in curve.T)
    return [*zip(xs, ys, strict=True)]
