"""The lairs of those who live by plunder: the bandits' hideout and the orcs' hold."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tools.artgen import gear, symbols, wares
from tools.artgen.buildings import clutter, parts, wild
from tools.artgen.buildings.plot import spot
from tools.artgen.buildings.wild import DARK, RED_GLARE
from tools.artgen.materials import (
    BEAM,
    BONE,
    COBBLE,
    DARK_PLANK,
    FIRE,
    INK,
    IRON,
    LINEN,
    PLANK,
    RED,
    WOOD,
    Array,
    Material,
    cell_noise,
    planks,
)
from tools.artgen.model import ORIGIN, Model


def _patchwork(across: Array, up: Array) -> tuple[Array, Array]:
    row = up / 0.5 + np.sin(across * 3) * 0.1
    column = across / 0.6 + np.floor(row) * 0.4
    seam = (row % 1 < 0.07) | (column % 1 < 0.06)
    return cell_noise(column, row) * 0.28 - seam * 0.2, seam * -0.01


_CANVAS = Material("plaster", _patchwork, tone=0.06)
_WEATHERED = Material("vermin", planks, tone=-0.06)
_PELTS = Material("hide", _patchwork, tone=-0.13)
_IRON_PLATES = Material("slate", _patchwork, tone=-0.08, gloss=0.2)
_BLACK_STONE = COBBLE.toned(-0.14)
_WAR_PAINT = RED.toned(-0.14)


def bandit_hideout(model: Model) -> None:
    clutter.palisade(model, [(-1.8, 0.3), (-1.6, -0.6), (-0.9, -0.9)], height=0.7)
    with spot(model, east=-0.35, south=0.2), model.at(roll=-3):
        _shack(model)
    with spot(model, east=1.2, south=0.3, yaw=-14):
        _tent(model)
    with spot(model, east=0.45, south=-0.35, yaw=-4):
        _black_flag(model)
    with spot(model, east=0.45, south=1.15):
        clutter.campfire(model)
    with spot(model, east=1.45, south=1.15, scale=0.95):
        gear.chest(model)
    with spot(model, east=-1.55, south=1.1):
        clutter.barrel(model, (-0.1, 0.2, 0))
        with model.at((0.25, -0.1, 0), scale=0.85):
            gear.sack(model)


def _shack(model: Model) -> None:
    size = (1.55, 1.5, 1)
    model.box(ORIGIN, size, DARK_PLANK.toned(0.1))
    parts.gable_roof(model, size, 0.95, _WEATHERED, DARK_PLANK.toned(0.1))
    parts.arch(model, (0.1, -0.78, 0), (0.52, 0.8), fill=DARK)
    wild.eyes(model, (0.1, -0.85, 0.5), LINEN.toned(0.4))
    parts.arch(model, (-0.5, -0.76, 0.4), (0.24, 0.32))
    for slant in (-0.12, 0.12):
        model.tube([(-0.7, -0.83, 0.55 - slant), (-0.3, -0.83, 0.55 + slant)], 0.035, WOOD)
    with model.at((0, -0.95, 1.3), scale=0.27):
        wares.cartwheel(model)
    with model.at((0.55, -0.2, 1.26), roll=42, yaw=6):
        model.box(ORIGIN, (0.55, 0.6, 0.04), _WAR_PAINT)
    with model.at((0.5, 0.35, 1.26), roll=42, yaw=-10):
        model.box(ORIGIN, (0.7, 0.18, 0.05), PLANK.toned(0.1))


def _tent(model: Model) -> None:
    for side in (-1, 1):
        with model.at(scale=(side, 1, 1)):
            model.patch(lambda u, v: (0.68 * (1 - v), (u - 0.5) * 1.3, 1.1 * v**1.25), _CANVAS)
            model.tube([(0.66, -0.67, 0), (-0.14, -0.67, 1.3)], 0.035, WOOD)
    model.plate((0, -0.62, 0), [(0.64, 0), (0, 1.05)], _CANVAS)
    model.plate((0, -0.65, 0), [(0.27, 0), (0, 0.8)], DARK)


def _black_flag(model: Model) -> None:
    def cloth(u: Array, v: Array) -> Sequence[Any]:
        tatters = 1 - 0.16 * abs(np.sin(v * 9.4))
        return u * 1.45 * tatters, np.sin(u * 7) * 0.06, 1.95 + v * 1.05 + np.sin(u * 5) * 0.06

    model.tube([ORIGIN, (0, 0, 3.12)], 0.055, WOOD, tip=0.04)
    model.patch(cloth, INK.toned(0.1))
    with model.at((0.62, -0.1, 2.45), scale=(1, 0.4, 1)):
        for side in (-1, 1):
            with model.at(roll=side * 58), model.at((0, 0, -0.45), scale=(1, 1, 1.2)):
                gear.sword(model)
        with model.at((0, -0.2, 0.1), scale=1.35):
            gear.skull(model)
            model.ball((0, 0, 0.11), (0.21, 0.19, 0.11), RED)


def orc_hold(model: Model) -> None:
    with spot(model, east=0.3, south=0.05, yaw=-17):
        _longhouse(model)
    with spot(model, east=-1.55, south=-0.1):
        _iron_tower(model)
    for path in ([(-2.2, 0.5), (-2.05, 1.45), (-1, 1.65)], [(1, 1.7), (2.05, 1.45), (2.2, 0)]):
        _barricade(model, clutter.along(path, spacing=0.36))
    for east in (-0.8, 0.72):
        with spot(model, east=east, south=1.75):
            clutter.brazier(model)
            model.mark("smoke", (0, 0, 1.1))


def _longhouse(model: Model) -> None:
    """A vault of pelts on ribs of tusk."""

    def vault(u: Any, v: Any) -> Sequence[Any]:
        return 1.4 * np.cos(v * 1.57) ** 1.2, (u - 0.5) * 3, 0.85 + 1.55 * np.sin(v * 1.45)

    model.box(ORIGIN, (2.8, 3, 0.95), _BLACK_STONE, taper=0.92)
    gable = [(x - 0.05, z) for x, _, z in (vault(0, v) for v in np.linspace(0, 1, 8))]
    model.plate((0, -1.38, 0), gable, DARK_PLANK.toned(0.06))
    for side in (-1, 1):
        with model.at(scale=(side, 1, 1)):
            model.patch(vault, _PELTS)
            for u in np.linspace(0, 1, 4):
                x, y, z = vault(u, 1)
                rib = [*(vault(u, v) for v in np.linspace(0, 0.9, 6)), (x - 0.42, y, z + 0.6)]
                model.tube(rib, 0.13, BONE.toned(-0.05), tip=0.03)
    model.tube([(0, -1.5, 2.38), (0, 1.5, 2.38)], 0.11, _WAR_PAINT)
    with model.at((0, -1.52, 0)):
        parts.arch(model, ORIGIN, (0.95, 1.05), fill=RED_GLARE.toned(-0.3), frame=IRON)
        wild.eyes(model, (0, -0.08, 0.55), FIRE, size=1.3)
        with model.at((0, -0.2, 1.62), pitch=-14, yaw=8):
            _great_axe(model)


def _great_axe(model: Model) -> None:
    model.ball((0, 0.1, 0), (0.62, 0.06, 0.62), _WAR_PAINT)
    symbols.stroke(model, [(0, -0.62), (0, 0.6)], 0.065, BEAM.toned(0.15))
    for side in (-1, 1):
        with model.at((0, -0.04, 0.1), roll=side * 90):
            bit = [(0.11, 0), (0.17, 0.25), (0.42, 0.52), (0.27, 0.68), (0, 0.75)]
            model.plate(ORIGIN, bit, gear.BLADE.toned(-0.08), bulge=0.07)
    with model.at((0, -0.14, 0.12), scale=0.75):
        gear.skull(model)


def _iron_tower(model: Model) -> None:
    model.box(ORIGIN, (1.15, 1.15, 2.3), _BLACK_STONE, taper=0.68)
    model.box((0, 0, 2.2), (0.85, 0.85, 0.6), _IRON_PLATES, taper=1.35)
    model.box((0, 0, 2.8), (0.9, 0.9, 0.01), DARK)
    for yaw in range(0, 360, 90):
        with model.at(yaw=yaw):
            spike = [(0.5, -0.5, 2.7), (0.68, -0.68, 3), (0.66, -0.66, 3.45)]
            model.tube(spike, 0.11, IRON, tip=0.012)
    with model.at((0, 0, 2.7), scale=1.6):
        clutter.flame(model)
    model.plate((0, -0.56, 1), [(0, 0), (0.28, 0.3), (0.28, 1.3)], _WAR_PAINT)
    with model.at((0, -0.6, 1.8), scale=0.85):
        gear.horned_skull(model)


def _barricade(model: Model, posts: list[tuple[float, float]]) -> None:
    for index, (x, y) in enumerate(posts):
        height = model.random.uniform(0.45, 0.7)
        with model.at((x, y, 0), roll=x * 2, yaw=model.random.uniform(-15, 15)):
            model.box(ORIGIN, (0.42, 0.34, height), _BLACK_STONE.toned(0.06), taper=0.85)
            if index % 2:
                spike = [(0, 0, height - 0.1), (0, -0.14, height + 0.25), (0, -0.1, height + 0.6)]
                model.tube(spike, 0.1, BONE.toned(-0.05), tip=0.012)
            else:
                with model.at((0, -0.12, height - 0.22), scale=0.85):
                    gear.buckler(model)
