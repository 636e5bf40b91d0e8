"""Clothes and trinkets that several heroes wear."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from tools.artgen.figures.body import on_face
from tools.artgen.figures.curves import curve
from tools.artgen.materials import GOLD, INK, Array, Material
from tools.artgen.model import ORIGIN, Model, Point, Points


def striped(model: Model, profile: Points, cloths: Sequence[Material], *, stripes: int) -> None:
    """A lathed shape in upright stripes, the first of which is centred on the front."""

    def stripe(u: Array, v: Array, *, number: int) -> Sequence[Any]:
        angle = (number + u[:1] - 0.5) * 2 * np.pi / stripes
        radius, height = curve(profile, v[:, :1])
        return radius * np.sin(angle), -radius * np.cos(angle), height

    for number in range(stripes):
        model.patch(partial(stripe, number=number), cloths[number % len(cloths)])


def cord(model: Model, path: Points, radius: float, material: Material) -> None:
    """A smooth strap, rope or hem."""
    model.tube(curve(path, np.linspace(0, 1, 9)).T, radius, material)


def hoop(model: Model, centre: Point, radius: float, thickness: float, material: Material) -> None:
    """An upright ring that faces south."""

    def surface(u: Array, v: Array) -> Sequence[Any]:
        around, through = u * 2 * np.pi, v * 2 * np.pi
        reach = radius + thickness * np.cos(through)
        return reach * np.cos(around), thickness * np.sin(through), reach * np.sin(around)

    with model.at(centre):
        model.patch(surface, material)


def crescent(model: Model, radius: float, width: float, material: Material) -> None:
    """Upright about the origin, with its horns up. `width` is that of its belly."""

    def surface(u: Array, v: Array) -> Sequence[Any]:
        angle, through = (u - 0.5) * 1.62 * np.pi, v * 2 * np.pi
        half = width / 2 * np.sin(u * np.pi).clip(0) ** 0.9 + 0.004
        reach = radius - half + half * np.cos(through)
        return reach * np.sin(angle), half * 0.5 * np.sin(through), -reach * np.cos(angle)

    model.patch(surface, material)


def lashes(model: Model) -> None:
    for side in (-1, 1):
        flick = [on_face(side * 0.115, 0.035), on_face(side * 0.17, 0.05)]
        model.tube(flick, 0.014, INK, tip=0.007)


def purse(model: Model, cloth: Material) -> None:
    """It hangs from the origin."""
    model.ball((0, 0, -0.1), (0.075, 0.065, 0.08), cloth)
    model.lathe(ORIGIN, [(0.025, -0.04), (0.055, 0.025)], cloth, frill=0.3)
    model.lathe(ORIGIN, [(0.042, -0.045), (0.036, -0.02)], GOLD.toned(-0.1))
