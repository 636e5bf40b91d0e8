"""The caravan: a pack mule on the beasts' frame, which trots instead of galloping."""

import math
from dataclasses import replace

import numpy as np

from tools.artgen import gear, wares
from tools.artgen.figures import beasts
from tools.artgen.figures.beasts import Beast, BeastPose, Step
from tools.artgen.materials import BEAM, GOLD, HAY, HIDE, INK, LINEN, RED, TEAM, Material
from tools.artgen.model import ORIGIN, Model

_COAT = Material("stone", tone=-0.06)
_MANE = BEAM.toned(-0.12)


def trot() -> list[BeastPose]:
    """Diagonal pairs of hooves move together."""

    def step(phase: float) -> Step:
        return 0.22 * math.sin(phase), 0.13 * max(0, math.cos(phase))

    return [
        BeastPose(
            front_paws=(step(t), step(t + math.pi)),
            hind_paws=(step(t + math.pi - 0.4), step(t - 0.4)),
            rise=0.02 * math.cos(2 * t) - 0.01,
            nod=5 * math.sin(2 * t),
            wag=t,
        )
        for t in np.arange(8) * math.pi / 4
    ]


def death() -> list[BeastPose]:
    """It rolls further than a wolf, so that its hooves show above the packs."""
    return [replace(pose, keel=min(pose.keel * 1.2, 104)) for pose in beasts.death()]


def head(model: Model, pose: BeastPose) -> None:
    model.mark("face", (0, -0.12, 0.12))
    model.ball(ORIGIN, (0.175, 0.18, 0.18), _COAT)
    model.tube([(0, -0.05, -0.02), (0, -0.24, -0.1)], 0.145, _COAT, tip=0.12)
    model.ball((0, -0.3, -0.12), (0.135, 0.13, 0.125), LINEN.toned(0.04))
    with model.at((0, -0.2, -0.08), pitch=112):
        model.lathe(ORIGIN, [(0.145, -0.025), (0.14, 0.025)], RED)
    model.tube([(0, 0.04, 0.18), (0, -0.12, 0.16)], 0.07, _MANE, tip=0.035)
    for side in (-1, 1):
        with model.at(scale=(side, 1, 1)):
            model.ball((0.06, -0.41, -0.08), 0.022, INK)
            with model.at((0.135, -0.11, 0.055), yaw=52):
                model.ball(ORIGIN, (0.045, 0.025, 0.014 if pose.eyes_shut else 0.056), INK)
                if not pose.eyes_shut:
                    model.ball((-0.01, -0.02, 0.02), 0.014, LINEN.toned(0.3))
            flop = 18 + 7 * math.sin(pose.wag + side) + 35 * pose.eyes_shut
            with model.at((0.09, 0.05, 0.12), roll=flop, pitch=-10), model.at(yaw=35):
                model.ball((0, 0, 0.19), (0.075, 0.045, 0.22), _COAT)
                model.ball((0, -0.028, 0.19), (0.042, 0.025, 0.15), Material("pink", tone=0.1))


def _bare(model: Model, pose: BeastPose) -> None:
    model.tube([(0, -0.22, 0), (0, 0.26, 0.01)], 0.225, _COAT)
    model.tube([(0, -0.28, 0.05), (0, -0.48, 0.34)], 0.165, _COAT, tip=0.125)
    model.tube([(0, -0.42, 0.49), (0, -0.3, 0.36), (0, -0.2, 0.22)], 0.06, _MANE)
    sway = math.sin(pose.wag) * 0.08
    model.tube([(0, 0.44, 0.12), (sway / 2, 0.56, 0), (sway, 0.58, -0.1)], 0.03, _COAT)
    model.ball((sway * 1.2, 0.58, -0.2), (0.06, 0.06, 0.12), _MANE)
    with model.at((0, -0.53, 0.39), pitch=pose.nod, scale=1.08):
        head(model, pose)


def _saddled(model: Model, pose: BeastPose) -> None:
    _bare(model, pose)
    with model.at((0, 0.04, 0.01), pitch=90):
        model.lathe(ORIGIN, [(0.245, -0.26), (0.245, 0.26)], GOLD)
        model.lathe(ORIGIN, [(0.258, -0.21), (0.258, 0.21)], TEAM)


def _lightly_packed(model: Model, pose: BeastPose) -> None:
    _saddled(model, pose)
    model.tube([(-0.15, 0.1, 0.31), (0.15, 0.1, 0.31)], 0.085, RED)
    for side in (-1, 1):
        model.ball((side * 0.27, 0.06, -0.02), (0.06, 0.13, 0.13), HIDE.toned(0.08))
        model.ball((side * 0.33, 0.06, 0.01), 0.03, GOLD)


def _laden(model: Model, pose: BeastPose) -> None:
    _saddled(model, pose)
    for side in (-1, 1):
        with model.at((side * 0.33, 0.08, -0.2), yaw=side * 90, scale=(0.95, 0.75, 0.95)):
            gear.sack(model, HAY.toned(0.04))
    with model.at((0, 0.12, 0.22), roll=4 * math.sin(pose.wag)):
        with model.at(scale=(1.35, 1.45, 1)):
            wares.bale(model)
        with model.at((0, 0.02, 0.33), yaw=90, scale=0.85):
            wares.bale(model, cloth=RED)


BARE = Beast(_bare, _COAT, _MANE, height=0.56, half_length=0.27, leg_radius=0.062, size=1)
LIGHT = replace(BARE, trunk=_lightly_packed)
LADEN = replace(BARE, trunk=_laden)
