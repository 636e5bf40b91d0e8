"""The jarl's totem: a pillar of ice, with a light at its heart and shards that circle it."""

import math
from dataclasses import dataclass
from functools import partial

from tools.artgen.figures.crystals import (
    DEEP_ICE,
    ICE,
    PALE_ICE,
    QUEENS_LIGHT,
    crystal,
    icicle,
    prism,
    shattering,
    snowflake,
)
from tools.artgen.figures.staging import Cue, rooted_clips
from tools.artgen.framing import Builder
from tools.artgen.materials import Material
from tools.artgen.model import ORIGIN, Model
from tools.artgen.sheet import Clips

_PLINTH = Material("granite", tone=-0.2)


@dataclass(frozen=True)
class PillarPose:
    phase: float = 0
    surge: float = 0  # from 0, at rest, to 1


def _build(model: Model, pose: PillarPose) -> None:
    model.mark("face", (0, 0, 1.25))
    for yaw in range(20, 380, 60):
        with model.at(yaw=yaw):
            model.crag((0, -0.3, 0.04), (0.17, 0.17, 0.16), _PLINTH)
            crystal(model, (0, -0.22, 0.05), (0, -0.5, 0.42 + yaw % 120 / 400), 0.09)
    with model.at(yaw=30):
        for low, high in ((0, 0.5), (0.5, 1), (1, 1.5)):
            drum = [(0, low), (0.21 + low * 0.06, low), (0.21 + high * 0.06, high), (0, high)]
            prism(model, ORIGIN, drum, DEEP_ICE.toned(low * 0.08))
        hover = 1.6 + 0.03 * math.sin(pose.phase) + 0.16 * pose.surge
        prism(model, (0, 0, hover), [(0, -0.05), (0.3, 0.06), (0, 0.62)], ICE)
    with model.at((0, -0.31, 1.05), pitch=3):
        glow = QUEENS_LIGHT.toned(0.06 * math.sin(pose.phase) + 0.2 * pose.surge)
        snowflake(model, 0.27 + 0.14 * pose.surge, glow)
    for index in range(4):
        around, radius = (pose.phase + index * math.tau) / 4 + 0.2, 0.5 + 0.3 * pose.surge
        with model.at((radius * math.cos(around), radius * math.sin(around), 1.5)):
            icicle(model, ORIGIN, (0, 0, 0.2), 0.075, PALE_ICE)
            icicle(model, ORIGIN, (0, 0, -0.3), 0.075, ICE)


_CRACKING = partial(_build, pose=PillarPose(surge=0.6))
_DEATH: list[Builder] = [_CRACKING, *shattering(_CRACKING, spread=0.85)]


def _act(model: Model, cue: Cue) -> None:
    if cue.action == "death":
        _DEATH[cue.frame](model)
    else:
        _build(model, PillarPose(cue.phase, cue.during("attack", (-0.1, -0.3, 0.5, 1, 0.6, 0.2))))


def ice_pillar_clips() -> Clips:
    return rooted_clips(_act, icon_span=1.5)
