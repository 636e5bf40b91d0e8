"""The elf: all legs and peacock feathers, in rose and lime, with a bow as tall as a man."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from tools.artgen import gear
from tools.artgen.figures import poses
from tools.artgen.figures.body import Anatomy, Face, Figure, Limb, build_figure
from tools.artgen.figures.curves import horn, sweep
from tools.artgen.figures.features import both_sides, feather, lock, spike
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.staging import Cue, staged_clips, usual_cycles
from tools.artgen.figures.tailoring import hoop, lashes, striped
from tools.artgen.materials import GOLD, LINEN, SKIN, Material
from tools.artgen.model import ORIGIN, Model
from tools.artgen.sheet import Clips

_ROSE = Material("mulberry", tone=0.11)
_LIME = Material("goblin", tone=0.08)
_PEACOCK = Material("teal", tone=-0.02, gloss=0.3)
_EYESPOT = Material("indigo", tone=0.05)
_HAIR = Material("thatch", tone=0.24)
_FAIR = SKIN.toned(0.07)
_STANCE = Pose(
    right=Hand((-0.5, -0.2, 0.16), pitch=4, yaw=-62),
    left=Hand((0.27, -0.06, 0.06)),
    right_foot=(-0.1, -0.04, 0),
    left_foot=(0.13, 0.03, 0),
    lean=-3,
    nod=-3,
)


class _Motley(Anatomy):
    def leg(self, model: Model, figure: Figure, joints: Limb) -> None:
        hip, knee, ankle = joints
        model.tube([hip, knee, ankle], 0.066, _ROSE if hip[0] > 0 else _LIME, tip=0.042)
        model.tube([ankle + (knee - ankle) * 0.4, ankle], 0.06, figure.boots, tip=0.046)

    def foot(self, model: Model, figure: Figure) -> None:
        toe = [(0, 0.02, -0.02), (0, -0.12, -0.035), (0, -0.22, -0.01), (0, -0.2, 0.05)]
        horn(model, toe, 0.05, figure.boots)
        model.ball(toe[-1], (0.028, 0.028, 0.02), GOLD)

    def arm(self, model: Model, figure: Figure, joints: Limb) -> None:
        model.tube(joints, 0.058, figure.sleeves, tip=0.044)
        model.ball(joints[0], (0.105, 0.105, 0.095), _ROSE)

    def trunk(self, model: Model, figure: Figure, pose: Pose) -> None:
        doublet = [(0.3, -0.13), (0.17, 0.05), (0.21 + 0.008 * pose.breath, 0.26), (0.08, 0.43)]
        striped(model, doublet, (_LIME, _ROSE, _ROSE, _ROSE), stripes=16)
        model.lathe(ORIGIN, [(0.205, 0.02), (0.195, 0.08)], GOLD)
        model.lathe(ORIGIN, [(0.315, -0.15), (0.285, -0.1)], GOLD)


def _peacock_crest(model: Model, sway: float) -> None:
    lashes(model)
    model.ball((0, 0.06, 0.04), (0.275, 0.25, 0.25), _HAIR)
    for across in (-0.16, 0, 0.16):
        lock(model, (across, 0.18, 0), (across * 1.3 + sway / 90, 0.3, -0.72), 0.13, _HAIR)
    for _ in both_sides(model):
        fringe = [(0.01, -0.19, 0.18), (0.17, -0.15, 0.13), (0.24, -0.1, -0.1), (0.21, -0.14, -0.4)]
        sweep(model, fringe, [0.04, 0.06, 0.045, 0.012], _HAIR, across=(0, 1, 0))
        spike(model, (0.25, -0.04, -0.03), (0.54, 0.02, 0.14), 0.068, _FAIR)
        hoop(model, (0.33, -0.05, -0.1), 0.045, 0.014, GOLD)
    with model.at((0, 0.02, 0.18), pitch=-12):
        model.lathe(ORIGIN, [(0.262, -0.02), (0.245, 0.035)], GOLD)
        model.ball((0, -0.255, 0.03), (0.045, 0.03, 0.06), _ROSE)
        for lean in (-52, -26, 0, 26, 52):
            length = 0.6 - abs(lean) * 0.002
            with model.at((0, 0.04 + abs(lean) * 0.001, 0.04), yaw=18), model.at(roll=lean + sway):
                feather(model, length, 0.22, _PEACOCK)
                model.ball((0, -0.02, length * 0.7), (0.066, 0.045, 0.085), GOLD.toned(0.1))
                model.ball((0, -0.02, length * 0.7), (0.042, 0.062, 0.055), _EYESPOT)


def _ruff_and_quiver(model: Model) -> None:
    model.lathe((0, 0, 0.36), [(0.1, 0), (0.25, 0.02), (0.1, 0.09)], LINEN.toned(0.16), frill=0.25)
    with model.at((0.2, 0.16, -0.24), roll=24, pitch=-24, scale=(1.1, 1, 0.9)):
        gear.quiver(model)


def _longbow(model: Model, draw: float) -> None:
    """It shoots along -y. `draw` pulls an arrow back by that many tiles."""
    bend, length = 0.16 + draw * 0.3, 0.8 - draw * 0.14
    nock = (0, max(bend, draw), 0)
    for side in (1, -1):
        with model.at(scale=(1, 1, side)):
            limb = np.multiply(
                [ORIGIN, (0, 0.25, 0.42), (0, 0.95, 0.84), (0, 0.5, 1)], (1, bend, length)
            )
            sweep(model, limb, [0.04, 0.042, 0.03, 0.018], LINEN.toned(0.14))
            model.ball(limb[-1], 0.036, GOLD)
            model.tube([(0, 0, 0.08), (0, 0.005, 0.15)], 0.048, GOLD)
            model.tube([limb[2], nock], 0.01, GOLD.toned(0.2))
    if draw:
        with model.at(nock, pitch=90, scale=(1, 1, 1.15)):
            gear.arrow(model, _ROSE)


_ELF = Figure(
    anatomy=_Motley(),
    coat=_ROSE,
    sleeves=_LIME,
    legs=_ROSE,
    boots=_PEACOCK,
    cape=_ROSE,
    skin=_FAIR,
    face=Face(frown=0.008, smile=0.03, nose=0.026, brows=_HAIR.toned(-0.4)),
    headgear=partial(_peacock_crest, sway=0),
    outfit=_ruff_and_quiver,
    size=0.98,
    girth=0.78,
    head_size=0.82,
    hat_room=0.36,
    leg_length=1.6,
)


def _elf(model: Model, cue: Cue) -> None:
    crest = partial(_peacock_crest, sway=4 * math.sin(cue.phase))
    bow = None if cue.action == "icon" else partial(_longbow, draw=cue.pose.draw)
    build_figure(model, replace(_ELF, headgear=crest, right_hand=bow), cue.pose)


def elf_clips() -> Clips:
    return staged_clips(_elf, usual_cycles(_STANCE, poses.shoot(_STANCE)), icon_span=1.1)
