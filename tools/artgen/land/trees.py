"""Trees. Each takes its variety from the model's seed."""

import math

from tools.artgen.materials import BEAM, LINEN, RED, WOOD, Material, straw
from tools.artgen.model import Model


def _trunk(model: Model, bark: Material, radius: float, height: float) -> None:
    lean = model.random.uniform(-0.08, 0.08)
    model.tube([(0, 0, 0), (lean, 0, height * 0.35), (-lean, 0, height)], radius, bark, tip=0.06)
    for root in range(4):
        with model.at(yaw=root * 90 + model.random.uniform(10, 70)):
            model.tube([(0, 0, radius * 1.3), (radius * 1.5, 0, 0)], radius * 0.55, bark, tip=0.03)


def broadleaf(model: Model, ramp: str = "leaf", tone: float = 0, fruit: bool = False) -> None:
    _trunk(model, WOOD, radius=0.13, height=1)
    for count, reach, height in ((5, 0.56, 1.05), (3, 0.32, 1.45), (1, 0, 1.7)):
        for clump in range(count):
            angle = clump * math.tau / count + model.random.uniform(0, 0.7)
            x, y = math.cos(angle) * reach, math.sin(angle) * reach
            z, radius = height + model.random.uniform(-0.1, 0.1), model.random.uniform(0.3, 0.43)
            model.foliage((x, y, z), radius, Material(ramp, tone=tone + height * 0.15 - 0.26))
            for dx, dz in model.random.uniform(-0.7, 0.7, (3 if fruit else 0, 2)):
                apple = (x + dx * radius, y - radius * 0.95, z + dz * radius + 0.1)
                model.ball(apple, 0.06, RED.toned(0.1))


def birch(model: Model) -> None:
    _trunk(model, LINEN.toned(0.08), radius=0.08, height=1.5)
    for height in (0.25, 0.45, 0.7):
        model.ball((model.random.uniform(-0.04, 0.04), -0.06, height), (0.05, 0.04, 0.02), BEAM)
    for clump in range(8):
        angle, reach = clump * 2.4 + model.random.uniform(0, 0.6), 0.36 - clump * 0.045
        centre = (math.cos(angle) * reach, math.sin(angle) * reach, 1.05 + clump * 0.14)
        leaves = Material("leaf", tone=0.05 + clump * 0.018)
        model.foliage(centre, model.random.uniform(0.22, 0.3), leaves)


def pine(model: Model) -> None:
    model.tube([(0, 0, 0), (0, 0, 0.6)], 0.1, BEAM)
    tone, stretch = model.random.uniform(-0.1, -0.03), model.random.uniform(0.34, 0.42)
    for tier, radius in enumerate((0.68, 0.57, 0.45, 0.32, 0.2)):
        yaw, pitch, roll = model.random.normal(0, (90, 5, 5))
        with model.at((0, 0, 0.42 + tier * stretch), yaw=yaw, pitch=pitch, roll=roll):
            skirt = [(radius, 0), (radius * 0.62, 0.24), (0, 0.66 - tier * 0.04)]
            model.lathe((0, 0, 0), skirt, Material("pine", straw, tone + tier * 0.035), frill=0.22)


def willow(model: Model) -> None:
    _trunk(model, BEAM, radius=0.16, height=1.3)
    model.foliage((0, 0, 1.45), 0.46, Material("grass", tone=-0.1))
    for frond in range(34):
        reach, drop = model.random.uniform(0.45, 0.8), model.random.uniform(0.45, 0.95)
        arch = [(0.1, 0, 1.9), (reach * 0.6, 0, 1.85), (reach, 0, 1.45), (reach + 0.05, 0, drop)]
        with model.at(yaw=frond * 137.5):
            leaves = Material("grass", straw, model.random.uniform(-0.16, 0))
            model.tube(arch, 0.11, leaves, tip=0.04)


def dead(model: Model) -> None:
    bark = Material("vermin", tone=-0.1)

    def limb(length: float, radius: float, forks: int) -> None:
        kink = model.random.uniform(-0.15, 0.15) * length
        path = [(0, 0, 0), (kink, 0, length / 2), (0, 0, length)]
        model.tube(path, radius, bark, tip=radius * 0.62)
        for side in (-1, 1) if forks else ():
            yaw, roll = model.random.uniform(-50, 50), side * model.random.uniform(20, 48)
            with model.at((0, 0, length), yaw=yaw, roll=roll):
                limb(length * model.random.uniform(0.6, 0.85), radius * 0.6, forks - 1)

    _trunk(model, bark, radius=0.15, height=0.4)
    limb(length=0.8, radius=0.14, forks=3)
