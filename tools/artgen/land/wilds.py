"""Rocks, and what grows or lies in the wild."""

import math

import numpy as np

from tools.artgen.materials import (
    BEAM,
    BONE,
    HAY,
    INK,
    LEAF,
    LINEN,
    RED,
    ROCK,
    WOOD,
    Array,
    Material,
    cell_noise,
)
from tools.artgen.model import Model

GRASS = Material("grass")


def weathering(across: Array, up: Array) -> tuple[Array, Array]:
    """Slanting beds of stone, each with its own tone and a crack below it."""
    bed = up / 0.42 + np.sin(across * 2.3) * 0.35 + np.sin(across * 7) * 0.07
    crack = (bed % 1 < 0.07) * (cell_noise(across * 1.6, bed) > -0.15)
    return cell_noise(across * 1.1, bed) * 0.1 - crack * 0.17, across * 0


def _stone(model: Model, x: float, y: float, radius: float, height: float) -> None:
    rock = Material("rock", weathering, tone=model.random.uniform(0.02, 0.13))
    model.crag((x, y, radius * 0.35), (radius, radius, radius * height), rock)
    model.foliage((x - radius * 0.7, y - radius * 0.6, 0.03), radius * 0.2, GRASS)
    if radius > 0.3 and model.random.random() < 0.45:
        top = (x - radius * 0.1, y - radius * 0.2, radius * (0.33 + height * 0.68))
        with model.at(top, scale=(1, 1, 0.45)):
            model.foliage((0, 0, 0), radius * 0.45, GRASS)


def boulders(model: Model) -> None:
    with model.at(yaw=model.random.uniform(-60, 60)):
        for x, y, radius in (
            (0.1, 0.25, 0.5),
            (-0.32, 0, 0.38),
            (0.45, -0.2, 0.3),
            (-0.35, -0.42, 0.2),
            (0.08, -0.42, 0.2),
        ):
            _stone(model, x, y, radius, height=model.random.uniform(0.9, 1.6))


def crag(model: Model) -> None:
    with model.at(yaw=model.random.uniform(-70, 70), roll=model.random.uniform(-8, 8)):
        _stone(model, 0, 0.15, 0.62, height=model.random.uniform(1.9, 2.7))
        _stone(model, -0.4, -0.15, 0.42, height=model.random.uniform(1.4, 2.3))
        _stone(model, 0.42, -0.25, 0.34, height=1.4)
        _stone(model, 0, -0.55, 0.2, height=1)
    model.foliage((-0.3, -0.5, 0.12), 0.14, LEAF)


def stones(model: Model) -> None:
    with model.at(yaw=model.random.uniform(0, 360)):
        for x, y, radius in ((0, 0.05, 0.2), (0.25, -0.1, 0.12), (-0.22, -0.15, 0.09)):
            _stone(model, x, y, radius, height=1)


def standing_stone(model: Model) -> None:
    with model.at(roll=model.random.uniform(-7, 7)):
        model.crag((0, 0, 0.5), (0.36, 0.24, model.random.uniform(1, 1.3)), ROCK.toned(0.05))
        rune = [(x, -0.26, z) for x, z in ((0.06, 0.5), (-0.07, 0.65), (0.07, 0.8), (-0.05, 0.95))]
        model.tube(rune, 0.022, Material("magic", glow=True))
    model.foliage((-0.25, -0.2, 0.05), 0.1, GRASS)


def bush(model: Model, bloom: str | None = None) -> None:
    with model.at(yaw=model.random.uniform(-35, 35)):
        for x, y, radius in ((0, 0, 0.24), (0.27, -0.08, 0.15), (-0.24, -0.12, 0.13)):
            model.foliage((x, y, radius * 0.8), radius, LEAF.toned(0.03))
            for dx, dz in model.random.uniform(-radius, radius, (4, 2)):
                if bloom:
                    blossom = (x + dx * 0.8, y - radius * 0.9, radius * 1.3 + dz * 0.6)
                    model.ball(blossom, 0.045, Material(bloom, tone=0.14))


def _blades(model: Model, count: int, height: float, spread: float, leaf: Material) -> None:
    for x, y in model.random.normal(0, spread, (count, 2)):
        top, lean = height * model.random.uniform(0.6, 1.1), x * 0.6 + model.random.normal(0, 0.05)
        path = [(x, y, 0), (x + lean * 0.3, y, top * 0.6), (x + lean, y, top)]
        model.tube(path, 0.03, leaf.toned(model.random.uniform(-0.06, 0.1)), tip=0.008)


def tall_grass(model: Model) -> None:
    _blades(model, count=13, height=0.36, spread=0.11, leaf=GRASS.toned(0.08))


def flowers(model: Model, ramp: str) -> None:
    _blades(model, count=9, height=0.2, spread=0.14, leaf=LEAF.toned(0.1))
    for index in range(6):
        angle, reach = index * 2.4 + model.random.uniform(0, 1), 0.13 * math.sqrt(index)
        x, y, z = math.cos(angle) * reach, math.sin(angle) * reach, model.random.uniform(0.17, 0.3)
        model.tube([(x, y, 0), (x, y, z)], 0.014, LEAF)
        model.ball((x, y, z), (0.07, 0.07, 0.035), Material(ramp, tone=0.12))
        model.ball((x, y, z + 0.03), 0.024, Material("gold", tone=0.1))


def reeds(model: Model) -> None:
    _blades(model, count=12, height=0.62, spread=0.11, leaf=GRASS)
    for x, y in model.random.normal(0, 0.13, (3, 2)):
        top = model.random.uniform(0.6, 0.85)
        model.tube([(x, y, 0), (x * 1.3, y, top + 0.1)], 0.014, HAY)
        model.tube([(x * 1.25, y, top - 0.14), (x * 1.3, y, top)], 0.04, WOOD)


def mushrooms(model: Model) -> None:
    with model.at(yaw=model.random.uniform(0, 360)):
        for x, y, size in ((0, 0, 1), (0.22, -0.08, 0.65), (-0.17, -0.14, 0.5)):
            with model.at((x, y, 0), scale=size):
                model.tube([(0, 0, 0), (0, 0, 0.2)], 0.05, LINEN)
                model.lathe((0, 0, 0.18), [(0.17, 0), (0.13, 0.08), (0, 0.13)], RED)
                for spot in range(5):
                    model.ball(
                        (math.cos(spot * 1.3) / 10, math.sin(spot * 1.3) / 10, 0.27), 0.025, LINEN
                    )


def stump(model: Model) -> None:
    model.lathe((0, 0, 0), [(0.27, 0), (0.18, 0.1), (0.17, 0.27)], WOOD.toned(-0.06), frill=0.2)
    model.lathe((0, 0, 0.27), [(0.17, 0), (0, 0.01)], HAY.toned(0.03))
    model.lathe((0, 0, 0.28), [(0.1, 0), (0.08, 0.01)], WOOD)
    _blades(model, count=5, height=0.2, spread=0.18, leaf=GRASS)


def log(model: Model) -> None:
    with model.at((0, 0, 0.13), yaw=model.random.uniform(-50, -15), roll=90):
        model.lathe((0, 0, -0.45), [(0, 0), (0.15, 0), (0.14, 0.9)], WOOD.toned(-0.08), frill=0.15)
        model.lathe((0, 0, 0.45), [(0.14, 0), (0, 0.01)], HAY.toned(0.15))
        model.tube([(0, 0, -0.1), (-0.28, 0, -0.2)], 0.05, BEAM, tip=0.03)
    model.foliage((-0.2, 0, 0.17), 0.1, GRASS)


def skull(model: Model) -> None:
    model.ball((0, 0, 0.12), (0.13, 0.12, 0.12), BONE)
    model.box((0, -0.05, 0), (0.13, 0.11, 0.08), BONE)
    for side in (-1, 1):
        model.ball((side * 0.055, -0.1, 0.14), 0.036, INK)


def bones(model: Model) -> None:
    with model.at((-0.2, -0.15, 0), yaw=model.random.uniform(-30, 30)):
        skull(model)
    with model.at((0.15, 0.1, 0.02), yaw=model.random.uniform(-40, 40)):
        model.tube([(-0.2, 0.1, 0), (0.3, 0.1, 0)], 0.03, BONE)
        for x in (-0.1, 0.03, 0.16):
            model.tube([(x, 0.1, 0), (x, 0.05, 0.2), (x, -0.12, 0.22)], 0.028, BONE, tip=0.015)


def totem(model: Model) -> None:
    model.tube([(0, 0, 0), (0.04, 0, 1.15)], 0.05, BEAM)
    model.tube([(-0.28, 0, 0.8), (0.32, 0, 0.86)], 0.03, WOOD)
    model.plate((0.02, -0.06, 0.8), [(0.02, -0.5), (0.18, -0.3), (0.22, 0)], RED.toned(-0.14))
    with model.at((0.04, -0.05, 1), scale=1.3):
        skull(model)
    stones(model)
