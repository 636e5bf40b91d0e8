"""What lairs are made of: rock, bones, and eyes in the dark."""

import numpy as np

from tools.artgen.buildings import clutter
from tools.artgen.buildings.plot import spot
from tools.artgen.materials import BEAM, BONE, INK, Array, Material, cell_noise
from tools.artgen.model import ORIGIN, Model, Point


def strata(across: Array, up: Array) -> tuple[Array, Array]:
    bed = up / 0.26 + np.sin(across * 2.5) * 0.5
    tone = cell_noise(across * 1.5 + np.floor(bed) * 0.4, bed)
    return tone * 0.1, tone * 0.025


DARK = INK.toned(-0.35)
COLD_ROCK = Material("slate", strata, tone=0.04)
OOZE = Material("venom", tone=-0.08, glow=True)
RED_GLARE = Material("red", tone=-0.08, glow=True)


def eyes(model: Model, place: Point, glow: Material, size: float = 1) -> None:
    with model.at(place, scale=size):
        for side in (-1, 1):
            with model.at((side * 0.09, 0, 0), roll=-side * 25):
                model.ball(ORIGIN, (0.055, 0.02, 0.035), glow)


def tusks(model: Model, *, gap: float, height: float) -> None:
    for side in (-1, 1):
        with model.at((side * gap, 0, 0), scale=(side * height, height, height)):
            curve = [ORIGIN, (0.15, -0.08, 0.38), (0.11, -0.13, 0.72), (-0.08, -0.13, 1)]
            model.tube(curve, 0.1, BONE, tip=0.015)


def scatter_bones(model: Model, places: list[tuple[float, float]]) -> None:
    for east, south in places:
        with spot(model, east=east, south=south):
            clutter.bone(model)


def outcrop(model: Model, radius: float, height: float, stone: Material = COLD_ROCK) -> None:
    """A boulder with splinters of rock leaning out of it."""
    random = model.random
    model.crag((0, 0, height * 0.2), (radius * 0.9, radius * 0.9, height * 0.8), stone)
    for _ in range(int(radius * 11)):
        out, tall = random.uniform(0.35, 0.72), random.uniform(0.35, 0.55)
        with (
            model.at(yaw=random.uniform(0, 360)),
            model.at((0, -radius * out, height * (0.85 - out)), pitch=10),
        ):
            size = (radius * 0.34, radius * 0.34, height * tall)
            model.crag(ORIGIN, size, stone.toned(random.uniform(-0.08, 0.1)))


def dead_tree(model: Model) -> None:
    bark = BEAM.toned(0.05)
    model.tube([ORIGIN, (0.12, 0, 1.2), (-0.05, 0, 1.9), (0.1, 0, 2.6)], 0.17, bark, tip=0.02)
    model.tube([(0.1, 0, 1.35), (0.45, 0, 1.75), (0.5, 0, 2.2)], 0.08, bark, tip=0.015)
    model.tube([(-0.02, 0, 1.8), (-0.35, 0, 2.1), (-0.4, 0, 2.45)], 0.06, bark, tip=0.015)


def beast_skull(model: Model, glow: Material) -> None:
    """A long upper skull without its jaw, centred on the origin."""
    model.ball(ORIGIN, (0.3, 0.28, 0.22), BONE)
    model.tube([(0, -0.15, -0.04), (0, -0.52, -0.09)], 0.17, BONE, tip=0.095)
    model.ball((0, -0.59, -0.05), (0.05, 0.04, 0.045), INK)
    for side in (-1, 1):
        with model.at((side * 0.165, -0.19, 0.085), yaw=side * 28, roll=-side * 24, pitch=-25):
            model.ball(ORIGIN, (0.105, 0.05, 0.072), DARK)
            model.ball((0, -0.04, 0), (0.045, 0.02, 0.04), glow)
