"""The big ones: the orc, the troll and the goblins' chief."""

import math

import numpy as np

from tools.artgen import gear
from tools.artgen.figures import arms, goblins
from tools.artgen.figures.curves import horn, tatters
from tools.artgen.figures.hulk import Hulk, scowl, underbite
from tools.artgen.figures.poses import Pose
from tools.artgen.materials import BEAM, BONE, FIRE, GOLD, HIDE, INK, IRON, RED, STEEL, Material
from tools.artgen.model import ORIGIN, Model, Point

_ORC_SKIN = Material("pine", tone=0.15)
_TROLL_SKIN = Material("steel", tone=-0.14)
_PELT = Material("vermin", tone=-0.1)


def _kilt(model: Model, waist: float, cloth: Material) -> None:
    with model.at((0, -0.01, 0), scale=(1, 0.92, 1)):
        model.lathe((0, 0, -0.16), [(waist + 0.05, 0), (waist, 0.2)], cloth, frill=0.3)
        model.lathe(ORIGIN, [(waist + 0.015, 0), (waist + 0.025, 0.08), (waist - 0.05, 0.09)], BEAM)


def _spiked_pauldron(model: Model, side: int) -> None:
    with model.at(roll=side * 26):
        model.lathe((0, 0, -0.04), [(0.2, 0), (0.18, 0.09), (0.1, 0.16), (0, 0.18)], STEEL)
        model.lathe((0, 0, -0.06), [(0.19, 0), (0.215, 0.02), (0.195, 0.05)], RED.toned(-0.08))
        for y in (-0.09, 0.09):
            model.tube([(0, y, 0.1), (side * 0.03, y * 1.6, 0.29)], 0.05, BONE, tip=0.008)


def _orc_head(model: Model, pose: Pose) -> None:
    model.mark("face", (0, 0, 0.02))
    model.ball(ORIGIN, (0.2, 0.195, 0.2), _ORC_SKIN.toned(0.06))
    model.ball((0, -0.2, -0.025), (0.055, 0.035, 0.032), _ORC_SKIN)
    scowl(model, pose, iris=FIRE.toned(-0.12), brow=INK.toned(0.1))
    underbite(model, pose, _ORC_SKIN.toned(0.04), tusk=0.17)
    for side in (-1, 1):
        model.tube([(side * 0.18, 0, 0), (side * 0.3, 0.07, 0.08)], 0.055, _ORC_SKIN, tip=0.01)
    model.tube([(0, 0.03, 0.19), (0, 0.04, 0.24)], 0.058, RED)
    horn(model, [(0, 0.04, 0.3), (0, 0.17, 0.36), (0, 0.32, 0.2)], 0.08, INK.toned(0.25))


def _orc_harness(model: Model, pose: Pose) -> None:
    _kilt(model, 0.235, RED.toned(-0.12))
    for side in (-1, 1):
        with model.at((side * 0.39, 0.02, 0.52 + 0.01 * pose.breath)):
            _spiked_pauldron(model, side)
        for y in (-0.235, 0.255):
            strap = [(side * 0.25, y * 0.6, 0.5), (0, y, 0.3), (-side * 0.17, y * 0.65, 0.1)]
            model.tube(strap, 0.032, HIDE.toned(-0.08))
    model.ball((0, -0.265, 0.3), (0.055, 0.03, 0.055), STEEL)
    with model.at((0, -0.25, 0.04), scale=0.4):
        gear.skull(model)


def _moss(model: Model, centre: Point, radius: float) -> None:
    """A cushion of moss with strands hanging from it."""
    with model.at(centre, scale=radius):
        model.ball(ORIGIN, (1, 1, 0.55), arms.MOSS.toned(-0.06))
        for index, angle in enumerate(np.arange(7) * 0.9):
            x, y = math.cos(angle), math.sin(angle)
            strand = [(x * 0.7, y * 0.7, 0), (x, y, -0.55 - index % 3 * 0.2)]
            model.tube(strand, 0.36, arms.MOSS.toned(index % 2 * 0.08 - 0.08), tip=0.08)


def _toadstool(model: Model, foot: Point, *, size: float, roll: float) -> None:
    with model.at(foot, roll=roll, scale=size):
        model.tube([ORIGIN, (0, 0, 1)], 0.25, BONE)
        model.lathe((0, 0, 0.9), [(0, 0), (0.9, 0), (0.6, 0.45), (0, 0.65)], RED.toned(0.06))
        for angle in np.arange(5) * 1.26:
            model.ball((math.cos(angle) * 0.55, math.sin(angle) * 0.55, 1.33), 0.13, BONE)


def _troll_head(model: Model, pose: Pose) -> None:
    model.mark("face", (0, 0, 0.02))
    model.ball(ORIGIN, (0.2, 0.195, 0.18), _TROLL_SKIN.toned(0.06))
    nose = [(0, -0.18, 0.02), (0, -0.27, -0.035)]
    model.tube(nose, 0.035, Material("plum", tone=0.2), tip=0.058)
    scowl(model, pose, iris=FIRE.toned(0.05), brow=_TROLL_SKIN.toned(-0.16))
    underbite(model, pose, _TROLL_SKIN.toned(0.04), tusk=0.13)
    for side in (-1, 1):
        ear = [(side * 0.18, 0, 0.04), (side * 0.29, 0, 0.03), (side * 0.36, -0.02, -0.07)]
        horn(model, ear, 0.07, _TROLL_SKIN)
    _moss(model, (0, 0.03, 0.17), 0.115)


def _troll_hump(model: Model, pose: Pose) -> None:
    _kilt(model, 0.29, HIDE.toned(-0.04))
    model.ball((0, -0.29, 0.17), (0.018, 0.012, 0.018), _TROLL_SKIN.toned(-0.3))
    with model.at((0, 0.08, 0.52 + 0.008 * pose.breath)):
        model.ball(ORIGIN, (0.3, 0.28, 0.27), _TROLL_SKIN)
        for x, y, z, radius in ((0.03, 0, 0.22, 0.19), (0.34, -0.05, 0.06, 0.14)):
            _moss(model, (x, y, z), radius)
        _moss(model, (-0.3, -0.03, 0.08), 0.11)
        _moss(model, (-0.08, 0.2, 0.08), 0.12)
        for x, y, z in ((-0.16, 0.04, 0.22), (0.13, 0.23, 0.05), (0, 0.27, -0.1)):
            model.crag((x, y, z), 0.1, Material("rock"))
        _toadstool(model, (0.12, 0, 0.28), size=0.11, roll=16)
        _toadstool(model, (0.26, -0.04, 0.13), size=0.075, roll=32)


def _chief_head(model: Model, pose: Pose) -> None:
    with model.at(scale=1.2):
        model.mark("face", (0, 0, 0.14))
        model.ball(ORIGIN, (0.205, 0.195, 0.19), goblins.SKIN.toned(0.04))
        scowl(model, pose, iris=FIRE.toned(-0.3), brow=BEAM)
        underbite(model, pose, goblins.SKIN, tusk=0.11)
        with model.at((0, 0, 0.005), scale=0.8):
            goblins.ears_and_nose(model)
        with model.at((0, 0.015, 0.11), pitch=-12):
            _horned_helmet(model)


def _horned_helmet(model: Model) -> None:
    model.lathe(ORIGIN, [(0.205, 0), (0.18, 0.09), (0.1, 0.16), (0, 0.18)], IRON.toned(0.08))
    model.lathe(ORIGIN, [(0.21, -0.01), (0.22, 0.015), (0.205, 0.045)], GOLD)
    model.ball((0, -0.21, 0.035), (0.04, 0.025, 0.045), RED.toned(0.1))
    for side in (-1, 1):
        model.ball((side * 0.16, 0, 0.09), 0.075, GOLD.toned(-0.1))
        path = [(side * 0.19, 0, 0.1), (side * 0.34, -0.02, 0.18), (side * 0.34, -0.05, 0.38)]
        horn(model, path, 0.068, BONE.toned(0.1))


def _standard(model: Model, pose: Pose) -> None:
    """The band's red rag and its yellow fangs, on a pole that ends in a skull."""
    model.tube([ORIGIN, (0, 0, 1.56)], 0.026, BEAM.toned(0.12))
    with model.at((0, 0, 1.5), yaw=arms.BROADSIDE - 10 - pose.twist, scale=1.2):
        model.tube([(-0.27, 0, 0), (0.27, 0, 0)], 0.024, BONE)
        with model.at((0, 0, 0.1), scale=0.38):
            gear.skull(model)
        for yaw in (0, 180):
            with model.at(yaw=yaw), model.at((0, -0.04, 0)):
                wave = pose.flutter * 9 + pose.twist / 9
                tatters(model, width=0.46, drop=0.44, material=RED.toned(-0.06), wave=wave)
                for x, length in ((-0.11, 0.21), (0, 0.12), (0.11, 0.21)):
                    fang = [(0, -length), (0.052, 0)]
                    model.plate((x, -0.03, -0.07), fang, GOLD.toned(0.14))


def _chief_regalia(model: Model, pose: Pose) -> None:
    _kilt(model, 0.26, HIDE)
    model.ball((0, -0.26, 0.045), (0.085, 0.03, 0.07), GOLD)
    for angle in np.linspace(-2.3, 2.3, 11):
        x, y = math.sin(angle), math.cos(angle)
        tuft = [(x * 0.22, y * 0.15 + 0.03, 0.54), (x * 0.48, y * 0.33 + 0.03, 0.42)]
        model.tube(tuft, 0.11, _PELT, tip=0.025)
    for x in (-0.14, -0.05, 0.05, 0.14):
        tooth = [(x, -0.25, 0.3 + abs(x) * 0.4), (x, -0.28, 0.21 + abs(x) * 0.4)]
        model.tube(tooth, 0.028, BONE, tip=0.008)
    # It tips forward as he falls, or the ground would swallow it.
    tip = pose.topple / 8 - max(pose.lean, 0) * 0.7
    with model.at((0, 0.27, 0.05), pitch=tip, roll=pose.topple / 4):
        _standard(model, pose)


ORC_BRUTE = Hulk(
    skin=_ORC_SKIN,
    head=_orc_head,
    outfit=_orc_harness,
    weapon=arms.maul,
    bracers=RED.toned(-0.12),
    boots=BEAM,
    reach=0.9,
    size=1.2,
    shoulders=0.37,
    belly=0.22,
    neck=(0, -0.1, 0.7),
    icon_span=1.1,
    arm=0.115,
)
TROLL = Hulk(
    skin=_TROLL_SKIN,
    head=_troll_head,
    outfit=_troll_hump,
    weapon=arms.tree_trunk,
    reach=0.92,
    size=1.72,
    shoulders=0.33,
    belly=0.3,
    neck=(0, -0.27, 0.58),
    icon_span=1.5,
    arm=0.11,
)
GNASHTOOTH = Hulk(
    skin=goblins.SKIN,
    head=_chief_head,
    outfit=_chief_regalia,
    weapon=arms.double_axe,
    shield=arms.war_shield,
    bracers=IRON,
    boots=BEAM,
    reach=0.9,
    size=1.42,
    shoulders=0.3,
    belly=0.27,
    neck=(0, -0.08, 0.7),
    icon_span=1.65,
    arm=0.088,
)
