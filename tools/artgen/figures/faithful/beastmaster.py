"""The beastmaster: antlers, a bearskin, woad, and a boar spear."""

from dataclasses import replace
from functools import partial

from tools.artgen import gear
from tools.artgen.figures import hides, polearms
from tools.artgen.figures.body import Anatomy, Face, Figure, Limb, build_figure, on_face
from tools.artgen.figures.curves import horn, sweep
from tools.artgen.figures.features import IVORY, both_sides, lock, ruff, spike
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.figures.staging import Cue, staged_clips, usual_cycles
from tools.artgen.figures.tailoring import cord, lashes
from tools.artgen.materials import BEAM, GOLD, HIDE, INK, RED, SKIN, STEEL, TEAM, WOOD, Material
from tools.artgen.model import ORIGIN, Model
from tools.artgen.sheet import Clips

_PELT = Material("wood", tone=-0.1)
_SHAG = Material("wood", hides.shag, tone=-0.08)
_CREAM = Material("plaster", tone=0.06)
_GREEN = Material("pine", tone=0.06)
_HAIR = Material("russet", tone=0.02)
_WOAD = TEAM.toned(0.04)
_STANCE = Pose(
    right=Hand((-0.42, -0.2, 0.16), pitch=14, roll=-20),
    left=Hand((0.37, -0.1, 0.06)),
    right_foot=(-0.18, 0.03, 0),
    left_foot=(0.18, -0.05, 0),
    hips=(0, 0, -0.02),
    lean=7,
)


class _Furred(Anatomy):
    def leg(self, model: Model, figure: Figure, joints: Limb) -> None:
        super().leg(model, figure, joints)
        model.ball((joints[1] + joints[2]) / 2, (0.105, 0.105, 0.055), _CREAM)

    def arm(self, model: Model, figure: Figure, joints: Limb) -> None:
        super().arm(model, figure, joints)
        _, elbow, wrist = joints
        model.tube([elbow + (wrist - elbow) * along for along in (0.3, 0.55)], 0.072, _GREEN)


def _bears_head_and_antlers(model: Model, turn: float = 0) -> None:
    lashes(model)
    model.ball((0, 0.09, 0.05), (0.3, 0.26, 0.29), _PELT)
    model.ball((0, -0.04, 0.22), (0.25, 0.22, 0.14), _PELT)
    model.tube([(0, -0.14, 0.24), (0, -0.3, 0.24)], 0.095, HIDE.toned(0.14), tip=0.07)
    model.ball((0, -0.36, 0.265), (0.05, 0.03, 0.035), INK)
    for _ in both_sides(model):
        for z in (-0.06, -0.105):
            model.tube([on_face(0.11, z), on_face(0.2, z + 0.015)], 0.014, _WOAD)
        braid = [(0.22, -0.1, 0.12), (0.26, -0.1, -0.08), (0.22, -0.2, -0.26), (0.2, -0.26, -0.4)]
        sweep(model, braid, [0.04, 0.055, 0.05, 0.012], _HAIR)
        spike(model, (0.065, -0.3, 0.19), (0.07, -0.3, 0.11), 0.024, IVORY)
        model.ball((0.125, -0.205, 0.285), (0.034, 0.024, 0.022), GOLD.toned(0.1))
        model.tube([(0.08, -0.22, 0.3), (0.17, -0.17, 0.335)], 0.018, INK)
        model.ball((0.27, 0, 0.27), (0.07, 0.045, 0.075), _PELT)
        model.ball((0.27, -0.03, 0.27), (0.04, 0.025, 0.044), HIDE)
    with model.at(yaw=turn):
        for _ in both_sides(model):
            with model.at((0.11, 0.04, 0.32), yaw=14):
                beam = [ORIGIN, (0.16, 0.02, 0.13), (0.36, 0.04, 0.22), (0.46, 0, 0.46)]
                sweep(model, beam, [0.045, 0.042, 0.036, 0.01], IVORY, across=(0, 1, 0))
                horn(model, [(0.09, 0, 0.08), (0.08, -0.06, 0.2), (0.02, -0.1, 0.3)], 0.036, IVORY)
                horn(model, [(0.24, 0.03, 0.16), (0.24, 0, 0.3), (0.19, -0.02, 0.44)], 0.036, IVORY)
                horn(
                    model, [(0.34, 0.04, 0.21), (0.46, 0.08, 0.2), (0.57, 0.1, 0.26)], 0.032, IVORY
                )


def _bearskin_and_horn(model: Model) -> None:
    ruff(model, (0, 0, 0), (0.18, 0.18), HIDE, count=10, flare=0.09, drop=0.2, radius=0.07)
    ruff(
        model,
        (0, 0.02, 0.38),
        (0.21, 0.17),
        _PELT,
        count=9,
        flare=0.17,
        drop=0.2,
        radius=0.1,
        arc=270,
    )
    ruff(
        model,
        (0, 0, 0.43),
        (0.17, 0.16),
        _CREAM,
        count=11,
        flare=0.13,
        drop=0.08,
        radius=0.065,
        arc=300,
    )
    for across in (-0.07, 0, 0.07):
        top = 0.29 + abs(across) * 0.4
        spike(model, (across, -0.205, top), (across * 1.3, -0.23, top - 0.1), 0.024, IVORY)
    bugle = [(0.03, -0.25, 0.02), (0.14, -0.27, -0.08), (0.28, -0.2, -0.03)]
    sweep(model, bugle, [0.015, 0.04, 0.065], IVORY, across=(0, 1, 0))
    model.ball(bugle[-1], (0.035, 0.07, 0.07), GOLD)
    cord(model, [(-0.15, -0.14, 0.32), (0, -0.21, 0.17), (0.15, -0.17, 0.05)], 0.02, BEAM)


def boar_spear(model: Model) -> None:
    model.tube([(0, 0, -0.46), (0, 0, 0.82)], 0.036, WOOD.toned(0.12))
    gear.blade(model, [(0.03, 0.8), (0.105, 0.92), (0.085, 1.06), (0, 1.26)])
    with model.at((0, 0, 0.78), yaw=30):
        model.tube([(-0.15, 0, 0.02), ORIGIN, (0.15, 0, 0.02)], 0.03, STEEL)
    model.tube([(0, 0, 0.62), (0, 0, 0.71)], 0.046, _GREEN)
    lock(model, (-0.03, 0, 0.7), (-0.15, 0.03, 0.48), 0.04, RED)


_BEASTMASTER = Figure(
    anatomy=_Furred(),
    coat=_GREEN,
    sleeves=SKIN.toned(-0.05),
    legs=SKIN.toned(-0.05),
    boots=_PELT,
    skin=SKIN.toned(-0.03),
    cape=_SHAG,
    face=Face(frown=0.022, smile=0.016, nose=0.032, brows=_HAIR.toned(-0.25)),
    headgear=_bears_head_and_antlers,
    outfit=_bearskin_and_horn,
    size=0.94,
    girth=1.08,
    head_size=0.96,
    hat_room=0.3,
)


def _beastmaster(model: Model, cue: Cue) -> None:
    is_thrown = cue.during("attack", (0, 0, 0, 1, 1, 0))
    spear = None if is_thrown or cue.action == "icon" else boar_spear
    hood = partial(_bears_head_and_antlers, turn=-0.45 * cue.pose.topple)
    build_figure(model, replace(_BEASTMASTER, headgear=hood, right_hand=spear), cue.pose)


def beastmaster_clips() -> Clips:
    cycles = usual_cycles(_STANCE, polearms.hurl(_STANCE))
    return staged_clips(_beastmaster, cycles, icon_span=1.2)
