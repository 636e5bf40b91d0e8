"""The dwarves' guild: a squat hall of great stones under copper, with a mine beside it."""

from tools.artgen import wares
from tools.artgen.buildings import clutter, parts
from tools.artgen.buildings.plot import spot
from tools.artgen.materials import (
    BEAM,
    DARK_PLANK,
    GOLD,
    IRON,
    PLANK,
    STEEL,
    TRIM,
    WOOD,
    Array,
    Material,
    cell_noise,
    masonry,
)
from tools.artgen.model import ORIGIN, Model


def _great_stones(across: Array, up: Array) -> tuple[Array, Array]:
    tone, relief = masonry(across * 0.6, up * 0.6)
    return tone, relief * 1.6


def _standing_seams(across: Array, up: Array) -> tuple[Array, Array]:
    sheet = across / 0.3
    seam = sheet % 1 < 0.2
    return cell_noise(sheet, up * 1.5) * 0.12 + seam * 0.1, seam * 0.035


_GRANITE = Material("rock", _great_stones, tone=0.02)
_COPPER_ROOF = Material("autumn", _standing_seams, tone=-0.33, gloss=0.35)
_COPPER = Material("autumn", tone=-0.2, gloss=0.4)
_GOLD_ORE = GOLD.toned(0.05)
_VERDIGRIS = Material("teal", tone=0.04)


def _war_hammer(model: Model) -> None:
    """Centred on the origin, and about a unit tall."""
    model.tube([(0, 0, -0.48), (0, 0, 0.44)], 0.055, WOOD.toned(0.18))
    model.ball((0, 0, -0.48), 0.08, GOLD)
    model.box((0, 0, 0.05), (0.64, 0.22, 0.32), STEEL.toned(0.1))
    for x in (-0.2, 0.2):
        model.box((x, 0, 0.035), (0.07, 0.25, 0.35), GOLD)


def dwarf_guild(model: Model) -> None:
    with spot(model, east=-0.05, south=0.15, yaw=-18):
        model.box(ORIGIN, (3.1, 2.1, 1.05), _GRANITE, taper=0.86)
        model.box((0, 0, 1), (2.85, 2, 0.12), _VERDIGRIS)
        parts.hip_roof(
            model, (2.4, 1.55, 1.2), rise=0.7, roof=_COPPER_ROOF, top=(1.5, 0.6), flare=0.7
        )
        model.box((0, 0, 1.85), (1.2, 0.5, 0.22), _GRANITE)
        parts.hip_roof(model, (1, 0.3, 2.12), rise=0.28, roof=_COPPER_ROOF, top=(0.8, 0), flare=1)
        parts.chimney(model, (1.05, 0.45, 1), height=1.2, width=0.42)
        parts.flag(model, (-0.4, 0, 2.3))
        for x in (-1.38, 1.38):
            with model.at((x, -0.95, 0)):
                model.box(ORIGIN, (0.58, 0.58, 1.1), _GRANITE.toned(0.06), taper=0.75)
                model.box((0, 0, 1.1), (0.54, 0.54, 0.3), _COPPER, taper=0.15)
        for x in (-0.92, 0.75):
            parts.arch(model, (x, -1.02, 0.42), (0.26, 0.26), frame=_COPPER)
        with model.at((-0.1, -1.1, 0)):
            _great_door(model)
    with spot(model, east=1.05, south=1.25, yaw=8):
        ore_cart(model)
    with spot(model, east=-1.65, south=1.2):
        clutter.barrel(model)


def _great_door(model: Model) -> None:
    model.box((0, 0.15, 0), (1.3, 0.6, 1.1), _GRANITE.toned(0.08), taper=0.85)
    model.box((0, 0.1, 1.05), (1.3, 0.66, 0.2), TRIM)
    frame = [(0.38, 0), (0.34, 0.62), (0.18, 0.84)]
    model.plate((0, -0.17, 0), frame, DARK_PLANK.toned(0.06))
    for z in (0.22, 0.52):
        model.tube([(-0.33, -0.18, z), (0.33, -0.18, z)], 0.035, GOLD.toned(-0.05))
    for side in (-1, 1):
        model.tube([*((side * x, -0.19, z) for x, z in frame), (0, -0.19, 0.84)], 0.07, _COPPER)
    model.box((0, -0.3, 0), (1, 0.3, 0.07), TRIM)
    with model.at((0.03, -0.3, 1.62), pitch=-16, yaw=8):
        parts.plaque(model, ORIGIN, 0.52, _VERDIGRIS.toned(-0.32))
        with model.at((0, -0.14, 0), roll=30, scale=1.05):
            _war_hammer(model)


def ore_cart(model: Model, ore: Material = _GOLD_ORE) -> None:
    for y in (-0.16, 0.16):
        model.tube([(-0.6, y, 0.03), (0.65, y, 0.03)], 0.025, IRON)
    for x in (-0.5, -0.17, 0.17, 0.5):
        model.box((x, 0, 0), (0.1, 0.5, 0.02), BEAM)
    model.box((0, 0, 0.14), (0.5, 0.32, 0.3), PLANK, taper=1.25)
    for x in (-0.17, 0.17):
        with model.at((x, -0.2, 0.15), scale=0.1):
            wares.cartwheel(model)
    for x, y, z in ((-0.17, 0, 0.45), (0.15, -0.03, 0.45), (0, 0.04, 0.52)):
        model.crag((x, y, z), 0.17, ore)


def dwarf_badge(model: Model) -> None:
    with parts.badge(model, _COPPER), model.at((0, -0.1, 0), roll=30, scale=1.05):
        _war_hammer(model)
