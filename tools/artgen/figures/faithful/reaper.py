"""The reaper: an ash-grey cowl under the arch of a great scythe, and dead men's purses."""

from dataclasses import replace
from functools import partial

from tools.artgen import gear
from tools.artgen.figures import polearms
from tools.artgen.figures.body import Face, Figure, build_figure, on_face
from tools.artgen.figures.curves import horn, sweep, web
from tools.artgen.figures.features import both_sides, ruff
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.robes import Robe
from tools.artgen.figures.staging import Cue, staged_clips, usual_cycles
from tools.artgen.figures.tailoring import cord, purse
from tools.artgen.materials import BEAM, GOLD, HAY, HIDE, INK, IRON, RED, Material
from tools.artgen.model import ORIGIN, Model
from tools.artgen.sheet import Clips

_ASH = Material("ash", tone=0.02)
_SOOT = Material("ash", tone=-0.3)
_POPPY = RED.toned(0.02)
_SHAFT = 1.12
_STANCE = Pose(
    right=Hand((-0.45, -0.16, 0.2), pitch=0, roll=-3),
    left=Hand((0.36, -0.2, 0.14)),
    lean=7,
    nod=3,
)


def _cowl(model: Model) -> None:
    model.ball((0, 0.1, 0.04), (0.31, 0.28, 0.31), _ASH)
    with model.at((0, -0.012, 0), pitch=6):
        model.lathe(ORIGIN, [(0.256, -0.05), (0.26, 0.03), (0.225, 0.14), (0.15, 0.2)], INK)
    peak = [(0, 0.07, 0.16), (0, 0.12, 0.36), (0.08, 0.28, 0.4), (0.2, 0.42, 0.16)]
    sweep(model, peak, [0.22, 0.13, 0.07, 0.012], _ASH)
    for _ in both_sides(model):
        rim = [(0, -0.3, 0.16), (0.17, -0.2, 0.17), (0.28, -0.1, -0.04), (0.14, -0.15, -0.27)]
        cord(model, rim, 0.05, _ASH.toned(0.08))


def _eyes_in_shadow(model: Model, *, shut: bool) -> None:
    _cowl(model)
    if not shut:
        for _ in both_sides(model):
            with model.at(on_face(0.1, 0.01), yaw=23, roll=-14):
                model.ball(
                    (0, -0.035, 0), (0.05, 0.024, 0.032), Material("fire", tone=0.08, glow=True)
                )


def _mantle_and_purses(model: Model) -> None:
    ruff(
        model,
        (0, 0, 0.38),
        (0.16, 0.16),
        _ASH.toned(-0.12),
        count=11,
        flare=0.16,
        drop=0.22,
        radius=0.075,
    )
    for turn in range(0, 360, 72):
        with model.at((0.02, -0.27, 0.29), roll=turn):
            model.ball((0, 0, 0.036), (0.036, 0.022, 0.036), _POPPY)
    model.ball((0.02, -0.29, 0.29), 0.02, INK)
    for yaw, cloth in ((-44, HIDE), (-8, GOLD), (34, HIDE.toned(-0.12)), (150, HIDE), (205, GOLD)):
        with model.at(yaw=yaw), model.at((0, -0.26, 0.02), pitch=-18, scale=1.05):
            purse(model, cloth)


def _scythe(model: Model, turn: float) -> None:
    snath = [(0, 0, -0.56), (0.02, 0, 0), (-0.05, 0, 0.6), (0, 0, _SHAFT)]
    cord(model, snath, 0.034, BEAM.toned(0.06))
    with model.at((0, 0, _SHAFT), yaw=turn):
        back = [(-0.04, 0, 0.05), (0.34, 0, 0.22), (0.74, 0, 0.14), (1.04, 0, -0.24)]
        ridge = [(0, 0, -0.03), (0.35, 0, 0.11), (0.72, 0, 0.05), back[-1]]
        edge = [(0.02, 0, -0.15), (0.35, 0, -0.02), (0.7, 0, -0.04), back[-1]]
        web(model, back, ridge, gear.BLADE.toned(-0.04))
        web(model, ridge, edge, Material("steel", tone=0.2, glow=True))
        horn(model, back, 0.032, IRON.toned(0.1))
        model.tube([(0, 0, -0.14), (0, 0, 0.04)], 0.052, IRON)
        horn(model, [(0, 0, -0.14), (-0.12, 0, -0.22), (-0.15, 0, -0.42)], 0.04, _POPPY)


def _hourglass(model: Model) -> None:
    with model.at((0.02, -0.03, -0.07)):
        glass = Material("spirit", tone=0.22, gloss=0.5)
        model.lathe(ORIGIN, [(0.018, -0.14), (0.07, -0.08), (0.07, -0.02)], glass)
        model.lathe(ORIGIN, [(0.07, -0.26), (0.07, -0.2), (0.018, -0.14)], HAY.toned(0.2))
        for height in (-0.28, -0.02):
            model.lathe(
                (0, 0, height), [(0, 0), (0.1, 0), (0.1, 0.028), (0, 0.028)], GOLD.toned(-0.1)
            )


_REAPER = Figure(
    anatomy=Robe(trim=_SOOT, ragged=0.08),
    coat=_ASH,
    sleeves=_ASH,
    legs=_ASH,
    boots=_SOOT,
    belt=_SOOT,
    skin=Material("plaster", tone=0.06),
    face=Face(smile=-0.004, nose=0.03, brows=INK),
    headgear=_cowl,
    outfit=_mantle_and_purses,
    reach=_SHAFT + 0.1,
    size=0.95,
    girth=0.98,
    head_size=0.92,
    hat_room=0.14,
    hem=0,
)


def _reaper(model: Model, cue: Cue) -> None:
    figure = replace(_REAPER, headgear=partial(_eyes_in_shadow, shut=cue.pose.eyes_shut))
    if cue.action == "attack":
        figure = replace(figure, right_hand=partial(_scythe, turn=-90))
    elif cue.action != "icon":
        turn = cue.during("death", (34, 50, 90, 140, 170, 170), otherwise=34)
        figure = replace(figure, right_hand=partial(_scythe, turn=turn), left_hand=_hourglass)
    build_figure(model, figure, cue.pose)


def reaper_clips() -> Clips:
    return staged_clips(_reaper, usual_cycles(_STANCE, polearms.reap(_STANCE)), icon_span=1.02)
