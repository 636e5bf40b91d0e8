"""The yeti: a shaggy white ape with a dark face and a ram's horns, which leaps and pounds."""

from dataclasses import replace

import numpy as np

from tools.artgen.figures import poses
from tools.artgen.figures.creature import biped
from tools.artgen.figures.crystals import cluster
from tools.artgen.figures.curves import sweep
from tools.artgen.figures.features import IVORY, both_sides, lock, ruff, spike
from tools.artgen.figures.hides import bands, shag
from tools.artgen.figures.hulk import Hulk, build_hulk, scowl, underbite
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.materials import FIRE, Material
from tools.artgen.model import ORIGIN, Model

_FUR = Material("snow", tone=-0.02)
_SHAG = replace(_FUR, pattern=shag)
_SKIN = Material("granite", tone=-0.26)
_FACE = Material("ice", tone=-0.3)
_HORN = Material("beam", bands, tone=0.04)


def _head(model: Model, pose: Pose) -> None:
    model.mark("face", (0, 0, 0.04))
    with model.at(scale=1.08):
        model.ball(ORIGIN, (0.19, 0.19, 0.18), _FACE)
        model.ball((0, 0.07, 0.03), (0.235, 0.2, 0.22), _FUR)
        model.ball((0, -0.195, -0.025), (0.055, 0.03, 0.028), _SKIN.toned(-0.2))
        scowl(model, pose, iris=FIRE.toned(0.05), brow=_FUR.toned(0.1))
        underbite(model, pose, _FACE, tusk=0.1)
        lock(model, (0, -0.06, 0.17), (0, -0.04, 0.38), 0.08, _FUR)
        lock(model, (0, -0.13, -0.2), (0, -0.2, -0.4), 0.08, _FUR)
        for _ in both_sides(model):
            curl = [
                (0.12, -0.02, 0.15),
                (0.27, 0.02, 0.29),
                (0.43, -0.02, 0.24),
                (0.47, -0.1, 0.08),
                (0.38, -0.2, 0.02),
            ]
            sweep(model, curl, [0.075, 0.08, 0.065, 0.045, 0.006], _HORN, across=(0.2, 1, 0))
            for z in (-0.04, -0.14):
                lock(
                    model,
                    (0.16 + z * 0.2, -0.05, z),
                    (0.33 + z * 0.6, -0.08, z * 2 - 0.06),
                    0.07,
                    _FUR,
                )


def _pelt(model: Model, pose: Pose) -> None:
    model.ball((0, 0.1, 0.44), (0.37, 0.28, 0.3), _SHAG)
    model.ball((0, -0.16, 0.17), (0.18, 0.13, 0.19), _FACE.toned(-0.04))
    ruff(
        model,
        (0, 0, 0.06),
        (0.22, 0.2),
        _FUR.toned(-0.08),
        count=12,
        flare=0.1,
        drop=0.24,
        radius=0.075,
    )
    for _ in both_sides(model):
        ruff(
            model,
            (0.38, 0.02, 0.53),
            (0.08, 0.09),
            _FUR,
            count=7,
            flare=0.17,
            drop=0.22,
            radius=0.085,
        )
        lock(model, (0.34, 0.04, 0.55), (0.54, 0.1, 0.7), 0.08, _FUR)


def _fist(model: Model) -> None:
    model.ball((0, -0.01, -0.02), (0.15, 0.16, 0.14), _SKIN)
    ruff(model, (0, 0.02, 0.17), (0.1, 0.1), _FUR, count=8, flare=0.11, drop=0.17, radius=0.06)
    for x in (-0.08, 0, 0.08):
        spike(model, (x, -0.13, -0.06), (x, -0.17, -0.17), 0.032, IVORY)


_YETI = Hulk(
    skin=_FUR,
    head=_head,
    outfit=_pelt,
    weapon=_fist,
    shield=_fist,
    boots=_SKIN,
    reach=0,
    size=1.42,
    shoulders=0.37,
    belly=0.26,
    neck=(0, -0.2, 0.66),
    icon_span=1.55,
    arm=0.125,
)


def _fists(pose: Pose, x: float, y: float, z: float, pitch: float = 0) -> Pose:
    return replace(pose, right=Hand((-x, y, z), pitch), left=Hand((x, y, z), pitch))


def _airborne(pose: Pose, ahead: float, height: float) -> Pose:
    x, y, z = 0.17, 0.12 - ahead, height * 1.3
    return replace(pose, hips=(0, -ahead, height), right_foot=(-x, y, z), left_foot=(x, y, z))


def _build(model: Model, pose: Pose) -> None:
    """Where the pose flares, the ground splinters under its fists."""
    build_hulk(model, _YETI, pose)
    if pose.flare:
        for angle in np.linspace(-1.5, 1.5, 4):
            cluster(model, (0.75 * np.sin(angle), -1.3 - 0.4 * np.cos(angle), 0), 0.5 * pose.flare)


_STOOPED = _fists(Pose(hips=(0, 0, -0.03), lean=18), 0.38, -0.18, -0.08)
_LANDED = _fists(
    replace(_STOOPED, hips=(0, -0.2, -0.1), lean=36, shouting=True), 0.26, -0.5, -0.04, -20
)
_POUND = [
    _fists(replace(_STOOPED, hips=(0, 0.04, -0.13), lean=34), 0.4, 0.14, 0.02, 30),
    _airborne(_fists(replace(_STOOPED, lean=-8, shouting=True), 0.34, 0, 0.72, 180), 0.04, 0.26),
    _airborne(
        _fists(replace(_STOOPED, lean=10, shouting=True), 0.14, -0.26, 0.72, 215), 0.14, 0.42
    ),
    replace(_LANDED, flare=1),
    replace(_LANDED, lean=32, flare=0.6, shouting=False),
    replace(_STOOPED, hips=(0, -0.06, -0.06), lean=24),
]

_LOPE = poses.walk(replace(_STOOPED, lean=24), weapon_swing=0.14)

YETI = biped(_build, _STOOPED, _POUND, icon_span=_YETI.icon_span, walk=_LOPE)
