"""Icons of magic. Each is upright and about two units across."""

from contextlib import AbstractContextManager

import numpy as np

from tools.artgen import emblems, symbols, wares
from tools.artgen.buildings import clutter
from tools.artgen.materials import BONE, GOLD, LINEN, RED, WOOD, Material
from tools.artgen.model import ORIGIN, Model, Point

_WHITE = LINEN.toned(0.22)
_RIM = GOLD.toned(0.04)
_SHINING = GOLD.toned(0.14)
_ICE = Material("magic", tone=0.04, gloss=0.3)


def seal(model: Model, field: Material, rim: Material = _RIM) -> AbstractContextManager[None]:
    """Set out the hexagon of a crown spell, and give the frame for its sign."""
    corners = symbols.star(points=3, inner=1)
    model.plate(ORIGIN, [(0, -1), (0.866, -0.5), (0.866, 0.5), (0, 1)], field)
    symbols.stroke(model, [*corners, corners[0]], 0.085, rim)
    return model.at((0, -0.08, 0), scale=(1, 0.5, 1))


def _plus(model: Model, material: Material) -> None:
    arm = [(0.32, 0.32), (0.32, 1), (-0.32, 1)]
    quarters = [[(x, z), (-z, x), (-x, -z), (z, -x)] for x, z in arm]
    symbols.cushion(model, np.swapaxes(quarters, 0, 1).reshape(-1, 2), material)


def twinkle(model: Model, place: Point, size: float, material: Material = _WHITE) -> None:
    with model.at(place, scale=size):
        symbols.cushion(model, symbols.star(points=4, inner=0.36), material)


def crown_heal(model: Model) -> None:
    with seal(model, Material("leaf", tone=-0.1)), model.at(scale=0.62):
        _plus(model, _WHITE)


def crown_lightning(model: Model) -> None:
    half = [(0.26, 0.84), (-0.52, -0.16), (-0.1, -0.16)]
    with seal(model, Material("team", tone=-0.34)):
        symbols.cushion(model, [*half, *np.negative(half)], GOLD.toned(0.22))


def crown_far_sight(model: Model) -> None:
    with seal(model, Material("violet", tone=-0.18)):
        symbols.eye(model, Material("magic", tone=-0.3))


def crown_ward(model: Model) -> None:
    right = [(0, -0.72), (0.36, -0.4), (0.52, 0), (0.52, 0.44)]
    outline = [*right, (0, 0.62), *((-x, z) for x, z in reversed(right[1:]))]
    with seal(model, Material("water", tone=-0.3)):
        symbols.cushion(model, outline, Material("magic", tone=0.06))
        symbols.stroke(model, [*outline, outline[0]], 0.075, _WHITE)


def crown_haste(model: Model) -> None:
    with seal(model, RED.toned(-0.12)):
        for x in (-0.44, 0.1):
            symbols.stroke(model, [(x, 0.42), (x + 0.38, 0), (x, -0.42)], 0.13, _WHITE)


def wand(model: Model) -> None:
    symbols.stroke(model, [(-0.85, -0.9), (0.2, 0.2)], 0.14, Material("violet", tone=0.16))
    model.ball((-0.85, 0, -0.9), 0.19, GOLD)
    with model.at((0.33, -0.2, 0.33), roll=8, scale=0.72):
        symbols.cushion(model, symbols.star(points=5, inner=0.5), _SHINING)
    twinkle(model, (-0.65, 0, 0.55), 0.36, _ICE.toned(0.15))
    twinkle(model, (0.65, 0, -0.65), 0.3, _ICE.toned(0.15))


def research(model: Model) -> None:
    """A scroll with a sigil on it."""
    model.plate(ORIGIN, [(0.72, -0.75), (0.68, 0), (0.72, 0.75)], wares.PAGE)
    for z in (-0.78, 0.78):
        symbols.stroke(model, [(-0.98, z), (0.98, z)], 0.1, WOOD.toned(0.15))
        with model.at((0, -0.05, z), roll=90):
            model.lathe(ORIGIN, [(0, -0.78), (0.2, -0.78), (0.2, 0.78), (0, 0.78)], BONE)
    with model.at((0, -0.08, -0.03), scale=0.56):
        symbols.cushion(model, symbols.star(points=5, inner=0.48), Material("violet", tone=-0.1))


def resurrect(model: Model) -> None:
    with model.at((0, 0.2, -0.1), scale=1.15):
        emblems.wings(model)
    with model.at((0, 0, 0.58), scale=(0.85, 1, 1)):
        symbols.stroke(model, symbols.circle(0.36), 0.13, _SHINING)
    symbols.stroke(model, [(-0.48, 0.05), (0.48, 0.05)], 0.14, _SHINING)
    model.tube([(0, 0, 0.1), (0, 0, -0.95)], 0.14, _SHINING, tip=0.19)


def fireball(model: Model) -> None:
    with model.at(roll=135, scale=(0.8, 1, 1.1)):
        emblems.comet(model, "fire")


def frost(model: Model) -> None:
    for roll in range(0, 360, 60):
        with model.at(roll=roll):
            model.tube([ORIGIN, (0, 0, 1)], 0.13, _ICE, tip=0.08)
            symbols.stroke(model, [(-0.24, 0.8), (0, 0.56), (0.24, 0.8)], 0.075, _ICE)
    with model.at((0, -0.15, 0), scale=0.34):
        symbols.cushion(model, symbols.star(points=3, inner=1), _WHITE)


def heal(model: Model) -> None:
    _plus(model, symbols.GREEN.toned(0.1))
    twinkle(model, (0.68, -0.3, 0.68), 0.45, _SHINING.toned(0.1))
    twinkle(model, (-0.72, -0.3, -0.7), 0.32, _SHINING.toned(0.1))


def raise_dead(model: Model) -> None:
    """Crossed bones in a green fire."""
    with model.at((0, 0.4, -0.75), scale=(3.6, 1, 2.9)):
        clutter.flame(model, fire=Material("venom", tone=-0.2, glow=True))
    for roll in (-38, 38):
        with model.at((0, roll / 400 - 0.2, -0.3), roll=roll):
            symbols.stroke(model, [(-0.8, 0), (0.8, 0)], 0.14, BONE.toned(0.08))
            for x, z in ((-0.86, -0.13), (-0.86, 0.13), (0.86, -0.13), (0.86, 0.13)):
                model.ball((x, 0, z), 0.19, BONE.toned(0.08))
