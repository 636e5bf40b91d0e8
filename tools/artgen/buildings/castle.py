"""The castle: a hall behind walls, then a great tower, then a white palace roofed with gold."""

from tools.artgen import gear
from tools.artgen.buildings import clutter, parts
from tools.artgen.buildings.plot import spot
from tools.artgen.materials import (
    COBBLE,
    DARK_PLANK,
    GILDED,
    GOLD,
    RED,
    ROYAL,
    STONE,
    TRIM,
    Material,
    masonry,
)
from tools.artgen.model import ORIGIN, Model, Point

_MARBLE = Material("linen", masonry, tone=-0.03)


def castle(model: Model, level: int) -> None:
    wall = _MARBLE if level == 3 else STONE
    with spot(model, east=0, south=0.42, yaw=-19):
        _bailey(model, level, wall)
        (_hall, _stronghold, _palace)[level - 1](model)
        with model.at((0.15, -2.1, 0)):
            _gatehouse(model, level, wall)
    for east, south, bloom in ((-2.55, 1.95, "linen"), (-1.95, 2.1, "gold"), (2.3, 1.95, "red")):
        with spot(model, east=east, south=south, scale=1.15):
            clutter.bush(model, bloom)
    with spot(model, east=2.45, south=1.1):
        clutter.stores(model)
    if level == 1:
        for east, south, scale in ((-2.35, -0.7, 0.95), (-2.1, -1.5, 1.05)):
            with spot(model, east=east, south=south, scale=scale):
                clutter.fir(model)


def _bailey(model: Model, level: int, wall: Material) -> None:
    height = 1 + 0.2 * level
    front, west, east = ((1.95, 2.5, 2), (2.35, 3.2, 2.7), (2.75, 4, 3.7))[level - 1]
    model.box(ORIGIN, (3.6, 3.8, 0.3), COBBLE)
    for side in (-1, 1):
        parts.rampart(model, (0, side * 1.9, 0), (3.6, 0.45, height), wall)
        parts.rampart(model, (side * 1.8, 0, 0), (0.45, 3.8, height), wall)
    for foot, tall, roof in (
        ((-1.75, -1.9, 0), front, ROYAL),
        ((1.75, -1.9, 0), front, ROYAL),
        ((-1.75, 1.9, 0), west, ROYAL),
        ((1.75, 1.9, 0), east, ROYAL if level > 1 else None),
    ):
        parts.turret(model, foot, radius=0.5, height=tall, roof=roof, wall=wall)
        if level == 3:
            _gilding(model, foot, radius=0.5, height=tall)


def _gilding(model: Model, foot: Point, *, radius: float, height: float) -> None:
    """A gold hem and cap for a turret's spire."""
    with model.at(foot), model.at((0, 0, height), scale=radius):
        model.lathe(ORIGIN, [(1.38, -0.2), (1.46, -0.08), (1.33, 0.08)], GOLD)
        model.lathe(ORIGIN, [(0.52, 1.5), (0.22, 2.1), (0.03, 2.75)], GOLD)


def _hall(model: Model) -> None:
    with model.at((-0.1, 0.6, 0), yaw=90):
        parts.hall(model, (1.7, 2.5, 2.45), rise=1.25, roof=ROYAL, wall=STONE)
    with model.at((-0.15, -0.05, 0)):
        parts.hall(model, (1.25, 1.3, 2.65), rise=1.05, roof=ROYAL, wall=STONE)
    parts.turret(model, (0.8, 1.3, 0), radius=0.58, height=3.9, roof=ROYAL)
    parts.chimney(model, (-0.8, 0.3, 2.6), height=1.15)


def _stronghold(model: Model) -> None:
    with model.at((0, 0.6, 0), yaw=90):
        parts.hall(model, (1.7, 3.4, 2.7), rise=1.15, roof=ROYAL, wall=STONE)
    parts.chimney(model, (1.3, 0.3, 2.8), height=1.15)
    with model.at((-0.05, 0.3, 0)):
        parts.walls(model, (1.65, 1.65, 4.85), STONE)
        parts.rampart(model, (0, 0, 4.8), (1.9, 1.9, 0.35))
        parts.hip_roof(model, (1.15, 1.15, 5.35), rise=1.35, roof=ROYAL, flare=1.8)
        parts.flag(model, (0, 0, 6.55))
        with model.at((0, -0.95, 4.7), scale=1.55):
            parts.banner(model, ORIGIN)


def _palace(model: Model) -> None:
    with model.at((0, 0.6, 0), yaw=90):
        parts.hall(model, (1.8, 3.9, 3.2), rise=1.2, roof=ROYAL, wall=_MARBLE)
    parts.chimney(model, (1.55, 0.3, 3.3), height=1.15)
    with model.at((-0.05, 0.4, 0)):
        _crowned_tower(model)
    with model.at((0, -0.55, 0)):
        parts.hall(model, (1.5, 1.1, 3.3), rise=1.05, roof=GILDED, wall=_MARBLE)
    for x in (-1.08, 1):
        parts.turret(
            model, (x, -0.2, 0), radius=0.33, height=4.75, roof=GILDED, wall=_MARBLE, flagged=False
        )


def _crowned_tower(model: Model) -> None:
    shaft = [(0.85, 0), (0.78, 4.5), (1.02, 4.75), (1.02, 4.95), (0.72, 4.95), (0.72, 5.85)]
    model.lathe(ORIGIN, shaft, _MARBLE)
    model.lathe((0, 0, 4.88), [(1.04, 0), (1.06, 0.1), (0.96, 0.12)], GOLD)
    for yaw in range(-61, 120, 40):
        with model.at(yaw=yaw):
            parts.arch(model, (0, -0.71, 5.08), (0.22, 0.46), frame=GOLD)
    dome = [(0.84, 0), (0.95, 0.25), (0.9, 0.55), (0.62, 0.9), (0.25, 1.15), (0.06, 1.5)]
    model.lathe((0, 0, 5.8), dome, GILDED.toned(-0.1))
    with model.at((0, 0, 7.15), scale=1.35):
        parts.flag(model, ORIGIN)


def _gatehouse(model: Model, level: int, wall: Material) -> None:
    height = 1.5 + 0.2 * level
    parts.rampart(model, ORIGIN, (1.45, 0.9, height), wall)
    frame = GOLD if level == 3 else TRIM
    parts.arch(model, (0, -0.46, 0), (0.8, 1.12), fill=DARK_PLANK.toned(0.1), frame=frame)
    crown = 1 + 0.15 * level
    with model.at((0, -0.5, 1.32), pitch=-8, scale=(crown, 0.6, crown)):
        gear.crown(model)
    for x in (-1.08, 0.95):
        parts.banner(model, (x, -0.08, height - 0.58))
    for step in range(3):
        width, depth, rise = 1 + step * 0.2, 0.3 + step * 0.3, 0.15 - step * 0.05
        model.box((0, -0.55, 0), (width, depth, rise), TRIM)
        if level == 3:
            model.box((0, -0.55, 0), (0.62, depth + 0.04, rise + 0.02), RED)
    if level > 1:
        for x in (-0.72, 0.72):
            _bartizan(model, (x, -0.42, height), wall, GILDED if level == 3 else ROYAL)


def _bartizan(model: Model, corner: Point, wall: Material, roof: Material) -> None:
    model.lathe(corner, [(0, -0.6), (0.21, -0.3), (0.21, 0.3)], wall)
    model.lathe(corner, [(0.3, 0.27), (0.13, 0.55), (0, 0.95)], roof)
