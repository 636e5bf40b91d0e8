"""The library: a porch under an open book. It gains a dome, and then an observatory."""

import numpy as np

from tools.artgen import wares
from tools.artgen.buildings import clutter, parts
from tools.artgen.buildings.plot import spot
from tools.artgen.materials import GOLD, INK, LINEN, RED, TEAM, TRIM, Material, masonry, shingles
from tools.artgen.model import ORIGIN, Model

_SANDSTONE = Material("plaster", masonry, tone=-0.02)
_ROOF = Material("plum", shingles, tone=-0.04)
_COPPER = Material("water", tone=0.04, gloss=0.25)
_DOME = [(np.cos(angle), np.sin(angle)) for angle in np.linspace(0, np.pi / 2, 9)]


def library(model: Model, level: int) -> None:
    height = (1.15, 1.6, 1.85)[level - 1]
    size = (2.7, 1.5, height)
    with spot(model, east=-0.05, south=0.02):
        parts.walls(model, size, _SANDSTONE)
        model.box((0, 0, height - 0.14), (2.86, 1.66, 0.1), TRIM)
        parts.hip_roof(model, size, rise=0.7, roof=_ROOF, top=(1.6, 0), flare=1)
        with model.at((0, -0.78, 0)):
            _porch(model, height=min(height, 1.4))
        if level == 1:
            parts.chimney(model, (0.9, 0.2, height), height=0.95)
        else:
            with model.at((-0.15 * level + 0.3, 0.15, height + 0.35)):
                _dome(model, radius=0.68, drum=0.35 + 0.15 * level)
        if level == 2:
            parts.chimney(model, (1.1, 0.2, height), height=0.95)
        if level == 3:
            parts.chimney(model, (-1.15, -0.1, height), height=0.95)
            with model.at((1.3, 0.3, 0)):
                _observatory(model)
    with spot(model, east=1.3, south=1.15):
        _pile_of_books(model)
    for east, south in ((-1.6, 0.95), (0.6, 1.25)):
        with spot(model, east=east, south=south):
            clutter.bush(model, "violet")


def _porch(model: Model, *, height: float) -> None:
    for step in range(2):
        model.box((0, -0.28, 0), (1.5 + step * 0.2, 0.7 + step * 0.3, 0.14 - step * 0.07), TRIM)
    parts.door(model, (0, -0.25, 0.1))
    column = [(0.15, 0.1), (0.1, 0.25), (0.09, height - 0.15), (0.15, height)]
    for x in (-0.56, 0.56):
        model.lathe((x, -0.48, 0), column, LINEN.toned(0.08))
    model.box((0, -0.2, height), (1.5, 0.85, 0.14), TRIM)
    with model.at((0, -0.5, height + 0.58), pitch=-26, yaw=8, scale=1.35):
        wares.open_book(model, TEAM)


def _dome(model: Model, *, radius: float, drum: float) -> None:
    model.lathe(ORIGIN, [(radius, 0), (radius, drum), (radius + 0.1, drum + 0.05)], _SANDSTONE)
    with model.at((0, 0, drum + 0.05), scale=(radius + 0.06, radius + 0.06, radius * 1.25)):
        model.lathe(ORIGIN, _DOME, _COPPER)
        for yaw in range(0, 360, 45):
            with model.at(yaw=yaw):
                model.tube([(x, 0, z) for x, z in _DOME], 0.04, GOLD)
        model.lathe((0, 0, 0.98), [(0.2, 0), (0.1, 0.12), (0.16, 0.24), (0, 0.55)], GOLD)


def _observatory(model: Model) -> None:
    shaft = [(0.58, 0), (0.48, 0.5), (0.45, 3.3), (0.66, 3.5), (0.66, 3.62), (0, 3.62)]
    model.lathe(ORIGIN, shaft, _SANDSTONE)
    with model.at(yaw=20):
        for height in (1.9, 2.65):
            parts.arch(model, (0, -0.46, height), (0.18, 0.38), frame=TRIM)
    with model.at((0, 0, 3.62)):
        with model.at(scale=(0.56, 0.56, 0.66)):
            model.lathe(ORIGIN, _DOME, _COPPER)
        with model.at((0, 0, 0.15), yaw=5, roll=32):
            model.ball((0, 0, 0.38), (0.26, 0.22, 0.14), INK)
            wares.telescope(model)


def _pile_of_books(model: Model) -> None:
    for index, cover in enumerate((TEAM, RED, Material("teal"))):
        with model.at((0, 0, index * 0.17), yaw=(0, 25, -10)[index]):
            model.box((0, 0, 0.03), (0.5, 0.36, 0.11), wares.PAGE)
            for height in (0, 0.135):
                model.box((0, 0, height), (0.54, 0.4, 0.035), cover)
