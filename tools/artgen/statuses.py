"""Icons of statuses. Each has its own colour and outline, since it is seen at 14 px over a head."""

import numpy as np

from tools.artgen import emblems, gear, symbols
from tools.artgen.buildings import clutter
from tools.artgen.materials import GOLD, INK, LINEN, Material
from tools.artgen.model import ORIGIN, Model

_BLACK = INK.toned(-0.3)
_SILK = LINEN.toned(0.24)


def poison(model: Model) -> None:
    """A green drop with a death's head."""
    belly = [(0.74 * np.cos(a), 0.74 * np.sin(a)) for a in np.linspace(-np.pi / 2, 0.5, 12)]
    with model.at(scale=(1, 0.4, 1)):
        model.lathe(ORIGIN, [*belly, (0.3, 0.88), (0, 1.35)], symbols.GREEN.toned(0.1))
    for side in (-1, 1):
        with model.at((side * 0.28, -0.28, 0.1), roll=-side * 25):
            model.ball(ORIGIN, (0.21, 0.05, 0.17), _BLACK)
    for x in (-0.2, 0, 0.2):
        model.tube([(x, -0.3, -0.26), (x, -0.3, -0.42)], 0.06, _BLACK)


def stun(model: Model) -> None:
    """Stars that circle."""
    with model.at(roll=-18, scale=(1, 1, 0.55)):
        symbols.stroke(model, symbols.circle(0.92), 0.11, _SILK)
    for x, z, size in ((0.12, -0.42, 0.66), (-0.66, 0.3, 0.46), (0.58, 0.58, 0.44)):
        with model.at((x, -0.25, z), roll=x * 30 + 10, scale=size):
            symbols.cushion(model, symbols.star(points=5, inner=0.52), GOLD.toned(0.16))


def web(model: Model, thread: float = 0.065) -> None:
    for roll in range(0, 360, 60):
        with model.at(roll=roll + 15):
            symbols.stroke(model, [(0, 0), (0, 1.1)], thread, _SILK)
            for radius in (0.46, 0.92):
                sag = np.array([(0, 1), (0.25, 0.82), (0.58, 0.63), (0.866, 0.5)])
                symbols.stroke(model, sag * radius, thread, _SILK)


def fear(model: Model) -> None:
    """A pale face that screams."""
    pallor = Material("snow", tone=0.08)
    skull = [(0, -1.05), (0.26, -0.96), (0.42, -0.5), (0.72, 0.1), (0.76, 0.45), (0.56, 0.85)]
    with model.at(scale=(1, 0.4, 1)):
        model.lathe(ORIGIN, [*skull, (0.28, 1.02), (0, 1.06)], pallor)
    model.ball((0, -0.22, -0.48), (0.2, 0.06, 0.36), _BLACK)
    for side in (-1, 1):
        with model.at((side * 0.33, -0.29, 0.32), roll=-side * 28):
            model.ball(ORIGIN, (0.2, 0.05, 0.3), _BLACK)
        for z, rise in ((0.6, 0.2), (0.1, 0), (-0.38, -0.2)):
            shiver = [(side * (0.86 + z * 0.2), z), (side * (1.04 + z * 0.2), z + rise)]
            symbols.stroke(model, shiver, 0.07, Material("violet", tone=0.3))


def charm(model: Model) -> None:
    """A pink heart with a spiral in it."""
    symbols.heart(model, Material("mulberry", tone=0.16))
    turns = np.linspace(0, 3.4 * np.pi, 36)
    spiral = np.transpose([np.cos(turns), np.sin(turns)]) * turns[:, None] * 0.047
    with model.at((0, -0.26, -0.02)):
        symbols.stroke(model, spiral, 0.07, _SILK)


def burn(model: Model) -> None:
    with model.at((0, 0, -1), scale=(3.9, 2, 3)):
        clutter.flame(model, phase=1)


def frozen(model: Model) -> None:
    """A clump of ice crystals."""
    ice = Material("ice", tone=0.14, gloss=0.3)
    for x, y, roll, tall in ((0, 0, 0, 2), (-0.28, -0.2, -28, 1.4), (0.3, -0.2, 30, 1.25)):
        with model.at((x, y, -1), roll=roll):
            model.plate(ORIGIN, [(0.24, 0), (0.42, tall - 0.5), (0, tall)], ice, bulge=0.22)
    for x in (-0.5, 0, 0.5):
        model.ball((x, -0.4, -0.98), (0.36, 0.2, 0.2), Material("snow", tone=0.2))


def curse(model: Model) -> None:
    """A skull in violet fire."""
    with model.at((0, 0.7, -1), scale=(4.8, 1, 3.2)):
        clutter.flame(model, phase=2, fire=Material("violet", tone=0.06, glow=True))
    with model.at((0, 0, -0.25), pitch=-8, scale=2.5):
        gear.skull(model)
        for side in (-1, 1):
            model.ball((side * 0.078, -0.165, 0), 0.028, Material("mulberry", glow=True))


def hidden(model: Model) -> None:
    """An eye, struck through."""
    symbols.eye(model, Material("fur", tone=-0.1))
    with model.at((0, -0.34, 0)):
        symbols.stroke(model, [(-0.56, -0.62), (0.56, 0.62)], 0.09, Material("violet", tone=0.2))


def wings(model: Model) -> None:
    with model.at(scale=(1, 1, 1.3)):
        emblems.wings(model, Material("spirit", tone=0.24))


def burrow(model: Model) -> None:
    """An arrow that goes down into a molehill."""
    earth = Material("hide", tone=0.04)
    with model.at((0, 0, -0.95), scale=(1, 0.5, 1)):
        model.lathe(ORIGIN, [(1.1, 0), (0.9, 0.3), (0.6, 0.72), (0, 0.6)], earth)
    for x, z in ((-0.85, -0.8), (0.8, -0.75), (-0.3, -0.85), (0.92, -0.05), (-0.9, -0.1)):
        model.crag((x, -0.45, z), 0.21, earth.toned(0.12))
    with model.at((0, -0.6, 0.3), roll=180, scale=0.68):
        symbols.arrow(model, GOLD.toned(0.12))
