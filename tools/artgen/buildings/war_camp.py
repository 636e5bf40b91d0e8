"""The goblins' war camp, where they build engines and beat the drum."""

import numpy as np

from tools.artgen import gear, wares
from tools.artgen.buildings import clutter, parts, wild
from tools.artgen.buildings.plot import spot
from tools.artgen.figures.curves import tatters
from tools.artgen.figures.warband import feather, powder_keg
from tools.artgen.materials import (
    BEAM,
    BONE,
    DARK_PLANK,
    HAY,
    HIDE,
    IRON,
    LINEN,
    PLANK,
    RED,
    ROCK,
    WOOD,
    Material,
)
from tools.artgen.model import ORIGIN, Model

_TIMBER = WOOD.toned(0.12)
_PAINT = RED.toned(-0.08)
_SHELL = Material("red", PLANK.pattern, tone=-0.12)


def war_camp(model: Model) -> None:
    stockade = [(-1.8, 0.7), (-1.8, -0.4), (-1.3, -1.05), (1.3, -1.05), (1.8, -0.5), (1.82, 0.5)]
    clutter.palisade(model, stockade, height=0.6)
    with spot(model, east=-0.92, south=0.05, yaw=-8):
        _great_drum(model)
    with spot(model, east=0.72, south=0.3, yaw=-14):
        _catapult(model)
    with spot(model, east=-1.3, south=1.15, yaw=-6):
        for x, y, z in ((-0.25, 0, 0.27), (0.24, -0.04, 0.27), (0, 0, 0.8)):
            with model.at((x, y, z), scale=0.56):
                powder_keg(model)
    with spot(model, east=-0.3, south=1.2):
        clutter.campfire(model)
    with spot(model, east=1.4, south=1.22):
        for x, y, z in ((-0.2, 0, 0.1), (0.16, -0.05, 0.1), (0, 0.22, 0.1), (0, 0.05, 0.33)):
            model.crag((x, y, z), 0.23, ROCK)
    wild.scatter_bones(model, [(0.55, 1.3)])


def _great_drum(model: Model) -> None:
    """It hangs on its side over a deck, between two tusks."""
    parts.stilts(model, half_width=0.5, height=0.6, timber=BEAM.toned(0.14))
    with model.at((0, -0.1, 0.6)):
        wild.tusks(model, gap=0.66, height=1.75)
    with model.at((0, -0.1, 1.42), pitch=76):
        model.lathe(ORIGIN, [(0, -0.4), (0.6, -0.4), (0.7, 0), (0.64, 0.36)], _SHELL)
        model.lathe(ORIGIN, [(0.68, 0.28), (0.66, 0.39), (0, 0.4)], HIDE.toned(0.2))
        model.lathe((0, 0, 0.41), [(0.54, 0), (0.45, 0.005)], _PAINT)
        turns = np.linspace(0, 2 * np.pi, 21)
        lacing = [
            (0.71 * np.cos(a), 0.71 * np.sin(a), 0.32 - i % 2 * 0.6) for i, a in enumerate(turns)
        ]
        model.tube(lacing, 0.022, HAY.toned(0.1))
        for x, y, z in lacing[::2]:
            model.ball((x * 0.92, y * 0.92, z + 0.06), 0.045, IRON)
    with model.at((0, -0.52, 1.52), pitch=-14, scale=(1.2, 0.4, 1.2)):
        gear.horned_skull(model)
    for index, roll in enumerate(range(-40, 41, 20)):
        with model.at((0, 0.1, 1.85), roll=roll):
            feather(model, 0.95, Material("teal") if index % 2 else _PAINT, LINEN)
    with model.at((0, -0.7, 0.62)):
        tatters(model, width=0.9, drop=0.42, material=_PAINT)
    for side in (-1, 1):
        model.tube([(side * 0.2, -0.62, 0.7), (side * 0.62, -0.66, 1.05)], 0.035, WOOD)
        model.ball((side * 0.62, -0.66, 1.05), 0.11, BONE)


def _catapult(model: Model) -> None:
    """Its arm stands loaded, and points east."""
    for y in (-0.42, 0.42):
        model.box((0, y, 0.2), (1.7, 0.17, 0.17), DARK_PLANK.toned(0.16))
        model.tube([(-0.62, y, 0.35), (-0.05, y * 0.7, 1.75), (0.6, y, 0.35)], 0.085, _TIMBER)
        model.tube([(-0.38, y * 0.9, 0.95), (0.32, y * 0.9, 0.95)], 0.06, WOOD)
        model.ball((-0.05, y * 0.8, 1.72), 0.13, IRON)
        for x in (-0.55, 0.58):
            with model.at((x, y * 1.35, 0.3), scale=0.32):
                wares.cartwheel(model)
    for x in (-0.75, 0, 0.75):
        model.box((x, 0, 0.22), (0.16, 0.9, 0.13), WOOD)
    with model.at((-0.05, 0, 1.72), roll=30):
        model.tube([(0, 0, -0.6), (0, 0, 1.35)], 0.11, _TIMBER, tip=0.07)
        for height in (0.3, 0.42, 0.9):
            model.lathe((0, 0, height), [(0.11, 0), (0.11, 0.07)], _PAINT)
        with model.at((0, 0, 1.5), roll=-52, pitch=14):
            model.lathe(
                ORIGIN, [(0, -0.16), (0.24, -0.1), (0.36, 0.1), (0.3, 0.1)], IRON.toned(0.06)
            )
            model.crag((0, 0, 0.16), 0.33, ROCK.toned(0.04))
        with model.at((0, 0, -0.6), roll=-30):
            model.box((0, 0, -0.48), (0.5, 0.46, 0.46), _SHELL, taper=1.15)
    model.tube([(0.55, 0, 2.75), (0.72, -0.05, 1.4), (0.75, 0, 0.35)], 0.022, HAY.toned(0.1))
