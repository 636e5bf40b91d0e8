"""Icons that are signs rather than things. Each is upright and about two units across."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any

import numpy as np

from tools.artgen.materials import GOLD, INK, LINEN, RED, TEAM, WOOD, Array, Material
from tools.artgen.model import ORIGIN, Model, Point, Points

GREEN = Material("venom", tone=-0.06, gloss=0.2)
SCARLET = Material("red", tone=0, gloss=0.3)
_BRIGHT_RED = SCARLET.toned(0.1)
_CREAM = Material("plaster", tone=0.1)


def cushion(model: Model, outline: Points, material: Material, *, centre: Point = ORIGIN) -> None:
    """A flat shape with a bevelled edge. Its (x, z) outline must all be in sight of `centre`."""
    corners = np.array([*outline, outline[0]], float)
    lengths = np.concatenate([[0], np.hypot(*np.diff(corners, axis=0).T).cumsum()])
    thickness = float(np.ptp(corners, axis=0).min()) * 0.11

    def surface(u: Array, v: Array) -> Sequence[Any]:
        x, z = (np.interp(u * lengths[-1], lengths, axis) for axis in corners.T)
        return x * (1 - v), -thickness * np.minimum(v * 4, 0.85 + v * 0.6), z * (1 - v)

    with model.at(centre):
        model.patch(surface, material)


def stroke(model: Model, path: Points, radius: float, material: Material) -> None:
    """A rounded line through (x, z) points."""
    model.tube([(x, 0, z) for x, z in path], radius, material)


def star(points: int, inner: float) -> list[tuple[float, float]]:
    angles = np.arange(points * 2) * np.pi / points
    radii = np.resize([1, inner], points * 2)
    return list(zip(-np.sin(angles) * radii, np.cos(angles) * radii, strict=True))


def circle(radius: float) -> list[tuple[float, float]]:
    return [(radius * np.cos(a), radius * np.sin(a)) for a in np.linspace(0, 2 * np.pi, 33)]


def heart(model: Model, material: Material = SCARLET) -> None:
    t = np.linspace(0, 2 * np.pi, 60)
    up = 13 * np.cos(t) - 5 * np.cos(2 * t) - 2 * np.cos(3 * t) - np.cos(4 * t)
    cushion(model, np.transpose([np.sin(t) ** 3, up / 16]), material)


def arrow(model: Model, material: Material = GREEN) -> None:
    """It points up."""
    right = [(0.38, -1), (0.38, -0.05), (0.9, -0.05)]
    cushion(model, [*right, (0, 0.95), *((-x, z) for x, z in reversed(right))], material)


def eye(model: Model, iris: Material) -> None:
    lid = [(0.8 * x, 0.46 * (1 - x * x)) for x in np.linspace(1, -1, 13)]
    cushion(model, [*lid, *np.negative(lid[1:-1])], LINEN.toned(0.22))
    model.ball((0, -0.14, 0), (0.35, 0.1, 0.35), iris)
    model.ball((0, -0.24, 0), (0.19, 0.06, 0.19), INK.toned(-0.2))


def level_up(model: Model) -> None:
    cushion(model, star(points=5, inner=0.5), GOLD.toned(0.04))


def warning(model: Model) -> None:
    cushion(model, [(-1, -0.65), (1, -0.65), (0, 1.1)], GOLD.toned(0.02))
    with model.at((0, -0.3, 0)):
        model.tube([(0, 0, 0.5), (0, 0, 0.05)], 0.14, INK, tip=0.09)
        model.ball((0, 0, -0.3), 0.13, INK)


def tick(model: Model) -> None:
    stroke(model, [(-0.75, 0), (-0.25, -0.55), (0.75, 0.7)], 0.24, GREEN.toned(0.1))


def _flag(model: Model, cloth: Material) -> AbstractContextManager[None]:
    """Raise a flag, and give the frame for the sign on it."""
    stroke(model, [(-0.85, -1.3), (-0.85, 0.85)], 0.09, WOOD.toned(0.15))
    cushion(model, [(-0.8, -0.62), (1.05, -0.62), (0.75, 0.05), (1.05, 0.72), (-0.8, 0.72)], cloth)
    return model.at((-0.03, -0.35, 0.05), scale=0.6)


def pledge(model: Model) -> None:
    """A golden flag with a tick: a hero has taken a bounty."""
    with _flag(model, GOLD.toned(0.06)):
        stroke(model, [(-0.75, 0), (-0.25, -0.55), (0.75, 0.7)], 0.26, GREEN.toned(-0.12))


def refusal(model: Model) -> None:
    """A grey flag with a cross: a hero has turned a bounty down."""
    with _flag(model, Material("fur", tone=0.26)), model.at((0, 0, 0.08), scale=0.95):
        cross(model, SCARLET.toned(-0.06))


def cross(model: Model, material: Material = _BRIGHT_RED) -> None:
    for side in (-1, 1):
        stroke(model, [(side * 0.7, -0.7), (-side * 0.7, 0.7)], 0.24, material)


def sleep(model: Model) -> None:
    letter = [(-1, 1), (1, 1), (-1, -1), (1, -1)]
    for place, size in (((-0.35, 0, -0.35), 0.45), ((0.7, 0, 0.55), 0.27)):
        with model.at(place, scale=size):
            stroke(model, letter, 0.34, Material("magic", tone=0.2))


def paw(model: Model) -> None:
    pad = Material("autumn", tone=0.2)
    for x, z, radius in ((0, -0.2, 0.42), (-0.3, -0.5, 0.33), (0.3, -0.5, 0.33)):
        model.ball((x, 0, z), (radius, 0.12, radius), pad)
    for x, z in ((-0.76, 0.12), (-0.29, 0.62), (0.29, 0.62), (0.76, 0.12)):
        with model.at((x, 0, z), roll=x * 35):
            model.ball(ORIGIN, (0.22, 0.1, 0.32), pad)


def compass(model: Model) -> None:
    cushion(model, circle(0.8), TEAM.toned(-0.1))
    stroke(model, circle(0.82), 0.12, GOLD)
    with model.at((0, -0.25, 0), scale=1.1):
        cushion(model, star(points=4, inner=0.3), LINEN.toned(0.12))
        model.ball((0, -0.22, 0), 0.13, RED.toned(0.1))


def layers(model: Model) -> None:
    sheet = [(-1, 0), (0, -0.5), (1, 0), (0, 0.5)]
    for index, paint in enumerate((TEAM.toned(0.1), GOLD, GREEN)):
        cushion(model, sheet, paint, centre=(0, -0.1 * index, 0.45 * index))


def pause(model: Model) -> None:
    bar = [(-0.28, -0.9), (0.28, -0.9), (0.28, 0.9), (-0.28, 0.9)]
    for x in (-0.48, 0.48):
        cushion(model, bar, _CREAM, centre=(x, 0, 0))


def play(model: Model) -> None:
    cushion(model, [(-0.55, -0.9), (1, 0), (-0.55, 0.9)], _CREAM)


def menu(model: Model) -> None:
    for z in (-0.62, 0, 0.62):
        stroke(model, [(-0.75, z), (0.75, z)], 0.17, _CREAM.toned(0.1))
