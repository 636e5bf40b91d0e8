"""The heroes. Each is a hat, a weapon and one colour."""

import numpy as np

from tools.artgen import gear
from tools.artgen.figures.body import Face, Figure, on_face
from tools.artgen.materials import BEAM, GOLD, HAY, HIDE, LINEN, RED, STEEL, TEAM, Material
from tools.artgen.model import ORIGIN, Model

_BLOND = Material("thatch", tone=0.08)
_GINGER = Material("tile", tone=0.1)
_TEAL = Material("teal", tone=0.02)
_VIOLET = Material("violet")


def plumed_helm(model: Model) -> None:
    model.ball((0, 0.07, 0.04), (0.28, 0.25, 0.26), STEEL)
    with model.at((0, 0.015, 0.11), pitch=-12):
        model.lathe(ORIGIN, [(0.265, 0), (0.24, 0.09), (0.15, 0.18), (0, 0.21)], STEEL)
        model.lathe(ORIGIN, [(0.28, -0.01), (0.27, 0.045)], GOLD)
    for angle in np.linspace(-0.25, 1.7, 7):
        feather = [(0, 0.06 + np.sin(angle) * r, 0.08 + np.cos(angle) * r) for r in (0.42, 0.25)]
        model.tube(feather, 0.068, RED, tip=0.04)
    for side in (-1, 1):
        moustache = [on_face(side * 0.03, -0.1), on_face(side * 0.1, -0.12)]
        model.tube([*moustache, (side * 0.17, -0.18, -0.09)], 0.036, _BLOND, tip=0.014)


def _plate_armour(model: Model) -> None:
    model.plate((0, -0.205, 0.22), [(0, -0.08), (0.07, 0), (0, 0.08)], GOLD, bulge=0.02)
    for side in (-1, 1):
        model.ball((side * 0.22, 0, 0.35), (0.115, 0.125, 0.09), STEEL)


def _feathered_cap(model: Model) -> None:
    model.ball((0, 0.06, 0.01), (0.28, 0.24, 0.245), _GINGER)
    braid = [(0.2, 0.05, -0.1), (0.24, -0.07, -0.22), (0.21, -0.16, -0.32), (0.19, -0.19, -0.42)]
    for index, knot in enumerate(braid):
        model.ball(knot, 0.078 - index * 0.008, _GINGER)
    with model.at((0, 0.02, 0.15), pitch=-14, roll=6, scale=(1, 1.22, 1)):
        model.lathe(ORIGIN, [(0.25, -0.02), (0.31, 0.05), (0.24, 0.03)], _TEAL.toned(0.12))
        model.tube([(0, 0.02, 0.02), (0, 0.08, 0.17), (0, 0.2, 0.3)], 0.16, _TEAL, tip=0.02)
        model.lathe(ORIGIN, [(0.25, 0), (0.19, 0.12), (0.05, 0.24)], _TEAL)
    feather = [(-0.2, 0.26, 0.56), (-0.25, 0.12, 0.42), (-0.25, -0.04, 0.22)]
    model.tube(feather, 0.06, LINEN.toned(0.1), tip=0.028)


def _quiver_and_collar(model: Model) -> None:
    model.lathe((0, 0, 0.28), [(0.25, 0), (0.1, 0.15)], _TEAL, frill=0.2)
    with model.at((-0.1, 0.32, 0.02), roll=32):
        gear.quiver(model)


def _hood_and_mask(model: Model) -> None:
    model.ball((0, 0.08, 0.03), (0.3, 0.27, 0.29), _VIOLET)
    model.tube([(0, 0.08, 0.14), (0, 0.24, 0.26), (0, 0.42, 0.2)], 0.19, _VIOLET, tip=0.025)
    for side in (-1, 1):
        rim = [(0, -0.22, 0.19), (side * 0.17, -0.16, 0.14), (side * 0.26, -0.09, -0.03)]
        model.tube([*rim, (side * 0.18, -0.1, -0.2)], 0.055, _VIOLET.toned(0.08))
    model.ball((0, -0.035, -0.135), (0.245, 0.235, 0.105), RED)
    model.plate((0, -0.235, -0.34), [(0, 0), (0.14, 0.17)], RED, bulge=0.03)


def _bandolier(model: Model) -> None:
    model.tube([(-0.15, -0.13, 0.33), (0, -0.2, 0.2), (0.17, -0.13, 0.08)], 0.028, HIDE)
    model.ball((0.17, -0.15, -0.02), 0.07, HAY)


WARRIOR = Figure(
    coat=TEAM,
    sleeves=STEEL,
    legs=STEEL,
    cape=TEAM,
    face=Face(frown=0.022, smile=0, brows=_BLOND.toned(-0.25)),
    headgear=plumed_helm,
    outfit=_plate_armour,
    right_hand=gear.sword,
    left_hand=gear.shield,
    size=0.96,
    girth=1.12,
)
RANGER = Figure(
    coat=Material("autumn", tone=0.04),
    sleeves=LINEN,
    legs=LINEN.toned(-0.1),
    cape=_TEAL,
    face=Face(smile=0.028, nose=0.032, brows=_GINGER.toned(-0.3)),
    headgear=_feathered_cap,
    outfit=_quiver_and_collar,
    bow=HAY.toned(0.05),
    size=0.94,
    girth=0.92,
)
ROGUE = Figure(
    coat=Material("slate", tone=-0.05),
    sleeves=_VIOLET,
    legs=Material("slate"),
    boots=BEAM,
    cape=_VIOLET,
    face=Face(frown=0.03, nose=0.02),
    headgear=_hood_and_mask,
    outfit=_bandolier,
    right_hand=gear.dagger,
    left_hand=gear.dagger,
    reach=0.55,
    size=0.96,
    girth=0.92,
)
