"""Timber, stone and ore, for piles in a yard, for emblems and for icons."""

from collections.abc import Iterator

from tools.artgen.materials import Material, cell_noise
from tools.artgen.model import ORIGIN, Model, Point
from tools.artgen.realm.winter import SWEPT

BARK = Material("wood", lambda across, up: (cell_noise(across * 16, up * 2) * 0.14, up * 0), 0.02)
ASHLAR = Material("linen", tone=-0.13, gloss=SWEPT)
ORE = Material("russet", tone=0.08, gloss=0.45)
INGOT = Material("steel", tone=0.02, gloss=0.5)
_END_GRAIN = Material("thatch", tone=0.3)
_SLAG = Material("night", tone=0.16, gloss=0.3)


def _pyramid(rows: int) -> Iterator[tuple[float, int]]:
    """The place across, and the layer, of each thing in a stack."""
    for layer in range(rows):
        for index in range(rows - layer):
            yield index - (rows - layer - 1) / 2, layer


def log(model: Model, centre: Point, radius: float, length: float) -> None:
    """It lies north to south."""
    with model.at(centre, pitch=90):
        model.lathe(ORIGIN, [(radius, -length / 2), (radius, length / 2), (0, length / 2)], BARK)
        with model.at((0, 0, length / 2), scale=radius):
            model.lathe(ORIGIN, [(0.86, 0.03), (0, 0.05)], _END_GRAIN)
            model.lathe(ORIGIN, [(0.48, 0.07), (0.36, 0.07)], _END_GRAIN.toned(-0.24))


def logs(model: Model, rows: int = 3, length: float = 0.9) -> None:
    for across, layer in _pyramid(rows):
        log(model, (across * 0.29, 0, 0.14 + layer * 0.25), 0.145, length)


def blocks(model: Model, rows: int = 2, depth: int = 2) -> None:
    for across, layer in _pyramid(rows):
        for row in range(depth):
            foot = (across * 0.43, (row - (depth - 1) / 2) * 0.4, layer * 0.31)
            with model.at(foot, yaw=model.random.normal(0, 5)):
                model.box(ORIGIN, (0.36, 0.36, 0.29), ASHLAR.toned(model.random.normal(0, 0.05)))


def ore(model: Model, rows: int = 3) -> None:
    for index, (across, layer) in enumerate(_pyramid(rows)):
        for north in (-0.1 * (rows - layer), 0.1 * (rows - layer - 1)):
            lump = _SLAG if (index + (north >= 0)) % 3 == 2 else ORE
            model.crag((across * 0.29, north, 0.1 + layer * 0.19), 0.23, lump)


def ingots(model: Model, rows: int = 3, metal: Material = INGOT) -> None:
    for across, layer in _pyramid(rows):
        model.box((across * 0.27, 0, layer * 0.15), (0.24, 0.55, 0.14), metal, taper=0.78)


def wood_sign(model: Model) -> None:
    """The signs are about two units across, and centred on the origin."""
    with model.at((0, 0, -0.75), yaw=-24, pitch=8, scale=2.9):
        logs(model, rows=2, length=0.55)


def stone_sign(model: Model) -> None:
    with model.at((0, 0, -0.75), yaw=-22, pitch=12, scale=(2.2, 2.2, 2.4)):
        blocks(model, depth=1)


def ore_sign(model: Model) -> None:
    model.crag((0.05, 0.5, 0.25), (0.62, 0.5, 0.8), ORE.toned(0.04))
    model.crag((-0.55, 0.1, -0.4), (0.58, 0.5, 0.7), ORE)
    model.crag((0.6, 0.3, -0.15), (0.45, 0.4, 0.6), ORE.toned(-0.06))
    with model.at((0.35, -0.7, -0.8), yaw=32, pitch=26):
        model.box(ORIGIN, (1.3, 0.62, 0.42), INGOT.toned(-0.04), taper=0.78)
