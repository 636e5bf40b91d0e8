"""The realm's great buildings: the city, the fortresses, the palace and the tower."""

import math
from itertools import pairwise

import numpy as np

from tools.artgen.buildings import parts
from tools.artgen.figures.curves import curve
from tools.artgen.materials import (
    BEAM,
    DARK_PLANK,
    FIRE,
    GOLD,
    MAGIC,
    PLASTER,
    SLATE,
    STONE,
    TILE,
    TRIM,
    Material,
    masonry,
    shingles,
)
from tools.artgen.model import ORIGIN, Model, Point
from tools.artgen.realm.wilds import shard
from tools.artgen.realm.winter import GRANITE, ICE

MARBLE = Material("linen", masonry, tone=-0.02)
VERDIGRIS = Material("teal", shingles, tone=0.02)
_DARK_STONE = Material("granite", masonry, tone=0.06)
_BLACK_STONE = Material("night", masonry, tone=0.1)
_AMETHYST = Material("violet", shingles, tone=0.04)
_ONION = np.array(
    [(0.85, 0), (1.12, 0.3), (1.18, 0.65), (1, 1.05), (0.55, 1.45), (0.2, 1.8), (0, 2.4)]
)


def pole(model: Model, foot: Point) -> None:
    """A bare flagpole. The game flies the owner's pennant from it."""
    with model.at(foot):
        model.tube([ORIGIN, (0, 0, 0.85)], 0.03, BEAM)
        model.ball((0, 0, 0.88), 0.06, GOLD)
        model.mark("pennant_team", (0, 0, 0.82))


def _turret(
    model: Model,
    foot: Point,
    radius: float,
    height: float,
    roof: Material | None,
    wall: Material = STONE,
) -> None:
    """A turret with a lit window on every floor."""
    parts.turret(model, foot, radius=radius, height=height, roof=roof, wall=wall, flagged=False)
    for floor, z in enumerate(np.arange(height - 1.85, 0.7, -0.95)):
        with model.at(foot, yaw=35 if floor % 2 else -8):
            parts.arch(model, (0, -radius * 0.97, z), (0.15, 0.32), frame=TRIM)


def _gatehouse(model: Model, height: float, roof: Material | None, wall: Material) -> None:
    parts.rampart(model, ORIGIN, (1.5, 1, height), wall)
    parts.arch(model, (0, -0.51, 0), (0.82, 1.25), fill=FIRE.toned(-0.12), frame=TRIM)
    for x in np.linspace(-0.28, 0.28, 4):
        model.tube([(x, -0.57, 0.55), (x, -0.57, 1.15)], 0.022, BEAM)
    for z in (0.68, 0.9):
        model.tube([(-0.38, -0.57, z), (0.38, -0.57, z)], 0.022, BEAM)
    for side in (-1, 1):
        _turret(model, (side * 0.98, -0.3, 0), 0.4, height + 0.35, roof, wall)


def _curtain(
    model: Model, corners: list[tuple[float, float]], height: float, wall: Material
) -> None:
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        east, north = np.subtract(end, start)
        middle = (start[0] + east / 2, start[1] + north / 2, 0)
        with model.at(middle, yaw=math.degrees(math.atan2(north, east))):
            parts.rampart(model, ORIGIN, (math.hypot(east, north), 0.4, height), wall)


def city(model: Model) -> None:
    """Streets climb from a ring of walls to a citadel. About 12.5 tiles wide and 9 tall."""
    ring = [
        (-5.2, -0.6),
        (-3.3, -2.7),
        (0, -3.3),
        (3.3, -2.7),
        (5.2, -0.6),
        (3.4, 2.6),
        (-3.4, 2.6),
    ]
    _curtain(model, ring, 1.3, STONE)
    for index in (0, 1, 3, 4):
        _turret(model, (*ring[index], 0), 0.52, 2.1, TILE if index in (0, 4) else None)
    with model.at((-0.2, -3.4, 0), yaw=-8):
        _gatehouse(model, 1.75, TILE, STONE)
    for reach, level, count in ((4.0, 0.6, 7), (2.75, 1.75, 5)):
        with model.at(scale=(1, 0.6, 1)):
            model.lathe(ORIGIN, [(reach + 0.5, 0), (reach + 0.4, level), (0, level)], _DARK_STONE)
        for index, angle in enumerate(np.linspace(np.pi * 1.04, np.pi * 1.96, count)):
            foot = (np.cos(angle) * reach, np.sin(angle) * reach * 0.55, level)
            size = (1.15, 1.4, model.random.uniform(1.25, 1.75))
            roof = (TILE, VERDIGRIS, TILE, SLATE)[(index + count) % 4]
            with model.at(foot, yaw=(-28, 66, -18)[index % 3], scale=0.85):
                parts.hall(model, size, rise=1.05, roof=roof, wall=PLASTER)
                parts.chimney(model, (0.3, 0.3, size[2]), height=1.1, width=0.22)
    _citadel(model)


def _citadel(model: Model) -> None:
    with model.at((0, 0.7, 0), yaw=-18):
        parts.rampart(model, ORIGIN, (3.7, 2.2, 3.75))
        with model.at((0, 0.2, 3.4), yaw=90):
            parts.hall(model, (1.4, 3, 1.45), rise=1.1, roof=TILE, wall=STONE)
        with model.at((-0.2, -0.45, 3.4)):
            parts.hall(model, (1.2, 1.2, 1.7), rise=1.1, roof=TILE, wall=STONE)
        _turret(model, (-1.8, -0.9, 0), 0.42, 4.9, TILE)
        _turret(model, (1.8, -0.9, 0), 0.42, 4.6, TILE)
        _turret(model, (0.45, 0.6, 0), 0.58, 6.7, TILE)
        _turret(model, (-1.05, 0.9, 0), 0.34, 6.3, VERDIGRIS)
        pole(model, (0.45, 0.6, 8.1))
    _turret(model, (3.2, 1.2, 0), 0.36, 4.1, VERDIGRIS)
    _turret(model, (-3.3, 1.2, 0), 0.4, 3.7, SLATE)


def fortress(model: Model) -> None:
    """A square keep within four drum towers. About 7 tiles wide."""
    with model.at(yaw=-20):
        corners = [(-2.1, -1.7), (2.1, -1.7), (2.1, 1.7), (-2.1, 1.7)]
        _curtain(model, corners, 1.7, _DARK_STONE)
        for x, y in corners:
            _turret(model, (x, y, 0), 0.62, 2.5 if y < 0 else 2.9, None, _DARK_STONE)
        with model.at((0, -1.8, 0), scale=0.85):
            _gatehouse(model, 2.2, None, _DARK_STONE)
        with model.at((0, 0.3, 0)):
            parts.walls(model, (2, 1.9, 3.9), _DARK_STONE)
            parts.rampart(model, (0, 0, 3.85), (2.3, 2.2, 0.35), _DARK_STONE)
            _turret(model, (0.55, 0.3, 3.2), 0.42, 1.7, SLATE, _DARK_STONE)
            pole(model, (0.55, 0.3, 5.9))


def _ice_tower(model: Model, foot: Point, radius: float, height: float) -> None:
    """Black stone with cold lights, under a crown of ice."""
    shaft = [
        (1.35, 0),
        (1, height * 0.35),
        (0.88, height - 0.5),
        (1.2, height - 0.2),
        (1.2, height),
    ]
    with model.at(foot):
        model.lathe(ORIGIN, [*((radius * r, z) for r, z in shaft), (0, height)], _BLACK_STONE)
        for z in np.arange(height - 1.15, height * 0.3, -1.1):
            with model.at(yaw=14):
                sill = (0, -radius * 0.98, z)
                parts.arch(model, sill, (radius * 0.3, 0.5), fill=MAGIC, frame=_BLACK_STONE)
        with model.at((0, 0, height - 0.1)):
            shard(model, radius * 0.85, radius * 3.2)
            for yaw in range(0, 360, 60):
                with model.at(yaw=yaw), model.at((0, -radius * 0.95, 0), pitch=14):
                    shard(model, radius * 0.3, radius * 1.3)
                    model.tube([(0, -0.15, 0), (0, -0.02, -0.55)], 0.07, ICE, tip=0.01)


def great_fortress(model: Model) -> None:
    """The Queen's: black tiers that rise out of a thicket of ice. About 11 tiles wide."""
    with model.at(yaw=-12):
        corners = [(-4, -0.6), (-2.5, -2.6), (2.5, -2.6), (4, -0.6), (2.6, 2.2), (-2.6, 2.2)]
        for start, end in pairwise([*corners, corners[0]]):
            _ice_wall(model, start, end, height=2.1)
        for x, y in corners[:4]:
            _ice_tower(model, (x, y, 0), 0.62, 3 if y < -1 else 3.8)
        model.box((0, -2.7, 0), (2, 0.9, 2.7), _BLACK_STONE, taper=0.85)
        parts.arch(model, (0, -3.16, 0), (1, 1.7), fill=MAGIC.toned(-0.2), frame=GRANITE)
        for x in np.linspace(-0.36, 0.36, 4):
            model.tube([(x, -3.24, 1.55), (x, -3.24, 0.5)], 0.05, _BLACK_STONE, tip=0.015)
        for x in (-0.65, 0, 0.65):
            with model.at((x, -2.9, 2.6), roll=x * 25):
                shard(model, 0.24, 1.2 - abs(x) * 0.5)
        _black_keep(model)
        for x, y, height in (
            (-4.9, -1, 2.6),
            (-3.8, -2.4, 1.7),
            (4.9, -0.8, 2.9),
            (3.8, -2.3, 1.6),
        ):
            for lean in (2, 6):
                with model.at((x, y - lean * 0.05, -0.1), roll=x * lean):
                    shard(model, 0.4, height * (1.1 - lean * 0.07))


def _ice_wall(model: Model, start: Point, end: Point, *, height: float) -> None:
    east, north = np.subtract(end, start)
    length = math.hypot(east, north)
    with model.at((*start, 0), yaw=math.degrees(math.atan2(north, east))):
        model.box((length / 2, 0, 0), (length, 0.5, height), _BLACK_STONE)
        for x in np.arange(0.3, length, 0.42):
            with model.at((x, -0.15, height - 0.05)):
                shard(model, 0.16, model.random.uniform(0.4, 0.65))


def _black_keep(model: Model) -> None:
    for width, height, lights in ((4.2, 4.4, 5), (2.5, 6.3, 3)):
        model.box((0, 0.4, 0), (width, width * 0.6, height), _BLACK_STONE)
        front = 0.4 - width * 0.3
        for x in (np.arange(lights) - (lights - 1) / 2) * 0.66:
            parts.arch(model, (x, front, height - 1.2), (0.24, 0.75), fill=MAGIC, frame=GRANITE)
        for side in (-1, 1):
            _ice_tower(model, (side * width / 2, front + 0.2, 0), 0.44, height + 0.6)
    model.lathe((0, 0.5, 6.3), [(0.8, 0), (0.68, 1.4), (0.95, 1.7), (0, 1.7)], _BLACK_STONE)
    parts.arch(model, (0, -0.26, 6.7), (0.36, 0.8), fill=MAGIC, frame=GRANITE)
    model.lathe((0, 0.5, 8), [(0.95, 0), (0.4, 0.7), (0, 1.9)], _AMETHYST.toned(-0.12))
    pole(model, (0, 0.5, 9.7))


def _domed(model: Model, foot: Point, radius: float, height: float, dome: Material) -> None:
    with model.at(foot):
        model.lathe(ORIGIN, [(radius * 1.1, 0), (radius * 0.88, height)], MARBLE)
        model.lathe(
            (0, 0, height),
            [(radius * 0.9, -0.2), (radius * 1.1, -0.05), (radius * 0.8, 0.05)],
            GOLD,
        )
        model.lathe((0, 0, height), curve(_ONION, np.linspace(0, 1, 30)).T * radius, dome)
        model.tube(
            [(0, 0, height + radius * 2), (0, 0, height + radius * 2.4 + 0.35)],
            0.05,
            GOLD,
            tip=0.01,
        )
        for yaw in (-60, -22, 16, 54, 92) if radius > 0.6 else (10,):
            with model.at(yaw=yaw):
                parts.arch(model, (0, -radius * 0.92, height - 0.85), (0.18, 0.5), frame=GOLD)


def palace(model: Model) -> None:
    """White wings under golden domes. About 8 tiles wide."""
    gilt = Material("gold", tone=0.02, gloss=0.4)
    with model.at(yaw=-14):
        model.box(ORIGIN, (6.6, 2.8, 0.35), MARBLE)
        for side in (-1, 1):
            with model.at((side * 1.9, 0, 0.3)):
                parts.walls(model, (2.2, 1.7, 1.6), MARBLE, plinth=False)
                parts.hip_roof(model, (2.2, 1.7, 1.6), rise=0.8, roof=_AMETHYST, top=(1.4, 0.1))
            _domed(model, (side * 3.15, -0.8, 0), 0.42, 2.5, gilt)
            _domed(model, (side * 1.5, 0.6, 0), 0.3, 4.1, gilt)
        _domed(model, (0, 0.4, 0), 0.95, 3.7, gilt)
        with model.at((0, -0.7, 0.3)):
            model.box(ORIGIN, (1.8, 1.3, 2), MARBLE)
            parts.gable_roof(model, (1.8, 1.3, 2), 0.85, _AMETHYST, MARBLE, verge=GOLD)
            parts.arch(model, (0, -0.66, 0), (0.7, 1.45), frame=GOLD)
            for x in (-0.8, -0.55, 0.55, 0.8):
                model.tube([(x, -0.78, 0), (x, -0.78, 1.85)], 0.07, Material("linen", tone=0.1))
        for step in range(3):
            model.box((0, -1.5, 0), (1.4 + step * 0.3, 0.4 + step * 0.4, 0.33 - step * 0.1), TRIM)


def tower(model: Model, *, height: float = 4.1) -> None:
    """A sage's lantern tower on a crag."""
    for x, y, size in ((-0.7, 0, 0.7), (0.75, 0.1, 0.6), (0.1, 0.5, 0.9), (1.15, -0.3, 0.32)):
        model.crag((x, y, 0.1), (size, size, size * 1.15), GRANITE)
    shaft = [
        (0.78, 0),
        (0.6, 1),
        (0.5, height - 0.5),
        (0.82, height - 0.15),
        (0.82, height),
        (0, height),
    ]
    model.lathe(ORIGIN, shaft, STONE)
    parts.arch(model, (0, -0.76, 0.05), (0.42, 0.72), fill=DARK_PLANK, frame=TRIM)
    for floor, z in enumerate(np.arange(1.3, height - 0.8, 0.75)):
        with model.at(yaw=(-25, 20)[floor % 2]):
            parts.arch(model, (0, -0.57, z), (0.16, 0.34), frame=TRIM)
    with model.at((0, 0, height)):
        model.lathe(ORIGIN, [(0.5, 0), (0.5, 0.7)], FIRE)
        for yaw in range(0, 360, 40):
            with model.at(yaw=yaw):
                model.tube([(0, -0.54, 0), (0, -0.54, 0.7)], 0.055, TRIM)
                model.box((0, -0.76, 0), (0.26, 0.12, 0.2), TRIM)
        spire = [(0.86 * (1 - t) ** 1.45, 1.6 * t) for t in np.linspace(0, 1, 9)]
        model.lathe((0, 0, 0.64), spire, _AMETHYST)
        model.ball((0, 0, 2.22), 0.08, GOLD)
    with model.at((0.68, 0, height - 1.5)):
        model.lathe(ORIGIN, [(0, -0.55), (0.27, -0.1), (0.27, 0.55)], STONE)
        model.lathe(ORIGIN, [(0.38, 0.5), (0.15, 0.85), (0, 1.3)], _AMETHYST)
        parts.arch(model, (0, -0.26, 0.08), (0.12, 0.28), frame=TRIM)
