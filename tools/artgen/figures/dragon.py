"""The dragon: crimson scales, a golden belly, and wings half spread."""

import math
from itertools import pairwise

import numpy as np

from tools.artgen.figures.curves import curve, horn, sweep, web
from tools.artgen.figures.dragon_poses import DragonPose
from tools.artgen.figures.hides import bands, scales
from tools.artgen.figures.limbs import joint
from tools.artgen.materials import BONE, FIRE, INK, Array, Material
from tools.artgen.model import ORIGIN, Model, rotation

_HIDE = Material("red", tone=-0.08, gloss=0.15)
_SCALES = Material("red", scales, tone=-0.06, gloss=0.15)
_BELLY = Material("thatch", bands, tone=0.16)
_MEMBRANE = Material("tile", tone=0.08)
_SPINES = Material("plum", tone=-0.26, gloss=0.2)
_IVORY = BONE.toned(0.1)
_SIZE = 0.94
_GIRTHS = np.array([0.03, 0.08, 0.14, 0.24, 0.4, 0.47, 0.33, 0.22, 0.18])  # tail tip to head


def build_dragon(model: Model, pose: DragonPose) -> None:
    with model.at(scale=_SIZE):
        _dragon(model, pose)


def _dragon(model: Model, pose: DragonPose) -> None:
    hips = np.array([0, 0.42, 0.76 - pose.sink])
    tipped = rotation(pitch=-pose.rear)
    chest = hips + tipped @ (0, -0.62, 0.04)
    _body(model, pose, hips, chest)
    for side, front, hind in zip((-1, 1), pose.front_feet, pose.hind_feet, strict=True):
        with model.at(scale=(side, 1, 1)):
            splay = 0.22 * pose.slump
            forefoot = np.array([0.42 + splay, -0.42 - front[0], 0.1 + front[1]])
            hindfoot = np.array([0.5 + splay, 0.42 - hind[0], 0.1 + hind[1]])
            _leg(model, np.add(chest, (0.33, -0.1, -0.08)), forefoot, thigh=0.19, knee_back=1)
            _leg(model, np.add(hips, (0.3, 0.02, -0.04)), hindfoot, thigh=0.29, knee_back=-1)
            with (
                model.at(chest + tipped @ (0.26, 0.08, 0.3), yaw=13, roll=-pose.wings),
                # The trailing edge hangs, so that the sail shows from every side.
                model.at(pitch=-58 * (1 - pose.slump), scale=1.08),
            ):
                _wing(model, pose)
    turn = pose.glance + 24 * pose.slump
    with model.at(pose.head, pitch=pose.nod, yaw=turn, roll=20 * pose.slump):
        with model.at(scale=1.2):
            _head(model, pose)
        if pose.fire:
            _breath(model, pose.fire)


def _body(model: Model, pose: DragonPose, hips: Array, chest: Array) -> None:
    """One line from the tail's tip to the skull, with plates below it and spines above."""
    sway, lively = math.sin(pose.wag) * 0.13, 1 - pose.slump
    tail = [
        (-0.42 + sway * 1.6, 1.72, 0.08 + 0.7 * lively),
        (-0.16 + sway, 1.62, 0.1 + 0.3 * lively),
        (sway * 0.4, 1.27, 0.14 + 0.22 * lively),
        (0, 0.88, hips[2] * 0.72),
    ]
    nape = np.add(pose.head, (0, 0.1, -0.04))
    collar = chest + (nape - chest) * (0.2, 0.5, 0.3)
    throat = chest + (nape - chest) * (0.6, 0.66, 0.68)
    spine = np.array([*tail, hips, chest, collar, throat, nape])
    sweep(model, spine, list(_GIRTHS), _SCALES)

    along = np.linspace(0, 1, 25)
    centres, girths = curve(spine, along).T, curve(list(_GIRTHS), along)
    headings = np.gradient(centres, axis=0)
    backs = np.cross(headings, (1, 0, 0))
    backs /= np.linalg.norm(backs, axis=1)[:, None]
    underside = centres - backs * girths[:, None] * 0.33
    sweep(model, underside[5:], list(girths[5:] * 0.78), _BELLY)
    for index in (3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23):
        root = centres[index] + backs[index] * girths[index] * 0.9
        point = root + backs[index] * (0.13 + girths[index] * 0.3) - headings[index] * 0.4
        model.tube([root, point], 0.05 + girths[index] * 0.12, _SPINES, tip=0.008)
    barb = -headings[0] / np.linalg.norm(headings[0])
    model.tube([centres[0], centres[0] + barb * 0.26], 0.105, _SPINES, tip=0.008)


def _leg(model: Model, top: Array, foot: Array, *, thigh: float, knee_back: int) -> None:
    knee = joint(top, foot, bone=0.39, toward=(0.4, knee_back, 0.2))
    model.tube([top, knee], thigh, _HIDE, tip=0.135)
    model.tube([knee, foot], 0.13, _HIDE, tip=0.1)
    with model.at(foot, yaw=14, pitch=min(50, (foot[2] - 0.1) * 130)):
        model.ball((0, -0.06, -0.01), (0.16, 0.19, 0.095), _HIDE)
        for toe in (-0.1, 0, 0.1):
            model.tube([(toe, -0.19, 0), (toe * 1.3, -0.33, -0.07)], 0.048, _IVORY, tip=0.008)


def _wing(model: Model, pose: DragonPose) -> None:
    """The left wing, lying level: x runs out along it and y back."""
    droop = 1 - 0.85 * pose.slump
    elbow, wrist = np.array([0.4, 0.14, 0.02]), np.array([0.88, -0.26, 0.04])
    fingers = np.array([(1.7, 0.35, 0), (1.3, 0.85, 0.02), (0.7, 0.95, 0.1), (-0.1, 0.5, 0.2)])
    fingers *= (1, 1, droop)
    model.tube([ORIGIN, elbow, wrist], 0.1, _HIDE, tip=0.06)
    horn(model, np.add(wrist, [ORIGIN, (0.08, -0.12, 0.03), (0.08, -0.24, -0.02)]), 0.05, _IVORY)
    for near, far in pairwise(fingers):
        scallop = (near + far) / 2 * 0.8 + wrist * 0.2
        web(model, [wrist, wrist], [near, scallop, far], _MEMBRANE)
        model.tube([wrist, near], 0.05, _HIDE.toned(-0.1), tip=0.018)
    web(model, [ORIGIN, elbow, wrist], [fingers[-1], fingers[-1]], _MEMBRANE.toned(-0.06))


def _head(model: Model, pose: DragonPose) -> None:
    model.mark("face", (0, -0.22, 0.12))
    model.ball(ORIGIN, (0.23, 0.25, 0.19), _HIDE)
    with model.at((0, -0.1, -0.01), pitch=-pose.jaw * 0.3):
        with model.at(scale=(1, 1, 0.68)):
            model.tube([ORIGIN, (0, -0.36, -0.02)], 0.17, _HIDE.toned(0.04), tip=0.115)
        horn(model, [(0, -0.36, 0.05), (0, -0.39, 0.13), (0, -0.36, 0.2)], 0.042, _IVORY)
        for side in (-1, 1):
            model.ball((side * 0.06, -0.44, 0.025), 0.024, INK)
            for y, length in ((-0.4, 0.18), (-0.29, 0.14), (-0.19, 0.14)):
                x = side * (0.16 + y * 0.2)
                model.tube([(x, y, -0.06), (x, y, -length)], 0.026, _IVORY, tip=0.006)
    with model.at((0, -0.04, -0.12), pitch=pose.jaw * 0.75), model.at(scale=(1, 1, 0.55)):
        model.tube([ORIGIN, (0, -0.38, 0)], 0.15, Material("thatch", tone=0.1), tip=0.085)
        model.ball((0, -0.2, 0.09), (0.09, 0.2, 0.06), FIRE.toned(-0.3))
    for side in (-1, 1):
        with model.at(scale=(side, 1, 1)):
            _cheek(model, shut=pose.slump > 0)


def _cheek(model: Model, *, shut: bool) -> None:
    """One side of the face: an eye, a horn and a ruff of spines."""
    with model.at((0.15, -0.16, 0.085), yaw=48, roll=-20):
        if shut:
            model.tube([(-0.05, -0.02, 0), (0.05, -0.02, 0)], 0.015, INK)
        else:
            model.ball(ORIGIN, (0.075, 0.036, 0.05), FIRE.toned(0.08))
            model.ball((-0.008, -0.028, 0), (0.014, 0.014, 0.04), INK)
        model.tube([(-0.08, -0.01, 0.045), (0.11, 0.01, 0.065)], 0.034, _SPINES, tip=0.018)
    horn(model, [(0.12, 0.06, 0.13), (0.24, 0.27, 0.27), (0.24, 0.38, 0.54)], 0.078, _IVORY)
    for z in (0.03, -0.09):
        model.tube([(0.17, 0.05, z), (0.37, 0.24, z * 1.9)], 0.065, _SPINES, tip=0.008)


def _breath(model: Model, length: float) -> None:
    """Tongues of fire that widen and redden away from the jaws."""
    with model.at((0, -0.35, -0.13), pitch=98):
        model.tube([ORIGIN, (0, 0, length * 0.62)], 0.07, FIRE.toned(0.14), tip=0.2 * length)
        for index in range(22):
            along, around = 0.35 + index / 34, index * 2.4 + length * 9
            outward = np.array([math.cos(around), math.sin(around), 0]) * 0.25 * along * length
            root = np.add(outward * 0.8, (0, 0, along * length * 0.9))
            tip = np.add(outward * 1.8, (0, 0, along * length * 0.9 + 0.3))
            heat = FIRE.toned(0.16 - 0.45 * along)
            model.tube([root, tip], 0.04 + 0.12 * along * length, heat, tip=0.015)
