"""The bog toad: squat and warty, with a throat that swells before it spits."""

import math
from dataclasses import dataclass, replace

import numpy as np

from tools.artgen.figures.clips import LYING_YAWS
from tools.artgen.figures.creature import BROAD, Creature, frames, phases
from tools.artgen.figures.curves import curve
from tools.artgen.figures.features import MAW, both_sides, lock
from tools.artgen.figures.hides import warts
from tools.artgen.figures.limbs import joint
from tools.artgen.materials import INK, Material
from tools.artgen.model import ORIGIN, Model

POISON = Material("venom", glow=True)
_SKIN = Material("amber", tone=-0.12, gloss=0.25)
_BACK = replace(_SKIN, pattern=warts, tone=-0.15)
_THROAT = Material("plaster", tone=0.08, gloss=0.4)
_GLAND = Material("mulberry", tone=-0.04, gloss=0.5)
_IRIS = Material("goblin", tone=0.14, glow=True)


@dataclass(frozen=True)
class ToadPose:
    throat: float = 0.2  # from 0, slack, to 1, fit to burst
    jaw: float = 0
    rear: float = 16  # degrees that the body tips up
    rise: float = 0
    ahead: float = 0
    spring: float = 0  # how far the hind legs are stretched
    spit: float = 0
    keel: float = 0
    dead: bool = False


_HOP = [
    ToadPose(rear=6, rise=-0.05, ahead=0.06),
    ToadPose(rear=22, ahead=-0.08, spring=0.2),
    ToadPose(rear=36, rise=0.14, ahead=-0.1, spring=0.8),
    ToadPose(rear=22, rise=0.32, ahead=-0.04, spring=1),
    ToadPose(rear=4, rise=0.38, ahead=0.04, spring=1),
    ToadPose(rear=-10, rise=0.24, ahead=0.1, spring=0.7),
    ToadPose(rear=-10, rise=0.06, ahead=0.16, spring=0.3),
    ToadPose(0.45, rear=2, rise=-0.05, ahead=0.2),
]
_SPIT = [
    ToadPose(0.55, rear=22, ahead=-0.03),
    ToadPose(0.9, rear=32, ahead=-0.07, rise=0.04),
    ToadPose(1.25, rear=40, ahead=-0.1, rise=0.07),
    ToadPose(0.1, jaw=44, rear=6, ahead=0.14, spring=0.3, spit=0.6),
    ToadPose(0, jaw=28, rear=8, ahead=0.1, spring=0.15, spit=1),
    ToadPose(0.1, jaw=6),
]
_BELLY_UP = ToadPose(0.1, jaw=16, rear=0, rise=-0.04, spring=0.6, keel=160, dead=True)
_DEATH = [
    ToadPose(0.9, jaw=30, rear=42, rise=0.08, spring=0.4),
    replace(_BELLY_UP, throat=0.7, keel=40, rise=0.26, spring=0.9),
    replace(_BELLY_UP, throat=0.5, keel=110, rise=0.28, spring=1),
    replace(_BELLY_UP, throat=0.4, keel=178, spring=0.3),
    replace(_BELLY_UP, throat=0.25, rise=0.03, spring=0.9),
    _BELLY_UP,
]


def _build(model: Model, pose: ToadPose) -> None:
    with model.at((0, -pose.ahead, 0.33 + pose.rise), roll=pose.keel):
        with model.at(pitch=-pose.rear):
            _body(model)
            with model.at((0, -0.16, 0.1), pitch=pose.rear * 0.45):
                _head(model, pose)
        floor = -0.29 - (0 if pose.rise > 0.1 else pose.rise)
        for _ in both_sides(model):
            hip = np.array([0.3, 0.24, -0.08])
            foot = np.array([0.5 - 0.14 * pose.spring, 0.1 + 0.68 * pose.spring, floor])
            knee = joint(hip, foot, bone=0.31, toward=(0.8, -0.3, 1))
            model.tube([hip, knee], 0.16, _BACK, tip=0.105)
            model.tube([knee, foot], 0.1, _SKIN, tip=0.05)
            with model.at(foot, yaw=45 + 100 * pose.spring, scale=1.2):
                _foot(model)
            hand = (0.3, -0.38, floor)
            model.tube([(0.28, -0.18, 0), (0.42, -0.26, floor / 2), hand], 0.085, _SKIN, tip=0.05)
            with model.at(hand, yaw=-8):
                _foot(model)


def _foot(model: Model) -> None:
    for x, y in ((-0.1, -0.11), (0, -0.16), (0.1, -0.11)):
        model.tube([ORIGIN, (x, y, -0.01)], 0.032, _SKIN, tip=0.022)
        model.ball((x, y, -0.005), 0.034, _SKIN.toned(0.2))


def _body(model: Model) -> None:
    radii = np.array([0.41, 0.43, 0.31])
    model.ball((0, 0.08, 0.04), radii, _BACK)
    model.ball((0, 0, -0.06), (0.35, 0.38, 0.25), _THROAT)
    for _ in both_sides(model):
        for x, y, size in (
            (0.25, -0.1, 0.08),
            (0.62, 0, 0.065),
            (0.3, 0.4, 0.07),
            (0.7, 0.45, 0.05),
            (0.2, 0.8, 0.055),
        ):
            place = radii * (x, y, math.sqrt(1 - x * x - y * y)) + (0, 0.08, 0.04)
            model.ball(place, size, _GLAND)


def _head(model: Model, pose: ToadPose) -> None:
    model.mark("face", (0, -0.16, 0.04))
    sac = 0.14 + 0.17 * pose.throat
    with model.at(pitch=pose.jaw * 0.3):
        model.ball((0, -0.1, -0.05), (0.35, 0.27, 0.085), _THROAT.toned(-0.1))
        model.ball((0, -0.1, -0.005), (0.3, 0.23, 0.05), MAW)
        model.ball(
            (0, -0.14 - sac * 0.4, -0.07 - sac * 0.55), (sac * 1.25, sac, sac * 0.85), _THROAT
        )
        if pose.dead:
            model.tube([(0, -0.2, 0.03), (0.06, -0.42, 0.04), (0.12, -0.54, 0.14)], 0.05, _GLAND)
    with model.at(pitch=-pose.jaw * 0.7):
        with model.at((0, -0.09, 0), scale=(0.37, 0.29, 0.2)):
            model.lathe(ORIGIN, [(np.cos(a), np.sin(a)) for a in np.linspace(0, 1.57, 8)], _SKIN)
            model.ball(ORIGIN, (0.96, 0.96, 0.1), MAW)
        lip = [
            (0.365 * math.sin(a), -0.09 - 0.285 * math.cos(a), 0.01 - 0.02 * a * a)
            for a in np.linspace(-1.5, 1.5, 9)
        ]
        model.tube(lip, 0.02, INK.toned(0.1))
        for _ in both_sides(model):
            model.ball((0.055, -0.325, 0.11), 0.016, INK)
            _eye(model, shut=pose.dead)
    if pose.spit:
        jet = curve(
            [(0, -0.25, 0), (0, -0.6, 0.12), (0, -1, 0.12)], np.linspace(0, 1, 4) ** 0.7 * pose.spit
        )
        for index, place in enumerate(jet.T[1:]):
            lock(model, place, np.add(place, (0, 0.22, -0.03)), 0.045 + index * 0.025, POISON)


def _eye(model: Model, *, shut: bool) -> None:
    with model.at((0.2, -0.15, 0.2), yaw=26, roll=-14):
        model.ball(ORIGIN, 0.115, _SKIN)
        lock(model, (0, 0, 0.08), (0.1, 0.03, 0.25), 0.055, _GLAND)
        if not shut:
            model.ball((0, -0.055, -0.005), (0.085, 0.08, 0.075), _IRIS)
        model.ball((0, -0.122, 0), (0.058, 0.02, 0.02), INK)
        model.tube([(-0.08, -0.08, 0.06), (0.08, -0.08, 0.07)], 0.032, _SKIN.toned(-0.14))


BOG_TOAD = Creature(
    idle=frames(
        _build, [ToadPose(0.35 + 0.22 * math.sin(t), rear=16 + 2 * math.cos(t)) for t in phases(6)]
    ),
    walk=frames(_build, _HOP),
    attack=frames(_build, _SPIT),
    death=frames(_build, _DEATH),
    icon_span=1.05,
    views=replace(BROAD, lying=LYING_YAWS),
)
