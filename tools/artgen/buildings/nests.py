"""Lairs that beasts have woven: the spider nest and the harpy crag."""

import numpy as np

from tools.artgen import gear
from tools.artgen.buildings import clutter, parts, wild
from tools.artgen.buildings.plot import spot
from tools.artgen.buildings.wild import DARK, RED_GLARE
from tools.artgen.figures.creature import phases
from tools.artgen.figures.features import both_sides, feather
from tools.artgen.figures.hides import warts
from tools.artgen.figures.wildlife.eggs import SILK, THREAD, egg, orb_web, spiderling
from tools.artgen.figures.wildlife.harpy import PINION, wing
from tools.artgen.materials import BEAM, FIRE, WOOD, Material
from tools.artgen.model import ORIGIN, Model, Point

_SANDSTONE = Material("hide", wild.strata, tone=0.02)
_SHELL = Material("pallor", warts, tone=0.12)


def spider_nest(model: Model) -> None:
    for side, south in ((-1, -0.1), (1, -0.3)):
        with (
            spot(model, east=side * 1.5, south=south, yaw=0),
            model.at(scale=(side * 1.1, 1.2, 1.3)),
        ):
            wild.dead_tree(model)
    with spot(model, east=0, south=-0.3, yaw=0):
        with model.at((0, 0, 1.85), pitch=-8):
            orb_web(model, 1.5, thread=0.028, rings=4)
            for _ in both_sides(model):
                model.tube([(0.58, 0, 1.38), (1.25, 0, 1.2), (1.62, 0, 1.3)], 0.022, THREAD)
                model.tube([(0.58, 0, -1.38), (0.9, 0, -1.85)], 0.022, THREAD)
                model.tube([(1.38, 0, -0.58), (1.6, 0, -0.7)], 0.022, THREAD)
            with model.at((0, -0.12, 0.1), pitch=70, scale=4.2):
                spiderling(model)
        for x, top, drop in ((-1.85, 2.6, 0.5), (1.9, 2.5, 0.7)):
            _cocoon(model, (x, -0.5, top), drop)
    boulders = (
        (-1.25, 0.55, 0.6, 0.8),
        (0.95, 0.4, 0.75, 0.95),
        (-0.8, -0.7, 0.8, 1.2),
        (0.6, -0.75, 0.95, 1.5),
    )
    for east, south, radius, height in boulders:
        with spot(model, east=east, south=south):
            wild.outcrop(model, radius, height)
    with spot(model, east=-0.3, south=0.5, yaw=-8):
        _funnel(model)
    for east, south in ((1.25, 1.05), (-1.5, 1.1)):
        with spot(model, east=east, south=south):
            model.lathe(ORIGIN, [(0.46, 0), (0.25, 0.14), (0, 0.18)], SILK.toned(-0.1), frill=0.4)
            for x, y, z in ((-0.17, 0, 0.2), (0.16, 0.06, 0.2), (0, -0.2, 0.16), (0, 0.04, 0.42)):
                egg(model, (x, y, z), 0.16)
    wild.scatter_bones(model, [(0.55, 1.3)])


def _funnel(model: Model) -> None:
    """A tunnel of silk, with eyes at the back of it."""
    dome = [(np.cos(a) ** 1.3, np.sin(a)) for a in np.linspace(0, 1.57, 10)]
    model.lathe(ORIGIN, np.multiply(dome, (1.05, 1.25)), SILK.toned(-0.12), frill=0.1)
    with model.at((0, -0.98, 0.42), pitch=72):
        model.lathe(
            ORIGIN, [(0.75, -0.5), (0.58, -0.1), (0.62, 0.12), (0.5, 0.1)], SILK, frill=0.12
        )
        model.lathe(ORIGIN, [(0.52, 0.08), (0, 0.06)], DARK)
    wild.eyes(model, (0, -1.12, 0.42), RED_GLARE, size=1.7)
    wild.eyes(model, (0, -1.05, 0.64), RED_GLARE, size=1)
    for _ in both_sides(model):
        for x, y in ((1.35, -0.9), (0.85, -1.6)):
            model.tube([(0.45, -0.8, 0.8), (x * 0.7, y * 0.85, 0.3), (x, y, 0)], 0.028, THREAD)


def _cocoon(model: Model, top: Point, drop: float) -> None:
    with model.at(top):
        model.tube([ORIGIN, (0, 0, -drop)], 0.02, THREAD)
        model.ball((0, 0, -drop - 0.3), (0.17, 0.17, 0.38), SILK)
        with model.at((0, -0.06, -drop - 0.64), scale=0.55):
            gear.skull(model)


def harpy_crag(model: Model) -> None:
    for east, south, radius, height in ((-0.85, 0.35, 0.55, 1.1), (0.85, 0.55, 0.55, 0.8)):
        with spot(model, east=east, south=south):
            wild.outcrop(model, radius, height, _SANDSTONE)
    with spot(model, east=0, south=0.3, yaw=0):
        for x, z, radius in (
            (0, 0.3, 0.95),
            (-0.12, 1.05, 0.68),
            (0.02, 1.7, 0.55),
            (0.15, 2.25, 0.62),
        ):
            model.crag((x, 0, z), (radius, radius, 0.75), _SANDSTONE.toned(z * 0.03 - 0.04))
        with model.at((0.15, 0, 2.7)):
            _eyrie(model)
        with model.at((0, -0.92, 0), pitch=-8):
            parts.arch(model, ORIGIN, (0.72, 0.85), fill=DARK, frame=_SANDSTONE.toned(-0.12))
            wild.eyes(model, (0, -0.08, 0.42), FIRE, size=1.4)
    with spot(model, east=0.6, south=1.15, scale=0.85):
        clutter.ribcage(model)
    for east, south, yaw in ((-0.9, 1.1, 60), (-0.35, 1.25, -70), (1.2, 1, 20)):
        with spot(model, east=east, south=south, yaw=yaw), model.at((0, 0, 0.04), pitch=-72):
            feather(model, 0.55, 0.2, PINION)


def _eyrie(model: Model) -> None:
    """A nest of sticks, under a skull that wears a pair of wings."""
    random = model.random
    model.lathe(ORIGIN, [(0.4, -0.25), (0.82, 0.1), (0.7, 0.2), (0, 0)], BEAM)
    for layer, radius in enumerate((0.62, 0.78, 0.84)):
        for angle in phases(13):
            with (
                model.at(yaw=np.degrees(angle) + layer * 11),
                model.at((0, -radius, layer * 0.17 - 0.14)),
            ):
                tilt, splay = random.uniform(-0.14, 0.14, 2)
                stick = [(-0.45, splay, -tilt), (0.45, -splay, tilt)]
                model.tube(stick, 0.055, WOOD.toned(random.uniform(-0.14, 0.14)), tip=0.025)
    for x, y, lean in ((-0.28, -0.12, -14), (0.26, -0.05, 12), (0, -0.36, 2)):
        with model.at((x, y, 0.3), roll=lean):
            model.ball(ORIGIN, (0.19, 0.19, 0.26), _SHELL)
    model.tube([(0, 0.5, 0), (0, 0.5, 1)], 0.06, BEAM)
    with model.at((0, 0.45, 1.05), pitch=-18):
        with model.at(scale=1.25):
            gear.skull(model)
        for _ in both_sides(model):
            with model.at((0.16, 0.08, -0.05), roll=-24, scale=1.25):
                wing(model)
