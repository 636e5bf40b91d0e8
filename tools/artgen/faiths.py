"""The six faiths' colours and devices. A device is upright, centred and about two units across."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from tools.artgen import symbols
from tools.artgen.buildings import clutter
from tools.artgen.framing import Builder
from tools.artgen.materials import BONE, GOLD, INK, LINEN, STEEL, WOOD, Array, Material
from tools.artgen.model import ORIGIN, Model
from tools.artgen.spells import twinkle

SILVER = STEEL.toned(0.2)
COPPER = Material("autumn", tone=-0.08, gloss=0.4)
CLOUD = Material("fur", tone=0.2)
BOLT = Material("gold", tone=0.24)
_WHITE = LINEN.toned(0.2)


def hearth(model: Model) -> None:
    """A fire under a roof."""
    for side in (-1, 1):
        symbols.stroke(model, [(side * 0.64, 0.2), (side * 0.64, -0.72), (0, -0.72)], 0.11, _WHITE)
        model.tube([(side * 0.92, -0.1, 0.1), (0, -0.1, 0.88)], 0.14, _WHITE)
    with model.at((0, -0.2, -0.66), scale=(2.1, 1, 1.75)):
        clutter.flame(model)


def antlers(model: Model, horn: Material = BONE) -> None:
    """A pair that grows from the origin, about two units across and one tall."""
    for side in (-1, 1):
        with model.at(scale=(side, 1, 1)):
            beam = [(0.12, 0, 0), (0.5, 0, 0.2), (0.8, 0, 0.5), (0.86, 0, 0.95)]
            model.tube(beam, 0.1, horn, tip=0.045)
            for root, point in ((1, (0.28, 0, 0.62)), (2, (0.55, 0, 0.88)), (2, (1.08, 0, 0.6))):
                model.tube([beam[root], point], 0.075, horn, tip=0.04)


def stag(model: Model) -> None:
    coat = Material("autumn", tone=0.04)
    antlers(model, BONE.toned(0.1))
    model.ball((0, -0.1, -0.2), (0.35, 0.25, 0.32), coat)
    model.tube([(0, -0.15, -0.3), (0, -0.25, -0.75)], 0.27, coat, tip=0.17)
    model.ball((0, -0.36, -0.76), (0.16, 0.1, 0.14), _WHITE)
    model.ball((0, -0.46, -0.72), (0.1, 0.05, 0.07), INK)
    for side in (-1, 1):
        model.ball((side * 0.17, -0.37, -0.28), (0.055, 0.04, 0.07), INK)
        with model.at((side * 0.5, -0.05, -0.12), roll=side * 78):
            model.ball(ORIGIN, (0.12, 0.06, 0.25), coat.toned(0.08))


def sun(model: Model) -> None:
    """It has a face and rays of flame, unlike the temple's."""
    for index in range(12):
        with model.at(roll=index * 30):
            if index % 2:
                lick = [(0.07 * np.sin(t * 6), 0, 0.5 + 0.38 * t) for t in np.linspace(0, 1, 6)]
                model.tube(lick, 0.12, Material("fire", tone=-0.14, glow=True), tip=0.025)
            else:
                model.plate(ORIGIN, [(0.19, 0.5), (0, 1.05)], GOLD.toned(0.14), bulge=0.08)
    model.ball((0, -0.1, 0), (0.56, 0.18, 0.56), Material("fire", tone=0.06, glow=True))
    line = Material("russet", tone=-0.2)
    with model.at((0, -0.28, 0)):
        for x in (-0.22, 0.22):
            symbols.stroke(model, [(x - 0.1, 0.14), (x, 0.08), (x + 0.1, 0.14)], 0.04, line)
        symbols.stroke(
            model, [(-0.17, -0.18), (-0.07, -0.26), (0.07, -0.26), (0.17, -0.18)], 0.04, line
        )


def crescent(model: Model, metal: Material = SILVER) -> None:
    """Of radius 1, with its horns to the east."""

    def surface(u: Array, v: Array) -> Sequence[Any]:
        angle, fullness = 0.8 + u * (2 * np.pi - 1.6), np.sin(u * np.pi) ** 2 * 0.62 + 0.02
        radius = 1 - v * fullness
        return (
            radius * np.cos(angle),
            -(1 - abs(2 * v - 1)) * fullness * 0.3,
            radius * np.sin(angle),
        )

    model.patch(surface, metal)


def moon(model: Model) -> None:
    with model.at(roll=-25, scale=0.92):
        crescent(model)
    twinkle(model, (0.3, 0, 0.14), 0.42, Material("spirit", tone=0.2))


def cloud(model: Model, vapour: Material = CLOUD) -> None:
    """Two units across and one tall."""
    for x, z, radius in (
        (-0.62, -0.1, 0.33),
        (0.64, -0.12, 0.31),
        (-0.2, 0.16, 0.45),
        (0.3, 0.1, 0.37),
    ):
        model.ball((x, 0, z), (radius, radius * 0.5, radius), vapour)
    model.ball((0, -0.1, -0.2), (0.7, 0.2, 0.25), vapour)


def bolt(model: Model, metal: Material = BOLT) -> None:
    half = [(0.32, 1), (-0.6, -0.18), (-0.12, -0.18)]
    symbols.cushion(model, [*half, *np.negative(half)], metal)


def storm(model: Model) -> None:
    with model.at((0, 0, 0.36), scale=0.9):
        cloud(model, CLOUD.toned(0.08))
    with model.at((0, -0.35, -0.3), scale=0.74):
        bolt(model)


def scythe(model: Model, metal: Material = SILVER, haft: Material = WOOD) -> None:
    """Two units tall, with its blade to the west."""

    def blade(u: Array, v: Array) -> Sequence[Any]:
        return -1.25 * u, -0.08 * v - 0.05, 0.95 + 0.3 * u - 0.75 * u * u - v * 0.36 * (1 - u**2)

    model.tube([(0.06, 0, -1), (-0.03, 0, 0), (0.02, 0, 1)], 0.075, haft)
    model.patch(blade, metal)


def grave(model: Model) -> None:
    with model.at((0.52, 0.2, 0), roll=10, scale=0.95):
        scythe(model, haft=WOOD.toned(0.25))
    with model.at((-0.2, 0, -0.85), scale=(2.2, 1.5, 1.75)):
        clutter.headstone(model, Material("pallor", tone=0.12))


@dataclass(frozen=True)
class Faith:
    device: Callable[[Model], None]
    field: Material
    rim: Material


HEARTH = Faith(hearth, Material("russet", tone=-0.28), Material("tile", tone=0.14))
HUNT = Faith(stag, Material("pine", tone=-0.24), Material("grass", tone=0.16))
SUN = Faith(sun, Material("autumn", tone=-0.06), GOLD.toned(0.2))
MOON = Faith(moon, Material("granite", tone=-0.34), SILVER)
STORM = Faith(storm, Material("rime", tone=-0.28), Material("magic", tone=-0.08))
GRAVE = Faith(grave, Material("night", tone=-0.2), Material("pallor", tone=-0.06))


def roundel(model: Model, faith: Faith) -> None:
    """The device on its field, of radius 1."""
    with model.at((0, 0.1, 0)):
        with model.at(pitch=90):
            model.lathe(ORIGIN, [(1, 0), (0, 0.01)], faith.field)
        symbols.stroke(model, symbols.circle(1), 0.08, faith.rim)
    with model.at((0, -0.1, 0), scale=(0.82, 0.6, 0.82)):
        faith.device(model)


_FAITHS = {"hearth": HEARTH, "hunt": HUNT, "sun": SUN, "moon": MOON, "storm": STORM, "grave": GRAVE}
ICONS: dict[str, Builder] = {
    f"faith_{name}": partial(roundel, faith=faith) for name, faith in _FAITHS.items()
}
