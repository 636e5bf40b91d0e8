"""The giant: a mild porter with a strongbox on his back, a club, a ham, and a nest in his hair."""

from dataclasses import replace
from functools import partial

import numpy as np

from tools.artgen import gear
from tools.artgen.figures import foe_poses, hides, poses
from tools.artgen.figures.body import FLESH, Face, Figure, bare
from tools.artgen.figures.features import IVORY, both_sides, lock, ruff, spike
from tools.artgen.figures.hulk import Hulk, build_hulk
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.staging import Cue, staged_clips, usual_cycles
from tools.artgen.figures.tailoring import cord, hoop
from tools.artgen.figures.townsfolk import cheeks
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
    SKIN,
    STEEL,
    TEAM,
    WOOD,
    Material,
)
from tools.artgen.model import ORIGIN, Model
from tools.artgen.sheet import Clips

_HAIR = Material("thatch", tone=0.04)
_SMOCK = Material("spirit", tone=-0.16)
_FLEECE = Material("plaster", tone=0.1)
_OAK = Material("tile", PLANK.pattern, tone=-0.1)
_FACE = Figure(SKIN, SKIN, SKIN, Face(-0.016, 0.034, 0.072, _HAIR.toned(-0.22)), bare, bare)
_STANCE = Pose(
    right=Hand((-0.37, -0.18, 0.14), pitch=24, roll=-18),
    left=Hand((0.36, -0.16, 0.1), pitch=4, roll=24),
    lean=4,
)


def _head(model: Model, pose: Pose) -> None:
    with model.at(scale=0.76):
        model.mark("face", (0, 0, 0.06))
        FLESH.head(model, _FACE, pose)
        cheeks(model)
        model.ball((0, 0.06, 0.06), (0.28, 0.24, 0.23), _HAIR)
        for across in (-0.16, -0.06, 0.05, 0.15):
            lock(model, (across * 0.6, -0.1, 0.24), (across * 1.3, -0.25, 0.12), 0.07, _HAIR)
        for turn in np.linspace(-1.35, 1.35, 9):
            x, z = np.sin(turn), -np.cos(turn)
            root = (x * 0.22, -0.13 + abs(x) * 0.06, z * 0.22)
            lock(model, root, (x * 0.3, -0.24, z * 0.36 - 0.08), 0.075, _HAIR.toned(-0.04))
        for _ in both_sides(model):
            model.ball((0.28, -0.03, 0.01), (0.06, 0.04, 0.075), SKIN)
        with model.at((0.07, -0.02, 0.3), roll=10):
            _nest(model)


def _nest(model: Model) -> None:
    with model.at(pitch=90):
        hoop(model, ORIGIN, 0.115, 0.05, Material("wood", hides.strands))
    model.ball((0, 0, 0.07), (0.09, 0.08, 0.075), RED.toned(0.1))
    model.ball((-0.05, -0.04, 0.16), 0.058, RED.toned(0.1))
    model.ball((-0.05, -0.094, 0.175), 0.013, INK)
    spike(model, (-0.09, -0.06, 0.16), (-0.16, -0.09, 0.15), 0.022, GOLD)
    spike(model, (0.05, 0.02, 0.08), (0.17, 0.06, 0.18), 0.045, RED.toned(-0.1))


def _smock_and_strongbox(model: Model, pose: Pose, *, laden: bool) -> None:
    with model.at((0, -0.01, 0), scale=(1, 0.92, 1)):
        smock = [
            (0.34, -0.13),
            (0.325, 0.02),
            (0.335, 0.16),
            (0.325, 0.36),
            (0.27, 0.52),
            (0.1, 0.61),
        ]
        model.lathe(ORIGIN, smock, _SMOCK)
        model.lathe(ORIGIN, [(0.36, -0.16), (0.335, -0.08)], _SMOCK.toned(-0.1), frill=0.08)
        model.lathe(ORIGIN, [(0.345, 0.02), (0.35, 0.1)], BEAM)
        hoop(model, (0, -0.35, 0.06), 0.055, 0.018, GOLD)
        for yaw, height, cloth in ((8, 0.16, HAY), (-38, -0.09, RED), (62, 0.2, LINEN)):
            with model.at(yaw=yaw), model.at((0, -0.34, height), roll=10):
                model.plate(ORIGIN, [(0.055, 0), (0.055, 0.095)], cloth)
    for _ in both_sides(model):
        ruff(
            model,
            (0.31, 0.02, 0.56),
            (0.07, 0.08),
            _FLEECE,
            count=7,
            flare=0.1,
            drop=0.13,
            radius=0.06,
        )
        model.ball((0.3, 0.02, 0.55), (0.11, 0.12, 0.06), _FLEECE)
        strap = [(0.2, -0.27, 0.1), (0.2, -0.25, 0.38), (0.2, -0.1, 0.57), (0.2, 0.2, 0.6)]
        cord(model, strap, 0.028, HIDE.toned(-0.08))
    # He falls on his back, so the box is thrown clear of his head.
    thrown = min(pose.topple / 80, 1)
    with model.at((0, 0.4 - 0.28 * thrown, 0.42 + 0.72 * thrown), pitch=4 + 76 * thrown):
        _strongbox(model, laden=laden)


def _strongbox(model: Model, *, laden: bool) -> None:
    with model.at((0, 0, -0.16)):
        model.box(ORIGIN, (0.72, 0.36, 0.6), _OAK)
        for height in (0, 0.54):
            model.box((0, 0, height), (0.76, 0.4, 0.065), IRON.toned(0.08))
        for x in (-0.25, 0.25):
            model.box((x, 0, 0), (0.075, 0.39, 0.6), IRON.toned(0.08))
        model.box((0, 0.19, 0.32), (0.17, 0.06, 0.17), GOLD.toned(0.05))
        model.ball((0, 0.22, 0.4), (0.025, 0.012, 0.045), INK)
    with model.at((0, 0, 0.44)):
        if laden:
            _heap_of_gold(model)
            return
        with model.at(roll=90, scale=(0.8, 1, 1)):
            model.lathe(ORIGIN, [(0, -0.36), (0.185, -0.36), (0.185, 0.36), (0, 0.36)], _OAK)
            for along in (-0.25, 0.25):
                band = [(0.18, -0.04), (0.205, -0.04), (0.205, 0.04), (0.18, 0.04)]
                model.lathe((0, 0, along), band, GOLD)


def _heap_of_gold(model: Model) -> None:
    model.ball(ORIGIN, (0.36, 0.19, 0.3), GOLD.toned(-0.16))
    for index in range(22):
        up, turn = index / 22, index * 2.4
        out = np.sqrt(1 - up**2)
        place = (0.35 * out * np.cos(turn), 0.2 * out * np.sin(turn), 0.31 * up + 0.02)
        with model.at(place, yaw=index * 67, pitch=40, scale=0.062):
            model.ball(ORIGIN, (1, 1, 0.35), Material("gold", tone=index % 3 * 0.05 - 0.04))
    for side in (-1, 1):
        with model.at((side * 0.4, 0, -0.08), roll=side * 20, scale=0.62):
            gear.sack(model)


def _club(model: Model) -> None:
    bole = [
        (0, -0.16),
        (0.05, -0.15),
        (0.045, 0.1),
        (0.085, 0.4),
        (0.125, 0.66),
        (0.09, 0.75),
        (0, 0.77),
    ]
    model.lathe(ORIGIN, bole, Material("wood", hides.strands, tone=0.05))
    for height, radius in ((0.42, 0.098), (0.62, 0.128)):
        model.lathe(
            (0, 0, height), [(radius - 0.004, -0.03), (radius + 0.004, 0.03)], IRON.toned(0.08)
        )
        for yaw in range(0, 360, 60):
            with model.at(yaw=yaw):
                model.ball((radius, 0, height), 0.024, STEEL.toned(0.15))


def _ham(model: Model) -> None:
    model.tube([(0, 0, -0.14), (0, 0, 0.12)], 0.028, IVORY)
    model.ball((0, 0, -0.15), (0.05, 0.035, 0.035), IVORY)
    joint = [(0.03, 0.1), (0.09, 0.19), (0.125, 0.3), (0.1, 0.39)]
    model.lathe(ORIGIN, joint, Material("tile", tone=-0.04, gloss=0.3))
    model.ball((0, 0, 0.39), (0.1, 0.1, 0.025), Material("pink", tone=0.06))
    model.ball((0, 0, 0.41), 0.03, IVORY)


_GIANT = Hulk(
    skin=SKIN,
    head=_head,
    outfit=partial(_smock_and_strongbox, laden=False),
    weapon=_club,
    shield=_ham,
    reach=0.75,
    size=1.62,
    shoulders=0.33,
    belly=0.3,
    neck=(0, -0.11, 0.72),
    icon_span=1.3,
    arm=0.1,
    bracers=TEAM,
    boots=WOOD,
)


def _giant(model: Model, cue: Cue) -> None:
    outfit = partial(_smock_and_strongbox, laden=cue.action == "carry")
    build_hulk(model, replace(_GIANT, outfit=outfit), cue.pose)


def giant_clips() -> Clips:
    cycles = usual_cycles(_STANCE, foe_poses.smash(_STANCE))
    cycles["carry"] = poses.walk(replace(_STANCE, lean=9))
    return staged_clips(_giant, cycles, icon_span=_GIANT.icon_span)
