"""The ice guard: a tall soldier cut from crystal, with a halberd. It dies by shattering."""

from dataclasses import replace
from functools import partial

import numpy as np

from tools.artgen.figures import poses
from tools.artgen.figures.arms import BROADSIDE
from tools.artgen.figures.body import Anatomy, Face, Figure, Limb, bare, build_figure
from tools.artgen.figures.creature import UPRIGHT, biped
from tools.artgen.figures.crystals import (
    DEEP_ICE,
    FROST_LIGHT,
    ICE,
    PALE_ICE,
    QUEENS_CLOTH,
    QUEENS_LIGHT,
    crystal,
    icicle,
    prism,
    shattering,
)
from tools.artgen.figures.curves import web
from tools.artgen.figures.features import both_sides
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.materials import Material
from tools.artgen.model import ORIGIN, Model

_CORE = Material("granite", tone=-0.3, gloss=0.3)
_REACH = 1.3


class _Crystalline(Anatomy):
    def leg(self, model: Model, figure: Figure, joints: Limb) -> None:
        hip, knee, ankle = joints
        model.tube([hip, knee], 0.06, _CORE, tip=0.05)
        crystal(model, np.add(ankle, (0, 0, -0.02)), knee + (knee - ankle) * 0.5, 0.105)

    def foot(self, model: Model, figure: Figure) -> None:
        icicle(model, (0, 0.05, -0.02), (0, -0.24, -0.04), 0.085, DEEP_ICE)

    def arm(self, model: Model, figure: Figure, joints: Limb) -> None:
        shoulder, elbow, wrist = joints
        model.tube([shoulder, elbow], 0.052, _CORE)
        crystal(model, wrist, elbow + (elbow - wrist) * 0.6, 0.085)

    def trunk(self, model: Model, figure: Figure, pose: Pose) -> None:
        prism(model, ORIGIN, [(0.11, 0.03), (0.26, 0.3), (0.2, 0.41), (0, 0.44)], ICE.toned(-0.06))
        prism(model, ORIGIN, [(0.15, -0.02), (0.14, 0.07)], _CORE)
        model.ball((0, -0.225, 0.28), (0.05, 0.04, 0.07 + 0.008 * pose.breath), QUEENS_LIGHT)
        with model.at((0, -0.15, 0.02), pitch=-8 - 14 * pose.flutter):
            model.plate(ORIGIN, [(0, -0.46), (0.095, -0.34), (0.075, 0)], QUEENS_CLOTH)
        with model.at((0, 0.2, 0.38), pitch=6 + 18 * pose.flutter):
            model.plate(ORIGIN, [(0, -0.8), (0.15, -0.62), (0.12, 0)], QUEENS_CLOTH, bulge=-0.04)
        for _ in both_sides(model):
            icicle(model, (0.12, 0, 0.02), (0.27, 0, -0.28), 0.095, DEEP_ICE)
            crystal(model, (0.16, 0, 0.33), (0.5, 0, 0.46), 0.115, DEEP_ICE.toned(0.1))
            icicle(model, (0.27, 0, 0.42), (0.36, 0.02, 0.74), 0.06, PALE_ICE)

    def head(self, model: Model, figure: Figure, pose: Pose) -> None:
        prism(model, ORIGIN, [(0, -0.3), (0.2, -0.16), (0.25, 0.12), (0.13, 0.34), (0, 0.72)], ICE)
        prism(model, ORIGIN, [(0.235, -0.07), (0.255, 0.06)], _CORE.toned(-0.2))
        for _ in both_sides(model):
            model.tube(
                [(0.045, -0.225, -0.015), (0.14, -0.175, 0.02)], 0.03, QUEENS_LIGHT.toned(0.12)
            )
            icicle(model, (0.2, 0.02, 0.1), (0.33, 0.08, 0.5), 0.06, DEEP_ICE)


def _halberd(model: Model) -> None:
    for low, high in ((-0.72, -0.1), (-0.1, 0.5), (0.5, 1.1)):
        model.tube([(0, 0, low), (0, 0, high)], 0.028, _CORE)
    crystal(model, (0, 0, 1.05), (0, 0, 1.5), 0.06, PALE_ICE)
    with model.at((0, 0, 0.95), yaw=BROADSIDE):
        crescent = np.array([(-0.24, 0, -0.3), (-0.38, -0.03, 0), (-0.24, 0, 0.3)])
        web(
            model,
            [(0, 0, -0.08), (-0.05, 0, 0), (0, 0, 0.08)],
            crescent * 0.8,
            Material("ice", tone=-0.16),
        )
        web(model, crescent * 0.8, crescent, Material("ice", tone=0.24))
        icicle(model, ORIGIN, (0.26, 0, 0.06), 0.055, DEEP_ICE)
        model.ball(ORIGIN, 0.055, QUEENS_CLOTH.toned(0.1))


_GUARD = Figure(
    anatomy=_Crystalline(),
    skin=_CORE,
    coat=ICE,
    sleeves=ICE,
    legs=ICE,
    face=Face(),
    headgear=bare,
    outfit=bare,
    right_hand=_halberd,
    light=FROST_LIGHT,
    reach=_REACH,
    size=1.08,
    head_size=0.74,
    leg_length=1.6,
    hat_room=0.2,
)
_AT_ATTENTION = Pose(right=Hand((-0.46, -0.2, 0.12), pitch=3, roll=-6), left=Hand((0.33, -0.04, 0)))


def _thrust() -> list[Pose]:
    """Level the halberd, draw it back, and drive it home with both hands."""

    def holding(pose: Pose, y: float, pitch: float) -> Pose:
        return replace(
            pose, right=Hand((-0.24, y, 0.16), pitch=pitch), left=Hand((-0.12, y - 0.14, 0.2))
        )

    ready = replace(poses.braced(_AT_ATTENTION), twist=-24)
    lunge = replace(poses.lunging(_AT_ATTENTION), hips=(0, -0.16, -0.05), twist=-10)
    return [
        holding(ready, -0.08, 34),
        holding(replace(ready, hips=(0, 0.06, -0.03), twist=-44, lean=-6), 0.2, 74),
        holding(replace(ready, hips=(0, 0, -0.04), twist=-34), 0.06, 86),
        replace(holding(lunge, -0.3, 90), flare=0.3),
        holding(lunge, -0.2, 84),
        holding(ready, -0.14, 30),
    ]


_build = partial(build_figure, figure=_GUARD)
_STRUCK = partial(
    _build, pose=replace(_AT_ATTENTION, lean=-14, nod=-16, left=Hand((0.46, -0.1, 0.3)))
)
_MARCH = poses.walk(replace(_AT_ATTENTION, lean=-4), weapon_swing=0.04)
ICE_GUARD = replace(
    biped(_build, _AT_ATTENTION, _thrust(), icon_span=1, walk=_MARCH),
    death=[_STRUCK, *shattering(_STRUCK, spread=0.85)],
    views=replace(UPRIGHT, lying=UPRIGHT.walking),
)
