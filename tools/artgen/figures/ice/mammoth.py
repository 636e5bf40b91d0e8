"""The mammoth: a hill of brown wool, with ice on its back and on its tusks."""

import math
from dataclasses import dataclass, replace

import numpy as np

from tools.artgen.figures.creature import LONG, Creature, frames, phases
from tools.artgen.figures.crystals import FROST_LIGHT, ICE, PALE_ICE, cluster, crystal, icicle
from tools.artgen.figures.curves import curve, sweep
from tools.artgen.figures.features import IVORY, both_sides, glare, lock, ruff
from tools.artgen.figures.hides import bands, shag
from tools.artgen.materials import INK, Material
from tools.artgen.model import ORIGIN, Model, rotation

_WOOL = Material("wood", tone=-0.08)
_COAT = replace(_WOOL, pattern=shag)
_TRUNK = Material("vermin", bands, tone=-0.06)
_SNOW = Material("snow", tone=0.12)
_HIPS = np.array([0, 0.45, 0.95])


@dataclass(frozen=True)
class MammothPose:
    rear: float = 0  # degrees that the body tips up from the hips
    ahead: float = 0
    sink: float = 0
    nod: float = 0
    trunk: float = 0  # from 0, hanging, to 1, raised to trumpet
    phase: float = 0
    stride: float = 0
    keel: float = 0


_RAM = [
    MammothPose(rear=12, ahead=-0.1, nod=-8, trunk=0.5),
    MammothPose(rear=30, ahead=-0.16, nod=-10, trunk=1, phase=1),
    MammothPose(rear=12, ahead=0.08, nod=4, trunk=0.5, phase=1.5),
    MammothPose(rear=-9, ahead=0.34, sink=0.06, nod=16, trunk=-0.2, phase=2),
    MammothPose(rear=0, ahead=0.18, nod=-16, trunk=0.35, phase=3),
    MammothPose(rear=1, ahead=0.07, nod=-6, trunk=0.15, phase=4.5),
]
_DEATH = [
    MammothPose(rear=16, nod=-18, trunk=1, keel=1),
    MammothPose(rear=-12, sink=0.16, nod=-6, trunk=0.6, keel=8),
    MammothPose(rear=-4, sink=0.12, trunk=0.4, keel=42),
    MammothPose(trunk=0.3, keel=88, stride=0.2, phase=1),
    MammothPose(trunk=0.1, keel=80, nod=8, stride=0.15, phase=1),
]


def _build(model: Model, pose: MammothPose) -> None:
    fallen = math.sin(math.radians(pose.keel))
    hips = _HIPS - (0, pose.ahead, pose.sink)
    with model.at((0.9 * fallen, 0, 0.42 * fallen), roll=-pose.keel):
        with model.at(hips, pitch=-pose.rear):
            _body(model, pose)
            with model.at((0, -1.2, 0.48), pitch=pose.nod):
                _head(model, pose)
        for side in both_sides(model):
            for along, lag in ((-0.8, 0.0), (0.1, 2.6)):
                top = hips + rotation(pitch=-pose.rear) @ (0.32, along, -0.1)
                step = pose.phase + lag + (side > 0) * math.pi
                lift = max(top[2] - 0.87, 0) + pose.stride * 0.6 * max(0, math.cos(step))
                foot = (0.35, top[1] + pose.ahead / 2 - pose.stride * math.sin(step), lift)
                model.tube([np.add(foot, (0, 0, 0.3)), top], 0.2, _WOOL.toned(-0.08), tip=0.23)
                with model.at(foot):
                    _foot(model)


def _foot(model: Model) -> None:
    model.lathe(ORIGIN, [(0, 0), (0.21, 0), (0.2, 0.08), (0.17, 0.3)], _TRUNK)
    for x, y in ((-0.12, -0.16), (0, -0.2), (0.12, -0.16)):
        model.ball((x, y, 0.05), (0.05, 0.035, 0.055), IVORY)


def _body(model: Model, pose: MammothPose) -> None:
    model.ball((0, -0.6, 0.36), (0.6, 0.6, 0.72), _COAT)
    model.ball((0, -0.02, 0.16), (0.55, 0.56, 0.52), _COAT)
    ruff(model, (0, -0.33, 0.02), (0.5, 0.74), _WOOL, count=20, flare=0.1, drop=0.56, radius=0.125)
    sway = math.sin(pose.phase) * 0.1
    lock(model, (0, 0.54, 0.3), (sway, 0.74, -0.34), 0.07, _WOOL.toned(-0.14))
    model.ball((0, -0.52, 0.94), (0.34, 0.4, 0.17), _SNOW)
    ruff(model, (0, -0.52, 0.96), (0.27, 0.32), _SNOW, count=9, flare=0.2, drop=0.2, radius=0.09)
    cluster(model, (0, -0.5, 1.02), 0.55)
    cluster(model, (0.05, 0.05, 0.62), 0.4)


def _head(model: Model, pose: MammothPose) -> None:
    model.mark("face", (0, -0.25, -0.04))
    model.ball(ORIGIN, (0.39, 0.38, 0.42), _WOOL.toned(0.06))
    model.ball((0, 0, 0.3), (0.26, 0.26, 0.27), _WOOL.toned(0.06))
    ruff(
        model,
        (0, -0.02, 0.52),
        (0.08, 0.08),
        _WOOL.toned(-0.12),
        count=8,
        flare=0.27,
        drop=0.24,
        radius=0.085,
    )
    sway = math.sin(pose.phase) * 0.06
    hanging = np.array(
        [
            (0, -0.24, 0),
            (0, -0.48, -0.3),
            (sway, -0.5, -0.7),
            (sway * 2, -0.56, -1.02),
            (sway * 3, -0.78, -1),
        ]
    )
    raised = np.array(
        [(0, -0.24, 0), (0, -0.6, -0.1), (0, -0.88, 0.1), (0, -0.86, 0.48), (0, -1.04, 0.72)]
    )
    path = hanging + (raised - hanging) * pose.trunk
    sweep(model, path, [0.21, 0.16, 0.12, 0.09, 0.075], _TRUNK)
    model.ball(path[-1], 0.078, _TRUNK.toned(-0.1))
    for _ in both_sides(model):
        glare(model, (0.23, -0.29, 0.1), 0.075, FROST_LIGHT, yaw=40, brow=INK, shut=pose.keel > 0)
        with model.at((0.44, 0.1, 0.04), yaw=24 + 8 * math.sin(pose.phase)):
            model.ball(ORIGIN, (0.2, 0.06, 0.25), _WOOL.toned(-0.12))
        _tusk(model)


def _tusk(model: Model) -> None:
    path = [(0.2, -0.22, -0.24), (0.38, -0.5, -0.62), (0.6, -0.88, -0.66), (0.62, -1.16, -0.36)]
    sweep(model, path, [0.1, 0.1, 0.09, 0.07], IVORY)
    model.ball(path[0], (0.14, 0.15, 0.16), _WOOL)
    crystal(model, curve(path, 0.55), curve(path, 0.95), 0.15, ICE.toned(-0.1))
    icicle(model, curve(path, 0.88), (0.5, -1.3, 0.14), 0.135)
    for along, length in ((0.4, 0.2), (0.6, 0.34), (0.8, 0.26)):
        root = curve(path, along)
        icicle(model, root, root - (0, 0, length + 0.08), 0.05, PALE_ICE)


MAMMOTH = Creature(
    idle=frames(
        _build,
        [MammothPose(nod=2 * math.cos(t), trunk=0.05 * math.cos(t), phase=t) for t in phases(4)],
    ),
    walk=frames(
        _build,
        [
            MammothPose(sink=0.03 * abs(math.sin(t)), nod=3 * math.sin(2 * t), phase=t, stride=0.28)
            for t in phases(6)
        ],
    ),
    attack=frames(_build, _RAM),
    death=frames(_build, _DEATH),
    icon_span=1.7,
    views=LONG,
)
