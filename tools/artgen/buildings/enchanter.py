"""The enchanter's: a workshop that crystals have burst through, under a sword that floats."""

import numpy as np

from tools.artgen import gear, symbols
from tools.artgen.buildings import parts
from tools.artgen.buildings.plot import spot
from tools.artgen.materials import GOLD, MAGIC, STONE, TRIM, Material, shingles
from tools.artgen.model import ORIGIN, Model, Point

_AMETHYST = Material("violet", tone=0.14, gloss=0.5)
_ROOF = Material("water", shingles, tone=-0.24)
_RICH_ROOF = Material("violet", shingles, tone=-0.16)
_RUNES = 5


def enchanter(model: Model, level: int) -> None:
    if level > 1:
        for east, south, height in ((-0.98, 0, 2.3), (1, -0.4, 2.5)):
            with spot(model, east=east, south=south):
                parts.turret(model, ORIGIN, radius=0.34, height=height, roof=None)
                _crystals(model, (0, 0, height), 0.8, roll=0)
    with spot(model, east=0.05, south=0.25, yaw=-20):
        size = (1.65, 1.5, 1.2)
        model.box(ORIGIN, size, STONE)
        parts.hip_roof(
            model, size, rise=0.75, roof=_ROOF if level == 1 else _RICH_ROOF, top=(0.7, 0.7)
        )
        parts.door(model, (0, -0.72, 0), frame=GOLD)
        for yaw, x, y in ((0, -0.56, -0.75), (0, 0.56, -0.75), (90, -0.3, -0.83), (90, 0.3, -0.83)):
            with model.at(yaw=yaw):
                parts.arch(model, (x, y, 0.42), (0.22, 0.42), fill=MAGIC, frame=TRIM)
        model.lathe((0, 0, 1.88), [(0.45, 0), (0.3, 0.1), (0.5, 0.28), (0.42, 0.28)], GOLD)
        model.lathe((0, 0, 2.14), [(0.43, 0), (0, 0.02)], Material("violet", glow=True))
        _crystals(model, (-0.85, 0.1, 1.1), 0.85, roll=-32)
        _crystals(model, (1.05, 0.3, 0), 1.35, roll=14)
    with spot(model, east=-1.05, south=0.95):
        _crystals(model, ORIGIN, 0.6, roll=-8)
    with spot(model, east=0.85, south=1.1):
        model.lathe(ORIGIN, [(0.22, 0), (0.2, 0.2), (0, 0.2)], TRIM)
        with model.at((0, 0, 0.2)):
            gear.anvil(model, GOLD)


def _crystals(model: Model, foot: Point, scale: float, *, roll: float) -> None:
    for lean, pitch, height in ((0, -5, 1), (-28, 15, 0.6), (26, 20, 0.5)):
        with model.at(foot, roll=roll + lean, pitch=pitch, scale=scale), model.at(yaw=50):
            model.box(ORIGIN, (0.2, 0.2, height), _AMETHYST, taper=1.35)
            model.box((0, 0, height), (0.27, 0.27, 0.28), _AMETHYST.toned(0.08), taper=0.02)


def runes(model: Model, phase: float) -> None:
    """The sword bobs, and stars go round it."""
    with spot(model, east=0.05, south=0.25, yaw=0):
        with model.at(
            (0, 0, 3.75 + 0.06 * np.sin(phase * 2 * np.pi)), roll=180, scale=(2.2, 1, 1.75)
        ):
            gear.sword(model)
        for index in range(_RUNES):
            angle = (index + phase) * 2 * np.pi / _RUNES
            with model.at((0.66 * np.cos(angle), 0.5 * np.sin(angle), 3), pitch=-30, scale=0.2):
                symbols.cushion(model, symbols.star(points=4, inner=0.42), MAGIC.toned(0.05))
