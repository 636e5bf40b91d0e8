"""The wisp: a marsh flame with a sly face, a tail of fire and two beckoning arms."""

import math
from dataclasses import dataclass

import numpy as np

from tools.artgen.figures.creature import Creature, Views, frames, phases
from tools.artgen.figures.curves import horn, sweep
from tools.artgen.figures.features import both_sides, lock
from tools.artgen.materials import Material
from tools.artgen.model import ORIGIN, Model

MARSH_LIGHT = Material("teal", tone=0.2, glow=True)
_HEART = Material("goblin", tone=0.3, glow=True)
_HOLLOW = Material("teal", tone=-0.62, glow=True)
_CHARM = Material("mulberry", tone=0.1, glow=True)
_ASH = Material("teal", tone=-0.22)
_YAWS = {"south": -10, "east": -40, "north": 166, "west": -40}  # it is all face
_TAPER = (1, 0.75, 0.32, 0.03)
_ALONG = np.linspace(0, 1, 6)


@dataclass(frozen=True)
class WispPose:
    phase: float = 0
    size: float = 1
    trail: float = 0  # how far its flame and tail stream behind it
    spread: float = 0  # from 0, hanging, to 1, flung wide
    charm: float = 0  # the radius of the ring that it casts
    faded: float = 0  # from 0, alight, to 1, a husk on the ground


_BECKON = [
    WispPose(0, 0.92, spread=-0.2),
    WispPose(1, 0.8, spread=-0.45),
    WispPose(2, 1.05, spread=0.55, charm=0.4),
    WispPose(3, 1.25, spread=1, charm=0.62),
    WispPose(4, 1.12, spread=0.75, charm=0.8),
    WispPose(5, 1, spread=0.25),
]
_GUTTER = [
    WispPose(0, 1.25, spread=0.9),
    *(
        WispPose(age * 5, 1 - age * 0.25, spread=0.4, faded=age)
        for age in (0.15, 0.4, 0.65, 0.9, 1)
    ),
]


def _build(model: Model, pose: WispPose) -> None:
    alight = 1 - pose.faded
    light = MARSH_LIGHT.toned(-0.4 * pose.faded) if alight > 0.2 else _ASH
    with model.at((0, 0, 0.12 + (0.68 + 0.04 * math.sin(pose.phase)) * alight)):
        if alight > 0.2:
            _tail(model, pose, light.toned(-0.1))
            for _ in both_sides(model):
                _arm(model, pose, light)
        with model.at(scale=pose.size, pitch=-40 * pose.faded):
            model.mark("face", (0, 0, 0.1))
            model.ball(ORIGIN, 0.27, light)
            _face(model, pose, _HEART.toned(-0.5 * pose.faded) if alight > 0.2 else _ASH.toned(0.2))
            if alight > 0.2:
                _flame(model, pose, light)
        for index in range(3 if alight else 0):
            around = (pose.phase + index * math.tau) / 3
            x, y, z = (
                0.47 * math.cos(around),
                0.4 * math.sin(around),
                0.12 * math.cos(around) + pose.faded,
            )
            lock(
                model,
                (x, y, z),
                (x, y + pose.trail * 0.1, z + 0.17 * alight),
                0.05 * alight,
                light.toned(0.14),
            )
        if pose.charm:
            _hearts(model, pose.charm)


def _face(model: Model, pose: WispPose, pale: Material) -> None:
    model.ball((0, -0.1, 0), (0.22, 0.21, 0.22), pale)
    for _ in both_sides(model):
        with model.at((0.07, -0.295, 0.045), yaw=32, roll=-26):
            with model.at(scale=(1, 0.5, 0.3 if pose.faded else 1)):
                lock(model, (-0.03, 0, 0), (0.13, 0, 0), 0.045, _HOLLOW)
            if pose.charm:
                model.ball((0, -0.015, 0), 0.028, _CHARM)
    smile = [
        (t * 0.085, -0.3 + 0.014 * t * t, -0.07 + 0.03 * t * t + 0.016 * t)
        for t in (-1, -0.4, 0.4, 1)
    ]
    model.tube(smile, 0.026 if pose.charm else 0.015, _HOLLOW)


def _flame(model: Model, pose: WispPose, light: Material) -> None:
    """Tongues that lick upward. The palest is in front."""
    for x, y, girth, height, material in (
        (0, 0.06, 0.23, 0.86, light),
        (-0.18, 0.04, 0.11, 0.5, light.toned(-0.1)),
        (0.18, 0.04, 0.11, 0.58, light.toned(-0.1)),
        (0, -0.09, 0.15, 0.52, _HEART.toned(-0.5 * pose.faded)),
    ):
        tongue = [
            (
                x * (1 + t) + 0.13 * t * math.sin(t * 6 - pose.phase + x * 9),
                y + pose.trail * 0.4 * t * t,
                0.04 + t * height * (1 - pose.faded) * (1 - pose.trail * 0.15),
            )
            for t in _ALONG
        ]
        sweep(model, tongue, np.multiply(_TAPER, girth).tolist(), material, across=(1, 0.2, 0))


def _tail(model: Model, pose: WispPose, light: Material) -> None:
    drop = 0.62 * (1 - pose.trail * 0.15) * (1 - pose.faded)
    path = [
        (0.17 * t * math.sin(t * 6 - pose.phase), pose.trail * 0.7 * t**1.4, -0.06 - t * drop)
        for t in _ALONG
    ]
    sweep(model, path, np.multiply(_TAPER, 0.19).tolist(), light, across=(1, 0.2, 0))


def _arm(model: Model, pose: WispPose, light: Material) -> None:
    out, lift = 0.46 + 0.2 * pose.spread, 0.04 * math.cos(pose.phase) + 0.26 * pose.spread
    back = 0.25 * pose.trail - 0.1
    path = [(0.2, 0, -0.1), (out - 0.06, back, lift / 2 - 0.18), (out, back, lift + 0.04)]
    horn(model, np.multiply(path, pose.size), 0.07, light)


def _hearts(model: Model, radius: float) -> None:
    for angle in phases(6):
        place = (
            radius * math.cos(angle + radius),
            -0.15,
            0.1 + radius * 0.85 * math.sin(angle + radius),
        )
        with model.at(place, yaw=25, scale=1.15):
            for _ in both_sides(model):
                lock(model, (0.045, 0, 0.05), (0, 0, -0.11), 0.055, _CHARM)


WISP = Creature(
    idle=frames(_build, map(WispPose, phases(6))),
    walk=frames(_build, [WispPose(t, trail=1) for t in phases(8)]),
    attack=frames(_build, _BECKON),
    death=frames(_build, _GUTTER),
    icon_span=0.95,
    views=Views(_YAWS, _YAWS, _YAWS, portrait=-10),
)
