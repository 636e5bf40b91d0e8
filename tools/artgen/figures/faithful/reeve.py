"""The reeve: a stout watchman in wasp stripes, with a kettle hat, a halberd and a lantern."""

import math
from dataclasses import replace
from functools import partial

from tools.artgen import gear
from tools.artgen.figures import poses
from tools.artgen.figures.arms import BROADSIDE
from tools.artgen.figures.body import Anatomy, Face, Figure, build_figure, on_face
from tools.artgen.figures.curves import sweep, web
from tools.artgen.figures.features import aimed, both_sides, spike
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.staging import Cue, staged_clips, usual_cycles
from tools.artgen.figures.tailoring import hoop, striped
from tools.artgen.figures.townsfolk import cheeks
from tools.artgen.materials import (
    BEAM,
    FIRE,
    GOLD,
    HIDE,
    INK,
    IRON,
    LINEN,
    STEEL,
    TEAM,
    WOOD,
    Array,
    Material,
)
from tools.artgen.model import ORIGIN, Model
from tools.artgen.sheet import Clips

_YELLOW = Material("gold", tone=0.1)
_BLACK = Material("night", tone=0.02)
_BLUED = Material("slate", tone=-0.02, gloss=0.5)
_WHISKERS = LINEN.toned(0.1)
_STANCE = Pose(
    right=Hand((-0.41, -0.16, 0.2), pitch=3, roll=-7),
    left=Hand((0.44, -0.2, 0.34)),
    right_foot=(-0.17, 0, 0),
    left_foot=(0.17, 0, 0),
    lean=-4,
)


class _Portly(Anatomy):
    def trunk(self, model: Model, figure: Figure, pose: Pose) -> None:
        paunch = 0.25 + 0.008 * pose.breath
        doublet = [(0.235, -0.13), (0.225, -0.02), (paunch, 0.12), (0.21, 0.3), (0.07, 0.43)]
        striped(model, doublet, (_YELLOW, _BLACK), stripes=14)
        model.lathe(ORIGIN, [(0.238, -0.04), (0.252, 0.035)], figure.belt)
        model.box((0, -0.245, -0.05), (0.09, 0.03, 0.1), STEEL.toned(0.15))

    def arm(self, model: Model, figure: Figure, joints: tuple[Array, Array, Array]) -> None:
        super().arm(model, figure, joints)
        with aimed(model, joints[0], joints[1]):
            puff = [(0.02, -0.11), (0.12, -0.05), (0.135, 0.04), (0.07, 0.14)]
            striped(model, puff, (_YELLOW, _BLACK), stripes=8)


def _kettle_hat(model: Model) -> None:
    cheeks(model)
    model.ball((0, -0.05, -0.16), (0.225, 0.165, 0.105), _REEVE.skin.toned(0.04))
    model.ball((0, 0.08, -0.01), (0.27, 0.21, 0.18), _WHISKERS.toned(-0.1))
    for _ in both_sides(model):
        walrus = [
            on_face(0.01, -0.1),
            (0.11, -0.245, -0.14),
            (0.21, -0.2, -0.13),
            (0.3, -0.14, -0.05),
        ]
        sweep(model, walrus, [0.035, 0.058, 0.045, 0.008], _WHISKERS, across=(0, 1, 0))
    with model.at((0, 0.03, 0.16), pitch=-15):
        model.lathe(ORIGIN, [(0.47, -0.06), (0.25, 0.03)], _BLUED)
        model.lathe(ORIGIN, [(0.25, 0.02), (0.23, 0.13), (0.14, 0.22), (0, 0.25)], _BLUED)
        model.lathe(ORIGIN, [(0.262, 0.02), (0.25, 0.085)], _YELLOW)
        model.ball((0, 0, 0.27), 0.045, GOLD)
        with model.at((0, 0, -0.06), pitch=90):
            hoop(model, ORIGIN, 0.47, 0.02, STEEL.toned(0.12))
        model.plate((0, -0.26, 0.11), gear.SHIELD_OUTLINE * 0.45, GOLD, bulge=0.02)
        model.plate((0, -0.272, 0.11), gear.SHIELD_OUTLINE * 0.32, TEAM.toned(0.1), bulge=0.02)


def _gorget_and_keys(model: Model) -> None:
    model.lathe(ORIGIN, [(0.2, 0.32), (0.16, 0.39), (0.1, 0.44)], _BLUED.toned(0.1))
    for roll in (165, 200):
        with model.at((0.13, -0.235, -0.06), roll=roll, scale=(0.24, 0.3, 0.3)):
            gear.key(model)


def _halberd(model: Model, turn: float) -> None:
    model.tube([(0, 0, -0.5), (0, 0, 1.05)], 0.032, WOOD.toned(0.06))
    gear.blade(model, [(0.03, 1.0), (0.062, 1.1), (0, 1.36)])
    model.lathe((0, 0, 0.58), [(0.085, 0), (0.04, 0.13)], TEAM.toned(0.1), frill=0.3)
    with model.at((0, 0, 0.9), yaw=turn):
        neck = [(0, 0, -0.07), ORIGIN, (0, 0, 0.07)]
        cheek = [(-0.17, 0, -0.12), (-0.2, 0, 0), (-0.17, 0, 0.12)]
        edge = [(-0.24, 0, -0.24), (-0.34, 0, 0), (-0.26, 0, 0.23)]
        web(model, neck, cheek, STEEL.toned(-0.06))
        web(model, cheek, edge, gear.BLADE.toned(0.12))
        spike(model, ORIGIN, (0.22, 0, -0.05), 0.055, STEEL)


def _lantern(model: Model, swing: float, *, lit: bool) -> None:
    with model.at(pitch=swing, yaw=30):
        hoop(model, (0, 0, -0.07), 0.055, 0.014, IRON)
        model.lathe((0, 0, -0.22), [(0.155, 0), (0.06, 0.07), (0, 0.11)], _BLUED)
        glass = FIRE.toned(0.02) if lit else INK.toned(0.2)
        model.lathe((0, 0, -0.44), [(0.095, 0), (0.13, 0.11), (0.12, 0.22)], glass)
        model.lathe((0, 0, -0.48), [(0, 0), (0.125, 0), (0.11, 0.045)], _BLUED)
        for yaw in range(10, 360, 120):
            with model.at(yaw=yaw):
                model.tube([(0.1, 0, -0.44), (0.135, 0, -0.33), (0.125, 0, -0.22)], 0.008, _BLACK)


_REEVE = Figure(
    anatomy=_Portly(),
    coat=_YELLOW,
    sleeves=_BLACK.toned(0.06),
    legs=_YELLOW,
    boots=_BLACK,
    belt=BEAM,
    gloves=HIDE,
    face=Face(frown=0.014, smile=0, nose=0.062, brows=_WHISKERS),
    headgear=_kettle_hat,
    outfit=_gorget_and_keys,
    reach=1.15,
    size=0.95,
    girth=1.4,
    leg_length=0.9,
)


def _reeve(model: Model, cue: Cue) -> None:
    swing = math.sin(cue.phase) * (6 if cue.action == "idle" else 22)
    lantern = partial(_lantern, swing=swing, lit=not cue.since("death", 3))
    halberd = partial(_halberd, turn=100 if cue.action == "attack" else BROADSIDE + 8)
    armed = replace(_REEVE, right_hand=halberd, left_hand=lantern)
    build_figure(model, _REEVE if cue.action == "icon" else armed, cue.pose)


def reeve_clips() -> Clips:
    return staged_clips(_reeve, usual_cycles(_STANCE, poses.slash(_STANCE)), icon_span=1.08)
