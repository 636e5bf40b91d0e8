"""Four-legged monsters: one frame that gallops and bites, dressed as a wolf or a rat."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from tools.artgen.figures.limbs import joint
from tools.artgen.materials import BONE, INK, RED, Material
from tools.artgen.model import ORIGIN, Model

Step = tuple[float, float]  # how far a paw is ahead of its place, and above the ground

_WOLF_FUR = Material("fur", tone=-0.1)
_WOLF_MANE = Material("fur", tone=-0.24)
_WOLF_BIB = Material("fur", tone=0.22)
_RAT_FUR = Material("vermin", tone=-0.03)
_RAT_SKIN = Material("pink")
_FANG = BONE.toned(0.2)


@dataclass(frozen=True)
class BeastPose:
    front_paws: tuple[Step, Step] = ((0.03, 0), (-0.03, 0))
    hind_paws: tuple[Step, Step] = ((-0.06, 0), (0.04, 0))
    ahead: float = 0
    rise: float = 0
    pitch: float = 0  # above 0, nose down
    nod: float = 0
    jaw: float = 6
    wag: float = 0
    keel: float = 0  # degrees rolled onto the side
    eyes_shut: bool = False


@dataclass(frozen=True)
class Beast:
    """`trunk` builds the body, head and tail about the middle of the spine."""

    trunk: Callable[[Model, BeastPose], None]
    fur: Material
    paws: Material
    height: float  # of the spine
    half_length: float  # from the middle to the shoulders
    leg_radius: float
    size: float


def idle() -> list[BeastPose]:
    phases = np.arange(4) * math.pi / 2
    return [
        BeastPose(rise=0.014 * math.sin(t), nod=3 * math.cos(t), jaw=10 + 6 * math.sin(t), wag=t)
        for t in phases
    ]


def run() -> list[BeastPose]:
    """A gallop: the body gathers and stretches, and each pair of paws lands a little apart."""

    def step(phase: float) -> Step:
        return 0.28 * math.sin(phase), 0.2 * max(0, math.cos(phase - 0.4))

    return [
        BeastPose(
            front_paws=(step(t), step(t - 0.7)),
            hind_paws=(step(t + 2.9), step(t + 2.2)),
            rise=0.05 * math.sin(t + 0.3),
            pitch=-8 * math.cos(t - 0.3),
            nod=6 * math.cos(t),
            jaw=16,
            wag=t,
        )
        for t in np.arange(8) * math.pi / 4
    ]


def bite() -> list[BeastPose]:
    """Crouch, spring with the jaws wide, and snap."""
    return [
        BeastPose(ahead=-0.06, rise=-0.05, pitch=6, jaw=16, wag=1),
        BeastPose(ahead=-0.13, rise=-0.1, pitch=11, nod=-14, jaw=30, wag=2),
        BeastPose(((0.44, 0.32), (0.34, 0.26)), ahead=0.12, rise=0.1, pitch=-18, jaw=55, wag=3),
        BeastPose(((0.42, 0.04), (0.36, 0.1)), ahead=0.26, pitch=4, nod=10, jaw=0, wag=4),
        BeastPose(((0.3, 0), (0.24, 0)), ahead=0.18, rise=-0.04, pitch=7, nod=16, jaw=0, wag=5),
        BeastPose(((0.14, 0.06), (0.08, 0)), ahead=0.06, jaw=12),
    ]


def death() -> list[BeastPose]:
    """Yelp, sag and keel over."""
    hurt = BeastPose(jaw=35, eyes_shut=True)
    lying = replace(hurt, front_paws=((0.2, 0.04), (0.05, 0.1)), keel=84, jaw=22, nod=10)
    return [
        replace(hurt, front_paws=((0.1, 0.2), (0.15, 0.14)), pitch=-16, nod=-18, rise=0.04),
        replace(hurt, rise=-0.08, keel=14, nod=-6),
        replace(hurt, rise=-0.06, keel=48),
        replace(lying, keel=98, wag=1),
        replace(lying, keel=76, wag=2),
        lying,
    ]


def build_beast(model: Model, beast: Beast, pose: BeastPose) -> None:
    fallen = math.sin(math.radians(pose.keel))
    with (
        model.at(scale=beast.size),
        model.at((-beast.height * 0.8 * fallen, 0, 0.2 * fallen), roll=pose.keel),
    ):
        middle = np.array([0, -pose.ahead, beast.height + pose.rise])
        with model.at(middle, pitch=pose.pitch):
            beast.trunk(model, pose)
        dip = math.sin(math.radians(pose.pitch))
        stride = min(1, beast.height / 0.5)
        for end, steps in ((-1, pose.front_paws), (1, pose.hind_paws)):
            along = end * beast.half_length
            for side, (ahead, lift) in zip((-1, 1), steps, strict=True):
                top = np.add(middle, (side * 0.14, along, along * dip - 0.06))
                paw = np.array([side * 0.16, along - ahead * stride, 0.055 + lift * stride])
                knee = joint(top, paw, bone=beast.height * 0.44, toward=(0, 1, 0))
                radius = beast.leg_radius
                model.tube([top, knee], radius * (1.7 + end * 0.2), beast.fur, tip=radius)
                model.tube([knee, paw], radius, beast.fur, tip=radius * 0.85)
                toes = np.add(paw, (0, -0.04, 0))
                model.ball(toes, (radius * 1.25, radius * 1.7, radius * 0.9), beast.paws)


def _eyes(model: Model, pose: BeastPose, glow: Material, brow: Material) -> None:
    for side in (-1, 1):
        with model.at((side * 0.115, -0.15, 0.065), yaw=side * 38, roll=-side * 22):
            if pose.eyes_shut:
                model.tube([(-0.04, -0.01, 0), (0.04, -0.01, 0)], 0.016, INK)
            else:
                model.ball(ORIGIN, (0.055, 0.03, 0.04), glow)
                model.tube([(-0.06, -0.01, 0.04), (0.06, 0, 0.04)], 0.022, brow)


def _wolf_head(model: Model, pose: BeastPose) -> None:
    model.mark("face", (0, -0.12, 0.02))
    model.ball(ORIGIN, (0.215, 0.2, 0.19), _WOLF_FUR.toned(0.06))
    _eyes(model, pose, Material("fire", tone=-0.08, glow=True), INK)
    with model.at((0, -0.1, -0.03), pitch=-pose.jaw * 0.3):
        model.tube([ORIGIN, (0, -0.28, 0)], 0.11, _WOLF_FUR.toned(0.16), tip=0.068)
        model.ball((0, -0.34, 0.03), (0.05, 0.04, 0.04), INK)
        for side in (-1, 1):
            for y, length in ((-0.27, 0.14), (-0.17, 0.12)):
                fang = [(side * 0.058, y, -0.04), (side * 0.062, y, -length)]
                model.tube(fang, 0.026, _FANG, tip=0.006)
    with model.at((0, -0.06, -0.11), pitch=pose.jaw * 0.8):
        model.tube([ORIGIN, (0, -0.26, -0.01)], 0.08, _WOLF_BIB, tip=0.042)
        model.ball((0, -0.15, 0.04), (0.055, 0.13, 0.03), RED)
    for side in (-1, 1):
        model.tube(
            [(side * 0.12, 0.04, 0.13), (side * 0.19, 0.08, 0.36)], 0.085, _WOLF_MANE, tip=0.01
        )
        model.tube([(side * 0.13, 0, -0.06), (side * 0.31, 0.1, -0.11)], 0.1, _WOLF_BIB, tip=0.01)


def _wolf(model: Model, pose: BeastPose) -> None:
    model.tube([(0, -0.22, 0.02), (0, 0.08, 0.03), (0, 0.34, 0.02)], 0.235, _WOLF_FUR, tip=0.16)
    model.tube([(0, -0.37, 0.02), (0, -0.38, -0.24)], 0.17, _WOLF_BIB, tip=0.03)
    for row, (y, radius) in enumerate(((-0.38, 0.19), (-0.22, 0.2), (-0.04, 0.15))):
        for angle in np.linspace(-1.6, 1.6, 5) * (1 - row * 0.28):
            x, z = math.sin(angle) * radius, math.cos(angle) * radius
            tuft = [(x * 0.8, y, z * 0.8 + 0.05), (x * 1.45, y + 0.22, z * 1.5 + 0.07)]
            model.tube(tuft, 0.1, _WOLF_MANE, tip=0.012)
    sway, bob = math.sin(pose.wag) * 0.07, math.cos(pose.wag) * 0.05
    brush = (sway, 0.68, 0.1 + bob)
    model.tube([(0, 0.45, 0.08), brush], 0.055, _WOLF_MANE, tip=0.105)
    model.tube([brush, (sway * 2, 0.95, 0.06 + bob * 2)], 0.1, _WOLF_BIB, tip=0.012)
    with model.at((0, -0.52, 0.17), pitch=pose.nod, scale=1.12):
        _wolf_head(model, pose)


def _rat_head(model: Model, pose: BeastPose) -> None:
    model.mark("face", (0, -0.1, 0.04))
    model.ball(ORIGIN, (0.19, 0.2, 0.175), _RAT_FUR.toned(0.08))
    _eyes(model, pose, Material("red", tone=-0.1, glow=True), _RAT_FUR.toned(-0.3))
    with model.at((0, -0.08, -0.02), pitch=-pose.jaw * 0.3):
        model.tube([ORIGIN, (0, -0.28, -0.02)], 0.13, _RAT_FUR.toned(0.14), tip=0.05)
        model.ball((0, -0.33, 0), 0.048, _RAT_SKIN)
        for side in (-1, 1):
            tooth = [(side * 0.025, -0.27, -0.05), (side * 0.022, -0.28, -0.15)]
            model.tube(tooth, 0.026, _FANG, tip=0.018)
    with model.at((0, -0.04, -0.1), pitch=pose.jaw * 0.8):
        model.tube([ORIGIN, (0, -0.22, 0)], 0.075, _RAT_FUR.toned(0.2), tip=0.035)
        model.ball((0, -0.12, 0.04), (0.045, 0.1, 0.025), RED)
    for side in (-1, 1):
        with model.at((side * 0.18, 0.05, 0.19), yaw=side * 28):
            model.ball(ORIGIN, (0.125, 0.04, 0.135), _RAT_FUR)
            model.ball((0, -0.025, 0), (0.09, 0.025, 0.1), _RAT_SKIN)


def _rat(model: Model, pose: BeastPose) -> None:
    model.tube([(0, 0.17, 0.1), (0, -0.18, 0.03)], 0.27, _RAT_FUR, tip=0.19)
    for y, z in ((-0.18, 0.18), (-0.04, 0.25), (0.1, 0.3), (0.24, 0.29)):
        model.tube([(0, y, z), (0, y + 0.13, z + 0.15)], 0.07, _RAT_FUR.toned(-0.18), tip=0.01)
    tail = [
        (math.sin(pose.wag - t * 4) * 0.13 * t, 0.4 + t * 0.62, -0.04 - 0.4 * t + 0.65 * t * t)
        for t in np.linspace(0, 1, 6)
    ]
    model.tube(tail, 0.055, _RAT_SKIN, tip=0.02)
    with model.at((0, -0.38, 0.08), pitch=pose.nod):
        _rat_head(model, pose)


DIRE_WOLF = Beast(
    _wolf, _WOLF_FUR, _WOLF_BIB, height=0.58, half_length=0.3, leg_radius=0.06, size=0.92
)
GIANT_RAT = Beast(
    _rat, _RAT_FUR, _RAT_SKIN, height=0.3, half_length=0.2, leg_radius=0.048, size=0.82
)
