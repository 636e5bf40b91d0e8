"""Where the three peoples live, and what the elves and gnomes bring with them."""

import numpy as np

from tools.artgen import gear, symbols
from tools.artgen.buildings import canvas, clutter, parts
from tools.artgen.buildings.plot import spot
from tools.artgen.land import wilds
from tools.artgen.materials import (
    BEAM,
    BONE,
    DARK_PLANK,
    FIRE,
    GOLD,
    HAY,
    INK,
    IRON,
    LINEN,
    RED,
    ROCK,
    SLATE,
    THATCH,
    TRIM,
    WOOD,
    Array,
    Material,
    masonry,
    planks,
    shingles,
)
from tools.artgen.model import ORIGIN, Model, Point


def _boulders(across: Array, up: Array) -> tuple[Array, Array]:
    tone, relief = masonry(across * 0.42, up * 0.42)
    return tone * 1.2, relief * 3.5


_SILVER_BARK = Material("linen", tone=-0.06)
_IVORY = Material("plaster", tone=0.12)
_JADE = Material("teal", shingles, tone=0.1)
_CYCLOPEAN = Material("rock", _boulders, tone=0.08)


def elf_quarter(model: Model) -> None:
    """Slender bowers in a tree that is always in flower."""
    with spot(model, east=-0.2, south=0.3, yaw=0):
        model.lathe(
            ORIGIN,
            [(0.85, 0), (0.55, 0.35), (0.42, 1), (0.38, 2.2), (0, 2.6)],
            _SILVER_BARK,
            frill=0.2,
        )
        for yaw in (-50, -130, 10, 170):
            with model.at(yaw=yaw):
                model.tube(
                    [(0.3, 0, 0.5), (0.7, 0, 0.14), (1.15, 0.1, 0)], 0.2, _SILVER_BARK, tip=0.05
                )
        parts.arch(model, (-0.05, -0.78, 0), (0.44, 0.9), frame=GOLD)
        for x, y, z in (
            (-1.25, 0.2, 2.75),
            (1.3, 0.3, 3),
            (-0.6, 0.3, 3.55),
            (0.5, 0.4, 3.85),
            (0.1, -0.45, 3.05),
        ):
            model.tube([(0, 0, 2.1), (x * 0.6, y, z - 0.5), (x, y, z)], 0.2, _SILVER_BARK, tip=0.06)
            _blossom(model, (x, y, z))
        model.lathe((0, 0, 1.2), [(0.42, 0), (0.8, 0.22), (0.8, 0.28), (0, 0.28)], HAY.toned(0.05))
        rail = [
            (0.78 * np.cos(a), 0.78 * np.sin(a), 1.72) for a in np.linspace(np.pi, 2 * np.pi, 9)
        ]
        model.tube(rail, 0.028, GOLD)
        for x, y, z in rail:
            model.tube([(x, y, z), (x, y, 1.48)], 0.02, _IVORY)
        parts.arch(model, (0, -0.44, 1.5), (0.28, 0.55), frame=GOLD)
        model.tube(
            [(-0.3, 0, 0.7), (-1, -0.3, 0.85), (-1.2, -0.35, 1.1)], 0.15, _SILVER_BARK, tip=0.1
        )
        _bower(model, (-1.2, -0.4, 0.95), 0.85)
    with spot(model, east=1.2, south=0.6, yaw=-10):
        model.lathe(ORIGIN, [(0.55, 0), (0.4, 0.3)], TRIM)
        _bower(model, (0, 0, 0.15), 1.25)
    for east, south, bloom in ((-1.55, 1, "pink"), (0.45, 1.2, "gold"), (1.65, 1.2, "magic")):
        with spot(model, east=east, south=south):
            wilds.flowers(model, bloom)


def _blossom(model: Model, centre: Point) -> None:
    """A flat spray of it, hung with a lamp."""
    with model.at(centre):
        with model.at((0, 0, -0.1), scale=(1.25, 1, 0.5)):
            model.foliage(ORIGIN, 0.48, Material("teal", tone=-0.04))
        for index in range(9):
            reach = 0.17 * index**0.5
            x, y = reach * np.cos(index * 2.4), reach * np.sin(index * 2.4) * 0.8
            petals = Material("pink" if index % 3 else "mulberry", tone=0.1 if index % 3 else 0.24)
            model.foliage((x, y, 0.24 - reach * 0.4), 0.17, petals)
        model.tube([(0.2, -0.45, -0.1), (0.2, -0.45, -0.4)], 0.012, GOLD)
        model.ball((0.2, -0.45, -0.46), (0.07, 0.07, 0.09), FIRE.toned(0.1))


def _bower(model: Model, foot: Point, scale: float) -> None:
    with model.at(foot, scale=scale):
        model.lathe(ORIGIN, [(0.1, 0), (0.36, 0.15), (0.43, 0.45), (0.38, 0.85)], _IVORY)
        model.lathe(
            (0, 0, 0.8),
            [(0.56, 0), (0.42, 0.14), (0.3, 0.45), (0.1, 0.8), (0.03, 1.05)],
            _JADE,
            frill=0.15,
        )
        model.tube([(0, 0, 1.75), (0.05, 0, 1.98), (0.18, 0, 2.02), (0.2, 0, 1.92)], 0.035, GOLD)
        for yaw in (-42, 10, 62):
            with model.at(yaw=yaw):
                parts.arch(model, (0, -0.41, 0.25), (0.17, 0.4), frame=GOLD)


def gaming_house(model: Model) -> None:
    """A gaudy pleasure dome under two dice."""
    cloths = Material("mulberry", tone=0.02), GOLD.toned(0.02)
    with spot(model, east=0, south=0.2, yaw=-8):
        model.lathe(ORIGIN, [(1.15, 0), (1.1, 0.16), (1, 0.16)], TRIM)
        model.lathe(ORIGIN, [(1, 0), (1, 1.25)], Material("teal", tone=-0.04))
        for yaw in range(-90, 135, 45):
            with model.at(yaw=yaw):
                if yaw:
                    parts.arch(model, (0, -0.99, 0.35), (0.32, 0.6), frame=GOLD)
            with model.at(yaw=yaw + 22):
                model.tube([(0, -1.03, 0.1), (0, -1.03, 1.25)], 0.07, _IVORY)
        parts.arch(model, (0, -1.02, 0), (0.52, 0.95), fill=RED.toned(-0.1), frame=GOLD)
        model.box((0, -1.4, 0), (0.55, 0.8, 0.04), RED)
        with model.at((0, 0, 1.35)):
            canvas.canopy(model, 1.22, 0.55, cloths, gores=16)
            canvas.striped(
                model,
                [(0.6, 0.15), (0.8, 0.4), (0.76, 0.65), (0.5, 0.88), (0, 1)],
                cloths,
                gores=16,
            )
        _die(model, (-0.36, -0.15, 2.62), 0.66, LINEN.toned(0.16), INK, roll=-16)
        _die(model, (0.42, 0, 2.85), 0.6, RED.toned(0.04), LINEN.toned(0.3), roll=24)
    with spot(model, east=1.05, south=1.05, yaw=0):
        for index, roll in enumerate((-24, 0, 24)):
            with model.at((0, -index * 0.04, 0.02), roll=roll, pitch=-14):
                model.plate(ORIGIN, [(0.19, 0), (0.19, 0.62)], LINEN.toned(0.1 + index * 0.08))
                with model.at((0, -0.02, 0.38), scale=(0.13, 0.05, 0.14)):
                    symbols.heart(model, INK if index == 1 else RED)
    with spot(model, east=-1.05, south=1.1):
        for x, y, count in ((0, 0, 5), (0.26, -0.12, 3), (-0.12, -0.26, 2)):
            for coin in range(count):
                with model.at(
                    (x + coin % 2 * 0.02, y, 0.04 + coin * 0.07), scale=(0.16, 0.16, 0.2)
                ):
                    gear.coin(model)


def _die(
    model: Model, centre: Point, side: float, bone: Material, pips: Material, *, roll: float
) -> None:
    corners = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
    faces = ((0, 0, [*corners, (0, 0)]), (90, 0, corners[:2]), (0, -90, [*corners[:2], (0, 0)]))
    with model.at(centre, yaw=-20, roll=roll, scale=side):
        model.box((0, 0, -0.5), (1, 1, 1), bone)
        for yaw, pitch, spots in faces:
            with model.at(yaw=yaw, pitch=pitch):
                for x, z in spots:
                    model.ball((x * 0.26, -0.5, z * 0.26), (0.11, 0.03, 0.11), pips)


def gnome_quarter(model: Model) -> None:
    """A clump of toadstools, lived in and much improved."""
    for east, south, radius, height, ramp in (
        (-0.2, -0.1, 1.12, 1.95, "red"),
        (1.3, 0.15, 0.66, 1.35, "autumn"),
        (-1.35, 0.65, 0.58, 0.8, "red"),
        (0.65, 0.95, 0.48, 0.62, "team"),
    ):
        with spot(model, east=east, south=south, yaw=-8):
            _toadstool(model, radius, height, Material(ramp, shingles, tone=0))
    with spot(model, east=-0.2, south=-0.1, yaw=0):
        model.tube(
            [(0.5, 0, 2.3), (0.6, 0, 2.95), (0.8, 0, 3.05), (0.8, 0, 3.3)], 0.08, IRON.toned(0.1)
        )
        model.lathe((0.8, 0, 3.3), [(0.08, 0), (0.16, 0.12), (0, 0.1)], IRON)
        model.mark("smoke", (0.8, 0, 3.48))
        with model.at((-0.2, -0.1, 2.75), roll=-20):
            model.tube([ORIGIN, (0, 0, 0.75)], 0.055, HAY)
            with model.at((0, 0, 0.68), roll=90):
                model.lathe(
                    ORIGIN, [(0, -0.32), (0.2, -0.32), (0.2, 0.32), (0, 0.32)], WOOD.toned(0.14)
                )
                for end in (-0.26, 0.19):
                    model.lathe((0, 0, end), [(0.215, 0), (0.215, 0.07)], GOLD)
    with spot(model, east=-0.55, south=1.15):
        wilds.mushrooms(model)
    with spot(model, east=1.55, south=1.1, scale=0.7):
        clutter.woodpile(model)


def _toadstool(model: Model, radius: float, height: float, cap: Material) -> None:
    stalk = radius * 0.56
    model.lathe(ORIGIN, [(stalk, 0), (stalk * 1.12, height * 0.2), (stalk * 0.8, height)], _IVORY)
    parts.door(model, (0, 0.03 - stalk * 1.08, 0), width=0.14 + radius * 0.18)
    for z in np.arange(0.75, height - 0.5, 0.45):
        for yaw in (-35, 20, 70):
            with model.at(yaw=yaw):
                parts.arch(model, (0, -stalk * (1.19 - 0.4 * z / height), z), (0.17, 0.22))
    with model.at((0, 0, height), pitch=-12, scale=radius):
        model.lathe(ORIGIN, [(0.4, -0.05), (0.97, -0.02), (1, 0.04)], HAY.toned(0.1))
        model.lathe(
            ORIGIN, [(np.cos(a), 0.78 * np.sin(a)) for a in np.linspace(0, np.pi / 2, 9)], cap
        )
        for index in range(15):
            up = np.arcsin(0.2 + index / 19)
            with (
                model.at(yaw=index * 137.5),
                model.at((np.cos(up), 0, 0.78 * np.sin(up)), roll=84 - np.degrees(up)),
            ):
                model.ball(ORIGIN, (0.15, 0.15, 0.06), LINEN.toned(0.2))


def slum(model: Model) -> None:
    """Shack upon shack, none of them level."""
    with spot(model, east=-0.1, south=0.15, yaw=-18):
        for foot, size, roll, wall, roof in (
            ((0.05, 0, 0), (1.25, 1, 0.72), 2, DARK_PLANK.toned(0.08), SLATE),
            (
                (-0.16, 0.1, 0.78),
                (0.9, 0.8, 0.62),
                -8,
                Material("sedge", planks),
                Material("russet", planks, tone=-0.1),
            ),
            ((0.1, 0.12, 1.45), (0.62, 0.6, 0.5), 11, Material("vermin", planks, tone=0.08), SLATE),
        ):
            with model.at(foot, roll=roll):
                model.box(ORIGIN, size, wall)
                parts.arch(model, (size[0] * 0.22, -size[1] / 2, size[2] * 0.3), (0.16, 0.22))
                with model.at((0, 0, size[2]), pitch=8, roll=-roll / 2):
                    model.box(ORIGIN, (size[0] + 0.24, size[1] + 0.2, 0.05), roof)
        with model.at((0.22, 0.12, 2), roll=16):
            model.lathe(
                ORIGIN,
                [(0.52, 0), (0.42, 0.22), (0.2, 0.38), (0, 0.42)],
                Material("hide", shingles, tone=-0.06),
            )
            for x, y, z in ((-0.22, -0.3, 0.24), (0.16, -0.36, 0.2), (0, -0.12, 0.4)):
                model.ball((x, y, z), (0.09, 0.08, 0.05), _IVORY.toned(-0.1))
        parts.arch(model, (-0.22, -0.52, 0), (0.3, 0.5), fill=RED.toned(-0.22))
        model.tube([(-0.5, 0.2, 1.3), (-0.58, 0.2, 1.8), (-0.48, 0.2, 2)], 0.055, IRON)
        model.mark("smoke", (-0.48, 0.2, 2.08))
        model.tube([(1.05, -0.3, 0), (1, -0.3, 1.45)], 0.03, WOOD)
        model.tube([(0.25, -0.3, 1.4), (0.62, -0.3, 1.3), (1, -0.3, 1.42)], 0.012, LINEN)
        for x, ramp in ((0.5, "linen"), (0.8, "red")):
            model.plate((x, -0.32, 1.34), [(0.11, -0.28), (0.09, 0)], Material(ramp, tone=0.1))
    with spot(model, east=0.45, south=0.78, yaw=0):
        pelt = Material("vermin", tone=-0.05)
        model.tube([(0.08, 0, 0.1), (-0.16, 0, 0.07)], 0.1, pelt, tip=0.035)
        model.ball((-0.07, -0.04, 0.18), 0.04, Material("pink"))
        model.tube([(0.15, 0, 0.06), (0.3, 0, 0.05), (0.36, 0, 0.18)], 0.02, Material("pink"))
    with spot(model, east=-0.72, south=0.68, scale=0.7):
        clutter.barrel(model)


def giant_quarter(model: Model) -> None:
    """One hut, with a door twice a man's height and firs growing on its roof."""
    size = (2.25, 1.9, 1.9)
    with spot(model, east=-0.35, south=0.2, yaw=-18):
        model.box(ORIGIN, (2.5, 2.1, 1.8), _CYCLOPEAN, taper=0.88)
        parts.gable_roof(
            model, size, 0.95, Material("grass", THATCH.pattern, tone=-0.1), DARK_PLANK
        )
        for side in (-1, 1):
            model.tube([(side * 1.35, -1.15, 1.8), (-side * 0.36, -1.15, 3.2)], 0.1, BEAM)
            model.box((side * 0.68, -1.05, 0), (0.36, 0.4, 1.65), ROCK.toned(0.14), taper=0.85)
        model.box((0, -1.05, 1.6), (1.85, 0.46, 0.3), ROCK.toned(0.16))
        model.plate((0, -1.12, 0), [(0.54, 0), (0.54, 1.6)], Material("ice", planks, tone=-0.22))
        for z in (0.35, 1.25):
            model.box((0, -1.14, z), (1.05, 0.04, 0.11), IRON)
        with model.at((0.22, -1.2, 0.8)):
            symbols.stroke(model, symbols.circle(0.16), 0.04, GOLD)
        with model.at(yaw=90):
            parts.arch(model, (0, -1.2, 0.8), (0.5, 0.65), frame=WOOD)
        for x, y, z, scale in (
            (0.75, 0.5, 2.15, 0.5),
            (-0.6, 0.55, 2.25, 0.42),
            (0.95, -0.2, 2, 0.34),
        ):
            with model.at((x, y, z), scale=scale):
                clutter.fir(model)
        with model.at((0.1, -1.5, 2.4), roll=62, scale=1.15):
            _haunch(model)
    with spot(model, east=1.3, south=0.85, yaw=0):
        for x in (-0.3, 0, 0.3):
            clutter.flame(model, (x, -0.3, -0.05))
        model.lathe(
            (0, 0, 0.15),
            [(0.2, 0), (0.52, 0.18), (0.6, 0.45), (0.5, 0.72), (0.58, 0.8), (0.48, 0.8)],
            IRON.toned(-0.06),
        )
        model.lathe((0, 0, 0.88), [(0.5, 0), (0, 0.02)], Material("autumn", tone=-0.1))
        model.tube([(0.1, 0, 0.88), (0.4, 0.2, 1.75)], 0.06, HAY)
        for x, y, ramp in ((-0.2, -0.1, "venom"), (0.05, -0.25, "linen"), (-0.1, 0.2, "red")):
            model.ball((x, y, 0.9), 0.09, Material(ramp))
        model.mark("smoke", (0, 0, 1))
    with spot(model, east=-1.65, south=1.15, scale=1.3):
        clutter.bone(model)


def _haunch(model: Model) -> None:
    model.tube([(0, 0, 0.3), (0, 0, -0.15)], 0.36, Material("tile", tone=0.06, gloss=0.3), tip=0.2)
    model.tube([(0, 0, -0.2), (0, 0, -0.68)], 0.08, BONE.toned(0.1))
    for x in (-0.09, 0.09):
        model.ball((x, 0, -0.72), 0.12, BONE.toned(0.1))
