"""Parts that many monsters have: eyes, spikes, locks of fur and feathers."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from tools.artgen.materials import BONE, INK, Material
from tools.artgen.model import ORIGIN, Model, Point

IVORY = BONE.toned(0.14)
MAW = Material("red", tone=-0.4)


def both_sides(model: Model) -> Iterator[int]:
    """Run a loop's body twice, the first time mirrored. It builds the left side, at +x."""
    for side in (-1, 1):
        with model.at(scale=(side, 1, 1)):
            yield side


@contextmanager
def aimed(model: Model, root: Point, tip: Point) -> Iterator[float]:
    """Build in a frame at `root` whose z points at `tip`. Gives the distance between them."""
    east, north, up = np.subtract(tip, root)
    heading = math.degrees(math.atan2(north, east))
    with model.at(root, yaw=heading, roll=math.degrees(math.atan2(math.hypot(east, north), up))):
        yield math.hypot(east, north, up)


def spike(model: Model, root: Point, tip: Point, radius: float, material: Material) -> None:
    model.tube([root, tip], radius, material, tip=0.007)


def lock(model: Model, root: Point, tip: Point, radius: float, material: Material) -> None:
    """A teardrop of fur."""
    with aimed(model, root, tip) as length:
        profile = [(0, -0.12), (0.75, 0), (1, 0.25), (0.65, 0.6), (0, 1)]
        model.lathe(ORIGIN, np.multiply(profile, (radius, length)), material)


def ruff(
    model: Model,
    centre: Point,
    radii: Point,
    material: Material,
    *,
    count: int,
    flare: float,
    drop: float,
    radius: float,
    arc: float = 360,
) -> None:
    """Locks that hang from a level oval. Less than a full `arc` leaves the front open."""
    for index in range(count):
        angle = math.radians(arc * ((index + 0.5) / count - 0.5))
        outward = np.array([math.sin(angle), math.cos(angle), 0])
        root = np.add(centre, outward * (radii[0], radii[1], 0))
        tip = root + outward * flare - (0, 0, drop * (1 - index % 2 * 0.22))
        lock(model, root, tip, radius, material.toned(index % 3 * 0.03 - 0.03))


def feather(model: Model, length: float, width: float, material: Material) -> None:
    """It stands on its quill at the origin, and faces south."""
    vane = [(0.3, 0), (0.85, 0.3), (1, 0.62), (0.65, 0.86), (0, 1)]
    model.plate(ORIGIN, np.multiply(vane, (width / 2, length)), material, bulge=width * 0.22)


def glare(
    model: Model,
    place: Point,
    radius: float,
    iris: Material,
    *,
    yaw: float,
    brow: Material,
    shut: bool,
) -> None:
    """A left eye with a slit pupil, under an angry brow."""
    with model.at(place, yaw=yaw, roll=-20, scale=radius):
        if shut:
            model.tube([(-0.8, -0.35, 0), (0.8, -0.35, 0)], 0.25, INK)
        else:
            model.ball(ORIGIN, (1, 0.55, 0.78), iris)
            model.ball((-0.1, -0.42, 0), (0.27, 0.2, 0.55), INK)
        model.tube([(-1.05, -0.25, 0.75), (1.2, 0, 0.85)], 0.42, brow, tip=0.26)
