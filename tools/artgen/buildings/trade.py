"""Where gold gathers: the tavern, the tax office and the trading post."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tools.artgen import gear, wares
from tools.artgen.buildings import clutter, parts
from tools.artgen.buildings.plot import spot
from tools.artgen.figures import mule
from tools.artgen.figures.beasts import BeastPose, build_beast
from tools.artgen.materials import (
    COBBLE,
    GOLD,
    HAY,
    IRON,
    LINEN,
    PLANK,
    PLASTER,
    RED,
    ROYAL,
    STONE,
    TEAM,
    THATCH,
    TILE,
    TRIM,
    WOOD,
    Array,
    Material,
    planks,
    shingles,
)
from tools.artgen.model import ORIGIN, Model

_BARN_WALL = Material("tile", planks, tone=-0.04)
_BARN_ROOF = Material("plaster", shingles, tone=-0.1)


def tavern(model: Model) -> None:
    with spot(model, east=-0.02, south=0.1):
        with model.at((0.1, 0.2, 0), yaw=90):
            parts.hall(model, (1.45, 2.75, 1.5), rise=1.05, roof=TILE)
        with model.at((0.02, -0.6, 0)):
            parts.hall(model, (1.2, 1.1, 1.55), rise=0.95, roof=TILE, entrance=True)
        parts.chimney(model, (1.55, 0.3, 0), height=2.95, width=0.42)
        with model.at((-0.8, 0.1, 2.3), roll=-12, yaw=20, scale=1.25):
            wares.tankard(model)
    with spot(model, east=-1.48, south=0.72):
        _tun(model)
    with spot(model, east=0.55, south=1.15):
        _table(model)
    with spot(model, east=1.45, south=1.05):
        for foot in ((-0.17, 0, 0), (0.19, 0.05, 0), (0.02, 0.03, 0.36)):
            clutter.barrel(model, foot)


def _tun(model: Model) -> None:
    """A great cask on its side, with its tap to the south."""
    with model.at((0, 0.4, 0.42), pitch=90, scale=2.2):
        clutter.barrel(model)
    model.tube([(0, -0.35, 0.36), (0, -0.54, 0.36), (0, -0.54, 0.26)], 0.04, GOLD)


def _table(model: Model) -> None:
    model.lathe(ORIGIN, [(0.08, 0), (0.08, 0.3), (0.33, 0.3), (0.33, 0.36)], WOOD)
    model.lathe((0, 0, 0.36), [(0.33, 0), (0, 0.01)], WOOD.toned(0.25))
    for side in (-1, 1):
        model.lathe((side * 0.46, side * 0.1, 0), [(0.1, 0), (0.12, 0.2), (0, 0.2)], RED)
        with model.at((side * 0.14, -0.03, 0.36), scale=0.2):
            wares.tankard(model)


def tax_office(model: Model) -> None:
    """Built like a strongbox: a blue lid with gold bands, on thick walls."""
    width, depth, height = 1.95, 1.45, 1.35
    with spot(model, east=0.1, south=0.28):
        model.box(ORIGIN, (width + 0.2, depth + 0.2, 0.3), COBBLE, taper=0.95)
        model.box(ORIGIN, (width, depth, height), STONE)
        model.box((0, 0, height - 0.1), (width + 0.2, depth + 0.2, 0.14), TRIM)
        for x in (-width / 2, width / 2):
            for y in (-depth / 2, depth / 2):
                model.box((x, y, 0), (0.42, 0.42, height - 0.1), STONE.toned(0.06), taper=0.6)
        with model.at((0, 0, height)):
            _lid(model, half_width=width / 2 + 0.05, radius=depth / 2 + 0.04)
        parts.door(model, (0.05, -depth / 2 - 0.06, 0), width=0.54, frame=GOLD)
        for x in (-0.55, 0.6):
            with model.at((x, -depth / 2, 1.15), scale=0.78):
                parts.banner(model, ORIGIN)
        with model.at(yaw=90):
            parts.arch(model, (0, -width / 2, 0.55), (0.3, 0.45), frame=IRON)
        model.box((0, 0, height + 0.6), (0.6, 0.6, 0.22), TRIM)
        with model.at((0, 0, height + 0.82), yaw=18, scale=1.4):
            wares.scales(model)
    with spot(model, east=-0.95, south=1.15, scale=0.9):
        gear.chest(model)
    for east, south, scale in ((1.15, 1.05, 0.9), (0.8, 1.3, 0.75)):
        with spot(model, east=east, south=south, yaw=0, scale=scale):
            gear.sack(model)


def _lid(model: Model, *, half_width: float, radius: float) -> None:
    def vault(u: Any, v: Any) -> Sequence[Any]:
        return (2 * u - 1) * half_width, -radius * np.cos(v * np.pi), radius * np.sin(v * np.pi)

    model.patch(vault, ROYAL.toned(-0.04))
    for u in (0, 0.22, 0.78, 1):
        model.tube([vault(u, v) for v in np.linspace(0, 1, 11)], 0.065, GOLD)
    end = [(radius * np.cos(a), radius * np.sin(a)) for a in np.linspace(0, np.pi / 2, 7)]
    for yaw in (90, 270):
        with model.at(yaw=yaw):
            model.plate((0, -half_width, 0), end, TEAM)


def trading_post(model: Model) -> None:
    with spot(model, east=-0.22, south=0.08):
        _warehouse(model)
        with model.at((1.42, -0.2, 0)):
            _stall(model)
    with spot(model, east=1.02, south=0.72, yaw=-30, scale=0.85):
        build_beast(model, mule.BARE, BeastPose(nod=8))
    with spot(model, east=-1.3, south=0.1, yaw=0):
        _hoist(model)
    with spot(model, east=-1.48, south=1.12, yaw=-10, scale=1.1):
        wares.bale(model, (-0.1, 0.2, 0), TEAM.toned(0.08))
        wares.bale(model, (0.12, -0.18, 0))
        wares.bale(model, (-0.05, 0.08, 0.32), RED)


def _warehouse(model: Model) -> None:
    size = (1.7, 2, 1.45)
    model.box(ORIGIN, size, _BARN_WALL)
    model.box(ORIGIN, (1.82, 2.12, 0.24), COBBLE)
    _gambrel(model, size)
    parts.door(model, (0.08, -1, 0), width=0.66, frame=PLASTER)
    for x in (-0.85, 0.85):
        model.tube([(x, -1, 0.2), (x, -1, 1.45)], 0.06, PLASTER)
    with model.at((0.03, -1.1, 1.78), scale=0.38):
        wares.cartwheel(model)
    parts.flag(model, (0, 0.8, 2.55))


def _gambrel(model: Model, size: tuple[float, float, float]) -> None:
    """A barn's roof: steep at the eaves and shallow at the ridge."""
    width, depth, height = size
    knees, reaches, rises = (0, 0.5, 1), (width / 2 + 0.15, width * 0.34, 0), (-0.1, 0.72, 1.15)

    def slope(u: Any, v: Any) -> Sequence[Any]:
        rise = np.interp(v, knees, rises) + 0.1 * v * (2 * u - 1) ** 2
        return np.interp(v, knees, reaches), (u - 0.5) * (depth + 0.2), height + rise

    gable = [(width / 2, 0), (reaches[1] - 0.03, rises[1]), (0, rises[2])]
    model.tube([slope(u, 1) for u in np.linspace(0, 1, 5)], 0.06, WOOD.toned(0.1))
    for yaw in (0, 180):
        with model.at(yaw=yaw):
            model.patch(slope, _BARN_ROOF)
            model.plate((0, -depth / 2, height), gable, _BARN_WALL)
            for end in (0, 1):
                model.tube([slope(end, v) for v in knees], 0.06, WOOD.toned(0.1))


def _stall(model: Model) -> None:
    def lean_to(u: Array, v: Array) -> Sequence[Any]:
        return 0.62 - v * 1.2, (u - 0.5) * 1.5 + 0.2, 0.95 + v * 0.42

    model.patch(lean_to, THATCH.toned(0.16))
    model.tube([(0.62, -0.55, 0.95), (-0.58, -0.55, 1.37)], 0.06, HAY)
    for y in (-0.48, 0.85):
        model.tube([(0.52, y, 0), (0.52, y, 0.95)], 0.055, WOOD)
    model.box((0.52, 0.18, 0), (0.06, 1.3, 0.5), PLANK.toned(0.1))
    model.box((0.02, -1.25, 0), (0.9, 0.28, 0.2), PLANK.toned(0.1))
    model.ball((0.02, -1.25, 0.2), (0.42, 0.13, 0.1), HAY.toned(0.1))


def _hoist(model: Model) -> None:
    timber = WOOD.toned(0.14)
    model.tube([(0.2, 0, 0), (0.2, 0, 3.2)], 0.09, timber)
    model.tube([(0.55, 0, 2.85), (-0.42, 0, 3.2)], 0.075, timber)
    model.tube([(0.2, 0, 2.35), (-0.25, 0, 3.1)], 0.05, timber)
    model.ball((-0.38, -0.05, 3.1), (0.13, 0.06, 0.13), GOLD)
    model.tube([(-0.4, 0, 3.1), (-0.4, 0, 2.3)], 0.025, LINEN)
    model.tube([(-0.55, 0, 2.02), (-0.4, 0, 2.3), (-0.25, 0, 2.02)], 0.025, LINEN)
    with model.at((-0.4, -0.1, 1.55), yaw=-15, scale=(1.4, 1.4, 1.6)):
        wares.bale(model, cloth=LINEN.toned(0.06))
