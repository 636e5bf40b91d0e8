"""Smoke, gas and explosions, modelled as heaps of balls."""

import math

import numpy as np

from tools.artgen import symbols
from tools.artgen.figures.effects import flare
from tools.artgen.materials import FIRE, Material
from tools.artgen.model import ORIGIN, Model, Point

SMOKE = Material("rock", tone=-0.04)


def puff(model: Model, centre: Point, radius: float, material: Material = SMOKE) -> None:
    with model.at(centre, scale=radius):
        model.ball(ORIGIN, 0.8, material.toned(0.05))
        for lobe in range(5):
            turn = lobe * 2.4 + radius * 20
            place = (math.cos(turn) * 0.6, math.sin(turn) * 0.6, lobe * 0.16 - 0.35)
            model.ball(place, 0.5, material)


def plume(model: Model, phase: float, material: Material = SMOKE, *, drift: float = 0.2) -> None:
    """Puffs that rise a tile from the origin, swell and thin away. It loops with `phase`."""
    for index in range(3):
        age = (index + phase / math.tau) / 3
        radius = 0.04 + 0.17 * math.sin(age**1.3 * math.pi)
        puff(model, (math.sin(age * 6) * 0.06, drift * age**2, age), radius, material)


def explosion(model: Model, age: float, fire: Material = FIRE, smoke: Material = SMOKE) -> None:
    """About two tiles across. It is a flash at `age` 0, a fireball, and by 1 a few wisps."""
    if age < 0.5:
        with model.at(scale=2 + age * 1.6):
            flare(model, 1, fire.toned(-0.1))
    if not age:
        return
    for index in range(11):
        up = 1 - index / 9
        turn, out = index * 2.4, math.sqrt(1 - up**2)
        place = np.multiply((math.cos(turn) * out, math.sin(turn) * out, up), 0.25 + 0.6 * age)
        burning = age < 0.4 or (age < 0.7 and index % 2)
        material = fire.toned(index % 3 * 0.1 - 0.28) if burning else smoke
        puff(model, np.add(place, (0, 0, 0.3 * age**2)), 0.42 - 0.32 * age**1.5, material)


def halo(model: Model, centre: Point, radius: float, light: Material) -> None:
    """A level ring of light."""
    with model.at(centre, pitch=90):
        symbols.stroke(model, symbols.circle(radius), 0.03, light)
