"""The burrower: a giant star-nosed mole, with a spade for each hand."""

import math
from dataclasses import dataclass, replace

import numpy as np

from tools.artgen.figures.clips import LYING_YAWS
from tools.artgen.figures.creature import BROAD, Creature, frames, phases
from tools.artgen.figures.curves import horn
from tools.artgen.figures.features import IVORY, MAW, both_sides, glare, lock, ruff
from tools.artgen.figures.hides import shag
from tools.artgen.figures.poses import Hand
from tools.artgen.materials import FIRE, INK, Material
from tools.artgen.model import ORIGIN, Model, rotation

_VELVET = Material("heather", tone=-0.14)
_COAT = replace(_VELVET, pattern=shag)
_FLESH = Material("pink", tone=-0.04)
_EARTH = Material("dirt", tone=-0.16)
_SPADE = Hand((0.56, -0.36, 0.36), pitch=30, roll=62)  # the left one, from the ground


@dataclass(frozen=True)
class MolePose:
    spades: tuple[Hand, Hand] = (_SPADE, _SPADE)  # the right one is mirrored
    lean: float = 30
    sway: float = 0
    ahead: float = 0
    step: float = 0  # tiles by which the left foot leads
    star: float = 1  # how far the nose's rays are spread
    jaw: float = 0.3
    topple: float = 0
    clods: float = 0  # how far the earth that it throws has flown


def _paddling(phase: float) -> Hand:
    x, y = 0.52 + 0.08 * math.cos(phase), -0.42 - 0.24 * math.sin(phase)
    return Hand((x, y, 0.25 + 0.1 * math.cos(phase)), pitch=62 + 22 * math.sin(phase), roll=48)


def _both(hand: Hand) -> tuple[Hand, Hand]:
    return hand, hand


_IDLE = [
    MolePose(
        _both(_SPADE.moved(up=0.02 * math.sin(t))),
        lean=30 + 2 * math.sin(t),
        sway=3 * math.cos(t),
        star=0.92 + 0.1 * math.cos(2 * t),
    )
    for t in phases(4)
]
_WADDLE = [
    MolePose(
        (_paddling(t), _paddling(t + math.pi)), 48, sway=8 * math.cos(t), step=0.16 * math.sin(t)
    )
    for t in phases(8)
]
_RAISED = Hand((0.56, -0.02, 1.02), pitch=-8, roll=24)
_BURIED = Hand((0.36, -0.84, 0.26), pitch=104, roll=12)
_RAKE = [
    MolePose(_both(Hand((0.6, -0.2, 0.7), pitch=10, roll=45)), lean=14, star=0.7),
    MolePose(_both(_RAISED), lean=-6, ahead=-0.06, star=1.15, jaw=1),
    MolePose(_both(Hand((0.48, -0.56, 0.9), pitch=44, roll=18)), lean=24, ahead=0.08, jaw=1),
    MolePose(_both(_BURIED), lean=56, ahead=0.18, star=1.2, jaw=1, clods=0.5),
    MolePose(_both(Hand((0.56, -0.56, 0.22), pitch=86, roll=50)), lean=50, ahead=0.12, clods=1),
    MolePose(lean=36, ahead=0.04),
]
_LIMP = MolePose(_both(Hand((0.62, 0.12, 0.42), roll=80)), lean=0, star=0.45, jaw=0.8, step=0.1)
_DEATH = [
    MolePose(_both(_RAISED), lean=-4, star=1.25, jaw=1),
    replace(_LIMP, spades=_both(_RAISED.moved(up=-0.2)), topple=18, star=1),
    replace(_LIMP, topple=50, star=0.8),
    replace(_LIMP, topple=92),
    replace(_LIMP, topple=78),
    replace(_LIMP, topple=86),
]


def _build(model: Model, pose: MolePose) -> None:
    fallen = math.sin(math.radians(pose.topple))
    with model.at((0, -0.45 * fallen, 0.42 * fallen), pitch=-pose.topple):
        hips = np.array([0, 0.14 - pose.ahead, 0.32])
        with model.at(hips, pitch=pose.lean, roll=pose.sway):
            _trunk(model)
            with model.at(
                (0, -0.06, 0.7 + 0.1 * fallen),
                yaw=40 * fallen,
                pitch=-pose.lean - 8 * (1 - fallen),
                scale=1.2,
            ):
                _head(model, pose)
        for side, hand in zip(both_sides(model), pose.spades, strict=True):
            shoulder = hips + rotation(pitch=pose.lean) @ (0.3, -0.04, 0.36)
            model.tube([shoulder, hand.place], 0.17, _VELVET, tip=0.1)
            with model.at(hand.place, pitch=hand.pitch), model.at(roll=hand.roll):
                _spade(model)
            with model.at((0.27, 0.02 - side * pose.step, 0.05), yaw=24):
                model.ball((0, 0.1, 0.16), (0.16, 0.2, 0.19), _VELVET)
                model.ball((0, -0.08, 0), (0.1, 0.17, 0.06), _FLESH)
        tail = [(0, 0.45, 0.2), (pose.sway / 90, 0.68, 0.14), (pose.sway / 40, 0.84, 0.3)]
        horn(model, np.multiply(tail, (1, 1 - fallen * 0.5, 1)), 0.06, _FLESH)
    if pose.clods:
        for index, x in enumerate((-0.5, -0.3, -0.1, 0.15, 0.35, 0.55)):
            height = (0.25 + index % 3 * 0.2) * pose.clods
            model.crag((x * (1 + pose.clods), -1.15 - index % 2 * 0.15, height), 0.085, _EARTH)


def _trunk(model: Model) -> None:
    model.ball((0, 0.02, 0.2), (0.43, 0.4, 0.52), _COAT)
    model.ball((0, -0.18, 0.1), (0.29, 0.25, 0.33), _VELVET.toned(0.3))
    ruff(model, (0, 0, 0.55), (0.24, 0.22), _VELVET, count=9, flare=0.22, drop=0.16, radius=0.09)
    for x, y, z, radius in (
        (0.1, 0.24, 0.6, 0.13),
        (-0.14, 0.32, 0.48, 0.1),
        (0.2, 0.36, 0.3, 0.08),
    ):
        model.crag((x, y, z), radius, _EARTH)


def _head(model: Model, pose: MolePose) -> None:
    model.mark("face", (0, -0.24, 0))
    model.ball(ORIGIN, (0.26, 0.26, 0.23), _VELVET.toned(0.08))
    model.tube([(0, -0.12, 0), (0, -0.36, -0.01)], 0.16, _VELVET.toned(0.2), tip=0.075)
    model.ball((0, -0.2, -0.16), (0.11, 0.1, 0.04 + 0.06 * pose.jaw), MAW)
    for _ in both_sides(model):
        model.tube([(0.03, -0.3, -0.1), (0.03, -0.32, -0.25)], 0.032, IVORY, tip=0.024)
        glare(model, (0.15, -0.17, 0.15), 0.058, FIRE, yaw=34, brow=INK, shut=pose.topple > 0)
    with model.at((0, -0.44, -0.05), pitch=-8, scale=0.88):
        model.ball(ORIGIN, (0.085, 0.05, 0.075), _FLESH.toned(0.1))
        for x in (-0.03, 0.03):
            model.ball((x, -0.045, 0), 0.018, INK)
        for index, roll in enumerate(np.linspace(-140, 140, 11)):
            tip = (0, -0.2 + 0.15 * pose.star, (0.21 - index % 2 * 0.04) * pose.star)
            with model.at(roll=roll):
                lock(model, (0, 0, 0.05), tip, 0.032, Material("red", tone=0.16))


def _spade(model: Model) -> None:
    model.ball((0, 0, 0.1), (0.19, 0.08, 0.17), _FLESH)
    for roll in (-40, -14, 12, 38):
        with model.at((0, 0, 0.05), roll=roll):
            model.ball((0, 0, 0.19), (0.055, 0.06, 0.07), _FLESH.toned(0.06))
            horn(model, [(0, 0, 0.22), (0, -0.01, 0.35), (0, -0.08, 0.47)], 0.052, IVORY)


BURROWER = Creature(
    idle=frames(_build, _IDLE),
    walk=frames(_build, _WADDLE),
    attack=frames(_build, _RAKE),
    death=frames(_build, _DEATH),
    icon_span=1.1,
    views=replace(BROAD, lying=LYING_YAWS | {"south": -80}),
)
