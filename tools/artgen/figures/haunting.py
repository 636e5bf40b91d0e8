"""The dead who have no feet: a shroud that trails in the air, and falls empty when they die."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from tools.artgen.figures import poses
from tools.artgen.figures.body import Anatomy, Figure, Limb, build_figure
from tools.artgen.figures.curves import curve, horn
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.staging import Cue, Cycles
from tools.artgen.materials import Array, Material
from tools.artgen.model import ORIGIN, Model


def _torn(along: Array, rags: float) -> Array:
    """From 0.7 in a tear to 1 at the tip of a rag."""
    return np.asarray(0.7 + 0.6 * abs((along * rags + 0.2 * np.sin(along * 9)) % 1 - 0.5))


@dataclass(frozen=True)
class Shroud(Anatomy):
    """The figure's `coat` hangs over a longer lining, and so do its `sleeves`."""

    lining: Material
    length: float  # below the hips
    hem: float  # its radius
    sleeve_drop: float
    phase: float = 0  # of the ripple

    def legs(self, model: Model, figure: Figure, pose: Pose, hips: Array) -> None:
        def cloth(u: Array, v: Array, *, reach: float, inset: float) -> Sequence[Any]:
            angle, down = u * math.tau, v * _torn(u + inset * 2, 7) * reach
            radius = curve([0.19 * figure.girth, 0.15 + self.hem * 0.55, self.hem], down) - inset
            radius = radius + np.sin(angle * 7) * 0.02 * down
            ripple = np.sin(self.phase - down * 4) * 0.07 * down
            trail = (0.12 + pose.flutter * 0.55) * down**2
            return (
                hips[0] + np.sin(angle) * radius + ripple,
                hips[1] + np.cos(angle) * radius + trail,
                hips[2] + 0.08 - down * self.length + trail * 0.25,
            )

        model.patch(partial(cloth, reach=0.84, inset=0), figure.coat)
        model.patch(partial(cloth, reach=1, inset=0.035), self.lining)

    def arm(self, model: Model, figure: Figure, joints: Limb) -> None:
        shoulder, elbow, wrist = joints
        model.tube([shoulder, elbow, wrist * 0.8 + elbow * 0.2], 0.07, figure.sleeves)

        def cloth(u: Array, v: Array, *, top: float, bottom: float) -> Sequence[Any]:
            x, y, z = curve(joints, u[:1])
            down = (top + (bottom - top) * v) * _torn(u, 3)
            ripple = np.sin(self.phase + u * 5 - down * 3) * 0.04 * down
            y = y + 0.2 * down**2 + ripple
            return x * (1 + 0.12 * down), y, z - down * self.sleeve_drop

        model.patch(partial(cloth, top=0, bottom=0.78), figure.sleeves)
        model.patch(partial(cloth, top=0.78, bottom=1), self.lining)


def talons(model: Model, bone: Material) -> None:
    for spread in (-0.09, -0.03, 0.03, 0.09):
        horn(model, [ORIGIN, (spread, 0, 0.14), (spread * 1.5, -0.07, 0.25)], 0.028, bone)


def floating_cycles(stance: Pose, attack: Sequence[Pose]) -> Cycles:
    def adrift(phase: float) -> Pose:
        return replace(
            stance,
            right=stance.right.moved(up=0.04 * math.cos(phase), tip=6),
            left=stance.left.moved(back=0.08, up=0.04 * math.cos(phase)),
            lean=stance.lean + 12,
            flutter=0.8 + 0.12 * math.sin(phase),
        )

    stricken = replace(
        stance,
        right=Hand((-0.5, -0.1, 0.62), roll=-30),
        left=Hand((0.5, -0.1, 0.62), roll=30),
        lean=-14,
        nod=-16,
        shouting=True,
    )
    return {
        "idle": poses.idle(stance),
        "walk": [adrift(phase) for phase in np.arange(8) * math.pi / 4],
        "attack": attack,
        "death": [stricken, replace(stricken, nod=-26), *[replace(stance, nod=20)] * 4],
    }


def haunt(model: Model, cue: Cue, figure: Figure, shroud: Shroud) -> None:
    """It bobs above the ground. In death its light flies upward, and the cloth sinks to a heap."""
    hover = shroud.length - 0.4 + 0.035 * math.sin(cue.phase)
    height = cue.during("death", (1, 1.08, 0.7, 0.36, 0, 0), 1)
    if height:
        width = height**-0.2
        with (
            model.at(scale=(width, width, height)),
            model.at((0, 0, hover * figure.size * min(height, 1))),
        ):
            build_figure(model, replace(figure, anatomy=replace(shroud, phase=cue.phase)), cue.pose)
    with model.at(scale=figure.size):
        if not height:
            heap = [(0.46, 0.03), (0.34, 0.09), (0.2, 0.1), (0.12, 0.2), (0, 0.22)]
            model.lathe(ORIGIN, heap, figure.coat, frill=0.3)
            model.lathe(ORIGIN, [(0.54, 0.04), (0.3, 0.04)], shroud.lining.toned(-0.15), frill=0.2)
        if cue.action == "death" and 0 < cue.frame < 5:
            _escaping_light(model, cue.frame / 4, figure.light)


def _escaping_light(model: Model, age: float, light: Material) -> None:
    for wisp in range(5):
        with model.at((0, 0, 0.7 + age * 0.7 + wisp % 3 * 0.16), yaw=wisp * 72 + age * 70):
            out = 0.25 + age * 0.35
            trail = [(out, 0, 0), (out - 0.02, -0.08, -0.14), (out - 0.14, -0.08, -0.3)]
            horn(model, trail, 0.11 - age * 0.06, light)
