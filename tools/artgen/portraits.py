"""Portraits of the people of a story: busts like those of the realm's lords, each with a token."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from tools.artgen import gear
from tools.artgen.figures.body import Face, Figure, build_figure, on_face
from tools.artgen.figures.curves import curve, horn, sweep
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.townsfolk import cheeks
from tools.artgen.framing import Builder, draw
from tools.artgen.materials import (
    BEAM,
    FIRE,
    GOLD,
    HAY,
    HIDE,
    INK,
    IRON,
    LINEN,
    RED,
    SKIN,
    STEEL,
    TEAM,
    WOOD,
    Array,
    Material,
)
from tools.artgen.model import ORIGIN, Model, Points
from tools.artgen.petitioners import PETITIONERS
from tools.artgen.realm.faces import STYLE
from tools.artgen.realm.folk import beard, fur_collar, locks, strands
from tools.artgen.sheet import with_fewer_shades, without_hidden_colour

SIZE = 256
_SPAN, _BELOW_THE_FACE = 1.14, 0.52  # tiles
_SITTING = Pose(right=Hand((-0.3, -0.02, -0.04)), left=Hand((0.3, -0.02, -0.04)), nod=5)
_HOLDING = replace(_SITTING, right=Hand((-0.27, -0.24, 0.19)))

_WHITE = LINEN.toned(0.14)
_BLACK = Material("night", tone=0.05)
_SILVER = Material("fur", tone=0.2)
_GINGER = Material("russet", tone=0.08)
_BROWN_SKIN = Material("hide", tone=0.03)
_TEAL = Material("teal")
_MULBERRY = Material("mulberry", tone=-0.06)
_MOSS = Material("leaf", tone=-0.02)
_PINK = Material("pink", tone=0.04)
_TANNED = SKIN.toned(-0.1)
_OCHRE = Material("amber", tone=0.02)


def _line(model: Model, path: Points, radius: float, material: Material) -> None:
    model.tube(curve(path, np.linspace(0, 1, 9)).T, radius, material)


@contextmanager
def _on_the_chest(model: Model, height: float) -> Iterator[None]:
    with model.at((0, -0.215, height)):
        yield


def _lashes(model: Model) -> None:
    for side in (-1, 1):
        model.tube(
            [on_face(side * 0.115, 0.035), on_face(side * 0.165, 0.048)], 0.013, INK, tip=0.006
        )


def _lips(model: Model, material: Material) -> None:
    model.ball(on_face(0, -0.148), (0.04, 0.018, 0.017), material)


def _wrinkles(model: Model, skin: Material) -> None:
    for side in (-1, 1):
        bag = [on_face(side * x, z) for x, z in ((0.075, -0.062), (0.11, -0.068), (0.145, -0.052))]
        model.tube(bag, 0.006, skin.toned(-0.16))


def _moustache(model: Model, hair: Material, *, reach: float, curl: float) -> None:
    for side in (-1, 1):
        path = [(side * 0.015, -0.235, -0.1), (side * reach * 0.6, -0.23, -0.125)]
        horn(model, [*path, (side * reach, -0.2, -0.125 + curl)], 0.028, hair)


def _necklace(model: Model, bead: Material, *, drop: float, radius: float) -> None:
    for along in np.linspace(-1, 1, 11):
        sag = 1 - along**2
        model.ball((along * 0.16, -0.12 - sag * 0.095, 0.35 - sag * drop), radius, bead)


def _chancellor_head(model: Model) -> None:
    _wrinkles(model, SKIN)
    horn(model, [(0, -0.15, -0.2), (0, -0.22, -0.26), (0, -0.26, -0.35)], 0.052, _WHITE)
    for side in (-1, 1):
        for y, z in ((-0.03, 0.06), (0, -0.03), (0.07, -0.1)):
            tuft = [(side * 0.22, y, z + 0.03), (side * 0.3, y, z - 0.01), (side * 0.36, y, z)]
            horn(model, tuft, 0.06, _WHITE)
        model.tube(
            [on_face(side * 0.06, 0.1), (side * 0.19, -0.17, 0.125)], 0.026, _WHITE, tip=0.012
        )
        turns = np.linspace(0, 2 * np.pi, 17)
        lens = [(side * 0.1 + 0.07 * np.cos(a), -0.255, 0.068 * np.sin(a)) for a in turns]
        model.tube(lens, 0.007, GOLD.toned(-0.1))
    model.tube([(-0.03, -0.26, 0.01), (0.03, -0.26, 0.01)], 0.007, GOLD.toned(-0.1))
    with model.at((0, 0.03, 0.17), pitch=-8, roll=7):
        model.lathe(ORIGIN, [(0.21, -0.02), (0.22, 0.05)], _BLACK.toned(-0.08))
        model.ball((0, 0, 0.1), (0.33, 0.29, 0.095), _BLACK.toned(0.08))
        model.ball((0.13, -0.21, 0.03), 0.035, GOLD)


def _chain_of_office(model: Model) -> None:
    model.lathe((0, 0, 0.33), [(0.22, 0), (0.21, 0.04), (0.1, 0.1)], _WHITE, frill=0.2)
    _necklace(model, GOLD, drop=0.14, radius=0.024)
    with _on_the_chest(model, 0.16):
        model.ball(ORIGIN, (0.055, 0.03, 0.055), GOLD)


def _ledger(model: Model) -> None:
    with model.at((-0.01, 0.02, 0.07), yaw=24, roll=-10):
        gear.ledger(model, RED.toned(-0.06))
        sweep(
            model,
            [(-0.03, -0.05, 0.18), (-0.07, -0.05, 0.3), (-0.13, -0.05, 0.4)],
            [0.008, 0.035, 0.004],
            _WHITE,
            across=(0, 1, 0),
        )
    model.ball((-0.05, -0.11, -0.02), (0.06, 0.04, 0.05), SKIN)


def _reeve_head(model: Model) -> None:
    locks(model, _BLACK)
    _lashes(model)
    _lips(model, Material("plum", tone=-0.02))
    for step in range(6):
        place = 0.24 - step * 0.012 + step % 2 * 0.025, -0.05 - step * 0.042, -0.1 - step * 0.068
        model.ball(place, 0.064 - step * 0.003, replace(_BLACK, pattern=strands))
    model.ball((0.185, -0.29, -0.49), (0.045, 0.04, 0.022), RED)
    model.ball((-0.255, -0.06, -0.1), 0.026, GOLD)
    with model.at((0, 0.03, 0.17), pitch=-12, roll=-8):
        model.lathe(ORIGIN, [(0.37, 0.02), (0.24, 0), (0.2, 0.17), (0.12, 0.22), (0, 0.22)], _MOSS)
        model.lathe(ORIGIN, [(0.245, 0.01), (0.232, 0.07)], HIDE.toned(-0.1))
        for lean in (0, 0.06):
            ear = [
                (0.16, -0.16, 0.04),
                (0.22 + lean, -0.15, 0.16),
                (0.27 + 2 * lean, -0.12, 0.28 - lean),
            ]
            sweep(model, ear, [0.008, 0.032, 0.006], HAY.toned(0.12), across=(0, 1, 0))


def _laced_jerkin(model: Model) -> None:
    model.lathe((0, 0, 0.33), [(0.17, 0), (0.1, 0.1)], _WHITE)
    with _on_the_chest(model, 0.1):
        model.plate((0, 0.01, 0), [(0.02, 0), (0.06, 0.2)], _WHITE)
        zigzag = [((-1) ** step * (0.025 + step * 0.007), -0.005, step * 0.04) for step in range(5)]
        model.tube(zigzag, 0.008, BEAM)


def _key(model: Model) -> None:
    with model.at((-0.03, -0.02, 0.07), roll=-14, yaw=196, scale=0.5):
        gear.key(model)


def _ferryman_head(model: Model) -> None:
    locks(model, _SILVER, length=0.04)
    _wrinkles(model, SKIN.toned(-0.08))
    for x in np.linspace(-0.22, 0.22, 11):
        z = -0.22 * np.sqrt(1 - (x / 0.25) ** 2)
        model.ball(
            (x, -0.14 + abs(x) * 0.25, z), (0.052, 0.06, 0.062), replace(_SILVER, pattern=strands)
        )
    _line(model, [(0.04, -0.2, -0.14), (0.13, -0.3, -0.19), (0.23, -0.33, -0.18)], 0.013, BEAM)
    model.lathe((0.25, -0.33, -0.2), [(0, 0), (0.04, 0.015), (0.044, 0.09), (0, 0.08)], WOOD)
    model.ball((0.25, -0.33, -0.11), (0.03, 0.03, 0.012), FIRE)
    with model.at((0, 0.03, 0.17), pitch=-14, roll=5):
        straw = replace(HAY, pattern=strands)
        model.lathe(ORIGIN, [(0.43, -0.04), (0.23, 0.04), (0.17, 0.17), (0, 0.21)], straw)
        model.lathe(ORIGIN, [(0.238, 0.035), (0.215, 0.09)], _TEAL.toned(-0.1))


def _neckerchief(model: Model) -> None:
    model.lathe((0, 0, 0.31), [(0.19, 0), (0.18, 0.05), (0.1, 0.12)], RED)
    with _on_the_chest(model, 0.27):
        model.ball(ORIGIN, 0.036, RED)
        for side in (-1, 1):
            model.tube([ORIGIN, (side * 0.05, -0.005, -0.1)], 0.03, RED, tip=0.01)


def _oar(model: Model) -> None:
    with model.at(roll=-13):
        model.tube([(0, 0, -0.3), (0, 0, 0.42)], 0.024, WOOD)
        blade = [(0.02, 0.36), (0.07, 0.5), (0.075, 0.76), (0.04, 0.8)]
        model.plate((0, -0.02, 0), blade, WOOD.toned(0.1), bulge=0.02)


def _merchant_head(model: Model) -> None:
    cheeks(model)
    model.ball((0, -0.05, -0.15), (0.225, 0.16, 0.115), SKIN.toned(0.04))
    model.ball((0, 0.06, 0), (0.275, 0.23, 0.17), _GINGER)
    _moustache(model, _GINGER, reach=0.22, curl=0.08)
    with model.at((0, 0.02, 0.2), pitch=-8, roll=-6):
        for turn in np.linspace(0, 360, 14, endpoint=False):
            with model.at(yaw=turn), model.at((0, -0.215, 0), roll=38):
                model.ball(ORIGIN, (0.06, 0.075, 0.1), _MULBERRY)
        model.ball((0.02, 0, 0.09), (0.23, 0.22, 0.12), _MULBERRY.toned(0.06))
        model.ball((0, -0.29, 0.01), (0.05, 0.025, 0.06), GOLD)
        model.ball((0, -0.308, 0.01), (0.026, 0.02, 0.034), _TEAL.toned(0.16))
    tail = [(0.2, 0.05, 0.3), (0.36, 0.03, 0.15), (0.36, 0, -0.18)]
    sweep(model, tail, [0.06, 0.07, 0.03], _MULBERRY, across=(0, 1, 0))


def _sable_and_gold(model: Model) -> None:
    fur_collar(model, WOOD.toned(-0.1))
    for height in (0.2, 0.12):
        model.ball((0, -0.205, height), 0.022, GOLD)


def _coin(model: Model) -> None:
    with model.at((0, -0.03, 0.13), yaw=14, pitch=90):
        model.lathe(
            ORIGIN,
            [(0.085, -0.01), (0.085, 0.016), (0.066, 0.016), (0.062, 0.006), (0, 0.006)],
            GOLD.toned(0.1),
        )
        model.ball((0, 0, 0.006), (0.03, 0.03, 0.012), GOLD)


def _captain_head(model: Model) -> None:
    hair = WOOD.toned(-0.14)
    model.ball((0, 0.06, 0), (0.275, 0.24, 0.21), hair)
    _moustache(model, hair, reach=0.16, curl=-0.09)
    with model.at(on_face(0.1, 0), yaw=23):
        model.ball(ORIGIN, (0.06, 0.032, 0.06), INK.toned(0.1))
    strap = [on_face(-0.07, 0.16), on_face(0.02, 0.075), on_face(0.1, 0), on_face(0.235, -0.06)]
    _line(model, strap, 0.011, INK)
    model.tube([on_face(-0.18, -0.03), on_face(-0.15, -0.11)], 0.008, RED.toned(0.1))
    with model.at((0, 0.015, 0.135), pitch=-8):
        model.lathe(ORIGIN, [(0.27, 0), (0.25, 0.1), (0.18, 0.19), (0.08, 0.235), (0, 0.24)], STEEL)
        model.lathe(ORIGIN, [(0.28, 0.01), (0.272, 0.06)], GOLD)

        def brim(u: Array, v: Array) -> Sequence[Any]:
            east, north, radius = np.cos(u * 2 * np.pi), np.sin(u * 2 * np.pi), 0.37 - v * 0.11
            return east * radius, north * radius, (1 - v) * (0.07 * north**4 - 0.05 * east**2)

        model.patch(brim, STEEL)
        for spread, colour in ((0.3, _WHITE), (0.2, TEAM.toned(0.1))):
            plume = [
                (0.02, 0.02, 0.2),
                (spread * 0.4, 0.04, 0.44 - spread * 0.35),
                (spread + 0.1, 0.08, 0.5 - spread),
            ]
            sweep(model, plume, [0.025, 0.07, 0.01], colour, across=(0, 1, 0))


def _cuirass(model: Model) -> None:
    model.lathe((0, 0, 0.31), [(0.2, 0), (0.15, 0.06), (0.13, 0.13)], STEEL)
    for side in (-1, 1):
        model.ball((side * 0.23, 0, 0.32), (0.125, 0.135, 0.095), STEEL)
        model.ball((side * 0.25, -0.125, 0.32), 0.022, GOLD)
    _line(model, [(-0.13, -0.15, 0.33), (0, -0.2, 0.2), (0.16, -0.13, 0.05)], 0.04, TEAM)


def _abbess_head(model: Model) -> None:
    _wrinkles(model, SKIN)
    turns = np.linspace(0, 2 * np.pi, 25)
    model.tube(
        [(0.215 * np.cos(a), -0.115, 0.205 * np.sin(a) - 0.01) for a in turns], 0.045, _WHITE
    )
    model.lathe((0, 0, 0.13), [(0.255, 0), (0.262, 0.09), (0, 0.1)], _WHITE)
    veil = _BLACK.toned(0.06)
    model.ball((0, 0.08, 0.06), (0.33, 0.27, 0.28), veil)
    for side in (-1, 1):
        hem = [(0, -0.2, 0.26), (side * 0.24, -0.15, 0.2), (side * 0.32, -0.06, -0.1)]
        _line(model, [*hem, (side * 0.36, -0.02, -0.4)], 0.045, veil)
        model.ball((side * 0.24, 0.08, -0.2), (0.15, 0.14, 0.32), veil.toned(-0.08))


def _wimple_and_sun(model: Model) -> None:
    model.lathe((0, -0.01, 0.23), [(0.23, 0), (0.2, 0.1), (0.14, 0.22)], _WHITE)
    with model.at((0, -0.245, 0.19)):
        model.ball(ORIGIN, (0.04, 0.025, 0.04), GOLD)
        for turn in range(0, 360, 45):
            with model.at(roll=turn):
                model.plate(ORIGIN, [(0.02, 0.03), (0, 0.08)], GOLD)


def _crozier(model: Model) -> None:
    with model.at(roll=-10):
        model.tube([(0, 0, -0.3), (0, 0, 0.5)], 0.02, WOOD)
        turns = np.linspace(0, 2.6 * np.pi, 22)
        radii = np.linspace(0.085, 0.025, len(turns))
        crook = np.column_stack(
            [radii * np.cos(turns) - 0.07, turns * 0, radii * np.sin(turns) + 0.62]
        )
        model.tube([(0, 0, 0.48), *crook], 0.023, GOLD, tip=0.017)
        model.ball((0, 0, 0.47), 0.04, GOLD)


def _lord_head(model: Model) -> None:
    locks(model, _BLACK, length=0.1)
    _moustache(model, _BLACK, reach=0.16, curl=0.01)
    horn(model, [(0, -0.16, -0.19), (0, -0.21, -0.25), (0, -0.25, -0.32)], 0.045, _BLACK)
    with model.at((0, 0.03, 0.175), pitch=-7):
        model.lathe(ORIGIN, [(0.25, 0), (0.262, 0.025), (0.25, 0.065)], GOLD)
        for turn in range(0, 360, 36):
            with model.at(yaw=turn):
                model.plate((0, -0.25, 0.06), [(0.05, 0), (0.008, 0.06)], GOLD)
                model.ball((0, -0.25, 0.135), 0.026, _WHITE)
        model.ball((0, -0.262, 0.03), (0.035, 0.02, 0.03), RED.toned(0.08))


def _ermine(model: Model) -> None:
    model.lathe((0, 0, 0.22), [(0.27, 0), (0.26, 0.09), (0.2, 0.16), (0.1, 0.2)], _WHITE)
    for turn in (-62, -38, -14, 14, 38, 62):
        with model.at(yaw=turn):
            model.ball((0, -0.266, 0.265), (0.011, 0.008, 0.026), INK)
    _line(model, [(-0.15, -0.16, 0.21), (0, -0.215, 0.14), (0.15, -0.16, 0.21)], 0.016, GOLD)


def _goblet(model: Model) -> None:
    cup = [(0.016, 0.05), (0.018, 0.1), (0.06, 0.13), (0.074, 0.23), (0.06, 0.225)]
    model.lathe((-0.03, -0.02, 0), cup, GOLD.toned(0.05))
    model.ball((-0.03, -0.02, 0.222), (0.062, 0.062, 0.012), RED.toned(-0.2))


def _lady_head(model: Model) -> None:
    hair = Material("thatch", tone=0.1)
    locks(model, hair)
    cheeks(model)
    _lashes(model)
    _lips(model, RED.toned(0.04))
    for side in (-1, 1):
        model.ball((side * 0.285, 0, 0), (0.095, 0.12, 0.13), replace(hair, pattern=strands))
        for y, z in ((-0.1, 0.06), (-0.115, -0.01), (-0.09, -0.08)):
            model.ball((side * 0.3, y, z), 0.018, _WHITE)
        veil = [(side * 0.1, 0.16, 0.22), (side * 0.3, 0.16, -0.05), (side * 0.36, 0.16, -0.6)]
        sweep(model, veil, [0.07, 0.11, 0.09], Material("spirit", tone=0.14), across=(0, 1, 0))
    with model.at((0, 0.03, 0.19), pitch=-8):
        model.lathe(ORIGIN, [(0.235, 0), (0.24, 0.04)], GOLD)
        for turn in range(-75, 76, 25):
            with model.at(yaw=turn):
                height = 0.2 - abs(turn) * 0.0016
                model.plate((0, -0.24, 0.03), [(0.03, 0), (0.045, height / 2), (0, height)], GOLD)
                model.ball((0, -0.24, 0.04 + height), 0.02, _WHITE)
        model.ball((0, -0.258, 0.1), (0.028, 0.018, 0.04), _TEAL.toned(0.16))


def _pearls(model: Model) -> None:
    model.lathe((0, 0, 0.28), [(0.2, 0), (0.175, 0.075), (0.075, 0.155)], SKIN.toned(0.04))
    model.lathe((0, 0, 0.255), [(0.21, 0), (0.204, 0.035)], GOLD)
    _necklace(model, _WHITE, drop=0.04, radius=0.017)
    for side in (-1, 1):
        model.ball((side * 0.24, 0, 0.29), 0.11, _TEAL.toned(0.08))


def _rose(model: Model) -> None:
    _line(model, [(0, -0.04, -0.1), (-0.02, -0.05, 0.08), (-0.07, -0.05, 0.2)], 0.01, _MOSS)
    with model.at((-0.06, -0.06, 0.11), roll=-55):
        model.ball(ORIGIN, (0.02, 0.01, 0.045), _MOSS.toned(0.1))
    for turn in range(0, 360, 72):
        with model.at((-0.075, -0.06, 0.22), roll=turn):
            model.ball((0, 0, 0.035), (0.034, 0.025, 0.034), RED)
    model.ball((-0.075, -0.085, 0.22), 0.028, RED.toned(0.1))


def _blossom(model: Model, petals: Material, size: float) -> None:
    for turn in range(0, 360, 72):
        with model.at(roll=turn):
            model.ball((0, 0, size), (size * 0.8, size * 0.5, size * 0.8), petals)
    model.ball((0, -size * 0.5, 0), size * 0.55, GOLD)


def _bride_head(model: Model) -> None:
    locks(model, _GINGER, length=0.3)
    cheeks(model)
    _lashes(model)
    _lips(model, RED.toned(0.1))
    model.ball((0, 0.14, 0.08), (0.34, 0.24, 0.29), _WHITE)
    for side in (-1, 1):
        veil = [(side * 0.16, 0.14, 0.24), (side * 0.3, 0.14, -0.05), (side * 0.36, 0.14, -0.6)]
        sweep(model, veil, [0.07, 0.11, 0.1], _WHITE, across=(0, 1, 0))
    with model.at((0, 0.03, 0.19), pitch=-8):
        model.lathe(ORIGIN, [(0.24, -0.02), (0.26, 0.01), (0.23, 0.04)], _MOSS)
        for number, turn in enumerate(range(-72, 97, 28)):
            with model.at(yaw=turn), model.at((0, -0.265, 0.02)):
                _blossom(model, _PINK if number % 2 else _WHITE, 0.036)


def _wedding_gown(model: Model) -> None:
    model.lathe((0, 0, 0.3), [(0.19, 0), (0.165, 0.06), (0.075, 0.135)], SKIN.toned(0.04))
    model.lathe((0, 0, 0.26), [(0.225, 0), (0.195, 0.055)], _PINK, frill=0.2)
    for side in (-1, 1):
        model.ball((side * 0.24, 0, 0.29), 0.105, _WHITE)


def _bouquet(model: Model) -> None:
    model.ball((-0.04, -0.03, 0.14), (0.11, 0.05, 0.095), _MOSS)
    for x, z, petals in ((-0.11, 0.14, _PINK), (0.015, 0.12, _WHITE), (-0.04, 0.215, RED)):
        with model.at((x, -0.09, z)):
            _blossom(model, petals, 0.034)


def _smith_head(model: Model) -> None:
    beard(model, _GINGER.toned(-0.1), 0.2)
    for side in (-1, 1):
        model.ball((side * 0.265, -0.02, -0.02), (0.04, 0.035, 0.06), _TANNED)
    model.tube([on_face(0.13, -0.06), on_face(0.18, -0.04)], 0.012, _BLACK.toned(0.14))
    with model.at((0, 0.01, 0.12), pitch=-10, roll=4):
        model.lathe(ORIGIN, [(0.255, 0), (0.225, 0.09), (0.13, 0.16), (0, 0.18)], RED.toned(-0.04))
        model.ball((0.255, 0, 0.04), 0.045, RED)
        for drop in (0.02, 0.14):
            horn(model, [(0.26, 0, 0.04), (0.33, 0, 0.05 - drop / 2), (0.4, 0, -drop)], 0.04, RED)


def _apron(model: Model) -> None:
    with _on_the_chest(model, 0):
        model.plate((0, -0.03, 0), [(0.19, 0), (0.13, 0.24)], HIDE.toned(-0.14), bulge=0.02)
    for side in (-1, 1):
        strap = [(side * 0.11, -0.25, 0.22), (side * 0.14, -0.19, 0.33), (side * 0.16, 0, 0.4)]
        _line(model, strap, 0.022, HIDE.toned(-0.2))


def _hammer(model: Model) -> None:
    with model.at(roll=-8):
        model.tube([(0, 0, -0.3), (0, 0, 0.34)], 0.024, WOOD)
        with model.at((0, 0, 0.3), roll=90):
            head = [(0.05, -0.12), (0.068, -0.1), (0.068, 0.08), (0.05, 0.1)]
            model.lathe(ORIGIN, [(0, -0.12), *head, (0, 0.1)], STEEL.toned(-0.12))


def _stranger_head(model: Model) -> None:
    cloth = Material("fur", tone=-0.06)
    model.ball((0, 0.1, 0.04), (0.34, 0.28, 0.33), cloth.toned(-0.06))
    model.ball((0, -0.035, -0.15), (0.25, 0.235, 0.115), Material("plum", tone=-0.12))
    model.ball((0, -0.02, 0.17), (0.27, 0.24, 0.11), cloth.toned(-0.25))
    horn(model, [(0, 0.08, 0.25), (0.05, 0.14, 0.42), (0.2, 0.2, 0.44)], 0.13, cloth)
    for side in (-1, 1):
        hem = [(0, -0.25, 0.22), (side * 0.22, -0.17, 0.18), (side * 0.32, -0.08, -0.07)]
        _line(model, [*hem, (side * 0.12, -0.17, -0.3)], 0.05, cloth)


def _cloak(model: Model) -> None:
    cloth = Material("fur", tone=-0.08)
    model.lathe((0, 0, 0.08), [(0.34, 0), (0.3, 0.2), (0.1, 0.35)], cloth, frill=0.1)
    model.ball((0, -0.27, 0.29), (0.045, 0.025, 0.045), STEEL)


def _lantern(model: Model) -> None:
    with model.at((-0.06, -0.08, 0.06)):
        model.ball((0, 0, 0.1), (0.062, 0.062, 0.085), FIRE.toned(0.12))
        model.lathe(ORIGIN, [(0.08, 0), (0.07, 0.03)], IRON)
        model.lathe(ORIGIN, [(0.09, 0.16), (0, 0.25)], IRON)
        for side in (-1, 1):
            model.tube([(side * 0.055, -0.05, 0.02), (side * 0.055, -0.05, 0.17)], 0.008, IRON)


def _person(
    coat: Material, face: Face, head: Builder, outfit: Builder, token: Builder | None
) -> Figure:
    return Figure(coat, coat, coat, face, head, outfit, token, head_size=0.92)


PEOPLE = {
    "chancellor": _person(
        _BLACK.toned(0.08),
        Face(-0.01, -0.008, 0.052, _WHITE),
        _chancellor_head,
        _chain_of_office,
        _ledger,
    ),
    "reeve": replace(
        _person(_OCHRE, Face(0.008, 0.016, 0.034, INK), _reeve_head, _laced_jerkin, _key),
        skin=_BROWN_SKIN,
        sleeves=LINEN,
    ),
    "ferryman": replace(
        _person(
            _TEAL.toned(-0.08),
            Face(-0.014, 0.026, 0.06, _SILVER),
            _ferryman_head,
            _neckerchief,
            _oar,
        ),
        skin=SKIN.toned(-0.08),
    ),
    "merchant": replace(
        _person(_MOSS, Face(-0.02, 0.035, 0.05, _GINGER), _merchant_head, _sable_and_gold, _coin),
        girth=1.25,
    ),
    "captain": replace(
        _person(STEEL.toned(-0.08), Face(0.026, -0.004, 0.046), _captain_head, _cuirass, None),
        sleeves=TEAM,
        girth=1.15,
    ),
    "abbess": _person(
        _BLACK.toned(0.06),
        Face(-0.012, 0.018, 0.034, _SILVER.toned(-0.2)),
        _abbess_head,
        _wimple_and_sun,
        _crozier,
    ),
    "lord": _person(
        RED.toned(-0.08), Face(0.03, 0.008, 0.04, _BLACK), _lord_head, _ermine, _goblet
    ),
    "lady": replace(
        _person(_TEAL, Face(-0.008, 0.022, 0.026, WOOD), _lady_head, _pearls, _rose), girth=0.9
    ),
    "bride": replace(
        _person(_WHITE, Face(-0.012, 0.028, 0.026, _GINGER), _bride_head, _wedding_gown, _bouquet),
        girth=0.9,
    ),
    "smith": replace(
        _person(
            LINEN, Face(0.014, 0.01, 0.056, _GINGER.toned(-0.14)), _smith_head, _apron, _hammer
        ),
        skin=_TANNED,
        sleeves=_TANNED,
        girth=1.25,
    ),
    "stranger": replace(
        _person(_BLACK, Face(0.018, 0, 0.03, INK), _stranger_head, _cloak, _lantern), gloves=HIDE
    ),
}


def _sitter(model: Model, figure: Figure) -> None:
    with model.at(yaw=-12):
        build_figure(model, figure, _HOLDING if figure.right_hand else _SITTING)


def bake(folder: Path) -> None:
    """Write each portrait as NAME.png. All have their faces in one place, and of one size."""
    folder.mkdir(parents=True, exist_ok=True)
    scale = SIZE / _SPAN
    for name, figure in (PEOPLE | PETITIONERS).items():
        sprite = draw(partial(_sitter, figure=figure), STYLE, pixels_per_tile=scale)
        east, south = sprite.points["face"][0]
        left = round(sprite.anchor[0] + (east - _SPAN * 0.53) * scale)
        bottom = round(sprite.anchor[1] + (south + _BELOW_THE_FACE) * scale)
        bust = sprite.image.crop((left, bottom - SIZE, left + SIZE, bottom))
        without_hidden_colour(with_fewer_shades(bust)).save(folder / f"{name}.png", optimize=True)
