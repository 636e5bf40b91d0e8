"""Lairs in the rock: the troll's cave and the dragon's roost."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from tools.artgen import gear
from tools.artgen.buildings import clutter, parts, wild
from tools.artgen.buildings.plot import spot
from tools.artgen.buildings.wild import DARK, OOZE
from tools.artgen.materials import BONE, FIRE, GOLD, IRON, RED, Array, Material, cell_noise
from tools.artgen.model import ORIGIN, Model


def _coins(across: Array, up: Array) -> tuple[Array, Array]:
    row = up / 0.11
    column = across / 0.17 + np.floor(row) * 0.37
    face = np.hypot(column % 1 - 0.5, row % 1 - 0.5) < 0.45
    return face * (0.2 + cell_noise(column, row) * 0.35) - 0.2, face * 0.015


_BOULDER = Material("rock", wild.strata, tone=-0.03)
_MOSS = Material("grass", tone=-0.12)
_SCORCHED = Material("night", wild.strata, tone=0.12)
_HOARD = Material("gold", _coins, tone=0.02, gloss=0.3)
_LAVA = FIRE.toned(-0.22)


def troll_cave(model: Model) -> None:
    for east, south, size in (
        (-0.3, -0.15, (1.4, 1.3, 2.05)),
        (0.95, 0, (0.9, 0.9, 1.2)),
        (-1.4, 0.4, (0.6, 0.7, 0.85)),
    ):
        with spot(model, east=east, south=south):
            model.crag((0, 0, size[2] * 0.15), size, _BOULDER)
            for x, y in ((-0.2, 0), (0.22, 0.1), (0, -0.25)):
                tuft = np.multiply((x, y, 0.88), size)
                model.foliage(tuft, size[0] * 0.3, _MOSS)
    with spot(model, east=-0.42, south=0.62, yaw=-10):
        _stone_face(model)
    with spot(model, east=1.55, south=0.55), model.at(roll=-14, scale=3):
        gear.spiked_club(model)
    with spot(model, east=0.95, south=1.15):
        cauldron(model)
    wild.scatter_bones(model, [(-1.45, 1.2), (1.6, 1.25)])


def _stone_face(model: Model) -> None:
    """The cave is a gaping mouth, under a nose and a scowl."""
    parts.arch(model, ORIGIN, (1.4, 1.1), fill=DARK, frame=_BOULDER)
    model.ball((0, 0.4, 0.9), (0.95, 0.45, 1.05), _BOULDER)
    model.crag((0, -0.2, 1.3), (0.3, 0.36, 0.38), _BOULDER.toned(0.08))
    for side in (-1, 1):
        model.crag((side * 0.88, -0.05, 0.25), (0.36, 0.45, 0.8), _BOULDER.toned(0.03))
        with model.at((side * 0.42, 0.02, 1.52), roll=-side * 18):
            model.ball(ORIGIN, (0.24, 0.12, 0.17), DARK)
            model.ball((0, -0.1, 0), (0.1, 0.04, 0.07), FIRE)
            model.crag((0, 0.02, 0.24), (0.46, 0.26, 0.17), _BOULDER.toned(0.08))
        tusk = [(side * 0.5, -0.35, 0), (side * 0.56, -0.4, 0.4), (side * 0.48, -0.4, 0.8)]
        model.tube(tusk, 0.13, BONE, tip=0.02)
    for x, length in ((-0.3, 0.25), (-0.08, 0.32), (0.14, 0.22), (0.33, 0.26)):
        top = 1 - x * x
        model.tube([(x, -0.15, top), (x, -0.17, top - length)], 0.09, BONE.toned(-0.1), tip=0.02)


def cauldron(model: Model) -> None:
    for x in (-0.2, 0.2):
        with model.at((x, -0.2, 0), scale=0.6):
            clutter.flame(model)
    pot = [(0, 0.1), (0.3, 0.16), (0.38, 0.36), (0.3, 0.55), (0.36, 0.6), (0.28, 0.6)]
    model.lathe(ORIGIN, pot, IRON.toned(-0.15))
    model.lathe((0, 0, 0.57), [(0.29, 0), (0, 0.01)], OOZE)
    with model.at((0.1, 0, 0.68), roll=-55):
        clutter.bone(model)
    model.mark("smoke", (0, 0, 0.7))


def dragon_roost(model: Model) -> None:
    for east, south, radius, height in (
        (-1.65, -0.25, 1.15, 2.5),
        (1.6, -0.4, 1.1, 2.8),
        (-2.3, 0.8, 0.65, 1.3),
        (-2.4, 1.5, 0.3, 0.5),
        (2.45, 1.45, 0.34, 0.6),
        (2.35, 0.65, 0.6, 1.4),
    ):
        with spot(model, east=east, south=south):
            wild.outcrop(model, radius, height, _SCORCHED)
    with spot(model, east=-0.1, south=-0.45, yaw=0):
        _volcano(model)
    with spot(model, east=-0.3, south=0.65, yaw=-6):
        parts.arch(model, ORIGIN, (1.7, 1.6), fill=DARK, frame=_SCORCHED)
        model.ball((0, 0.55, 0.7), (1.15, 0.55, 1.5), _SCORCHED)
        wild.eyes(model, (0, -0.1, 0.7), FIRE, size=2.6)
        with model.at((0.1, -0.1, 2.2)):
            _bone_wings(model)
            with model.at(pitch=-8, scale=(1.65, 2.1, 1.65)):
                _dragon_skull(model)
    _hoard(model)
    with spot(model, east=1.55, south=1.4):
        for x, y, lean in ((-0.22, 0.05, -12), (0.2, 0.1, 14), (0, -0.22, 3)):
            with model.at((x, y, 0.26), roll=lean):
                model.ball(ORIGIN, (0.21, 0.21, 0.3), Material("red", _coins, tone=-0.04))


def _volcano(model: Model) -> None:
    cone = np.array([(1.75, 0), (1.3, 1.4), (0.85, 2.7), (0.62, 3.6)])
    model.lathe(ORIGIN, [*cone, (0.45, 3.45)], _SCORCHED, frill=0.14)
    model.lathe((0, 0, 3.5), [(0.52, 0), (0, 0.05)], FIRE.toned(-0.05))
    model.ball((0, 0, 3.55), (0.3, 0.3, 0.1), FIRE.toned(0.15))
    model.mark("smoke", (0, 0, 3.7))
    for yaw, lowest in ((-48, 1), (38, 0.2), (8, 2.7), (75, 2)):
        heights = np.linspace(3.55, lowest, 9)
        radii = np.interp(heights, cone[:, 1], cone[:, 0])
        with model.at(yaw=yaw):
            flow = np.transpose([np.sin(heights * 4 + yaw) * 0.09, 0.09 - radii, heights])
            model.tube(flow, 0.19, _LAVA, tip=0.12)
            model.tube(flow - (0, 0.12, 0), 0.09, FIRE.toned(0.08), tip=0.02)


def _bone_wings(model: Model) -> None:
    """All that is left of the roost's last owner, with rags of skin between the fingers."""
    shoulder, wrist = np.array([0.3, 0.2, -0.1]), np.array([1.35, 0.1, 0.95])
    tips = np.array([(2.55, -0.1, 0.35), (2.15, -0.2, -0.45), (1.4, -0.2, -0.75), shoulder])
    for side in (-1, 1):
        with model.at(scale=(side, 1, 1)):
            model.tube([shoulder, wrist, (1.3, 0.1, 1.35)], 0.12, BONE, tip=0.02)
            for tip, next_tip in pairwise(tips):
                model.tube([wrist, (wrist + tip) / 2 + (0.08, 0, 0.08), tip], 0.07, BONE, tip=0.025)
                _skin(model, wrist, tip, next_tip)


def _skin(model: Model, wrist: Array, tip: Array, next_tip: Array) -> None:
    def scallop(u: Array, v: Array) -> Sequence[Any]:
        reach = v * (1 - 0.25 * np.sin(u * np.pi))
        return [
            root + (one + (other - one) * u - root) * reach
            for root, one, other in zip(wrist, tip, next_tip, strict=True)
        ]

    model.patch(scallop, RED.toned(-0.36))


def _dragon_skull(model: Model) -> None:
    wild.beast_skull(model, FIRE)
    for y, z in ((-0.42, 0.02), (-0.1, 0.18), (0.08, 0.2)):
        model.tube([(0, y, z), (0, y + 0.03, z + 0.2)], 0.05, BONE.toned(-0.08), tip=0.008)
    for side in (-1, 1):
        with model.at(scale=(side, 1, 1)):
            horn = [(0.16, 0.05, 0.1), (0.27, 0.12, 0.3), (0.27, 0.2, 0.48), (0.36, 0.25, 0.62)]
            model.tube(horn, 0.09, BONE.toned(-0.06), tip=0.01)
            model.tube([(0.24, 0, -0.05), (0.44, 0.1, 0.14)], 0.07, BONE, tip=0.01)
            for x, y in ((0.07, -0.52), (0.11, -0.39), (0.15, -0.26)):
                model.tube([(x, y, -0.13), (x, y, -0.28)], 0.035, BONE.toned(0.1), tip=0.006)


def _hoard(model: Model) -> None:
    for east, south, radius in ((-0.3, 1.1, 1), (0.6, 1.2, 0.65), (-1.25, 1.3, 0.55)):
        with spot(model, east=east, south=south, scale=radius):
            model.lathe(ORIGIN, [(1, 0), (0.7, 0.2), (0.3, 0.52), (0, 0.6)], _HOARD)
    for east, south in model.random.uniform((-1.7, 1.6), (1.1, 1.85), (9, 2)):
        with spot(model, east=east, south=south), model.at((0, 0, 0.03), scale=0.1):
            model.lathe(ORIGIN, [(1, 0), (1, 0.3), (0, 0.3)], GOLD)
    with spot(model, east=-0.3, south=1.1, yaw=0):
        for x, y, z, gem in ((-0.4, -0.4, 0.35, "red"), (0.3, -0.6, 0.25, "magic")):
            model.crag((x, y, z), 0.15, Material(gem, gloss=0.6))
        with model.at((0.95, -0.15, 1.15), roll=195, scale=1.2):
            gear.sword(model)
    with spot(model, east=-1.55, south=1.15, yaw=15, scale=1.15), model.at((0, 0, 0.1), roll=-8):
        gear.chest(model)
