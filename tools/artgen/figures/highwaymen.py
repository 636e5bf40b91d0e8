"""The outlaws who hold a road: the pavisier and the trapper."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from tools.artgen import gear, symbols
from tools.artgen.figures import poses
from tools.artgen.figures.body import Face, Figure, bare, build_figure, on_face
from tools.artgen.figures.curves import horn, sweep, web
from tools.artgen.figures.effects import WHITE_LIGHT, flare
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.staging import Cue, staged_clips, usual_cycles
from tools.artgen.materials import (
    BEAM,
    GOLD,
    HAY,
    HIDE,
    INK,
    IRON,
    LINEN,
    PLANK,
    RED,
    STEEL,
    WOOD,
    Array,
    Material,
)
from tools.artgen.model import ORIGIN, Model
from tools.artgen.sheet import Clips

_PAVISE = np.array([(0.34, -0.52), (0.37, 0.5), (0.3, 0.63), (0.14, 0.66), (0.1, 0.76)])
_PELT = Material("vermin", tone=0.04)
_BEARD = BEAM.toned(-0.06)


def _quilted(across: Array, up: Array) -> tuple[Array, Array]:
    puff = abs(np.sin((across + up) * 24)) * abs(np.sin((across - up) * 24))
    return puff * 0.16 - 0.08, puff * 0.008


def _ringed(across: Array, up: Array) -> tuple[Array, Array]:
    return (up / 0.15 % 1 < 0.5) * -0.42, across * 0


def _pavise(model: Model) -> None:
    """As tall as its bearer, with the arrows it has stopped still in it."""
    with model.at((0, -0.08, 0), scale=(0.96, 1, 0.92)):
        model.plate((0, 0.025, 0), _PAVISE, PLANK, bulge=0.14)
        model.plate(ORIGIN, _PAVISE, RED.toned(-0.08), bulge=0.15)
        for side in (-1, 1):
            rim = [(side * x, 0, z) for x, z in _PAVISE]
            model.tube([(0, -0.15, -0.52), *rim, (0, -0.15, 0.76)], 0.032, IRON.toned(0.08))
            for height in (-0.3, 0.02):
                near, far = (
                    [(0, -0.165, z + 0.2), (side * 0.33, -0.03, z - 0.04)]
                    for z in (height - 0.13, height)
                )
                web(model, near, far, LINEN.toned(0.08))
        with model.at((0, -0.14, 0.46), scale=(0.72, 0.45, 0.72)):
            gear.skull(model)
        for x, z, yaw, pitch in ((0.24, 0.42, 55, 55), (0.2, -0.14, 45, 75), (-0.2, 0.2, -10, 60)):
            with (
                model.at((x, -0.06, z), yaw=yaw, pitch=pitch),
                model.at((0, 0, 0.36), pitch=180, scale=(0.8, 0.8, 0.5)),
            ):
                gear.arrow(model, LINEN)


def _sallet(model: Model) -> None:
    model.ball((0, 0.04, -0.08), (0.27, 0.24, 0.2), Material("steel", _quilted, tone=-0.2))
    for side in (-1, 1):
        whisker = [on_face(0, -0.1), (side * 0.11, -0.25, -0.13), (side * 0.2, -0.22, -0.08)]
        horn(model, whisker, 0.036, INK)
    with model.at((0, 0.01, 0.1), pitch=-10):
        metal = STEEL.toned(-0.12)
        model.lathe(
            ORIGIN, [(0.4, -0.03), (0.26, 0.04), (0.23, 0.17), (0.12, 0.28), (0, 0.31)], metal
        )
        model.lathe(ORIGIN, [(0.275, 0.035), (0.26, 0.1)], RED.toned(-0.1))
        comb = [(0, 0.24 * math.cos(a), 0.1 + 0.24 * math.sin(a)) for a in np.linspace(0.3, 2.8, 7)]
        model.tube(comb, 0.035, GOLD.toned(-0.12))


def _pauldrons(model: Model) -> None:
    for side in (-1, 1):
        model.ball((side * 0.22, 0, 0.35), (0.12, 0.13, 0.085), STEEL.toned(-0.14))
    model.tube([(-0.18, 0.12, 0.36), (0, 0.215, 0.22), (0.19, 0.1, 0.08)], 0.03, BEAM)


def _boar_spear(model: Model, thrust: bool) -> None:
    model.tube([(0, 0, -0.5), (0, 0, 0.9)], 0.03, WOOD.toned(0.08))
    model.lathe((0, 0, 0.72), [(0.09, 0), (0.035, 0.15)], RED, frill=0.3)
    gear.blade(model, [(0.15, 0.88), (0.03, 0.93), (0.085, 1.04), (0, 1.3)])
    if thrust:
        with model.at((0, 0, 1.3), scale=0.55):
            flare(model, 0.7, WHITE_LIGHT)


_BEHIND_THE_SHIELD = Pose(
    right=Hand((-0.4, -0.14, 0.16), pitch=6, roll=-6),
    left=Hand((0.24, -0.42, 0.09), yaw=22),
    right_foot=(-0.17, 0.06, 0),
    left_foot=(0.16, -0.06, 0),
)
_PAVISIER = Figure(
    coat=Material("dirt", _quilted, tone=0.02),
    sleeves=RED.toned(-0.14),
    legs=Material("night"),
    boots=BEAM,
    gloves=HIDE.toned(-0.1),
    face=Face(frown=0.03, smile=-0.01, brows=INK),
    headgear=_sallet,
    outfit=_pauldrons,
    left_hand=_pavise,
    size=1.02,
    girth=1.12,
    head_size=0.92,
    hem=0.15,
    hat_room=0.14,
)


def _jab() -> list[Pose]:
    """The shield stays planted, and the spear darts out beside it."""
    ready = poses.braced(_BEHIND_THE_SHIELD)
    steps = (0, 45), (-0.2, 84), (0.08, 90), (0.36, 92), (0.24, 86), (0.1, 40)
    return [
        replace(
            ready,
            right=Hand((-0.38, -reach, 0.36), pitch=pitch, roll=-4),
            hips=(0, -reach * 0.25, -0.04),
            twist=reach * 60,
            lean=reach * 25,
            shouting=reach > 0.3,
        )
        for reach, pitch in steps
    ]


def _pavisier(model: Model, cue: Cue) -> None:
    spear = partial(_boar_spear, thrust=cue.action == "attack" and cue.frame == 3)
    figure = replace(_PAVISIER, right_hand=spear)
    if cue.action == "icon":
        figure = replace(figure, right_hand=None, left_hand=None)
    elif cue.since("death", 1):
        figure = replace(figure, left_hand=None)
        tipped = cue.during("death", (0, 12, 40, 88, 80, 88))
        with model.at((0.55, -0.5, 0.04), pitch=-tipped, yaw=-8), model.at((0, 0.08, 0.48)):
            _pavise(model)
    build_figure(model, figure, cue.pose)


def pavisier_clips() -> Clips:
    return staged_clips(_pavisier, usual_cycles(_BEHIND_THE_SHIELD, _jab()), icon_span=1.1)


def _fur_cap(model: Model, sway: float) -> None:
    model.ball((0, 0.05, -0.02), (0.265, 0.23, 0.22), _BEARD)
    for x, drop in ((-0.18, 0.3), (-0.09, 0.4), (0, 0.46), (0.09, 0.4), (0.18, 0.3)):
        front = -0.19 + x * x * 2.4
        model.tube([(x, front, -0.17), (x * 0.9, front - 0.06, -drop)], 0.085, _BEARD, tip=0.025)
    for side in (-1, 1):
        model.tube([on_face(0, -0.1), (side * 0.14, -0.25, -0.14)], 0.04, _BEARD.toned(0.1))
    with model.at((0, 0.02, 0.13), pitch=-10):
        model.lathe(
            ORIGIN, [(0.26, -0.01), (0.31, 0.07), (0.27, 0.19), (0, 0.23)], _PELT, frill=0.14
        )
        tail = [
            (0.2, 0.12, 0.12),
            (0.4, 0.16, 0.04),
            (0.45 + sway, 0.2, -0.2),
            (0.42 + sway * 2, 0.2, -0.42),
        ]
        brush = Material("vermin", _ringed, tone=0.2)
        sweep(model, tail, [0.04, 0.085, 0.09, 0.015], brush, across=(0, 1, 0))


def _bear_trap(model: Model) -> None:
    """It stands open, one tile across, and faces south."""
    around = np.linspace(0, math.tau, 21)
    model.tube([(0.5 * math.cos(a), 0, 0.5 * math.sin(a)) for a in around], 0.045, IRON.toned(0.06))
    model.tube([(-0.62, 0, 0), (0.62, 0, 0)], 0.04, IRON)
    model.ball(ORIGIN, (0.13, 0.05, 0.13), Material("autumn", tone=-0.14))
    for roll in range(15, 360, 30):
        with model.at(roll=roll):
            model.tube([(0, 0, 0.5), (0, -0.03, 0.68)], 0.06, STEEL.toned(0.06), tip=0.008)


def _furs_and_trap(model: Model, cue: Cue) -> None:
    model.lathe((0, 0, 0.22), [(0.33, 0), (0.26, 0.15), (0.1, 0.22)], _PELT, frill=0.3)
    model.lathe((0, 0, -0.17), [(0.27, 0), (0.21, 0.2)], HIDE.toned(-0.06), frill=0.25)
    with model.at((0.22, -0.12, -0.04), yaw=50):
        for coil in (0.1, 0.13):
            symbols.stroke(model, symbols.circle(coil)[::2], 0.02, HAY)
    with model.at((0, 0.3 - cue.pose.topple / 500, 0.62), scale=(0.68, 0.8, 0.82)):
        _bear_trap(model)


def _net(model: Model, spread: float, length: float) -> None:
    """Gathered at the origin, it opens along z to a rim of lead weights."""
    cord, strands = HAY.toned(0.16), 9

    def knot(strand: float, out: float) -> tuple[float, float, float]:
        angle, radius = strand * math.tau / strands, spread * out**0.75
        return radius * math.cos(angle), radius * math.sin(angle), length * out

    for strand in range(strands):
        for turn in (-1, 1):
            model.tube([knot(strand + turn * row / 2, row / 4) for row in range(5)], 0.013, cord)
        model.ball(knot(strand, 1.04), 0.045, IRON.toned(0.1))


_TRAILING_A_NET = Pose(
    right=Hand((-0.5, -0.2, 0.32), roll=184),
    right_foot=(-0.17, 0, 0),
    left_foot=(0.17, 0, 0),
)
_TRAPPER = Figure(
    coat=HIDE.toned(-0.06),
    sleeves=RED.toned(-0.14),
    legs=Material("blight"),
    boots=_PELT,
    face=Face(frown=0.03, nose=0.055, brows=_BEARD),
    headgear=bare,
    outfit=bare,
    size=1,
    girth=1.24,
    head_size=0.96,
    hat_room=0.2,
)


def _cast_net() -> list[Pose]:
    """Whirl it overhead, let it fly open, and take the next from the belt."""
    ready, lunge = poses.braced(_TRAILING_A_NET), poses.lunging(_TRAILING_A_NET)
    return [
        replace(ready, right=Hand((-0.48, 0.1, 0.4), pitch=-110, roll=-35), twist=-16),
        replace(ready, right=Hand((-0.44, 0.06, 0.7), pitch=-40, roll=-30), twist=-28, lean=-9),
        replace(ready, right=Hand((-0.4, -0.2, 0.7), pitch=30, roll=-20), lean=4, shouting=True),
        replace(lunge, right=Hand((-0.28, -0.5, 0.42), pitch=72, roll=-6), shouting=True),
        replace(lunge, right=Hand((-0.24, -0.44, 0.16), pitch=110)),
        replace(ready, right=Hand((-0.42, -0.1, 0.16), roll=184)),
    ]


def _trapper(model: Model, cue: Cue) -> None:
    sway = 0.04 * math.sin(cue.phase)
    spread = cue.during("attack", (0.24, 0.36, 0.46, 0.58, 0, 0.12), 0.24 + sway / 2)
    length = cue.during("attack", (0.62, 0.58, 0.55, 0.6, 0, 0.4), 0.64)
    trapper = replace(
        _TRAPPER,
        headgear=partial(_fur_cap, sway=sway),
        outfit=partial(_furs_and_trap, cue=cue),
        right_hand=partial(_net, spread=spread, length=length) if spread else None,
    )
    build_figure(model, trapper, cue.pose)


def trapper_clips() -> Clips:
    return staged_clips(_trapper, usual_cycles(_TRAILING_A_NET, _cast_net()), icon_span=1.2)
