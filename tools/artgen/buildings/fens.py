"""The swamp's lair: the hag's hut, which stands over its pool on a bird's legs."""

import numpy as np

from tools.artgen import gear
from tools.artgen.buildings import caves, clutter, parts
from tools.artgen.buildings.plot import spot
from tools.artgen.buildings.wild import OOZE
from tools.artgen.figures.curves import horn, sweep
from tools.artgen.figures.features import both_sides
from tools.artgen.figures.hides import bands
from tools.artgen.figures.swamp.hag import REEDS, cattail
from tools.artgen.figures.swamp.wisp import MARSH_LIGHT
from tools.artgen.materials import BEAM, DARK_PLANK, INK, LEAF, WOOD, Material
from tools.artgen.model import ORIGIN, Model

_POOL = Material("teal", tone=-0.28, gloss=0.3)
_SHANK = Material("amber", bands, tone=-0.04)
_FLOOR = 1.35


def hag_hut(model: Model) -> None:
    with spot(model, east=0, south=0.35, yaw=0):
        model.ball(ORIGIN, (1.15, 1.3, 0.03), _POOL)
        for x, y, radius in ((-0.75, -0.8, 0.55), (0.7, 0.5, 0.62), (0.3, -1.05, 0.5)):
            model.ball((x, y, 0), (radius, radius, 0.03), _POOL)
        for x, y in ((-0.85, -0.55), (0.25, -1.1), (0.95, 0.1)):
            model.ball((x, y, 0.03), (0.17, 0.17, 0.015), LEAF.toned(0.02))
    with spot(model, east=0, south=0.3, yaw=-14):
        for _ in both_sides(model):
            _leg(model)
        with model.at((0, 0, _FLOOR), roll=5):
            _hut(model)
        for x in (-0.3, 0.02):
            model.tube([(x - 0.08, -1.5, 0), (x, -0.8, _FLOOR)], 0.035, WOOD)
        for share in np.linspace(0.15, 0.85, 5):
            rung = [(x + 0.08 * share, -1.5 + 0.7 * share, _FLOOR * share) for x in (-0.42, -0.02)]
            model.tube(rung, 0.028, WOOD.toned(0.1))
    for east, south in ((-1.15, 0.2), (1.2, -0.05), (-1.05, 1)):
        with spot(model, east=east, south=south):
            for x, y, height in model.random.uniform((-0.2, -0.15, 0.6), (0.2, 0.15, 1.15), (5, 3)):
                cattail(model, (x / 2, y, 0), (x * 1.4, y, height), 0.05)
    with spot(model, east=0.9, south=1.1, scale=0.9):
        caves.cauldron(model)


def _leg(model: Model) -> None:
    model.tube([(0.35, 0, _FLOOR), (0.72, 0.1, 0.8)], 0.2, BEAM, tip=0.11)
    model.tube([(0.72, 0.1, 0.8), (0.55, -0.3, 0.1)], 0.1, _SHANK, tip=0.08)
    for yaw in (-35, 15, 65, 190):
        with model.at((0.55, -0.3, 0.1), yaw=yaw):
            model.tube([ORIGIN, (0, -0.32, 0)], 0.07, _SHANK, tip=0.055)
            horn(model, [(0, -0.32, 0), (0, -0.44, 0), (0, -0.52, -0.08)], 0.05, INK)


def _hut(model: Model) -> None:
    model.box(ORIGIN, (1.55, 1.6, 0.08), WOOD.toned(-0.08))
    model.box(ORIGIN, (1.15, 1.1, 1.2), DARK_PLANK.toned(0.1), taper=1.1)
    parts.arch(model, (-0.17, -0.6, 0.08), (0.4, 0.66), fill=OOZE)
    parts.arch(model, (0.34, -0.6, 0.36), (0.22, 0.3), fill=OOZE)
    with model.at(yaw=90):
        parts.arch(model, (0, -0.63, 0.34), (0.3, 0.36), fill=OOZE)
    with model.at((0, 0.08, 1.15), pitch=-12):
        model.lathe(
            ORIGIN, [(1.12, -0.1), (0.66, 0.3), (0.38, 0.85)], REEDS.toned(-0.06), frill=0.1
        )
        peak = [(0, 0, 0.8), (-0.05, 0, 1.25), (-0.3, 0, 1.58), (-0.72, 0, 1.55)]
        sweep(model, peak, [0.4, 0.24, 0.13, 0.02], REEDS.toned(-0.06), across=(0, 1, 0))
        model.lathe((0, 0, 0.72), [(0.48, 0), (0.41, 0.17)], Material("plum", tone=-0.1))
        with model.at((0, -0.66, 0.55), pitch=-8, scale=1.3):
            gear.horned_skull(model)
    model.tube([(0.6, -0.4, 0.7), (1.2, -0.55, 0.95), (1.25, -0.55, 0.6)], 0.03, BEAM)
    with model.at((1.25, -0.55, 0.2), scale=0.7):
        clutter.flame(model, fire=MARSH_LIGHT)
