"""The realm's lesser places, and the table of all its sites."""

from dataclasses import dataclass

import numpy as np

from tools.artgen import gear
from tools.artgen.buildings import clutter, parts
from tools.artgen.buildings.wild import strata
from tools.artgen.figures.curves import horn
from tools.artgen.framing import Builder
from tools.artgen.materials import (
    BEAM,
    COBBLE,
    FIRE,
    GOLD,
    INK,
    MAGIC,
    PLANK,
    STONE,
    THATCH,
    TILE,
    TRIM,
    WOOD,
    Material,
)
from tools.artgen.model import ORIGIN, Model
from tools.artgen.realm import strongholds
from tools.artgen.realm.wilds import shard
from tools.artgen.realm.winter import GRANITE, ICE

_DARKNESS = Material("night", tone=-0.8, glow=True)
_COLUMN = Material("linen", tone=0.02)
_WATER = Material("magic", tone=-0.25, glow=True)


def temple(model: Model) -> None:
    with model.at(yaw=-20):
        for step in range(3):
            model.box(ORIGIN, (3.7 - step * 0.3, 3.4 - step * 0.3, 0.16 + step * 0.16), STONE)
        with model.at((0, 0, 0.48)):
            model.box((0, 0.2, 0), (2.2, 1.8, 1.5), strongholds.MARBLE.toned(-0.1))
            parts.arch(model, (0, -0.71, 0), (0.62, 1.15), frame=GOLD)
            column = [(0.19, 0), (0.13, 0.12), (0.11, 1.35), (0.2, 1.5)]
            front = [(x, -1.15) for x in (-1.3, -0.55, 0.55, 1.3)]
            for x, y in front + [(x, y) for x in (-1.3, 1.3) for y in (-0.35, 0.45, 1.2)]:
                model.lathe((x, y, 0), column, _COLUMN)
            model.box((0, 0, 1.5), (2.95, 2.7, 0.22), _COLUMN)
            parts.gable_roof(
                model, (2.9, 2.6, 1.8), 0.85, strongholds.VERDIGRIS, _COLUMN, verge=TRIM
            )
            model.ball((0, -1.35, 2), (0.2, 0.06, 0.2), GOLD)
            model.lathe((0, 0.3, 2), [(0.78, 0), (0.78, 0.85), (0.88, 0.9)], strongholds.MARBLE)
            dome = [(0.86 * np.cos(a), 0.85 * np.sin(a)) for a in np.linspace(0, np.pi / 2, 8)]
            model.lathe((0, 0.3, 2.9), dome, strongholds.VERDIGRIS)
            model.tube([(0, 0.3, 3.7), (0, 0.3, 4.2)], 0.08, GOLD, tip=0.01)
        for side in (-1, 1):
            with model.at((side * 1.75, -1.9, 0)):
                clutter.brazier(model)


def hall(model: Model) -> None:
    """A long timber mead hall, with crossed horns on its gables."""
    with model.at(yaw=-24):
        with model.at(yaw=90):
            parts.hall(model, (1.8, 3.6, 1.05), rise=1.45, roof=TILE, wall=PLANK)
        parts.chimney(model, (1.1, 0.1, 1.5), height=1.25)
        with model.at((-0.3, -0.75, 0)):
            parts.hall(model, (1.3, 1.3, 1.15), rise=1.15, roof=TILE, wall=PLANK)
            parts.arch(model, (0, -0.75, 0), (0.55, 0.9))
        for x, y, z, yaw in ((-0.3, -1.6, 2.25, 0), (-2, 0, 2.5, 90), (2, 0, 2.5, 90)):
            with model.at((x, y, z), yaw=yaw):
                for side in (-1, 1):
                    horn(model, [ORIGIN, (side * 0.25, 0, 0.22), (side * 0.2, 0, 0.5)], 0.07, GOLD)
        clutter.barrel(model, (1.3, -1.25, 0))


def hut(model: Model) -> None:
    with model.at(yaw=-26):
        size = (1.5, 1.5, 0.9)
        parts.hall(model, size, rise=1.15, roof=THATCH, wall=PLANK, entrance=True)
        parts.chimney(model, (0.45, 0.3, 0.8), height=1.3)
        for x in (-0.5, 0.5):
            parts.arch(model, (x, -0.76, 0.38), (0.2, 0.3))
        with model.at((-1.2, -0.3, 0)):
            clutter.woodpile(model)


def gate(model: Model) -> None:
    """A great arch in a knoll, with ever darker arches going down behind it."""
    for x, y, size in ((-1.8, 0.8, 1.3), (1.85, 0.9, 1.15), (-0.9, 2, 2.1), (1, 2.1, 1.85)):
        model.crag((x, y, 0.3), (size * 0.8, size * 0.8, size * 1.55), GRANITE)
    with model.at(yaw=-8):
        parts.arch(model, (0, -0.1, 0), (2, 2.75), fill=_DARKNESS, frame=INK)
        for depth in (1, 2, 3):
            rib = Material("granite", tone=-0.36 - depth * 0.09, glow=True)
            opening = (2 - depth * 0.42, 2.75 - depth * 0.62)
            parts.arch(model, (0, -0.1 - depth * 0.02, 0), opening, fill=_DARKNESS, frame=rib)
        for side in (-1, 1):
            model.box((side * 1.25, -0.1, 0), (0.66, 0.9, 1.75), STONE, taper=0.88)
            model.box((side * 1.25, -0.1, 1.68), (0.76, 1, 0.16), TRIM)
            with model.at((side * 1.75, -1, 0), scale=1.25):
                clutter.brazier(model)
        for roll in range(-80, 81, 20):
            with model.at((0, -0.1, 1.8), roll=roll):
                length = 0.62 if roll else 0.7
                model.box(
                    (0, 0, 0.93),
                    (0.32, 0.8, length),
                    TRIM.toned(model.random.normal(-0.05, 0.04)),
                    taper=1.45,
                )
        with model.at((0, -0.75, 3.05), scale=1.6):
            gear.horned_skull(model)


def fountain(model: Model) -> None:
    basin = [(1.25, 0), (1.15, 0.15), (1.25, 0.42), (1.05, 0.45), (1.02, 0.3)]
    model.lathe(ORIGIN, basin, STONE)
    model.lathe((0, 0, 0.4), [(1.06, 0), (0, 0.06)], _WATER)
    model.lathe(ORIGIN, [(0.3, 0.3), (0.14, 0.7), (0.2, 1), (0.1, 1.3), (0.1, 1.8)], TRIM)
    for radius, z in ((0.7, 1.1), (0.38, 1.7)):
        model.lathe((0, 0, z), [(0.1, -0.25), (radius * 0.8, -0.12), (radius, 0.04)], TRIM)
        model.lathe((0, 0, z), [(radius, 0.03), (0, 0.08)], _WATER)
        for yaw in range(10, 360, 30):
            with model.at(yaw=yaw):
                drop = model.random.uniform(0.15, 0.45)
                model.tube([(radius, 0, z), (radius, 0, z - drop)], 0.045, ICE, tip=0.008)
    for yaw in range(0, 360, 60):
        with model.at(yaw=yaw):
            jet = [(t * 0.92, 0, 1.8 + 3.5 * t - 4.85 * t * t) for t in np.linspace(0, 1, 10)]
            model.tube(jet, 0.04, MAGIC.toned(0.05), tip=0.022)


def pit(model: Model) -> None:
    """A black shaft ringed with teeth of rock. It tips south, so that its mouth shows."""
    with model.at((0, 0, 0.42), pitch=17):
        model.lathe(ORIGIN, [(1.75, -0.9), (1.3, -0.05), (1.12, 0.05), (1.05, -0.05)], COBBLE)
        model.lathe(ORIGIN, [(1.08, -0.03), (0, -0.03)], _DARKNESS)
        for ring in range(8):
            ember = Material("russet", tone=ring * 0.055 - 0.5, glow=True)
            model.lathe(
                (0, -0.1 - ring * 0.07, ring * 0.003 - 0.025),
                [(0.9 - ring * 0.09, 0), (0, 0)],
                ember,
            )
    for angle in np.linspace(-0.5, np.pi + 0.5, 9):
        x, y = np.cos(angle) * 1.45, np.sin(angle) * 1.35
        with model.at((x, y, 0), roll=-x * 7):
            shard(model, 0.33, 1.35 + y * 0.45 + model.random.normal(0, 0.2), GRANITE)
    gallows = [(-1.1, -0.3, 0.2), (-1.05, -0.3, 2), (0.15, -0.3, 2.1)]
    model.tube(gallows, 0.07, WOOD)
    model.tube([(-1.05, -0.3, 1.5), (-0.55, -0.3, 2.03)], 0.05, BEAM)
    model.tube([(0, -0.3, 2.05), (0, -0.3, 0.3)], 0.022, BEAM)
    model.ball((-0.5, -0.35, 1.7), (0.09, 0.09, 0.13), FIRE)


def stones(model: Model) -> None:
    """A ring of trilithons about a stone that glows with runes."""
    stone = Material("granite", strata, tone=0.06)
    for yaw in (-58, 58, 135, 225):
        with model.at(yaw=yaw), model.at((0, -1.55, 0), yaw=-yaw * 0.55 if yaw < 90 else 0):
            for side in (-1, 1):
                model.crag((side * 0.4, 0, 0.6), (0.3, 0.28, 1.15), stone)
            with model.at((0, 0, 1.42), roll=model.random.normal(0, 3)):
                model.box(ORIGIN, (1.35, 0.46, 0.34), stone, taper=0.9)
    model.box(ORIGIN, (0.72, 0.4, 2.1), stone, taper=0.66)
    model.crag((0, 0, 2.08), (0.28, 0.18, 0.3), stone)
    for z, rune in (
        (0.5, [(0, 0), (0, 0.36), (0.14, 0.24), (0, 0.16), (0.14, 0)]),
        (1, [(0.14, 0.34), (-0.02, 0.18), (0.14, 0.02)]),
        (1.5, [(0, 0), (0, 0.36), (0, 0.28), (0.14, 0.18), (0, 0.08)]),
    ):
        model.tube([(x - 0.06, -0.24, z + up) for x, up in rune], 0.026, MAGIC)


@dataclass(frozen=True)
class Site:
    build: Builder
    tiles_per_square: float  # sets its size in the landscape
    footprint: tuple[float, float]  # half its width and depth, in tiles
    firs: tuple[tuple[float, float], ...] = ()  # how far east each stands behind it, and how tall


SITES = {
    "city": Site(strongholds.city, 12.5, (5.3, 3.6), ((-4.4, 3.4), (4.5, 3.2))),
    "fortress": Site(strongholds.fortress, 10.5, (2.9, 2.6)),
    "fountain": Site(fountain, 10, (1.2, 1.2)),
    "gate": Site(gate, 10, (2.1, 0.8)),
    "great_fortress": Site(strongholds.great_fortress, 12, (4.8, 3.2)),
    "hall": Site(hall, 10, (1.9, 1.5), ((-2.1, 2.3),)),
    "hut": Site(hut, 10, (1.1, 1), ((-1.1, 2.6), (1.4, 1.8))),
    "palace": Site(strongholds.palace, 11.5, (3.5, 1.9)),
    "pit": Site(pit, 10, (1.6, 1.5)),
    "stones": Site(stones, 10, (1.7, 1.3)),
    "temple": Site(temple, 10, (2, 2)),
    "tower": Site(strongholds.tower, 9, (1.1, 0.8), ((-1.2, 1.9),)),
}
