"""Goblins: yellower than any grass, and dressed in bone, hide and dull red."""

from dataclasses import replace

from tools.artgen import gear
from tools.artgen.figures.body import Face, Figure, on_face
from tools.artgen.materials import BEAM, BONE, HIDE, RED, Material
from tools.artgen.model import Model

SKIN = Material("goblin", tone=-0.04)
_RAGS = RED.toned(-0.1)


def ears_and_nose(model: Model) -> None:
    model.tube([on_face(0, -0.04), (0, -0.36, -0.09)], 0.05, SKIN, tip=0.022)
    for side in (-1, 1):
        model.tube([(side * 0.23, 0.02, 0.01), (side * 0.54, 0.1, 0.17)], 0.095, SKIN, tip=0.01)
        lining = [(side * 0.28, -0.03, 0.03), (side * 0.46, 0.045, 0.125)]
        model.tube(lining, 0.045, Material("pink", tone=-0.1), tip=0.01)


def _ears_and_fangs(model: Model) -> None:
    ears_and_nose(model)
    for side in (-1, 1):
        fang = [on_face(side * 0.08, -0.15), (side * 0.1, -0.235, -0.08)]
        model.tube(fang, 0.026, BONE.toned(0.1), tip=0.008)


def _crest(model: Model) -> None:
    _ears_and_fangs(model)
    for y, z in ((-0.08, 0.2), (0.04, 0.22), (0.15, 0.16), (0.22, 0.06)):
        model.tube([(0, y, z), (0, y * 1.7 + 0.05, z * 1.9)], 0.075, RED.toned(0.04), tip=0.015)


def _pointed_hood(model: Model) -> None:
    _ears_and_fangs(model)
    model.ball((0, 0.08, 0.04), (0.28, 0.25, 0.27), _RAGS)
    model.tube([(0, 0.03, 0.16), (0, 0.1, 0.38), (0.08, 0.24, 0.5)], 0.19, _RAGS, tip=0.02)
    model.ball((0.09, 0.26, 0.5), 0.05, BONE)


def _tooth_necklace(model: Model) -> None:
    model.lathe((0, 0, -0.15), [(0.27, 0), (0.21, 0.18)], HIDE, frill=0.35)
    for across in (-0.1, 0, 0.1):
        model.tube([(across, -0.19, 0.3), (across, -0.23, 0.2)], 0.03, BONE, tip=0.01)


def _necklace_and_quiver(model: Model) -> None:
    _tooth_necklace(model)
    with model.at((-0.1, 0.28, 0), roll=35):
        gear.quiver(model)


GOBLIN = Figure(
    coat=_RAGS,
    sleeves=SKIN,
    legs=SKIN,
    skin=SKIN,
    boots=BEAM,
    face=Face(frown=0.04, smile=0.04, iris=Material("fire", tone=-0.3, glow=True)),
    headgear=_crest,
    outfit=_tooth_necklace,
    right_hand=gear.spiked_club,
    left_hand=gear.buckler,
    reach=0.72,
    size=0.76,
    girth=0.92,
    head_size=1.18,
)
GOBLIN_ARCHER = replace(
    GOBLIN,
    coat=HIDE.toned(-0.08),
    headgear=_pointed_hood,
    outfit=_necklace_and_quiver,
    right_hand=None,
    left_hand=None,
    bow=BONE,
    size=0.74,
)
