"""People who have turned against the crown. They wear leather, black and red."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from tools.artgen.figures import arms
from tools.artgen.figures.arms import BLACK_IRON
from tools.artgen.figures.body import Face, Figure, on_face
from tools.artgen.figures.curves import curve, horn
from tools.artgen.figures.robes import Robe
from tools.artgen.materials import (
    BEAM,
    BONE,
    FIRE,
    GOLD,
    HIDE,
    INK,
    LINEN,
    RED,
    STEEL,
    Array,
    Material,
)
from tools.artgen.model import ORIGIN, Model

_DULL_RED = RED.toned(-0.1)
_WINE = RED.toned(-0.16)
_BLACK_CLOTH = Material("night", tone=-0.13)
_FELT = Material("vermin", tone=-0.26)
_AUBURN = Material("autumn", tone=-0.04)
_SCARLET_STEEL = Material("red", tone=-0.02, gloss=0.5)


def _stripes(across: Array, up: Array) -> tuple[Array, Array]:
    return (up / 0.13 % 1 < 0.45) * -0.55, across * 0


def _brim(model: Model, radius: float, felt: Material, *, curl: float, cock: float) -> None:
    """`curl` lifts both sides of the brim, and `cock` lifts one and drops the other."""

    def surface(u: Array, v: Array) -> Sequence[Any]:
        side, front = np.sin(u * 2 * np.pi), np.cos(u * 2 * np.pi)
        out = 0.2 + (radius - 0.2) * v
        return side * out, front * out, (curl * side**2 + cock * side) * v**2

    model.patch(surface, felt)


def _slouch_hat(model: Model) -> None:
    model.ball((0, 0.06, 0), (0.265, 0.225, 0.22), _BLACK_CLOTH)
    model.ball((0, -0.02, -0.14), (0.25, 0.25, 0.105), _DULL_RED)
    model.plate((0, -0.245, -0.36), [(0, 0), (0.16, 0.2)], _DULL_RED, bulge=0.03)
    for side in (-1, 1):
        model.tube([(0, 0.24, -0.1), (side * 0.13, 0.38, -0.2)], 0.055, _DULL_RED, tip=0.015)
    model.ball(on_face(0.1, 0), (0.068, 0.036, 0.062), INK)
    model.tube([on_face(x, 0.07 - x * 0.5) for x in np.linspace(-0.1, 0.24, 7)], 0.014, INK)
    with model.at((0, 0.02, 0.15), pitch=-16, roll=-6):
        _brim(model, 0.47, _FELT, curl=-0.08, cock=0.13)
        model.lathe(ORIGIN, [(0.24, 0), (0.21, 0.13), (0, 0.16)], _FELT)
        for side in (-1, 1):
            model.ball((side * 0.085, 0, 0.14 + side * 0.015), (0.115, 0.19, 0.1), _FELT)
        model.lathe(ORIGIN, [(0.255, 0), (0.235, 0.07)], _DULL_RED)


def _jerkin_and_swag(model: Model) -> None:
    for side in (-1, 1):
        model.ball((side * 0.125, 0.015, 0.23), (0.115, 0.215, 0.19), HIDE.toned(-0.04))
    model.lathe((0, 0, -0.1), [(0.26, 0), (0.205, 0.14)], HIDE.toned(-0.04), frill=0.2)
    model.ball((0.2, -0.12, -0.04), (0.08, 0.08, 0.095), Material("thatch", tone=0.05))


def _plumed_hat(model: Model) -> None:
    model.ball((0, 0.07, 0), (0.285, 0.24, 0.245), _AUBURN)
    for x, y in ((-0.24, -0.02), (0.24, -0.02), (-0.15, 0.2), (0.15, 0.2), (0, 0.25)):
        lock = [(x, y, 0), (x * 1.15, y + 0.03, -0.17), (x * 1.05, y + 0.05, -0.36)]
        model.tube(lock, 0.09, _AUBURN, tip=0.035)
    model.ball(on_face(0, -0.14), (0.05, 0.018, 0.02), RED)
    for side in (-1, 1):
        model.tube([on_face(side * 0.08, 0.045), on_face(side * 0.16, 0.04)], 0.013, INK)
        model.ball((side * 0.235, -0.12, -0.12), 0.032, GOLD)
    with model.at((0, 0.02, 0.16), pitch=-16, roll=-8):
        _brim(model, 0.46, _BLACK_CLOTH, curl=0.1, cock=0.07)
        around = np.linspace(0, 2 * np.pi, 21)
        across, front = np.sin(around), np.cos(around)
        braid = [across * 0.46, front * 0.46, 0.1 * across**2 + 0.07 * across]
        model.tube(np.transpose(braid), 0.018, GOLD)
        model.lathe(ORIGIN, [(0.23, 0), (0.2, 0.15), (0, 0.19)], _BLACK_CLOTH)
        model.lathe(ORIGIN, [(0.245, 0), (0.23, 0.07)], RED)
        model.ball((0.1, -0.22, 0.07), 0.05, GOLD)
        _plume(model, [(0.1, -0.18, 0.1), (0.12, 0, 0.36), (0.2, 0.5, 0.26)], LINEN.toned(0.16))
        _plume(model, [(0.1, -0.18, 0.1), (-0.1, 0, 0.3), (-0.3, 0.3, 0.2)], RED)


def _plume(model: Model, quill: list[tuple[float, float, float]], colour: Material) -> None:
    for along in np.linspace(0, 1, 9):
        barb = curve(quill, along)
        fullness = 0.035 + 0.05 * math.sin(along * 2.7)
        model.tube([barb, np.add(barb, (0, 0.08, -0.04))], fullness, colour, tip=fullness * 0.4)


def _long_coat(model: Model) -> None:
    def tails(u: Array, v: Array) -> Sequence[Any]:
        around = (u * 2 - 1) * (2.85 - 0.5 * v)
        radius = 0.215 + 0.15 * v + 0.018 * v * np.sin(u * 30)
        return np.sin(around) * radius, np.cos(around) * radius + 0.05 * v, 0.04 - 0.36 * v

    model.patch(tails, _WINE)
    hem = np.linspace(0, 1, 15)
    model.tube(np.transpose(np.broadcast_arrays(*tails(hem, hem * 0 + 1))), 0.016, GOLD)
    model.ball((0, -0.15, 0.29), (0.075, 0.06, 0.11), LINEN.toned(0.1))
    for side in (-1, 1):
        model.tube(np.transpose(tails(np.full(2, side / 2 + 0.5), np.arange(2))), 0.016, GOLD)
        model.tube([(side * 0.11, -0.14, 0.36), (side * 0.04, -0.205, 0.12)], 0.02, GOLD)
        model.ball((side * 0.22, 0, 0.35), (0.11, 0.11, 0.075), _WINE)


def _red_gauntlet(model: Model) -> None:
    model.ball(ORIGIN, 0.1, _SCARLET_STEEL)
    model.lathe((0, 0, -0.19), [(0.115, 0), (0.07, 0.14)], _SCARLET_STEEL)
    model.lathe((0, 0, -0.21), [(0, 0), (0.13, 0), (0.12, 0.04)], GOLD)
    for x in (-0.075, -0.025, 0.025, 0.075):
        claw = [(x, 0, 0.05), (x * 1.4, -0.01, 0.15), (x * 1.4, -0.07, 0.2)]
        model.tube(claw, 0.032, _SCARLET_STEEL, tip=0.014)


def _great_helm(model: Model) -> None:
    shell = [(0.25, -0.25), (0.3, -0.1), (0.295, 0.12), (0.22, 0.25), (0, 0.32)]
    model.lathe(ORIGIN, shell, BLACK_IRON)
    model.lathe((0, 0, 0.09), [(0.305, 0), (0.3, 0.04)], _DULL_RED)
    model.tube([(0, -0.27, -0.24), (0, -0.315, -0.08), (0, -0.3, 0.12)], 0.022, STEEL.toned(-0.15))
    for side in (-1, 1):
        slit = [(side * 0.05, -0.29, 0), (side * 0.18, -0.235, 0.035)]
        model.tube(slit, 0.028, FIRE.toned(-0.28), tip=0.018)
        for vent in (0.08, 0.14):
            y = -math.sqrt(0.29**2 - vent**2)
            model.tube([(side * vent, y, -0.1), (side * vent, y + 0.015, -0.17)], 0.013, INK)
        for rise in (0, 1, 2):
            blade = [
                (side * 0.26, 0.03, 0.12),
                (side * (0.46 - rise * 0.05), 0.1, 0.22 + rise * 0.15),
            ]
            model.tube(blade, 0.065, RED.toned(rise * 0.04 - 0.06), tip=0.01)
    model.tube([(0, 0, 0.28), (0, 0, 0.43)], 0.045, STEEL, tip=0.008)


def _black_plate(model: Model) -> None:
    model.plate((0, -0.235, -0.26), [(0, 0), (0.1, 0.07), (0.085, 0.29)], _DULL_RED)
    model.plate((0, -0.205, 0.12), [(0, 0), (0.11, 0.18)], RED, bulge=0.03)
    for side in (-1, 1):
        model.ball((side * 0.24, 0, 0.35), (0.135, 0.15, 0.1), BLACK_IRON)
        model.ball((side * 0.25, 0, 0.32), (0.145, 0.16, 0.045), _DULL_RED)
        model.tube([(side * 0.29, 0, 0.4), (side * 0.42, 0, 0.52)], 0.045, STEEL, tip=0.008)


def _horned_cowl(model: Model) -> None:
    model.ball((0, 0.08, 0.03), (0.3, 0.27, 0.3), _BLACK_CLOTH)
    horn(model, [(0, 0.06, 0.16), (0, 0.1, 0.36), (0, 0.24, 0.5)], 0.18, _BLACK_CLOTH)
    model.tube([on_face(0, -0.19), (0, -0.22, -0.36)], 0.055, LINEN, tip=0.01)
    for side in (-1, 1):
        rim = [(0, -0.25, 0.13), (side * 0.16, -0.18, 0.16), (side * 0.26, -0.09, -0.03)]
        model.tube([*rim, (side * 0.17, -0.1, -0.22)], 0.045, RED)
        curl = [(side * 0.2, 0, 0.2), (side * 0.4, 0, 0.28), (side * 0.4, -0.03, 0.48)]
        horn(model, [*curl, (side * 0.27, -0.05, 0.6)], 0.08, BONE)


def _mantle(model: Model) -> None:
    model.lathe((0, 0, 0.24), [(0.31, 0), (0.22, 0.13), (0.1, 0.19)], _BLACK_CLOTH, frill=0.25)
    model.plate((0, -0.25, 0.14), [(0, 0), (0.05, 0.08), (0, 0.16)], GOLD)


BANDIT = Figure(
    coat=Material("linen", _stripes, tone=0.03),
    sleeves=LINEN.toned(-0.04),
    legs=Material("blight", tone=-0.05),
    boots=BEAM,
    face=Face(frown=0.04, nose=0.02, brows=INK),
    headgear=_slouch_hat,
    outfit=_jerkin_and_swag,
    right_hand=arms.cutlass,
    size=0.96,
    girth=1.08,
    hat_room=0.14,
)
REDHAND = Figure(
    coat=_WINE,
    sleeves=LINEN.toned(0.05),
    legs=_BLACK_CLOTH,
    boots=BEAM,
    face=Face(frown=0.03, smile=0.025, nose=0.028, brows=_AUBURN.toned(-0.3)),
    headgear=_plumed_hat,
    outfit=_long_coat,
    right_hand=arms.crossbow,
    left_hand=_red_gauntlet,
    size=1.26,
    girth=0.92,
    head_size=0.88,
    hem=0.02,
    hat_room=0.3,
)
RENEGADE = Figure(
    coat=BLACK_IRON,
    sleeves=BLACK_IRON,
    legs=BLACK_IRON,
    boots=BLACK_IRON,
    skin=BLACK_IRON,
    cape=_DULL_RED,
    face=Face(nose=0.01),
    headgear=_great_helm,
    outfit=_black_plate,
    right_hand=partial(arms.greatsword, hilt=BLACK_IRON, inlay=RED.toned(0.05)),
    reach=1.08,
    size=1.02,
    girth=1.16,
    hat_room=0.25,
    head_size=0.88,
)
WARLOCK = Figure(
    coat=RED.toned(-0.06),
    sleeves=RED.toned(-0.06),
    legs=_BLACK_CLOTH,
    boots=_BLACK_CLOTH,
    skin=Material("linen", tone=-0.16),
    face=Face(frown=0.04, smile=-0.02, brows=INK, iris=FIRE.toned(-0.15)),
    headgear=_horned_cowl,
    outfit=_mantle,
    right_hand=arms.skull_staff,
    left_hand=arms.fireball,
    light=FIRE.toned(-0.2),
    reach=0.78,
    size=0.96,
    head_size=0.94,
    hem=0,
    hat_room=0.36,
    belt=_BLACK_CLOTH,
    anatomy=Robe(trim=_BLACK_CLOTH, ragged=0.05),
)
