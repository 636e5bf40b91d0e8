"""The gnome: a scarlet cap with a beard under it, and a mallet that is too big for him."""

import math
from dataclasses import replace
from functools import partial

from tools.artgen.figures import poses
from tools.artgen.figures.body import Face, Figure, build_figure, on_face
from tools.artgen.figures.curves import horn, sweep
from tools.artgen.figures.features import both_sides, lock, spike
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.staging import Cue, staged_clips, usual_cycles
from tools.artgen.figures.townsfolk import cheeks
from tools.artgen.materials import (
    BEAM,
    GOLD,
    HAY,
    HIDE,
    LINEN,
    RED,
    SKIN,
    STEEL,
    TEAM,
    WOOD,
    Material,
)
from tools.artgen.model import ORIGIN, Model
from tools.artgen.sheet import Clips

_SCARLET = RED.toned(-0.08)
_WHITE = LINEN.toned(0.16)
_STANCE = Pose(
    right=Hand((-0.42, -0.2, 0.16), pitch=16, roll=-30),
    right_foot=(-0.16, 0, 0),
    left_foot=(0.16, 0, 0),
)


def _cap_and_beard(model: Model, wag: float) -> None:
    cheeks(model)
    model.ball(on_face(0, -0.06), (0.075, 0.08, 0.065), Material("pink", tone=0.1))
    model.ball((0, 0.08, -0.04), (0.27, 0.21, 0.19), _WHITE)
    for across in (-0.19, -0.1, 0, 0.1, 0.19):
        root = (across, -0.17 + abs(across) * 0.4, -0.2 + abs(across) * 0.3)
        lock(model, root, (across * 1.15, -0.27, -0.44 + abs(across) * 0.6), 0.08, _WHITE)
    for _ in both_sides(model):
        spike(model, (0.24, -0.03, -0.01), (0.4, 0, 0.06), 0.06, SKIN)
        horn(model, [(0.03, -0.24, -0.12), (0.12, -0.24, -0.14), (0.2, -0.2, -0.1)], 0.036, _WHITE)
    with model.at((0, 0.02, 0.14), pitch=-9):
        cone = [ORIGIN, (0, 0, 0.24), (wag * 0.3, 0, 0.5), (wag, 0.03, 0.76)]
        sweep(model, cone, [0.265, 0.19, 0.1, 0.012], _SCARLET)
        model.lathe(ORIGIN, [(0.26, -0.02), (0.29, 0.02), (0.25, 0.07)], _SCARLET.toned(-0.08))
        model.tube([(0.24, -0.14, 0), (0.3, -0.02, 0.26)], 0.024, HAY.toned(0.2))
        spike(model, (0.3, -0.02, 0.26), (0.32, 0.01, 0.34), 0.022, BEAM)


def _tool_belt(model: Model) -> None:
    model.box((0.16, -0.17, -0.1), (0.13, 0.08, 0.14), HIDE)
    for roll in (-24, 20):
        with model.at((0, 0.25, 0.15), roll=roll + 20):
            model.box((0, roll * 0.001, -0.3), (0.1, 0.035, 0.62), WOOD.toned(0.22))


def _mallet(model: Model, turn: float) -> None:
    model.tube([(0, 0, -0.16), (0, 0, 0.6)], 0.045, WOOD)
    with model.at((0, 0, 0.66), yaw=turn), model.at(pitch=90):
        barrel = [(0, -0.27), (0.165, -0.27), (0.195, 0), (0.165, 0.27), (0, 0.27)]
        model.lathe(ORIGIN, barrel, WOOD.toned(0.22))
        for along in (-0.18, 0.18):
            model.lathe((0, 0, along), [(0.188, -0.035), (0.188, 0.035)], STEEL)
    model.ball((0, 0, 0.86), 0.05, GOLD)


_GNOME = Figure(
    coat=TEAM.toned(0.1),
    sleeves=TEAM.toned(0.1),
    legs=HAY,
    face=Face(frown=-0.015, smile=0.03, nose=0.05, brows=_WHITE),
    headgear=partial(_cap_and_beard, wag=0),
    outfit=_tool_belt,
    reach=0.8,
    size=0.58,
    girth=1.15,
    head_size=1.2,
    hat_room=0.36,
    leg_length=0.65,
)


def _gnome(model: Model, cue: Cue) -> None:
    cap = partial(_cap_and_beard, wag=0.05 + 0.07 * math.sin(cue.phase))
    turn = 0 if cue.action == "attack" else -48
    mallet = None if cue.action == "icon" else partial(_mallet, turn=turn)
    build_figure(model, replace(_GNOME, headgear=cap, right_hand=mallet), cue.pose)


def gnome_clips() -> Clips:
    return staged_clips(_gnome, usual_cycles(_STANCE, poses.hammer(_STANCE)), icon_span=0.88)
