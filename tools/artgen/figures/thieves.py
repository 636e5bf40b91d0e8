"""The outlaws who come unseen: the cutpurse and the assassin."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from tools.artgen import gear
from tools.artgen.figures import poses
from tools.artgen.figures.arms import BROADSIDE
from tools.artgen.figures.body import Face, Figure, bare, build_figure, on_face
from tools.artgen.figures.curves import curve, horn, sweep, web
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.staging import Cue, staged_clips, usual_cycles
from tools.artgen.materials import BEAM, GOLD, HIDE, INK, LINEN, RED, STEEL, Array, Material
from tools.artgen.model import ORIGIN, Model, Point
from tools.artgen.sheet import Clips

_BLACK = Material("night", tone=-0.04)
_CRIMSON = RED.toned(-0.04)
_GINGER = Material("autumn", tone=0.02)
_VENOM = Material("venom", tone=0.04, glow=True)


def _hoops(across: Array, up: Array) -> tuple[Array, Array]:
    return (up / 0.17 % 1 < 0.5) * 0.62, across * 0


def _stocking_cap(model: Model, bounce: float) -> None:
    model.ball((0, 0.06, 0), (0.268, 0.23, 0.22), _GINGER)
    for side in (-1, 1):
        model.ball((side * 0.27, -0.02, -0.04), (0.065, 0.035, 0.075), Material("skin"))
        with model.at(on_face(side * 0.105, 0.005), yaw=side * 23, roll=-side * 12):
            model.ball(ORIGIN, (0.122, 0.03, 0.082), INK)
            model.ball((0, -0.022, 0), (0.052, 0.02, 0.042), LINEN.toned(0.3))
            model.ball((-0.016, -0.038, 0), (0.024, 0.012, 0.032), INK)
    with model.at((0, 0.02, 0.13), pitch=-12):
        model.lathe(ORIGIN, [(0.24, -0.02), (0.27, 0.02), (0.24, 0.07)], RED.toned(-0.12))
        tassel = (-0.52, 0.16, 0.1 + bounce)
        fold = [ORIGIN, (-0.05, 0.02, 0.2), (-0.3, 0.08, 0.32 + bounce / 2), tassel]
        wool = Material("fur", _hoops, tone=-0.34)
        sweep(model, fold, [0.24, 0.18, 0.09, 0.025], wool, across=(0, 1, 0))
        model.ball(tassel, 0.07, _CRIMSON)


def _coin(model: Model, place: Point, pitch: float = 0) -> None:
    with model.at(place, pitch=pitch, scale=0.085):
        gear.coin(model)


def _swag(model: Model, cue: Cue) -> None:
    """The sack on his back, which sheds coins when it is full."""
    model.lathe((0, 0, 0.33), [(0.24, 0), (0.1, 0.1)], _BLACK, frill=0.3)
    if cue.since("death", 2):
        return
    full, jolt = cue.action == "carry", math.sin(cue.phase * 2)
    model.tube([(0.2, -0.2, 0.3), (0.25, -0.05, 0.42), (0.3, 0.3, 0.45)], 0.04, gear.SACKCLOTH)
    place, size = ((0.26, 0.66, 0.1), 2.3) if full else ((0.34, 0.46, 0.1), 1.6)
    with model.at(place, roll=12 + 3 * jolt, pitch=-8, scale=size):
        if full:
            with model.at(yaw=150):
                gear.sack(model)
        else:
            belly = [(0, 0), (0.19, 0.03), (0.25, 0.14), (0.18, 0.3), (0.05, 0.42), (0.13, 0.54)]
            model.lathe(ORIGIN, belly, gear.SACKCLOTH, frill=0.12)
            model.lathe((0, 0, 0.39), [(0.09, 0), (0.075, 0.05)], RED)
            for yaw in (60, 190):
                with model.at(yaw=yaw):
                    model.box((0, -0.225, 0.1), (0.13, 0.04, 0.11), HIDE.toned(-0.1))
    for index in range(3 * full):
        age = (index + cue.phase / math.tau) / 3
        _coin(model, (0.5 + age * 0.5, 0.9 + age * 0.6, 1.45 + age - 2.3 * age**2), age * 500)


def _hooked_knife(model: Model) -> None:
    model.tube([(0, 0, -0.08), (0, 0, 0.1)], 0.035, BEAM)
    with model.at(yaw=BROADSIDE):
        tip = (-0.2, 0, 0.42)
        back = [(0.04, 0, 0.08), (0.05, 0, 0.42), tip]
        web(model, back, [(-0.05, 0, 0.08), (-0.07, 0, 0.3), tip], gear.BLADE)


_SNEAKING = replace(poses.CROUCHED, left=Hand((0.2, -0.27, 0.26)), lean=13)
_CUTPURSE = Figure(
    coat=Material("amber", tone=-0.04),
    sleeves=Material("amber", tone=-0.04),
    legs=_BLACK,
    boots=BEAM,
    face=Face(frown=0.02, smile=0.03, nose=0.045, brows=_GINGER),
    headgear=partial(_stocking_cap, bounce=0),
    outfit=bare,
    right_hand=_hooked_knife,
    reach=0.46,
    size=0.76,
    girth=0.88,
    head_size=1.06,
    hat_room=0.15,
)


def _cutpurse(model: Model, cue: Cue) -> None:
    cap = partial(_stocking_cap, bounce=0.07 * math.sin(cue.phase))
    build_figure(model, replace(_CUTPURSE, headgear=cap, outfit=partial(_swag, cue=cue)), cue.pose)
    if cue.since("death", 2):
        spill = (cue.frame - 1) / 4
        with model.at((0.35, 0.3, 0.2), roll=50 + 45 * spill, yaw=-70, scale=0.9):
            gear.sack(model)
        for x, y in ((0.5, -0.3), (0.68, -0.42), (0.42, -0.56), (0.72, -0.14)):
            _coin(model, (x, y * spill, 0.03 + 0.4 * (1 - spill)))


def cutpurse_clips() -> Clips:
    swipe = [replace(pose, left=_SNEAKING.left) for pose in poses.stab(_SNEAKING)]
    cycles = usual_cycles(_SNEAKING, swipe)
    cycles["carry"] = poses.walk(replace(_SNEAKING, lean=20))
    return staged_clips(_cutpurse, cycles, icon_span=1)


def _beaked_hood(model: Model) -> None:
    model.ball((0, 0.06, 0.02), (0.3, 0.28, 0.3), _BLACK)
    horn(model, [(0, 0.1, 0.14), (0, 0.26, 0.34), (0, 0.52, 0.42)], 0.19, _BLACK)
    horn(model, [(0, -0.06, 0.2), (0, -0.26, 0.21), (0, -0.37, 0.1)], 0.12, _BLACK)
    model.ball((0, -0.14, -0.04), (0.2, 0.15, 0.22), LINEN.toned(0.14))
    for side in (-1, 1):
        rim = [(0, -0.32, 0.15), (side * 0.2, -0.2, 0.13), (side * 0.25, -0.13, -0.08)]
        model.tube([*rim, (side * 0.13, -0.14, -0.26)], 0.04, _BLACK.toned(0.1))
        with model.at((side * 0.09, -0.272, 0), yaw=side * 22, roll=-side * 26):
            model.ball(ORIGIN, (0.075, 0.02, 0.034), INK)
        model.tube([(side * 0.095, -0.27, -0.04), (side * 0.07, -0.25, -0.17)], 0.016, RED)


def _scarf(model: Model, cue: Cue) -> None:
    model.lathe((0, 0, 0.31), [(0.2, 0), (0.25, 0.06), (0.16, 0.15)], _CRIMSON)
    model.lathe((0, 0, -0.26), [(0.3, 0), (0.2, 0.3)], _BLACK, frill=0.4)
    model.tube([(-0.17, -0.13, 0.32), (0, -0.21, 0.2), (0.17, -0.13, 0.08)], 0.028, HIDE)
    for knife in (-0.07, 0.02, 0.1):
        with model.at((knife, -0.22, 0.24 - knife * 0.7)):
            model.tube([ORIGIN, (0, -0.01, -0.12)], 0.02, STEEL, tip=0.008)
    along, slack = np.linspace(0, 1, 7), 1 - cue.pose.topple / 100
    for length, rise, lag in ((1, 0.3, 0), (0.8, -0.1, 2)):
        ripple = np.sin(along * 7 - cue.phase - lag) * 0.08 * along
        x, y = 0.05 + along * length * 0.72, (0.15 + along * length * 0.62) * slack
        middle = np.transpose([x, y + ripple, 0.42 + along * rise + ripple])
        half = np.outer(0.065 * (1 - along**6) + 0.025 * np.sin(along * 3), (0, 0, 1))
        web(model, middle + half, middle - half, _CRIMSON.toned(0.06 - lag * 0.05))


def _fang(model: Model) -> None:
    """A long curved knife with a poisoned edge."""
    model.tube([(0, 0, -0.11), (0, 0, 0.1)], 0.032, _CRIMSON)
    model.ball((0, 0, 0.1), (0.075, 0.075, 0.028), GOLD.toned(-0.1))
    with model.at(yaw=BROADSIDE):
        tip = (0.16, 0, 0.68)
        back, middle, edge = (
            [(x, 0, 0.1), (x * 1.5 - 0.04, 0, 0.42), tip] for x in (0.04, -0.02, -0.055)
        )
        web(model, back, middle, gear.BLADE)
        web(model, middle, edge, _VENOM)
        model.tube(curve(back, np.linspace(0, 1, 6)).T, 0.022, STEEL, tip=0.006)


def _left_fang(model: Model) -> None:
    with model.at(scale=(-1, 1, 1)):
        _fang(model)


_STALKING = Pose(
    right=Hand((-0.42, -0.22, 0.36), pitch=30, roll=-38),
    left=Hand((0.44, -0.12, 0.1), pitch=20, roll=132),
    right_foot=(-0.24, -0.08, 0),
    left_foot=(0.24, 0.08, 0),
    hips=(0, 0, -0.06),
    lean=12,
)
_ASSASSIN = Figure(
    coat=_BLACK,
    sleeves=_BLACK,
    legs=_BLACK.toned(0.06),
    boots=INK,
    skin=INK,
    gloves=LINEN.toned(-0.1),
    belt=_CRIMSON,
    face=Face(nose=0.01),
    headgear=_beaked_hood,
    outfit=bare,
    right_hand=_fang,
    left_hand=_left_fang,
    light=_VENOM.toned(0.2),
    reach=0.68,
    size=1.02,
    girth=0.8,
    head_size=0.86,
    leg_length=1.28,
    hat_room=0.12,
)


def _pounce() -> list[Pose]:
    """Crouch, leap with both knives raised, and bring them down together."""

    def both(body: Pose, hand: Hand) -> Pose:
        return replace(body, right=hand, left=hand.mirrored())

    coiled = replace(_STALKING, hips=(0, 0.06, -0.16), lean=24)
    aloft = Pose(
        right_foot=(-0.16, -0.16, 0.3), left_foot=(0.16, 0.14, 0.24), hips=(0, -0.06, 0.17)
    )
    landed = replace(poses.lunging(_STALKING), hips=(0, -0.24, -0.12), lean=30, twist=0)
    raised, struck = Hand((-0.42, -0.04, 0.66), -20, -30), Hand((-0.22, -0.5, 0.2), 104, 8)
    return [
        both(coiled, Hand((-0.44, 0.08, 0.16), -40, -60)),
        both(aloft, raised),
        both(replace(aloft, hips=(0, -0.16, 0.1), lean=14), Hand((-0.36, -0.32, 0.54), 44, -22)),
        replace(both(landed, struck), swept_from=raised.moved(back=-0.2, tip=30)),
        both(landed, struck.moved(back=0.08, up=-0.08, tip=12)),
        replace(_STALKING, hips=(0, -0.08, -0.1), lean=18),
    ]


def _assassin(model: Model, cue: Cue) -> None:
    build_figure(model, replace(_ASSASSIN, outfit=partial(_scarf, cue=cue)), cue.pose)


def assassin_clips() -> Clips:
    return staged_clips(_assassin, usual_cycles(_STALKING, _pounce()), icon_span=1)
