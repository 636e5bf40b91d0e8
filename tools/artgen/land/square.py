"""What furnishes a town square."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tools.artgen.buildings import parts
from tools.artgen.land import wilds
from tools.artgen.materials import BEAM, GOLD, HAY, LINEN, PLANK, STONE, TRIM, WOOD, Array, Material
from tools.artgen.model import ORIGIN, Model

_TURN = -24


def _pick(model: Model, *ramps: str) -> str:
    return ramps[model.random.integers(len(ramps))]


def planter(model: Model) -> None:
    model.lathe(ORIGIN, [(0.34, 0), (0.4, 0.22)], STONE)
    model.lathe((0, 0, 0.2), [(0.44, 0), (0.44, 0.07), (0.33, 0.07), (0, 0.03)], TRIM)
    with model.at((0, 0, 0.22), scale=1.15):
        wilds.bush(model, bloom=_pick(model, "red", "linen", "gold", "pink"))


def bench(model: Model) -> None:
    with model.at(yaw=_TURN / 2):
        model.box((0, 0, 0.22), (0.95, 0.3, 0.06), WOOD.toned(0.14))
        for height in (0.36, 0.5):
            model.box((0, 0.16, height), (0.95, 0.04, 0.09), WOOD.toned(0.1))
        for x in (-0.38, 0.38):
            model.box((x, 0, 0), (0.08, 0.26, 0.22), BEAM)
            model.tube([(x, 0.2, 0), (x, 0.2, 0.58)], 0.035, BEAM)


def stall(model: Model) -> None:
    cloth = Material(_pick(model, "red", "teal", "violet", "gold"), tone=0.04)
    with model.at(yaw=_TURN):
        model.box(ORIGIN, (0.92, 0.5, 0.36), PLANK.toned(0.08))
        for x, fruit in ((-0.28, "red"), (0, "leaf"), (0.28, "autumn")):
            for dx, y in model.random.uniform(-1, 1, (6, 2)) * (0.08, 0.18):
                model.ball((x + dx, y, 0.41), 0.065, Material(fruit, tone=0.12))
        for x in (-0.46, 0.46):
            for y, height in ((-0.22, 1.08), (0.28, 1.3)):
                model.tube([(x, y, 0), (x, y, height)], 0.028, WOOD)
        for stripe, left in enumerate(np.linspace(-0.55, 0.33, 5)):

            def awning(u: Array, v: Array, left: float = left) -> Sequence[Any]:
                return left + u * 0.22, v * 0.66 - 0.3, 1.08 + v * 0.28

            canvas = LINEN.toned(0.08) if stripe % 2 else cloth
            model.patch(awning, canvas)
            model.ball((left + 0.11, -0.3, 1.06), (0.11, 0.015, 0.1), canvas)


def handcart(model: Model) -> None:
    with model.at(yaw=_TURN):
        for y in (-0.27, 0.27):
            with model.at((0, y, 0.24), pitch=90):
                model.lathe(ORIGIN, [(0, -0.03), (0.24, -0.03), (0.24, 0.03), (0.18, 0.03)], BEAM)
                model.lathe(ORIGIN, [(0.18, 0.02), (0.05, 0.02), (0, 0.07)], WOOD.toned(0.1))
        with model.at((0, 0, 0.28), roll=12):
            model.box(ORIGIN, (0.72, 0.44, 0.2), PLANK.toned(0.1))
            model.ball((0, 0, 0.22), (0.34, 0.21, 0.2), HAY.toned(0.06))
            for y in (-0.18, 0.18):
                model.tube([(0.3, y, 0.02), (0.78, y, 0)], 0.028, WOOD)


def standard(model: Model) -> None:
    model.lathe(ORIGIN, [(0.17, 0), (0.12, 0.2), (0, 0.2)], TRIM)
    model.tube([ORIGIN, (0, 0, 1.65)], 0.035, WOOD)
    model.ball((0, 0, 1.7), 0.065, GOLD)
    parts.banner(model, (0, 0, 1.52))
