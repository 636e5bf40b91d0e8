"""The ogre, who carries his boulders in a basket."""

import math
from dataclasses import replace

import numpy as np

from tools.artgen.figures import poses
from tools.artgen.figures.curves import horn
from tools.artgen.figures.hulk import Hulk, build_hulk, scowl, underbite
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.staging import Cue, staged_clips, usual_cycles
from tools.artgen.materials import (
    BEAM,
    GOLD,
    HIDE,
    LINEN,
    RED,
    ROCK,
    WOOD,
    Array,
    Material,
)
from tools.artgen.model import ORIGIN, Model
from tools.artgen.sheet import Clips

_SKIN = Material("dirt", tone=0.02)


def _wicker(across: Array, up: Array) -> tuple[Array, Array]:
    weave = np.sin(across * 22 + np.floor(up / 0.11) * np.pi) * 0.5 + np.sin(up / 0.11 % 1 * np.pi)
    return weave * 0.13 - 0.1, weave * 0.012


def _boulder(model: Model, radius: float, seed: int) -> None:
    """Cut by its own seed, so that it keeps its shape from frame to frame."""
    model.random = np.random.default_rng(seed)
    for pitch in (0, 180):
        with model.at(pitch=pitch):
            model.crag(ORIGIN, radius, ROCK.toned(seed % 3 * 0.04))


def _basket(model: Model) -> None:
    wicker = Material("wood", _wicker, tone=0.02)
    model.lathe(ORIGIN, [(0, 0), (0.22, 0), (0.32, 0.3), (0.38, 0.72), (0, 0.6)], wicker)
    rim = [(0.38 * math.cos(a), 0.38 * math.sin(a), 0.72) for a in np.linspace(0, math.tau, 15)]
    model.tube(rim, 0.036, WOOD)


def _head(model: Model, pose: Pose) -> None:
    model.mark("face", (0, 0, 0.02))
    model.ball(ORIGIN, (0.195, 0.195, 0.2), _SKIN.toned(0.06))
    model.ball((0, -0.2, -0.025), (0.062, 0.05, 0.045), Material("pink", tone=-0.12))
    scowl(model, pose, iris=LINEN.toned(0.2), brow=BEAM)
    underbite(model, pose, _SKIN.toned(0.02), tusk=0.07)
    model.lathe((0, 0.01, 0.11), [(0.18, 0), (0.14, 0.06)], RED.toned(-0.08))
    horn(model, [(0, -0.02, 0.17), (0, -0.06, 0.28), (0, -0.16, 0.27)], 0.05, BEAM)
    for side in (-1, 1):
        model.ball((side * 0.21, 0, 0), (0.06, 0.03, 0.07), _SKIN)
        model.ball((side * 0.23, -0.01, -0.08), (0.03, 0.02, 0.04), GOLD)


def _paunch_and_basket(model: Model, pose: Pose) -> None:
    model.ball((0, -0.1, 0.15), (0.39, 0.36 + 0.012 * pose.breath, 0.28), _SKIN.toned(0.08))
    model.ball((0, -0.455, 0.15), (0.022, 0.014, 0.026), _SKIN.toned(-0.3))
    for side in (-1, 0, 1):
        paint = [(side * 0.11, -0.385 + abs(side) * 0.015, 0.32), (side * 0.13, -0.43, 0.23)]
        model.tube(paint, 0.022, RED.toned(-0.05), tip=0.012)
    model.lathe((0, -0.05, -0.14), [(0.33, 0), (0.35, 0.16)], RED.toned(-0.16), frill=0.25)
    for side in (-1, 1):
        strap = [(side * 0.31, -0.13, 0.3), (side * 0.23, -0.17, 0.48), (side * 0.2, 0, 0.6)]
        model.tube([*strap, (side * 0.2, 0.25, 0.58)], 0.034, BEAM.toned(0.08))
    if pose.topple > 30:
        return
    with model.at((0, 0.42, 0.16), pitch=-4):
        _basket(model)
        heap = (-0.19, -0.08, 0.79), (0.18, -0.1, 0.8), (0, 0.17, 0.8), (-0.02, -0.02, 0.98)
        for seed, place in enumerate(heap):
            with model.at(place):
                _boulder(model, 0.2, seed)


_STANCE = Pose(
    right=Hand((-0.4, -0.2, 0.14), pitch=40, roll=-20),
    left=Hand((0.41, -0.1, 0.04)),
    right_foot=(-0.15, 0, 0),
    left_foot=(0.15, 0, 0),
    lean=2,
)


def _hurl() -> list[Pose]:
    """Heave a boulder back, let it fly, and reach into the basket for the next."""
    ready, lunge = poses.braced(_STANCE), poses.lunging(_STANCE)
    sighting = Hand((0.3, -0.36, 0.42))
    return [
        replace(ready, right=Hand((-0.46, 0, 0.46), roll=-15), left=sighting.moved(up=-0.2)),
        replace(
            ready, right=Hand((-0.46, 0.24, 0.66), pitch=-35), left=sighting, twist=-30, lean=-14
        ),
        replace(ready, right=Hand((-0.36, -0.14, 0.8), pitch=20), lean=4, shouting=True),
        replace(lunge, right=Hand((-0.26, -0.54, 0.5), pitch=70), lean=22, shouting=True),
        replace(lunge, right=Hand((-0.2, -0.46, 0.12), pitch=110), lean=24),
        replace(ready, right=Hand((-0.36, 0.12, 0.7), pitch=-30), twist=-12),
    ]


def _ogre(model: Model, cue: Cue) -> None:
    def missile(model: Model) -> None:
        if cue.action != "icon" and not cue.since("death", 1) and not cue.since("attack", 3):
            with model.at((0, 0, 0.2)):
                _boulder(model, 0.22, seed=7)

    ogre = Hulk(
        skin=_SKIN,
        head=_head,
        outfit=_paunch_and_basket,
        weapon=missile,
        bracers=HIDE.toned(-0.14),
        reach=0.3,
        size=1.62,
        shoulders=0.33,
        belly=0.33,
        neck=(0, -0.14, 0.69),
        icon_span=1.4,
        arm=0.105,
    )
    build_hulk(model, ogre, cue.pose)
    if cue.since("death", 2):
        spill = (cue.frame - 2) / 3
        with model.at((-0.2, 0.5, 0), scale=ogre.size):
            with model.at((-0.4, -0.3, 0.2 + 0.06 * spill), pitch=-35 - 48 * spill, yaw=10):
                _basket(model)
            for seed, (x, y) in enumerate(((0.5, 0.4), (0.1, 0.75), (0.65, 0.05))):
                with model.at((x * spill, 0.3 + y * spill * 0.6, 0.15 + 0.8 * (1 - spill) ** 2)):
                    _boulder(model, 0.18, seed)


def ogre_clips() -> Clips:
    return staged_clips(_ogre, usual_cycles(_STANCE, _hurl()), icon_span=1.4)
