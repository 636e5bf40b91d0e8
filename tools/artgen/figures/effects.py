"""Light that a figure throws: the streak behind a weapon, and the flare of a spell."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tools.artgen.figures.poses import Hand
from tools.artgen.materials import Array, Material
from tools.artgen.model import ORIGIN, Model, rotation

WHITE_LIGHT = Material("linen", tone=0.42, glow=True)


def streak(
    model: Model, start: Hand, end: Hand, reach: float, light: Material = WHITE_LIGHT
) -> None:
    """A crescent along the path of the weapon's tip, widest where the weapon is now."""
    steps = np.linspace(0, 1, 12)
    grips, blades = [], []
    for step in steps:
        yaw, pitch, roll = (1 - step) * _angles(start) + step * _angles(end)
        grips.append(np.multiply(start.place, 1 - step) + np.multiply(end.place, step))
        blades.append(rotation(yaw, pitch, roll) @ (0, 0, reach))

    def crescent(u: Array, v: Array) -> Sequence[Any]:
        along_blade = 1.04 - 0.42 * u**1.5 * v
        return [
            np.interp(u, steps, grip) + np.interp(u, steps, blade) * along_blade
            for grip, blade in zip(np.transpose(grips), np.transpose(blades), strict=True)
        ]

    model.patch(crescent, light)


def _angles(hand: Hand) -> Array:
    return np.array([hand.yaw, hand.pitch, hand.roll])


def flare(model: Model, strength: float, light: Material) -> None:
    """A burst around the origin. Its rays point every way, so that it shows from any side."""
    model.ball(ORIGIN, 0.09 + 0.1 * strength, light.toned(0.16))
    count = 14
    for ray in range(count):
        with model.at(yaw=ray * 137.5, pitch=np.degrees(np.arccos(1 - (2 * ray + 1) / count))):
            model.lathe(ORIGIN, [(0.085, 0), (0, 0.14 + 0.3 * strength)], light.toned(0.14))
