"""The town wall and its gates, which `joinery` cuts into pieces of one tile."""

import numpy as np

from tools.artgen.buildings.plot import FORESHORTENING
from tools.artgen.materials import (
    GOLD,
    INK,
    ROYAL,
    STONE,
    TEAM,
    TRIM,
    Array,
    Material,
    Pattern,
    cell_noise,
)
from tools.artgen.model import ORIGIN, Model, Point

TILE_DEPTH = 1 / FORESHORTENING  # a tile from north to south, in the model's units
TOWER_RADIUS = 0.49
_HEIGHT = 0.98
_WALK = TRIM.toned(-0.27)


def _repeating_masonry(period: float) -> Pattern:
    """Blocks that come round again in every tile, so that any two pieces match."""
    count = round(period * 3)

    def pattern(across: Array, up: Array) -> tuple[Array, Array]:
        course = np.floor(up / 0.2)
        block = (across / period * count + course * 0.5 + cell_noise(course, course) * 0.4) % count
        joint = np.minimum((0.5 - abs(block % 1 - 0.5)) * 11, (0.5 - abs(up / 0.2 % 1 - 0.5)) * 7)
        face = np.minimum(joint, 1)
        damp = np.minimum(up - 0.3, 0) * 0.45
        return cell_noise(block, course) * 0.17 + (face - 1) * 0.13 + damp, face * 0.014

    return pattern


def curtain(model: Model, start: float, end: float, *, period: float) -> None:
    """A stretch of wall along x, the same in every `period`. Its foot is splayed."""
    stone = Material("stone", _repeating_masonry(period))
    length = end - start
    for side in (-1, 1):
        with model.at((start, 0, 0), scale=(1, side, 1)):
            model.patch(lambda u, v: (u * length, 0.14 * v - 0.44, v * _HEIGHT), stone)
            model.box((length / 2, -0.27, _HEIGHT - 0.09), (length, 0.14, 0.1), TRIM.toned(-0.14))
        for x in _spaced(start, end, period / 2):
            model.box((x, side * 0.27, _HEIGHT), (period * 0.2 + 0.08, 0.15, 0.2), TRIM.toned(0.03))
    model.patch(lambda u, v: (start + u * length, (v - 0.5) * 0.5, _HEIGHT - 0.02), _WALK)
    slab = period / 3
    for x in _spaced(start, end, slab):
        for y in (-0.1, 0.1):
            flagstone = _WALK.toned(0.13 + 0.04 * np.sin(x / period * 2 * np.pi + y * 20))
            model.box((x, y, _HEIGHT - 0.02), (slab - 0.04, 0.18, 0.02), flagstone)
    for x in (start, end):
        with model.at((x, 0, 0), yaw=90):
            model.plate(ORIGIN, [(0.44, 0), (0.3, _HEIGHT)], STONE, bulge=0)


def _spaced(start: float, end: float, step: float) -> Array:
    """The middles of the steps, counted from 0, that lie between two places."""
    return (np.arange(round(start / step), round(end / step)) + 0.5) * step


def tower(model: Model) -> None:
    """It stands wherever a wall ends, turns or branches."""
    top = _HEIGHT + 0.42
    shaft = [(0.54, 0), (TOWER_RADIUS, 0.35), (0.47, top - 0.3), (0.56, top - 0.17), (0.56, top)]
    model.lathe(ORIGIN, shaft, STONE)
    model.lathe((0, 0, top), [(0.56, 0), (0.4, 0)], TRIM.toned(-0.06))
    model.lathe((0, 0, top), [(0.4, 0), (0, 0.01)], _WALK.toned(0.12))
    for yaw in range(30, 390, 60):
        with model.at(yaw=yaw):
            model.box((0, -0.48, top), (0.28, 0.13, 0.17), TRIM.toned(0.03))


def _gate_turret(model: Model, foot: Point, *, radius: float, height: float) -> None:
    shaft = [(1.15, 0), (1, 0.3), (1, height - 0.35), (1.3, height - 0.2), (1.3, height)]
    spire = [(1.65 * radius * (1 - t) ** 1.3, 0.62 * t) for t in np.linspace(0, 1, 6)]
    with model.at(foot):
        model.lathe(ORIGIN, [(radius * r, z) for r, z in shaft], STONE)
        model.lathe((0, 0, height - 0.03), spire, ROYAL)
        model.ball((0, 0, height + 0.6), 0.05, GOLD)


def _archway(model: Model, *, half_width: float, spring: float, depth: float) -> None:
    """A ring of stones on two jambs, facing south."""
    for side in (-1, 1):
        for course, z in enumerate(np.linspace(0, spring, 4, endpoint=False)):
            jamb = (0.16, depth + course % 2 * 0.04, spring / 4 - 0.01)
            model.box((side * (half_width + 0.08), 0, z), jamb, TRIM.toned(0.06 - course % 2 * 0.1))
    for index, roll in enumerate(np.linspace(-78, 78, 7)):
        with model.at((0, 0, spring), roll=roll):
            wedge = (half_width * 0.46, depth * 0.8, 0.17)
            model.box((0, 0, half_width), wedge, TRIM.toned(0.08 - index % 2 * 0.12), taper=1.45)


def gate_facing_south(model: Model) -> None:
    with model.at((0, -0.26, 0)):
        _archway(model, half_width=0.29, spring=0.92, depth=0.3)
    model.box((0, -0.12, 1.25), (0.8, 0.4, 0.36), STONE)
    for side in (-1, 1):
        model.box((side * 0.38, 0, 0), (0.14, 0.6, 1.25), STONE.toned(-0.1))
        _gate_turret(model, (side * 0.38, -0.12, 1.25), radius=0.17, height=0.62)
    model.plate((0, -0.46, 1.34), [(0, 0), (0.16, 0.14), (0.16, 0.38)], GOLD)
    model.plate((0, -0.48, 1.39), [(0, 0), (0.115, 0.11), (0.115, 0.29)], TEAM)


def gate_facing_east(model: Model) -> None:
    """An arch in this wall would be edge on, so each mouth is turned towards the viewer."""
    for side in (-1, 1):
        _gate_turret(model, (0, side * 0.72, 0), radius=0.3, height=1.7)
        with model.at(scale=(side, 1, 1)), model.at((0.64, 0.14, 0), yaw=42):
            _mouth(model)
    model.box((0, 0, 0.9), (0.7, 1.3, 0.36), STONE)


def _mouth(model: Model) -> None:
    model.box((0, 0.24, 0), (0.86, 0.44, 1.2), STONE.toned(0.04))
    model.box((0, 0.24, 1.2), (0.96, 0.54, 0.2), ROYAL, taper=0.45)
    model.box((0, -0.16, 0), (0.7, 0.34, 0.04), TRIM)
    model.plate((0, -0.02, 0), [(0.3, 0), (0.3, 0.85), (0.15, 1.02)], INK.toned(-0.1))
    _archway(model, half_width=0.27, spring=0.72, depth=0.12)


def lone_gate(model: Model, *, reach: float = 0.68) -> None:
    gate_facing_south(model)
    for start, end in ((-reach, -0.42), (0.42, reach)):
        curtain(model, start, end, period=1)


def gate_specimen(model: Model) -> None:
    with model.at(yaw=-12):
        lone_gate(model, reach=1)


def wall_specimen(model: Model) -> None:
    with model.at(yaw=-24):
        curtain(model, -1, 1, period=1)
        with model.at((-0.85, 0, 0), scale=1.15):
            tower(model)
