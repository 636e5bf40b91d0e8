"""Devices that serve on buildings, on missiles and in icons. Each is centred on the origin."""

import numpy as np

from tools.artgen import symbols
from tools.artgen.materials import GOLD, LINEN, RED, Material
from tools.artgen.model import ORIGIN, Model

_PLUMAGE = LINEN.toned(0.16)


def wings(model: Model, plumage: Material = _PLUMAGE) -> None:
    """A raised pair, about two units across."""
    for side in (-1, 1):
        with model.at(scale=(side, 1, 1)):
            for index, length in enumerate((1.05, 0.92, 0.74, 0.54)):
                with model.at((0.14, index * 0.025, -0.1), roll=42 + index * 22):
                    vane = [(0.06, 0), (0.15, length * 0.6), (0.11, length * 0.87), (0, length)]
                    model.plate(ORIGIN, vane, plumage.toned(-0.04 * index), bulge=0.05)


def comet(model: Model, ramp: str) -> None:
    """A burning ball of radius 0.5 that flies east, with a tail about 1.5 long."""
    glow = Material(ramp, glow=True)
    for z, length, tone, y in (
        (0.26, 1.15, -0.3, 0.1),
        (-0.26, 1.25, -0.3, 0.1),
        (0, 1.7, -0.2, 0),
        (0, 0.95, 0.02, -0.25),
    ):
        tongue = [
            (-length * t, y, z * (1 + t * 0.5) + 0.07 * t * np.sin(t * 7 + z * 9))
            for t in np.linspace(0, 1, 8)
        ]
        model.tube(tongue, 0.42 - abs(z) * 0.7 + min(y, 0) * 0.4, glow.toned(tone), tip=0.02)
    model.ball(ORIGIN, (0.52, 0.35, 0.52), glow.toned(-0.16))
    model.ball((0.06, -0.42, 0), (0.33, 0.2, 0.33), glow.toned(0.16))


def chalice(model: Model) -> None:
    """About a unit tall."""
    metal = GOLD.toned(0.05)
    stem = [(0.3, -0.5), (0.27, -0.43), (0.07, -0.33), (0.06, -0.22), (0.12, -0.16), (0.06, -0.1)]
    bowl = [(0.24, 0), (0.35, 0.18), (0.38, 0.42), (0.41, 0.45), (0.34, 0.45)]
    model.lathe(ORIGIN, [*stem, *bowl], metal)
    model.lathe((0, 0, 0.42), [(0.35, 0), (0, 0.02)], Material("magic", tone=-0.1, glow=True))
    model.ball((0, -0.35, 0.2), (0.09, 0.05, 0.1), RED.toned(0.08))


def sun(model: Model) -> None:
    """Of radius 1."""
    symbols.cushion(model, symbols.star(points=12, inner=0.64), GOLD.toned(0.08))
    with model.at((0, -0.2, 0)):
        symbols.stroke(model, symbols.circle(0.5), 0.06, Material("autumn", tone=-0.1))
        model.ball(ORIGIN, (0.48, 0.16, 0.48), Material("fire", tone=0.1, glow=True))
