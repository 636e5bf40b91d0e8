"""Things to hold. Each is gripped at the origin and points up; emblems and icons reuse them."""

import numpy as np

from tools.artgen.materials import (
    BEAM,
    BONE,
    GOLD,
    HAY,
    HIDE,
    INK,
    IRON,
    LINEN,
    PLANK,
    RED,
    STEEL,
    TEAM,
    WOOD,
    Material,
)
from tools.artgen.model import ORIGIN, Model, Points

SHIELD_OUTLINE = np.array([(0, -0.24), (0.12, -0.13), (0.18, 0.02), (0.18, 0.19)])
BLADE = Material("steel", tone=0.12, gloss=0.3)
SACKCLOTH = Material("dirt", tone=0.02)
SWORD_REACH = 0.82
_LEDGER_COVER = Material("teal", tone=-0.12)


def blade(model: Model, outline: Points, material: Material = BLADE) -> None:
    """A blade with two crossed faces, so that it never shows edge on."""
    for yaw in (0, 90):
        with model.at(yaw=yaw):
            model.plate(ORIGIN, outline, material, bulge=0.025)


def sword(model: Model) -> None:
    blade(model, [(0.06, 0.1), (0.078, 0.64), (0, SWORD_REACH)])
    model.tube([(-0.15, 0, 0.13), (0, 0, 0.1), (0.15, 0, 0.13)], 0.036, GOLD)
    model.tube([(0, 0, 0.1), (0, 0, -0.1)], 0.03, BEAM)
    model.ball((0, 0, -0.13), 0.05, GOLD)


def dagger(model: Model) -> None:
    blade(model, [(0.045, 0.08), (0.065, 0.22), (0, 0.5)])
    model.tube([(-0.09, 0, 0.08), (0.09, 0, 0.08)], 0.028, GOLD)
    model.tube([(0, 0, 0.08), (0, 0, -0.1)], 0.03, BEAM)


def shield(model: Model, face: Material = TEAM) -> None:
    with model.at((0, -0.09, 0), scale=1.35):
        model.plate((0, 0.012, 0), SHIELD_OUTLINE, WOOD, bulge=0.04)
        model.plate(ORIGIN, SHIELD_OUTLINE, GOLD, bulge=0.05)
        model.plate((0, -0.022, 0), SHIELD_OUTLINE * 0.78, face, bulge=0.05)
        model.plate((0, -0.06, 0), [(0, -0.1), (0.07, 0.01), (0, 0.11)], GOLD, bulge=0.03)


def buckler(model: Model) -> None:
    with model.at((0, -0.08, 0), pitch=90):
        model.lathe(ORIGIN, [(0, -0.02), (0.23, -0.02), (0.23, 0.02), (0, 0.05)], HIDE)
        model.lathe((0, 0, 0.035), [(0.16, 0), (0, 0.03)], RED.toned(-0.1))
        model.lathe((0, 0, 0.04), [(0.07, 0), (0, 0.16)], BONE)


def spiked_club(model: Model) -> None:
    model.tube([(0, 0, -0.1), (0, 0, 0.55)], 0.035, WOOD.toned(0.05), tip=0.115)
    for spike in range(7):
        height = 0.42 + spike % 2 * 0.16
        point = (np.cos(spike * 0.9) * 0.21, np.sin(spike * 0.9) * 0.21, height + 0.03)
        model.tube([(0, 0, height), point], 0.06, BONE, tip=0.01)


def mallet(model: Model) -> None:
    model.tube([(0, 0, -0.12), (0, 0, 0.5)], 0.036, WOOD.toned(0.12))
    model.box((0, 0, 0.38), (0.19, 0.36, 0.19), STEEL)


def arrow(model: Model, feathers: Material = RED) -> None:
    model.tube([ORIGIN, (0, 0, 0.62)], 0.02, HAY.toned(0.15))
    blade(model, [(0.06, 0.58), (0, 0.76)])
    blade(model, [(0.06, 0), (0.055, 0.1), (0.01, 0.18)], feathers.toned(0.1))


def bow(model: Model, draw: float = 0, wood: Material = HAY) -> None:
    """It shoots along -y. `draw` pulls an arrow back by that many tiles."""
    curve, length = 0.17 + draw * 0.25, 0.5 - draw * 0.14
    limb = [(0, curve * (1 - np.cos(t * 2)) * 0.7, length * t) for t in np.linspace(0, 1, 5)]
    nock = (0, max(limb[-1][1], draw), 0)
    for side in (1, -1):
        with model.at(scale=(1, 1, side)):
            model.tube(limb, 0.046, wood, tip=0.026)
            model.tube([limb[-1], nock], 0.011, LINEN.toned(0.2))
    if draw:
        with model.at(nock, pitch=90):
            arrow(model)


def quiver(model: Model) -> None:
    model.lathe(ORIGIN, [(0, 0), (0.075, 0.02), (0.095, 0.42), (0, 0.42)], HIDE)
    for across in (-0.05, 0, 0.05):
        model.tube([(across, 0, 0.45), (across * 1.8, 0, 0.6)], 0.025, LINEN, tip=0.04)


def coin(model: Model) -> None:
    """A coin of radius 1, lying flat."""
    rim = [(0, -0.16), (1, -0.16), (1, 0.12), (0.82, 0.16), (0.74, 0.04), (0, 0.04)]
    model.lathe(ORIGIN, rim, Material("gold", tone=-0.03, gloss=0.1))
    model.lathe((0, 0, 0.05), [(0.75, 0), (0, 0.01)], Material("gold", tone=-0.16))
    stamp = [(-0.36, -0.3), (-0.46, 0.26), (-0.2, 0), (0, 0.38), (0.2, 0), (0.46, 0.26)]
    crown_outline = [(x, y, 0.08) for x, y in [*stamp, (0.36, -0.3), stamp[0]]]
    model.tube(crown_outline, 0.075, GOLD.toned(0.08))


def sack(model: Model, cloth: Material = SACKCLOTH) -> None:
    """A bag of gold, standing on the origin."""
    belly = [(0, 0), (0.17, 0.01), (0.26, 0.09), (0.27, 0.19), (0.2, 0.32), (0.085, 0.41)]
    model.lathe(ORIGIN, belly, cloth)
    model.lathe((0, 0, 0.4), [(0.08, 0), (0.17, 0.12)], cloth, frill=0.3)
    model.lathe((0, 0, 0.37), [(0.125, 0), (0.12, 0.03), (0.1, 0.055)], RED)
    for x, y, z in ((-0.06, -0.03, 0.51), (0.06, -0.02, 0.51), (0, 0.03, 0.55)):
        model.ball((x, y, z), (0.07, 0.07, 0.05), GOLD.toned(0.1))
    with model.at((0, -0.27, 0.2), pitch=78, scale=0.11):
        coin(model)


def ledger(model: Model, cover: Material = _LEDGER_COVER) -> None:
    model.box((0, -0.06, -0.1), (0.22, 0.08, 0.3), cover)
    model.box((0.012, -0.06, -0.08), (0.21, 0.05, 0.29), LINEN)
    model.ball((0, -0.1, 0.06), (0.05, 0.02, 0.05), GOLD)


def basket(model: Model) -> None:
    model.lathe((0, 0, -0.28), [(0, 0), (0.11, 0), (0.17, 0.15)], PLANK.toned(0.15))
    model.tube([(0, -0.16, -0.13), (0, -0.1, 0), (0, 0.1, 0), (0, 0.16, -0.13)], 0.02, WOOD)
    for x, y in ((-0.07, 0), (0.06, -0.06), (0.05, 0.07)):
        model.ball((x, y, -0.12), 0.07, RED.toned(0.08))


def skull(model: Model) -> None:
    """A skull about 0.4 wide, centred on the origin."""
    model.ball((0, 0, 0.02), (0.2, 0.17, 0.18), BONE)
    model.ball((0, -0.04, -0.09), (0.16, 0.12, 0.07), BONE)
    model.box((0, -0.04, -0.21), (0.17, 0.12, 0.1), INK)
    model.plate((0, -0.17, -0.11), [(0.03, 0), (0, 0.06)], INK)
    for side in (-1, 1):
        model.ball((side * 0.08, -0.135, 0), (0.058, 0.035, 0.06), INK)
    for across in (-0.072, 0, 0.072):
        model.tube([(across, -0.11, -0.13), (across, -0.11, -0.2)], 0.03, BONE)


def horned_skull(model: Model) -> None:
    skull(model)
    for side in (-1, 1):
        horn = [(side * 0.15, 0, 0.08), (side * 0.34, 0, 0.15), (side * 0.39, 0, 0.38)]
        model.tube(horn, 0.065, BONE, tip=0.01)


def anvil(model: Model, metal: Material = IRON) -> None:
    """An anvil standing on the origin, with its horn to the east."""
    model.box(ORIGIN, (0.42, 0.26, 0.13), metal, taper=0.45)
    model.box((0, 0, 0.13), (0.19, 0.12, 0.1), metal, taper=2)
    model.box((-0.03, 0, 0.23), (0.48, 0.24, 0.11), metal)
    model.tube([(0.2, 0, 0.27), (0.46, 0, 0.33)], 0.07, metal, tip=0.012)


def crown(model: Model) -> None:
    """A crown about 0.7 wide, standing on the origin."""
    model.lathe(ORIGIN, [(0.27, 0), (0.29, 0.03), (0.26, 0.07), (0.29, 0.17)], GOLD.toned(0.06))
    model.ball((0, 0, 0.14), (0.24, 0.24, 0.14), RED.toned(-0.1))
    model.ball((0, -0.28, 0.11), 0.055, RED.toned(0.1))
    for yaw in range(0, 360, 60):
        with model.at(yaw=yaw), model.at((0, -0.28, 0.15), pitch=16):
            model.plate(ORIGIN, [(0.14, 0), (0.02, 0.22)], GOLD.toned(0.06), bulge=0.03)
            model.ball((0, 0, 0.24), 0.045, GOLD.toned(0.12))


def key(model: Model) -> None:
    ring = [(0.15 * np.sin(a), 0, 0.15 * np.cos(a) - 0.15) for a in np.linspace(0, 2 * np.pi, 13)]
    model.tube(ring, 0.045, GOLD)
    model.tube([ORIGIN, (0, 0, 0.62)], 0.045, GOLD)
    for height in (0.42, 0.57):
        model.tube([(0, 0, height), (0.16, 0, height)], 0.045, GOLD)


def crossed_swords(model: Model) -> None:
    """Centred on the origin."""
    for side in (-1, 1):
        with (
            model.at((0, side * 0.03, 0), roll=side * 43),
            model.at((0, 0, -0.36), scale=(1.15, 0.5, 1)),
        ):
            sword(model)


def chest(model: Model) -> None:
    """A treasure chest, standing on the origin."""
    timber = Material("tile", PLANK.pattern, tone=-0.06)
    model.box(ORIGIN, (0.62, 0.42, 0.28), timber)
    model.box((0, 0, 0.26), (0.66, 0.46, 0.045), GOLD)
    with model.at((0, 0, 0.3), roll=90):
        model.lathe(
            ORIGIN,
            [(0, -0.31), (0.205, -0.31), (0.205, 0.31), (0, 0.31)],
            Material("tile", tone=-0.1),
        )
        for along in (-0.25, 0.25):
            model.lathe(
                (0, 0, along), [(0.2, -0.045), (0.225, -0.04), (0.225, 0.04), (0.2, 0.045)], GOLD
            )
    for x in (-0.25, 0.25):
        model.box((x, 0, 0), (0.085, 0.45, 0.28), GOLD)
    model.box((0, -0.23, 0.17), (0.15, 0.05, 0.18), GOLD.toned(0.1))
    model.ball((0, -0.26, 0.26), (0.025, 0.01, 0.04), INK)
