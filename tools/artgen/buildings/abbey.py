"""The ruined abbey: a west front with its rose window still alight, and a nave open to the sky."""

from collections.abc import Sequence

import numpy as np

from tools.artgen import gear, symbols
from tools.artgen.buildings import clutter, parts, wild
from tools.artgen.buildings.plot import spot
from tools.artgen.figures.arms import SOUL_FIRE
from tools.artgen.materials import BEAM, GOLD, SLATE, Material, masonry
from tools.artgen.model import ORIGIN, Model, Point

_ASHLAR = Material("pallor", masonry, tone=-0.24)
_DRESSED = Material("pallor", tone=-0.12)
_IVY = Material("pine", tone=-0.04)
_COURSE = 0.2


def ruined_abbey(model: Model) -> None:
    with spot(model, east=-0.1, south=1.15, yaw=-20):
        _west_front(model)
        _nave(model)
        with model.at((-1.5, 0.12, 0)):
            _belfry(model)
    for east, south, lean in ((1.45, 1.65, 8), (2.05, 1.3, -10), (2.1, 0.6, 6), (-1.95, 1.6, -8)):
        with spot(model, east=east, south=south, scale=0.85), model.at(roll=lean):
            clutter.headstone(model, _DRESSED)
    for east in (-1.0, 0.6):
        with spot(model, east=east, south=1.65, scale=0.8):
            clutter.brazier(model, SOUL_FIRE.toned(0.14))
    for east, south in ((1.7, 0.9), (1.95, -0.1), (1.3, 1.15), (-1.45, 1.5)):
        with spot(model, east=east, south=south, yaw=east * 70), model.at(roll=12):
            model.box((0, 0, -0.05), (0.32, 0.24, 0.22), _DRESSED.toned(-0.06))


def _lancet(model: Model, sill: Point, width: float, height: float, fill: Material) -> None:
    """A pointed opening in a wall that faces south."""
    edge = [(width / 2, 0), *_pointed(width, height)]
    with model.at(sill):
        model.plate((0, -0.03, 0), edge, fill)
        for side in (-1, 1):
            model.tube([(side * x, -0.04, z) for x, z in edge], 0.025 + width * 0.06, _DRESSED)


def _pointed(width: float, height: float) -> list[tuple[float, float]]:
    """Half of a pointed arch as (x, z), from its spring to its tip."""
    angles = np.linspace(0, np.pi / 3, 6)
    return [(width * (np.cos(a) - 0.5), height - width * (0.866 - np.sin(a))) for a in angles]


def _broken_wall(model: Model, length: float, courses: Sequence[int]) -> None:
    """It runs east through the origin, in equal stretches that are so many stones high."""
    stretch = length / len(courses)
    for index, count in enumerate(courses):
        middle = (index + 0.5) * stretch - length / 2
        model.box((middle, 0, 0), (stretch, 0.26, count * _COURSE), _ASHLAR)


def _buttress(model: Model, foot: Point, height: float) -> None:
    with model.at(foot):
        model.box(ORIGIN, (0.34, 0.44, height), _ASHLAR, taper=0.75)
        model.box((0, 0, height), (0.32, 0.38, 0.07), _DRESSED)
        model.box((0, 0, height + 0.07), (0.24, 0.28, 0.5), _DRESSED, taper=0.05)


def _west_front(model: Model) -> None:
    _broken_wall(model, 2.2, (11, 13, 15, 17, 18, 15, 14, 10, 9))
    model.tube([(-1.15, -0.1, 2.15), (0, -0.1, 3.72), (0.16, -0.1, 3.5)], 0.1, _DRESSED)
    with model.at((0, -0.05, 3.75), roll=14):
        symbols.stroke(model, [(0, 0), (0, 0.55)], 0.05, _DRESSED)
        symbols.stroke(model, [(-0.17, 0.36), (0.17, 0.36)], 0.05, _DRESSED)
    _buttress(model, (1.1, -0.15, 0), 1.5)
    _lancet(model, (0, -0.14, 0), 0.86, 1.3, wild.DARK)
    _lancet(model, (0, -0.12, 0), 1.1, 1.45, _DRESSED.toned(-0.2))
    model.plate((0, -0.19, 0), [(0.3, 0), (0.24, 0.35), (0, 0.75)], SOUL_FIRE.toned(-0.18))
    wild.eyes(model, (0, -0.22, 0.85), SOUL_FIRE.toned(0.3), size=1.2)
    for step in range(2):
        model.box((0, -0.3, 0), (1.3 - step * 0.2, 0.6 - step * 0.25, 0.07 + step * 0.07), _DRESSED)
    with model.at((-0.03, -0.17, 2.16)):
        _rose_window(model)
    for x, z, radius in (
        (0.82, 0.25, 0.22),
        (0.8, 0.65, 0.16),
        (0.72, 1.75, 0.17),
        (0.9, 1.55, 0.13),
    ):
        model.foliage((x, -0.15, z), radius, _IVY)


def _rose_window(model: Model) -> None:
    model.ball(ORIGIN, (0.58, 0.02, 0.58), SOUL_FIRE.toned(-0.3))
    symbols.stroke(model, symbols.circle(0.6), 0.065, _DRESSED)
    for petal in range(10):
        with model.at(roll=petal * 36):
            model.ball(
                (0, -0.02, 0.39), (0.085, 0.02, 0.15), SOUL_FIRE.toned(0.1 + petal % 2 * 0.12)
            )
    with model.at((0, -0.06, 0.03), pitch=-14, scale=(1.3, 0.6, 1.3)):
        gear.skull(model)


def _nave(model: Model) -> None:
    with model.at((0, 3.7, 0)):
        _broken_wall(model, 2.2, (8, 10, 11, 9, 6, 5))
    for side, courses in ((-1, (8, 8, 8, 7, 8, 8)), (1, (8, 7, 4, 2, 3, 6, 8, 8))):
        with model.at((side, 1.9, 0), yaw=90):
            _broken_wall(model, 3.6, courses)
    with model.at((1.14, 1.9, 0), yaw=90):
        for along in (-1.25, 1.35):
            _lancet(model, (along, 0, 0.45), 0.3, 0.85, SOUL_FIRE.toned(-0.1))
    for y, whole in ((1.25, True), (2.2, False), (3.0, True)):
        half = [(1, 0), *_pointed(2, 2.95)]
        for side in (-1, 1):
            rib = half if whole or side < 0 else half[:3]
            model.tube([(side * x, y, z) for x, z in rib], 0.1, _DRESSED)
    _buttress(model, (1.22, 3.7, 0), 1.3)
    model.box((0, 1.9, 0), (1.9, 3.5, 0.04), Material("slate", masonry, tone=-0.1))
    model.tube([(0.2, 1.7, 1.5), (1.4, 1.9, 0.2)], 0.06, BEAM)


def _belfry(model: Model) -> None:
    model.box(ORIGIN, (1.1, 1.1, 2.4), _ASHLAR.toned(-0.07), taper=0.86)
    model.box((0, 0, 2.4), (1.1, 1.1, 0.1), _DRESSED)
    _lancet(model, (0, -0.51, 1.2), 0.24, 0.7, SOUL_FIRE.toned(-0.1))
    for x in (-0.39, 0.39):
        for y in (-0.39, 0.39):
            model.box((x, y, 2.5), (0.2, 0.2, 0.95), _ASHLAR)
    with model.at((0, -0.2, 3.2), roll=16):
        bell = [(0.29, -0.52), (0.2, -0.38), (0.16, -0.1), (0, 0)]
        model.lathe(ORIGIN, bell, GOLD.toned(-0.1))
    with model.at((0, 0, 3.45), roll=-9):
        parts.hip_roof(model, (0.75, 0.75, 0.05), rise=1.3, roof=SLATE.toned(-0.06), flare=1.8)
    for x, z, radius in (
        (-0.4, 0.2, 0.28),
        (-0.3, 0.65, 0.2),
        (-0.42, 1, 0.15),
        (0.05, 0.15, 0.18),
    ):
        model.foliage((x, -0.52, z), radius, _IVY)
