"""The warden: a suit of armour that a spirit wears, trailing mist where its legs would be."""

import numpy as np

from tools.artgen import gear
from tools.artgen.figures.body import Anatomy, Face, Figure
from tools.artgen.figures.curves import horn, sweep
from tools.artgen.figures.poses import Pose
from tools.artgen.materials import INK, Array, Material
from tools.artgen.model import ORIGIN, Model

_ARMOUR = Material("spirit", tone=-0.06, gloss=0.5)
_EDGING = Material("spirit", tone=0.3, glow=True)
_MIST = Material("magic", tone=0.04, glow=True)
_SHROUD = Material("spirit", tone=-0.28)


class _Spirit(Anatomy):
    def legs(self, model: Model, figure: Figure, pose: Pose, hips: Array) -> None:
        """The mist sways with the stride, and thins away as the armour falls."""
        sway = pose.right_foot[1] * 0.4 + pose.breath * 0.04
        trail = 0.12 + pose.flutter * 0.22
        with model.at(hips, scale=1 - pose.topple / 130):
            tail = [
                ORIGIN,
                (-sway / 2, 0, -0.2),
                (sway, trail / 2, -0.33),
                (0.16, trail * 1.6, -0.36),
            ]
            sweep(model, tail, [0.19, 0.125, 0.06, 0.005], _MIST, across=(1, -0.5, 0))
            for side in (-1, 1):
                wisp = [(side * 0.13, 0, -0.08), (side * 0.2, 0.04, -0.2)]
                horn(model, [*wisp, (side * 0.28 + sway, trail, -0.27)], 0.07, _MIST)

    def trunk(self, model: Model, figure: Figure, pose: Pose) -> None:
        cuirass = [(0.16, 0.04), (0.22, 0.22), (0.19, 0.35), (0.07, 0.43)]
        model.lathe(ORIGIN, cuirass, figure.coat)
        model.lathe(ORIGIN, [(0.25, -0.1), (0.16, 0.06)], figure.coat, frill=0.2)
        model.lathe(ORIGIN, [(0.185, 0.03), (0.185, 0.08)], figure.belt)

    def head(self, model: Model, figure: Figure, pose: Pose) -> None:
        """A hollow under the helm, and two lights in it."""
        model.lathe(ORIGIN, [(0.21, -0.2), (0.225, 0.1)], INK)
        if not pose.eyes_shut:
            for side in (-1, 1):
                with model.at((side * 0.095, -0.205, 0.015), yaw=side * 24, roll=-side * 14):
                    model.ball(ORIGIN, (0.056, 0.025, 0.032), _MIST.toned(0.15))


def _great_helm(model: Model) -> None:
    model.lathe(ORIGIN, [(0.255, 0.08), (0.23, 0.19), (0.13, 0.3), (0, 0.38)], _ARMOUR)
    model.lathe(ORIGIN, [(0.265, 0.07), (0.26, 0.115)], _EDGING)
    model.lathe(ORIGIN, [(0.2, -0.24), (0.25, -0.2), (0.255, -0.055)], _ARMOUR)
    model.ball((0, 0.09, 0), (0.26, 0.2, 0.2), _ARMOUR)
    model.tube([(0, -0.255, 0.1), (0, -0.26, -0.2)], 0.024, _EDGING)
    for across in (-0.14, -0.08, 0.08, 0.14):
        front = -np.sqrt(0.252**2 - across**2)
        model.tube([(across, front, -0.1), (across, front, -0.16)], 0.012, INK)
    for back, height in ((0.1, 0.66), (0.28, 0.56), (0.4, 0.36)):
        flame = [(0, 0.02, 0.28), (0, back * 0.4, 0.2 + height * 0.45), (back * 0.3, back, height)]
        sweep(model, flame, [0.04, 0.085, 0.005], _MIST)


def _spiked_pauldrons(model: Model) -> None:
    model.plate((0, -0.225, 0.23), [(0, -0.09), (0.07, 0), (0, 0.09)], _EDGING, bulge=0.02)
    for side in (-1, 1):
        model.ball((side * 0.23, 0, 0.35), (0.13, 0.135, 0.1), _ARMOUR)
        horn(model, [(side * 0.26, 0, 0.38), (side * 0.4, 0, 0.5)], 0.06, _EDGING)


def _halberd(model: Model) -> None:
    model.tube([(0, 0, -0.5), (0, 0, 0.86)], 0.03, _SHROUD)
    gear.blade(model, [(0.025, 0.82), (0.055, 0.9), (0, 1.12)], _EDGING)
    with model.at((0, 0, 0.7), yaw=58):
        horn(model, [ORIGIN, (0.12, 0, 0.01), (0.2, 0, -0.06)], 0.05, _EDGING)
        with model.at(roll=-90):
            edge = [(0.05, 0), (0.07, 0.1), (0.2, 0.2), (0.12, 0.28), (0, 0.31)]
            model.plate(ORIGIN, edge, _MIST.toned(0.1), bulge=0.03)


WARDEN = Figure(
    anatomy=_Spirit(),
    coat=_ARMOUR,
    sleeves=_SHROUD,
    legs=_MIST,
    skin=_ARMOUR,
    belt=_EDGING,
    cape=_SHROUD,
    face=Face(),
    headgear=_great_helm,
    outfit=_spiked_pauldrons,
    right_hand=_halberd,
    reach=0.95,
    light=_MIST.toned(0.25),
    size=0.96,
    girth=1.1,
    head_size=0.9,
    hat_room=0.3,
    leg_length=1.15,
)
