"""The beastmaster's hound: white and tan, with hanging ears and a coat of the crown's blue."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from tools.artgen.figures.beasts import Beast, BeastPose
from tools.artgen.figures.curves import sweep
from tools.artgen.figures.features import IVORY, MAW, both_sides, spike
from tools.artgen.figures.tailoring import hoop
from tools.artgen.materials import GOLD, INK, LINEN, RED, TEAM, Array, Material
from tools.artgen.model import ORIGIN, Model

_TAN = Material("autumn", tone=0.02)
_LIVER = Material("wood", tone=-0.06)
_WHITE = LINEN.toned(0.14)
_TONGUE = Material("pink", tone=0.02)


def _head(model: Model, pose: BeastPose) -> None:
    model.mark("face", (0, -0.1, -0.02))
    model.ball(ORIGIN, (0.19, 0.19, 0.185), _TAN)
    model.ball((0, -0.075, 0.04), (0.055, 0.125, 0.145), _WHITE)
    with model.at((0, -0.1, -0.045), pitch=-pose.jaw * 0.3):
        model.tube([ORIGIN, (0, -0.19, 0)], 0.1, _WHITE, tip=0.082)
        model.ball((0, -0.265, 0.035), (0.056, 0.042, 0.042), INK)
        for _ in both_sides(model):
            model.ball((0.055, -0.16, -0.04), (0.052, 0.095, 0.065), _WHITE)
            spike(model, (0.045, -0.22, -0.06), (0.045, -0.22, -0.13), 0.018, IVORY)
    with model.at((0, -0.06, -0.125), pitch=pose.jaw * 0.8):
        model.tube([ORIGIN, (0, -0.19, 0)], 0.066, _WHITE, tip=0.046)
        model.ball((0, -0.1, 0.035), (0.05, 0.11, 0.03), MAW)
        model.ball((0.015, -0.235, -0.005), (0.04, 0.04, 0.065), _TONGUE)
    flap = math.sin(pose.wag) * 0.035 + max(pose.rise, 0)
    for _ in both_sides(model):
        with model.at((0.095, -0.15, 0.06), yaw=32):
            if pose.eyes_shut:
                model.tube([(-0.035, -0.01, 0), (0.035, -0.01, 0)], 0.014, INK)
            else:
                model.ball(ORIGIN, (0.034, 0.024, 0.044), INK)
                model.ball((-0.008, -0.02, 0.016), 0.012, Material("linen", tone=0.3, glow=True))
        with model.at((0.16, 0.02, 0.13), roll=-22 - flap * 400, pitch=flap * 300, yaw=-20):
            model.ball((0.02, 0, -0.15), (0.05, 0.1, 0.19), _LIVER)


def _coat(u: Array, v: Array, *, proud: float, border: float) -> Sequence[Any]:
    angle, along = (2 * u - 1) * (1.75 - border * 5), (2 * v - 1) * (0.17 - border)
    radius = 0.185 - along * 0.12 + proud
    return radius * np.sin(angle), along + 0.02, radius * np.cos(angle) + 0.01


def _hound(model: Model, pose: BeastPose) -> None:
    model.tube([(0, -0.18, 0), (0, 0.05, 0.02), (0, 0.26, 0.03)], 0.195, _TAN, tip=0.14)
    model.ball((0, -0.27, -0.03), (0.145, 0.14, 0.19), _WHITE)
    model.patch(lambda u, v: _coat(u, v, proud=0, border=0), GOLD)
    model.patch(lambda u, v: _coat(u, v, proud=0.012, border=0.03), TEAM.toned(0.04))
    model.tube([(0, -0.24, 0.06), (0, -0.36, 0.24)], 0.125, _TAN)
    with model.at((0, -0.3, 0.14), pitch=-52):
        hoop(model, ORIGIN, 0.135, 0.036, RED)
    model.ball((0, -0.43, 0), (0.045, 0.025, 0.05), GOLD.toned(0.1))
    sway = math.sin(pose.wag) * 0.11
    bend, tip = (sway * 0.6, 0.52, 0.3), (sway * 1.4, 0.48, 0.5)
    sweep(model, [(0, 0.34, 0.08), (sway * 0.2, 0.47, 0.16), bend], [0.05, 0.05, 0.046], _TAN)
    model.tube([bend, tip], 0.05, _WHITE, tip=0.018)
    with model.at((0, -0.42, 0.32), pitch=pose.nod - 6, scale=1.12):
        _head(model, pose)


HOUND = Beast(_hound, _TAN, _WHITE, height=0.46, half_length=0.23, leg_radius=0.052, size=0.8)
