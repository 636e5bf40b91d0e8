"""Walls, roofs and towers. Each stands on the origin of its frame and faces south."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any

import numpy as np

from tools.artgen.materials import (
    BEAM,
    COBBLE,
    FIRE,
    GOLD,
    HAY,
    INK,
    PLANK,
    PLASTER,
    STONE,
    TEAM,
    THATCH,
    TRIM,
    WOOD,
    Array,
    Material,
)
from tools.artgen.model import ORIGIN, Model, Point, Surface

_STOREY = 0.7
_STEPS = np.linspace(0, 1, 6)


def arch(
    model: Model, sill: Point, size: Point, *, fill: Material = FIRE, frame: Material = BEAM
) -> None:
    """A framed door or window, on a wall that faces south."""
    width, height = size
    radius = width / 2
    head = [(radius * np.cos(a), height - radius * (1 - np.sin(a))) for a in _STEPS * np.pi / 2]
    edge = [(radius, 0), *head]
    with model.at(sill):
        model.plate((0, -0.035, 0), edge, fill)
        for side in (-1, 1):
            jamb = [(side * x, -0.04, z) for x, z in [(0, 0), *edge]]
            model.tube(jamb, 0.018 + width * 0.07, frame)


def door(model: Model, sill: Point, *, width: float = 0.48, frame: Material = BEAM) -> None:
    with model.at(sill):
        arch(model, (0, -0.07, 0), (width, width * 1.6), fill=PLANK, frame=frame)
        model.ball((width * 0.22, -0.13, width * 0.7), 0.03, GOLD)
        model.box((0, -0.22, 0), (width * 1.4, 0.26, 0.07), TRIM)


def flag(model: Model, foot: Point, cloth: Material = TEAM) -> None:
    with model.at(foot):
        model.tube([ORIGIN, (0, 0, 0.62)], 0.02, BEAM)
        model.ball((0, 0, 0.66), 0.05, GOLD)
        if model.on_the_map:
            model.mark(f"pennant_{cloth.ramp}", (0, 0, 0.44))
        else:
            with model.at((0, 0, 0.44)):
                pennant(model, cloth)


def pennant(model: Model, cloth: Material, phase: float = 0) -> None:
    """It flies east from the origin, and loops as `phase` goes round a circle."""

    def flying(u: Array, v: Array) -> Sequence[Any]:
        wave = np.sin(u * 8 - phase) * np.minimum(u * 3, 1)
        return u * 0.62, wave / 14 + u / 4, (v - 0.5) * (0.36 - u * 0.28) + wave * u * 0.03

    model.patch(flying, cloth.toned(0.2))


def banner(model: Model, top: Point, cloth: Material = TEAM) -> None:
    with model.at(top):
        model.plate((0, -0.05, 0), [(0, -0.86), (0.21, -0.67), (0.21, 0)], GOLD)
        model.plate((0, -0.06, 0), [(0, -0.8), (0.17, -0.65), (0.17, 0)], cloth.toned(-0.1))
        model.plate((0, -0.08, -0.35), [(0, -0.14), (0.1, 0), (0, 0.14)], GOLD)
        model.tube([(-0.25, -0.06, 0), (0.25, -0.06, 0)], 0.03, GOLD)


def plaque(model: Model, centre: Point, radius: float, field: Material) -> None:
    """A gold-rimmed roundel, for an emblem to stand out against."""
    with model.at(centre, pitch=90, scale=radius):
        model.lathe(ORIGIN, [(1, -0.15), (1, 0.06), (0.92, 0.1), (0.86, 0)], GOLD)
        model.lathe(ORIGIN, [(0.87, 0), (0, 0.02)], field)


def badge(model: Model, field: Material) -> AbstractContextManager[None]:
    """Hang a guild's roundel above the ground, and give the frame for its emblem."""
    plaque(model, (0, 0, 1), 0.62, field.toned(-0.08))
    return model.at((0, -0.08, 1))


def walls(
    model: Model, size: Point, wall: Material, *, entrance: bool = False, plinth: bool = True
) -> None:
    """Walls with lit windows on the two sides that show. Plaster gets a timber frame."""
    width, depth, height = size
    model.box(ORIGIN, size, wall)
    if plinth:
        model.box(ORIGIN, (width + 0.14, depth + 0.14, 0.24), COBBLE, taper=0.96)
    for yaw, length, across in ((0, width, depth), (90, depth, width), (270, depth, width)):
        with model.at(yaw=yaw), model.at((0, -across / 2, 0)):
            _facade(model, length, height, framed=wall is PLASTER, entrance=entrance and not yaw)


def _facade(model: Model, length: float, height: float, *, framed: bool, entrance: bool) -> None:
    posts = np.linspace(-length / 2, length / 2, max(2, round(length / 0.62)) + 1)
    if framed:
        for x in posts[[0, -1]] if entrance else posts:
            model.tube([(x, 0, 0.05), (x, 0, height)], 0.05, BEAM)
        for z in np.arange(height, 0.6, -_STOREY):
            model.tube([(-length / 2, 0, z), (length / 2, 0, z)], 0.05, BEAM)
    for x in (posts[1:] + posts[:-1]) / 2:
        lowest = 0.85 if entrance and abs(x) < 0.45 else 0.22
        for z in np.arange(height - 0.52, lowest, -_STOREY):
            arch(model, (x, 0, z), (0.2, 0.3))
    if entrance:
        door(model, ORIGIN)


def gable_roof(
    model: Model,
    size: Point,
    rise: float,
    roof: Material,
    wall: Material,
    *,
    verge: Material = WOOD,
) -> None:
    """A sagging roof on walls of that size, with its gable to the south."""
    width, depth, height = size

    def slope(u: Any, v: Any) -> Sequence[Any]:
        lift = rise * (0.62 * v + 0.38 * v * v) + 0.15 * v * (2 * u - 1) ** 2
        return (
            (1 - v) * (width / 2 + 0.2),
            (u - 0.5) * (depth + 0.26 + 0.16 * v),
            height - 0.12 + lift,
        )

    model.tube([slope(u, 1) for u in _STEPS], 0.065, Material(roof.ramp, tone=0.05))
    gable = [(width / 2, 0), (width * 0.24, rise * 0.35), (0, rise - 0.12)]
    for yaw in (0, 180):
        with model.at(yaw=yaw):
            model.patch(slope, roof)
            model.plate((0, -depth / 2, height), gable, wall)
            for end in (0, 1):
                model.tube([slope(end, v) for v in _STEPS], 0.055, HAY if roof is THATCH else verge)


def hall(
    model: Model,
    size: Point,
    *,
    rise: float,
    roof: Material,
    wall: Material = PLASTER,
    entrance: bool = False,
) -> None:
    walls(model, size, wall, entrance=entrance)
    gable_roof(model, size, rise, roof, wall)
    arch(model, (0, -size[1] / 2, size[2] + 0.1), (0.22, 0.3))


def hip_roof(
    model: Model,
    size: Point,
    *,
    rise: float,
    roof: Material,
    top: Point = (0, 0),
    flare: float = 1.4,
) -> None:
    """Four slopes on walls of that size, up to a `top` of (width, depth).

    A `flare` above 1 sweeps them out like a bell, and below 1 swells them like a mansard.
    """
    width, depth, height = size
    eaves = np.array([width / 2 + 0.2, depth / 2 + 0.2])

    def slope(along: int) -> Surface:
        def surface(u: Any, v: Any) -> Sequence[Any]:
            half = [eaves[axis] * (1 - v) + top[axis] / 2 * v for axis in (along, 1 - along)]
            lift = 0.35 * v + 0.65 * v**flare if flare >= 1 else 1 - (1 - v) ** (1 / flare)
            return (2 * u - 1) * half[0], -half[1], height - 0.08 + rise * lift

        return surface

    trim = Material(roof.ramp, tone=0.04)
    for quarter in range(4):
        with model.at(yaw=quarter * 90):
            face: Any = slope(quarter % 2)
            model.patch(face, roof)
            model.tube([face(0, v) for v in _STEPS], 0.045, trim)
    model.box((0, 0, height + rise - 0.1), (top[0] + 0.08, top[1] + 0.08, 0.07), trim)


def dormer(model: Model, sill: Point, roof: Material) -> None:
    size = (0.62, 0.9, 0.55)
    with model.at(sill, scale=0.7):
        model.box(ORIGIN, size, PLASTER)
        gable_roof(model, size, 0.55, roof, PLASTER)
        arch(model, (0, -0.45, 0.14), (0.3, 0.44))


def chimney(model: Model, foot: Point, *, height: float, width: float = 0.3) -> None:
    with model.at(foot):
        model.box(ORIGIN, (width * 1.3, width * 1.3, height), COBBLE, taper=0.72)
        model.box((0, 0, height), (width * 1.15, width * 1.15, 0.1), TRIM)
        model.box((0, 0, height + 0.1), (width * 0.7, width * 0.7, 0.01), INK)
        model.mark("smoke", (0, 0, height + 0.15))


def turret(
    model: Model,
    foot: Point,
    *,
    radius: float,
    height: float,
    roof: Material | None,
    wall: Material = STONE,
    flagged: bool = True,
) -> None:
    """A round tower with a bell-cast spire, or with battlements when it has no roof."""
    shaft = [(1.2, 0), (1.02, 0.45), (0.92, height - 0.42), (1.14, height - 0.25), (1.14, height)]
    with model.at(foot):
        model.lathe(ORIGIN, [*((radius * r, z) for r, z in shaft), (0, height)], wall)
        with model.at(yaw=15):
            arch(model, (0, -radius * 0.94, height - 0.92), (0.17, 0.36), frame=TRIM)
        if roof:
            spire = [(1.38 * (1 - t) ** 1.35, 2.7 * t) for t in np.linspace(0, 1, 9)]
            model.lathe((0, 0, height - 0.04), np.multiply(spire, radius), roof)
            if flagged:
                flag(model, (0, 0, height + radius * 2.4))
            else:
                model.ball((0, 0, height + radius * 2.6), 0.07, GOLD)
            return
        for yaw in range(0, 360, 45):
            with model.at(yaw=yaw):
                model.box((0, -radius * 1.02, height), (radius * 0.5, 0.15, 0.2), TRIM)


def rampart(model: Model, foot: Point, size: Point, wall: Material = STONE) -> None:
    """A block of wall, with merlons along its longer edges."""
    width, depth, height = size
    with model.at(foot):
        model.box(ORIGIN, size, wall)
        model.box((0, 0, height - 0.06), (width + 0.12, depth + 0.12, 0.1), TRIM.toned(-0.14))
        for quarter in range(4):
            length, across = (depth, width) if quarter % 2 else (width, depth)
            if length < 0.7:
                continue
            with model.at(yaw=quarter * 90):
                for x in np.linspace(0.05 - length / 2, length / 2 - 0.05, round(length / 0.4) + 1):
                    model.box((x, -across / 2, height), (0.23, 0.13, 0.23), TRIM)


def stilts(model: Model, *, half_width: float, height: float, timber: Material = WOOD) -> None:
    """Four splayed, cross-braced legs under a deck."""
    base = half_width * 1.25
    for yaw in range(0, 360, 90):
        with model.at(yaw=yaw):
            model.tube([(base, -base, 0), (half_width, -half_width, height)], 0.06, timber)
            for side in (-1, 1):
                brace = [(side * base, -base, 0.3), (-side * half_width, -half_width, height - 0.2)]
                model.tube(brace, 0.035, timber)
    model.box((0, 0, height), (half_width * 2.7, half_width * 2.7, 0.08), timber)
