"""The slime: a glossy drop of jelly that hops, slams and bursts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tools.artgen.figures.curves import curve
from tools.artgen.materials import BONE, INK, Array, Material
from tools.artgen.model import ORIGIN, Model

_JELLY = Material("venom", tone=-0.13, gloss=0.9)
_WHITE = Material("linen", tone=0.2, glow=True)
_GULLET = Material("pine", tone=-0.4)
_DROP = [(0.4, 0), (0.46, 0.12), (0.41, 0.34), (0.33, 0.54), (0.18, 0.68), (0, 0.72)]


@dataclass(frozen=True)
class SlimePose:
    stretch: float = 1  # of its height; it keeps its volume
    lean: float = 0  # tiles by which the tip is ahead of the base
    ahead: float = 0
    rise: float = 0
    gape: float = 0.3
    burst: float = 0  # from 0, whole, to 1, a still puddle


IDLE = [
    SlimePose(stretch=1 + 0.09 * math.sin(t), lean=0.06 * math.cos(t))
    for t in np.arange(6) * math.pi / 3
]
HOP = [
    SlimePose(0.68, ahead=0.1),
    SlimePose(0.88, lean=0.12, ahead=-0.05),
    SlimePose(1.32, lean=0.2, ahead=-0.14, rise=0.08),
    SlimePose(1.16, lean=0.06, ahead=-0.08, rise=0.3, gape=0.6),
    SlimePose(0.92, lean=-0.06, rise=0.4, gape=0.7),
    SlimePose(1.04, lean=-0.14, ahead=0.08, rise=0.31, gape=0.6),
    SlimePose(1.22, lean=-0.16, ahead=0.15, rise=0.1),
    SlimePose(0.78, lean=0.04, ahead=0.2),
]
SLAM = [
    SlimePose(0.8, lean=-0.1, ahead=-0.05),
    SlimePose(0.62, lean=-0.22, ahead=-0.12, gape=0.6),
    SlimePose(1.42, lean=0.22, ahead=0.1, rise=0.22, gape=1.3),
    SlimePose(0.86, lean=0.42, ahead=0.36, gape=1.5),
    SlimePose(0.62, lean=0.14, ahead=0.3, gape=0.2),
    SlimePose(1.1, lean=-0.12, ahead=0.1),
]
BURST = [
    SlimePose(0.7, gape=1),
    SlimePose(1.45, lean=-0.1, gape=1.4),
    *(SlimePose(burst=burst) for burst in (0.25, 0.5, 0.75, 1)),
]


def build_slime(model: Model, pose: SlimePose) -> None:
    if pose.burst:
        _splash(model, pose.burst)
        return
    girth = pose.stretch**-0.5
    with model.at((0, -pose.ahead, pose.rise), scale=(girth, girth, pose.stretch)):

        def skin(u: Array, v: Array) -> Sequence[Any]:
            radius, height = curve(_DROP, v[:, :1])
            around = u * 2 * np.pi
            radius = radius * (1 + 0.1 * (1 - v) ** 3 * np.sin(around * 6 + pose.stretch * 9))
            return radius * np.sin(around), radius * np.cos(around) - _sway(pose, height), height

        model.patch(skin, _JELLY)
        model.ball((0, 0, 0.05), (0.33, 0.33, 0.08), _JELLY)
        _face(model, pose)
        for yaw in (-52, 48, 120, 180, 245):
            with model.at(yaw=yaw):
                model.ball((0, -0.42, 0.045), (0.12, 0.11, 0.06), _JELLY)
        for yaw, height, size in ((100, 0.2, 0.06), (150, 0.4, 0.075), (205, 0.2, 0.05)):
            with model.at((0, -_sway(pose, height), height), yaw=yaw):
                model.ball((0, height * 0.35 - 0.5, 0), size, _JELLY.toned(0.12))


def _sway(pose: SlimePose, height: Any) -> Any:
    return pose.lean * (height / 0.8) ** 2


def _face(model: Model, pose: SlimePose) -> None:
    model.mark("face", (0, -0.1, 0.4))
    for side in (-1, 1):
        with model.at((side * 0.15, -0.355 - _sway(pose, 0.4), 0.4), yaw=side * 24, pitch=-20):
            _eye(model)
            brow = [(-side * 0.085, -0.045, 0.06), (side * 0.08, -0.02, 0.125)]
            model.tube(brow, 0.028, _GULLET.toned(0.1))
    with model.at((0, -0.42 - _sway(pose, 0.2), 0.19)):
        model.ball(ORIGIN, (0.12 + 0.05 * pose.gape, 0.055, 0.02 + 0.075 * pose.gape), _GULLET)
        for x in (-0.06, 0.06):
            lip = 0.015 + 0.06 * pose.gape
            model.tube(
                [(x, -0.04, lip), (x, -0.055, lip - 0.05)], 0.024, _JELLY.toned(0.25), tip=0.012
            )
    with model.at((0, -_sway(pose, 0.58), 0.58)):
        model.ball((0.1, 0.02, 0.14), 0.085, _JELLY.toned(0.1))
        model.ball((0.2, 0.1, 0.08), 0.055, _JELLY.toned(0.1))


def _eye(model: Model) -> None:
    model.ball(ORIGIN, (0.095, 0.06, 0.11), _WHITE)
    model.ball((0, -0.045, -0.01), (0.048, 0.025, 0.06), INK)
    model.ball((-0.015, -0.068, 0.012), 0.014, _WHITE)


def _splash(model: Model, age: float) -> None:
    """A spreading puddle, and gobbets that fly out and land around it."""
    spread, flight = 0.34 + 0.16 * age, 4 * age * (1 - age)
    model.ball(ORIGIN, (spread, spread, 0.07 + 0.3 * (1 - age) ** 2), _JELLY.toned(-0.06))
    for index, yaw in enumerate(range(10, 360, 51)):
        far = 1 + index % 3 * 0.14
        with model.at(yaw=yaw):
            model.ball((spread * 0.8, 0, 0), (0.17 * far, 0.15, 0.06), _JELLY.toned(-0.06))
            gobbet = ((0.25 + 0.42 * age) * far, 0.1, flight * 0.4 * far**3)
            model.ball(gobbet, (0.075, 0.075, 0.035 + 0.055 * flight), _JELLY)
            if age < 0.6:
                model.tube([(0.2, 0, 0.1), (0.3 + age * 0.5, 0, 0.4)], 0.11, _JELLY, tip=0.03)
    for side in (-1, 1):
        with model.at((side * 0.17, side * 0.06, 0.09 + flight * 0.65), yaw=side * 30, pitch=-40):
            _eye(model)
    model.tube([(-0.1, -0.26, 0.05), (0.14, -0.3, 0.06)], 0.028, BONE)
