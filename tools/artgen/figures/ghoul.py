"""The ghoul, which lopes on its knuckles and is all mouth."""

import math
from dataclasses import replace

import numpy as np

from tools.artgen.figures.body import Anatomy, Face, Figure, Limb, bare, build_figure
from tools.artgen.figures.curves import horn, sweep
from tools.artgen.figures.limbs import joint
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.staging import Cue, staged_clips, usual_cycles
from tools.artgen.materials import BONE, INK, RED, Material
from tools.artgen.model import ORIGIN, Model
from tools.artgen.sheet import Clips

_SKIN = Material("pallor", tone=-0.19)
_GLARE = Material("gold", tone=0.08, glow=True)
_TOOTH = BONE.toned(0.18)
_YAWS = {"south": -24, "east": -64, "north": 200, "west": -64}


class _Gaunt(Anatomy):
    def leg(self, model: Model, figure: Figure, joints: Limb) -> None:
        hip, _, ankle = joints
        knee = joint(hip, ankle, bone=0.25, toward=(hip[0] * 8, -1, 0.4))
        model.tube([hip, knee, ankle], 0.09, _SKIN, tip=0.04)
        model.ball(knee, 0.07, _SKIN.toned(0.06))

    def foot(self, model: Model, figure: Figure) -> None:
        for toe in (-0.07, 0, 0.07):
            model.tube([ORIGIN, (toe, -0.18, -0.04)], 0.05, _SKIN, tip=0.018)

    def arm(self, model: Model, figure: Figure, joints: Limb) -> None:
        shoulder, _, wrist = joints
        elbow = joint(shoulder, wrist, bone=0.32, toward=(shoulder[0] * 5, 0.6, 0.5))
        model.tube([shoulder, elbow, wrist], 0.068, _SKIN, tip=0.04)
        model.ball(shoulder, 0.095, _SKIN.toned(0.04))
        model.tube([elbow, elbow + (elbow - wrist) * 0.35], 0.058, _SKIN.toned(0.08), tip=0.012)

    def trunk(self, model: Model, figure: Figure, pose: Pose) -> None:
        chest = 0.22 + 0.012 * pose.breath
        back = [(0, 0, -0.08), (0, 0.06, 0.12), (0, 0.08, 0.3), (0, 0, 0.47)]
        sweep(model, back, [0.12, 0.12, chest, 0.1], _SKIN)
        with model.at(pitch=-pose.lean * 0.8):
            model.lathe(ORIGIN, [(0.21, -0.13), (0.16, 0.07), (0, 0.14)], figure.coat, frill=0.3)
        for y, z, length in (
            (0.15, 0.08, 0.12),
            (0.24, 0.19, 0.18),
            (0.27, 0.31, 0.22),
            (0.19, 0.41, 0.18),
        ):
            model.tube([(0, y, z), (0, y + length, z - 0.03)], 0.052, BONE, tip=0.01)
        for radius, height in ((0.17, 0.2), (0.205, 0.275)):
            rib = [
                (math.sin(a) * radius, 0.075 + math.cos(a) * radius, height)
                for a in np.linspace(0, math.tau, 11)
            ]
            model.tube(rib, 0.022, _SKIN.toned(0.14))

    def head(self, model: Model, figure: Figure, pose: Pose) -> None:
        model.ball((0, 0, 0.03), (0.24, 0.24, 0.19), _SKIN.toned(0.1))
        model.ball((0, -0.08, -0.12), (0.19, 0.16, 0.1), RED.toned(-0.4))
        bite = [(0.19 * math.sin(a), -0.07 - 0.18 * math.cos(a)) for a in np.linspace(-1.2, 1.2, 6)]
        model.tube([(x, y, -0.045) for x, y in bite], 0.032, _SKIN.toned(0.1))
        for x, y in bite:
            model.tube([(x, y, -0.06), (x, y - 0.01, -0.15)], 0.026, _TOOTH, tip=0.006)
        with model.at((0, 0.04, -0.14), pitch=16 + 4 * pose.breath + 24 * pose.shouting):
            model.ball((0, -0.14, -0.04), (0.18, 0.19, 0.055), _SKIN.toned(0.04))
            for x, y in bite[::5]:
                model.tube(
                    [(x * 0.7, y - 0.12, -0.02), (x * 0.75, y - 0.14, 0.09)],
                    0.026,
                    _TOOTH,
                    tip=0.006,
                )
            tongue = [(0, -0.1, 0.02), (0.02, -0.32, 0.03), (0.05, -0.42, -0.14)]
            horn(model, tongue, 0.065, RED.toned(0.02))
        for side in (-1, 1):
            horn(
                model,
                [(side * 0.2, 0.03, 0.04), (side * 0.33, 0.08, 0.07), (side * 0.46, 0.18, 0.17)],
                0.075,
                _SKIN,
            )
            with model.at((side * 0.11, -0.195, 0.07), yaw=side * 26, roll=-side * 22):
                model.ball(ORIGIN, (0.085, 0.03, 0.062), INK)
                if not pose.eyes_shut:
                    model.ball((0, -0.02, 0), (0.05, 0.022, 0.036), _GLARE)


def _claws(model: Model) -> None:
    for spread in (-0.11, 0, 0.11):
        horn(model, [ORIGIN, (spread, 0.03, 0.16), (spread * 1.3, -0.07, 0.32)], 0.042, _TOOTH)
        model.tube([(spread * 1.2, -0.03, 0.26), (spread * 1.3, -0.07, 0.32)], 0.022, RED, tip=0.01)


_GHOUL = Figure(
    anatomy=_Gaunt(),
    skin=_SKIN,
    coat=RED.toned(-0.23),
    sleeves=_SKIN,
    legs=_SKIN,
    face=Face(),
    headgear=bare,
    outfit=bare,
    right_hand=_claws,
    left_hand=_claws,
    light=RED.toned(0.3),
    reach=0.38,
    size=1.04,
    head_size=0.95,
)
_ON_ALL_FOURS = Pose(
    right=Hand((-0.42, -0.42, -0.2), pitch=92, roll=-15),
    left=Hand((0.42, -0.42, -0.2), pitch=92, roll=15),
    right_foot=(-0.22, 0.16, 0),
    left_foot=(0.22, 0.16, 0),
    hips=(0, 0.16, -0.08),
    lean=58,
    nod=-10,
)


def _lope(phase: float) -> Pose:
    def paw(hand: Hand, phase: float) -> Hand:
        lift = max(0, math.cos(phase))
        return hand.moved(back=-0.26 * math.sin(phase), up=0.2 * lift - 0.04, tip=35 * lift)

    def foot(x: float, phase: float) -> tuple[float, float, float]:
        return x, 0.2 + 0.28 * math.sin(phase), 0.2 * max(0, -math.cos(phase))

    return replace(
        _ON_ALL_FOURS,
        right=paw(_ON_ALL_FOURS.right, phase),
        left=paw(_ON_ALL_FOURS.left, phase - 0.9),
        right_foot=foot(-0.18, phase),
        left_foot=foot(0.18, phase - 0.7),
        hips=(0, 0.16, -0.04 + 0.05 * math.sin(phase)),
        lean=64 - 8 * math.cos(phase),
    )


def _rake() -> list[Pose]:
    """Rear up, and come down with claws and teeth."""
    raised, struck = Hand((-0.46, -0.1, 0.66), -10, -25), Hand((-0.24, -0.74, 0.04), 105, 5)
    reared = replace(_ON_ALL_FOURS, left=Hand((0.48, -0.24, 0.42), 25, 25), shouting=True)
    sprung = replace(reared, hips=(0, -0.08, -0.05), right_foot=(-0.2, -0.1, 0), lean=56)
    return [
        replace(
            _ON_ALL_FOURS, right=Hand((-0.5, -0.26, 0.14), 50, -25), hips=(0, 0.2, -0.12), lean=44
        ),
        replace(reared, right=raised, hips=(0, 0.18, 0), lean=14, twist=-18),
        replace(reared, right=Hand((-0.4, -0.5, 0.52), 50, -15), hips=(0, 0.02, 0.08), lean=34),
        replace(sprung, right=struck, swept_from=raised.moved(back=-0.4, tip=30), twist=18),
        replace(
            sprung, right=struck.moved(up=-0.2), left=Hand((0.3, -0.6, 0), 100), shouting=False
        ),
        replace(_ON_ALL_FOURS, hips=(0, 0.06, -0.1)),
    ]


def _ghoul(model: Model, cue: Cue) -> None:
    build_figure(model, _GHOUL, cue.pose)


def ghoul_clips() -> Clips:
    cycles = usual_cycles(_ON_ALL_FOURS, _rake())
    cycles["idle"] = [replace(it, hips=(0, 0.16, it.hips[2])) for it in cycles["idle"]]
    cycles["walk"] = [_lope(phase) for phase in np.arange(8) * math.pi / 4]
    return staged_clips(_ghoul, cycles, icon_span=1.05, walking=_YAWS, sitting=-20)
