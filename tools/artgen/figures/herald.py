"""The crown's herald: a tabard, a trumpet, and a banner that shows over a crowd."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from tools.artgen import symbols
from tools.artgen.figures import poses
from tools.artgen.figures.arms import BROADSIDE
from tools.artgen.figures.body import Face, Figure, build_figure, on_face
from tools.artgen.figures.curves import horn, sweep
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.staging import Cue, aiming, staged_clips, usual_cycles
from tools.artgen.materials import BEAM, GOLD, HAY, INK, LINEN, TEAM, WOOD, Array
from tools.artgen.model import ORIGIN, Model
from tools.artgen.sheet import Clips

_HAIR = HAY.toned(-0.08)
_THREAD = GOLD.toned(0.12)
_BLUE = TEAM.toned(-0.12)
_CROWN = [(-0.8, -0.6), (0.8, -0.6), (1, 0.6), (0.42, 0.1), (0, 0.85), (-0.42, 0.1), (-1, 0.6)]
_STANCE = Pose(
    right=Hand((-0.43, -0.14, 0.2), pitch=2, roll=-5),
    left=Hand((0.35, -0.18, 0.14), pitch=16, roll=30),
    lean=-3,
)


def _plumed_cap(model: Model) -> None:
    model.ball((0, 0.07, -0.02), (0.285, 0.23, 0.22), _HAIR)
    for side in (-1, 1):
        model.ball((side * 0.24, 0.02, -0.14), (0.08, 0.13, 0.085), _HAIR)
        whisker = [on_face(side * 0.02, -0.095), (side * 0.1, -0.23, -0.11)]
        horn(model, [*whisker, (side * 0.17, -0.2, -0.06)], 0.024, _HAIR.toned(-0.14))
    with model.at((0, 0.03, 0.17), pitch=-14, roll=10):
        model.lathe(ORIGIN, [(0.245, -0.03), (0.245, 0.04)], GOLD)
        model.lathe(ORIGIN, [(0.23, 0.03), (0.32, 0.1), (0.24, 0.18), (0, 0.2)], _BLUE, frill=0.12)
        model.ball((0.13, -0.24, 0.06), 0.05, _THREAD)
        quill = [(0.13, -0.2, 0.08), (0.2, -0.1, 0.32), (0.32, 0.12, 0.36), (0.42, 0.3, 0.18)]
        sweep(model, quill, [0.02, 0.075, 0.08, 0.015], LINEN.toned(0.16))


def _tabard(model: Model) -> None:
    for yaw in (0, 180):
        with model.at(yaw=yaw), model.at((0, -0.19, 0.36), pitch=-9):
            model.plate(ORIGIN, [(0.22, -0.56), (0.17, 0)], GOLD, bulge=0.04)
            model.plate((0, -0.015, 0), [(0.185, -0.52), (0.14, 0)], _BLUE, bulge=0.04)
            with model.at((0, -0.06, -0.27), scale=0.125):
                symbols.cushion(model, _CROWN, _THREAD)
    for side in (-1, 1):
        model.ball((side * 0.23, 0, 0.32), (0.125, 0.135, 0.1), TEAM)
        model.ball((side * 0.245, 0, 0.28), (0.125, 0.14, 0.04), GOLD)
    model.lathe((0, 0, 0.37), [(0.1, 0), (0.22, 0.02), (0.1, 0.08)], LINEN.toned(0.1), frill=0.25)


def _banner(model: Model, wave: float) -> None:
    def cloth(u: Array, v: Array, *, border: float, proud: float) -> Sequence[Any]:
        across = (2 * u - 1) * (0.29 - border)
        down = v * (0.6 + 0.75 * abs(across) - border * 1.3)
        ripple = np.sin(down * 8 - wave) * 0.03 * down
        return across + np.sin(down * 4 - wave) * 0.06 * down**2, ripple - proud, -down

    model.tube([(0, 0, -0.5), (0, 0, 1.5)], 0.026, WOOD.toned(0.1))
    model.ball((0, 0, 1.5), 0.05, GOLD)
    model.lathe((0, 0, 1.52), [(0.02, 0), (0.055, 0.06), (0, 0.2)], GOLD)
    with model.at((0, 0, 1.42), yaw=BROADSIDE - 10):
        model.tube([(-0.33, 0, 0), (0.33, 0, 0)], 0.034, GOLD)
        for side in (-1, 1):
            with model.at(scale=(1, side, 1)):
                model.patch(partial(cloth, border=0, proud=0.03), _THREAD)
                model.patch(partial(cloth, border=0.045, proud=0.04), _BLUE)
                with model.at((0, -0.055, -0.27), scale=0.17):
                    symbols.cushion(model, _CROWN, _THREAD)


def _trumpet(model: Model, blast: float) -> None:
    """Rings of sound leave the bell as `blast` grows to 1."""
    bore = [(0.035, -0.2), (0.022, -0.16), (0.03, 0.26), (0.06, 0.4), (0.14, 0.48), (0.02, 0.42)]
    model.lathe(ORIGIN, bore, GOLD.toned(0.06))
    model.lathe((0, 0, 0.455), [(0.06, 0), (0, 0.005)], INK.toned(0.2))
    model.ball((0, 0, 0.14), (0.05, 0.05, 0.07), TEAM)
    if blast:
        for ring in (0.5, 1):
            with model.at((0, 0, 0.5 + 0.32 * ring * blast), pitch=90):
                sound = symbols.circle(0.12 + 0.15 * ring * blast)
                symbols.stroke(model, sound, 0.016, replace(_THREAD, tone=0.25, glow=True))


def _fanfare() -> list[Pose]:
    """Lift the trumpet, fill the chest, and blow at the sky."""

    def blowing(rise: float) -> Pose:
        return replace(
            poses.braced(_STANCE),
            right=_STANCE.right.moved(back=0.16, up=0.2 * rise, tip=-10 * rise),
            left=aiming((-0.03, -0.38, 0.5 + 0.09 * rise), (-0.3, -1, 0.2 + 0.6 * rise)),
            lean=-10 * rise,
            nod=-8 * rise,
            breath=2 * rise,
            flutter=0.6 * rise,
            eyes_shut=rise > 0.6,
        )

    lifting = replace(_STANCE, left=Hand((0.2, -0.32, 0.3), pitch=55, roll=16))
    return [lifting, blowing(0), blowing(0.65), blowing(1), blowing(0.8), replace(lifting, lean=3)]


_HERALD = Figure(
    coat=LINEN,
    sleeves=LINEN.toned(0.05),
    legs=LINEN,
    boots=BEAM,
    face=Face(frown=-0.015, nose=0.045),
    headgear=_plumed_cap,
    outfit=_tabard,
    size=0.92,
)


def _herald(model: Model, cue: Cue) -> None:
    trumpet = partial(_trumpet, blast=cue.during("attack", (0, 0, 0.4, 0.8, 1, 0)))
    bearing = replace(_HERALD, right_hand=partial(_banner, wave=cue.phase), left_hand=trumpet)
    build_figure(model, _HERALD if cue.action == "icon" else bearing, cue.pose)


def herald_clips() -> Clips:
    return staged_clips(_herald, usual_cycles(_STANCE, _fanfare()), icon_span=1.05)
