"""The frost witch: a crown of icicles, and a frozen gown as wide as she is tall."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from tools.artgen.figures import poses
from tools.artgen.figures.arms import BROADSIDE
from tools.artgen.figures.body import Face, Figure, build_figure, on_face
from tools.artgen.figures.creature import biped
from tools.artgen.figures.crystals import (
    DEEP_ICE,
    FROST_LIGHT,
    ICE,
    PALE_ICE,
    QUEENS_CLOTH,
    QUEENS_LIGHT,
    crystal,
    icicle,
    prism,
    snowflake,
)
from tools.artgen.figures.curves import curve
from tools.artgen.figures.features import both_sides, lock, ruff
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.robes import Robe
from tools.artgen.materials import Array, Material
from tools.artgen.model import ORIGIN, Model

_HAIR = Material("granite", tone=-0.32, gloss=0.25)
_ERMINE = Material("snow", tone=0.16)
_BELL = [(0.56, 0.03), (0.48, 0.2), (0.34, 0.37), (0.12, 0.47)]


class _Gown(Robe):
    """It is frozen stiff, so she glides, and it turns and tilts as a whole."""

    def legs(self, model: Model, figure: Figure, pose: Pose, hips: Array) -> None:
        flattened = 1 - pose.topple / 170
        lift = pose.hips[2] * (pose.hips[2] > 0)
        with (
            model.at((hips[0], hips[1], lift), pitch=pose.flutter * 5, scale=(1, flattened, 1)),
            model.at(yaw=pose.twist + pose.breath * 2),
        ):
            model.lathe(ORIGIN, curve(_BELL, np.linspace(0, 1, 9)).T, QUEENS_CLOTH, frill=0.05)
            for yaw in range(0, 360, 30):
                with model.at(yaw=yaw):
                    if yaw % 60:
                        crystal(
                            model, (0, -0.52, 0.03), (0, -0.68, 0.17), 0.07, DEEP_ICE.toned(0.1)
                        )
                    else:
                        crystal(model, (0, -0.52, 0.02), (0, -0.58, 0.24), 0.075)
                        icicle(model, (0, -0.2, 0.45), (0, -0.5, 0.22), 0.075, PALE_ICE)

    def trunk(self, model: Model, figure: Figure, pose: Pose) -> None:
        prism(model, ORIGIN, [(0.12, 0), (0.2, 0.25), (0.17, 0.35), (0.06, 0.43)], DEEP_ICE)


def _icicle_crown(model: Model) -> None:
    model.ball((0, 0.06, 0.03), (0.275, 0.24, 0.25), _HAIR)
    model.ball(on_face(0, -0.135), (0.042, 0.016, 0.022), QUEENS_CLOTH.toned(-0.1))
    lock(model, (0, 0.2, 0), (0, 0.32, -0.7), 0.15, _HAIR)
    for _ in both_sides(model):
        lock(model, (0.22, -0.06, 0.08), (0.27, -0.12, -0.42), 0.065, _HAIR)
    with model.at((0, 0.02, 0.15), pitch=-6):
        model.lathe(ORIGIN, [(0.245, -0.01), (0.25, 0.06)], Material("ice", tone=0.1, gloss=0.4))
        model.ball((0, -0.25, 0.05), (0.045, 0.03, 0.065), QUEENS_LIGHT)
        for yaw in range(-144, 180, 36):
            with model.at(yaw=yaw):
                height = 0.28 + 0.62 * math.exp(-abs(yaw) / 62)
                icicle(model, (0, -0.21, 0.03), (0, -0.3, height), 0.068, ICE.toned(0.04))


def _fan_collar(model: Model) -> None:
    ruff(model, (0, 0, 0.38), (0.14, 0.11), _ERMINE, count=10, flare=0.14, drop=0.08, radius=0.055)
    for _ in both_sides(model):
        for x, z in ((0.56, 0.52), (0.55, 0.74)):
            icicle(model, (0.12, 0.14, 0.36), (x, 0.28, z), 0.07, DEEP_ICE)


def _wand(model: Model) -> None:
    model.tube([(0, 0, -0.16), (0, 0, 0.36)], 0.024, _HAIR)
    with model.at((0, 0, 0.48), yaw=BROADSIDE):
        snowflake(model, 0.2, FROST_LIGHT.toned(-0.1))


_WITCH = Figure(
    anatomy=_Gown(trim=_ERMINE),
    skin=Material("spirit", tone=0.2),
    coat=QUEENS_CLOTH,
    sleeves=QUEENS_CLOTH,
    legs=QUEENS_CLOTH,
    face=Face(frown=0.035, smile=-0.005, nose=0.026, brows=_HAIR, iris=QUEENS_LIGHT),
    headgear=_icicle_crown,
    outfit=_fan_collar,
    right_hand=_wand,
    light=FROST_LIGHT,
    reach=0.48,
    size=1.05,
    girth=0.9,
    head_size=0.86,
    leg_length=1.45,
    hat_room=0.3,
)
_HAUGHTY = Pose(right=Hand((-0.45, -0.2, 0.16), pitch=16, roll=-34), left=Hand((0.42, -0.14, 0.14)))


def _freeze() -> list[Pose]:
    """Wind up, rise off the ground with her arms spread, and whip the wand down."""
    aloft = Hand((-0.46, -0.02, 0.52), pitch=-10, roll=-36)
    risen = replace(_HAUGHTY, right=aloft, left=Hand((0.46, -0.02, 0.52)), lean=-9, nod=-8)
    pointed = Hand((-0.22, -0.46, 0.3), pitch=80, roll=-8)
    casting = replace(_HAUGHTY, right=pointed, left=Hand((0.42, 0.16, 0.3)), lean=14, twist=30)
    return [
        replace(_HAUGHTY, right=Hand((-0.1, -0.3, 0.2), pitch=30, roll=40), twist=24, nod=10),
        replace(risen, hips=(0, 0, 0.07), twist=-14, flare=0.2),
        replace(risen, hips=(0, 0.03, 0.13), twist=-34, flare=0.5, eyes_shut=True),
        replace(casting, hips=(0, -0.08, 0.06), flare=1, swept_from=aloft, shouting=True),
        replace(casting, hips=(0, -0.06, 0.02), flare=0.3),
        replace(_HAUGHTY, twist=10),
    ]


FROST_WITCH = biped(
    partial(build_figure, figure=_WITCH),
    _HAUGHTY,
    _freeze(),
    icon_span=1.1,
    walk=poses.walk(_HAUGHTY, weapon_swing=0.04),
)
