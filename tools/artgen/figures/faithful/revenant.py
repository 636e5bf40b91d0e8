"""A fallen hero, risen: arrows in his back, a split helm, and his own headstone for a shield."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from tools.artgen import gear
from tools.artgen.figures import poses
from tools.artgen.figures.arms import MOSS
from tools.artgen.figures.body import Anatomy, Face, Figure, build_figure, on_face
from tools.artgen.figures.curves import sweep, tatters
from tools.artgen.figures.features import aimed, both_sides
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.staging import Cue, staged_clips, usual_cycles
from tools.artgen.materials import BEAM, INK, LINEN, RED, TEAM, Material
from tools.artgen.model import ORIGIN, Model
from tools.artgen.sheet import Clips

_TARNISH = Material("rime", tone=-0.1, gloss=0.3)
_OLD_GOLD = Material("amber", tone=-0.04)
_FADED = TEAM.toned(-0.08)
_PALLOR = Material("pallor", tone=-0.04)
_EMBER = Material("fire", tone=0.08, glow=True)
_HEADSTONE = Material("ash", tone=0.08)
_STANCE = Pose(
    right=Hand((-0.4, -0.14, 0.04), pitch=42, roll=-58),
    left=Hand((0.33, -0.22, 0.06), yaw=24, roll=6),
    right_foot=(-0.17, 0.06, 0),
    left_foot=(0.15, -0.05, 0),
    hips=(0, 0, -0.03),
    lean=13,
    nod=4,
)


class _Dead(Anatomy):
    def head(self, model: Model, figure: Figure, pose: Pose) -> None:
        model.ball(ORIGIN, (0.25, 0.24, 0.235), figure.skin)
        model.ball(on_face(0, -0.06), (0.024, 0.012, 0.026), INK)
        model.ball(on_face(0, -0.145), (0.085, 0.022, 0.018 + 0.03 * pose.shouting), INK)
        for across in (-0.05, 0, 0.05):
            model.tube([on_face(across, -0.115), on_face(across, -0.172)], 0.011, figure.skin)
        for _ in both_sides(model):
            with model.at(on_face(0.1, 0.01), yaw=23):
                model.ball(ORIGIN, (0.07, 0.024, 0.062), INK)
                model.tube([(-0.065, -0.02, 0.03), (0.07, -0.01, 0.075)], 0.022, figure.skin)
                if not pose.eyes_shut:
                    model.ball((0, -0.018, 0), (0.034, 0.016, 0.034), _EMBER)


def _split_helm(model: Model, flicker: float | None) -> None:
    """A flame burns where the plume was, while he stands."""
    model.ball((0, 0.08, 0.03), (0.28, 0.24, 0.26), _TARNISH)
    with model.at((0, 0.015, 0.12), pitch=-10, roll=13):
        model.lathe(ORIGIN, [(0.265, 0), (0.24, 0.09), (0.15, 0.18), (0, 0.21)], _TARNISH)
        model.lathe(ORIGIN, [(0.28, -0.01), (0.27, 0.045)], _OLD_GOLD)
        crack = [
            (0, -0.05, 0.205),
            (-0.06, -0.14, 0.175),
            (-0.01, -0.22, 0.11),
            (-0.08, -0.265, 0.02),
        ]
        model.tube(crack, 0.024, INK if flicker is None else _EMBER, tip=0.012)
    if flicker is not None:
        for x, y, height in ((0.04, 0, 0.68), (0.13, 0.08, 0.54), (-0.04, 0.1, 0.52)):
            flame = [
                (x, y, 0.28),
                (x - flicker, y, 0.14 + height / 2),
                (x * 1.6 + flicker, y + 0.06, height),
            ]
            sweep(model, flame, [0.04, 0.065, 0.005], _EMBER.toned(height - 0.68))


def _rags_and_arrows(model: Model) -> None:
    for yaw in (0, 180):
        with model.at(yaw=yaw), model.at((0, -0.2, 0.36), pitch=-8):
            tatters(model, width=0.28, drop=0.62, material=_FADED)
    model.plate((0, -0.26, 0.22), [(0, -0.07), (0.06, 0), (0, 0.07)], _OLD_GOLD, bulge=0.02)
    model.ball((-0.22, 0, 0.35), (0.125, 0.13, 0.095), _TARNISH)
    for flight in ((0.52, 0.4, 0.66), (0.56, 0.42, 0.32), (-0.48, 0.44, 0.62)):
        with aimed(model, flight, (flight[0] * 0.15, 0.1, 0.26)) as length:
            model.tube([ORIGIN, (0, 0, length)], 0.018, LINEN.toned(-0.1))
            gear.blade(model, [(0.065, 0), (0.06, 0.1), (0.01, 0.18)], RED)


def _notched_sword(model: Model) -> None:
    notched = [
        (0.07, 0.1),
        (0.085, 0.34),
        (0.045, 0.38),
        (0.085, 0.42),
        (0.085, 0.66),
        (0.02, 0.76),
    ]
    gear.blade(model, notched, _TARNISH.toned(0.24))
    model.tube([(-0.15, 0, 0.13), (0, 0, 0.1), (0.12, 0, 0.08)], 0.034, _OLD_GOLD)
    model.tube([(0, 0, 0.1), (0, 0, -0.12)], 0.03, BEAM)


def _headstone(model: Model) -> None:
    arch = [(0.2 * math.cos(t), 0.1 + 0.2 * math.sin(t)) for t in np.linspace(0, math.pi / 2, 7)]
    with model.at((0.04, -0.1, 0)):
        for depth in np.linspace(0, 0.06, 7):
            model.plate((0, -depth, 0), [(0.19, -0.3), *arch], _HEADSTONE.toned(depth * 2 - 0.08))
        model.tube([(0, -0.07, -0.08), (0, -0.07, 0.2)], 0.02, INK.toned(0.3))
        model.tube([(-0.09, -0.07, 0.1), (0.09, -0.07, 0.1)], 0.02, INK.toned(0.3))
        for x, size in ((-0.13, 0.07), (-0.03, 0.05), (0.12, 0.06)):
            model.ball((x, -0.05, -0.28), (size * 1.2, 0.05, size), MOSS.toned(-0.24))


_REVENANT = Figure(
    anatomy=_Dead(),
    coat=_TARNISH,
    sleeves=_TARNISH,
    legs=_TARNISH.toned(-0.08),
    boots=BEAM,
    skin=_PALLOR,
    face=Face(),
    headgear=partial(_split_helm, flicker=0),
    outfit=_rags_and_arrows,
    reach=0.76,
    light=_EMBER.toned(0.12),
    size=0.94,
    girth=1.08,
    head_size=0.94,
    hat_room=0.24,
)


def _revenant(model: Model, cue: Cue) -> None:
    flicker = None if cue.since("death", 2) else 0.045 * math.sin(cue.phase)
    figure = replace(_REVENANT, headgear=partial(_split_helm, flicker=flicker))
    if cue.action != "icon":
        figure = replace(figure, right_hand=_notched_sword, left_hand=_headstone)
    build_figure(model, figure, cue.pose)


def revenant_clips() -> Clips:
    return staged_clips(_revenant, usual_cycles(_STANCE, poses.slash(_STANCE)), icon_span=1.1)
