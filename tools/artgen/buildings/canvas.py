"""Things of cloth: tents, bunting and lances."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from tools.artgen.materials import GOLD, INK, LINEN, STEEL, Array, Material
from tools.artgen.model import ORIGIN, Model, Point, Points

CANVAS = LINEN.toned(0.08)
_GAY = [Material(ramp, tone=0.1) for ramp in ("red", "gold", "magic", "venom", "linen")]


def striped(model: Model, profile: Points, cloths: Sequence[Material], *, gores: int) -> None:
    """Like `Model.lathe`, but in upright stripes."""
    radii, heights = np.array(profile, float).T
    knots = np.linspace(0, 1, len(radii))

    def surface(u: Array, v: Array, gore: int) -> Sequence[Any]:
        angle, radius = (gore + u - 0.5) * 2 * np.pi / gores, np.interp(v, knots, radii)
        return radius * np.sin(angle), -radius * np.cos(angle), np.interp(v, knots, heights)

    for gore in range(gores):
        model.patch(partial(surface, gore=gore), cloths[gore % len(cloths)])


def canopy(
    model: Model, radius: float, rise: float, cloths: Sequence[Material], gores: int = 12
) -> None:
    """A peaked roof with a scalloped hem, whose eaves are level with the origin."""
    peak = [(radius * (1 - t), rise * (0.45 * t + 0.55 * t**2.5)) for t in np.linspace(0, 1, 7)]
    striped(model, peak, cloths, gores=gores)
    half = radius * np.pi / gores
    for gore in range(gores):
        with model.at(yaw=gore * 360 / gores):
            scallop = [(half * 0.35, -half * 1.1), (half * 0.8, -half * 0.7), (half, 0)]
            model.plate((0, -radius * 0.98, 0), scallop, cloths[gore % len(cloths)])
    model.ball((0, 0, rise), 0.05 + radius * 0.04, GOLD)


def pavilion(
    model: Model, radius: float, height: float, cloths: Sequence[Material], gores: int = 12
) -> None:
    """A round tent, whose peak is 1.15 radii above its walls."""
    striped(model, [(radius, 0), (radius * 0.9, height)], cloths, gores=gores)
    model.plate(
        (0, -radius - 0.01, 0),
        [(radius * 0.34, 0), (radius * 0.2, height * 0.4), (0, height * 0.9)],
        INK,
    )
    with model.at((0, 0, height)):
        canopy(model, radius * 1.1, radius * 1.15, cloths, gores)


def bunting(model: Model, start: Point, end: Point, *, sag: float = 0.2) -> None:
    count = max(round(float(np.linalg.norm(np.subtract(end, start))) / 0.22), 3)
    cord = np.linspace(start, end, count + 1)
    cord[:, 2] -= sag * np.sin(np.linspace(0, np.pi, count + 1))
    model.tube(cord, 0.012, CANVAS)
    for index, place in enumerate(cord[1:-1]):
        model.plate(place, [(0, -0.2), (0.085, 0)], _GAY[index % len(_GAY)])


def lance(model: Model, paint: Material) -> None:
    """Upright and centred on the origin, two units long."""
    model.tube([(0, 0, -1), (0, 0, -0.6)], 0.05, paint)
    model.lathe((0, 0, -0.72), [(0, 0), (0.2, 0), (0.1, 0.2)], STEEL.toned(0.1))
    for band in range(6):
        radii = 0.1 - band * 0.011, 0.089 - band * 0.011
        model.lathe(
            ORIGIN,
            [(radii[0], band * 0.23 - 0.52), (radii[1], band * 0.23 - 0.29)],
            CANVAS if band % 2 else paint,
        )
    model.lathe((0, 0, 0.86), [(0.07, 0), (0, 0.2)], GOLD)
