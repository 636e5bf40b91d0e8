"""The boar: all shoulders and tusks, under a ridge of bristles."""

import math

import numpy as np

from tools.artgen.figures import beasts
from tools.artgen.figures.beasts import Beast, BeastPose, build_beast
from tools.artgen.figures.creature import LONG, Creature, frames
from tools.artgen.figures.curves import horn
from tools.artgen.figures.features import IVORY, MAW, both_sides, glare, lock
from tools.artgen.figures.hides import pale_tipped, shag
from tools.artgen.materials import FIRE, INK, Material
from tools.artgen.model import ORIGIN, Model

_COAT = Material("hide", shag, tone=-0.21)
_FACE = Material("hide", tone=-0.14)
_BRISTLE = Material("russet", pale_tipped, tone=-0.04)
_SNOUT = Material("pink", tone=-0.06)
_HOOF = Material("night")

_GORE = [
    BeastPose(((0.16, 0.2), (-0.03, 0)), ahead=-0.08, pitch=5, nod=14, wag=1),
    BeastPose(((-0.2, 0.06), (0, 0)), ahead=-0.16, rise=-0.05, pitch=11, nod=24, wag=2),
    BeastPose(((0.5, 0.16), (0.4, 0.06)), ((0, 0.06), (0.1, 0)), ahead=0.24, pitch=8, nod=26),
    BeastPose(((0.5, 0.36), (0.44, 0.3)), ahead=0.3, rise=0.1, pitch=-22, nod=-26, jaw=34, wag=4),
    BeastPose(((0.36, 0.14), (0.3, 0.2)), ahead=0.2, rise=0.05, pitch=-12, nod=-18, jaw=24, wag=5),
    BeastPose(((0.14, 0), (0.08, 0)), ahead=0.06, rise=-0.03, pitch=3),
]


def _head(model: Model, pose: BeastPose) -> None:
    model.mark("face", (0, -0.16, 0.06))
    model.ball(ORIGIN, (0.245, 0.24, 0.235), _FACE)
    model.tube([(0, -0.1, -0.03), (0, -0.32, -0.09)], 0.165, _FACE.toned(0.05), tip=0.105)
    with model.at((0, -0.42, -0.085), pitch=-10):
        model.ball(ORIGIN, (0.125, 0.05, 0.105), _SNOUT)
        for x in (-0.048, 0.048):
            model.ball((x, -0.04, 0), (0.026, 0.016, 0.038), INK)
    with model.at((0, -0.06, -0.15), pitch=8 + pose.jaw * 0.7):
        model.tube([ORIGIN, (0, -0.26, 0)], 0.1, _FACE.toned(-0.06), tip=0.055)
        model.ball((0, -0.17, 0.045), (0.06, 0.11, 0.03), MAW)
    for _ in both_sides(model):
        horn(model, [(0.11, -0.27, -0.14), (0.27, -0.47, -0.1), (0.24, -0.56, 0.17)], 0.068, IVORY)
        horn(model, [(0.13, -0.17, -0.1), (0.22, -0.2, -0.06), (0.24, -0.19, 0.04)], 0.033, IVORY)
        glare(model, (0.135, -0.185, 0.1), 0.064, FIRE, yaw=38, brow=INK, shut=pose.eyes_shut)
        flick = 0.02 * math.sin(pose.wag)
        lock(model, (0.16, 0.03, 0.15), (0.34, 0.05, 0.35 + flick), 0.08, _FACE.toned(-0.09))
        lock(model, (0.175, -0.02, 0.17), (0.31, 0.01, 0.31 + flick), 0.045, _SNOUT)
        for z in (0, -0.12):
            lock(model, (0.17, 0.02, z), (0.36, 0.16, z * 1.6 - 0.03), 0.08, _FACE.toned(0.07))


def _trunk(model: Model, pose: BeastPose) -> None:
    with model.at(pitch=-90):  # so that the hair runs along the back
        model.ball((0, -0.12, -0.14), (0.33, 0.37, 0.38), _COAT)
        model.ball((0, -0.04, 0.24), (0.26, 0.27, 0.32), _COAT)
    for along in np.linspace(0, 1, 9):
        y, z = -0.44 + along * 0.8, 0.3 + 0.13 * math.sin(along * 3.6) - along * 0.02
        tall = 0.2 + 0.17 * math.sin(0.5 + along * 2.7)
        lock(model, (0, y, z), (0, y - 0.05 + along * 0.24, z + tall), 0.07, _BRISTLE)
        for _ in both_sides(model):
            tip = (0.19, y + 0.14, z + tall * 0.35)
            lock(model, (0.07, y, z - 0.04), tip, 0.06, _BRISTLE.toned(-0.2))
    sway = math.sin(pose.wag) * 0.06
    model.tube([(0, 0.52, 0.12), (sway, 0.63, 0.2), (sway, 0.64, 0.3)], 0.025, _FACE)
    lock(model, (sway, 0.64, 0.3), (sway * 2, 0.7, 0.46), 0.045, _BRISTLE)
    with model.at((0, -0.48, 0.04), pitch=pose.nod, scale=1.05):
        _head(model, pose)


_BOAR = Beast(
    _trunk, _FACE.toned(-0.1), _HOOF, height=0.44, half_length=0.27, leg_radius=0.062, size=1.08
)

BOAR = Creature(
    idle=frames(build_beast, beasts.idle(), beast=_BOAR),
    walk=frames(build_beast, beasts.run(), beast=_BOAR),
    attack=frames(build_beast, _GORE, beast=_BOAR),
    death=frames(build_beast, beasts.death(), beast=_BOAR),
    icon_span=1.15,
    views=LONG,
)
