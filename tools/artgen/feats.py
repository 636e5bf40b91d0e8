"""Icons of fighting. Each is upright and about two units across."""

import numpy as np

from tools.artgen import gear, symbols
from tools.artgen.materials import BONE, FIRE, GOLD, INK, LEAF, LINEN, RED, SKIN, WOOD, Material
from tools.artgen.model import ORIGIN, Model

_SHAFT = WOOD.toned(0.18)


def guard(model: Model) -> None:
    """Crossed halberds behind a round shield that bears a tower."""
    for side in (-1, 1):
        with model.at((0, 0.2, 0), scale=(side, 1, 1)), model.at(roll=40):
            symbols.stroke(model, [(0, -1.25), (0, 1.1)], 0.08, _SHAFT)
            model.plate((0, -0.09, 0), [(0.07, 1), (0.15, 1.15), (0, 1.55)], gear.BLADE, bulge=0.05)
            with model.at((0, -0.09, 0.98), roll=90):
                model.plate(ORIGIN, [(0.08, 0), (0.27, 0.36), (0, 0.46)], gear.BLADE, bulge=0.05)
    model.ball(ORIGIN, (0.7, 0.06, 0.7), Material("leaf", tone=-0.1))
    symbols.stroke(model, symbols.circle(0.7), 0.09, GOLD.toned(0.06))
    with model.at((0, -0.1, -0.44)):
        white = LINEN.toned(0.24)
        model.plate(ORIGIN, [(0.3, 0), (0.22, 0.5), (0.34, 0.54), (0.34, 0.66)], white)
        for x in (-0.26, 0, 0.26):
            model.plate((x, 0, 0.65), [(0.08, 0), (0.08, 0.19)], white)
        model.plate((0, -0.03, 0), [(0.1, 0), (0.1, 0.18), (0, 0.28)], INK)


def war_banner(model: Model) -> None:
    symbols.stroke(model, [(0, -1.25), (0, 0.9)], 0.08, _SHAFT)
    model.plate(ORIGIN, [(0.05, 0.82), (0.17, 0.98), (0, 1.3)], gear.BLADE, bulge=0.06)
    with model.at((0, -0.14, 0)):
        cloth = [(-0.72, -1), (0, -0.6), (0.72, -1), (0.72, 0.68), (-0.72, 0.68)]
        symbols.cushion(model, cloth, RED.toned(-0.04))
        symbols.stroke(model, [(-0.92, 0.7), (0.92, 0.7)], 0.11, GOLD.toned(0.06))
        symbols.stroke(model, cloth[:3], 0.07, GOLD.toned(0.06))
    with model.at((0, -0.4, 0.02), scale=(1.35, 1, 1.25)):
        gear.crossed_swords(model)


def boss(model: Model) -> None:
    with model.at(pitch=-8, scale=3):
        gear.skull(model)
        for side in (-1, 1):
            with model.at(scale=(side, 1, 1)):
                horn = [(0.14, 0, 0.1), (0.26, 0, 0.14), (0.31, 0, 0.25), (0.25, 0, 0.4)]
                model.tube(horn, 0.075, RED.toned(0.06), tip=0.012)
                model.ball((0.075, -0.165, -0.005), 0.03, Material("red", glow=True))
                model.tube([(0.02, -0.165, 0.035), (0.14, -0.125, 0.085)], 0.026, BONE)


def aimed_shot(model: Model) -> None:
    """Red sights round a golden mark."""
    symbols.stroke(model, symbols.circle(0.7), 0.12, symbols.SCARLET.toned(0.1))
    model.ball(ORIGIN, (0.22, 0.1, 0.22), GOLD.toned(0.15))
    for roll in range(0, 360, 90):
        with model.at((0, -0.12, 0), roll=roll):
            symbols.stroke(model, [(0, 0.48), (0, 0.98)], 0.1, LINEN.toned(0.2))


def fist(model: Model) -> None:
    skin = SKIN.toned(0.16)
    with model.at((0, 0.5, 0.1), scale=1.2):
        symbols.cushion(model, symbols.star(points=9, inner=0.7), RED.toned(-0.24))
    model.ball((0, 0.1, -0.05), (0.6, 0.25, 0.55), skin.toned(-0.1))
    for x, top in ((-0.45, 0.46), (-0.15, 0.54), (0.16, 0.5), (0.45, 0.38)):
        model.tube([(x, -0.15, top), (x * 0.95, -0.25, 0.06)], 0.165, skin)
    model.tube([(-0.55, -0.15, -0.25), (-0.35, -0.4, -0.2), (0.08, -0.45, -0.16)], 0.18, skin)
    with model.at((0, 0.1, -1.05), scale=(1, 0.5, 1)):
        model.lathe(ORIGIN, [(0.48, 0), (0.42, 0.5), (0, 0.5)], gear.BLADE.toned(-0.1))


def dagger(model: Model) -> None:
    """It stabs downwards, so as not to be taken for the sword."""
    with model.at(roll=-140):
        edge = [(0.2, -0.2), (0.31, 0.25), (0.2, 0.75), (0, 1.25)]
        model.plate(ORIGIN, edge, gear.BLADE, bulge=0.12)
        model.plate((0, -0.02, 0), edge[2:], symbols.SCARLET.toned(0.08), bulge=0.12)
        symbols.stroke(model, [(0, -0.3), (0, -0.85)], 0.14, Material("violet", tone=0.1))
        with model.at((0, -0.1, 0)):
            quillons = [(-0.48, -0.08), (-0.3, -0.25), (0.3, -0.25), (0.48, -0.08)]
            symbols.stroke(model, quillons, 0.11, GOLD)
        model.ball((0, 0, -0.95), 0.2, GOLD)


def ambush(model: Model) -> None:
    """Eyes in a bush."""
    for index, roll in enumerate(np.linspace(-115, 115, 9)):
        with model.at((0, 0.1 + index % 2 * 0.1, 0), roll=roll):
            leaf = [(0.1, 0), (0.3, 0.6), (0.2, 0.92), (0, 1.18)]
            model.plate(ORIGIN, leaf, LEAF.toned(0.14 - index % 2 * 0.1), bulge=0.1)
    model.ball((0, -0.05, 0), (0.76, 0.1, 0.44), INK.toned(-0.3))
    for side in (-1, 1):
        with model.at((side * 0.33, -0.2, 0.02), roll=-side * 22):
            model.ball(ORIGIN, (0.26, 0.05, 0.16), FIRE.toned(0.12))
            model.ball((0, -0.05, 0), (0.055, 0.03, 0.13), INK)
        with model.at((side * 0.05, -0.25, -0.72), roll=side * 72):
            model.plate(ORIGIN, [(0.1, 0), (0.27, 0.4), (0, 0.95)], LEAF.toned(0.16), bulge=0.1)
