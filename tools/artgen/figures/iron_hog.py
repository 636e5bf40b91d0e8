"""The Iron Hog: a boiler on spiked wheels, with a boar's head and a mortar on its back."""

import math
from dataclasses import replace

import numpy as np

from tools.artgen import gear
from tools.artgen.buildings.clutter import flame
from tools.artgen.figures import fumes, goblins
from tools.artgen.figures.body import build_figure
from tools.artgen.figures.curves import horn, tatters
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.staging import Cue, staged_clips, unposed_cycles
from tools.artgen.materials import (
    BEAM,
    BONE,
    FIRE,
    GOLD,
    INK,
    IRON,
    RED,
    STEEL,
    WOOD,
    Array,
    Material,
    cell_noise,
)
from tools.artgen.model import ORIGIN, Model
from tools.artgen.sheet import Clips


def riveted(across: Array, up: Array) -> tuple[Array, Array]:
    row = up / 0.44
    column = across / 0.56 + np.floor(row) * 0.5
    seam = (row % 1 < 0.07) | (column % 1 < 0.05)
    rivet = np.maximum(1 - (np.hypot(across % 0.14 - 0.07, up % 0.44 - 0.09) / 0.035) ** 2, 0)
    return cell_noise(column, row) * 0.16 - seam * 0.25 + rivet * 0.22, rivet * 0.02 - seam * 0.01


_PLATES = Material("slate", riveted, tone=0.02, gloss=0.25)
_COPPER = Material("autumn", tone=-0.1, gloss=0.45)
_BRASS = GOLD.toned(-0.1)
_PAINT = RED.toned(-0.08)
_YAWS = {"south": -30, "east": -68, "north": 212, "west": -68}
_DRIVER = replace(goblins.GOBLIN, right_hand=None, left_hand=None, size=0.6)
_SPOKES = 6


def _wheel(model: Model, radius: float, turn: float) -> None:
    """Its axle runs along z."""
    rim = [(0.72, -0.09), (1, -0.09), (1, 0.09), (0.72, 0.09), (0.72, -0.09)]
    model.lathe(ORIGIN, np.multiply(rim, (radius, 1)), WOOD.toned(0.04))
    model.lathe(ORIGIN, [(radius * 0.94, -0.1), (radius + 0.02, 0), (radius * 0.94, 0.1)], IRON)
    model.tube([(0, 0, -0.1), (0, 0, 0.1)], 0.11, _PAINT)
    model.tube([(0, 0, 0.14), (0, 0, 0.42)], 0.08, STEEL, tip=0.01)
    for spoke in range(_SPOKES):
        with model.at(yaw=turn + spoke * 360 / _SPOKES):
            model.tube([ORIGIN, (radius * 0.8, 0, 0)], 0.05, WOOD.toned(0.12))
            model.tube([(radius, 0, 0), (radius + 0.12, 0, 0)], 0.06, STEEL, tip=0.015)


def _head(model: Model, jaw: float, fire: Material) -> None:
    model.mark("face", (0, -0.3, 0.04))
    model.ball(ORIGIN, (0.52, 0.5, 0.48), _COPPER)
    with model.at((0, -0.2, -0.04), pitch=94):
        model.lathe(ORIGIN, [(0.38, 0), (0.27, 0.3), (0.25, 0.5)], _COPPER)
        model.lathe(ORIGIN, [(0.25, 0.46), (0.3, 0.48), (0.3, 0.58), (0, 0.59)], _BRASS)
        for side in (-1, 1):
            model.ball((side * 0.115, 0, 0.58), (0.08, 0.115, 0.025), INK)
            model.ball((side * 0.115, -0.01, 0.595), (0.045, 0.075, 0.02), fire.toned(-0.2))
    model.ball((0, -0.3, -0.28), (0.3, 0.34, 0.1), fire.toned(-0.1))
    with model.at((0, -0.05, -0.34), pitch=jaw):
        model.ball((0, -0.3, -0.06), (0.36, 0.42, 0.11), IRON)
        for side in (-1, 1):
            tusk = [(side * 0.26, -0.42, -0.02), (side * 0.52, -0.66, 0.08)]
            horn(model, [*tusk, (side * 0.62, -0.8, 0.38), (side * 0.52, -0.74, 0.68)], 0.115, BONE)
            horn(
                model,
                [(side * 0.32, -0.2, 0), (side * 0.52, -0.3, 0.08), (side * 0.6, -0.3, 0.28)],
                0.07,
                BONE,
            )
    for side in (-1, 1):
        with model.at((side * 0.27, -0.37, 0.23), yaw=side * 32, roll=-side * 24, pitch=-20):
            model.ball(ORIGIN, (0.15, 0.05, 0.11), INK)
            model.ball((0, -0.03, -0.01), (0.1, 0.04, 0.065), fire)
            model.tube([(-0.16, -0.02, 0.1), (0.16, 0, 0.1)], 0.045, IRON)
        with model.at((side * 0.34, 0.02, 0.3), roll=side * 40, pitch=12):
            model.plate(ORIGIN, [(0.13, 0), (0.19, 0.16), (0, 0.5)], IRON.toned(0.06), bulge=-0.08)
            model.plate((0, -0.02, 0), [(0.07, 0.05), (0.11, 0.17), (0, 0.38)], _PAINT, bulge=-0.05)
    for y, z in ((-0.26, 0.38), (-0.06, 0.46), (0.14, 0.48)):
        model.tube([(0, y, z), (0, y + 0.08, z + 0.27)], 0.085, _PAINT, tip=0.01)


def _mortar(model: Model, cue: Cue) -> None:
    for side in (-1, 1):
        model.box((side * 0.32, 0, -0.2), (0.1, 0.5, 0.42), BEAM.toned(0.1), taper=0.6)
        model.ball((side * 0.37, 0, 0.12), 0.075, _BRASS)
    pitch = 28 + cue.during("attack", (-3, -6, -6, -4, -8, -3))
    pitch += cue.during("death", (-10, -20, 0, 26, 36, 32))
    length = 1 + cue.during("attack", (-0.04, -0.14, -0.24, 0.12, -0.08, 0))
    with model.at((0, 0, 0.12), pitch=pitch, scale=(length**-0.6, length**-0.6, length)):
        barrel = [(0, -0.24), (0.22, -0.18), (0.3, 0), (0.26, 0.45), (0.3, 0.66)]
        model.lathe(ORIGIN, barrel, Material("night", tone=0.08, gloss=0.5))
        model.lathe(ORIGIN, [(0.29, 0.62), (0.37, 0.66), (0.37, 0.78), (0.26, 0.78)], _BRASS)
        model.lathe(ORIGIN, [(0.27, 0.78), (0, 0.66)], INK.toned(-0.2))
        model.lathe(ORIGIN, [(0.3, 0.16), (0.29, 0.27)], _PAINT)
        if cue.since("attack", 3):
            with model.at((0, 0, 0.9 + 0.08 * cue.frame), scale=0.75):
                fumes.explosion(model, (0.2, 0.6, 1)[cue.frame - 3])


def _stacks(model: Model, cue: Cue, *, lit: bool) -> None:
    for side, height in ((-1, 1.15), (1, 0.9)):
        with model.at((side * 0.36, 0.62, 0.3), roll=side * 13, pitch=-9):
            pipe = [(0.11, 0), (0.1, height - 0.25), (0.2, height - 0.06), (0.17, height)]
            model.lathe(ORIGIN, pipe, _COPPER.toned(-0.06))
            model.lathe((0, 0, height - 0.01), [(0.17, 0), (0, 0.01)], INK)
            if lit and cue.action != "icon":
                with model.at((0, 0, height), scale=(1.1, 1.1, 0.75)):
                    fumes.plume(model, (cue.phase + side + 1) % math.tau)


def _boiler(model: Model, fire: Material, wave: float) -> None:
    with model.at(pitch=90):
        shell = [(0, -0.98), (0.36, -0.9), (0.56, -0.62), (0.66, 0.1), (0.66, 0.45), (0.5, 0.8)]
        model.lathe(ORIGIN, shell, _PLATES)
        for along, radius in ((-0.56, 0.59), (0.5, 0.665)):
            model.lathe(
                (0, 0, along),
                [(radius - 0.03, -0.08), (radius + 0.02, 0), (radius - 0.03, 0.08)],
                _BRASS,
            )
    model.ball((0, 0.93, -0.1), (0.24, 0.08, 0.19), fire.toned(-0.15))
    for x in (-0.12, 0, 0.12):
        model.tube([(x, 0.98, -0.27), (x, 1.02, 0.06)], 0.026, INK)
    curl = [
        (0.11 * math.sin(t), 0.85 + t * 0.045, 0.42 - 0.11 * math.cos(t))
        for t in np.linspace(0, 9, 15)
    ]
    model.tube(curl, 0.045, _COPPER, tip=0.02)
    for side in (-1, 1):
        with model.at(yaw=side * 90), model.at((-side * 0.14, -0.6, 0.42), pitch=-14):
            tatters(model, width=0.52, drop=0.66, material=_PAINT, wave=wave)
            with model.at((0, -0.04, -0.22), scale=(0.75, 0.3, 0.75)):
                gear.skull(model)


def _iron_hog(model: Model, cue: Cue) -> None:
    wreck = cue.during("death", (0, 0.1, 0.45, 1.08, 0.94, 1))
    rolling = cue.action == "walk"
    fire = FIRE if wreck < 0.9 else INK
    for side in (-1, 1):
        for y, radius in ((-0.55, 0.34), (0.52, 0.52)):
            place = side * (0.72 + 0.45 * wreck), y, (radius + 0.06) * (1 - wreck) + 0.12 * wreck
            with model.at(place, scale=(side, 1, 1)), model.at(roll=90 - 84 * wreck):
                _wheel(model, radius, turn=rolling * cue.phase / math.tau * 720 / _SPOKES)
    bounce = math.sin(cue.phase * (1 + rolling)) * (0.015 + 0.02 * rolling)
    kick = cue.during("attack", (0, -0.03, -0.05, 0.16, 0.08, 0.02))
    with model.at(
        (0, kick, 0.98 + bounce - abs(kick) * 0.6 - 0.46 * wreck),
        pitch=-3 * wreck - kick * 40,
        roll=2 * rolling * math.cos(cue.phase) - 12 * wreck,
    ):
        _boiler(model, fire, cue.phase)
        _stacks(model, cue, lit=not wreck)
        with model.at((0, -0.1, 0.68)):
            _mortar(model, cue)
        with model.at((0, -0.88, -0.04), pitch=bounce * 90 - kick * 50, roll=12 * wreck):
            _head(model, 5 + 4 * math.cos(cue.phase) + max(kick, 0) * 120, fire)
        if not wreck:
            fist = Hand((-0.42, -0.1, 0.55 + 0.14 * math.sin(cue.phase)))
            with model.at((0, 0.6, 0.5)):
                build_figure(model, _DRIVER, Pose(right=fist, shouting=cue.action == "attack"))
                model.lathe((0, 0, -0.1), [(0.2, 0), (0.25, 0.4)], WOOD)
        elif wreck > 0.9:
            flame(model, (0, 0.5, 0.45), phase=cue.phase * 3)
    if cue.action == "death" and cue.frame < 5:
        with model.at((0, 0.3, 1.4), scale=1.3):
            fumes.explosion(model, (0, 0.15, 0.38, 0.65, 0.95)[cue.frame])


def iron_hog_clips() -> Clips:
    cycles = unposed_cycles(idle=4, walk=8, attack=6, death=6)
    return staged_clips(
        _iron_hog, cycles, icon_span=1.9, walking=_YAWS, attacking=_YAWS, lying=_YAWS, sitting=-30
    )
