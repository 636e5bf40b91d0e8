"""The horse, wild or saddled."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from tools.artgen.figures.curves import curve, horn, sweep
from tools.artgen.materials import BEAM, GOLD, INK, LINEN, Array, Material
from tools.artgen.model import ORIGIN, Model

SADDLE_HEIGHT = 1.08
_HOOF = Material("slate", tone=-0.1)


@dataclass(frozen=True)
class Horse:
    coat: Material
    mane: Material
    cloth: Material | None = None  # a wild horse has none
    trim: Material = GOLD


WHITE = Horse(LINEN.toned(0.04), Material("fur", tone=0.2))
BAY = Horse(Material("wood"), Material("ink", tone=0.1))
CHESTNUT = Horse(Material("russet", tone=-0.02), Material("thatch", tone=0.12))
GREY = Horse(Material("fur", tone=0.02), LINEN)
BLACK = Horse(Material("night", tone=0.12, gloss=0.2), Material("spirit", tone=0.15))
DUN = Horse(Material("hide", tone=0.14), BEAM)


def head(model: Model, horse: Horse) -> None:
    """Built about the poll, with the muzzle down and to the south."""
    with model.at(scale=(0.85, 1, 1)):
        model.tube([(0, -0.02, -0.03), (0, -0.3, -0.23)], 0.145, horse.coat, tip=0.085)
        model.ball((0, -0.32, -0.25), 0.095, horse.coat.toned(-0.12))
    horn(model, [(0, 0.02, 0.11), (0, -0.11, 0.12), (0, -0.2, 0.02)], 0.055, horse.mane)
    for side in (-1, 1):
        model.tube(
            [(side * 0.07, 0.03, 0.08), (side * 0.1, 0.02, 0.25)], 0.045, horse.coat, tip=0.01
        )
        model.ball((side * 0.108, -0.11, -0.02), 0.03, INK)
        model.ball((side * 0.05, -0.395, -0.23), 0.018, INK)
    if horse.cloth:
        with model.at((0, -0.22, -0.175), pitch=125, scale=(0.87, 1, 1)):
            model.lathe(ORIGIN, [(0.115, -0.02), (0.11, 0.02)], horse.trim)


def neck(model: Model, horse: Horse, *, grazing: bool = False) -> None:
    line = [(0, -0.3, 0.8), (0, -0.52, 1.1), (0, -0.68, 1.38)]
    if grazing:
        line = [(0, -0.3, 0.84), (0, -0.66, 0.76), (0, -0.86, 0.46)]
    sweep(model, line, [0.24, 0.165, 0.115], horse.coat)
    for along in np.linspace(0.3, 1, 9):
        root = curve(line, along) + np.array(
            (0, -0.02, 0.17) if grazing else (0, 0.15 - along * 0.06, 0.08)
        )
        horn(
            model,
            [root, np.add(root, (0.04, 0.09, 0.02)), np.add(root, (0.1, 0.15, -0.13))],
            0.06,
            horse.mane,
        )
    with model.at(line[-1], pitch=35 if grazing else 0):
        head(model, horse)


def build_horse(model: Model, horse: Horse, *, grazing: bool = False, pawing: bool = True) -> None:
    model.tube([(0, -0.28, 0.8), (0, 0.05, 0.79), (0, 0.38, 0.83)], 0.255, horse.coat, tip=0.24)
    neck(model, horse, grazing=grazing)
    for side in (-1, 1):
        x, stride = side * 0.14, side * 0.07
        fore = [(x, -0.33, 0.72), (x, -0.36, 0.38), (x, -0.35, 0.08)]
        if pawing and side < 0:
            fore = [fore[0], (x, -0.62, 0.55), (x, -0.56, 0.27)]
        hind = [(x, 0.4, 0.76), (x, 0.55 + stride, 0.4), (x, 0.52 + stride, 0.08)]
        for (top, knee, hoof), thigh in ((fore, 0.12), (hind, 0.17)):
            model.tube([top, knee], thigh, horse.coat, tip=0.058)
            model.tube([knee, hoof], 0.052, horse.coat, tip=0.046)
            model.lathe(hoof, [(0.078, -0.08), (0.055, 0.02)], _HOOF)
    for sway in (-0.05, 0, 0.06):
        tail = [
            (0, 0.58, 0.96),
            (sway, 0.78, 0.9),
            (sway, 0.84 + sway, 0.6),
            (sway * 2, 0.92, 0.32),
        ]
        sweep(model, tail, [0.035, 0.065, 0.075, 0.008], horse.mane)
    if horse.cloth:
        model.patch(partial(_saddlecloth, size=1), horse.trim)
        model.patch(partial(_saddlecloth, size=0.88), horse.cloth)
        for side in (-1, 1):
            rein = [(side * 0.1, -0.9, 1.19), (side * 0.19, -0.55, 1.08), (side * 0.15, -0.2, 1.22)]
            model.tube(rein, 0.014, BEAM)
            model.tube(
                [(side * 0.25, -0.2, 0.9), (side * 0.19, -0.46, 0.82), (0, -0.55, 0.78)],
                0.035,
                horse.cloth,
            )


def _saddlecloth(u: Array, v: Array, size: float) -> Sequence[Any]:
    """A smaller one lies on top of a larger, which shows as its border."""
    around, radius = (2 * u - 1) * 2.55 * size, 0.305 + (1 - size) * 0.1
    over = np.clip(around, -np.pi / 2, np.pi / 2)
    hanging = abs(around - over) * 0.27
    x = np.sin(over) * (radius + hanging * (0.1 + 0.06 * np.sin(v * 18)))
    return x, 0.16 + (v - 0.5) * 0.74 * size, 0.78 + np.cos(over) * radius - hanging
