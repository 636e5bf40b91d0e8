"""The two-legged body: one rig with elbows, knees and a face, dressed by a `Figure`."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tools.artgen import gear
from tools.artgen.figures.effects import WHITE_LIGHT, flare, streak
from tools.artgen.figures.limbs import joint
from tools.artgen.figures.poses import Pose
from tools.artgen.framing import Builder
from tools.artgen.materials import BEAM, GOLD, INK, SKIN, WOOD, Array, Material
from tools.artgen.model import ORIGIN, Model, rotation

HIP_HEIGHT = 0.43
_ANKLE_HEIGHT = 0.07
_HEAD_RADII = (0.255, 0.24, 0.235)
_GLINT = Material("linen", tone=0.3, glow=True)
_MOUTH = Material("red", tone=-0.42)

Limb = tuple[Array, Array, Array]  # the shoulder, elbow and wrist, or the hip, knee and ankle


@dataclass(frozen=True)
class Face:
    frown: float = 0  # how far the brows dip toward the nose; below 0 they look mild
    smile: float = 0.02
    nose: float = 0.042
    brows: Material = BEAM
    iris: Material | None = None  # a monster's eyes glow around the pupil


class Anatomy:
    """What hangs on the rig: here flesh and a coat. Robes, bones and spirits override parts."""

    def legs(self, model: Model, figure: "Figure", pose: Pose, hips: Array) -> None:
        for side, foot in ((-1, pose.right_foot), (1, pose.left_foot)):
            hip = np.add(hips, (side * 0.1 * figure.girth, 0, 0))
            ankle = np.add(foot, (0, 0, _ANKLE_HEIGHT))
            knee = joint(hip, ankle, bone=0.19, toward=(side * 0.2, -1, 0))
            self.leg(model, figure, (hip, knee, ankle))
            with model.at(ankle, yaw=side * 12, pitch=foot[2] * 170):
                self.foot(model, figure)

    def leg(self, model: Model, figure: "Figure", joints: Limb) -> None:
        hip, knee, ankle = joints
        model.tube([hip, knee], 0.08, figure.legs, tip=0.068)
        model.tube([knee, ankle], 0.066, figure.legs)
        model.tube([(knee + ankle) / 2, ankle], 0.078, figure.boots, tip=0.07)

    def foot(self, model: Model, figure: "Figure") -> None:
        model.ball((0, -0.05, -0.005), (0.085, 0.135, 0.07), figure.boots)

    def arm(self, model: Model, figure: "Figure", joints: Limb) -> None:
        model.tube(joints, 0.082, figure.sleeves, tip=0.054)

    def trunk(self, model: Model, figure: "Figure", pose: Pose) -> None:
        chest = 0.205 + 0.008 * pose.breath
        skirt = (0.21 + figure.hem * 0.3, -figure.hem)
        coat = [(0, -figure.hem), skirt, (0.185, 0.07), (chest, 0.24), (0.17, 0.35), (0.07, 0.43)]
        model.lathe(ORIGIN, coat, figure.coat)
        model.lathe((0, 0, 0.03), [(0.205, 0), (0.203, 0.07)], figure.belt)
        model.ball((0, -0.2, 0.065), (0.05, 0.025, 0.045), GOLD)

    def head(self, model: Model, figure: "Figure", pose: Pose) -> None:
        face = figure.face
        model.ball(ORIGIN, _HEAD_RADII, figure.skin.toned(0.04))
        model.ball(on_face(0, -0.055), face.nose, figure.skin)
        frown = face.frown + 0.025 * pose.shouting
        for side in (-1, 1):
            _eye(model, face, side, shut=pose.eyes_shut)
            brow = [on_face(side * 0.055, 0.085 - frown), on_face(side * 0.15, 0.082)]
            model.tube(brow, 0.016, face.brows)
        if pose.shouting:
            model.ball(on_face(0, -0.135), (0.055, 0.025, 0.042), _MOUTH)
        else:
            lips = [on_face(t * 0.062, -0.14 + face.smile * t * t) for t in (-1, -0.4, 0.4, 1)]
            model.tube(lips, 0.011, _MOUTH)


FLESH = Anatomy()


@dataclass(frozen=True)
class Figure:
    """`headgear` is built around the head's centre, and `outfit` up from the hips."""

    coat: Material
    sleeves: Material
    legs: Material
    face: Face
    headgear: Builder
    outfit: Builder
    right_hand: Builder | None = None
    left_hand: Builder | None = None
    bow: Material | None = None
    cape: Material | None = None
    skin: Material = SKIN
    boots: Material = WOOD
    reach: float = gear.SWORD_REACH  # of the weapon, for its streak
    size: float = 1
    girth: float = 1
    head_size: float = 1
    hem: float = 0.08  # how far the coat hangs below the hips
    leg_length: float = 1
    hat_room: float = 0  # extra height that the icon leaves for the headgear
    belt: Material = BEAM
    gloves: Material | None = None
    light: Material = WHITE_LIGHT  # of the weapon's streak, and of the flare at its `reach`
    anatomy: Anatomy = FLESH


def bare(model: Model) -> None:
    """The headgear or outfit of a figure that has none, or that gets it frame by frame."""


def build_figure(model: Model, figure: Figure, pose: Pose) -> None:
    fallen = math.sin(math.radians(pose.topple))
    with (
        model.at(scale=figure.size),
        model.at((0, -0.55 * fallen, 0.15 * fallen), pitch=-pose.topple),
    ):
        hips = np.add(pose.hips, (0, 0, HIP_HEIGHT))
        with model.at(scale=(1, 1, figure.leg_length)):
            figure.anatomy.legs(model, figure, pose, hips)
        with model.at(hips * (1, 1, figure.leg_length)):
            _arms(model, figure, pose)
            if pose.swept_from:
                streak(model, pose.swept_from, pose.right, figure.reach, figure.light)
            with model.at(yaw=pose.twist, pitch=pose.lean):
                _torso(model, figure, pose)
                with model.at(
                    (0, -0.01, 0.39 + 0.21 * figure.head_size + 0.008 * pose.breath),
                    yaw=-pose.twist * 0.8 + 42 * fallen,
                    pitch=pose.nod - 9 - pose.lean * 0.7,
                    scale=figure.head_size,
                ):
                    model.mark("face", (0, 0, 0.03 + figure.hat_room / 2))
                    figure.anatomy.head(model, figure, pose)
                    figure.headgear(model)


def _arms(model: Model, figure: Figure, pose: Pose) -> None:
    chest = rotation(yaw=pose.twist, pitch=pose.lean)
    hands = ((-1, pose.right, figure.right_hand), (1, pose.left, figure.left_hand))
    for side, hand, held in hands:
        shoulder = chest @ (side * 0.21 * figure.girth, 0, 0.31 + 0.01 * pose.breath)
        wrist = np.add(hand.place, (side * 0.2 * (figure.girth - 1), 0, 0))
        elbow = joint(shoulder, wrist, bone=0.165, toward=(side * 0.7, 0.8, -0.5))
        figure.anatomy.arm(model, figure, (shoulder, elbow, wrist))
        with model.at(wrist, yaw=hand.yaw, pitch=hand.pitch, roll=hand.roll):
            model.ball(ORIGIN, 0.074, figure.gloves or figure.skin)
            if held:
                held(model)
            if figure.bow and side < 0:
                gear.bow(model, pose.draw, figure.bow)
            if pose.flare and side < 0:
                with model.at((0, 0, figure.reach)):
                    flare(model, pose.flare, figure.light)


def _torso(model: Model, figure: Figure, pose: Pose) -> None:
    with model.at(scale=(figure.girth, figure.girth * 0.9, 1)):
        figure.anatomy.trunk(model, figure, pose)
        figure.outfit(model)
        if figure.cape and pose.topple < 60:
            model.patch(_cape(pose.flutter), figure.cape)


def _cape(flutter: float) -> Callable[[Array, Array], Sequence[Any]]:
    def surface(u: Array, v: Array) -> Sequence[Any]:
        down, across = 1 - v, 0.5 - u
        folds = np.sin(u * 16 + flutter * 5) * 0.028 * down
        back = 0.17 + down**0.7 * 0.14 + flutter * 0.2 * down**2 - across**2 * 0.42 + folds
        return across * (0.32 + 0.26 * down), back, 0.39 - down * (0.55 - flutter * 0.12)

    return surface


def on_face(x: float, z: float) -> tuple[float, float, float]:
    """The point of the face at that spot, seen from the front."""
    width, depth, height = _HEAD_RADII
    return x, -depth * math.sqrt(1 - (x / width) ** 2 - (z / height) ** 2), z


def _eye(model: Model, face: Face, side: int, *, shut: bool) -> None:
    with model.at(on_face(side * 0.1, 0), yaw=side * 23):
        if shut:
            model.tube([(-0.04, 0, 0), (0, -0.005, -0.015), (0.04, 0, 0)], 0.014, INK)
        elif face.iris:
            model.ball(ORIGIN, (0.06, 0.026, 0.048), face.iris)
            model.ball((-side * 0.008, -0.018, 0), (0.02, 0.016, 0.036), INK)
        else:
            model.ball(ORIGIN, (0.033, 0.02, 0.05), INK)
            model.ball((-0.01, -0.017, 0.02), 0.012, _GLINT)
