"""The ice imp: small, spiky and all ears, with a shard to throw."""

from dataclasses import replace

from tools.artgen.figures import poses
from tools.artgen.figures.body import Anatomy, Face, Figure, Limb, build_figure, on_face
from tools.artgen.figures.creature import UPRIGHT, Creature, frames
from tools.artgen.figures.crystals import PALE_ICE, QUEENS_CLOTH, crystal, icicle
from tools.artgen.figures.curves import curve
from tools.artgen.figures.features import IVORY, MAW, both_sides, lock, spike
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.materials import FIRE, INK, Material
from tools.artgen.model import ORIGIN, Model

_SKIN = Material("ice", tone=-0.26)
_YAWS = {"south": -12, "east": -44, "north": 166, "west": -44}  # both ears show


class _Scrawny(Anatomy):
    def leg(self, model: Model, figure: Figure, joints: Limb) -> None:
        model.tube(joints, 0.075, _SKIN, tip=0.04)

    def foot(self, model: Model, figure: Figure) -> None:
        lock(model, (0, 0.02, -0.01), (0, -0.26, 0.02), 0.07, _SKIN)

    def arm(self, model: Model, figure: Figure, joints: Limb) -> None:
        model.tube(joints, 0.055, _SKIN, tip=0.04)

    def trunk(self, model: Model, figure: Figure, pose: Pose) -> None:
        model.ball((0, 0, 0.17), (0.2, 0.19, 0.26), _SKIN)
        model.ball((0, -0.09, 0.12), (0.14, 0.12, 0.15 + 0.01 * pose.breath), _SKIN.toned(0.36))
        model.lathe((0, 0, -0.12), [(0.22, 0), (0.17, 0.14)], QUEENS_CLOTH, frill=0.4)
        wag = 0.04 * pose.breath + pose.twist / 90
        tail = [(0, 0.15, 0), (0.22, 0.4, -0.1), (0.48 + wag, 0.46, 0.04)]
        model.tube([curve(tail, step / 5) for step in range(6)], 0.04, _SKIN, tip=0.025)
        icicle(model, tail[-1], (0.66 + wag, 0.48, 0.26), 0.09, PALE_ICE)


def _ears_and_crest(model: Model) -> None:
    spike(model, on_face(0, -0.03), (0, -0.4, -0.05), 0.042, _SKIN.toned(0.2))
    crystal(model, (0, -0.05, 0.18), (0, -0.04, 0.6), 0.085, PALE_ICE)
    crystal(model, (0, 0.14, 0.12), (0, 0.38, 0.38), 0.07)
    model.ball(on_face(0, -0.135), (0.11, 0.03, 0.04), MAW)
    for _ in both_sides(model):
        crystal(model, (0.1, 0, 0.17), (0.24, 0.04, 0.46), 0.062, PALE_ICE)
        spike(model, (0.06, -0.215, -0.11), (0.06, -0.225, -0.19), 0.022, IVORY)
        with model.at((0.22, 0.02, 0), yaw=12, scale=(1, 0.45, 1)):
            lock(model, ORIGIN, (0.56, 0, 0.26), 0.125, _SKIN)
            lock(model, (0.05, -0.09, 0.015), (0.42, -0.05, 0.19), 0.07, QUEENS_CLOTH.toned(0.3))


def _spines(model: Model) -> None:
    for _ in both_sides(model):
        icicle(model, (0.08, 0.14, 0.26), (0.26, 0.46, 0.42), 0.07)


def _shard(model: Model) -> None:
    crystal(model, (0, 0, -0.12), (0, 0, 0.62), 0.11, PALE_ICE)


_IMP = Figure(
    anatomy=_Scrawny(),
    skin=_SKIN.toned(0.08),
    coat=_SKIN,
    sleeves=_SKIN,
    legs=_SKIN,
    face=Face(frown=0.05, smile=0.04, brows=INK, iris=FIRE.toned(0.12)),
    headgear=_ears_and_crest,
    outfit=_spines,
    right_hand=_shard,
    size=0.76,
    girth=0.9,
    head_size=1.16,
    leg_length=0.85,
    hat_room=0.16,
)
_EMPTY_HANDED = replace(_IMP, right_hand=None)
_STANCE = replace(poses.CROUCHED, right=Hand((-0.44, -0.26, 0.02), pitch=42, roll=-62))
_WOUND_UP = replace(
    _STANCE,
    right=Hand((-0.46, 0.24, 0.44), pitch=-50, roll=-30),
    left=Hand((0.22, -0.36, 0.34)),
    left_foot=(0.16, -0.22, 0.16),
    twist=-34,
    lean=-12,
)
_LEAPING = replace(
    _WOUND_UP,
    right=Hand((-0.46, -0.12, 0.56), pitch=50, roll=-16),
    right_foot=(-0.16, 0.14, 0.26),
    left_foot=(0.16, -0.2, 0.34),
    hips=(0, -0.05, 0.28),
    twist=-4,
    shouting=True,
)
_LOOSED = replace(poses.lunging(_STANCE), right=Hand((-0.18, -0.52, 0.26)), lean=30, shouting=True)


def _skipping(pose: Pose) -> Pose:
    return replace(pose, hips=(0, 0, pose.hips[2] * 2 + 0.08), lean=pose.lean + 8)


ICE_IMP = Creature(
    idle=frames(build_figure, poses.idle(_STANCE), figure=_IMP),
    walk=frames(build_figure, map(_skipping, poses.walk(_STANCE)), figure=_IMP),
    attack=[
        *frames(
            build_figure,
            [replace(_STANCE, twist=-18, hips=(0, 0.03, -0.12)), _WOUND_UP, _LEAPING],
            figure=_IMP,
        ),
        *frames(
            build_figure,
            [_LOOSED, replace(_LOOSED, right=Hand((-0.1, -0.36, 0)), lean=22), _STANCE],
            figure=_EMPTY_HANDED,
        ),
    ],
    death=frames(build_figure, poses.death(_STANCE), figure=_EMPTY_HANDED),
    icon_span=1.1,
    views=replace(UPRIGHT, walking=_YAWS, attacking=_YAWS),
)
