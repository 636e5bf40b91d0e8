"""The thieves' den: a mill that has not turned for years, and the crooked inn that leans on it."""

from tools.artgen import gear
from tools.artgen.buildings import clutter, parts, wild
from tools.artgen.buildings.plot import spot
from tools.artgen.figures.curves import tatters
from tools.artgen.materials import (
    BEAM,
    COBBLE,
    DARK_PLANK,
    GOLD,
    INK,
    IRON,
    LINEN,
    PLANK,
    RED,
    WOOD,
    Material,
    shingles,
)
from tools.artgen.model import ORIGIN, Model, Point

_DAUB = Material("plaster", tone=-0.14)
_ROOF = Material("night", shingles, tone=0.08)
_SAILCLOTH = Material("plaster", tone=0.02)


def thieves_den(model: Model) -> None:
    with spot(model, east=0.72, south=0.05, yaw=-12), model.at(roll=5):
        _mill(model)
    with spot(model, east=-0.72, south=0.35), model.at(roll=-4):
        _inn(model)
    with spot(model, east=0.72, south=1.15, scale=0.9):
        gear.chest(model)
    with spot(model, east=1.42, south=1.1):
        for place, size in (((0, 0.1, 0), 1.15), ((0.3, -0.12, 0), 0.75)):
            with model.at(place, scale=size):
                gear.sack(model)
    with spot(model, east=-1.65, south=1.15):
        clutter.barrel(model)
    for east, south in ((0.25, 1.3), (0.1, 1.2), (1.05, 1.36)):
        with spot(model, east=east, south=south, scale=0.08), model.at((0, 0, 0.3)):
            gear.coin(model)


def _boarded_window(model: Model, sill: Point) -> None:
    with model.at(sill):
        parts.arch(model, ORIGIN, (0.26, 0.36))
        for z, roll in ((0.06, 14), (0.2, -10)):
            with model.at((0, -0.08, z), roll=roll):
                model.box(ORIGIN, (0.44, 0.03, 0.07), WOOD.toned(0.1))


def _mill(model: Model) -> None:
    model.lathe(ORIGIN, [(0.86, 0), (0.72, 0.6), (0.6, 1.85)], COBBLE.toned(-0.06))
    model.lathe((0, 0, 1.8), [(0.6, 0), (0.7, 0.06), (0.55, 0.95)], DARK_PLANK.toned(0.1))
    model.lathe((0, 0, 2.65), [(0.76, 0), (0.56, 0.35), (0.2, 0.68), (0, 1.05)], _ROOF)
    with model.at(yaw=14):
        _boarded_window(model, (0, -0.74, 0.6))
    with model.at((0, -0.85, 2.6), pitch=-10):
        model.tube([(0, 0.4, 0), ORIGIN], 0.1, BEAM)
        for roll, length, drop in (
            (38, 1.4, 0.44),
            (128, 1.05, 0.24),
            (218, 1.35, 0.4),
            (308, 1.45, 0.46),
        ):
            with model.at(roll=roll):
                _sail(model, length, drop, RED.toned(-0.1) if roll == 308 else _SAILCLOTH)
        with model.at((0, -0.16, 0), pitch=-8):
            _masked_coin(model)


def _sail(model: Model, length: float, drop: float, cloth: Material) -> None:
    model.tube([ORIGIN, (0, 0, length)], 0.055, WOOD, tip=0.035)
    for rung in range(2, int(length / 0.2) + 1):
        model.tube([(-0.08, 0, rung * 0.2), (0.42, 0, rung * 0.2)], 0.02, WOOD.toned(0.08))
    with model.at((0, -0.05, length / 2 + 0.18), roll=-90):
        tatters(model, width=length - 0.45, drop=drop, material=cloth)


def _masked_coin(model: Model) -> None:
    """The gang's sign: a gold piece in a mask and a kerchief."""
    with model.at(pitch=90, scale=0.42):
        model.lathe(ORIGIN, [(1, -0.15), (1, 0.1), (0.86, 0.14), (0.8, 0.04), (0, 0.04)], GOLD)
    for side in (-1, 1):
        with model.at((side * 0.17, -0.06, 0.06), roll=-side * 14):
            model.ball(ORIGIN, (0.22, 0.03, 0.13), INK)
    wild.eyes(model, (0, -0.1, 0.06), LINEN.toned(0.4), size=1.7)
    model.plate(
        (0, -0.07, -0.6), [(0, 0), (0.36, 0.36), (0.42, 0.52)], RED.toned(-0.08), bulge=0.06
    )


def _inn(model: Model) -> None:
    model.box(ORIGIN, (1.3, 1.3, 0.85), COBBLE.toned(-0.04))
    parts.arch(model, (0.22, -0.67, 0), (0.46, 0.72), fill=wild.DARK)
    wild.eyes(model, (0.22, -0.74, 0.42), LINEN.toned(0.4))
    _boarded_window(model, (-0.36, -0.66, 0.3))
    with model.at((0, 0, 0.85), roll=-5, yaw=5):
        size = (1.5, 1.45, 0.62)
        model.box(ORIGIN, size, _DAUB)
        parts.gable_roof(model, size, 0.95, _ROOF, _DAUB, verge=BEAM)
        for yaw, half, out in ((0, 0.75, 0.73), (90, 0.72, 0.76)):
            with model.at(yaw=yaw), model.at((0, -out, 0)):
                frame = [(-1, 0), (1, 0), (1, 0.6), (-1, 0.6), (-1, 0), (-0.4, 0.6)]
                model.tube([(x * half, 0, z) for x, z in frame], 0.05, BEAM)
                _boarded_window(model, (0.2, 0, 0.12))
        parts.arch(model, (0, -0.73, 0.7), (0.24, 0.32))
        parts.chimney(model, (-0.35, 0.3, 0.9), height=0.85, width=0.26)
        with model.at((0.52, -0.1, 0.84), roll=44, yaw=8):
            model.box(ORIGIN, (0.42, 0.5, 0.04), PLANK.toned(0.04))
        model.tube([(-0.7, -0.73, 0.3), (-1.05, -0.85, 0.3)], 0.03, IRON)
        with model.at((-1, -0.85, 0.05), pitch=180, scale=0.85):
            gear.key(model)
