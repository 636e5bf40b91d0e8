"""The Pale Abbot: a dead prelate who floats, under a mitre and a halo of candles."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from tools.artgen import gear, symbols
from tools.artgen.buildings.clutter import flame
from tools.artgen.figures import casting
from tools.artgen.figures.arms import BROADSIDE, SOUL_FIRE
from tools.artgen.figures.body import Face, Figure, bare
from tools.artgen.figures.bones import BONES
from tools.artgen.figures.curves import horn, tatters
from tools.artgen.figures.haunting import Shroud, floating_cycles, haunt, talons
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.staging import Cue, staged_clips
from tools.artgen.materials import BONE, GOLD, IRON, Material
from tools.artgen.model import ORIGIN, Model
from tools.artgen.sheet import Clips

_VESTMENT = Material("pallor", tone=0.02)
_PURPLE = Material("violet", tone=-0.22)
_TARNISHED = GOLD.toned(-0.12)
_SKULL = BONE.toned(0.02)
_SOUL = SOUL_FIRE.toned(0.16)
_MITRE = np.array([(0.21, 0), (0.29, 0.26), (0.2, 0.48), (0, 0.72)])


def _mitre(model: Model) -> None:
    with model.at(scale=(1, 0.82, 1)):
        model.lathe(ORIGIN, _MITRE, _PURPLE)
        model.lathe(ORIGIN, [(0.25, -0.02), (0.265, 0.08)], _TARNISHED)
    for yaw in range(0, 360, 90):
        with model.at(scale=(1, 0.82, 1)), model.at(yaw=yaw):
            model.tube([(0, -out, up) for out, up in _MITRE], 0.028, _TARNISHED)
    model.ball((0, -0.24, 0.27), (0.1, 0.04, 0.13), _TARNISHED)
    model.ball((0, -0.27, 0.27), (0.06, 0.03, 0.09), _SOUL)


def _candle_halo(model: Model, phase: float) -> None:
    symbols.stroke(model, symbols.circle(0.5), 0.028, IRON)
    for index, angle in enumerate(np.radians((-105, -72, -40, 40, 72, 105))):
        x, z = math.sin(angle), math.cos(angle)
        symbols.stroke(model, [(x * 0.5, z * 0.5), (x * 0.68, z * 0.62)], 0.022, IRON)
        with model.at((x * 0.68, 0, z * 0.62)):
            model.lathe(ORIGIN, [(0, -0.02), (0.065, 0.01)], _TARNISHED)
            model.tube([ORIGIN, (0, 0, 0.1)], 0.034, BONE)
            with model.at((0, 0, 0.11), scale=0.27):
                flame(model, phase=phase + index, fire=_SOUL)


class _Vested(Shroud):
    def trunk(self, model: Model, figure: Figure, pose: Pose) -> None:
        model.lathe(ORIGIN, [(0.2, -0.02), (0.22, 0.25), (0.08, 0.43)], _VESTMENT)
        cope = [(0.36, 0), (0.31, 0.13), (0.12, 0.21)]
        model.lathe((0, 0, 0.24), cope, _PURPLE, frill=0.12)
        model.lathe((0, 0, 0.22), [(0.375, 0), (0.35, 0.045)], _TARNISHED, frill=0.12)
        for side in (-1, 1):
            with model.at((side * 0.1, -0.25, 0.24), pitch=-12, roll=-side * 4):
                tatters(model, width=0.11, drop=0.74, material=_PURPLE, wave=self.phase)
                with model.at((0, -0.04, -0.42), scale=0.25):
                    gear.skull(model)
        with model.at((0, 0.27, 0.3), pitch=18 + pose.flutter * 22):
            tatters(model, width=0.5, drop=0.82, material=_PURPLE, wave=self.phase)
        if pose.nod < 20:
            with model.at((0, 0.3, 0.78), pitch=-pose.lean, scale=(0.85, 0.9, 0.95)):
                _candle_halo(model, self.phase)

    def head(self, model: Model, figure: Figure, pose: Pose) -> None:
        with model.at((0, -0.08, 0.15)):
            self._mitred_skull(model, figure, pose)

    def _mitred_skull(self, model: Model, figure: Figure, pose: Pose) -> None:
        BONES.head(model, figure, pose)
        for x, length in ((-0.1, 0.66), (0, 0.86), (0.1, 0.66)):
            sway = 0.03 * math.sin(self.phase + x * 9)
            beard = [(x, -0.15, -0.28), (x * 1.1, -0.36, -0.45), (x * 0.6 + sway, -0.44, -length)]
            horn(model, beard, 0.08, Material("drift", tone=0.1))
        for side in (-1, 1):
            model.tube([(side * 0.03, -0.23, 0.05), (side * 0.18, -0.18, 0.11)], 0.03, _SKULL)
            model.ball((side * 0.1, -0.225, 0), (0.042, 0.02, 0.036), _SOUL.toned(0.25))
        with model.at((0, 0.02, 0.16), pitch=-6):
            _mitre(model)


def _crozier(model: Model, swing: float) -> None:
    """A crook of bone, with a bell hung in it."""
    model.tube([(0, 0, -0.72), (0, 0, 0.72)], 0.026, IRON.toned(-0.1))
    model.ball((0, 0, 0.7), 0.05, _TARNISHED)
    with model.at((0, 0, 0.72), yaw=BROADSIDE):
        crook = [
            (0.17 * math.cos(a) - 0.17, 0, 0.16 + 0.19 * math.sin(a))
            for a in np.linspace(0, 3.7, 9)
        ]
        model.tube([ORIGIN, *crook], 0.042, BONE, tip=0.026)
        for x, _, z in crook[:7]:
            model.tube([(x, 0, z), (x * 1.5 + 0.085, 0, z * 1.5 - 0.08)], 0.026, BONE, tip=0.006)
        with model.at(crook[-1], roll=swing):
            model.lathe(
                ORIGIN, [(0.12, -0.22), (0.08, -0.16), (0.065, -0.05), (0, -0.01)], _TARNISHED
            )
            model.ball((0, 0, -0.23), 0.045, _SOUL)


def _soul_in_hand(model: Model, phase: float) -> None:
    talons(model, _SKULL)
    with model.at((0, -0.08, 0.14), scale=0.5):
        flame(model, phase=phase, fire=_SOUL)


_SHROUD = _Vested(SOUL_FIRE.toned(-0.12), length=0.9, hem=0.42, sleeve_drop=0.5)
_ABBOT = Figure(
    coat=_VESTMENT,
    sleeves=_VESTMENT,
    legs=_VESTMENT,
    skin=_SKULL,
    face=Face(iris=_SOUL),
    headgear=bare,
    outfit=bare,
    light=_SOUL,
    reach=0.88,
    size=1.62,
    girth=1.1,
    head_size=0.76,
    hat_room=0.55,
)
_PREACHING = Pose(
    right=Hand((-0.56, -0.26, 0.16), pitch=6, roll=-10),
    left=Hand((0.52, -0.26, 0.2), pitch=16, roll=16),
)


def _abbot(model: Model, cue: Cue) -> None:
    abbot = _ABBOT
    if cue.since("death", 2):
        fall = cue.during("death", (0, 0, 0.4, 0.8, 0.96, 1))
        with model.at(scale=abbot.size):
            with (
                model.at((-0.4, 0.5, 0.08), pitch=88 * fall),
                model.at((0, 0, 0.5), yaw=-BROADSIDE),
            ):
                _crozier(model, 0)
            if cue.frame > 3:
                with model.at((0, -0.05, 0.28), yaw=45, pitch=-20, roll=20 * fall, scale=0.8):
                    gear.skull(model)
                    with model.at((0, 0.02, 0.12), scale=0.85):
                        _mitre(model)
    elif cue.action != "icon":
        abbot = replace(
            abbot,
            right_hand=partial(_crozier, swing=16 * math.sin(cue.phase)),
            left_hand=partial(_soul_in_hand, phase=cue.phase),
        )
    haunt(model, cue, abbot, _SHROUD)


def abbot_clips() -> Clips:
    cycles = floating_cycles(_PREACHING, casting.cast(_PREACHING))
    return staged_clips(_abbot, cycles, icon_span=1.5)
