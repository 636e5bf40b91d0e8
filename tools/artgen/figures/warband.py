"""The goblins' specialists: the shaman, the sapper and the wolf rider."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from tools.artgen import gear
from tools.artgen.buildings.clutter import flame
from tools.artgen.figures import beasts, fumes, goblins
from tools.artgen.figures.arms import BROADSIDE
from tools.artgen.figures.beasts import BeastPose
from tools.artgen.figures.body import build_figure
from tools.artgen.figures.curves import horn, sweep, web
from tools.artgen.figures.effects import WHITE_LIGHT, flare
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.riding import Mount, mounted_clips, ride
from tools.artgen.figures.staging import Cue, staged_clips, usual_cycles
from tools.artgen.materials import (
    BEAM,
    BONE,
    FIRE,
    GOLD,
    HAY,
    HIDE,
    INK,
    IRON,
    LINEN,
    PLANK,
    RED,
    STEEL,
    THATCH,
    WOOD,
    Material,
)
from tools.artgen.model import ORIGIN, Model
from tools.artgen.sheet import Clips

_TEAL = Material("teal", tone=0.04)
_HEALING = Material("venom", tone=-0.02, glow=True)
_SOOT = Material("night", tone=0.02)


def feather(model: Model, length: float, colour: Material, tip: Material = LINEN) -> None:
    """It points up from the origin."""
    model.ball((0, 0, length * 0.5), (length * 0.135, 0.035, length * 0.46), colour)
    model.ball((0, 0, length * 0.84), (length * 0.1, 0.036, length * 0.18), tip)


def _mask(model: Model, sway: float) -> None:
    goblins.ears_and_nose(model)
    model.ball((0, 0.06, 0.05), (0.265, 0.23, 0.23), HIDE.toned(-0.1))
    horn(model, [(0, 0.2, 0.1), (0, 0.34, 0), (0, 0.36, -0.24)], 0.08, RED)
    for index, roll in enumerate(range(-66, 67, 22)):
        with model.at((0, -0.1, 0.1), roll=roll + sway, pitch=-10):
            colours = (_TEAL, LINEN) if index % 2 else (RED, GOLD.toned(0.1))
            feather(model, 0.76 - abs(roll) / 420, *colours)
    with model.at((0, -0.21, 0)):
        model.ball(ORIGIN, (0.25, 0.11, 0.35), BONE.toned(0.06))
        model.tube([(0, -0.06, 0.28), (0, -0.11, 0.1), (0, -0.15, -0.05)], 0.032, RED, tip=0.045)
        model.ball((0, -0.07, -0.19), (0.135, 0.04, 0.065), INK)
        for side in (-1, 1):
            with model.at((side * 0.115, -0.085, 0.05), yaw=side * 16, roll=-side * 22):
                model.ball(ORIGIN, (0.088, 0.03, 0.065), INK)
                model.ball((0, -0.02, 0), (0.042, 0.02, 0.034), _HEALING.toned(0.1))
                model.tube([(-0.05, 0, 0.11), (0.06, 0.015, 0.11)], 0.022, _TEAL)
            tusk = [(side * 0.1, -0.09, -0.23), (side * 0.17, -0.13, -0.18)]
            horn(model, [*tusk, (side * 0.19, -0.12, -0.06)], 0.034, LINEN.toned(0.15))
            model.tube([(side * 0.03, -0.1, -0.14), (side * 0.03, -0.11, -0.2)], 0.02, LINEN)


def _grass_skirt(model: Model) -> None:
    model.lathe((0, 0, -0.24), [(0.36, 0), (0.2, 0.3)], THATCH, frill=0.35)
    model.lathe((0, 0, 0.22), [(0.33, 0), (0.12, 0.2)], _TEAL.toned(-0.08), frill=0.4)


def _rattle_staff(model: Model, shake: float) -> None:
    model.tube([(0, 0, -0.5), (0.03, 0, 0.2), (0, 0, 0.7)], 0.034, WOOD.toned(0.08))
    gourd = Material("autumn", tone=0.06)
    model.ball((0, 0, 0.8), (0.15, 0.15, 0.16), gourd)
    model.ball((0, 0, 0.98), 0.075, gourd)
    model.lathe((0, 0, 0.77), [(0.155, 0), (0.155, 0.06)], _TEAL)
    with model.at((0, 0, 0.6), yaw=BROADSIDE):
        model.tube([(-0.2, 0, 0), (0.2, 0, 0)], 0.026, BONE)
        for side in (-1, 1):
            with model.at((side * 0.18, 0, 0), roll=180 + shake - side * 8):
                feather(model, 0.32, RED)


_SHAMAN_STANCE = Pose(
    right=Hand((-0.56, -0.22, 0.18), pitch=8, roll=-18),
    left=Hand((0.4, -0.2, 0.22)),
    right_foot=(-0.18, 0, 0),
    left_foot=(0.18, 0, 0),
    hips=(0, 0, -0.04),
    lean=5,
)
_SHAMAN = replace(
    goblins.GOBLIN, outfit=_grass_skirt, right_hand=None, left_hand=None, light=_HEALING, reach=0.82
)


def _dance() -> list[Pose]:
    """Stamp from foot to foot, and leap with the rattle held high."""

    def hop(side: int, height: float, light: float) -> Pose:
        return replace(
            _SHAMAN_STANCE,
            right=Hand((-0.56, -0.24, 0.24 + height), pitch=14 + side * 18, roll=-20),
            left=Hand((0.5, -0.16, 0.36 + height)),
            right_foot=(-0.22, -0.08, height + 0.16 * (side < 0)),
            left_foot=(0.22, -0.08, height + 0.16 * (side > 0)),
            hips=(-side * 0.06, 0, height - 0.05),
            twist=side * 20,
            lean=8 - height * 70,
            flare=light,
        )

    steps = (-1, 0, 0), (1, 0.04, 0.2), (-1, 0.14, 0.5), (1, 0.26, 1), (-1, 0.1, 0.4), (1, 0, 0)
    return [hop(*step) for step in steps]


def _shaman(model: Model, cue: Cue) -> None:
    swing = math.sin(cue.phase) * 5 + cue.pose.twist * 0.6
    staff = None if cue.action == "icon" else partial(_rattle_staff, shake=swing * 2.5)
    shaman = replace(_SHAMAN, headgear=partial(_mask, sway=swing), right_hand=staff, hat_room=0.3)
    build_figure(model, shaman, cue.pose)


def shaman_clips() -> Clips:
    return staged_clips(_shaman, usual_cycles(_SHAMAN_STANCE, _dance()), icon_span=1.3)


def powder_keg(model: Model) -> None:
    """One tile tall and centred on the origin, with a skull on either side."""
    staves = [(0.3, -0.5), (0.39, -0.25), (0.41, 0), (0.39, 0.25), (0.3, 0.5), (0.27, 0.46)]
    model.lathe(ORIGIN, [(0, -0.5), *staves], Material("red", PLANK.pattern, tone=-0.06))
    model.lathe((0, 0, 0.46), [(0.28, 0), (0, 0.01)], HAY.toned(-0.05))
    for side in (-1, 1):
        model.lathe(ORIGIN, [(0.395, side * 0.28), (0.365, side * 0.38)], IRON)
        with model.at(yaw=90 + side * 90), model.at((0, -0.4, 0.04), scale=(0.9, 0.3, 0.9)):
            gear.skull(model)


def _keg_on_back(model: Model, cue: Cue) -> None:
    for side in (-1, 1):
        strap = [(side * 0.1, -0.2, 0.08), (side * 0.14, -0.16, 0.34), (side * 0.16, 0.2, 0.45)]
        model.tube(strap, 0.03, BEAM)
    swell = cue.during("attack", (0, 0.03, 0.1, 0.22, 0.12, 0.03)) + 0.25 * (cue.action == "death")
    jolt = 5 * math.sin(cue.phase) * (cue.action == "walk")
    with model.at((0.04, 0.58, 0.78), pitch=-12, roll=7 + jolt, scale=1.2 + swell):
        powder_keg(model)
        fuse = [(0, 0, 0.45), (0, 0, 0.6), (-0.14, -0.04, 0.68), (-0.24, -0.08, 0.62)]
        model.tube(fuse, 0.026, LINEN.toned(-0.1))
        with model.at(fuse[-1], yaw=math.degrees(cue.phase), pitch=cue.frame * 25, scale=0.4):
            flare(model, 0.7 + 0.25 * math.cos(cue.phase * 2) + swell * 7, FIRE)


def _goggles(model: Model) -> None:
    goblins.ears_and_nose(model)
    model.ball((0, 0.04, 0.08), (0.265, 0.245, 0.21), HIDE.toned(-0.12))
    for side in (-1, 1):
        with model.at((side * 0.105, -0.18, 0.17), yaw=side * 18, pitch=62):
            model.lathe(ORIGIN, [(0.09, 0), (0.09, 0.07), (0.06, 0.07)], GOLD)
            model.ball((0, 0, 0.06), (0.064, 0.064, 0.025), Material("spirit", gloss=0.6))


def _torch(model: Model) -> None:
    model.tube([(0, 0, -0.1), (0, 0, 0.34)], 0.03, WOOD, tip=0.055)
    with model.at((0, 0, 0.3), scale=0.55):
        flame(model)


_SAPPER_STANCE = Pose(
    right=Hand((-0.46, -0.24, 0.2), pitch=16, roll=-28),
    left=Hand((0.2, -0.28, 0.24)),
    right_foot=(-0.18, 0, 0),
    left_foot=(0.18, 0, 0),
    hips=(0, 0, -0.06),
    lean=14,
)
_SAPPER = replace(
    goblins.GOBLIN,
    coat=HIDE.toned(-0.12),
    headgear=_goggles,
    right_hand=_torch,
    left_hand=None,
    size=0.7,
)
_SINGED_SAPPER = replace(
    _SAPPER, coat=_SOOT, sleeves=_SOOT, legs=_SOOT, skin=_SOOT, right_hand=None
)


def _light_the_fuse() -> list[Pose]:
    """Reach up with the torch, then cower with both hands over the ears."""
    reaching = replace(_SAPPER_STANCE, right=Hand((-0.46, 0.06, 0.78), pitch=-14, roll=8), nod=-16)
    cowering = replace(
        _SAPPER_STANCE,
        right=Hand((-0.36, -0.3, 0.52), roll=-60),
        left=Hand((0.36, -0.3, 0.52)),
        hips=(0, -0.08, -0.17),
        lean=26,
        shouting=True,
        eyes_shut=True,
    )
    return [
        replace(reaching, right=reaching.right.moved(back=-0.16, up=-0.3), lean=6),
        replace(reaching, hips=(0, 0, 0.02), lean=-2),
        replace(cowering, hips=(0, -0.04, -0.08), lean=16),
        cowering,
        replace(cowering, twist=10),
        replace(_SAPPER_STANCE, hips=(0, 0, -0.1), eyes_shut=True),
    ]


def _sapper(model: Model, cue: Cue) -> None:
    if not cue.since("death", 1):
        build_figure(model, replace(_SAPPER, outfit=partial(_keg_on_back, cue=cue)), cue.pose)
        return
    build_figure(model, _SINGED_SAPPER, cue.pose)
    if cue.frame < 5:
        with model.at((0, 0.2, 0.55), scale=0.9):
            fumes.explosion(model, (0, 0.3, 0.6, 0.95)[cue.frame - 1])
    flown = cue.frame / 5
    for stave in range(6):
        with (
            model.at(yaw=stave * 63),
            model.at(
                (0.75 * flown, 0, math.sin(flown * math.pi)), yaw=stave * 40, roll=flown * 360
            ),
        ):
            model.box(ORIGIN, (0.34, 0.09, 0.035), RED.toned(-0.16))


def sapper_clips() -> Clips:
    return staged_clips(_sapper, usual_cycles(_SAPPER_STANCE, _light_the_fuse()), icon_span=1)


def _spiked_cap(model: Model) -> None:
    goblins.ears_and_nose(model)
    with model.at((0, 0.02, 0.12), pitch=-12):
        model.lathe(ORIGIN, [(0.25, 0), (0.2, 0.12), (0.06, 0.22), (0, 0.42)], STEEL.toned(-0.08))
        model.lathe(ORIGIN, [(0.25, -0.02), (0.29, 0.02), (0.23, 0.08)], HIDE, frill=0.2)
        sweep(model, [(0, 0, 0.3), (0, 0.2, 0.36), (0, 0.46, 0.16)], [0.03, 0.075, 0.01], RED)


def _lance(model: Model, wave: float, thrust: bool) -> None:
    model.tube([(0, 0, -0.45), (0, 0, 1.4)], 0.042, WOOD.toned(0.12), tip=0.032)
    model.lathe((0, 0, 0.06), [(0, 0), (0.14, 0), (0.04, 0.18)], IRON)
    gear.blade(model, [(0.03, 1.36), (0.1, 1.48), (0, 1.8)])
    ripple = math.sin(wave) * 0.07
    fly = (-0.36, 0.42, 1.06 + ripple)
    upper, lower = (
        [(0, 0, z), (-0.2 + ripple, 0.2, z * 0.6 + 0.44 - ripple), fly] for z in (1.36, 0.98)
    )
    web(model, upper, lower, RED.toned(0.04))
    if thrust:
        with model.at((0, 0, 1.8), scale=0.7):
            flare(model, 0.7, WHITE_LIGHT)


_RIDER = replace(goblins.GOBLIN, headgear=_spiked_cap, right_hand=None, size=0.72)
_IN_THE_SADDLE = Pose(
    right=Hand((-0.46, -0.16, 0.2), pitch=20, roll=-14),
    left=Hand((0.34, -0.2, 0.16), yaw=50),
    right_foot=(-0.38, -0.1, 0.08),
    left_foot=(0.38, -0.1, 0.08),
)


def _saddled_wolf(model: Model, pose: BeastPose) -> None:
    beasts.DIRE_WOLF.trunk(model, pose)
    model.marks.pop("face")
    model.ball((0, 0.14, 0.08), (0.255, 0.24, 0.2), RED.toned(-0.08))
    horn(model, [(0, 0.24, 0.2), (0, 0.36, 0.3), (0, 0.38, 0.46)], 0.08, BONE)


_WOLF = Mount(replace(beasts.DIRE_WOLF, trunk=_saddled_wolf, size=1), (0, 0.1, 0.03), beasts.bite())


def _wolf_rider(model: Model, cue: Cue) -> None:
    lance = partial(_lance, wave=cue.phase, thrust=cue.action == "attack" and cue.frame == 3)
    ride(model, cue, _WOLF, replace(_RIDER, right_hand=None if cue.action == "icon" else lance))


def wolf_rider_clips() -> Clips:
    def couched(reach: float, pitch: float) -> Pose:
        grip = Hand((-0.44, -reach, 0.28), pitch=pitch, roll=-6)
        return replace(
            _IN_THE_SADDLE, right=grip, lean=reach * 45, twist=reach * 50, shouting=reach > 0.2
        )

    tilt = (0, 48), (-0.2, 74), (0.1, 92), (0.42, 90), (0.3, 84), (0.14, 46)
    gallop = [
        couched(0.16 + 0.05 * math.sin(t), 52 + 4 * math.cos(t)) for t in np.arange(8) * 0.785
    ]
    cycles = usual_cycles(_IN_THE_SADDLE, [couched(*each) for each in tilt])
    cycles["walk"] = [replace(pose, shouting=False) for pose in gallop]
    return mounted_clips(_wolf_rider, cycles, icon_span=1)
