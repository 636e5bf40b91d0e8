"""Places out in the land that a crown can hold. Each has a pole for its holder's pennant."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tools.artgen import gear, wares
from tools.artgen.buildings import clutter, dwarves, parts
from tools.artgen.buildings.plot import spot
from tools.artgen.land import trees, village, wilds
from tools.artgen.materials import (
    BEAM,
    COBBLE,
    FIRE,
    GOLD,
    HAY,
    INK,
    IRON,
    LEAF,
    LINEN,
    MAGIC,
    PLANK,
    PLASTER,
    RED,
    SLATE,
    STEEL,
    STONE,
    THATCH,
    TILE,
    TRIM,
    WOOD,
    Array,
    Material,
    masonry,
    shingles,
)
from tools.artgen.model import ORIGIN, Model, Point

_ORE = Material("steel", tone=0.08, gloss=0.9)
_DARK_ROCK = Material("slate", wilds.weathering, tone=0.02)
_TURF = Material("grass", tone=-0.04)
_LIMEWASH = Material("plaster", masonry, tone=0.08)
_OLD_STONE = Material("stone", masonry, tone=0.04)
_OLD_TRIM = Material("stone", tone=0.08)
_WHEEL_HUB = (0, -0.42, 2.25)


def mine(model: Model, level: int) -> None:
    with spot(model, east=-0.1, south=-0.1, yaw=-10):
        for centre, radius in (
            ((-0.3, 0.45, 0.5), (1.15, 1.1, 1.95)),
            ((-0.9, -0.3, 0.2), (0.62, 0.75, 1.15)),
            ((0.6, 0, 0.3), (0.9, 0.95, 1.15)),
        ):
            model.crag(centre, radius, _DARK_ROCK)
        for centre, tuft in (((-0.3, 0.4, 1.95), 0.36), ((-1.05, -0.35, 1), 0.22)):
            with model.at(centre, scale=(1.2, 1.2, 0.55)):
                model.foliage(ORIGIN, tuft, _TURF)
        for lode in (
            (-0.72, -0.25, 1.4),
            (-1.05, -0.82, 0.45),
            (0.9, -0.72, 0.55),
            (0.1, -0.05, 1.85),
        ):
            _nuggets(model, lode, 0.2)
        with model.at((0.05, -1.05, 0)):
            _adit(model)
    with spot(model, east=0.85, south=-0.05, yaw=-10):
        parts.stilts(model, half_width=0.3, height=1.75, timber=WOOD.toned(0.1))
        for y in (-0.3, 0.3):
            model.tube([(-0.3, y, 1.8), (0, y, 2.3), (0.3, y, 1.8)], 0.055, WOOD.toned(0.1))
        model.tube([(0.48, -0.42, 2.25), (0.48, -0.42, 1.15)], 0.018, HAY)
        model.lathe((0.48, -0.42, 0.85), [(0, 0), (0.12, 0), (0.17, 0.26)], IRON)
        _nuggets(model, (0.48, -0.42, 1.12), 0.12)
    with spot(model, east=-0.3, south=-0.1):
        parts.flag(model, (0, 0, 3.1 if level > 2 else 2))
    with spot(model, east=0.6, south=1.12, yaw=-20, scale=1.1):
        dwarves.ore_cart(model, _ORE)
    if level > 1:
        with spot(model, east=-1, south=0.6, yaw=-10):
            _smelter(model, height=1.5 if level == 2 else 2.7)
    if level > 2:
        with spot(model, east=-0.2, south=0, yaw=-18), model.at((0, 0, 1.85), scale=0.72):
            parts.hall(model, (1.1, 1.1, 1.1), rise=0.8, roof=TILE, wall=PLANK)
    with spot(model, east=-0.8, south=1.15):
        _takings(model, level)


def _takings(model: Model, level: int) -> None:
    if level == 1:
        for foot in ((-0.3, 0.15, 0), (0.15, -0.1, 0)):
            with model.at(foot, yaw=20):
                gear.sack(model)
        return
    for row in range(level):
        for ingot in range(level - row):
            x = (ingot + (row - level + 1) / 2) * 0.22
            model.box((x, 0, row * 0.12), (0.2, 0.4, 0.12), _ORE.toned(-0.08), taper=0.75)


def _smelter(model: Model, height: float) -> None:
    model.box(ORIGIN, (0.8, 0.75, 0.75), STONE, taper=0.85)
    parts.arch(model, (0, -0.38, 0.1), (0.36, 0.45), frame=TRIM)
    parts.chimney(model, (0, 0.05, 0.7), height=height - 0.7, width=0.38)


def winding_wheel(model: Model, phase: float) -> None:
    with (
        spot(model, east=0.85, south=-0.05, yaw=-10),
        model.at(_WHEEL_HUB, roll=phase * 90, scale=0.46),
    ):
        wares.cartwheel(model)


def _nuggets(model: Model, centre: Point, size: float) -> None:
    with model.at(centre, scale=size):
        for place, radius in (
            ((0, 0, 0.3), 1),
            ((-0.9, -0.3, -0.2), 0.7),
            ((0.8, -0.5, -0.2), 0.6),
        ):
            model.crag(place, radius, _ORE)


def _adit(model: Model) -> None:
    model.box((0, 0.3, 0), (0.8, 0.6, 0.9), INK.toned(-0.2))
    model.ball((0.12, -0.02, 0.5), (0.07, 0.02, 0.09), FIRE)
    for x in (-0.46, 0.46):
        model.box((x, -0.05, 0), (0.17, 0.2, 0.95), WOOD.toned(0.1))
    model.box((0, 0.26, 0.92), (1.2, 0.85, 0.14), PLANK.toned(0.08))
    for x in (-0.16, 0.16):
        model.tube([(x, 0, 0.03), (x, -0.6, 0.03), (x + 0.25, -1, 0.03)], 0.028, IRON)
    for y in (-0.2, -0.45, -0.7):
        model.box((0, y, 0), (0.55, 0.1, 0.025), BEAM)
    with model.at((0, -0.35, 1.35), pitch=-18):
        parts.plaque(model, ORIGIN, 0.42, Material("slate", tone=-0.25))
        with model.at((0, -0.1, 0), roll=35):
            model.tube([(0, 0, -0.34), (0, 0, 0.3)], 0.04, HAY.toned(0.1))
            for end in (-1, 1):
                head = [(0, 0, 0.26), (end * 0.16, 0, 0.23), (end * 0.32, 0, 0.1)]
                model.tube(head, 0.065, STEEL.toned(0.2), tip=0.015)


def mill(model: Model) -> None:
    with spot(model, east=0.05, south=0.1, yaw=-14):
        model.lathe(ORIGIN, [(1, 0), (0.94, 0.3), (0.84, 0.3)], COBBLE.toned(0.05))
        model.lathe(ORIGIN, [(0.88, 0), (0.55, 2.25)], _LIMEWASH)
        model.lathe((0, 0, 2.1), [(0.58, 0), (0.7, 0.08), (0.7, 0.2)], PLANK)
        model.lathe((0, 0, 2.28), [(0.8, 0), (0.68, 0.35), (0.36, 0.72), (0, 0.95)], TILE)
        model.tube([(0, 0, 2.4), (0, -1, 2.45)], 0.09, BEAM)
        parts.flag(model, (0, 0.1, 3.1))
        parts.door(model, (0, -0.9, 0))
        for yaw, z in ((0, 1.15), (55, 0.7), (60, 1.45), (-50, 0.8)):
            with model.at(yaw=yaw):
                parts.arch(model, (0, z * 0.147 - 0.87, z), (0.18, 0.3))
    for east, south in ((-1, 0.15), (-0.95, 0.8), (1.05, -0.5)):
        with spot(model, east=east, south=south, yaw=0, scale=(0.8)):
            village.wheat(model)
    with spot(model, east=0.85, south=1.05):
        for foot in ((-0.25, -0.1, 0), (0.25, 0, 0), (0, 0.05, 0.3)):
            wares.bale(model, foot, LINEN.toned(0.08))
    with spot(model, east=1.15, south=0.5, scale=0.7):
        village.haystack(model)


def sails(model: Model, phase: float) -> None:
    def cloth(u: Array, v: Array) -> Sequence[Any]:
        return 0.04 + u * (0.36 + 0.14 * v), 0.03 + 0.04 * np.sin(u * np.pi), 0.36 + v * 1.14

    with spot(model, east=0.05, south=0.1, yaw=-14), model.at((0, -1.05, 2.45), pitch=-14):
        for arm in range(4):
            with model.at(roll=(arm + phase) * 90 + 35):
                model.tube([ORIGIN, (0, 0, 1.58)], 0.05, WOOD, tip=0.035)
                model.patch(cloth, LINEN.toned(0.16))
                for v in np.linspace(0, 1, 5):
                    z = 0.36 + v * 1.14
                    model.tube([(0, 0, z), (0.4 + 0.14 * v, 0, z)], 0.018, WOOD.toned(0.15))
                model.tube([(0.4, 0, 0.36), (0.54, 0, 1.5)], 0.024, RED)
        model.ball((0, -0.05, 0), 0.14, RED)


def hamlet(model: Model, level: int) -> None:
    """It gains a storey and tiles, and then a bell tower."""
    with spot(model, east=1.35, south=-1.15, scale=0.85):
        trees.broadleaf(model, fruit=True)
    eaves = 0.9 if level == 1 else 1.55
    with spot(model, east=-0.55, south=-0.95, yaw=72, scale=0.85):
        parts.hall(model, (1.2, 2.1, eaves), rise=1.05, roof=THATCH if level == 1 else TILE)
        parts.chimney(model, (0.1, 0.6, eaves), height=1.25, width=0.26)
    with spot(model, east=-0.55, south=-0.95):
        parts.flag(model, (0, 0, eaves * 0.85 + 0.75))
    if level > 2:
        with spot(model, east=0.6, south=-0.75):
            model.box(ORIGIN, (0.75, 0.75, 2.6), STONE, taper=0.88)
            parts.arch(model, (0, -0.34, 1.85), (0.34, 0.55), fill=INK, frame=TRIM)
            model.lathe((0, -0.4, 1.95), [(0.13, 0), (0.08, 0.08), (0.06, 0.22), (0, 0.28)], GOLD)
            parts.hip_roof(model, (0.55, 0.55, 2.65), rise=1.1, roof=SLATE, flare=1.8)
    with spot(model, east=1.1, south=0.2, yaw=-32, scale=0.78):
        size, roof = ((1.15, 1.3, 1.55), TILE) if level > 2 else ((1.15, 1.3, 0.95), THATCH)
        parts.hall(model, size, rise=1, roof=roof.toned(-0.1), entrance=True)
    with spot(model, east=-1.25, south=0.5, yaw=12, scale=0.85):
        model.lathe(ORIGIN, [(0.62, 0), (0.58, 0.85)], _LIMEWASH)
        model.lathe(
            (0, 0, 0.78), [(0.82, 0), (0.5, 0.42), (0, 1.05)], THATCH.toned(0.03), frill=0.05
        )
        parts.door(model, (0, -0.54, 0), width=0.38)
    with spot(model, east=-0.1, south=0.55, yaw=0, scale=0.62):
        village.well(model)
    for east, crop in ((0.5, "autumn"), (1.35, "venom")):
        with spot(model, east=east, south=1.35, yaw=0, scale=0.85):
            village.crop_rows(model, crop)
    clutter.fence(model, [(-1.8, 1.15), (-1.7, 1.75), (-0.8, 1.8)])
    for east, south, yaw in ((-1.3, 1.4, 10), (-0.7, 1.3, 160)):
        with spot(model, east=east, south=south, yaw=yaw):
            _sheep(model)


def _sheep(model: Model) -> None:
    for x in (-0.1, 0, 0.1):
        model.ball((x, 0, 0.24 + 0.03 * (x == 0)), 0.135, LINEN.toned(0.14))
    model.ball((0.25, 0, 0.28), (0.09, 0.07, 0.07), INK.toned(0.2))
    for x in (-0.11, 0.11):
        model.tube([(x, 0, 0), (x, 0, 0.15)], 0.03, INK.toned(0.2))


def old_ruin(model: Model) -> None:
    """A forgotten king's hall: one arch, his fallen head, and the gold that he left."""
    with spot(model, east=0, south=0, yaw=-14):
        for step, side in enumerate((2.45, 2.1)):
            model.box(ORIGIN, (side, side * 1.15, 0.12 + step * 0.12), _OLD_STONE.toned(-0.05))
        with model.at((-0.2, 0.75, 0.24)):
            _broken_arch(model)
        for x, y, height in ((0.95, 0.8, 1.75), (0.92, -0.1, 0.95), (-0.92, -0.85, 0.6)):
            model.box((x, y, 0.24), (0.44, 0.44, 0.1), _OLD_TRIM)
            model.lathe(
                (x, y, 0.3), [(0.19, 0), (0.16, height), (0, height - 0.06)], _OLD_TRIM, frill=0.2
            )
        parts.flag(model, (0.95, 0.8, 2))
        with model.at((-0.2, -0.2, 0.24), yaw=8, scale=1.05):
            gear.chest(model)
        for x, y in model.random.normal((-0.2, -0.65), (0.22, 0.14), (14, 2)):
            model.ball((x, y, 0.26), (0.08, 0.08, 0.035), GOLD.toned(0.08))
        for ivy in (
            (-0.95, 0.55, 0.5),
            (-0.92, 0.55, 0.9),
            (-0.85, 0.55, 1.65),
            (-0.62, 0.6, 2.15),
            (1, 0.6, 0.5),
            (0.98, -0.28, 0.42),
        ):
            model.foliage(ivy, 0.19, LEAF.toned(0.03))
    with spot(model, east=0.8, south=0.95, yaw=-16), model.at((0, 0, 0.34), roll=20, pitch=-14):
        _fallen_head(model)
    with spot(model, east=-1, south=1.1):
        wilds.bush(model, "violet")


def _broken_arch(model: Model) -> None:
    for x in (-0.62, 0.62):
        model.box((x, 0, 0), (0.38, 0.42, 1.4), _OLD_STONE)
        model.box((x, 0, 1.32), (0.48, 0.5, 0.1), _OLD_TRIM)
        rune = [
            (x + dx, -0.23, z)
            for dx, z in ((0.07, 0.55), (-0.07, 0.72), (0.07, 0.89), (-0.05, 1.06))
        ]
        model.tube(rune, 0.026, MAGIC)
    for roll in range(-78, 50, 26):
        with model.at((0, 0, 1.42), roll=roll):
            model.box(
                (0, 0, 0.44),
                (0.22, 0.38, 0.36 + 0.14 * (roll == 0)),
                _OLD_TRIM.toned(roll % 4 * -0.03),
                taper=1.45,
            )


def _fallen_head(model: Model) -> None:
    stone = Material("pallor", tone=0)
    model.ball(ORIGIN, (0.42, 0.4, 0.48), stone)
    model.box((0, -0.4, -0.1), (0.16, 0.16, 0.24), stone.toned(0.06), taper=0.4)
    model.tube([(-0.1, -0.35, -0.23), (0.1, -0.35, -0.23)], 0.025, stone.toned(-0.4))
    for x in (-0.17, 0.17):
        model.ball((x, -0.35, 0.08), (0.09, 0.04, 0.05), stone.toned(-0.45))
    with model.at((0, 0, 0.26), scale=(1.4, 1.35, 1.1)):
        gear.crown(model)


def toll_house(model: Model) -> None:
    roof = Material("leaf", shingles, tone=-0.06)
    with spot(model, east=-0.2, south=0.05, yaw=-18):
        parts.walls(model, (0.95, 0.95, 0.95), STONE, entrance=True)
        with model.at((0, 0, 0.95)):
            parts.walls(model, (1.2, 1.15, 0.8), PLASTER, plinth=False)
            parts.hip_roof(model, (1.1, 1.05, 0.8), rise=0.85, roof=roof, top=(0.35, 0), flare=0.75)
        parts.flag(model, (0, 0, 2.5))
        with model.at((0, -0.78, 1.5), pitch=76, yaw=0, scale=0.36):
            gear.coin(model)
    with spot(model, east=0.5, south=0.7, yaw=0):
        model.box(ORIGIN, (0.22, 0.22, 0.55), TRIM)
        with model.at((0, -0.16, 0.45), roll=17):
            model.box((0, 0, -0.36), (0.24, 0.18, 0.22), IRON)
            for band in range(7):
                model.lathe(
                    (0, 0, band * 0.26 - 0.15),
                    [(0.07, 0), (0.07, 0.26), (0, 0.26)],
                    LINEN.toned(0.15) if band % 2 else RED.toned(0.05),
                )
    with spot(model, east=-0.75, south=0.75, scale=0.65):
        gear.sack(model)
