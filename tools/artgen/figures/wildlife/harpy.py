"""The harpy: a shrieking face between broad wings, over a hawk's talons."""

import math
from dataclasses import dataclass, replace

import numpy as np

from tools.artgen.figures.creature import Creature, Views, frames, phases
from tools.artgen.figures.curves import horn
from tools.artgen.figures.features import IVORY, MAW, both_sides, feather, glare, lock, ruff, spike
from tools.artgen.figures.hides import bands, pale_tipped, scales
from tools.artgen.materials import FIRE, INK, Material
from tools.artgen.model import ORIGIN, Model

PINION = Material("plum", pale_tipped, tone=-0.08)
_COVERT = Material("plaster", pale_tipped, tone=0.02)
_DOWN = Material("plum", tone=-0.16)
_BREAST = Material("plaster", scales, tone=0.04)
_SKIN = Material("pallor", tone=0.04)
_HAIR = Material("night", pale_tipped, tone=0.04)
_SHANK = Material("gold", bands, tone=0.02)
_YAWS = {"south": -12, "east": -42, "north": 166, "west": -42}  # no wing shows edge on


@dataclass(frozen=True)
class HarpyPose:
    wings: float = 16  # degrees above level
    tips: float = 0  # degrees by which the wings' ends are raised further
    sweep: float = 6  # degrees that the wings are swept back
    pitch: float = 6
    rise: float = 0
    ahead: float = 0
    kick: float = 10  # degrees that the legs swing forward
    jaw: float = 0.4
    dead: bool = False


def _flapping(phase: float, pitch: float, kick: float) -> HarpyPose:
    return HarpyPose(
        wings=16 + 30 * math.sin(phase),
        tips=-20 * math.cos(phase),
        sweep=6 + 8 * math.sin(phase),
        rise=-0.05 * math.sin(phase),
        pitch=pitch,
        kick=kick + 7 * math.cos(phase),
    )


_SWOOP = [
    HarpyPose(wings=-8, tips=-10, rise=0.16, ahead=-0.08, kick=-10),
    HarpyPose(wings=52, tips=12, pitch=24, rise=0.3, ahead=-0.14, kick=-30, jaw=1),
    HarpyPose(wings=44, sweep=20, pitch=-8, rise=0.14, ahead=0.14, kick=48, jaw=1),
    HarpyPose(wings=30, tips=22, sweep=4, pitch=-30, rise=-0.08, ahead=0.36, kick=62, jaw=1),
    HarpyPose(wings=-14, tips=6, sweep=-18, pitch=-16, ahead=0.22, kick=30),
    HarpyPose(wings=6, tips=-20, rise=0.06, ahead=0.06),
]
_FALLEN = HarpyPose(wings=14, tips=-24, sweep=0, pitch=-84, rise=-0.62, kick=34, dead=True)
_DEATH = [
    HarpyPose(wings=56, tips=18, pitch=-14, rise=0.08, jaw=1, dead=True),
    HarpyPose(wings=40, tips=-46, pitch=-32, rise=-0.06, kick=34, jaw=1, dead=True),
    replace(_FALLEN, wings=46, sweep=-26, pitch=-60, rise=-0.32),
    replace(_FALLEN, sweep=-24, kick=60),
    replace(_FALLEN, sweep=-8, rise=-0.56),
    _FALLEN,
]


def _build(model: Model, pose: HarpyPose) -> None:
    with model.at((0, -pose.ahead, 0.78 + pose.rise), pitch=pose.pitch):
        model.ball((0, 0, 0.08), (0.175, 0.15, 0.2), _BREAST)
        model.ball((0, 0.03, -0.1), (0.14, 0.14, 0.18), _DOWN)
        ruff(model, (0, 0, 0.25), (0.1, 0.08), _DOWN, count=9, flare=0.12, drop=0.12, radius=0.05)
        for roll in (-30, -10, 10, 30):
            with model.at((0, 0.1, -0.14), pitch=5 if pose.dead else 42), model.at(roll=180 + roll):
                feather(model, 0.5, 0.15, PINION)
        for _ in both_sides(model):
            with (
                model.at((0.12, 0.06, 0.18), pitch=-max(pose.pitch, 0) * 0.8),
                model.at(yaw=pose.sweep, roll=-pose.wings),
            ):
                wing(model, pose.tips)
            with model.at((0.1, 0, -0.18), pitch=-pose.kick, roll=-10):
                _leg(model)
        with model.at((0, -0.04, 0.44), pitch=-8 - pose.pitch * (0.1 if pose.dead else 0.7)):
            _head(model, pose)


def wing(model: Model, tips: float = 0) -> None:
    """The left wing, reaching along x with its feathers hanging."""
    model.tube([ORIGIN, (0.2, 0, 0.02), (0.38, 0, 0.1)], 0.07, _DOWN, tip=0.052)
    for index in range(4):
        with model.at((0.08 + index * 0.09, 0.01, index * 0.025), roll=182 - index * 7):
            _plumes(model, 0.36 + index * 0.035)
    with model.at((0.38, 0, 0.1), roll=-tips):
        model.tube([ORIGIN, (0.2, 0, 0.04)], 0.052, _DOWN, tip=0.028)
        horn(model, [ORIGIN, (0, -0.03, 0.1), (-0.06, -0.05, 0.15)], 0.03, IVORY)
        for index in range(5):
            with model.at((index * 0.04, -index * 0.004, 0), roll=152 - index * 17):
                _plumes(model, 0.48 + index * 0.02)


def _plumes(model: Model, length: float) -> None:
    """A flight feather, between the short ones that cover its root."""
    feather(model, length, 0.135, PINION)
    for y in (-0.025, 0.025):
        with model.at((0, y, 0)):
            feather(model, length * 0.48, 0.12, _COVERT)


def _leg(model: Model) -> None:
    lock(model, ORIGIN, (0, -0.08, -0.27), 0.095, _DOWN)
    model.tube([(0, -0.05, -0.16), (0, 0.03, -0.27), (0, -0.02, -0.4)], 0.036, _SHANK)
    for yaw in (-48, 0, 48, 180):
        with model.at((0, -0.02, -0.4), pitch=-16), model.at(yaw=yaw):
            model.tube([ORIGIN, (0, -0.1, -0.03)], 0.032, _SHANK)
            horn(model, [(0, -0.1, -0.03), (0, -0.16, -0.07), (0, -0.15, -0.15)], 0.028, INK)


def _head(model: Model, pose: HarpyPose) -> None:
    model.mark("face", (0, 0, 0.04))
    model.ball(ORIGIN, (0.185, 0.175, 0.19), _SKIN)
    model.ball((0, 0.06, 0.05), (0.2, 0.18, 0.19), _HAIR)
    horn(model, [(0, -0.16, 0.01), (0, -0.24, -0.01), (0, -0.26, -0.07)], 0.036, _SHANK)
    model.ball((0, -0.14, -0.105), (0.062, 0.03, 0.02 + 0.035 * pose.jaw), MAW)
    lock(model, (0, -0.12, 0.14), (0, 0.04, 0.46), 0.07, _HAIR)
    for _ in both_sides(model):
        glare(model, (0.08, -0.15, 0.025), 0.05, FIRE, yaw=24, brow=INK, shut=pose.dead)
        spike(model, (0.035, -0.165, -0.085), (0.033, -0.17, -0.13), 0.013, IVORY)
        for angle in (0.45, 0.95, 1.5):
            outward = np.array([math.sin(angle), 0, math.cos(angle)])
            tip = outward * 0.39 + (0, 0.14, 0.04 + pose.rise * 0.2 * (not pose.dead))
            lock(model, outward * 0.15 - (0, 0.03, 0), tip, 0.065, _HAIR)


HARPY = Creature(
    idle=frames(_build, [_flapping(t, pitch=6, kick=12) for t in phases(6)]),
    walk=frames(_build, [_flapping(t, pitch=30, kick=-8) for t in phases(8)]),
    attack=frames(_build, _SWOOP),
    death=frames(_build, _DEATH),
    icon_span=0.9,
    views=Views(_YAWS, _YAWS, _YAWS, portrait=-10),
    portrait=frames(_build, [HarpyPose(wings=48, tips=6, kick=34, jaw=1)])[0],
)
