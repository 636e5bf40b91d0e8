"""The market and the smithy. Each level adds height, a wing or a richer roof."""

import numpy as np

from tools.artgen import gear
from tools.artgen.buildings import clutter, parts
from tools.artgen.buildings.plot import spot
from tools.artgen.materials import (
    COBBLE,
    FIRE,
    GILDED,
    GOLD,
    IRON,
    LINEN,
    PLANK,
    PLASTER,
    RED,
    SLATE,
    STEEL,
    STONE,
    TEAM,
    TILE,
    TRIM,
    WOOD,
    Material,
    shingles,
)
from tools.artgen.model import ORIGIN, Model

_STRIPE = 0.16
_BRICK = Material("tile")


def market(model: Model, level: int) -> None:
    height = (1.05, 1.6, 1.75)[level - 1]
    roof = (TILE.toned(-0.1), TILE, Material("red", shingles))[level - 1]
    size = (2.1 + 0.2 * level, 1.4, height)
    with spot(model, east=0, south=-0.28):
        parts.walls(model, size, STONE if level == 3 else PLASTER, entrance=True)
        parts.hip_roof(model, size, rise=0.95, roof=roof, top=(size[0] - 1.1, 0))
        # Until there is a cupola, the coin stands on the ridge.
        sign, radius = ((0, -0.85, 0.42), 0.44) if level == 3 else ((-0.25, -0.1, 1.55), 0.62)
        with model.at((0, 0, height)), model.at(sign, pitch=72, scale=radius):
            gear.coin(model)
        if level == 2:
            parts.flag(model, (0.65, 0, height + 0.85))
        if level > 1:
            for x in (-0.85, 0.85):
                parts.dormer(model, (x, -0.5, height + 0.05), roof)
        if level == 3:
            with model.at((0, 0.1, height + 0.6)):
                _cupola(model)
    with spot(model, east=-1.36, south=0.82, yaw=4):
        stall(model, RED, wares=("goblin", "gold", "red"))
    with spot(model, east=0.36 if level > 1 else 0.62, south=0.95, yaw=-12):
        stall(model, TEAM, wares=("autumn", "linen", "violet"))
    if level > 1:
        with spot(model, east=1.38, south=0.6, yaw=-22, scale=0.88):
            stall(model, Material("gold"), wares=("red", "leaf", "autumn"))
    with spot(model, east=1.58, south=1.25 if level > 1 else 0.6, scale=0.8):
        clutter.stores(model)


def _cupola(model: Model) -> None:
    model.lathe(ORIGIN, [(0.45, 0), (0.45, 0.7), (0.56, 0.76)], TRIM)
    for yaw in (-30, 24, 78):
        with model.at(yaw=yaw):
            parts.arch(model, (0, -0.44, 0.3), (0.2, 0.34))
    dome = [(0.52, 0), (0.62, 0.2), (0.56, 0.42), (0.34, 0.64), (0.1, 0.82), (0, 1.05)]
    model.lathe((0, 0, 0.74), dome, GILDED.toned(-0.08))
    parts.flag(model, (0, 0, 1.65))


def stall(model: Model, cloth: Material, wares: tuple[str, str, str]) -> None:
    for stripe in range(7):
        canvas = LINEN if stripe % 2 else cloth
        with model.at(((stripe - 3) * _STRIPE, -0.4, 0.92)):
            model.patch(lambda u, v: ((u - 0.5) * _STRIPE, v * 0.75, 0.3 * v**1.6), canvas)
            model.plate(ORIGIN, [(0.02, -0.14), (0.065, -0.1), (_STRIPE / 2, 0)], canvas)
    for x in (-0.52, 0.52):
        model.tube([(x, -0.38, 0), (x, -0.38, 0.88), (x, 0.33, 1.14), (x, 0.33, 0)], 0.03, WOOD)
    model.box((0, -0.42, 0), (1, 0.42, 0.3), PLANK.toned(0.06))
    heap = ((-0.07, -0.07, 0), (0.07, -0.07, 0), (-0.07, 0.07, 0), (0.07, 0.07, 0), (0, 0, 0.09))
    for x, ware in zip((-0.32, 0, 0.32), wares, strict=True):
        for fruit in heap:
            model.ball(np.add(fruit, (x, -0.48, 0.35)), 0.075, Material(ware, tone=0.1))


def smithy(model: Model, level: int) -> None:
    height = (1, 1.55, 1.7)[level - 1]
    roof = (Material("wood", shingles, tone=0.02), SLATE, SLATE.toned(0.1))[level - 1]
    with spot(model, east=-0.4, south=0.3):
        if level > 1:
            with model.at((0.2, 0.95, 0), yaw=90):
                wing = (1.2, 2.2, 0.6 * level)
                parts.hall(model, wing, rise=0.9, roof=roof, wall=STONE)
        parts.hall(model, (1.5, 1.8, height), rise=0.9, roof=roof, wall=STONE, entrance=True)
        with model.at((0.05, -1.18, height + 0.38), pitch=-10, yaw=10):
            parts.plaque(model, ORIGIN, 0.52, RED.toned(-0.22))
            with model.at((-0.1, -0.08, -0.24), scale=(1.2, 0.5, 1.3)):
                gear.anvil(model, GOLD if level == 3 else STEEL.toned(0.14))
        with model.at((1.35, -0.1, 0)):
            _forge(model, height=1.9 + 0.45 * level)
        if level == 3:
            with model.at((0.55, 1.3, 0)):
                _flue(model, height=3.3, width=0.42)
            parts.flag(model, (0, -1, height + 0.9))
            for x in (-0.56, 0.56):
                parts.banner(model, (x, -0.95, 1.3))
    _smithy_yard(model, level)


def _forge(model: Model, height: float) -> None:
    model.box(ORIGIN, (1.2, 1.2, 1.05), COBBLE, taper=0.85)
    model.box((0, 0, 1.05), (1.1, 1.1, 0.4), COBBLE, taper=0.55)
    parts.arch(model, (0, -0.6, 0.16), (0.62, 0.68), fill=FIRE.toned(0.05), frame=_BRICK)
    clutter.flame(model, (0, -0.64, 0.14))
    _flue(model, height=height, width=0.55)


def _flue(model: Model, height: float, width: float) -> None:
    parts.chimney(model, ORIGIN, height=height, width=width)
    model.box((0, 0, height - 0.4), (width * 1.1, width * 1.1, 0.1), _BRICK)
    model.ball((0, 0, height + 0.11), (width * 0.32, width * 0.32, 0.07), FIRE)


def _smithy_yard(model: Model, level: int) -> None:
    with spot(model, east=0.62, south=1.28):
        model.lathe(ORIGIN, [(0.22, 0), (0.19, 0.2), (0, 0.2)], PLANK)
        with model.at((0, 0, 0.2), scale=0.7):
            gear.anvil(model, STEEL)
    with spot(model, east=1.62, south=0.55):
        for x, y in ((0, 0), (-0.15, -0.15), (0.12, -0.2), (0.1, 0.15)):
            model.crag((x, y, 0.06), 0.19, IRON.toned(-0.05))
    with spot(model, east=-1.62, south=1.15):
        clutter.barrel(model)
    with spot(model, east=1.48, south=1.25, scale=0.9):
        (clutter.weapon_rack if level > 1 else clutter.woodpile)(model)
    if level == 1:
        clutter.fence(model, [(0.6, -1), (1.45, -0.9), (1.85, -0.1)])
