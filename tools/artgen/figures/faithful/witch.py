"""The witch: the moon's horns over silver hair, an indigo gown, a sickle and a cat."""

import math
from dataclasses import replace
from functools import partial

from tools.artgen import symbols
from tools.artgen.figures import casting
from tools.artgen.figures.arms import BROADSIDE
from tools.artgen.figures.body import Face, Figure, build_figure, on_face
from tools.artgen.figures.curves import sweep
from tools.artgen.figures.features import both_sides, lock, spike
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.robes import Robe
from tools.artgen.figures.staging import Cue, staged_clips, usual_cycles
from tools.artgen.figures.tailoring import crescent, lashes
from tools.artgen.materials import SKIN, Material
from tools.artgen.model import ORIGIN, Model
from tools.artgen.sheet import Clips

_INDIGO = Material("indigo", tone=-0.02)
_SILVER = Material("steel", tone=0.14, gloss=0.5)
_HAIR = Material("snow", tone=0.06)
_MOONLIGHT = Material("drift", tone=0.2, glow=True)
_CAT = Material("night", tone=0.02)
_STANCE = Pose(
    right=Hand((-0.42, -0.2, 0.2), pitch=12, roll=-26),
    left=Hand((0.38, -0.18, 0.16)),
    right_foot=(-0.1, 0, 0),
    left_foot=(0.1, 0, 0),
)


def _moons_horns(model: Model, turn: float = 24) -> None:
    lashes(model)
    model.ball(on_face(0, -0.146), (0.04, 0.018, 0.018), Material("plum"))
    model.ball((0, 0.06, 0.03), (0.28, 0.25, 0.25), _HAIR)
    for across in (-0.2, -0.07, 0.07, 0.2):
        root = (across, 0.2 - abs(across) * 0.4, -0.02)
        lock(model, root, (across * 1.9, 0.3, -0.7 + abs(across) * 0.6), 0.12, _HAIR)
    for _ in both_sides(model):
        tress = [(0.01, -0.2, 0.16), (0.2, -0.14, 0.1), (0.27, -0.08, -0.14), (0.2, -0.2, -0.46)]
        sweep(model, tress, [0.04, 0.06, 0.06, 0.01], _HAIR, across=(0, 1, 0))
    with model.at((0, 0.03, 0.16), pitch=-10):
        model.lathe(ORIGIN, [(0.285, -0.01), (0.24, 0.09), (0.12, 0.16), (0, 0.17)], _INDIGO)
        model.ball((0, -0.27, 0.02), (0.04, 0.025, 0.05), _MOONLIGHT)
        with model.at((0, 0, 0.45), yaw=turn):
            crescent(model, 0.35, 0.22, _MOONLIGHT.toned(-0.1))


def _starry_gown(model: Model) -> None:
    model.lathe(
        (0, 0, 0.24), [(0.27, 0), (0.22, 0.1), (0.1, 0.19)], _INDIGO.toned(-0.1), frill=0.25
    )
    model.lathe(ORIGIN, [(0.212, 0.02), (0.21, 0.11)], _SILVER)
    with model.at((0, -0.235, 0.075)):
        crescent(model, 0.07, 0.05, _MOONLIGHT)
    for yaw, height in (
        (-46, -0.2),
        (-16, -0.1),
        (14, -0.2),
        (58, -0.12),
        (150, -0.2),
        (210, -0.14),
    ):
        with (
            model.at(yaw=yaw),
            model.at((0, -0.255 + height * 0.33, height), pitch=-16, scale=0.052),
        ):
            symbols.cushion(model, symbols.star(points=4, inner=0.36), _MOONLIGHT)


def _sickle(model: Model) -> None:
    model.tube([(0, 0, -0.12), (0, 0, 0.16)], 0.032, _INDIGO.toned(-0.1))
    model.ball((0, 0, 0.15), 0.045, _SILVER)
    with model.at((0, 0, 0.39), yaw=BROADSIDE), model.at((0.03, 0, 0), roll=-128):
        crescent(model, 0.23, 0.1, _SILVER)


def _cat(model: Model, swish: float) -> None:
    """It sits on her hand."""
    with model.at((0.03, -0.02, 0.05), yaw=10):
        model.ball((0, 0.02, 0.1), (0.095, 0.1, 0.125), _CAT)
        model.ball((0, -0.03, 0.26), (0.105, 0.09, 0.085), _CAT.toned(0.05))
        model.ball((0, -0.07, 0.13), (0.04, 0.025, 0.05), _HAIR)
        for _ in both_sides(model):
            spike(model, (0.055, -0.02, 0.3), (0.09, -0.02, 0.41), 0.042, _CAT)
            model.ball(
                (0.043, -0.108, 0.268), (0.025, 0.014, 0.022), Material("gold", tone=0.1, glow=True)
            )
        tail = [
            (0.05, 0.06, 0.03),
            (0.18, 0.06, -0.02),
            (0.17 + swish, 0.04, -0.17),
            (0.25 + swish, 0.04, -0.22),
        ]
        sweep(model, tail, [0.03, 0.028, 0.028, 0.016], _CAT, across=(0, 1, 0))


_WITCH = Figure(
    anatomy=Robe(trim=_SILVER),
    coat=_INDIGO,
    sleeves=_INDIGO,
    legs=_INDIGO,
    boots=_CAT,
    belt=_SILVER,
    skin=SKIN.toned(0.08),
    face=Face(frown=0.018, smile=0.03, nose=0.028, brows=_INDIGO.toned(-0.15)),
    headgear=_moons_horns,
    outfit=_starry_gown,
    reach=0.42,
    light=_MOONLIGHT,
    size=0.92,
    girth=0.84,
    head_size=0.94,
    hat_room=0.42,
    hem=0,
)


def _witch(model: Model, cue: Cue) -> None:
    """The cat does not stay to see her fall."""
    cat = None if cue.since("death", 2) else partial(_cat, swish=0.04 * math.sin(cue.phase))
    horns = partial(_moons_horns, turn=24 - 0.75 * cue.pose.topple)
    armed = replace(_WITCH, headgear=horns, right_hand=_sickle, left_hand=cat)
    build_figure(model, _WITCH if cue.action == "icon" else armed, cue.pose)


def witch_clips() -> Clips:
    spell = [replace(pose, left=_STANCE.left.moved(back=0.1)) for pose in casting.cast(_STANCE)]
    return staged_clips(_witch, usual_cycles(_STANCE, spell), icon_span=1.2)
