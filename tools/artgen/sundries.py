"""Everyday things that appear only as icons. Each is upright and about two units across."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tools.artgen import symbols, wares
from tools.artgen.materials import GOLD, INK, LINEN, RED, SKIN, TEAM, WOOD, Array, Material
from tools.artgen.model import ORIGIN, Model

_PALE_WOOD = WOOD.toned(0.2)


def bed(model: Model) -> None:
    for x, height in ((-0.95, 1.15), (0.95, 0.75)):
        for y in (-0.4, 0.4):
            model.tube([(x, y, 0), (x, y, height)], 0.1, _PALE_WOOD)
            model.ball((x, y, height + 0.05), 0.14, _PALE_WOOD)
        model.box((x, 0, 0.25), (0.1, 0.8, height - 0.35), _PALE_WOOD)
    model.box((0, 0, 0.18), (1.9, 0.84, 0.16), _PALE_WOOD)
    model.box((0, 0, 0.34), (1.8, 0.8, 0.24), LINEN)
    model.box((0.3, 0, 0.3), (1.2, 0.92, 0.38), RED.toned(0.04))
    model.box((-0.24, 0, 0.32), (0.18, 0.96, 0.39), LINEN.toned(0.1))
    model.ball((-0.6, -0.02, 0.72), (0.27, 0.38, 0.18), LINEN.toned(0.15))


def ledger(model: Model) -> None:
    cover = Material("teal", tone=0.02)
    model.box((0.06, 0.1, -0.86), (1.25, 0.16, 1.6), wares.PAGE)
    model.box((-0.04, -0.02, -0.72), (1.25, 0.06, 1.55), cover)
    model.tube([(-0.64, 0, -0.76), (-0.64, 0, 0.72)], 0.14, cover.toned(-0.12))
    for z, length in ((0.5, 0.65), (0.15, 0.5), (-0.2, 0.3)):
        model.tube([(-0.33, -0.06, z), (length - 0.33, -0.06, z)], 0.065, GOLD.toned(0.08))
    with model.at((0.1, -0.3, -0.62), roll=30):
        vane = [(0.03, 0.4), (0.2, 0.7), (0.27, 1.15), (0.18, 1.55), (0, 1.9)]
        model.plate(ORIGIN, vane, LINEN.toned(0.12), bulge=0.1)
        model.tube([ORIGIN, (0, -0.08, 0.5)], 0.025, GOLD, tip=0.07)


def lens(model: Model) -> None:
    symbols.stroke(model, [(0.5, -0.5), (1.1, -1.1)], 0.17, _PALE_WOOD)
    model.ball(ORIGIN, (0.6, 0.08, 0.6), Material("magic", tone=-0.12))
    symbols.stroke(model, symbols.circle(0.64), 0.12, GOLD.toned(0.08))
    with model.at((0, -0.1, 0)):
        symbols.stroke(model, symbols.circle(0.36)[9:16], 0.06, LINEN.toned(0.3))


def hood(model: Model) -> None:
    """A masked face in a cowl."""
    cloth = Material("violet", tone=0.14)
    cowl = [(0.95, -0.95), (0.62, -0.55), (0.82, -0.1), (0.76, 0.35), (0.42, 0.8), (0, 1.15)]
    with model.at(scale=(1, 0.4, 1)):
        model.lathe(ORIGIN, cowl, cloth)
    with model.at((0, -0.36, -0.05)):
        model.ball(ORIGIN, (0.55, 0.15, 0.55), SKIN.toned(0.08))
        symbols.stroke(model, symbols.circle(0.58), 0.08, cloth.toned(0.08))
        for side in (-1, 1):
            with model.at((side * 0.26, -0.14, 0.1), roll=-side * 14):
                model.ball(ORIGIN, (0.34, 0.08, 0.23), INK)
                model.ball((0, -0.07, 0), (0.15, 0.04, 0.085), LINEN.toned(0.35))
        model.tube([(-0.12, -0.15, -0.32), (0.16, -0.15, -0.28)], 0.03, WOOD.toned(-0.2))


def clover(model: Model) -> None:
    symbols.stroke(model, [(0, 0), (0.03, -0.8), (0.25, -1.25)], 0.08, symbols.GREEN)
    for roll in range(45, 360, 90):
        with model.at(roll=roll), model.at((0, -0.1, 0.6), scale=(0.46, 0.5, 0.54)):
            symbols.heart(model, symbols.GREEN.toned(0.04))


def clock(model: Model) -> None:
    def face(u: Array, v: Array) -> Sequence[Any]:
        return 0.85 * v * np.cos(u * 2 * np.pi), 0, 0.85 * v * np.sin(u * 2 * np.pi)

    model.patch(face, wares.PAGE.toned(0.08))
    symbols.stroke(model, symbols.circle(0.88), 0.13, GOLD.toned(0.05))
    for x, z in symbols.circle(0.63)[:-1:8]:
        model.ball((x, 0, z), (0.07, 0.02, 0.07), TEAM)
    symbols.stroke(model, [(0, 0.48), (0, 0), (0.34, -0.2)], 0.08, INK)
