"""Things of trade and learning, which serve as emblems, as loads and as icons."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tools.artgen.materials import BEAM, GOLD, HAY, LINEN, RED, STEEL, WOOD, Array, Material
from tools.artgen.model import ORIGIN, Model, Point

PAGE = Material("plaster", tone=0.14)
_FOAM = LINEN.toned(0.16)
_SCRIPT = Material("slate", tone=-0.12)


def tankard(model: Model) -> None:
    """About a unit tall, standing on the origin, with its handle to the east."""
    ale = Material("gold", tone=-0.02, gloss=0.25)
    model.lathe(ORIGIN, [(0, 0), (0.38, 0), (0.33, 0.8)], ale, frill=0.07)
    for radius, height in ((0.4, 0), (0.365, 0.55)):
        hoop = [(radius - 0.03, 0), (radius, 0.02), (radius, 0.09), (radius - 0.04, 0.11)]
        model.lathe((0, 0, height), hoop, WOOD)
    handle = [(0.33, 0, 0.62), (0.58, 0, 0.62), (0.66, 0, 0.44), (0.58, 0, 0.22), (0.35, 0, 0.16)]
    model.tube(handle, 0.07, WOOD.toned(0.18))
    for angle in np.arange(7) * 2 * np.pi / 7:
        model.ball((0.24 * np.cos(angle), 0.24 * np.sin(angle), 0.84), 0.16, _FOAM)
    model.ball((0, 0, 0.92), (0.25, 0.25, 0.19), _FOAM)
    model.tube([(-0.16, -0.3, 0.8), (-0.17, -0.33, 0.5)], 0.09, _FOAM, tip=0.06)


def open_book(model: Model, cover: Material = RED) -> None:
    """Upright and centred on the origin, about 1.2 wide."""

    def page(u: Any, v: Any) -> Sequence[Any]:
        curl = np.sin(u**0.6 * 2.7)
        return u * 0.54, -0.03 - 0.1 * curl, (v - 0.5) * 0.66 + 0.08 * curl - 0.02

    def board(u: Array, v: Array) -> Sequence[Any]:
        return u * 0.62, 0, (v - 0.5) * 0.76 - 0.04 + 0.03 * u

    for side in (-1, 1):
        with model.at(scale=(side, 1, 1)):
            model.patch(board, cover)
            model.patch(page, PAGE)
            for row in (0.24, 0.5, 0.76):
                model.tube([page(u, row) for u in np.linspace(0.22, 0.8, 4)], 0.022, _SCRIPT)
    model.plate((0, -0.07, 0), [(0, -0.56), (0.05, -0.48), (0.03, -0.2), (0.012, 0.3)], GOLD)


def scales(model: Model) -> None:
    """A balance, about 1.3 wide and a unit tall, standing on the origin."""
    metal = GOLD.toned(0.05)
    model.lathe(ORIGIN, [(0.26, 0), (0.22, 0.07), (0.06, 0.15), (0.05, 0.95)], metal)
    model.ball((0, 0, 1.02), 0.09, metal)
    for side in (-1, 1):
        hook = np.array([side * 0.46, 0, 0.86 + side * 0.05])
        model.tube([(0, 0, 0.88), hook], 0.055, metal, tip=0.045)
        with model.at(hook):
            for rim in (-0.19, 0.19):
                model.tube([ORIGIN, (rim, 0, -0.42)], 0.02, metal)
            model.lathe((0, 0, -0.56), [(0, 0), (0.16, 0.04), (0.24, 0.15), (0, 0.12)], metal)


def bale(model: Model, foot: Point = ORIGIN, cloth: Material = LINEN) -> None:
    """A corded bundle, half a unit long."""

    def stuffed(u: Any, v: Any) -> Array:
        around, up = u * 2 * np.pi, (v - 0.5) * 3.13
        ray = np.array([np.sin(up), np.cos(around) * np.cos(up), np.sin(around) * np.cos(up)])
        return np.asarray(ray / (ray**4).sum(0) ** 0.25)

    with model.at(foot), model.at((0, 0, 0.17), scale=(0.26, 0.18, 0.17)):
        model.patch(stuffed, cloth)
        for along in (0.36, 0.64):
            model.tube([stuffed(u, along) for u in np.linspace(0, 1, 9)], 0.13, WOOD)


def cartwheel(model: Model) -> None:
    """Upright and centred on the origin, of radius 1."""
    rim = [(np.cos(angle), 0, np.sin(angle)) for angle in np.linspace(0, 2 * np.pi, 17)]
    model.tube(rim, 0.14, HAY)
    for end in rim[:-1:2]:
        model.tube([ORIGIN, end], 0.08, WOOD.toned(0.15))
    model.ball(ORIGIN, 0.26, BEAM)


def telescope(model: Model) -> None:
    """It points up from the origin."""
    model.lathe(ORIGIN, [(0.11, 0), (0.12, 0.6), (0.16, 0.6), (0.18, 1.15)], GOLD)
    model.lathe((0, 0, 1.1), [(0.17, 0), (0.23, 0.02), (0.23, 0.16), (0.17, 0.16)], STEEL)
    model.ball((0, 0, 1.24), (0.18, 0.18, 0.07), Material("magic", glow=True))
