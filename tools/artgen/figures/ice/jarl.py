"""The rime jarl: a frost giant with an antlered helm, a beard of icicles and a great axe."""

from dataclasses import replace
from functools import partial

import numpy as np

from tools.artgen.figures import foe_poses
from tools.artgen.figures.body import Face, Figure, build_figure
from tools.artgen.figures.creature import biped, frames
from tools.artgen.figures.crystals import (
    FROST_LIGHT,
    ICE,
    PALE_ICE,
    QUEENS_CLOTH,
    cluster,
    crystal,
    icicle,
    snowflake,
)
from tools.artgen.figures.curves import curve, horn, web
from tools.artgen.figures.features import both_sides, ruff
from tools.artgen.figures.hides import scales
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.materials import BEAM, GOLD, IRON, Material
from tools.artgen.model import ORIGIN, Model

_SKIN = Material("ice", tone=-0.2)
_MAIL = Material("slate", scales, tone=-0.02, gloss=0.2)
_PELT = Material("vermin", tone=-0.12)
_FROST = Material("snow", tone=0.16)
_ANTLER = Material("hide", tone=0.16)


def _helm_and_beard(model: Model) -> None:
    ruff(
        model,
        (0, 0.03, 0.06),
        (0.21, 0.19),
        _FROST,
        count=7,
        flare=0.1,
        drop=0.36,
        radius=0.075,
        arc=200,
    )
    for x in np.linspace(-0.2, 0.2, 7):
        root = np.array([x, -0.21 + x * x * 2.2, -0.19 + x * x * 2])
        icicle(
            model,
            root,
            np.add(root, (x * 0.2, -0.2, -0.66 + abs(x) * 1.5)),
            0.062,
            PALE_ICE.toned(0.06),
        )
    with model.at((0, 0.01, 0.11), pitch=-8):
        model.lathe(ORIGIN, [(0.26, 0), (0.23, 0.11), (0.12, 0.21), (0, 0.25)], IRON)
        model.lathe(ORIGIN, [(0.265, -0.01), (0.28, 0.02), (0.26, 0.055)], GOLD)
        model.tube([(0, -0.275, 0.04), (0, -0.275, -0.1)], 0.03, GOLD, tip=0.018)
        crystal(model, (0, -0.16, 0.12), (0, -0.22, 0.42), 0.06, PALE_ICE)
    for _ in both_sides(model):
        icicle(model, (0.02, -0.26, -0.09), (0.24, -0.27, -0.24), 0.042, _FROST)
        beam = [(0.2, 0, 0.22), (0.48, 0.04, 0.34), (0.68, 0.08, 0.58), (0.66, 0.1, 0.92)]
        horn(model, beam, 0.062, _ANTLER)
        for along, tine in (
            (0.2, (-0.03, -0.1, 0.3)),
            (0.42, (-0.09, -0.04, 0.34)),
            (0.5, (0.3, 0, 0.1)),
            (0.72, (0.2, 0, 0.2)),
        ):
            root = curve(beam, along)
            horn(
                model,
                [root, root + np.multiply(tine, (0.7, 0.6, 0.45)), root + tine],
                0.038,
                _ANTLER,
            )


def _furs(model: Model) -> None:
    ruff(
        model,
        (0, 0.01, 0.4),
        (0.15, 0.12),
        _PELT,
        count=11,
        flare=0.19,
        drop=0.14,
        radius=0.07,
        arc=290,
    )
    ruff(model, (0, 0, 0.01), (0.19, 0.19), _PELT, count=12, flare=0.07, drop=0.24, radius=0.055)
    model.ball((0, -0.225, 0.06), (0.06, 0.025, 0.075), GOLD)
    for _ in both_sides(model):
        model.ball((0.24, 0, 0.38), (0.11, 0.14, 0.09), IRON)
        cluster(model, (0.27, 0.02, 0.42), 0.24)


def _great_axe(model: Model) -> None:
    model.tube([(0, 0, -0.3), (0, 0, 0.86)], 0.032, BEAM)
    model.ball((0, 0, -0.3), 0.048, GOLD)
    crystal(model, (0, 0, 0.82), (0, 0, 1.04), 0.045, PALE_ICE)
    with model.at((0, 0, 0.68), yaw=52):
        model.tube([(0, 0, -0.1), (0, 0, 0.1)], 0.05, GOLD)
        edge = np.array([(-0.26, 0, -0.4), (-0.43, 0, -0.14), (-0.45, 0, 0.1), (-0.36, 0, 0.3)])
        web(
            model,
            [(0, 0, -0.09), (0, 0, 0.09)],
            edge * 0.78,
            Material("ice", tone=-0.24, gloss=0.3),
        )
        web(model, edge * 0.78, edge, Material("ice", tone=0.22))
        icicle(model, ORIGIN, (0.26, 0, -0.03), 0.07, ICE)
        with model.at((-0.2, 0, -0.01), scale=(1, 1.6, 1)):
            snowflake(model, 0.095, FROST_LIGHT)


_JARL = Figure(
    skin=_SKIN,
    coat=_MAIL,
    sleeves=_SKIN,
    legs=QUEENS_CLOTH.toned(-0.2),
    boots=_PELT,
    cape=QUEENS_CLOTH,
    face=Face(frown=0.045, smile=-0.02, nose=0.055, brows=_FROST, iris=FROST_LIGHT.toned(0.15)),
    headgear=_helm_and_beard,
    outfit=_furs,
    right_hand=_great_axe,
    light=FROST_LIGHT,
    reach=0.9,
    size=2.05,
    girth=1.36,
    head_size=0.78,
    leg_length=1.1,
    hat_room=0.1,
)
_TOWERING = Pose(
    right=Hand((-0.4, -0.2, 0.12), pitch=22, roll=-26),
    left=Hand((0.36, -0.1, 0.06)),
    right_foot=(-0.18, 0, 0),
    left_foot=(0.18, 0, 0),
)


def _splitting_the_ground(model: Model, pose: Pose, height: float) -> None:
    build_figure(model, _JARL, pose)
    for x, y, share in ((-0.9, -1.9, 0.7), (-0.55, -2.35, 1), (-0.1, -2, 0.6)):
        cluster(model, (x, y, 0), height * share)


def _sunder() -> list[Pose]:
    """A cleave that ends in the ground."""
    lifted, raised, falling, landed, buried, recovered = foe_poses.cleave(_TOWERING)
    landed = replace(landed, right=landed.right.moved(up=-0.08, tip=14), lean=26)
    return [
        lifted,
        raised,
        falling,
        landed,
        replace(buried, right=landed.right, lean=24),
        recovered,
    ]


_BLOW = _sunder()
_build = partial(build_figure, figure=_JARL)
RIME_JARL = replace(
    biped(_build, _TOWERING, _BLOW, icon_span=2),
    attack=[
        *frames(_build, _BLOW[:3]),
        *frames(_splitting_the_ground, _BLOW[3:4], height=0.95),
        *frames(_splitting_the_ground, _BLOW[4:5], height=0.6),
        *frames(_build, _BLOW[5:]),
    ],
)
