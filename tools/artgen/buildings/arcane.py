"""Houses of magic: the wizards' hatted tower, the necromancers' dark hall and the spire."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tools.artgen import gear, symbols
from tools.artgen.buildings import clutter, parts
from tools.artgen.buildings.plot import spot
from tools.artgen.materials import (
    COBBLE,
    GOLD,
    INK,
    IRON,
    MAGIC,
    STONE,
    TEAM,
    TRIM,
    Material,
    masonry,
    shingles,
)
from tools.artgen.model import ORIGIN, Model

_WIZARD_ROOF = Material("mulberry", shingles, tone=-0.14)
_STARLIGHT = GOLD.toned(0.14)
_NIGHT_SKY = Material("team", tone=-0.36)
_BLACK_STONE = Material("slate", masonry, tone=0.02)
_BLACK_ROOF = Material("night", shingles, tone=0.14)
_GRAVE_LIGHT = Material("venom", tone=-0.02, glow=True)
_PALE_STONE = Material("steel", masonry, tone=-0.04)


def _star(model: Model, size: float) -> None:
    with model.at(scale=size):
        symbols.cushion(model, symbols.star(points=5, inner=0.48), _STARLIGHT)


def _stars(model: Model) -> None:
    for x, z, size in ((-0.06, -0.08, 0.42), (0.31, 0.27, 0.19), (-0.33, 0.3, 0.14)):
        with model.at((x, 0, z)):
            _star(model, size)


def _hat(model: Model) -> None:
    """A starry roof with a brim of radius 1, whose tip droops to the east."""

    def felt(u: Any, v: Any) -> Sequence[Any]:
        angle, radius = (u + 0.25) * 2 * np.pi, 0.7 * (1 - v) + 0.3 * (1 - v) ** 9
        lean = v**3 * 1.5
        across = radius * np.cos(angle)
        return (
            0.6 * v**4 + across * np.cos(lean),
            radius * np.sin(angle),
            1.95 * v - 0.4 * v**6 - across * np.sin(lean),
        )

    model.patch(felt, _WIZARD_ROOF)
    model.tube([felt(u, 0.16) for u in np.linspace(0, 1, 21)], 0.055, GOLD)
    for u, v, size in (
        (0.45, 0.36, 0.17),
        (0.63, 0.33, 0.15),
        (0.56, 0.6, 0.13),
        (0.78, 0.4, 0.13),
    ):
        with model.at(felt(u, v), yaw=(u - 0.5) * 360, pitch=-20), model.at((0, -0.05, 0)):
            _star(model, size)
    with model.at((0.68, 0, 1.42), yaw=24):
        _star(model, 0.2)


def wizard_guild(model: Model) -> None:
    with spot(model, east=0.75, south=0.3), model.at(yaw=90):
        parts.hall(model, (1.3, 1.7, 1), rise=0.9, roof=_WIZARD_ROOF)
    with spot(model, east=-0.35, south=0.5, yaw=-14):
        shaft = [(1, 0), (0.86, 0.5), (0.76, 1.9), (0.92, 2.15), (0.92, 2.85)]
        model.lathe(ORIGIN, shaft, STONE)
        parts.door(model, (0, -0.92, 0), frame=TRIM)
        for yaw in range(-70, 110, 42):
            with model.at(yaw=yaw):
                parts.arch(model, (0, -0.91, 2.2), (0.2, 0.36), fill=MAGIC, frame=TRIM)
        with model.at((0, 0, 2.85), scale=1.2):
            _hat(model)
        with model.at((0, -1.04, 1.52), pitch=-12):
            parts.plaque(model, ORIGIN, 0.5, _NIGHT_SKY)
            with model.at((0, -0.06, 0), scale=0.82):
                _stars(model)
        with model.at((-1.02, -0.1, 1)):
            model.lathe(ORIGIN, [(0, -0.35), (0.32, 0.1), (0.32, 0.75)], STONE)
            model.lathe((0, 0, 0.72), [(0.46, 0), (0.2, 0.35), (0, 0.9)], _WIZARD_ROOF)
            parts.arch(model, (0, -0.31, 0.2), (0.15, 0.3), fill=MAGIC, frame=TRIM)
    with spot(model, east=1.4, south=-0.05):
        parts.chimney(model, (-0.15, -0.5, 1), height=1.15, width=0.26)
    with spot(model, east=1.1, south=1.22):
        model.lathe(ORIGIN, [(0.24, 0), (0.1, 0.12), (0.09, 0.36), (0.2, 0.46)], TRIM)
        model.ball((0, 0, 0.64), 0.22, MAGIC.toned(-0.08))
    with spot(model, east=-1.55, south=1.1):
        clutter.bush(model, "magic")


def necromancer_guild(model: Model) -> None:
    with spot(model, east=-0.15, south=0.3):
        _charnel_hall(model)
        with model.at((1.3, 0.35, 0)):
            _beacon_tower(model)
    for east, south, lean in ((0.85, 1.2, -8), (1.5, 1, 7)):
        with spot(model, east=east, south=south, scale=0.85), model.at(roll=lean):
            clutter.headstone(model)
    with spot(model, east=-1.62, south=1.1):
        clutter.brazier(model, _GRAVE_LIGHT)


def _charnel_hall(model: Model) -> None:
    size = (1.7, 2, 1.3)
    model.box(ORIGIN, size, _BLACK_STONE)
    model.box(ORIGIN, (1.84, 2.14, 0.22), COBBLE)
    parts.gable_roof(model, size, 1.9, _BLACK_ROOF, _BLACK_STONE, verge=TRIM.toned(-0.08))
    parts.arch(model, (0, -1.08, 0), (0.52, 0.88), fill=_GRAVE_LIGHT.toned(0.08), frame=TRIM)
    for x in (-0.18, 0, 0.18):
        model.plate((x, -1.14, 0), [(0.07, 0), (0.07, 0.52), (0, 0.66)], INK.toned(0.15))
    model.box((0, -1.24, 0), (0.72, 0.28, 0.07), TRIM)
    for y in np.linspace(-1.15, 1.15, 6):
        model.tube([(0, y, 3.1), (0, y, 3.45 + y * y * 0.16)], 0.06, IRON, tip=0.01)
    for side in (-1, 1):
        parts.arch(
            model, (side * 0.56, -1, 0.42), (0.19, 0.5), fill=_GRAVE_LIGHT.toned(0.1), frame=INK
        )
        with model.at((side * 0.98, -1.02, 0)):
            model.box(ORIGIN, (0.3, 0.3, 1.25), _BLACK_STONE.toned(0.06), taper=0.75)
            model.box((0, 0, 1.25), (0.3, 0.3, 0.6), TRIM.toned(-0.08), taper=0.05)
    with model.at(yaw=90):
        parts.arch(model, (-0.55, -0.86, 0.4), (0.2, 0.5), fill=_GRAVE_LIGHT, frame=INK)
    with model.at((0.06, -1.33, 1.72), pitch=-14, yaw=10):
        parts.plaque(model, ORIGIN, 0.5, _GRAVE_LIGHT.toned(-0.48))
        with model.at((0, -0.06, 0.02), scale=(1.7, 1, 1.7)):
            _lit_skull(model)


def _beacon_tower(model: Model) -> None:
    model.box(ORIGIN, (0.95, 0.95, 2.3), _BLACK_STONE, taper=0.7)
    model.box((0, 0, 2.3), (0.68, 0.68, 0.2), TRIM.toned(-0.14), taper=1.35)
    for yaw in range(0, 360, 90):
        with model.at(yaw=yaw):
            parts.arch(model, (0, -0.39, 1.5), (0.17, 0.48), fill=_GRAVE_LIGHT, frame=INK)
            claw = [(0.38, -0.38, 2.5), (0.46, -0.46, 2.85), (0.33, -0.33, 3.2)]
            model.tube(claw, 0.075, IRON, tip=0.012)
    with model.at((0, 0, 2.45), scale=1.9):
        clutter.flame(model, fire=_GRAVE_LIGHT)
    with model.at((0, -0.44, 1.35), scale=0.9, pitch=-4):
        parts.banner(model, ORIGIN)


def _lit_skull(model: Model) -> None:
    gear.skull(model)
    for side in (-1, 1):
        model.ball((side * 0.08, -0.165, 0), 0.028, _GRAVE_LIGHT)


def spire(model: Model) -> None:
    with spot(model, east=0, south=0.25):
        model.lathe(ORIGIN, [(0.82, 0), (0.8, 0.12), (0, 0.12)], TRIM.toned(-0.08))
        shaft = [(0.58, 0), (0.44, 0.7), (0.3, 1.5), (0.24, 2.3), (0.42, 2.55)]
        model.lathe(ORIGIN, shaft, _PALE_STONE)
        model.ball((0, 0, 2.6), (0.32, 0.32, 0.08), MAGIC)
        for radius, height in ((0.37, 1.15), (0.42, 2.5)):
            model.lathe((0, 0, height), [(radius, 0), (radius + 0.03, 0.05), (0.3, 0.12)], GOLD)
        with model.at((0, -0.54, 0.1), pitch=-9):
            parts.arch(model, ORIGIN, (0.34, 0.62), fill=MAGIC.toned(-0.25), frame=GOLD)
        with model.at(yaw=20):
            parts.arch(model, (0, -0.28, 1.6), (0.11, 0.36), fill=MAGIC, frame=TEAM)
        for yaw in (-6, 54, 174, 234):
            with model.at(yaw=yaw):
                model.tube([(0.68, 0, 0.15), (0.42, 0, 0.75), (0.3, 0, 1.2)], 0.11, TEAM, tip=0.05)
        for yaw in (24, 204):
            with model.at(yaw=yaw):
                prong = [(0.32, 0, 2.55), (0.58, 0, 2.85), (0.64, 0, 3.2), (0.54, 0, 3.6)]
                model.tube(prong, 0.085, GOLD, tip=0.02)
        with model.at((0, 0, 3.7), yaw=42):
            _crystal(model)
        for x, z in ((-0.62, 4.25), (0.6, 4.4)):
            with model.at(yaw=24), model.at((x, 0, z), yaw=20, scale=0.25):
                _crystal(model)


def _crystal(model: Model) -> None:
    for flip, tone in ((1, 0.02), (-1, 0.12)):
        with model.at(scale=(1, 1, flip)):
            gem = Material("magic", tone=tone, gloss=0.4)
            model.box(ORIGIN, (0.5, 0.5, 0.7 + flip * 0.08), gem, taper=0.02)


def wizard_badge(model: Model) -> None:
    with parts.badge(model, Material("mulberry", tone=-0.08)):
        _stars(model)


def necromancer_badge(model: Model) -> None:
    with parts.badge(model, Material("venom", tone=-0.26)), model.at(scale=(2, 1, 2)):
        _lit_skull(model)
