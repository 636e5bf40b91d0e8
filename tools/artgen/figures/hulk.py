"""A two-legged rig that is all chest and arms. It takes the same poses as a `Figure`."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from tools.artgen.figures.effects import WHITE_LIGHT, streak
from tools.artgen.figures.limbs import joint
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.framing import Builder
from tools.artgen.materials import BONE, INK, Array, Material
from tools.artgen.model import ORIGIN, Model, Point, rotation

_HIP_HEIGHT = 0.38
_MAW = Material("red", tone=-0.42)

Part = Callable[[Model, Pose], None]


@dataclass(frozen=True)
class Hulk:
    """`head` is built around its own centre, and `outfit` up from the hips."""

    skin: Material
    head: Part
    outfit: Part
    weapon: Builder
    reach: float
    size: float
    shoulders: float  # from the spine to each
    belly: float
    neck: Point  # the head's centre, from the hips
    icon_span: float  # tiles around the face
    arm: float  # the radius of the upper arm
    shield: Builder | None = None
    bracers: Material | None = None
    boots: Material | None = None


def build_hulk(model: Model, hulk: Hulk, pose: Pose) -> None:
    fallen = math.sin(math.radians(pose.topple))
    with (
        model.at(scale=hulk.size),
        model.at((0, -0.55 * fallen, 0.22 * fallen), pitch=-pose.topple),
    ):
        hips = np.add(pose.hips, (0, 0, _HIP_HEIGHT))
        _legs(model, hulk, pose, hips)
        with model.at(hips):
            _arms(model, hulk, pose)
            with model.at(yaw=pose.twist, pitch=pose.lean):
                _trunk(model, hulk, pose)
                turn, nod = -pose.twist * 0.7 + 42 * fallen, pose.nod - 10 - pose.lean * 0.8
                with model.at(hulk.neck, yaw=turn, pitch=nod):
                    hulk.head(model, pose)


def _trunk(model: Model, hulk: Hulk, pose: Pose) -> None:
    swell = 0.008 * pose.breath
    model.ball(
        (0, -0.02, 0.15), (hulk.belly, hulk.belly * 0.9 + swell, 0.25), hulk.skin.toned(0.06)
    )
    model.ball((0, 0.03, 0.38), (hulk.shoulders, 0.24, 0.23 + swell), hulk.skin)
    for side in (-1, 1):
        chest = (side * hulk.shoulders * 0.36, -0.14, 0.35 + swell)
        model.ball(chest, (hulk.shoulders * 0.44, 0.11, 0.115), hulk.skin.toned(0.04))
    hulk.outfit(model, pose)


def _legs(model: Model, hulk: Hulk, pose: Pose, hips: Array) -> None:
    for side, foot in ((-1, pose.right_foot), (1, pose.left_foot)):
        hip = np.add(hips, (side * 0.14, 0, 0))
        ankle = np.add(np.multiply(foot, (1.4, 0.85, 0.8)), (0, 0, 0.07))
        knee = joint(hip, ankle, bone=0.17, toward=(side * 0.5, -1, 0))
        model.tube([hip, knee, ankle], 0.12, hulk.skin, tip=0.08)
        with model.at(ankle, yaw=side * 16, pitch=foot[2] * 130):
            model.ball((0, -0.05, 0), (0.115, 0.16, 0.075), hulk.boots or hulk.skin)
            if hulk.boots:
                model.tube([ORIGIN, (0, 0, 0.06)], 0.1, hulk.boots)
            else:
                for toe in (-0.065, 0, 0.065):
                    model.ball((toe, -0.19 + abs(toe) * 0.4, -0.015), 0.034, BONE.toned(-0.1))


def _long_armed(hulk: Hulk, hand: Hand) -> Hand:
    x, y, z = hand.place
    return replace(hand, place=(x * (hulk.shoulders + 0.18) / 0.36, y * 1.3, z * 1.3 - 0.04))


def _arms(model: Model, hulk: Hulk, pose: Pose) -> None:
    chest = rotation(yaw=pose.twist, pitch=pose.lean)
    right, left = _long_armed(hulk, pose.right), _long_armed(hulk, pose.left)
    if pose.swept_from:
        streak(model, _long_armed(hulk, pose.swept_from), right, hulk.reach, WHITE_LIGHT)
    for side, hand, held in ((-1, right, hulk.weapon), (1, left, hulk.shield)):
        shoulder = chest @ (side * hulk.shoulders, 0.02, 0.43 + 0.01 * pose.breath)
        elbow = joint(shoulder, hand.place, bone=0.25, toward=(side * 0.8, 0.8, -0.4))
        model.tube([shoulder, elbow], hulk.arm * 1.15, hulk.skin, tip=hulk.arm * 0.8)
        model.tube([elbow, hand.place], hulk.arm * 0.9, hulk.skin, tip=hulk.arm * 0.75)
        if hulk.bracers:
            cuff = [elbow + (hand.place - elbow) * along for along in (0.4, 0.6)]
            model.tube(cuff, hulk.arm * 0.98, hulk.bracers)
        with model.at(hand.place, yaw=hand.yaw, pitch=hand.pitch, roll=hand.roll):
            model.ball(ORIGIN, hulk.arm * 0.95, hulk.skin.toned(0.04))
            for knuckle in (-0.5, 0, 0.5):
                place = np.multiply((0, -0.65, knuckle), hulk.arm)
                model.ball(place, np.multiply((0.6, 0.42, 0.3), hulk.arm), hulk.skin.toned(0.06))
            if held:
                held(model)


def scowl(model: Model, pose: Pose, *, iris: Material, brow: Material) -> None:
    """Eyes under a heavy brow, for a head of radius 0.2."""
    for side in (-1, 1):
        with model.at((side * 0.085, -0.172, 0.035), yaw=side * 22, roll=-side * 16):
            if pose.eyes_shut:
                model.tube([(-0.035, -0.012, -0.01), (0.035, -0.012, -0.01)], 0.012, INK)
            else:
                model.ball(ORIGIN, (0.052, 0.026, 0.04), iris)
                model.ball((-side * 0.006, -0.02, -0.003), (0.017, 0.012, 0.024), INK)
            model.tube([(-0.055, -0.005, 0.05), (0.055, 0, 0.05)], 0.026, brow)


def underbite(model: Model, pose: Pose, skin: Material, *, tusk: float) -> None:
    """A jutting jaw with two tusks of that length. It drops in a shout."""
    model.ball((0, -0.12, -0.085), (0.135, 0.095, 0.05 + 0.03 * pose.shouting), _MAW)
    with model.at((0, 0, -0.1), pitch=24 * pose.shouting):
        model.ball((0, -0.08, -0.045), (0.185, 0.165, 0.075), skin)
        for side in (-1, 1):
            root = np.array([side * 0.11, -0.19, -0.02])
            bend = [(0, 0, 0), (side * 0.3, -0.25, 0.55), (side * 0.38, -0.2, 1)]
            model.tube(root + np.multiply(bend, tusk), 0.036, BONE.toned(0.18), tip=0.008)
            model.ball((side * 0.035, -0.222, 0.005), (0.02, 0.014, 0.026), BONE.toned(0.15))
