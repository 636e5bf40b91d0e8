"""Tents, stakes and lookouts, and the outpost that is made of them."""

from itertools import pairwise

import numpy as np

from tools.artgen.buildings import parts
from tools.artgen.materials import (
    BEAM,
    FIRE,
    GOLD,
    INK,
    LINEN,
    PLANK,
    RED,
    TEAM,
    WOOD,
    Material,
    shingles,
)
from tools.artgen.model import ORIGIN, Model, Point

_GORES = 12
_SHAKES = Material("wood", shingles, tone=0.06)


def tent(model: Model, foot: Point, radius: float, cloth: Material) -> None:
    """A round tent, striped with white."""
    with model.at(foot, scale=radius):
        for gore in range(_GORES):
            with model.at(yaw=gore * 360 / _GORES):
                _gore(model, LINEN.toned(0.05) if gore % 2 else cloth)
        model.lathe((0, 0, 0.7), [(1.02, 0), (1.05, 0.14)], cloth.toned(-0.05))
        model.plate((0, -1.03, 0), [(0.32, 0), (0.04, 0.72)], INK)
        model.ball((0, 0, 1.9), 0.11, GOLD)


def _gore(model: Model, cloth: Material) -> None:
    knees, reaches, heights = (
        (0, 0.35, 0.36, 0.7, 1),
        (1, 0.92, 1.03, 0.4, 0),
        (0, 0.8, 0.82, 1.3, 1.9),
    )
    model.patch(
        lambda u, v: (
            np.interp(v, knees, reaches) * np.cos(u * 2 * np.pi / _GORES),
            np.interp(v, knees, reaches) * np.sin(u * 2 * np.pi / _GORES),
            np.interp(v, knees, heights),
        ),
        cloth,
    )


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
