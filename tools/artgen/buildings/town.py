"""The watchtower and the houses."""

from tools.artgen import gear
from tools.artgen.buildings import clutter, parts
from tools.artgen.buildings.plot import spot
from tools.artgen.materials import (
    BEAM,
    COBBLE,
    GOLD,
    INK,
    PLANK,
    RED,
    ROYAL,
    SLATE,
    STONE,
    THATCH,
    TILE,
    TRIM,
    WOOD,
)
from tools.artgen.model import ORIGIN, Model


def watchtower(model: Model) -> None:
    with spot(model, east=0, south=0.2):
        model.box(ORIGIN, (1.3, 1.3, 0.3), COBBLE, taper=0.92)
        model.box(ORIGIN, (1.14, 1.14, 2), STONE, taper=0.8)
        parts.door(model, (0, -0.56, 0), width=0.4, frame=TRIM)
        with model.at((0, -0.46, 1.2), scale=1.15):
            gear.shield(model)
        with model.at(yaw=90):
            parts.arch(model, (0, -0.5, 1), (0.15, 0.38), frame=TRIM)
        _hoarding(model)
        parts.hip_roof(model, (1.05, 1.05, 2.8), rise=0.95, roof=ROYAL, flare=2)
        parts.flag(model, (0, 0, 3.6))


def _hoarding(model: Model) -> None:
    model.box((0, 0, 1.72), (0.95, 0.95, 0.2), BEAM, taper=1.35)
    model.box((0, 0, 1.92), (1.3, 1.3, 0.34), PLANK.toned(0.08))
    model.box((0, 0, 2.26), (0.85, 0.85, 0.55), INK)
    for yaw in range(0, 360, 90):
        with model.at(yaw=yaw):
            model.tube([(0.62, -0.62, 1.9), (0.58, -0.58, 2.75)], 0.055, WOOD)
            model.tube([(-0.65, -0.65, 2.27), (0.65, -0.65, 2.27)], 0.045, RED.toned(-0.05))
            model.ball((0.66, -0.66, 2.28), 0.06, GOLD)


def _house_chimney(model: Model) -> None:
    """The same on every house, because a clip has one smoke point for all its variants."""
    with spot(model, east=0.42, south=0.1):
        parts.chimney(model, ORIGIN, height=2.1, width=0.27)


def thatched_cottage(model: Model) -> None:
    with spot(model, east=0, south=0.12, scale=0.94):
        parts.hall(model, (1.15, 1.3, 0.98), rise=1.05, roof=THATCH, entrance=True)
    _house_chimney(model)
    with spot(model, east=0.62, south=0.68, scale=0.85):
        clutter.woodpile(model)


def tiled_cottage(model: Model) -> None:
    with spot(model, east=0, south=0.05, scale=0.95):
        with model.at(yaw=90):
            parts.hall(model, (1.05, 1.35, 1), rise=0.9, roof=TILE)
        with model.at((-0.12, -0.45, 0)):
            parts.hall(model, (0.75, 0.7, 0.92), rise=0.62, roof=TILE, entrance=True)
    _house_chimney(model)
    with spot(model, east=0.48, south=0.7):
        clutter.bush(model, "red")


def town_house(model: Model) -> None:
    with spot(model, east=0, south=0.12, scale=0.94):
        parts.hall(model, (1.12, 1.25, 1.55), rise=0.85, roof=SLATE.toned(0.08), entrance=True)
    _house_chimney(model)
    with spot(model, east=0.68, south=0.62):
        clutter.barrel(model)
    with spot(model, east=0.25, south=0.8, scale=0.7):
        clutter.bush(model, "gold")
