"""Ice: faceted shapes, snowflakes, and breaking a model into its pieces."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from tools.artgen.figures.features import aimed
from tools.artgen.framing import Builder
from tools.artgen.materials import Array, Material
from tools.artgen.model import ORIGIN, Model, Point, Points

_SIDES = 6
_LONGEST_SHARD = 0.42
_FACET_TONES = np.array([0.06, -0.05, 0.03, -0.07, 0.07, -0.03, -0.03])


def _glassy(across: Array, up: Array) -> tuple[Array, Array]:
    """Each facet has its own tone and a bright edge, and clears toward the tip."""
    facet = (across - across.min()) / np.ptp(across) * _SIDES
    edge = abs(facet % 1 - 0.5) > 0.43
    return _FACET_TONES[facet.astype(int)] + edge * 0.12 + up / up.max() * 0.26 - 0.13, up * 0


ICE = Material("ice", _glassy, tone=-0.04, gloss=0.3)
DEEP_ICE = ICE.toned(-0.22)
PALE_ICE = ICE.toned(0.14)
FROST_LIGHT = Material("magic", tone=0.1, glow=True)
QUEENS_CLOTH = Material("violet", tone=-0.08)
QUEENS_LIGHT = Material("mulberry", tone=0.1, glow=True)


def prism(model: Model, foot: Point, profile: Points, material: Material) -> None:
    """Like `Model.lathe`, with six flat sides. An edge points south."""
    radii, heights = np.array(profile, float).T
    lengths = np.concatenate([[0], np.hypot(np.diff(radii), np.diff(heights)).cumsum()])
    corners = np.linspace(0, 1, _SIDES + 1)

    def surface(u: Array, v: Array) -> Sequence[Any]:
        x, y = (np.interp(u[:1], corners, wave(corners * math.tau)) for wave in (np.sin, np.cos))
        radius, height = (np.interp(v[:, :1] * lengths[-1], lengths, it) for it in (radii, heights))
        return -x * radius, y * radius, height

    with model.at(foot):
        model.patch(surface, material)


def crystal(model: Model, root: Point, tip: Point, radius: float, material: Material = ICE) -> None:
    """A column that swells to a shoulder, and ends in a point."""
    with aimed(model, root, tip) as length:
        profile = [(0, -0.04), (0.7, 0), (1, 0.62), (0, 1)]
        prism(model, ORIGIN, np.multiply(profile, (radius, length)), material)


def icicle(model: Model, root: Point, tip: Point, radius: float, material: Material = ICE) -> None:
    """A needle that is widest near its root."""
    with aimed(model, root, tip) as length:
        prism(model, ORIGIN, [(0, -radius / 2), (radius, length * 0.14), (0, length)], material)


def cluster(model: Model, foot: Point, height: float, material: Material = ICE) -> None:
    """A crystal, with smaller ones that lean away from it."""
    with model.at(foot, scale=height):
        crystal(model, ORIGIN, (0.04, 0, 1), 0.19, material)
        for x, y, z in ((-0.42, -0.08, 0.58), (0.46, 0.02, 0.5), (0.12, -0.36, 0.36)):
            crystal(model, (x / 4, y / 4, 0), (x, y, z), 0.12, material.toned(0.07))


def snowflake(model: Model, radius: float, material: Material) -> None:
    """Upright, and centred on the origin."""
    for roll in range(0, 360, 60):
        with model.at(roll=roll, scale=radius):
            model.tube([ORIGIN, (0, 0, 1)], 0.11, material, tip=0.045)
            model.tube([(-0.22, 0, 0.76), (0, 0, 0.55), (0.22, 0, 0.76)], 0.055, material)


def shattering(build: Builder, *, spread: float) -> list[Builder]:
    """Frames in which a model's parts fly apart and come to rest within `spread` tiles."""
    ages = (0.08, 0.3, 0.55, 0.8, 1)
    return [partial(_shattered, build=build, age=age, spread=spread) for age in ages]


def _shattered(model: Model, build: Builder, age: float, spread: float) -> None:
    build(model)
    random = np.random.default_rng(0)
    model.parts = [part for part in model.parts if not part[1].glow]
    for points, _ in model.parts:
        centre = points[:3].mean(axis=1)
        bearing, reach = random.uniform(0, math.tau), random.uniform(0.05, 1) ** 0.5
        outward = np.array([math.cos(bearing), math.sin(bearing), 0])
        tumble = Rotation.from_rotvec(np.cross((0, 0, 1), outward) * 1.45 * age).as_matrix()
        place = centre * (1 - age * 0.6) + outward * reach * spread * age**0.6
        place[2] = centre[2] * (1 - age**2) + (0.04 + 0.12 * (1 - reach)) * age
        # Long pieces break short.
        size = min(0.9, _LONGEST_SHARD / np.ptp(points[:3], axis=1).max()) ** age**0.5
        points[:3] = tumble @ (points[:3] - centre[:, None]) * size + place[:, None]
        points[3:6] = tumble @ points[3:6]
