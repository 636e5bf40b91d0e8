"""The ward's halls. Each has a roof and an emblem of its own, and gains a part at every stage."""

from dataclasses import replace

import numpy as np

from tools.artgen import gear, wares
from tools.artgen.buildings import clutter, parts
from tools.artgen.buildings.shops import stall
from tools.artgen.materials import (
    COBBLE,
    FIRE,
    GILDED,
    GOLD,
    LINEN,
    PLANK,
    PLASTER,
    RED,
    STEEL,
    STONE,
    TEAM,
    TILE,
    TRIM,
    Material,
)
from tools.artgen.model import ORIGIN, Model, Point
from tools.artgen.realm import castle_icons
from tools.artgen.realm.castle.fittings import (
    TURN,
    facing,
    gabled_hall,
    long_hall,
    person,
    roofing,
    sign,
)
from tools.artgen.realm.strongholds import MARBLE
from tools.artgen.realm.winter import SWEPT

_DOME = [(np.cos(angle), np.sin(angle)) for angle in np.linspace(0, np.pi / 2, 9)]
_SCARLET = roofing("red", 0)
_VIOLET = roofing("violet", 0.05)
_SOOTY = roofing("slate", 0.04)


def _dome(model: Model, foot: Point, radius: float, drum: float, cap: Material) -> None:
    with model.at(foot):
        model.lathe(ORIGIN, [(radius, 0), (radius, drum), (radius + 0.1, drum + 0.05)], MARBLE)
        for yaw in (-25, 18, 61):
            with model.at(yaw=yaw):
                parts.arch(model, (0, -radius, drum - 0.42), (0.17, 0.32), frame=TRIM)
        with model.at((0, 0, drum + 0.05), scale=radius + 0.06):
            model.lathe(ORIGIN, _DOME, cap)
            model.lathe((0, 0, 0.97), [(0.2, 0), (0.1, 0.12), (0.16, 0.24), (0, 0.6)], GOLD)


def tavern(model: Model, stage: int) -> None:
    height = (0.9, 1.05, 1.5, 1.65)[stage - 1]
    gabled_hall(model, (0, -0.2, 0), (1.35, 1.5, height), TILE, PLASTER)
    if stage > 1:
        length = (2.6, 3.1, 3.6)[stage - 2]
        long_hall(model, (0, 0.3, 0), (length, 1.3, height - 0.05), TILE, PLASTER)
        parts.chimney(model, (length / 2 - 0.3, 0.4, height), height=1.05)
    if stage == 4:
        gabled_hall(model, (1.35, -0.45, 0), (1.05, 1.2, 1.1), TILE, PLASTER)
        parts.turret(model, (-1.7, -0.3, 0), radius=0.4, height=1.9, roof=TILE, wall=PLASTER)
    with (
        sign(model, (0, -1.3, height + 0.5), 0.46 + stage * 0.035, Material("pine", tone=-0.15)),
        model.at((-0.15, 0, -0.85), pitch=10, scale=1.6),
    ):
        wares.tankard(model)
    barrels = ((-0.95, -0.9, 0), (-1.3, -0.85, 0), (-1.12, -0.87, 0.37), (-1.1, -1.25, 0))
    for foot in barrels[:stage]:
        clutter.barrel(model, foot)
    guests = ((0.6, -1.35, "leaf"), (-0.5, -1.45, "violet"), (1, -1.45, "team"))
    for x, y, cloth in guests[: stage - 1]:
        person(model, (x, y, 0), Material(cloth, tone=0.1))


def barracks(model: Model, stage: int) -> None:
    length, height = ((1.8, 0.9), (2.5, 1.1), (2.8, 1.5), (3.1, 1.65))[stage - 1]
    wall = PLANK if stage == 1 else STONE
    long_hall(model, (0, 0.3, 0), (length, 1.35, height), _SCARLET, wall)
    parts.door(model, (0, -0.38, 0), frame=TRIM)
    with (
        sign(model, (0, -0.62, height + 0.35), 0.46 + stage * 0.04, TEAM.toned(-0.15)),
        model.at(scale=2.3),
    ):
        gear.crossed_swords(model)
    for x in ((), (1.35,), (-1.45, 1.45), (-1.65, 1.65))[stage - 1]:
        roof = _SCARLET if stage == 4 else None
        parts.turret(model, (x, -0.15, 0), radius=0.44, height=height + 0.45, roof=roof)
    with model.at((-0.85, -0.95, 0), scale=0.9):
        clutter.weapon_rack(model)
    if stage > 2:
        with model.at((-1.5, -1.15, 0)):
            clutter.archery_butt(model)
    for place in range(stage * 2):
        foot = (0.3 + place // 2 * 0.38, -0.9 - place % 2 * 0.42, 0)
        person(model, foot, RED.toned(0.08), armed=True)


def arsenal(model: Model, stage: int) -> None:
    width, height = ((1.2, 0.85), (1.4, 1.05), (1.45, 1.35), (1.5, 1.65))[stage - 1]
    gabled_hall(model, (-0.45, 0, 0), (width, 1.4, height), _SOOTY, PLANK if stage == 1 else STONE)
    if stage > 2:
        long_hall(model, (0.1, 0.55, 0), (2.5, 1.1, height - 0.15), _SOOTY, STONE)
    with (
        sign(model, (-0.45, -1.1, height + 0.45), 0.44 + stage * 0.03, RED.toned(-0.2)),
        model.at((-0.25, 0, -0.5), scale=(2.7, 2, 3)),
    ):
        gear.anvil(model, STEEL.toned(0.16))
    with model.at((0.75, -0.2, 0), scale=0.55 + stage * 0.09):
        model.box(ORIGIN, (1.2, 1.2, 1.05), COBBLE, taper=0.85)
        parts.arch(model, (0, -0.6, 0.1), (0.66, 0.72), fill=FIRE.toned(0.05), frame=TRIM)
        _flue(model, (0, 0, 1), 0.7 + stage * 0.2)
    if stage == 4:
        parts.turret(model, (1.45, 0.45, 0), radius=0.45, height=2, roof=_SOOTY, flagged=False)
    if stage > 1:
        with model.at((-1.2, -0.95, 0), scale=0.85):
            clutter.weapon_rack(model)
    if stage > 2:
        with model.at((0.85, -1.25, 0), scale=0.3 + stage * 0.06):
            castle_icons.ram(model)


def _flue(model: Model, foot: Point, height: float) -> None:
    parts.chimney(model, foot, height=height, width=0.45)
    with model.at(np.add(foot, (0, 0, height + 0.05)), scale=0.7):
        clutter.flame(model)


def library(model: Model, stage: int) -> None:
    width, height = ((1.6, 1), (2.3, 1.25), (2.7, 1.65), (3, 1.9))[stage - 1]
    size = (width, 1.5, height)
    parts.walls(model, size, PLASTER if stage == 1 else STONE, entrance=True)
    parts.hip_roof(model, size, rise=0.85, roof=_VIOLET, top=(width - 1.2, 0), flare=1)
    with facing(model, (0, -1.05, height + 0.15), 0.95 + stage * 0.08):
        wares.open_book(model, TEAM)
    if stage > 1:
        parts.turret(
            model,
            (-width / 2, -0.45, 0),
            radius=0.38,
            height=height + 0.6,
            roof=_VIOLET,
            flagged=False,
        )
    if stage > 2:
        cap = Material("violet", tone=0.08, gloss=0.3)
        _dome(model, (0, 0.2, height + 0.4), 0.2 + stage * 0.12, stage * 0.2, cap)
    if stage == 4:
        parts.turret(model, (1.5, -0.2, 0), radius=0.45, height=3.1, roof=None)
        with model.at((1.45, -0.2, 3.2), roll=35, scale=0.95):
            wares.telescope(model)


def bank(model: Model, stage: int) -> None:
    width, height = ((1.4, 1), (1.9, 1.25), (2, 1.55), (2.1, 1.8))[stage - 1]
    wall = STONE if stage == 1 else MARBLE
    model.box(ORIGIN, (width, 1.6, height), wall)
    parts.gable_roof(model, (width, 1.7, height), width * 0.42, GILDED, wall, verge=GOLD)
    parts.door(model, (0, -0.8, 0), width=0.5, frame=GOLD)
    for x in (-0.85, -0.5, 0.5, 0.85) if stage > 1 else ():
        model.tube([(x, -0.92, 0), (x, -0.92, height - 0.1)], 0.085, LINEN.toned(0.1))
    with facing(model, (0, -1.25, height + 0.35), 0.42 + stage * 0.04), model.at(pitch=90):
        gear.coin(model)
    for side in ((), (), (1,), (-1, 1))[stage - 1]:
        with model.at((side * 1.35, 0.1, 0)):
            parts.walls(model, (0.95, 1.3, height - 0.5), wall)
            parts.hip_roof(model, (0.85, 1.2, height - 0.5), rise=0.6, roof=GILDED)
    if stage > 2:
        _dome(model, (0, 0.4, height + 0.3), stage * 0.17, stage * 0.24, GOLD)
    with model.at((0.95, -1.25, 0)):
        gear.chest(model)
    for x in (-0.9, -1.35, 1.55)[: stage - 1]:
        with model.at((x, -1.25, 0), scale=0.9):
            gear.sack(model)


_STALLS = (
    ((-1.2, 0.1), RED, ("goblin", "gold", "red")),
    ((1.25, 0.1), TEAM, ("autumn", "linen", "violet")),
    ((-2.35, -0.1), Material("leaf"), ("red", "gold", "autumn")),
    ((2.4, -0.1), Material("gold"), ("red", "leaf", "autumn")),
    ((-1.5, -1.55), Material("violet"), ("teal", "gold", "pink")),
    ((1.55, -1.55), Material("autumn"), ("leaf", "red", "linen")),
)


def market(model: Model, stage: int) -> None:
    """It stays low, since the citadel stands behind it."""
    with model.at(yaw=-TURN):
        for (x, y), cloth, produce in _STALLS[: (1, 2, 4, 6)[stage - 1]]:
            with model.at((x, y, 0), yaw=-x * 7, scale=1.05):
                stall(model, replace(cloth, tone=-0.14, gloss=SWEPT), produce)
            person(model, (x * 0.55 + 0.1, y * 0.6 - 0.95, 0), cloth.toned(0.1))
        height = _market_cross(model, stage)
        with model.at((0, 0.75, height + 0.45), pitch=-15, scale=0.48 + stage * 0.05):
            castle_icons.scales(model)


def _market_cross(model: Model, stage: int) -> float:
    """A pillar, and later a pillared hall. Gives the height of its top."""
    with model.at((0, 0.9, 0)):
        if stage < 3:
            model.lathe(
                ORIGIN,
                [(0.45, 0), (0.45, 0.15), (0.2, 0.2), (0.16, 0.7), (0.3, 0.8), (0, 0.8)],
                TRIM,
            )
            return 0.8
        width = 1.5 if stage == 3 else 2.3
        parts.walls(model, (width - 0.3, 0.8, 1.05), PLASTER, entrance=True)
        for x in np.linspace(-width / 2, width / 2, 4):
            model.tube([(x, -0.55, 0), (x, -0.55, 1.05)], 0.08, TRIM)
        parts.hip_roof(
            model, (width, 1.1, 1.1), rise=0.55, roof=roofing("plum", -0.06), top=(width - 1, 0)
        )
        return 1.55
