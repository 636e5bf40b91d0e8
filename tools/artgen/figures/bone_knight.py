"""The bone knight: a skeleton in plate, with a flail, on the skeleton of his horse."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from tools.artgen import gear
from tools.artgen.buildings import wild
from tools.artgen.buildings.clutter import flame
from tools.artgen.figures import poses
from tools.artgen.figures.arms import BLACK_IRON, SOUL_FIRE
from tools.artgen.figures.beasts import Beast, BeastPose
from tools.artgen.figures.body import Anatomy, Face, Figure
from tools.artgen.figures.bones import BONES
from tools.artgen.figures.curves import curve, horn
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.riding import Mount, mounted_clips, ride
from tools.artgen.figures.staging import Cue, usual_cycles
from tools.artgen.materials import BEAM, BONE, GOLD, INK, STEEL, Array, Material
from tools.artgen.model import ORIGIN, Model
from tools.artgen.sheet import Clips

_PLATE = Material("rime", tone=-0.12, gloss=0.5)
_PALL = Material("violet", tone=-0.24)
_BRASS = GOLD.toned(-0.14)
_SOUL = SOUL_FIRE.toned(0.14)


def _horse_skull(model: Model, pose: BeastPose) -> None:
    with model.at(scale=(0.56, 0.8, 0.7)):
        wild.beast_skull(model, INK if pose.eyes_shut else _SOUL)
    model.tube([(0, 0.02, 0.1), (0, -0.3, 0.03)], 0.08, _PLATE, tip=0.045)
    model.tube([(0, -0.1, 0.12), (0, -0.24, 0.42)], 0.045, STEEL, tip=0.008)
    for side in (-1, 1):
        model.tube([(side * 0.09, 0.08, 0.1), (side * 0.14, 0.14, 0.3)], 0.05, BONE, tip=0.01)
        with model.at((0, 0, -0.12), pitch=pose.jaw * 0.6):
            model.tube([(side * 0.09, 0, 0), (side * 0.035, -0.42, -0.04)], 0.05, BONE, tip=0.028)


def _horse(model: Model, pose: BeastPose) -> None:
    def caparison(u: Array, v: Array) -> Sequence[Any]:
        around = (2 * u - 1) * (1.9 + 1.7 * abs(v * 4 % 1 - 0.5))
        over = np.clip(around, -np.pi / 2, np.pi / 2)
        hanging = abs(around - over) * 0.3
        x = np.sin(over) * (0.25 + hanging * (0.15 + 0.12 * np.sin(v * 12 + pose.wag)))
        return x, -0.08 + v * 0.66, np.cos(over) * (0.24 - v**4 * 0.08) - hanging

    model.patch(caparison, _PALL)
    model.ball((0, -0.14, -0.02), (0.17, 0.32, 0.19), INK)
    model.ball((0, 0.44, 0), (0.21, 0.2, 0.17), BONE)
    for y, radius in ((-0.4, 0.17), (-0.29, 0.22), (-0.17, 0.23)):
        rib = [
            (math.sin(a) * radius, y, math.cos(a) * radius - 0.02)
            for a in np.linspace(0, math.tau, 11)
        ]
        model.tube(rib, 0.032, BONE)
    model.ball((0, -0.45, 0), (0.17, 0.1, 0.17), _PLATE)
    model.ball((0, -0.54, 0), (0.055, 0.03, 0.055), _SOUL)
    neck = [(0, -0.36, 0.12), (0, -0.55, 0.32), (0, -0.7, 0.52)]
    for index, place in enumerate(curve(neck, np.linspace(0, 1, 5)).T):
        model.ball(place, (0.11 - index * 0.008, 0.085, 0.075), BONE)
        if not pose.eyes_shut and index:
            with model.at(place, pitch=-55, scale=0.58):
                flame(model, phase=pose.wag + index * 2, fire=_SOUL)
    if not pose.eyes_shut:
        with model.at((0, 0.58, 0.06), pitch=-82, scale=(0.8, 0.8, 1)):
            flame(model, phase=pose.wag, fire=_SOUL)
    with model.at((0, -0.78, 0.54), pitch=24 + pose.nod):
        _horse_skull(model, pose)


def _rear() -> list[BeastPose]:
    pawing = (0.3, 0.62), (0.18, 0.46)
    return [
        BeastPose(((0.12, 0.24), (0.05, 0.14)), pitch=-10, rise=0.04, wag=1),
        BeastPose(pawing, pitch=-27, rise=0.13, ahead=-0.06, jaw=40, wag=2),
        BeastPose(((0.4, 0.34), (0.3, 0.4)), pitch=-15, rise=0.1, ahead=0.08, jaw=40, wag=3),
        BeastPose(((0.36, 0), (0.28, 0.04)), pitch=7, rise=-0.05, ahead=0.18, nod=10, wag=4),
        BeastPose(((0.28, 0), (0.2, 0)), pitch=4, rise=-0.03, ahead=0.12, wag=5),
        BeastPose(((0.14, 0.06), (0.08, 0)), ahead=0.05),
    ]


class _Armoured(Anatomy):
    def head(self, model: Model, figure: Figure, pose: Pose) -> None:
        BONES.head(model, figure, pose)


def _open_helm(model: Model) -> None:
    model.ball((0, 0.07, 0.02), (0.29, 0.24, 0.28), _PLATE)
    with model.at((0, 0, 0.11), pitch=-6):
        model.lathe(ORIGIN, [(0.28, 0), (0.24, 0.13), (0.1, 0.25), (0, 0.4)], _PLATE)
        model.lathe(ORIGIN, [(0.295, -0.02), (0.285, 0.045)], _BRASS)
    model.plate((0, -0.29, 0), [(0, 0), (0.06, 0.12), (0, 0.3)], _BRASS, bulge=0.02)
    for side in (-1, 1):
        antler = [(side * 0.24, 0.02, 0.2), (side * 0.44, 0.04, 0.34), (side * 0.42, 0.08, 0.68)]
        horn(model, antler, 0.065, BONE)
        model.tube([antler[1], (side * 0.62, 0.04, 0.48)], 0.042, BONE, tip=0.008)


def _heavy_plate(model: Model) -> None:
    model.ball((0, -0.07, 0.23), (0.19, 0.17, 0.16), _PLATE.toned(0.06))
    for side in (-1, 1):
        model.ball((side * 0.25, 0, 0.37), (0.16, 0.17, 0.115), _PLATE)
        model.ball((side * 0.26, 0, 0.33), (0.17, 0.18, 0.04), _BRASS)
        model.tube([(side * 0.32, 0, 0.42), (side * 0.46, 0, 0.58)], 0.05, BONE, tip=0.008)


def _flail(model: Model, lag: float) -> None:
    """`lag` is the angle by which the chain hangs forward of the haft."""
    model.tube([(0, 0, -0.12), (0, 0, 0.5)], 0.036, BEAM.toned(0.1))
    model.ball((0, 0, 0.5), 0.055, _BRASS)
    with model.at((0, 0, 0.5), roll=-abs(lag) * 0.2, pitch=lag):
        for link in (0.07, 0.15, 0.23):
            model.ball((0, 0, link), (0.03, 0.03, 0.05), STEEL)
        with model.at((0, 0, 0.4)):
            model.ball(ORIGIN, 0.15, BLACK_IRON)
            for spike in range(12):
                with model.at(
                    yaw=spike * 137.5, pitch=math.degrees(math.acos(1 - (spike + 0.5) / 6))
                ):
                    model.lathe(ORIGIN, [(0.055, 0.12), (0, 0.27)], STEEL.toned(0.1))


def _kite_shield(model: Model) -> None:
    outline = gear.SHIELD_OUTLINE * (1.45, 1.75)
    model.plate((0, -0.09, -0.04), outline, _BRASS, bulge=0.06)
    model.plate((0, -0.11, -0.04), outline * 0.82, _PALL, bulge=0.06)
    with model.at((0, -0.17, 0.04), scale=(0.62, 0.3, 0.62)):
        gear.skull(model)


_STEED = Mount(
    Beast(_horse, BONE, BLACK_IRON, height=0.8, half_length=0.38, leg_radius=0.046, size=1.12),
    stirrups=(0, 0.1, 0.02),
    attack=_rear(),
    throw=0.16,
)
_KNIGHT = Figure(
    anatomy=_Armoured(),
    coat=_PLATE,
    sleeves=_PLATE,
    legs=_PLATE,
    boots=BLACK_IRON,
    gloves=BLACK_IRON,
    skin=BONE,
    cape=_PALL,
    face=Face(iris=_SOUL),
    headgear=_open_helm,
    outfit=_heavy_plate,
    left_hand=_kite_shield,
    light=_SOUL.toned(0.1),
    reach=0.95,
    size=0.98,
    girth=1.15,
    head_size=0.86,
    hat_room=0.16,
)
_ASTRIDE = Pose(
    right=Hand((-0.46, -0.06, 0.5), pitch=4, roll=-24),
    left=Hand((0.36, -0.14, 0.1), yaw=52),
    right_foot=(-0.34, -0.12, -0.06),
    left_foot=(0.34, -0.12, -0.06),
)


def _bone_knight(model: Model, cue: Cue) -> None:
    swing = -145 + (8 + 16 * (cue.action == "walk")) * math.sin(cue.phase)
    lag = cue.during("attack", (-130, -70, -45, 0, 35, -150), swing) * (cue.action != "death")
    flail = None if cue.action == "icon" else partial(_flail, lag=lag)
    ride(model, cue, _STEED, replace(_KNIGHT, right_hand=flail))


def bone_knight_clips() -> Clips:
    def seated(cycle: Sequence[Pose]) -> list[Pose]:
        return [
            replace(it, right_foot=_ASTRIDE.right_foot, left_foot=_ASTRIDE.left_foot, hips=ORIGIN)
            for it in cycle
        ]

    cycles = usual_cycles(_ASTRIDE, seated(poses.slash(_ASTRIDE)))
    cycles["walk"] = seated(cycles["walk"])
    return mounted_clips(_bone_knight, cycles, icon_span=1.15)
