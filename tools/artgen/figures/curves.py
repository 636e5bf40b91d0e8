"""Smooth shapes for living things: necks and horns, wings and rags."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.interpolate import make_interp_spline

from tools.artgen.materials import Array, Material
from tools.artgen.model import Model, Point, Points


def curve(stations: Points | Sequence[float], along: Array | float) -> Array:
    """A smooth line through evenly timed stations, at `along` (0 to 1). Coordinates come first."""
    degree = min(len(stations) - 1, 2)
    spline = make_interp_spline(np.linspace(0, 1, len(stations)), np.array(stations), k=degree)
    values = spline(along)
    return np.asarray(np.moveaxis(values, -1, 0) if np.ndim(stations[0]) else values)


def sweep(
    model: Model,
    path: Points,
    radii: Sequence[float],
    material: Material,
    *,
    across: Point = (1, 0, 0),
) -> None:
    """A smooth tube that swells and narrows. Its path must never run along `across`."""

    def surface(u: Array, v: Array) -> Array:
        along, around = v[:, :1], u[:1] * 2 * np.pi
        centre = curve(path, along)
        heading = np.gradient(centre, axis=1)
        up = np.cross(heading, np.reshape(across, (3, 1, 1)), axis=0)
        side = np.cross(up, heading, axis=0)
        up, side = (each / np.linalg.norm(each, axis=0) for each in (up, side))
        ring = side * np.cos(around) + up * np.sin(around)
        return np.asarray(centre + ring * curve(radii, along))

    model.patch(surface, material)


def horn(model: Model, path: Points, radius: float, material: Material) -> None:
    """A curved spike."""
    model.tube(curve(path, np.linspace(0, 1, 6)).T, radius, material, tip=0.008)


def web(model: Model, near: Points, far: Points, material: Material) -> None:
    """A skin stretched between two curves."""

    def surface(u: Array, v: Array) -> Array:
        return np.asarray(curve(near, u[:1]) * (1 - v) + curve(far, u[:1]) * v)

    model.patch(surface, material)


def tatters(
    model: Model, *, width: float, drop: float, material: Material, wave: float = 0
) -> None:
    """A cloth with a torn hem, hanging from the origin. `wave` is the phase of its ripple."""

    def surface(u: Array, v: Array) -> Sequence[Any]:
        down = v * drop * (0.74 + 0.52 * abs(u * 3 % 1 - 0.5))
        ripple = np.sin(u * 5 + v * 4 + wave) * 0.03 * v
        return (u - 0.5) * width + np.sin(wave) * 0.03 * v * v, ripple, -down

    model.patch(surface, material)
