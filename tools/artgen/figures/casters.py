"""The heroes who wear robes: the wizard, the cleric and the necromancer."""

import numpy as np

from tools.artgen import gear
from tools.artgen.figures.body import Face, Figure, on_face
from tools.artgen.figures.curves import horn, sweep
from tools.artgen.figures.robes import Robe
from tools.artgen.materials import BEAM, BONE, GOLD, LINEN, MAGIC, TEAM, WOOD, Material
from tools.artgen.model import ORIGIN, Model

_STAFF_HEAD = 0.78
_STAFF_FOOT = (0, 0, -0.56)
_MULBERRY = Material("mulberry", tone=-0.03)
_WHITE = LINEN.toned(0.14)
_SUNLIGHT = Material("gold", tone=0.08, glow=True)
_NIGHT = Material("night", tone=0.07)
_GRAVE_LIGHT = Material("venom", glow=True)


def _star(model: Model, size: float) -> None:
    points = np.array([(0, -1), (0.28, -0.28), (0.85, 0), (0.28, 0.28), (0, 1)])
    model.plate(ORIGIN, points * size, GOLD.toned(0.12), bulge=0.015)


def _pointed_hat_and_beard(model: Model) -> None:
    model.ball((0, 0.08, -0.05), (0.275, 0.22, 0.23), _WHITE)
    beard = [(0, -0.1, -0.15), (0, -0.21, -0.31), (0, -0.28, -0.47), (0.04, -0.33, -0.62)]
    sweep(model, beard, [0.16, 0.15, 0.085, 0.005], _WHITE)
    for side in (-1, 1):
        whisker = [on_face(side * 0.02, -0.1), (side * 0.12, -0.25, -0.13)]
        horn(model, [*whisker, (side * 0.19, -0.23, -0.24)], 0.045, _WHITE)
        model.tube([on_face(side * 0.06, 0.08), (side * 0.2, -0.19, 0.09)], 0.03, _WHITE, tip=0.014)
    with model.at((0, 0.03, 0.17), pitch=-17, roll=5):
        model.lathe(ORIGIN, [(0, -0.02), (0.4, -0.03), (0.41, -0.01), (0.22, 0.03)], _MULBERRY)
        model.lathe(ORIGIN, [(0.245, 0.02), (0.215, 0.1)], GOLD)
        cone = [ORIGIN, (0, -0.02, 0.26), (0.01, -0.04, 0.5), (0.1, 0.02, 0.66), (0.24, 0.12, 0.64)]
        sweep(model, cone, [0.23, 0.155, 0.085, 0.05, 0.008], _MULBERRY, across=(0.6, -0.8, 0))
        with model.at((0, -0.2, 0.23), pitch=-14):
            _star(model, 0.095)


def _starry_mantle(model: Model) -> None:
    model.lathe((0, 0, 0.25), [(0.29, 0), (0.24, 0.1), (0.1, 0.18)], _MULBERRY, frill=0.12)
    for yaw in (-50, 50, 140, 220):
        with model.at(yaw=yaw), model.at((0, -0.305, -0.15), pitch=-15):
            _star(model, 0.065)


def _orb_staff(model: Model) -> None:
    shaft = [_STAFF_FOOT, (0.015, 0, -0.2), (-0.015, 0, 0.3), (0, 0, _STAFF_HEAD - 0.17)]
    model.tube(shaft, 0.028, WOOD.toned(0.08), tip=0.042)
    with model.at((0, 0, _STAFF_HEAD)):
        model.ball(ORIGIN, 0.125, MAGIC)
        for yaw in (0, 120, 240):
            with model.at(yaw=yaw):
                horn(model, [(0, 0, -0.19), (0, 0.13, -0.08), (0, 0.12, 0.1)], 0.04, WOOD)


def _mitre(model: Model) -> None:
    model.ball((0, 0.08, -0.02), (0.29, 0.24, 0.26), _WHITE)
    model.lathe((0, 0.11, -0.36), [(0.27, 0), (0.24, 0.3)], _WHITE, frill=0.08)
    for side in (-1, 1):
        lock = [
            (side * 0.04, -0.18, 0.16),
            (side * 0.21, -0.08, 0.09),
            (side * 0.255, -0.03, -0.17),
        ]
        sweep(model, lock, [0.04, 0.055, 0.03], WOOD.toned(-0.08), across=(0, 1, 0))
        with model.at((side * 0.09, 0.335, 0.16), pitch=8):
            model.plate(ORIGIN, [(0, -0.46), (0.06, -0.39), (0.04, 0)], GOLD, bulge=-0.02)
    with model.at((0, 0.02, 0.15), pitch=-9):
        model.lathe(ORIGIN, [(0.25, -0.01), (0.255, 0.07)], GOLD)
        with model.at(scale=(1, 0.85, 1)):
            peak = [(0.23, 0.05), (0.28, 0.2), (0.24, 0.32), (0.13, 0.45), (0, 0.54)]
            model.lathe(ORIGIN, peak, _WHITE)
            for front in (-1, 1):
                model.tube([(0, front * depth, z) for depth, z in peak], 0.038, GOLD)
            crossbar = [(0.27 * np.sin(a), -0.27 * np.cos(a), 0.24) for a in (-0.5, 0, 0.5)]
            model.tube(crossbar, 0.035, GOLD)


def _stole(model: Model) -> None:
    model.lathe((0, 0, 0.28), [(0.27, 0), (0.22, 0.08), (0.1, 0.15)], GOLD.toned(0.04))
    model.ball((0, -0.25, 0.3), 0.05, TEAM.toned(0.1))
    for side in (-1, 1):
        with model.at((side * 0.095, -0.215, 0.28), pitch=-11):
            model.plate(ORIGIN, [(0, -0.58), (0.06, -0.52), (0.04, 0)], GOLD, bulge=0.02)


def _sun_staff(model: Model) -> None:
    model.tube([_STAFF_FOOT, (0, 0, _STAFF_HEAD - 0.1)], 0.03, GOLD.toned(-0.06))
    model.ball((0, 0, _STAFF_HEAD - 0.3), 0.05, TEAM)
    with model.at((0, 0, _STAFF_HEAD), yaw=30):
        model.ball(ORIGIN, 0.115, _SUNLIGHT.toned(0.1))
        for roll in range(0, 360, 45):
            with model.at(roll=roll):
                model.lathe(ORIGIN, [(0.055, 0.09), (0, 0.2 if roll % 90 else 0.26)], _SUNLIGHT)


def _prayer_book(model: Model) -> None:
    with model.at(scale=0.85):
        gear.ledger(model, TEAM)


def _crown_of_bones(model: Model) -> None:
    model.ball((0, 0.06, 0.04), (0.275, 0.25, 0.245), _NIGHT)
    with model.at((0, -0.225, 0.1), pitch=-22):
        model.plate(ORIGIN, [(0, -0.02), (0.15, 0.11)], _NIGHT, bulge=0.02)
    with model.at((0, 0.04, 0.19), pitch=-10):
        model.lathe(ORIGIN, [(0.245, -0.02), (0.235, 0.04)], BONE)
        for yaw in range(0, 360, 45):
            height = 0.27 + 0.1 * np.cos(np.radians(yaw))
            with model.at(yaw=yaw):
                spike = [(0, -0.21, 0.02), (0, -0.24, height / 2), (0, -0.3, height)]
                horn(model, spike, 0.045, BONE)
        model.ball((0, -0.25, 0.03), (0.055, 0.04, 0.07), _GRAVE_LIGHT)


def _high_collar(model: Model) -> None:
    model.lathe((0, 0, 0.22), [(0.33, 0), (0.25, 0.12), (0.1, 0.2)], _NIGHT, frill=0.35)
    for yaw in (-72, -36, 0, 36, 72):
        with model.at(yaw=yaw), model.at((0, 0.19, 0.34), pitch=-32):
            spike = np.array([(0.09, 0), (0.13, 0.24), (0, 0.48)])
            model.plate((0, 0.01, 0), spike, _NIGHT, bulge=-0.02)
            model.plate(ORIGIN, spike * 0.9, _GRAVE_LIGHT.toned(-0.2))
    with model.at((0, -0.31, 0.28), scale=0.4):
        gear.skull(model)


def _scythe(model: Model) -> None:
    model.tube([_STAFF_FOOT, (0.02, 0, 0.2), (0, 0, 0.9)], 0.03, BEAM, tip=0.038)
    with model.at((0, 0, 0.86), yaw=38):
        spine = [(0.06, 0, 0.04), (-0.2, 0, 0.1), (-0.42, 0, -0.02), (-0.52, 0, -0.26)]
        with model.at(scale=(1, 0.4, 1)):
            sweep(model, spine, [0.07, 0.085, 0.06, 0.004], _GRAVE_LIGHT, across=(0, 1, 0))
    with model.at((0, -0.02, 0.9), scale=0.55):
        gear.skull(model)


WIZARD = Figure(
    anatomy=Robe(trim=GOLD),
    coat=_MULBERRY,
    sleeves=_MULBERRY,
    legs=_MULBERRY,
    belt=GOLD,
    face=Face(frown=0.01, nose=0.055, brows=_WHITE),
    headgear=_pointed_hat_and_beard,
    outfit=_starry_mantle,
    right_hand=_orb_staff,
    reach=_STAFF_HEAD,
    light=MAGIC,
    size=0.9,
    girth=0.82,
    hat_room=0.36,
    hem=0,
)
CLERIC = Figure(
    anatomy=Robe(trim=GOLD),
    coat=_WHITE,
    sleeves=_WHITE,
    legs=_WHITE,
    belt=TEAM,
    face=Face(frown=-0.015, smile=0.035, nose=0.032),
    headgear=_mitre,
    outfit=_stole,
    right_hand=_sun_staff,
    left_hand=_prayer_book,
    reach=_STAFF_HEAD,
    light=_SUNLIGHT,
    size=0.9,
    hat_room=0.25,
    hem=0,
)
NECROMANCER = Figure(
    anatomy=Robe(trim=_GRAVE_LIGHT.toned(-0.12), ragged=0.07),
    coat=_NIGHT,
    sleeves=_NIGHT,
    legs=_NIGHT,
    boots=_NIGHT,
    belt=BONE,
    skin=Material("pallor"),
    face=Face(frown=0.035, smile=0.018, nose=0.035, brows=_NIGHT, iris=_GRAVE_LIGHT),
    headgear=_crown_of_bones,
    outfit=_high_collar,
    right_hand=_scythe,
    reach=0.9,
    light=_GRAVE_LIGHT,
    size=0.94,
    girth=0.88,
    head_size=0.95,
    hat_room=0.14,
    hem=0,
)
