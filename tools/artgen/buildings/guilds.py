"""The guilds: a red keep, a teal lodge and a crooked violet den, in their heroes' colours."""

import numpy as np

from tools.artgen import gear
from tools.artgen.buildings import clutter, parts
from tools.artgen.buildings.plot import spot
from tools.artgen.materials import (
    BONE,
    COBBLE,
    DARK_PLANK,
    INK,
    LINEN,
    PLANK,
    PLASTER,
    RED,
    STONE,
    WOOD,
    Array,
    Material,
    shingles,
)
from tools.artgen.model import ORIGIN, Model

_RED_ROOF = Material("red", shingles, tone=-0.06)
_TEAL_ROOF = Material("teal", shingles, tone=0.02)
_VIOLET_ROOF = Material("violet", shingles, tone=-0.05)


def _logs(across: Array, up: Array) -> tuple[Array, Array]:
    roundness = np.sin(up / 0.17 % 1 * np.pi)
    return roundness * 0.2 - 0.12, roundness * 0.04


_LOG_WALL = Material("wood", _logs, tone=0.08)


def warrior_guild(model: Model) -> None:
    with spot(model, east=-0.3, south=0.25):
        parts.hall(model, (1.95, 2.2, 1.45), rise=1.3, roof=_RED_ROOF, wall=STONE, entrance=True)
        parts.turret(model, (1.42, 0.35, 0), radius=0.56, height=3.5, roof=None)
        parts.flag(model, (1.42, 0.35, 3.52))
        for side in (-1, 1):
            parts.banner(model, (side * 0.68, -1.17, 1.15))
        with model.at((0.08, -1.45, 1.85), pitch=-12, yaw=10):
            parts.plaque(model, ORIGIN, 0.5, RED.toned(-0.2))
            with model.at((0, -0.1, 0), scale=1.5):
                gear.crossed_swords(model)
    clutter.fence(model, [(0.35, 1.36), (1.55, 1.36), (1.88, 0.7)])
    with spot(model, east=1.15, south=1.12):
        clutter.dummy(model)
    with spot(model, east=-1.55, south=1.22, scale=0.85):
        clutter.weapon_rack(model)


def ranger_guild(model: Model) -> None:
    with spot(model, east=-1.3, south=-0.65, scale=1.05):
        clutter.fir(model)
    with spot(model, east=-0.2, south=0.22):
        _lodge(model)
    with spot(model, east=1.33, south=-0.1):
        parts.stilts(model, half_width=0.3, height=1.65)
        model.box((0, 0, 1.7), (0.76, 0.76, 0.28), PLANK.toned(0.1))
        for x, y in ((-0.33, -0.33), (0.33, -0.33), (0.33, 0.33), (-0.33, 0.33)):
            model.tube([(x, y, 1.7), (x, y, 2.45)], 0.04, WOOD)
        parts.hip_roof(model, (0.55, 0.55, 2.5), rise=0.55, roof=_TEAL_ROOF)
        parts.flag(model, (-0.02, 0, 2.85))
    for east, south in ((0.85, 1.25), (1.55, 1)):
        with spot(model, east=east, south=south):
            clutter.archery_butt(model)
    with spot(model, east=-1.55, south=1.15):
        clutter.woodpile(model)


def _lodge(model: Model) -> None:
    """A steep roof that reaches almost to the ground, with antlers at its peak."""
    size = (2.05, 2.1, 0.62)
    model.box(ORIGIN, size, _LOG_WALL)
    model.box(ORIGIN, (2.18, 2.22, 0.18), COBBLE)
    parts.gable_roof(model, size, 2.15, _TEAL_ROOF, _LOG_WALL)
    parts.door(model, (0, -1.05, 0))
    parts.chimney(model, (0.55, 0.55, 0), height=2.3)
    for side in (-1, 1):
        parts.arch(model, (side * 0.6, -1.08, 0.32), (0.22, 0.32))
        with model.at((0, -1.26, 2.75), scale=(side, 1, 1)):
            model.tube([ORIGIN, (0.3, 0, 0.15), (0.45, 0, 0.55)], 0.06, BONE, tip=0.02)
            model.tube([(0.18, 0, 0.1), (0.16, 0, 0.42)], 0.04, BONE, tip=0.015)
            model.tube([(0.32, 0, 0.18), (0.6, 0, 0.28)], 0.04, BONE, tip=0.015)
    with model.at((0.06, -1.36, 1.6), pitch=-12, yaw=10):
        parts.plaque(model, ORIGIN, 0.48, Material("teal", tone=-0.25))
        with model.at((0, -0.1, 0), roll=40), model.at((-0.3, 0, 0), yaw=-90, scale=1.4):
            gear.bow(model, draw=0.42, wood=LINEN.toned(0.1))


def rogue_guild(model: Model) -> None:
    with spot(model, east=-0.38, south=0.45):
        with model.at((1.1, 0.3, 0)):
            parts.walls(model, (1.4, 1.3, 0.95), COBBLE)
            parts.hip_roof(model, (1.4, 1.3, 0.95), rise=0.7, roof=_VIOLET_ROOF, top=(0.7, 0))
            with model.at(roll=7):
                parts.chimney(model, (0.2, 0.2, 0), height=2.05, width=0.26)
        _crooked_house(model)
    with spot(model, east=-1.75, south=1.25, yaw=0):
        clutter.lantern(model)
    with spot(model, east=1.45, south=1.12):
        clutter.stores(model)
    with spot(model, east=0.65, south=1.2, scale=0.85):
        gear.sack(model)


def _crooked_house(model: Model) -> None:
    """Each storey overhangs and leans from the one below."""
    parts.walls(model, (1.35, 1.45, 0.95), COBBLE, entrance=True)
    with model.at((-0.03, 0, 0.95), roll=-4):
        storey = (1.7, 1.7, 0.95)
        model.box((0, 0, -0.1), (1.4, 1.45, 0.14), DARK_PLANK, taper=1.2)
        parts.walls(model, storey, PLASTER, plinth=False)
        parts.hip_roof(model, storey, rise=0.75, roof=_VIOLET_ROOF, top=(1, 1), flare=0.6)
        with model.at((0, 0, 1.6), roll=10):
            parts.hip_roof(model, (0.75, 0.75, 0.05), rise=1.05, roof=_VIOLET_ROOF, flare=2.4)
            parts.flag(model, (0, 0, 0.9))
        with model.at((0.08, -1.16, 0.85), pitch=-12, yaw=10):
            parts.plaque(model, ORIGIN, 0.48, INK.toned(0.1))
            with model.at((0, -0.1, 0), roll=-135), model.at((0, 0, -0.2), scale=1.25):
                gear.key(model)


def warrior_badge(model: Model) -> None:
    with parts.badge(model, RED), model.at(scale=(1.3, 1, 1.3)):
        gear.crossed_swords(model)


def ranger_badge(model: Model) -> None:
    with (
        parts.badge(model, Material("teal")),
        model.at(roll=40),
        model.at((-0.24, 0, 0), yaw=-90, scale=(1, 1.1, 1.1)),
    ):
        gear.bow(model, draw=0.42, wood=LINEN.toned(0.2))


def rogue_badge(model: Model) -> None:
    with (
        parts.badge(model, Material("violet")),
        model.at(roll=-135),
        model.at((0, 0, -0.16), scale=(1.3, 1, 1)),
    ):
        gear.key(model)
