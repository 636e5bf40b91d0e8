"""The barrow's dead: its rank and file in red rags, and their king."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from tools.artgen.figures import arms
from tools.artgen.figures.arms import COLD_FIRE
from tools.artgen.figures.body import Face, Figure
from tools.artgen.figures.bones import BONES, Bones
from tools.artgen.figures.curves import horn, tatters
from tools.artgen.figures.poses import Pose
from tools.artgen.materials import BONE, FIRE, GOLD, INK, IRON, LINEN, RED, Array, Material
from tools.artgen.model import ORIGIN, Model

_RAGS = RED.toned(-0.23)
_PURPLE = Material("plum", tone=-0.15)
_OLD_GOLD = GOLD.toned(-0.02)
_GRAVE_BONE = Material("pallor", tone=0.08)


class _RoyalBones(Bones):
    """Bones under a cloak that moves, with eyes that burn until he dies."""

    def trunk(self, model: Model, figure: Figure, pose: Pose) -> None:
        super().trunk(model, figure, pose)
        hanging = 1 - pose.topple / 100  # it spreads flat under him as he falls

        def cloak(u: Array, v: Array) -> Sequence[Any]:
            down = v * (0.7 + 0.6 * abs((u * 6 + 0.2 * np.sin(u * 9)) % 1 - 0.5))
            around = (u - 0.5) * 3.7
            radius = 0.24 + 0.26 * down**0.8 + 0.03 * down * np.sin(u * 26 + pose.flutter * 5)
            back = np.cos(around) * radius * 0.8 + pose.flutter * 0.2 * down**2
            return np.sin(around) * radius, back * hanging, 0.4 - down * 0.84

        model.patch(cloak, _PURPLE)

    def head(self, model: Model, figure: Figure, pose: Pose) -> None:
        super().head(model, figure, pose)
        if pose.eyes_shut:
            return
        lick = 0.02 * (pose.breath + pose.twist / 9 % 1)
        for side in (-1, 1):
            fire = [
                (side * 0.1, -0.21, 0),
                (side * 0.17, -0.22, 0.06),
                (side * 0.26, -0.2, 0.15 + lick),
            ]
            horn(model, fire, 0.05, COLD_FIRE)
            model.ball((side * 0.1, -0.25, 0), 0.025, COLD_FIRE.toned(0.4))


def _cracked_skull(model: Model) -> None:
    crack = [(0.1, -0.165, 0.155), (0.06, -0.15, 0.19), (0.1, -0.09, 0.21), (0.06, 0, 0.24)]
    model.tube(crack, 0.012, INK)
    with model.at((0, 0.01, 0.13), pitch=-14, roll=-12):
        model.lathe(ORIGIN, [(0.24, -0.01), (0.22, 0.06)], _RAGS)
        for side in (-1, 1):
            end = [
                (-0.14, 0.19, 0.03),
                (-0.27, 0.28, 0.04 + side * 0.05),
                (-0.36, 0.3, side * 0.1 - 0.06),
            ]
            horn(model, end, 0.045, _RAGS)


def _shroud(model: Model) -> None:
    model.lathe((0, 0.02, 0.35), [(0.22, 0), (0.1, 0.09)], _RAGS, frill=0.35)
    with model.at((0, 0.2, 0.39), pitch=14):
        tatters(model, width=0.34, drop=0.4, material=_RAGS)


def _tall_crown(model: Model) -> None:
    with model.at((0, 0.02, 0.15), pitch=-8):
        model.lathe(ORIGIN, [(0.235, -0.01), (0.25, 0.02), (0.235, 0.05), (0.25, 0.1)], _OLD_GOLD)
        model.ball((0, -0.245, 0.06), (0.042, 0.025, 0.055), COLD_FIRE)
        for index, yaw in enumerate(range(0, 360, 45)):
            with model.at(yaw=yaw), model.at((0, -0.24, 0.09), pitch=14):
                point = [(0.1, 0), (0.04, 0.08), (0, 0.18 if index % 2 else 0.32)]
                model.plate(ORIGIN, point, _OLD_GOLD, bulge=0.03)


def _ermine_and_chain(model: Model) -> None:
    for index, angle in enumerate(np.linspace(-2.4, 2.4, 11)):
        x, y = np.sin(angle), np.cos(angle)
        model.ball((x * 0.25, y * 0.2, 0.39), (0.1, 0.1, 0.075), LINEN)
        if index % 2 == 0:
            model.ball((x * 0.33, y * 0.28, 0.41), (0.02, 0.02, 0.032), INK)
    model.tube([(-0.14, -0.19, 0.36), (0, -0.21, 0.25), (0.14, -0.19, 0.36)], 0.02, _OLD_GOLD)
    model.ball((0, -0.22, 0.23), (0.05, 0.025, 0.055), COLD_FIRE)
    with model.at((0, -0.2, 0.03), pitch=-10):
        tatters(model, width=0.2, drop=0.36, material=_PURPLE)


SKELETON = Figure(
    anatomy=BONES,
    skin=BONE,
    coat=_RAGS,
    sleeves=BONE,
    legs=BONE,
    face=Face(iris=FIRE.toned(-0.35)),
    headgear=_cracked_skull,
    outfit=_shroud,
    right_hand=arms.rusty_sword,
    left_hand=arms.broken_shield,
    reach=0.78,
    size=1.05,
    girth=0.95,
    head_size=0.95,
)
BARROW_KING = Figure(
    anatomy=_RoyalBones(),
    skin=_GRAVE_BONE,
    coat=_PURPLE,
    sleeves=_GRAVE_BONE,
    legs=_GRAVE_BONE,
    belt=_OLD_GOLD,
    gloves=IRON,
    light=COLD_FIRE.toned(0.3),
    face=Face(iris=COLD_FIRE),
    headgear=_tall_crown,
    outfit=_ermine_and_chain,
    right_hand=partial(arms.greatsword, hilt=_OLD_GOLD, inlay=COLD_FIRE),
    reach=1.08,
    size=1.42,
    girth=1.08,
    head_size=0.82,
    leg_length=1.12,
    hat_room=0.26,
)
