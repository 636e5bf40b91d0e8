"""What heroes come upon in the wilds: a stranded wagon and a buried strongbox."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from tools.artgen import wares
from tools.artgen.buildings import clutter
from tools.artgen.materials import (
    BEAM,
    GOLD,
    HAY,
    HIDE,
    INK,
    IRON,
    LINEN,
    PLANK,
    RED,
    ROCK,
    STEEL,
    WOOD,
    Array,
    Material,
)
from tools.artgen.model import ORIGIN, Model, Point, Points

_WHEEL = 0.28


def wagon(model: Model) -> None:
    with model.at((0.16, 0.22, 0), yaw=-14):
        # It rests on its back wheels and on the bare front axle.
        with model.at((0.4, 0, _WHEEL), roll=-12):
            _wagon_body(model)
        for side in (-1, 1):
            with model.at((0.42, side * 0.44, _WHEEL + 0.03), scale=_WHEEL):
                wares.cartwheel(model)
            model.tube([(-0.7, side * 0.2, 0.12), (-1.14, side * 0.26, 0.04)], 0.035, WOOD)
    with model.at((-0.68, -0.78, 0.06), pitch=-80, scale=_WHEEL):
        wares.cartwheel(model)
    clutter.crate(model, (0.94, -0.5, 0))
    with model.at((0.94, -0.48, 0.32), scale=0.75):
        clutter.crate(model)
    _grain_sack(model, (-0.08, -0.62, 0), lean=-10)
    _grain_sack(model, (0.2, -0.8, 0), lean=16)


def _wagon_body(model: Model) -> None:
    """The back axle is at the origin."""
    model.box((-0.36, 0, 0), (1.44, 0.72, 0.32), PLANK.toned(0.06))
    for side in (-1, 1):
        rail = [(-1.09, side * 0.37, 0.32), (0.37, side * 0.37, 0.32)]
        model.tube(rail, 0.035, HAY)
    model.tube([(-0.8, -0.52, -0.02), (-0.8, 0.4, -0.02)], 0.05, BEAM)
    for stripe in range(5):
        _awning_stripe(model, -0.56 + stripe * 0.18, RED.toned(0.04) if stripe % 2 else LINEN)
    for x in (-0.56, 0.34):
        model.tube([_on_awning(x, turn) for turn in np.linspace(0, 1, 11)], 0.03, WOOD)
    clutter.barrel(model, (-0.82, 0.1, 0.26))
    model.tube([(-0.7, -0.2, 0.39), (-1.1, -0.14, 0.39)], 0.085, Material("teal", tone=0.08))


def _on_awning(x: Any, turn: Any) -> Sequence[Any]:
    return x, -0.39 * np.cos(turn * np.pi), 0.32 + 0.66 * abs(np.sin(turn * np.pi)) ** 0.7


def _awning_stripe(model: Model, start: float, cloth: Material) -> None:
    def surface(u: Array, v: Array) -> Sequence[Any]:
        x, y, z = _on_awning(start + u * 0.18, v)
        return x, y, z - 0.04 * abs(np.sin((x + 0.56) * 7)) * np.sin(v * np.pi)

    model.patch(surface, cloth)


def _grain_sack(model: Model, foot: Point, lean: float) -> None:
    cloth = HIDE.toned(0.2)
    with model.at(foot, roll=lean):
        model.ball((0, 0, 0.12), (0.17, 0.15, 0.16), cloth)
        model.lathe((0, 0, 0.26), [(0.04, 0), (0.1, 0.1), (0, 0.08)], cloth, frill=0.4)
        model.lathe((0, 0, 0.26), [(0.07, 0), (0.06, 0.035)], BEAM)


def cache(model: Model) -> None:
    model.ball(ORIGIN, (0.6, 0.46, 0.08), Material("dirt", tone=-0.2))
    with model.at((0, 0, -0.02), yaw=-18, roll=7):
        _strongbox(model)
    stones = (
        (-0.48, 0.16, 0.27),
        (0.42, 0.26, 0.3),
        (0.5, -0.16, 0.2),
        (-0.46, -0.22, 0.17),
        (0.24, -0.42, 0.13),
        (-0.26, -0.42, 0.09),
    )
    for x, y, radius in stones:
        model.crag((x, y, radius * 0.3), radius, ROCK)


def _strongbox(model: Model) -> None:
    body = Material("teal", tone=-0.28, gloss=0.15)
    model.box(ORIGIN, (0.76, 0.52, 0.4), body)
    model.box((0, 0, 0.38), (0.8, 0.56, 0.05), GOLD.toned(-0.1))
    model.box((0, 0, 0.43), (0.76, 0.52, 0.14), body.toned(0.04), taper=0.84)
    for x in (-0.36, 0.36):
        model.box((x, 0, 0), (0.08, 0.55, 0.39), IRON)
    for side in (-1, 1):
        over_the_lid = [(0.26, 0.24, 0.6), (0.2, -0.23, 0.6), (0.14, -0.31, 0.43), (0, -0.31, 0.3)]
        _chain(model, np.array([*over_the_lid, (-0.34, -0.3, 0.08)]) * (side, 1, 1))
    with model.at((0, -0.37, 0.12)):
        shackle = [(0.07 * np.cos(a), 0, 0.19 + 0.1 * np.sin(a)) for a in np.linspace(0, np.pi, 7)]
        model.tube(shackle, 0.024, GOLD)
        model.box(ORIGIN, (0.23, 0.07, 0.19), GOLD.toned(0.12))
        model.ball((0, -0.04, 0.1), (0.028, 0.01, 0.05), INK)


def _chain(model: Model, path: Points) -> None:
    corners = np.array(path, float)
    lengths = np.concatenate([[0], np.linalg.norm(np.diff(corners, axis=0), axis=1).cumsum()])
    stops = np.linspace(0, lengths[-1], round(lengths[-1] / 0.1) + 1)
    joints = np.array([np.interp(stops, lengths, axis) for axis in corners.T]).T
    for link, (start, end) in enumerate(pairwise(joints)):
        if link % 2:
            model.tube([start, end], 0.022, STEEL.toned(-0.12))
            continue
        along = (end - start) * 0.65
        across = np.cross(along, (0, -0.8, 0.6))
        across *= 0.05 / np.linalg.norm(across)
        turns = np.linspace(0, 2 * np.pi, 9)
        ring = [(start + end) / 2 + along * np.cos(a) + across * np.sin(a) for a in turns]
        model.tube(ring, 0.019, STEEL)
