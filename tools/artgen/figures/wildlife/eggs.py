"""What spiders spin and lay, and the broodmother's totem: the egg sac."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from tools.artgen.figures.creature import phases
from tools.artgen.figures.curves import curve, sweep
from tools.artgen.figures.features import both_sides, lock
from tools.artgen.figures.hides import pale_tipped, silk
from tools.artgen.figures.staging import Cue, rooted_clips
from tools.artgen.materials import INK, Material
from tools.artgen.model import ORIGIN, Model, Point
from tools.artgen.sheet import Clips

SILK = Material("linen", silk, tone=-0.02)
THREAD = Material("linen", tone=0.2)
_YOLK = Material("goblin", pale_tipped, tone=-0.08, glow=True)
_ADDLED = Material("sedge", tone=-0.06, gloss=0.4)
_POD = [(0.2, 0), (0.41, 0.24), (0.43, 0.52), (0.28, 0.86), (0.08, 1.12)]


@dataclass(frozen=True)
class SacPose:
    swell: float = 1
    phase: float = 0
    burst: float = 0  # from 0, whole, to 1, an empty husk


def egg(model: Model, centre: Point, radius: float, *, alive: bool = True) -> None:
    model.ball(centre, radius, _YOLK if alive else _ADDLED)


def orb_web(model: Model, radius: float, *, thread: float, rings: int) -> None:
    """Upright, and centred on the origin."""
    spokes = [np.array([math.sin(t + 0.4), 0, math.cos(t + 0.4)]) * radius for t in phases(8)]
    for spoke, following in pairwise([*spokes, spokes[0]]):
        model.tube([ORIGIN, spoke], thread, THREAD)
        for share in np.linspace(0.85, 0, rings, endpoint=False):
            sagging = np.array([spoke, (spoke + following) * 0.45, following])
            model.tube(sagging * share, thread * 0.8, THREAD)


def spiderling(model: Model) -> None:
    model.ball((0, 0.03, 0.03), 0.055, INK.toned(0.2))
    for _ in both_sides(model):
        model.ball((0.02, -0.03, 0.05), 0.016, Material("red", glow=True))
        for y in (-0.07, 0, 0.07):
            model.tube([ORIGIN, (0.08, y, 0.07), (0.12, y * 1.5, 0)], 0.011, INK)


def _build(model: Model, pose: SacPose) -> None:
    model.mark("face", (0, 0, 0.6))
    model.lathe(ORIGIN, [(0.52, 0), (0.3, 0.08), (0.2, 0.2)], SILK.toned(-0.12), frill=0.4)
    for yaw, size in ((-62, 0.13), (-40, 0.09), (52, 0.15), (150, 0.12)):
        with model.at(yaw=yaw):
            egg(model, (0, -0.5, size * 0.8), size, alive=not pose.burst)
    if pose.burst:
        _husk(model, pose.burst)
        return
    with model.at(scale=(pose.swell, pose.swell, pose.swell**0.4)):
        model.lathe(ORIGIN, curve(_POD, np.linspace(0, 1, 12)).T, SILK)
        nod = 0.03 * math.sin(pose.phase)
        twist = [(0, 0, 1.05), (0.03, 0, 1.25), (0.16 + nod, 0, 1.38), (0.28 + nod, 0, 1.3)]
        sweep(model, twist, [0.11, 0.06, 0.04, 0.01], SILK, across=(0, 1, 0))
        for index in range(15):
            radius, height = curve(_POD, 0.24 + index * 0.04)
            size = (0.14 - index * 0.004) * (1 + 0.12 * math.sin(pose.phase + index * 2))
            with model.at(yaw=index * 137.5):
                egg(model, (0, 0.05 - radius, height), size)
        with model.at((-0.14, -0.25, 0.9), pitch=50, yaw=12 * math.sin(pose.phase), scale=1.3):
            spiderling(model)
    for yaw in (-85, 88, 170):
        with model.at(yaw=yaw):
            model.tube(
                [(0, -0.25, 0.85), (0, -0.52, 0.34), (0, -0.76, 0)], 0.026, THREAD, tip=0.014
            )


def _husk(model: Model, age: float) -> None:
    """The sac peels open, and throws its yolk."""
    model.ball((0, 0, 0.14), (0.34, 0.34, 0.1), _ADDLED)
    flight = 4 * age * (1 - age)
    for index, yaw in enumerate(range(0, 360, 52)):
        with model.at(yaw=yaw):
            tip = (0, -0.35 - 0.4 * age, 0.95 * (1 - age) + 0.05 + index % 2 * 0.2)
            lock(model, (0, -0.26, 0.12), tip, 0.16 - 0.05 * age, SILK.toned(-0.08 * age))
            drop = (0.25, -0.2 - 0.6 * age, 0.7 * (1 - age) + flight * (0.3 + index % 3 * 0.2))
            egg(model, drop, 0.08, alive=age < 1)


def _act(model: Model, cue: Cue) -> None:
    swell = cue.during(
        "attack", (0.95, 0.86, 1.08, 1.24, 1.1, 0.97), 1 + 0.04 * math.sin(cue.phase)
    )
    burst = cue.during("death", (0, 0.15, 0.35, 0.6, 0.82, 1))
    _build(model, SacPose(1.28 if cue.action == "death" else swell, cue.phase, burst))


def egg_sac_clips() -> Clips:
    return rooted_clips(_act, icon_span=1.4)
