"""A villager called to arms: a cooking pot, a barrel's lid and a pitchfork."""

from dataclasses import replace
from functools import partial

from tools.artgen.figures import polearms
from tools.artgen.figures.body import Face, Figure, build_figure
from tools.artgen.figures.curves import horn
from tools.artgen.figures.features import both_sides, ruff
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.staging import Cue, staged_clips, usual_cycles
from tools.artgen.figures.tailoring import cord, hoop
from tools.artgen.figures.townsfolk import cheeks
from tools.artgen.materials import HAY, HIDE, IRON, LINEN, PLANK, STEEL, TEAM, WOOD, Material
from tools.artgen.model import ORIGIN, Model
from tools.artgen.sheet import Clips

_POT = Material("copper", tone=-0.04, gloss=0.5)
_STANCE = Pose(
    right=Hand((-0.38, -0.2, 0.14), pitch=18, roll=-17),
    left=Hand((0.33, -0.2, 0.12), yaw=26),
    lean=4,
)


def _saucepan(model: Model) -> None:
    cheeks(model)
    model.ball((0, 0.07, 0), (0.265, 0.22, 0.2), HAY)
    ruff(
        model,
        (0, 0.02, 0.08),
        (0.22, 0.2),
        HAY,
        count=9,
        flare=0.1,
        drop=0.16,
        radius=0.055,
        arc=250,
    )
    with model.at((0, 0.02, 0.14), pitch=-12, roll=-11):
        model.lathe(ORIGIN, [(0.295, -0.01), (0.26, 0.02), (0.245, 0.2), (0.21, 0.23)], _POT)
        model.lathe(ORIGIN, [(0.21, 0.23), (0, 0.235)], IRON.toned(-0.08))
        with model.at(yaw=36):
            model.tube([(0.25, 0, 0.05), (0.54, 0, 0.06)], 0.032, IRON, tip=0.04)
            hoop(model, (0.6, 0, 0.06), 0.045, 0.018, IRON)


def _sash(model: Model) -> None:
    for front in (-1, 1):
        sash = [(-0.15, 0, 0.39), (-0.07, front * 0.18, 0.27), (0.16, front * 0.14, 0.08)]
        cord(model, sash, 0.05, TEAM.toned(0.06))


def _pitchfork(model: Model, turn: float) -> None:
    model.tube([(0, 0, -0.44), (0, 0, 0.74)], 0.03, WOOD.toned(0.14))
    model.tube([(0, 0, 0.72), (0, 0, 1.14)], 0.032, STEEL, tip=0.014)
    with model.at((0, 0, 0.72), yaw=turn):
        for _ in both_sides(model):
            horn(model, [ORIGIN, (0.16, 0, 0.1), (0.17, 0, 0.4)], 0.04, STEEL)


def _barrel_lid(model: Model) -> None:
    with model.at((0.02, -0.09, 0)):
        model.ball(ORIGIN, (0.21, 0.03, 0.21), PLANK.toned(0.16))
        hoop(model, ORIGIN, 0.21, 0.022, IRON.toned(0.1))
        for side in (-1, 1):
            daub = [(side * 0.11, -0.02, 0.11), (0, -0.03, 0), (-side * 0.11, -0.02, -0.11)]
            model.tube(daub, 0.026, TEAM.toned(0.1))


_MILITIA = Figure(
    coat=LINEN.toned(0.02),
    sleeves=LINEN,
    legs=HIDE,
    belt=HAY,
    face=Face(frown=-0.024, smile=-0.014, nose=0.052, brows=HAY.toned(-0.3)),
    headgear=_saucepan,
    outfit=_sash,
    size=0.84,
    hem=0.14,
)


def _militia(model: Model, cue: Cue) -> None:
    fork = partial(_pitchfork, turn=100 if cue.action == "attack" else 42)
    armed = replace(_MILITIA, right_hand=fork, left_hand=_barrel_lid)
    build_figure(model, _MILITIA if cue.action == "icon" else armed, cue.pose)


def militia_clips() -> Clips:
    jab = [replace(pose, left=_STANCE.left) for pose in polearms.thrust(_STANCE)]
    return staged_clips(_militia, usual_cycles(_STANCE, jab), icon_span=0.95)
