"""The lairs of rats, wolves and goblins."""

import numpy as np

from tools.artgen import gear
from tools.artgen.buildings import clutter, parts, wild
from tools.artgen.buildings.plot import spot
from tools.artgen.buildings.wild import DARK, OOZE, RED_GLARE
from tools.artgen.materials import (
    BEAM,
    BONE,
    COBBLE,
    DARK_PLANK,
    FIRE,
    INK,
    PLANK,
    RED,
    ROCK,
    WOOD,
    Material,
    straw,
)
from tools.artgen.model import ORIGIN, Model

_EARTH = Material("hide", tone=-0.08)
_OLD_THATCH = Material("blight", straw, tone=0.07)
_RED_THATCH = Material("red", straw, tone=-0.21)


def rat_warren(model: Model) -> None:
    for east, south, radius, height in (
        (0, -0.05, 1.02, 1.5),
        (-0.88, 0.55, 0.52, 0.7),
        (0.92, 0.35, 0.5, 0.85),
    ):
        with spot(model, east=east, south=south, yaw=east * 12 - 6):
            _burrow(model, radius, height)
    with spot(model, east=0, south=-0.05, yaw=-16):
        with model.at((0.02, -0.62, 1.22), pitch=8, scale=1.35):
            wild.beast_skull(model, RED_GLARE)
            for side in (-1, 1):
                incisor = [(side * 0.045, -0.54, -0.14), (side * 0.04, -0.56, -0.36)]
                model.tube(incisor, 0.045, Material("thatch", tone=0.2), tip=0.03)
                model.ball((side * 0.3, 0.05, 0.26), (0.17, 0.04, 0.18), BONE.toned(-0.05))
                model.ball(
                    (side * 0.3, 0.02, 0.26), (0.11, 0.03, 0.12), Material("pink", tone=-0.2)
                )
        for x, y, roll in ((-0.6, 0.2, -32), (0.55, 0.3, 24), (0.25, 0.5, 8)):
            with model.at((x, y, 0.7), roll=roll):
                model.box(ORIGIN, (0.2, 0.05, 1.05), PLANK)
    with spot(model, east=0.72, south=1.08):
        for x, y, radius in ((0, -0.1, 0.36), (-0.35, -0.2, 0.2), (0.3, -0.05, 0.18)):
            model.ball((x, y, 0), (radius, radius, 0.03), OOZE.toned(-0.1))
            model.ball((x - 0.05, y, 0.03), radius * 0.25, OOZE.toned(0.1))
        with model.at((0.4, 0.3, 0.17), yaw=-35, pitch=86, scale=1.15):
            clutter.barrel(model)
    wild.scatter_bones(model, [(-0.9, 1.2), (-0.35, 1.05)])


def _burrow(model: Model, radius: float, height: float) -> None:
    mound = [(1, 0), (0.88, 0.3), (0.66, 0.66), (0.35, 0.92), (0, 1)]
    model.lathe(ORIGIN, np.multiply(mound, (radius, height)), _EARTH, frill=0.1)
    for _ in range(int(radius * 34)):
        angle, up = model.random.uniform(-1, 4.1), model.random.uniform(0, 0.9)
        out = radius * (0.95 - up**1.6 * 0.68)
        clod = (np.cos(angle) * out, np.sin(angle) * out, up * height)
        stuff = ROCK if model.random.random() < 0.25 else _EARTH.toned(model.random.uniform(0, 0.1))
        model.crag(clod, model.random.uniform(0.1, 0.22), stuff)
    with model.at((0, -radius, 0), pitch=-14):
        parts.arch(
            model, ORIGIN, (radius * 0.8, radius * 0.78), fill=DARK, frame=_EARTH.toned(0.12)
        )
        for x, z in ((-0.15, 0.22), (0.13, 0.45)) if radius > 0.8 else ((0, 0.2),):
            wild.eyes(model, (x, -0.07, z), RED_GLARE, size=0.85)


def wolf_den(model: Model) -> None:
    boulders = (
        (0.1, -0.45, 1.1, 2.3),
        (-1.05, 0, 0.8, 1.5),
        (1.15, 0, 0.75, 1.35),
        (-0.25, 0.05, 1, 1.5),
        (-1.45, 0.65, 0.45, 0.65),
        (0.65, 0.55, 0.55, 0.85),
        (1.55, 0.5, 0.36, 0.45),
    )
    for east, south, radius, height in boulders:
        with spot(model, east=east, south=south):
            wild.outcrop(model, radius, height)
    with spot(model, east=-0.4, south=0.78, yaw=-14):
        parts.arch(model, ORIGIN, (1.15, 1.2), fill=DARK, frame=ROCK.toned(-0.15))
        wild.eyes(model, (-0.1, -0.08, 0.3), FIRE, size=1.25)
        with model.at((0, -0.15, 0)):
            wild.tusks(model, gap=0.55, height=0.7)
        with model.at((0, 0.1, 1.62), pitch=-12, scale=1.75):
            _wolf_skull(model)
    with spot(model, east=1.3, south=-0.45):
        wild.dead_tree(model)
    with spot(model, east=1.2, south=1.15):
        clutter.ribcage(model)
    wild.scatter_bones(model, [(-1.4, 1.22), (0.3, 1.25)])


def _wolf_skull(model: Model) -> None:
    wild.beast_skull(model, FIRE)
    for side in (-1, 1):
        model.tube([(side * 0.19, 0.05, 0.12), (side * 0.31, 0.1, 0.45)], 0.1, BONE, tip=0.01)
        for x, y, length in ((0.08, -0.5, 0.24), (0.12, -0.36, 0.14), (0.17, -0.22, 0.12)):
            fang = [(side * x, y, -0.13), (side * x, y, -0.13 - length)]
            model.tube(fang, 0.042, BONE.toned(0.1), tip=0.006)


def _hut_roof(model: Model, eaves: float, radius: float) -> None:
    with model.at((0, 0, eaves)):
        skirt = np.multiply([(1.15, 0), (0.7, 0.55), (0.4, 0.85)], radius)
        model.lathe(ORIGIN, skirt, _OLD_THATCH, frill=0.12)
        cap = np.multiply([(0.7, 0), (0.1, 0.72)], radius)
        model.lathe((0, 0, radius * 0.6), cap, _RED_THATCH, frill=0.25)
        for angle in np.arange(5) * 1.3:
            pole = np.multiply(
                [(0, 0, 1.15), (np.cos(angle) * 0.3, np.sin(angle) * 0.3, 1.75)], radius
            )
            model.tube(pole, 0.05, WOOD, tip=0.02)


def _hut(model: Model, radius: float) -> None:
    model.lathe(ORIGIN, [(radius, 0), (radius * 0.95, radius * 0.75)], DARK_PLANK.toned(0.08))
    _hut_roof(model, eaves=radius * 0.68, radius=radius)


def goblin_camp(model: Model) -> None:
    stockade = [(-1.7, 0.9), (-1.8, -0.2), (-1.2, -0.95), (1.2, -0.95), (1.8, -0.3), (1.8, 0.6)]
    clutter.palisade(model, stockade, height=0.85)
    with spot(model, east=-0.35, south=0.12, yaw=-12):
        _hut(model, radius=1.05)
        parts.arch(model, (0, -1.2, 0), (0.7, 0.85), fill=DARK)
        wild.eyes(model, (0, -1.28, 0.4), FIRE)
        with model.at((0, -1.25, 0)):
            wild.tusks(model, gap=0.55, height=1.1)
        with model.at((0, -1.22, 1.25), pitch=-12, scale=1.5):
            gear.horned_skull(model)
    with spot(model, east=1.08, south=0.35):
        _hut(model, radius=0.58)
    with spot(model, east=0.8, south=1.15):
        clutter.campfire(model)
    with spot(model, east=1.62, south=1.2):
        clutter.skull_pole(model)
    wild.scatter_bones(model, [(-1.35, 1.22)])


def goblin_fort(model: Model) -> None:
    wall = [
        (-1.25, 1.5),
        (-2.55, 1.3),
        (-2.75, -0.6),
        (-2, -1.4),
        (2, -1.4),
        (2.75, -0.6),
        (2.55, 1.3),
        (0.25, 1.55),
    ]
    clutter.palisade(model, wall, height=1.05, radius=0.125)
    with spot(model, east=0.15, south=-0.3):
        _war_keep(model)
    for east in (-2.15, 2.15):
        with spot(model, east=east, south=0.75):
            _lookout(model)
    with spot(model, east=-0.5, south=1.55, yaw=-4):
        _war_gate(model)
    for east in (-1.75, 0.75):
        with spot(model, east=east, south=1.8):
            clutter.brazier(model)
            model.mark("smoke", (0, 0, 1.1))
    for east in (1.45, 2.3, -2.45):
        with spot(model, east=east, south=1.78):
            clutter.skull_pole(model, height=0.7)


def _war_keep(model: Model) -> None:
    black_stone = COBBLE.toned(-0.13)
    model.lathe(ORIGIN, [(1.55, 0), (1.3, 1.5)], black_stone)
    model.lathe((0, 0, 1.42), [(1.72, 0), (0.9, 0.7)], _RED_THATCH, frill=0.12)
    model.lathe((0, 0, 1.9), [(0.92, 0), (0.85, 1.15)], black_stone)
    model.lathe((0, 0, 2.95), [(1.25, 0), (0.6, 0.55), (0.05, 1.5)], _RED_THATCH, frill=0.18)
    for yaw in range(0, 360, 48):
        with model.at(yaw=yaw):
            parts.arch(model, (0, -0.9, 2.2), (0.22, 0.42), frame=INK)
            model.tube([(0, -0.85, 3.15), (0, -1.3, 3.35), (0, -1.42, 3.8)], 0.11, BONE, tip=0.015)
        with model.at(yaw=yaw + 24):
            model.tube([(0, -1.35, 1.6), (0, -1.8, 1.75), (0, -1.95, 2.15)], 0.11, BONE, tip=0.015)
    with model.at((0, 0, 4.2), scale=1.5):
        parts.flag(model, ORIGIN, RED.toned(-0.25))


def _lookout(model: Model) -> None:
    parts.stilts(model, half_width=0.34, height=1.7, timber=BEAM.toned(0.1))
    model.box((0, 0, 1.75), (0.78, 0.78, 0.4), DARK_PLANK.toned(0.12), taper=1.15)
    model.box((0, 0, 2.15), (0.55, 0.55, 0.45), DARK)
    model.plate((0, -0.48, 1.25), [(0, 0), (0.24, 0.25), (0.24, 0.85)], RED.toned(-0.1))
    with model.at((0, -0.5, 1.82), scale=0.7):
        gear.skull(model)
    _hut_roof(model, eaves=2.55, radius=0.56)


def _war_gate(model: Model) -> None:
    model.box((0, 0.2, 0), (1.5, 0.5, 1.45), COBBLE.toned(-0.1), taper=0.92)
    parts.arch(model, (0, -0.08, 0), (0.95, 1.15), fill=RED_GLARE.toned(-0.32), frame=INK)
    for x in np.linspace(-0.33, 0.33, 4):
        model.tube([(x, -0.14, 1), (x, -0.14, 0.08)], 0.05, INK, tip=0.03)
    with model.at((0, -0.15, 0)):
        wild.tusks(model, gap=0.72, height=1.35)
    with model.at((0, -0.15, 1.68), pitch=-14, scale=2.3):
        gear.horned_skull(model)
        for side in (-1, 1):
            model.ball((side * 0.08, -0.165, 0), 0.026, FIRE)
