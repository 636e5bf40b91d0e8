"""The tourney ground and the fairground."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from tools.artgen import emblems, gear, symbols
from tools.artgen.buildings import canvas, clutter, parts
from tools.artgen.buildings.canvas import CANVAS
from tools.artgen.buildings.plot import spot
from tools.artgen.buildings.shops import stall
from tools.artgen.materials import PLANK, RED, SKIN, TEAM, WOOD, Array, Material
from tools.artgen.model import Model

_GREEN = Material("leaf", tone=0.06)
_YELLOW = Material("gold", tone=0.02)
_CROWD = ("red", "violet", "teal", "autumn", "linen", "plum", "leaf")
_HUB_HEIGHT, _WHEEL_RADIUS, _CARS = 2.3, 1.05, 6


def tourney_ground(model: Model) -> None:
    with spot(model, east=0, south=-0.85, yaw=-6):
        _grandstand(model)
    for east, south, cloth in ((-1.9, 0.15, RED), (1.9, 0.3, _GREEN)):
        with spot(model, east=east, south=south, yaw=-east * 12):
            canvas.pavilion(
                model, 0.52, 0.8, (cloth, _YELLOW if cloth is RED else CANVAS), gores=10
            )
        with spot(model, east=east, south=south):
            parts.flag(model, (0, 0, 1.35), RED if cloth is RED else TEAM)
    with spot(model, east=0, south=0.8, yaw=-6):
        for panel in range(8):
            model.box(
                (panel * 0.34 - 1.19, 0, 0.08), (0.34, 0.07, 0.36), CANVAS if panel % 2 else RED
            )
        model.tube(
            [(-1.4, 0, 0), (-1.4, 0, 0.48), (1.4, 0, 0.48), (1.4, 0, 0)], 0.045, WOOD.toned(0.1)
        )
    for path in ([(-2.25, 1), (-2.2, 1.75), (-0.6, 1.8)], [(0.6, 1.8), (2.2, 1.75), (2.25, 1.1)]):
        clutter.fence(model, path)
    for east, cloth in ((-1.8, RED), (-1.1, _YELLOW), (1.1, Material("violet")), (1.8, _GREEN)):
        with spot(model, east=east, south=1.82, yaw=0), model.at((0, 0, 0.3), scale=0.85):
            gear.shield(model, cloth)
    for side, cloth in ((-1, RED), (1, _GREEN)):
        with spot(model, east=side * 0.55, south=1.8, yaw=0), model.at((0, 0, 0.7), scale=0.7):
            canvas.lance(model, cloth)


def _onlooker(model: Model, ramp: str) -> None:
    model.ball((0, 0, 0.08), (0.11, 0.09, 0.14), Material(ramp, tone=0.08))
    model.ball((0, 0, 0.27), 0.085, SKIN.toned(0.1))
    model.ball((0, 0.02, 0.31), (0.088, 0.085, 0.06), Material(ramp, tone=-0.15))


def _grandstand(model: Model) -> None:
    def awning(u: Array, v: Array, x: float) -> Sequence[Any]:
        return x + (u - 0.5) * 0.3, v * 0.85 - 0.05, 1.85 + 0.45 * v**1.5

    for tier in range(3):
        model.box((0, tier * 0.4 - 0.5, 0), (3.1, 0.42, 0.42 + tier * 0.27), PLANK.toned(0.04))
        for x in np.linspace(-1.3, 1.3, 8) + model.random.uniform(-0.08, 0.08, 8):
            with model.at((x, tier * 0.4 - 0.45, 0.42 + tier * 0.27)):
                _onlooker(model, _CROWD[model.random.integers(len(_CROWD))])
    model.box((0, 0.6, 0), (3.1, 0.08, 2.1), TEAM.toned(-0.15))
    for stripe in range(11):
        x, cloth = stripe * 0.3 - 1.5, CANVAS if stripe % 2 else TEAM
        model.patch(partial(awning, x=x), cloth)
        model.plate((x, -0.05, 1.85), [(0.05, -0.18), (0.12, -0.12), (0.15, 0)], cloth)
        model.plate(
            (x * 0.94, -0.74, 0.46),
            [(0, -0.38), (0.14, -0.26), (0.14, 0)],
            _YELLOW if stripe % 2 else TEAM,
        )
    for x in (-1.55, 1.55):
        model.tube([(x, -0.05, 0), (x, -0.05, 1.85)], 0.05, WOOD)
    for side, cloth in ((-1, RED), (1, _GREEN)):
        with model.at((0, 0.2 + side * 0.05, 2.75), roll=side * 58, scale=(1.2, 1.2, 1.15)):
            canvas.lance(model, cloth.toned(0.08))
    with model.at((0, -0.1, 2.7), pitch=-15, scale=1.05):
        emblems.chalice(model)


def fairground(model: Model) -> None:
    with spot(model, east=0.8, south=-0.75, yaw=0):
        for y in (0.12, 0.5):
            model.tube([(-0.7, y, 0), (0, 0.12, _HUB_HEIGHT), (0.7, y, 0)], 0.065, WOOD.toned(0.08))
        model.box((0, 0.2, 0), (1.6, 0.7, 0.14), PLANK.toned(0.1))
    with spot(model, east=-0.95, south=0.1, yaw=8):
        canvas.pavilion(model, 0.92, 0.95, (RED.toned(0.02), CANVAS), gores=14)
        parts.flag(model, (0, 0, 1.95))
    with spot(model, east=1.3, south=1.35, yaw=-16, scale=0.85):
        stall(model, Material("violet"), wares=("red", "gold", "pink"))
    with spot(model, east=-1.35, south=1.4, yaw=14):
        canvas.pavilion(model, 0.42, 0.55, (Material("teal", tone=0.08), _YELLOW), gores=10)
    with spot(model, east=0.1, south=1.05, yaw=0):
        for band in range(7):
            model.lathe(
                (0, 0, band * 0.22), [(0.055, 0), (0.055, 0.22)], CANVAS if band % 2 else _GREEN
            )
        model.foliage((0, 0, 1.6), 0.13, _GREEN)
        for end in ((-1.45, -0.6, 1.05), (1.6, 0.2, 1.1), (-0.85, 1.2, 1.7)):
            canvas.bunting(model, (0, 0, 1.5), end)
        for index, ramp in enumerate(_CROWD[:5]):
            x, y = 0.45 * np.sin(index * 1.26 + 0.6), 0.55 * np.cos(index * 1.26 + 0.6)
            model.tube([(0, 0, 1.45), (x, y, 0.35)], 0.016, Material(ramp, tone=0.2))
            with model.at((x, y, 0.14), scale=1.15):
                _onlooker(model, ramp)
    with spot(model, east=1.6, south=0.3, scale=0.8):
        clutter.stores(model)


def great_wheel(model: Model, phase: float) -> None:
    """Its cars are of two colours, so a loop is a turn by two of them."""
    with spot(model, east=0.8, south=-0.75, yaw=0), model.at((0, -0.05, _HUB_HEIGHT), pitch=-20):
        symbols.stroke(model, symbols.circle(_WHEEL_RADIUS), 0.05, _YELLOW)
        symbols.stroke(model, symbols.circle(_WHEEL_RADIUS * 0.55), 0.03, CANVAS)
        model.ball((0, -0.05, 0), 0.16, RED)
        for car in range(_CARS):
            angle = (car + phase * 2) * 2 * np.pi / _CARS
            x, z = _WHEEL_RADIUS * np.sin(angle), _WHEEL_RADIUS * np.cos(angle)
            paint = Material("teal" if car % 2 else "mulberry", tone=0.1)
            symbols.stroke(model, [(0, 0), (x, z)], 0.035, CANVAS)
            with model.at((x, -0.22, z), pitch=20):
                model.lathe((0, 0, -0.04), [(0.2, 0), (0, 0.16)], paint)
                model.ball((0, -0.04, -0.24), 0.075, SKIN.toned(0.15))
                model.lathe((0, 0, -0.48), [(0, 0), (0.15, 0.02), (0.2, 0.2), (0, 0.16)], paint)
