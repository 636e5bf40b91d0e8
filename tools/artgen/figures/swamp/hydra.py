"""The hydra: three frilled heads on long necks, over a body as low and weedy as a mudbank."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from tools.artgen.figures.creature import BROAD, Creature, frames, phases
from tools.artgen.figures.curves import curve, sweep, web
from tools.artgen.figures.features import IVORY, MAW, both_sides, glare, ruff, spike
from tools.artgen.figures.hides import bands, scales
from tools.artgen.figures.swamp.hag import cattail
from tools.artgen.figures.swamp.toad import POISON
from tools.artgen.materials import FIRE, INK, Array, Material
from tools.artgen.model import ORIGIN, Model, Point, Points

_HIDE = Material("teal", tone=-0.1, gloss=0.2)
_SCALES = replace(_HIDE, pattern=scales)
_BELLY = Material("sedge", bands, tone=0.26)
_FIN = Material("russet", tone=0.14)
_WEED = Material("sedge", tone=-0.04)
_GIRTHS = [0.3, 0.21, 0.165, 0.15, 0.145]  # of a neck, from the shoulders


@dataclass(frozen=True)
class Head:
    place: Point  # from the ground under the body
    nod: float = 4
    jaw: float = 10
    dead: bool = False


@dataclass(frozen=True)
class HydraPose:
    heads: tuple[Head, ...]
    phase: float = 0
    stride: float = 0
    sink: float = 0


_AT_REST = ((-0.92, -0.72, 1.78), (0, -0.7, 2.5), (0.92, -0.9, 1.66))


def _weaving(phase: float, stride: float = 0) -> HydraPose:
    heads = []
    for index, place in enumerate(_AT_REST):
        own = phase + index * 2.1
        drift = 0.06 * math.sin(own), -stride * 0.6, 0.05 * math.cos(own) - stride * 0.3
        heads.append(Head(np.add(place, drift), jaw=16 + 10 * math.sin(own)))
    return HydraPose(tuple(heads), phase, stride)


def _coiled(index: int) -> Head:
    return Head(np.add(_AT_REST[index], (0, 0.45, 0.2)), nod=-18, jaw=44)


def _striking(index: int, jaw: float) -> Head:
    return Head(((index - 1) * 0.62, -1.62, 0.95 + 0.25 * (index == 1)), nod=22, jaw=jaw)


def _reeling(index: int) -> Head:
    return Head(np.add(_AT_REST[index], (0, 0.15, 0.1)), nod=-50, jaw=50)


def _felled(index: int, height: float = 0.2) -> Head:
    return Head(((index - 1) * 1.1, -1.35 - 0.3 * (index == 1), height), 0, 18, dead=True)


def _halfway(index: int, jaw: float) -> Head:
    """On its way to a bite, or back from one."""
    return Head(np.add(_AT_REST[index], _striking(index, jaw).place) / 2, nod=12, jaw=jaw)


# One head strikes after another, and one falls after another.
_STRIKE = [
    HydraPose((_coiled(0), _coiled(1), _coiled(2))),
    HydraPose((_halfway(0, 56), _coiled(1), _coiled(2)), 1),
    HydraPose((_striking(0, 56), _halfway(1, 60), _coiled(2)), 2, sink=0.03),
    HydraPose((_striking(0, 0), _striking(1, 60), _halfway(2, 56)), 3, sink=0.06),
    HydraPose((_halfway(0, 0), _halfway(1, 0), _striking(2, 40)), 4, sink=0.03),
    HydraPose((Head(_AT_REST[0]), Head(_AT_REST[1]), _halfway(2, 0)), 5),
]
_DEATH = [
    HydraPose((_reeling(0), _reeling(1), _reeling(2))),
    HydraPose((_felled(0, 0.9), _reeling(1), _reeling(2)), 1, sink=0.05),
    HydraPose((_felled(0), _reeling(1), _felled(2, 0.7)), 2, sink=0.12),
    HydraPose((_felled(0), _felled(1, 1.2), _felled(2)), 3, sink=0.18),
    HydraPose((_felled(0), _felled(1), _felled(2)), 3, sink=0.22),
]


def _build(model: Model, pose: HydraPose) -> None:
    with model.at((0, 0.2, -pose.sink)):
        _body(model, pose)
    for side in both_sides(model):
        for end, y in ((-1, -0.25), (1, 0.65)):
            step = pose.phase + (side * end > 0) * math.pi
            foot = (
                0.9 + pose.sink,
                y - 0.1 - pose.stride * math.sin(step),
                0.08 + pose.stride * 0.6 * max(0, math.cos(step)),
            )
            model.tube(
                [(0.5, y, 0.5 - pose.sink), (0.88, y + 0.08, 0.42 - pose.sink), foot],
                0.22,
                _HIDE,
                tip=0.12,
            )
            with model.at(foot, yaw=24):
                _fin(
                    model,
                    ORIGIN,
                    [(-0.22, -0.28, -0.04), (0, -0.38, -0.04), (0.22, -0.28, -0.04)],
                    0.07,
                )
    for index, head in enumerate(pose.heads):
        _neck(model, np.array([(index - 1) * 0.33, -0.22, 0.55 - pose.sink]), head)
        with model.at(
            head.place, yaw=(index - 1) * 16, pitch=head.nod, roll=24 * head.dead, scale=1.2
        ):
            if index == 1:
                model.mark("face", (0, -0.12, 0.02))
            _head(model, head)


def _fin(model: Model, root: Point, tips: Points, radius: float) -> None:
    """Rays from the root, with scalloped skin between them."""
    for tip in tips:
        spike(model, root, tip, radius, _HIDE.toned(-0.1))
    for near, far in pairwise(np.array(tips)):
        web(model, [root, root], [near, (near + far) * 0.38 + np.multiply(root, 0.24), far], _FIN)


def _body(model: Model, pose: HydraPose) -> None:
    model.ball((0, 0, 0.52), (0.7, 0.82, 0.48), _SCALES)
    sway = math.sin(pose.phase) * 0.14
    tail = [
        (0, 0.55, 0.45),
        (0.1, 1.1, 0.3 + pose.sink / 2),
        (0.3 + sway, 1.45, 0.3),
        (0.4 + sway * 2, 1.7, 0.55),
    ]
    sweep(model, tail, [0.36, 0.23, 0.13, 0.05], _SCALES)
    _fin(
        model,
        tail[-1],
        np.add(tail[-1], [(-0.2, 0, 0.36), (0.06, 0.22, 0.36), (0.24, 0.34, 0.06)]),
        0.045,
    )
    model.ball((0, 0.15, 0.86), (0.42, 0.48, 0.17), _WEED)
    ruff(model, (0, 0.15, 0.9), (0.36, 0.42), _WEED, count=11, flare=0.3, drop=0.3, radius=0.11)
    for x, y, height in ((-0.2, 0.3, 0.6), (-0.08, 0.42, 0.8), (0.24, 0.25, 0.55)):
        cattail(model, (x, y, 0.9), (x * 1.6 + sway * 0.2, y + 0.1, 0.9 + height), 0.045)


def _neck(model: Model, root: Array, head: Head) -> None:
    nape = np.add(head.place, (0, 0.12, -0.03))
    reach = nape - root
    bow = 0.3 * min(max(reach[2], 0), 1)
    path = np.array(
        [
            root,
            root + reach * (0.3, 0.3, 0.22) - (0, bow * 0.9, 0),
            root + reach * (0.72, 0.5, 0.52) + (0, bow * 0.3, 0.1),
            root + reach * (0.96, 0.75, 0.85) + (0, bow * 0.8, 0.12),
            nape,
        ]
    )
    sweep(model, path, _GIRTHS, _SCALES)
    along = np.linspace(0, 1, 12)
    centres, girths = curve(path, along).T, curve(_GIRTHS, along)[:, None]
    backs = np.cross(np.gradient(centres, axis=0), (1, 0, 0))
    backs *= girths / np.linalg.norm(backs, axis=1)[:, None]
    sweep(model, centres - backs * 0.4, list(girths[:, 0] * 0.72), _BELLY)
    for centre, back in zip(centres[3:], backs[3:], strict=True):
        spike(model, centre + back * 0.8, centre + back * 1.9, 0.06, _FIN)


def _head(model: Model, head: Head) -> None:
    model.ball(ORIGIN, (0.2, 0.21, 0.155), _HIDE.toned(0.06))
    with model.at((0, -0.06, 0), pitch=-head.jaw * 0.45):
        model.ball((0, -0.14, -0.01), (0.16, 0.25, 0.09), _HIDE.toned(0.1))
        for _ in both_sides(model):
            model.ball((0.05, -0.34, 0.035), 0.018, INK)
            spike(model, (0.08, -0.3, -0.04), (0.08, -0.29, -0.22), 0.028, IVORY)
            spike(model, (0.125, -0.18, -0.04), (0.125, -0.18, -0.14), 0.022, IVORY)
    with model.at((0, -0.03, -0.09), pitch=head.jaw * 0.65):
        model.ball((0, -0.14, -0.01), (0.135, 0.23, 0.055), Material("sedge", tone=0.26))
        model.ball((0, -0.14, 0.025), (0.105, 0.19, 0.035), MAW.toned(0.2))
        if head.jaw > 38:
            spike(model, (0, -0.26, 0.04), (0, -0.46, 0.02), 0.04, POISON)
    spread = 0.7 if head.dead else 0.9 + head.jaw / 200
    for _ in both_sides(model):
        glare(
            model,
            (0.125, -0.14, 0.09),
            0.062,
            FIRE.toned(0.08),
            yaw=40,
            brow=_HIDE.toned(-0.24),
            shut=head.dead,
        )
        rays = [(0.1, 0.2, 0.44), (0.36, 0.2, 0.3), (0.46, 0.18, 0.03), (0.34, 0.14, -0.2)]
        _fin(model, (0.08, 0.06, 0), np.multiply(rays, spread), 0.035)


HYDRA = Creature(
    idle=frames(_build, map(_weaving, phases(4))),
    walk=frames(_build, [_weaving(t, stride=0.26) for t in phases(5)]),
    attack=frames(_build, _STRIKE),
    death=frames(_build, _DEATH),
    icon_span=1.3,
    views=replace(BROAD, attacking=BROAD.walking),
)
