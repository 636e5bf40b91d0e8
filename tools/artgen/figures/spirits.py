"""The wraith, in black, and the banshee, in white."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from tools.artgen import gear, symbols
from tools.artgen.buildings import wild
from tools.artgen.figures.body import Face, Figure, bare, on_face
from tools.artgen.figures.curves import horn, sweep
from tools.artgen.figures.haunting import Shroud, floating_cycles, haunt, talons
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.staging import Cue, staged_clips
from tools.artgen.materials import INK, IRON, STEEL, Material
from tools.artgen.model import ORIGIN, Model
from tools.artgen.sheet import Clips

_PALL = Material("night", tone=-0.06)
_CORPSE_LIGHT = Material("teal", tone=0.12, glow=True)
_COLD_BONE = Material("pallor", tone=0.14)
_GOWN = Material("pallor", tone=0.04)
_HAIR = Material("drift", tone=-0.22)


class _Hollow(Shroud):
    """A cowl with nothing in it but two eyes."""

    def trunk(self, model: Model, figure: Figure, pose: Pose) -> None:
        model.lathe(ORIGIN, [(0.19, -0.02), (0.21, 0.25), (0.08, 0.43)], _PALL)
        model.lathe(
            (0, 0, 0.2), [(0.34, 0), (0.26, 0.16), (0.1, 0.24)], _PALL.toned(0.08), frill=0.4
        )
        for link, angle in enumerate(np.linspace(0, math.tau, 14, endpoint=False)):
            place = 0.235 * math.sin(angle), 0.235 * math.cos(angle), 0.04 + 0.07 * math.sin(angle)
            model.ball(place, (0.05, 0.05, 0.024 + link % 2 * 0.02), STEEL.toned(-0.12))
        model.box((-0.05, -0.26, -0.16), (0.12, 0.05, 0.12), IRON.toned(0.15))

    def head(self, model: Model, figure: Figure, pose: Pose) -> None:
        model.ball((0, 0.06, 0.02), (0.28, 0.26, 0.3), _PALL.toned(0.08))
        peak = [(0, 0.02, 0.14), (0, 0.1, 0.4), (0.04 * math.sin(self.phase), 0.42, 0.46)]
        horn(model, peak, 0.19, _PALL.toned(0.08))
        model.ball((0, -0.13, -0.02), (0.2, 0.12, 0.24), wild.DARK)
        for side in (-1, 1):
            rim = [(0, -0.25, 0.27), (side * 0.17, -0.21, 0.14), (side * 0.23, -0.16, -0.08)]
            model.tube([*rim, (side * 0.08, -0.18, -0.28)], 0.04, _PALL.toned(0.2))
        if pose.nod < 20:
            wild.eyes(model, (0, -0.245, 0.03), _CORPSE_LIGHT.toned(0.2), size=1.15)
        if pose.shouting:
            model.ball((0, -0.23, -0.13), (0.045, 0.02, 0.075), _CORPSE_LIGHT)


_WRAITH_SHROUD = _Hollow(_CORPSE_LIGHT, length=0.82, hem=0.1, sleeve_drop=0.66)
_WRAITH = Figure(
    coat=_PALL,
    sleeves=_PALL,
    legs=_PALL,
    skin=_COLD_BONE,
    face=Face(),
    headgear=bare,
    outfit=bare,
    right_hand=partial(talons, bone=_COLD_BONE),
    left_hand=partial(talons, bone=_COLD_BONE),
    light=_CORPSE_LIGHT.toned(0.15),
    reach=0.4,
    size=0.98,
    head_size=0.92,
    hat_room=0.1,
)
_LOOMING = Pose(
    right=Hand((-0.62, -0.2, 0.5), pitch=14, roll=-35),
    left=Hand((0.62, -0.2, 0.5), pitch=14, roll=35),
    lean=10,
)


def _clutch() -> list[Pose]:
    """Spread wide, swoop, and close both hands on the victim."""

    def reaching(hand: Hand, ahead: float, lean: float) -> Pose:
        return replace(
            _LOOMING,
            right=hand,
            left=hand.mirrored(),
            hips=(0, -ahead, -ahead * 0.3),
            lean=lean,
            flutter=max(ahead * 3, 0),
            shouting=ahead > 0.1,
        )

    raised = Hand((-0.62, 0.04, 0.78), -5, -30)
    return [
        reaching(Hand((-0.66, -0.06, 0.64), 15, -35), -0.05, 0),
        reaching(raised, -0.12, -12),
        reaching(Hand((-0.54, -0.4, 0.6), 55, -20), 0.12, 18),
        replace(
            reaching(Hand((-0.2, -0.62, 0.24), 98, 14), 0.32, 32),
            swept_from=raised.moved(back=-0.3, tip=30),
        ),
        reaching(Hand((-0.22, -0.52, 0.14), 110, 14), 0.24, 26),
        reaching(Hand((-0.5, -0.32, 0.36), 60, -25), 0.08, 14),
    ]


def _wraith(model: Model, cue: Cue) -> None:
    haunt(model, cue, _WRAITH, _WRAITH_SHROUD)
    if cue.since("death", 4):
        with model.at((0, -0.1, 0.26), yaw=50, pitch=-25, scale=0.7):
            gear.skull(model)


def wraith_clips() -> Clips:
    return staged_clips(_wraith, floating_cycles(_LOOMING, _clutch()), icon_span=1.05)


class _Keening(Shroud):
    """A woman whose hair stands on the wind, and whose mouth never closes."""

    def trunk(self, model: Model, figure: Figure, pose: Pose) -> None:
        bodice = [(0.2, -0.02), (0.15, 0.1), (0.2, 0.26), (0.16, 0.35), (0.06, 0.45)]
        model.lathe(ORIGIN, bodice, _GOWN)
        model.lathe((0, 0, 0.04), [(0.2, 0), (0.165, 0.08)], _PALL)

    def head(self, model: Model, figure: Figure, pose: Pose) -> None:
        gape = 0.075 + 0.008 * pose.breath + 0.05 * pose.shouting
        model.ball(ORIGIN, (0.235, 0.24, 0.235), figure.skin)
        model.ball((0, -0.07, -0.08 - gape), (0.14, 0.15, 0.1 + gape), figure.skin)
        model.ball((0, -0.205, -0.08 - gape), (0.035 + gape * 0.35, 0.035, gape), wild.DARK)
        for side in (-1, 1):
            with model.at(on_face(side * 0.1, 0.02), yaw=side * 23, roll=side * 20):
                model.ball(ORIGIN, (0.07, 0.024, 0.06), INK)
                model.ball((0, -0.018, 0), (0.028, 0.014, 0.028), _CORPSE_LIGHT.toned(0.2))
            model.tube(
                [on_face(side * 0.12, -0.04), on_face(side * 0.12, -0.14)], 0.014, _CORPSE_LIGHT
            )
            fringe = [(0, -0.17, 0.18), (side * 0.2, -0.14, 0.12), (side * 0.27, -0.08, -0.1)]
            horn(model, [*fringe, (side * 0.24, -0.12, -0.42)], 0.085, _HAIR)
        model.ball((0, 0.07, 0.04), (0.27, 0.24, 0.25), _HAIR)
        for lock, roll in enumerate(range(-100, 101, 25)):
            length = (0.88 - abs(roll) / 500 - lock % 2 * 0.14) * (1 + 0.18 * pose.shouting)
            along = np.linspace(0, 1, 9)
            wave = np.sin(along * 9 - self.phase + lock * 0.7) * 0.1 * along
            blown = 0.1 + along**2 * (0.2 + lock % 2 * 0.25 + pose.flutter * 0.4)
            path = np.transpose([wave - along**2 * roll / 420, blown, 0.08 + along * length])
            with model.at(roll=roll):
                sweep(model, path, [0.1, 0.1, 0.055, 0.008], _HAIR.toned(lock % 2 * -0.12))


_BANSHEE_SHROUD = _Keening(_CORPSE_LIGHT, length=0.78, hem=0.34, sleeve_drop=0.36)
_BANSHEE = replace(
    _WRAITH,
    coat=_GOWN,
    sleeves=_GOWN,
    size=0.92,
    girth=0.85,
    head_size=1,
)
_GRIEVING = Pose(
    right=Hand((-0.4, -0.2, 0.26), pitch=16, roll=-55),
    left=Hand((0.4, -0.2, 0.26), pitch=16, roll=55),
)


def _wail() -> list[Pose]:
    """Hide her face, draw breath, and scream with her arms flung back."""

    def crying(hand: Hand, lean: float) -> Pose:
        return replace(
            _GRIEVING,
            right=hand,
            left=hand.mirrored(),
            lean=lean,
            hips=(0, -lean / 200, 0),
            shouting=lean > 15,
            flutter=max(lean / 30, 0),
        )

    hidden, flung = Hand((-0.24, -0.3, 0.4), 0, 14), Hand((-0.56, 0.16, 0.36), -30, -70)
    return [
        crying(hidden, 8),
        crying(hidden.moved(back=0.1, up=0.06), -14),
        crying(flung.moved(back=-0.2, up=0.14), 16),
        crying(flung, 28),
        crying(flung.moved(up=-0.08), 22),
        crying(_GRIEVING.right, 6),
    ]


def _banshee(model: Model, cue: Cue) -> None:
    haunt(model, cue, _BANSHEE, _BANSHEE_SHROUD)
    if cue.action == "attack" and 2 <= cue.frame <= 4:
        for ring in {2: (0,), 3: (0, 1, 2), 4: (2, 3)}[cue.frame]:
            with model.at((0, -0.68 - ring * 0.22, 1.05)):
                symbols.stroke(model, symbols.circle(0.14 + ring * 0.12), 0.018, _BANSHEE.light)


def banshee_clips() -> Clips:
    return staged_clips(_banshee, floating_cycles(_GRIEVING, _wail()), icon_span=1.15)
