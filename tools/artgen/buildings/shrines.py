"""The six faiths' shrines. No two share a material or a shape."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tools.artgen import faiths, gear, symbols
from tools.artgen.buildings import clutter, parts
from tools.artgen.buildings.plot import spot
from tools.artgen.land import trees, wilds
from tools.artgen.materials import (
    BEAM,
    BONE,
    DARK_PLANK,
    FIRE,
    GOLD,
    HIDE,
    INK,
    LINEN,
    MAGIC,
    RED,
    THATCH,
    TILE,
    TRIM,
    WOOD,
    Array,
    Material,
    masonry,
    shingles,
    straw,
)
from tools.artgen.model import ORIGIN, Model, Point

_BRICK = Material("russet", masonry, tone=-0.04)
_WHITE_STONE = Material("linen", masonry, tone=0.1)
_SAFFRON = Material("autumn", shingles, tone=-0.02)
_MOONSTONE = Material("drift", masonry, tone=-0.02)
_INDIGO = Material("granite", shingles, tone=-0.34)
_MOONLIGHT = Material("spirit", tone=0.06, glow=True)
_BASALT = Material("rime", masonry, tone=-0.12)
_BONE_STONE = Material("pallor", masonry, tone=-0.08)
_GREY_ROCK = Material("rock", wilds.weathering, tone=0.02)
_CLOUD_HEIGHT = 3.75


def _roundel(model: Model, centre: Point, radius: float, faith: faiths.Faith) -> None:
    with model.at(centre, pitch=-14, yaw=8, scale=radius):
        faiths.roundel(model, faith)


def badge(model: Model, faith: faiths.Faith) -> None:
    with model.at((0, 0, 1.2)):
        faiths.roundel(model, faith)


def hearth_shrine(model: Model) -> None:
    """A long, low house round one great fireplace, with a bell to call the watch."""
    with spot(model, east=0, south=0.2, yaw=-14):
        with model.at((0.1, 0.3, 0), yaw=90):
            parts.hall(model, (1.45, 2.9, 1.05), rise=1.3, roof=THATCH)
        with model.at((1.2, 0.25, 2)):
            for x in (-0.24, 0.24):
                model.box((x, 0, 0), (0.09, 0.3, 0.95), WOOD)
            model.lathe((0, -0.08, 0.4), [(0.2, 0), (0.13, 0.1), (0.11, 0.28), (0, 0.36)], GOLD)
            parts.gable_roof(model, (0.4, 0.25, 1), 0.36, TILE, WOOD)
        with model.at((-0.3, -0.55, 0), scale=0.95):
            _great_fireplace(model)
    with spot(model, east=1.45, south=1.1):
        clutter.woodpile(model)
    with spot(model, east=-1.75, south=1.1, yaw=0):
        clutter.lantern(model)
    with spot(model, east=0.85, south=1.2, scale=0.9):
        clutter.bush(model, "red")


def _great_fireplace(model: Model) -> None:
    model.box(ORIGIN, (1.7, 1.3, 1.4), _BRICK)
    model.box((0, 0, 1.36), (1.9, 1.5, 0.14), WOOD.toned(0.08))
    model.box((0, 0, 1.5), (1.6, 1.2, 1.15), _BRICK, taper=0.52)
    model.box((0, 0, 2.6), (0.82, 0.64, 0.85), _BRICK)
    model.box((0, 0, 3.4), (1.02, 0.84, 0.15), TRIM)
    for x in (-0.22, 0.22):
        model.lathe(
            (x, 0, 3.55), [(0.17, 0), (0.13, 0.28), (0.17, 0.32), (0.11, 0.32)], Material("tile")
        )
        model.lathe((x, 0, 3.85), [(0.12, 0), (0, 0)], INK)
        model.mark("smoke", (x, 0, 3.92))
    parts.arch(
        model,
        (0, -0.65, 0),
        (1.15, 1.2),
        fill=Material("russet", tone=-0.55, glow=True),
        frame=TRIM,
    )
    model.box((0, -0.95, 0), (1.5, 0.7, 0.1), TRIM)
    with model.at((0, -0.88, 0.1), scale=(2, 1, 1.55)):
        clutter.flame(model)
    for side in (-1, 1):
        model.tube([(side * 0.4, -1.15, 0.16), (-side * 0.2, -1, 0.26)], 0.08, BEAM)
    _roundel(model, (0, -0.75, 2.15), 0.5, faiths.HEARTH)


def hunt_shrine(model: Model) -> None:
    """The white stag on its rock, over a lodge of hides in an autumn grove."""
    for east, south, scale in ((-1.3, -0.55, 0.95), (1.4, -0.7, 0.8)):
        with spot(model, east=east, south=south, scale=scale):
            trees.broadleaf(model, "russet", tone=0.08)
    with spot(model, east=0.35, south=-0.1, yaw=-8):
        model.crag((0, 0, 0.5), (1.2, 0.85, 1.25), _GREY_ROCK)
        model.box((0.1, 0, 1.1), (1.5, 0.85, 0.5), _GREY_ROCK.toned(0.06), taper=0.92)
        for x, y, z in (
            (-0.6, -0.4, 1.4),
            (0.75, -0.45, 1.3),
            (0.95, -0.4, 0.9),
            (0.25, -0.6, 1.2),
        ):
            with model.at((x, y, z), scale=(1.2, 1, 0.7)):
                model.foliage(ORIGIN, 0.22, Material("grass", tone=-0.04))
        with model.at((0.1, 0, 1.6), scale=1.12):
            _white_stag(model)
    with spot(model, east=-0.6, south=0.6, yaw=-16):
        size = (1.15, 1.15, 0.5)
        model.box(ORIGIN, size, DARK_PLANK)
        parts.gable_roof(
            model, size, 1.05, Material("hide", straw, tone=-0.04), DARK_PLANK, verge=BONE
        )
        parts.arch(model, (0, -0.6, 0), (0.5, 0.8), frame=BONE)
        for side in (-1, 1):
            model.tube(
                [(0, -0.78, 1.55), (side * 0.2, -0.8, 1.75), (side * 0.22, -0.8, 1.98)],
                0.06,
                BONE,
                tip=0.02,
            )
    with spot(model, east=1.25, south=0.95, yaw=-10):
        for x in (-0.42, 0.42):
            model.tube([(x, 0, 0), (x, 0, 1)], 0.04, WOOD)
        model.tube([(-0.5, 0, 0.9), (0.5, 0, 0.9)], 0.035, WOOD)
        pelt = [(0.38, 0.15), (0.22, 0.32), (0.22, 0.66), (0.38, 0.86)]
        model.plate((0, -0.04, 0), pelt, HIDE.toned(0.22))
        with model.at((0, -0.08, 0.52), scale=0.19):
            symbols.paw(model)
    with spot(model, east=0.4, south=1.15, scale=0.8):
        clutter.campfire(model)
    with spot(model, east=-1.6, south=0.95):
        wilds.bush(model, "red")


def _white_stag(model: Model) -> None:
    """It stands side on, with its head to the west and turned south."""
    coat = LINEN.toned(0.1)
    model.tube([(-0.25, 0, 0.72), (0.38, 0, 0.7)], 0.24, coat, tip=0.21)
    for y in (-0.12, 0.12):
        model.tube(
            [(0.42, y, 0.62), (0.52 + y * 0.5, y, 0.32), (0.47 + y * 0.7, y, 0)],
            0.11,
            coat,
            tip=0.04,
        )
    model.tube([(-0.26, 0.1, 0.6), (-0.27, 0.1, 0)], 0.085, coat, tip=0.04)
    model.tube(
        [(-0.3, -0.12, 0.6), (-0.6, -0.14, 0.45), (-0.52, -0.14, 0.2)], 0.085, coat, tip=0.04
    )
    model.tube([(0.55, 0, 0.8), (0.68, 0, 0.96)], 0.07, coat, tip=0.03)
    model.tube([(-0.3, 0, 0.8), (-0.45, -0.05, 1.25)], 0.2, coat, tip=0.13)
    with model.at((-0.46, -0.08, 1.32), yaw=-12):
        model.tube([ORIGIN, (-0.06, -0.3, -0.08)], 0.16, coat, tip=0.08)
        model.ball((-0.07, -0.38, -0.08), 0.05, INK)
        for side in (-1, 1):
            model.ball((side * 0.1 - 0.02, -0.15, 0.06), 0.033, INK)
            model.tube([(side * 0.12, 0, 0.04), (side * 0.32, 0, 0.06)], 0.06, coat, tip=0.025)
        with model.at((0, 0, 0.1), scale=0.78):
            faiths.antlers(model, GOLD.toned(0.08))


def sun_shrine(model: Model) -> None:
    """A stair that climbs three terraces to the sun."""
    with spot(model, east=0, south=0.2, yaw=-18):
        for tier, (width, depth) in enumerate(((3, 2.1), (2.15, 1.5), (1.35, 0.9))):
            with model.at((0, tier * 0.08, tier * 0.78)):
                model.box(ORIGIN, (width, depth, 0.7), _WHITE_STONE, taper=0.93)
                parts.hip_roof(
                    model,
                    (width - 0.4, depth - 0.4, 0.74),
                    rise=0.26,
                    roof=_SAFFRON,
                    top=(width - 0.9, depth - 0.65),
                    flare=1,
                )
                for side in (-1, 1):
                    model.ball((side * width / 2, -depth / 2, 0.72), 0.08, GOLD)
                    for x in np.arange(0.65, width / 2 - 0.1, 0.45):
                        parts.arch(model, (side * x, -depth / 2, 0.24), (0.17, 0.3), frame=GOLD)
        for step in range(12):
            y, height = -1.85 + step * 0.125, 0.2 * (step + 1)
            model.box((0, y, 0), (0.8, 0.14, height), TRIM.toned(0.1))
            model.box((0, y - 0.01, height - 0.2), (0.4, 0.15, 0.21), RED.toned(0.04))
        model.box((0, 0.15, 2.3), (0.5, 0.4, 0.4), GOLD, taper=0.5)
        with model.at((0, 0, 3.3), pitch=-18, yaw=12):
            faiths.sun(model)
    for east, south in ((-1.55, 0.95), (0.95, 1.25)):
        with spot(model, east=east, south=south):
            model.box(ORIGIN, (0.36, 0.36, 0.14), TRIM)
            model.box(ORIGIN, (0.27, 0.27, 0.95), Material("dirt", tone=0.18), taper=0.7)
            model.box((0, 0, 0.95), (0.21, 0.21, 0.24), GOLD.toned(0.1), taper=0.05)


def moon_shrine(model: Model) -> None:
    """A tower that holds up the crescent, beside a pool for it to look into."""
    with spot(model, east=0.85, south=0.35, yaw=0):
        model.lathe(ORIGIN, [(1, 0), (0.98, 0.18), (0.8, 0.18), (0.8, 0.1)], _MOONSTONE)
        model.lathe((0, 0, 0.13), [(0.8, 0), (0, 0)], Material("ice", tone=-0.62, glow=True))
        with model.at((0, -0.1, 0.15), pitch=-90, scale=(0.42, 0.1, 0.5)):
            faiths.crescent(model, _MOONLIGHT.toned(0.2))
        ring = [(0.92 * np.cos(a), 0.92 * np.sin(a)) for a in np.radians(np.arange(-5, 160, 32))]
        for x, y in ring:
            model.lathe(
                (x, y, 0.15),
                [(0.13, 0), (0.08, 0.12), (0.07, 1.05), (0.13, 1.2)],
                faiths.SILVER.toned(-0.12),
            )
        model.tube([(x, y, 1.4) for x, y in ring], 0.12, Material("granite", tone=-0.25))
        for x, y in ring:
            model.ball((x, y, 1.6), 0.09, _MOONLIGHT)
    with spot(model, east=-0.8, south=0.3, yaw=0):
        model.lathe(ORIGIN, [(0.9, 0), (0.74, 0.35), (0.62, 1.6), (0.76, 1.75)], _MOONSTONE)
        onion = [(0.74, 0), (0.95, 0.25), (0.95, 0.52), (0.7, 0.88), (0.28, 1.15), (0.08, 1.45)]
        model.lathe((0, 0, 1.72), onion, _INDIGO)
        model.lathe((0, 0, 1.66), [(0.76, 0), (0.82, 0.05), (0.78, 0.12)], faiths.SILVER)
        for yaw, reach, z in (
            (-42, 0.99, 2.15),
            (0, 0.87, 2.5),
            (38, 0.99, 2.1),
            (-5, 0.99, 2.02),
            (-50, 0.72, 2.66),
            (52, 0.78, 2.6),
        ):
            with model.at(yaw=yaw), model.at((0, -reach - 0.03, z), pitch=-25, scale=0.15):
                symbols.cushion(model, symbols.star(points=4, inner=0.4), _MOONLIGHT.toned(0.15))
        parts.arch(
            model,
            (0.05, -0.88, 0),
            (0.5, 0.85),
            fill=Material("violet", glow=True, tone=-0.25),
            frame=faiths.SILVER,
        )
        for yaw in (-45, 5, 55):
            with model.at(yaw=yaw):
                parts.arch(model, (0, -0.66, 1.08), (0.16, 0.36), fill=_MOONLIGHT, frame=TRIM)
        with model.at((0.12, 0, 3.85), pitch=-20, roll=-35, scale=0.8):
            faiths.crescent(model, faiths.SILVER.toned(0.08))
    for east, south in ((-1.65, 1.1), (0.05, 1.2), (1.6, 1.2)):
        with spot(model, east=east, south=south, scale=0.85):
            clutter.bush(model, "spirit")


def storm_shrine(model: Model) -> None:
    """A sea-dark tower on a crag, whose copper rods keep a cloud tethered."""
    with spot(model, east=-0.1, south=0.35, yaw=-14):
        for x, y, radius, height in (
            (-1.15, 0, 0.72, 1.1),
            (1.2, 0.1, 0.8, 0.85),
            (0.7, -0.75, 0.42, 0.5),
            (-0.9, -0.8, 0.36, 0.4),
        ):
            model.crag(
                (x, y, 0.15),
                (radius, radius, height),
                Material("slate", wilds.weathering, tone=0.08),
            )
        model.box(ORIGIN, (1.65, 1.5, 2.05), _BASALT, taper=0.62)
        model.box((0, 0, 1.98), (1.05, 0.95, 0.2), faiths.COPPER, taper=1.25)
        parts.arch(model, (0, -0.76, 0), (0.52, 0.8), fill=MAGIC.toned(-0.2), frame=faiths.COPPER)
        model.box((0, -0.95, 0), (0.9, 0.4, 0.08), TRIM)
        with model.at((0, -0.78, 1.42), pitch=-10, scale=0.52):
            faiths.bolt(model)
        with model.at(yaw=90):
            parts.arch(model, (0, -0.68, 1.1), (0.18, 0.45), fill=MAGIC, frame=faiths.COPPER)
        for yaw in range(45, 360, 90):
            with model.at(yaw=yaw):
                model.tube(
                    [(0.7, 0, 2.15), (0.85, 0, 2.4), (0.7, 0, 2.72)],
                    0.075,
                    faiths.COPPER,
                    tip=0.025,
                )
        model.ball((0, 0, 2.42), 0.27, MAGIC)
        for x, z in ((-1.3, 0.9), (1.4, 0.7)):
            _coil(model, (x, 0, z))
    with (
        spot(model, east=-0.1, south=0.35, yaw=0),
        model.at((0, 0.2, _CLOUD_HEIGHT), scale=(1.4, 1.4, 1.2)),
    ):
        for index in range(22):
            x, y = (
                np.cos(index * 2.4) * (index / 22) ** 0.5,
                np.sin(index * 2.4) * (index / 22) ** 0.5,
            )
            z = 0.3 * (1 - index / 22) - 0.15
            model.ball(
                (x * 0.8, y * 0.3, z),
                model.random.uniform(0.17, 0.3),
                Material("fur", tone=z * 0.9 - 0.06, gloss=0.3),
            )
    with spot(model, east=1.5, south=1.1, scale=0.55):
        wilds.standing_stone(model)


def _coil(model: Model, foot: Point) -> None:
    with model.at(foot):
        model.tube([ORIGIN, (0, 0, 1.15)], 0.05, faiths.COPPER)
        for ring in range(4):
            radius = 0.27 - ring * 0.04
            model.ball((0, 0, 0.3 + ring * 0.19), (radius, radius, 0.06), faiths.COPPER.toned(0.06))
        model.ball((0, 0, 1.2), 0.13, MAGIC)


def lightning(model: Model, phase: float) -> None:
    """It strikes each rod in turn."""
    rods = ((-1.26, 0.31, 2.15), (0, 0, 2.6), (1.36, -0.34, 1.95))
    rod = np.array(rods[int(phase * len(rods) + 0.01)])
    path = np.linspace((rod[0] * 0.6, -0.2, _CLOUD_HEIGHT - 0.4), rod, 6)
    path[1:-1, 0] += np.random.default_rng(round(phase * 99)).uniform(0.05, 0.2, 4) * (1, -1, 1, -1)
    with spot(model, east=-0.1, south=0.35, yaw=0):
        model.tube(path, 0.06, Material("gold", tone=0.15, glow=True), tip=0.03)


def grave_shrine(model: Model) -> None:
    """The Reaper in stone, with the door in the hem of her robe and poppies at her feet."""
    with spot(model, east=-0.3, south=0.2, yaw=-8):
        model.lathe(ORIGIN, [(1.2, 0), (1.16, 0.22), (0, 0.22)], _BONE_STONE.toned(-0.08))
        _reaper(model)
        model.box((0, -0.85, 0), (0.9, 0.7, 0.9), _BONE_STONE)
        with model.at((0, -0.85, 0)):
            parts.gable_roof(
                model,
                (0.7, 0.6, 0.95),
                0.42,
                Material("night", shingles, tone=0.1),
                _BONE_STONE,
                verge=BONE,
            )
        parts.arch(model, (0, -1.2, 0), (0.48, 0.78), fill=FIRE.toned(-0.15), frame=BONE)
    with spot(model, east=1.35, south=0.1, yaw=-20):
        model.box(ORIGIN, (0.62, 1.1, 0.42), _BONE_STONE)
        model.box((0, 0, 0.42), (0.76, 1.24, 0.16), Material("pallor"), taper=0.8)
        for x, y, height in ((-0.1, -0.3, 0.2), (0.12, 0, 0.32), (-0.08, 0.3, 0.24)):
            _candle(model, (x, y, 0.58), height)
    for east, south in ((-1.6, 0.85), (0.75, 1.15), (1.5, 1)):
        with spot(model, east=east, south=south, scale=0.8):
            clutter.headstone(model, Material("pallor"))
    for east, south in ((-1.2, 1.2), (0.3, 1.2), (1.15, 1.25), (-1.7, 0.3)):
        with spot(model, east=east, south=south):
            wilds.flowers(model, "red")


def _candle(model: Model, foot: Point, height: float) -> None:
    with model.at(foot):
        model.lathe(ORIGIN, [(0.06, 0), (0.05, height), (0, height)], BONE)
        model.ball((0, 0, height + 0.08), (0.05, 0.05, 0.1), FIRE.toned(0.1))


def _reaper(model: Model) -> None:
    robe = Material("heather", tone=-0.16)

    def folds(u: Array, v: Array) -> Sequence[Any]:
        angle = u * 2 * np.pi
        radius = np.interp(v, (0, 0.55, 0.85, 1), (1, 0.62, 0.66, 0.3)) + 0.13 * (1.1 - v) * abs(
            np.sin(angle * 8 + v * 2)
        )
        return radius * np.cos(angle), radius * np.sin(angle) * 0.85, 0.2 + v * 2.35

    model.patch(folds, robe)
    model.lathe((0, 0, 1.95), [(0.82, 0), (0.7, 0.35), (0.3, 0.62)], robe.toned(0.08), frill=0.2)
    with model.at((0, -0.1, 2.8), pitch=-16):
        model.ball(ORIGIN, (0.48, 0.48, 0.52), robe.toned(0.05))
        model.tube([(0, 0.1, 0.2), (-0.1, 0.2, 0.7)], 0.3, robe.toned(0.05), tip=0.04)
        model.ball((0, -0.3, -0.04), (0.32, 0.22, 0.37), INK.toned(-0.3))
        with model.at((0, -0.42, -0.02), scale=1.15):
            gear.skull(model)
    for hand in ((1.05, -0.45, 1.95), (-0.95, -0.55, 1.9)):
        model.tube(
            [(np.sign(hand[0]) * 0.5, 0, 2.15), np.multiply(hand, (0.85, 0.7, 0.94))],
            0.2,
            robe,
            tip=0.25,
        )
        model.ball(np.multiply(hand, (1.05, 1.15, 1)), 0.13, BONE)
    with model.at((1.1, -0.52, 0.2)):
        model.tube([ORIGIN, (0, 0, 3)], 0.07, BEAM.toned(0.1))
        with model.at((0, 0, 3.1), scale=(1.3, 1, 1.2)):
            faiths.scythe(model, faiths.SILVER.toned(-0.08), BEAM.toned(0.1))
    with model.at((-1.02, -0.66, 1.2)):
        model.tube([(0, 0, 0.4), (0, 0, 0.7)], 0.02, INK)
        model.lathe(ORIGIN, [(0, 0), (0.12, 0), (0.17, 0.32)], FIRE.toned(0.1))
        model.lathe((0, 0, 0.3), [(0.21, 0), (0, 0.18)], GOLD.toned(-0.1))
