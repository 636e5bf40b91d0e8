"""Tents, stakes and lookouts, and the outpost that is made of them."""

from itertools import pairwise

import numpy as np

from tools.artgen.buildings import parts
from tools.artgen.materials import BEAM, FIRE, GOLD, INK, PLANK, RED, TEAM, WOOD, Material, shingles
from tools.artgen.model import ORIGIN, Model, Point
from tools.artgen.realm.winter import SWEPT

_CANVAS = Material("plaster", tone=-0.06, gloss=SWEPT)
_SHAKES = Material("wood", shingles, tone=0.06)


def tent(model: Model, foot: Point, radius: float, trim: Material) -> None:
    """A round tent of plain canvas, with a coloured cap and hem."""
    with model.at(foot, scale=radius):
        model.lathe(ORIGIN, [(1.05, 0), (0.9, 0.7)], _CANVAS.toned(-0.06), frill=0.06)
        model.lathe(ORIGIN, [(1, 0.72), (0.45, 1.25), (0, 1.9)], _CANVAS, frill=0.06)
        model.lathe(ORIGIN, [(1.04, 0.55), (1.04, 0.74), (0.88, 0.88)], trim.toned(-0.08))
        model.lathe(ORIGIN, [(0.42, 1.36), (0, 1.96)], trim.toned(-0.08))
        model.plate((0, -1.1, 0), [(0.32, 0), (0.06, 0.58)], INK)
        model.ball((0, 0, 1.95), 0.09, GOLD)


def stakes(model: Model, start: Point, end: Point, height: float, radius: float = 0.11) -> None:
    """A palisade between two (x, y) places."""
    count = round(float(np.linalg.norm(np.subtract(end, start))) / (radius * 1.9))
    for x, y in np.linspace(start, end, count, endpoint=False):
        tall = height * model.random.uniform(0.86, 1.08)
        timber = WOOD.toned(model.random.uniform(-0.06, 0.1))
        model.lathe((x, y, 0), [(radius, 0), (radius, tall)], timber)
        model.lathe((x, y, tall), [(radius, 0), (0, radius * 2.4)], timber.toned(0.2))
        model.lathe((x, y, height * 0.55), [(radius * 1.15, 0), (radius * 1.15, 0.06)], BEAM)


def lookout(model: Model, height: float, roof: Material = _SHAKES) -> None:
    """A roofed deck on stilts, with a lamp."""
    parts.stilts(model, half_width=0.4, height=height, timber=WOOD.toned(0.08))
    with model.at((0, 0, height)):
        model.box(ORIGIN, (1.05, 1.05, 0.36), PLANK.toned(0.08))
        model.box(ORIGIN, (0.6, 0.6, 0.95), FIRE.toned(-0.1))
        for x in (-0.48, 0.48):
            for y in (-0.48, 0.48):
                model.tube([(x, y, 0), (x, y, 1)], 0.055, WOOD)
        parts.hip_roof(model, (0.9, 0.9, 1.05), rise=0.7, roof=roof)


def outpost(model: Model) -> None:
    ring = [(np.sin(a) * 2, -np.cos(a) * 1.9) for a in np.linspace(0.3, 2 * np.pi - 0.3, 9)]
    for start, end in pairwise(ring):
        stakes(model, start, end, height=0.6, radius=0.16)
    with model.at((0.75, 0.75, 0), yaw=-20, scale=1.25):
        lookout(model, 1.5)
    tent(model, (-0.75, 0.1, 0), 1, RED)
    tent(model, (0.8, -0.7, 0), 0.68, TEAM)
