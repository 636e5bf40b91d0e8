"""What the crown's enemies hold. Each is gripped at the origin and points up."""

import numpy as np

from tools.artgen import gear
from tools.artgen.buildings.clutter import flame
from tools.artgen.figures.curves import curve, horn, web
from tools.artgen.materials import (
    BEAM,
    BONE,
    FIRE,
    GOLD,
    HIDE,
    INK,
    IRON,
    LINEN,
    RED,
    STEEL,
    WOOD,
    Array,
    Material,
    cell_noise,
)
from tools.artgen.model import ORIGIN, Model

BROADSIDE = 42  # a flat thing turned by this yaw shows its face in all four facings
_EDGEWISE = 56  # a blade turns further, so that it also shows as the blow lands
BLACK_IRON = Material("slate", tone=-0.24, gloss=0.55)
MOSS = Material("grass", tone=0.1)
COLD_FIRE = Material("magic", tone=-0.1, glow=True)
SOUL_FIRE = Material("violet", tone=0.06, glow=True)


def _bark(across: Array, up: Array) -> tuple[Array, Array]:
    ridge = cell_noise(across * 16 + np.sin(up * 7) * 0.6, up * 2)
    return ridge * 0.22, ridge * 0.03


def cutlass(model: Model) -> None:
    with model.at(yaw=_EDGEWISE):
        back = [(0.03, 0, 0.08), (0, 0, 0.35), (0.02, 0, 0.58), (0.13, 0, 0.8)]
        edge = [(-0.06, 0, 0.08), (-0.13, 0, 0.38), (-0.13, 0, 0.66), back[-1]]
        web(model, back, edge, gear.BLADE)
        model.tube(curve(back, np.linspace(0, 1, 6)).T, 0.026, STEEL, tip=0.008)
        guard = [(0.09, 0, 0.09), (-0.11, 0, 0.08), (-0.14, 0, -0.04), (0, 0, -0.12)]
        model.tube(guard, 0.028, GOLD.toned(-0.12))


def maul(model: Model) -> None:
    model.tube([(0, 0, -0.24), (0, 0, 0.7)], 0.04, WOOD.toned(0.05))
    model.ball((0, 0, -0.26), 0.06, IRON)
    with model.at((0, 0, 0.68), yaw=-BROADSIDE), model.at(pitch=90):
        model.box((0, 0, -0.22), (0.25, 0.25, 0.44), Material("rock", tone=0.06))
        for end in (-0.26, 0.17):
            model.box((0, 0, end), (0.3, 0.3, 0.09), IRON)
        model.box((0, 0, -0.05), (0.275, 0.275, 0.1), RED.toned(-0.1))
    model.tube([(0, 0, 0.8), (0, 0, 0.95)], 0.05, STEEL, tip=0.008)


def tree_trunk(model: Model) -> None:
    bole = [(0, -0.2), (0.06, -0.19), (0.06, 0.1), (0.11, 0.45), (0.17, 0.8)]
    bark = Material("wood", _bark, tone=-0.02)
    model.lathe(ORIGIN, bole, bark)
    model.lathe((0, 0, 0.8), [(0.17, 0), (0, 0.04)], WOOD.toned(0.2))
    for yaw in range(0, 360, 72):
        with model.at(yaw=yaw):
            horn(model, [(0.08, 0, 0.68), (0.17, 0, 0.85), (0.26, 0, 0.9)], 0.075, WOOD)
    model.tube([(0, 0, 0.36), (-0.2, -0.1, 0.5)], 0.045, WOOD, tip=0.025)
    for x, y, z in ((-0.24, -0.12, 0.54), (-0.27, -0.1, 0.47), (0.06, -0.1, 0.62)):
        model.ball((x, y, z), (0.065, 0.06, 0.05), MOSS)


def double_axe(model: Model) -> None:
    model.tube([(0, 0, -0.2), (0, 0, 0.76)], 0.034, WOOD)
    model.tube([(0, 0, 0.52), (0, 0, 0.7)], 0.052, GOLD.toned(-0.1))
    model.tube([(0, 0, 0.76), (0, 0, 0.92)], 0.04, STEEL, tip=0.008)
    for yaw in (_EDGEWISE, _EDGEWISE + 180):
        with model.at((0, 0, 0.61), yaw=yaw, scale=1.22):
            neck = [(0.03, 0, -0.06), (0.03, 0, 0), (0.03, 0, 0.06)]
            cheek = [(0.15, 0, -0.13), (0.21, 0, 0), (0.15, 0, 0.13)]
            edge = [(0.19, 0, -0.24), (0.32, 0, 0), (0.19, 0, 0.24)]
            web(model, neck, cheek, STEEL.toned(-0.14))
            web(model, cheek, edge, gear.BLADE.toned(0.12))


def war_shield(model: Model) -> None:
    """Red on both sides, so that it also shows from behind."""
    with model.at((0.03, -0.12, 0), pitch=90):
        model.lathe(ORIGIN, [(0, -0.03), (0.28, 0), (0.18, 0.05), (0, 0.07)], RED.toned(-0.06))
        model.lathe(ORIGIN, [(0.26, -0.02), (0.3, -0.02), (0.3, 0.03), (0.26, 0.035)], IRON)
        for yaw in range(0, 360, 45):
            with model.at(yaw=yaw):
                model.ball((0.28, 0, 0.035), 0.024, GOLD)
    with model.at((0.03, -0.19, 0.02), scale=(0.52, 0.3, 0.52)):
        gear.skull(model)


def greatsword(model: Model, *, hilt: Material, inlay: Material) -> None:
    gear.blade(model, [(0.06, 0.12), (0.105, 0.24), (0.08, 0.3), (0.095, 0.88), (0, 1.08)])
    for yaw in (45, 135):
        with model.at(yaw=yaw):
            for side in (-1, 1):
                model.tube([(side * 0.03, 0, 0.2), (side * 0.03, 0, 0.78)], 0.014, inlay)
    with model.at(yaw=BROADSIDE):
        for side in (-1, 1):
            horn(model, [(0, 0, 0.1), (side * 0.17, 0, 0.1), (side * 0.25, 0, 0.22)], 0.055, hilt)
    model.tube([(0, 0, 0.1), (0, 0, -0.22)], 0.03, BEAM)
    model.ball((0, 0, -0.25), 0.055, inlay)


def rusty_sword(model: Model) -> None:
    notched = [(0.06, 0.1), (0.075, 0.38), (0.045, 0.41), (0.075, 0.45), (0.075, 0.62), (0, 0.8)]
    gear.blade(model, notched, Material("stone", tone=0.02, gloss=0.2))
    for foot, length in ((0.1, 0.24), (0.46, 0.13)):
        stain = [(0.05, foot), (0.082, foot + length * 0.4), (0.02, foot + length)]
        with model.at(scale=(1.08, 1.08, 1)):
            gear.blade(model, stain, Material("autumn", tone=-0.14))
    model.tube([(-0.13, 0, 0.12), (0.11, 0, 0.08)], 0.032, IRON)
    model.tube([(0, 0, 0.1), (0, 0, -0.12)], 0.03, BEAM)


def broken_shield(model: Model) -> None:
    """A round shield of boards, two of which have been hacked short."""
    boards = ((-0.17, -0.15, 0.15), (-0.06, -0.24, 0.24), (0.05, -0.24, 0.08), (0.16, -0.16, -0.03))
    with model.at((0.04, -0.09, -0.03)):
        for index, (x, foot, top) in enumerate(boards):
            timber = RED.toned(-0.12) if index % 2 else WOOD.toned(0.05)
            model.box((x, 0, foot), (0.105, 0.04, top - foot), timber)
            model.plate((x, -0.02, top), [(0.05, 0), (0, 0.07 * (index > 1) + 0.01)], timber)
        rim = [(0.245 * np.cos(a), -0.01, 0.245 * np.sin(a)) for a in np.linspace(1.6, 5.9, 10)]
        model.tube(rim, 0.028, IRON.toned(0.08))
        model.ball((0, -0.02, -0.02), (0.07, 0.05, 0.07), STEEL)


def crossbow(model: Model, *, loaded: bool = True, cant: float = BROADSIDE) -> None:
    """It shoots along z. `cant` turns the prod about the stock, so that it never shows edge on."""
    model.tube([(0, 0, -0.18), (0, 0, 0.5)], 0.052, WOOD.toned(0.04), tip=0.036)
    model.ball((0, 0, 0.47), 0.056, GOLD)
    with model.at(yaw=cant):
        tips, nock = (0.3, 0.1) if loaded else (0.33, 0.27)
        for side in (-1, 1):
            limb = [(0, 0, 0.48), (side * 0.18, 0, 0.46), (side * 0.33, 0, tips)]
            model.tube(limb, 0.04, STEEL.toned(0.1), tip=0.022)
            model.tube([limb[-1], (0, 0, nock)], 0.013, LINEN.toned(0.2))
        if loaded:
            with model.at((0, -0.055, 0.12), scale=0.75):
                gear.arrow(model)


def skull_staff(model: Model, *, lit: bool = True) -> None:
    model.tube([(0, 0, -0.46), (0.02, 0, 0.2), (0, 0, 0.62)], 0.03, INK.toned(0.3), tip=0.038)
    model.tube([(0, 0, 0.52), (0, 0, 0.56)], 0.052, HIDE)
    with model.at((0, 0, 0.7), yaw=20):
        with model.at(scale=0.58):
            gear.skull(model)
        if lit:
            with model.at((0, 0.05, -0.02), scale=0.72):
                flame(model)


def fireball(model: Model) -> None:
    """Fire cupped in the hand."""
    for finger in (-0.05, 0, 0.05):
        model.tube([(finger, -0.04, 0), (finger * 1.6, -0.11, 0.07)], 0.022, BONE, tip=0.008)
    with model.at((0, -0.03, 0.06), scale=0.4):
        model.ball((0, 0, 0.16), 0.19, FIRE.toned(-0.1))
        flame(model)
