"""The stormcaller: hair on end, a thundercloud for a collar, and a copper rod that crackles."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from tools.artgen.figures import casting
from tools.artgen.figures.body import Anatomy, Face, Figure, Limb, build_figure, on_face
from tools.artgen.figures.curves import horn
from tools.artgen.figures.features import both_sides, lock, spike
from tools.artgen.figures.fumes import puff
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.staging import Cue, staged_clips, usual_cycles
from tools.artgen.materials import SKIN, Material
from tools.artgen.model import ORIGIN, Model, Point
from tools.artgen.sheet import Clips

_COPPER = Material("copper", tone=0.02, gloss=0.5)
_CLOUD = Material("fur", tone=0.06)
_SLATE = Material("slate", tone=0.02)
_HAIR = Material("magic", tone=0)
_SPARK = Material("gold", tone=0.24, glow=True)
_SKIN = SKIN.toned(0.02)
_FORK = 0.88
_STANCE = Pose(
    right=Hand((-0.47, -0.2, 0.2), pitch=6, roll=-15),
    left=Hand((0.44, -0.16, 0.24)),
    right_foot=(-0.2, 0, 0),
    left_foot=(0.2, 0, 0),
    lean=3,
)


class _Coiled(Anatomy):
    def arm(self, model: Model, figure: Figure, joints: Limb) -> None:
        _, elbow, wrist = joints
        model.tube(joints, 0.066, figure.skin, tip=0.05)
        model.tube([elbow + (wrist - elbow) * along for along in (0.25, 0.55)], 0.072, _COPPER)


def _zigzag(model: Model, start: Point, end: Point, *, kink: float, radius: float) -> None:
    path = np.linspace(start, end, 4)
    across = np.cross(np.subtract(end, start), (0, 1, 0))
    path[1:3] += np.outer((kink, -kink), across)
    model.tube(path, radius, _SPARK, tip=radius * 0.4)


def _hair_on_end(model: Model, phase: float, charge: float) -> None:
    """It lies flat as `charge` falls to 0."""
    model.ball((0, 0.06, 0.06), (0.27, 0.24, 0.24), _HAIR)
    for back, count, length, tone in (
        (-0.06, 5, 0.52, 0.12),
        (0.08, 8, 0.68, 0.04),
        (0.34, 5, 0.5, -0.04),
    ):
        for number, turn in enumerate(np.linspace(-1, 1, count) * (1.62 if count > 5 else 1)):
            reach = 0.34 + charge * (length - 0.34 + 0.04 * math.sin(phase + number * 2.1))
            reach -= 0.07 * abs(turn) * charge
            x, z = math.sin(turn), math.cos(turn)
            root = (x * 0.18, back * 0.5 - 0.04, z * 0.18 + 0.04)
            lock(model, root, (x * reach, back, z * reach + 0.1), 0.095, _HAIR.toned(tone))
    for across in (-0.14, 0, 0.14):
        lock(model, (across, 0.2, 0.02), (across * 1.8, 0.3 + 0.26 * charge, 0.06), 0.1, _HAIR)
    for _ in both_sides(model):
        spike(model, on_face(0.06, 0.08), (0.24, -0.17, 0.16), 0.03, _HAIR.toned(-0.16))


def _thundercloud(model: Model) -> None:
    for number, turn in enumerate(np.linspace(-2.2, 2.2, 7)):
        place = (0.29 * math.sin(turn), 0.22 * math.cos(turn), 0.36)
        puff(model, place, 0.13 + number % 2 * 0.012, _CLOUD)
    model.lathe(ORIGIN, [(0.31, -0.19), (0.225, 0.03)], _SLATE)
    model.lathe(ORIGIN, [(0.33, -0.22), (0.295, -0.13)], _COPPER)
    hem = [
        (0.29 * math.sin(t), 0.29 * math.cos(t), -0.08 + 0.035 * (-1) ** n)
        for n, t in enumerate(np.linspace(0, math.tau, 17))
    ]
    model.tube(hem, 0.016, _SPARK)
    model.ball((0, -0.2, 0.065), (0.075, 0.035, 0.07), _COPPER.toned(0.1))
    bolt = [
        (0.04, -0.2, 0.35),
        (-0.045, -0.215, 0.23),
        (0.045, -0.215, 0.245),
        (-0.03, -0.21, 0.12),
    ]
    model.tube(bolt, 0.028, _SPARK, tip=0.016)


def _copper_rod(model: Model, flicker: int, *, live: bool) -> None:
    model.tube([(0, 0, -0.55), (0, 0, _FORK - 0.2)], 0.028, _COPPER)
    coil = [
        (0.055 * math.cos(t), 0.055 * math.sin(t), 0.34 + t * 0.014) for t in np.arange(0, 20, 0.9)
    ]
    model.tube(coil, 0.02, _COPPER.toned(0.12))
    with model.at((0, 0, _FORK), yaw=30):
        for _ in both_sides(model):
            horn(model, [(0, 0, -0.22), (0.15, 0, -0.1), (0.14, 0, 0.2)], 0.045, _COPPER)
            model.ball((0.14, 0, 0.2), 0.042, _COPPER.toned(0.1))
        if live:
            kink = 0.26 if flicker % 2 else -0.26
            _zigzag(model, (0, 0, -0.12), (kink * 0.2, 0, 0.46), kink=kink * 0.6, radius=0.042)


def _handful_of_sparks(model: Model, flicker: int) -> None:
    for turn in (-0.5 + flicker % 2 * 0.4, 0.8 + flicker % 3 * 0.25):
        end = (0.3 * math.sin(turn), -0.04, 0.3 * math.cos(turn))
        _zigzag(model, (0, -0.04, 0.04), end, kink=0.2, radius=0.026)


_STORMCALLER = Figure(
    anatomy=_Coiled(),
    coat=_SLATE,
    sleeves=_SKIN,
    legs=_SLATE,
    boots=_COPPER.toned(-0.08),
    belt=_COPPER,
    skin=_SKIN,
    cape=_CLOUD.toned(-0.2),
    face=Face(frown=0.024, smile=0.03, nose=0.045, brows=_HAIR.toned(-0.16)),
    headgear=partial(_hair_on_end, phase=0, charge=1),
    outfit=_thundercloud,
    reach=_FORK + 0.06,
    light=_SPARK,
    size=0.92,
    girth=0.92,
    hat_room=0.3,
)


def _stormcaller(model: Model, cue: Cue) -> None:
    charge = cue.during("death", (1.2, 0.9, 0.6, 0.4, 0.25, 0.2), otherwise=1)
    charge = cue.during("attack", (1, 1.15, 1.3, 1.4, 1.2, 1), otherwise=charge)
    figure = replace(_STORMCALLER, headgear=partial(_hair_on_end, phase=cue.phase, charge=charge))
    if cue.action != "icon":
        live = charge > 0.7
        rod = partial(_copper_rod, flicker=cue.frame, live=live)
        sparks = partial(_handful_of_sparks, flicker=cue.frame) if live else None
        figure = replace(figure, right_hand=rod, left_hand=sparks)
    build_figure(model, figure, cue.pose)


def stormcaller_clips() -> Clips:
    return staged_clips(_stormcaller, usual_cycles(_STANCE, casting.cast(_STANCE)), icon_span=1.25)
