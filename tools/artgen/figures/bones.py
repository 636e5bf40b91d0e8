"""Skeletons: bare bones on the two-legged rig, and the necromancer's servant."""

from itertools import pairwise

import numpy as np

from tools.artgen import gear
from tools.artgen.figures.body import Anatomy, Face, Figure, Limb
from tools.artgen.figures.poses import Pose
from tools.artgen.materials import BEAM, BONE, GOLD, INK, STEEL, TEAM, WOOD, Material
from tools.artgen.model import ORIGIN, Model


class Bones(Anatomy):
    """The figure's `skin` is the bone, its `coat` a loincloth, and its iris lights the sockets."""

    def leg(self, model: Model, figure: Figure, joints: Limb) -> None:
        _long_bones(model, joints, figure.skin)

    def foot(self, model: Model, figure: Figure) -> None:
        for toe in (-0.05, 0, 0.05):
            model.tube([(0, 0.01, -0.02), (toe, -0.14, -0.04)], 0.045, figure.skin, tip=0.028)

    def arm(self, model: Model, figure: Figure, joints: Limb) -> None:
        _long_bones(model, joints, figure.skin)

    def trunk(self, model: Model, figure: Figure, pose: Pose) -> None:
        model.tube([(0, 0.04, 0), (0, 0.05, 0.45)], 0.045, figure.skin)
        model.ball((0, 0, 0.26), (0.155, 0.145, 0.13), INK)
        around = np.linspace(0, 2 * np.pi, 11)
        for radius, height in ((0.14, 0.18), (0.18, 0.265), (0.165, 0.35)):
            rib = [(np.sin(a) * radius, np.cos(a) * radius, height) for a in around]
            model.tube(rib, 0.026, figure.skin)
        model.tube([(0, -0.17, 0.35), (0, -0.18, 0.23)], 0.03, figure.skin)
        model.lathe(ORIGIN, [(0.23, -0.14), (0.15, 0.05), (0, 0.05)], figure.coat, frill=0.4)
        model.lathe(ORIGIN, [(0.18, 0.01), (0.17, 0.07), (0, 0.07)], figure.belt)

    def head(self, model: Model, figure: Figure, pose: Pose) -> None:
        bone = figure.skin
        model.ball((0, 0, 0.03), (0.25, 0.23, 0.215), bone)
        model.ball((0, -0.07, -0.09), (0.195, 0.15, 0.075), bone)
        model.plate((0, -0.225, -0.11), [(0.032, 0), (0, 0.07)], INK)
        for side in (-1, 1):
            with model.at((side * 0.1, -0.197, 0.005), yaw=side * 24):
                model.ball(ORIGIN, (0.074, 0.03, 0.072), INK)
                if figure.face.iris and not pose.eyes_shut:
                    model.ball((0, -0.022, 0), (0.034, 0.018, 0.036), figure.face.iris)
        model.ball((0, -0.05, -0.18), (0.12, 0.115, 0.07), INK)
        for across in (-0.09, -0.03, 0.03, 0.09):
            front = -0.185 + 4 * across**2
            model.tube([(across, front, -0.14), (across, front, -0.175)], 0.025, bone)
        with model.at((0, 0.02, -0.15), pitch=24 * pose.shouting):
            for side in (-1, 1):
                jaw = [(side * 0.15, 0, 0), (side * 0.11, -0.13, -0.085), (0, -0.18, -0.1)]
                model.tube(jaw, 0.035, bone)


BONES = Bones()


def _long_bones(model: Model, joints: Limb, bone: Material) -> None:
    for ends in pairwise(joints):
        model.tube(ends, 0.034, bone)
        model.ball(ends[0], 0.056, bone)


def _kettle_hat(model: Model) -> None:
    with model.at((0, 0.03, 0.15), pitch=-14, roll=-9):
        model.lathe(ORIGIN, [(0.37, -0.03), (0.24, 0.03)], STEEL)
        model.lathe(ORIGIN, [(0.245, 0.02), (0.22, 0.12), (0.13, 0.2), (0, 0.23)], TEAM)
        model.tube([(0, 0, 0.21), (0, 0, 0.34)], 0.045, GOLD, tip=0.012)


def _blue_scarf(model: Model) -> None:
    model.lathe((0, 0.02, 0.34), [(0.22, 0), (0.1, 0.1)], TEAM, frill=0.25)


def _axe(model: Model) -> None:
    model.tube([(0, 0, -0.14), (0, 0, 0.6)], 0.032, WOOD)
    with model.at((0, 0, 0.46), yaw=62), model.at(roll=-90):
        model.plate(ORIGIN, [(0.05, -0.08), (0.06, 0.1), (0.18, 0.24), (0, 0.31)], gear.BLADE)


def _round_shield(model: Model) -> None:
    with model.at((0, -0.08, 0), pitch=90):
        model.lathe(ORIGIN, [(0, -0.02), (0.22, -0.02), (0.22, 0.02), (0, 0.04)], STEEL)
        model.lathe((0, 0, 0.03), [(0.175, 0), (0, 0.04)], TEAM)
        model.ball((0, 0, 0.06), 0.06, GOLD)


BONE_GUARD = Figure(
    anatomy=BONES,
    skin=BONE,
    coat=TEAM,
    sleeves=BONE,
    legs=BONE,
    belt=BEAM,
    cape=TEAM,
    face=Face(iris=Material("magic", glow=True)),
    headgear=_kettle_hat,
    outfit=_blue_scarf,
    right_hand=_axe,
    left_hand=_round_shield,
    reach=0.66,
    size=0.84,
    hat_room=0.1,
)
