"""The monk: a shaven head before a straw hat like the sun, a saffron robe and a quarterstaff."""

from dataclasses import replace
from functools import partial

import numpy as np

from tools.artgen.figures import polearms
from tools.artgen.figures.body import Anatomy, Face, Figure, Limb, build_figure, on_face
from tools.artgen.figures.curves import sweep
from tools.artgen.figures.features import aimed, both_sides
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.staging import Cue, staged_clips, usual_cycles
from tools.artgen.figures.tailoring import cord, hoop, striped
from tools.artgen.materials import BEAM, GOLD, HAY, INK, LINEN, RED, WOOD, Material
from tools.artgen.model import ORIGIN, Model
from tools.artgen.sheet import Clips

_SAFFRON = Material("saffron", tone=0.03)
_MAROON = RED.toned(-0.16)
_TANNED = Material("skin", tone=-0.07, gloss=0.12)
_STANCE = Pose(
    right=Hand((-0.26, -0.34, 0.13), pitch=-2, roll=-62, yaw=-4),
    left=Hand((0.27, -0.24, 0.3)),
    right_foot=(-0.2, 0, 0),
    left_foot=(0.2, 0, 0),
    hips=(0, 0, -0.03),
)


class _Barefoot(Anatomy):
    def leg(self, model: Model, figure: Figure, joints: Limb) -> None:
        hip, knee, ankle = joints
        model.tube([hip, knee], 0.1, figure.legs, tip=0.11)
        model.tube([knee, ankle], 0.062, LINEN.toned(0.1), tip=0.052)

    def arm(self, model: Model, figure: Figure, joints: Limb) -> None:
        """The right is bare."""
        shoulder, elbow, _ = joints
        model.tube(joints, 0.072, figure.skin, tip=0.054)
        if shoulder[0] > 0:
            with aimed(model, shoulder, elbow) as length:
                sleeve = [(0, -0.1), (0.09, -0.05), (0.135, length + 0.04)]
                model.lathe(ORIGIN, sleeve, figure.coat, frill=0.1)

    def trunk(self, model: Model, figure: Figure, pose: Pose) -> None:
        chest = 0.2 + 0.008 * pose.breath
        model.lathe(ORIGIN, [(0.28, -0.17), (0.19, 0.06)], figure.coat, frill=0.12)
        model.lathe(ORIGIN, [(0.185, 0.05), (chest, 0.24), (0.17, 0.35), (0.07, 0.43)], figure.coat)
        model.lathe(ORIGIN, [(0.21, 0.01), (0.205, 0.1)], _MAROON)
        for front in (-1, 1):
            sash = [(0.15, 0, 0.39), (0.08, front * 0.17, 0.28), (-0.15, front * 0.14, 0.08)]
            cord(model, sash, 0.05, _MAROON)
        tail = [
            (-0.08, -0.21, 0.04),
            (-0.1, -0.27, -0.08),
            (-0.13, pose.flutter * 0.1 - 0.3, -0.24),
        ]
        sweep(model, tail, [0.035, 0.048, 0.02], _MAROON)


def _shaven_head(model: Model) -> None:
    model.ball(on_face(0, 0.125), (0.034, 0.012, 0.034), GOLD.toned(0.1))
    for _ in both_sides(model):
        model.ball((0.26, -0.02, -0.03), (0.045, 0.035, 0.075), _TANNED)


def _beads_and_sun_hat(model: Model, *, fallen: bool = False) -> None:
    for number, along in enumerate(np.linspace(-1, 1, 9)):
        sag = 1 - along**2
        bead = GOLD.toned(0.1) if number == 4 else BEAM.toned(0.08)
        model.ball((along * 0.17, -0.12 - sag * 0.12, 0.37 - sag * 0.15), 0.036, bead)
    with model.at(
        (0, 0.1, 0.72) if fallen else (0, 0.27, 0.6), pitch=0 if fallen else -8, scale=(1, 1.1, 1)
    ):
        hoop(model, ORIGIN, 0.41, 0.028, _MAROON.toned(0.12))
        with model.at(pitch=-90):
            weave = [(0.41, 0), (0.21, 0.08), (0.004, 0.17)]
            striped(model, weave, (HAY.toned(0.3), _SAFFRON.toned(0.1)), stripes=20)
            model.ball((0, 0, 0.15), (0.075, 0.075, 0.04), _MAROON)


def _quarterstaff(model: Model) -> None:
    model.tube([(0, 0, -0.8), (0, 0, 0.72)], 0.033, WOOD.toned(-0.06))
    for near, far in ((-0.66, -0.82), (0.58, 0.74)):
        model.tube([(0, 0, near), (0, 0, far)], 0.046, GOLD)


_MONK = Figure(
    anatomy=_Barefoot(),
    coat=_SAFFRON,
    sleeves=_SAFFRON,
    legs=_SAFFRON,
    boots=_TANNED,
    skin=_TANNED,
    face=Face(frown=0.004, smile=0.03, nose=0.04, brows=INK.toned(0.1)),
    headgear=_shaven_head,
    outfit=_beads_and_sun_hat,
    reach=0.78,
    light=Material("gold", tone=0.36, glow=True),
    size=0.94,
)


def _monk(model: Model, cue: Cue) -> None:
    staff = None if cue.action == "icon" else _quarterstaff
    outfit = partial(_beads_and_sun_hat, fallen=cue.pose.topple > 60)
    build_figure(model, replace(_MONK, outfit=outfit, right_hand=staff), cue.pose)


def monk_clips() -> Clips:
    return staged_clips(_monk, usual_cycles(_STANCE, polearms.whirl(_STANCE)), icon_span=1.0)
