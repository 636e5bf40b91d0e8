"""The realm's creatures, each alone and in a group, and the things found among them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from tools.artgen import gear, symbols
from tools.artgen.figures import beasts, brutes, dragon_poses, foe_poses, goblins, poses
from tools.artgen.figures.body import Face, build_figure
from tools.artgen.figures.curves import horn, web
from tools.artgen.figures.dragon import build_dragon
from tools.artgen.figures.hulk import build_hulk
from tools.artgen.framing import Builder
from tools.artgen.materials import BONE, FIRE, LINEN, STEEL, Array, Material
from tools.artgen.model import ORIGIN, Model
from tools.artgen.realm import horse
from tools.artgen.realm.winter import GRANITE

_IMP_SKIN = Material("mulberry", tone=-0.02)
_GLINT = Material("gold", tone=0.22, glow=True)

Member = tuple[Builder, tuple[float, float], float, float]  # who, where, its yaw and its size


def _imp_head(model: Model) -> None:
    for side in (-1, 1):
        model.tube([(side * 0.23, 0, 0), (side * 0.48, 0.08, 0.1)], 0.08, _IMP_SKIN, tip=0.01)
        horn(
            model,
            [(side * 0.12, -0.06, 0.18), (side * 0.22, -0.06, 0.3), (side * 0.17, -0.06, 0.46)],
            0.06,
            BONE,
        )


def _imp_wings(model: Model) -> None:
    for side in (-1, 1):
        with model.at((0, 0.15, 0.25), scale=(side, 1, 1)):
            bone = [ORIGIN, (0.45, 0.1, 0.45), (0.9, 0.1, 0.42)]
            web(model, bone, [(0, 0, -0.2), (0.45, 0.1, 0.05), (0.7, 0.1, -0.05)], Material("plum"))
            horn(model, bone, 0.04, _IMP_SKIN)
    horn(model, [(0, 0.15, 0), (0.4, 0.35, -0.2), (0.6, 0.3, 0.05)], 0.045, _IMP_SKIN)


_IMP = replace(
    goblins.GOBLIN,
    coat=_IMP_SKIN.toned(-0.12),
    sleeves=_IMP_SKIN,
    legs=_IMP_SKIN,
    skin=_IMP_SKIN,
    boots=_IMP_SKIN,
    face=Face(frown=0.04, smile=0.05, nose=0.03, iris=FIRE),
    headgear=_imp_head,
    outfit=_imp_wings,
    right_hand=gear.dagger,
    left_hand=None,
    size=0.66,
)
_imp = partial(build_figure, figure=_IMP, pose=poses.CROUCHED)
_dragon = partial(build_dragon, pose=dragon_poses.ROARING)
_troll = partial(build_hulk, hulk=brutes.TROLL, pose=foe_poses.HUNCHED)
_wolf = partial(beasts.build_beast, beast=beasts.DIRE_WOLF, pose=beasts.BeastPose(jaw=24))
_howling = partial(_wolf, pose=beasts.BeastPose(pitch=-12, nod=-42, jaw=26))

GROUPS: dict[str, Sequence[Member]] = {
    "dragons": [(_dragon, (-0.45, 0), -30, 1.05), (_dragon, (1.2, -0.7), 30, 0.48)],
    "imps": [(_imp, (0, -0.4), -12, 1.1), (_imp, (-0.8, 0.3), 22, 1), (_imp, (0.8, 0.4), -30, 1)],
    "wolves": [
        (_wolf, (-0.75, -0.2), -52, 0.9),
        (_howling, (0.1, 0.7), -72, 1),
        (_wolf, (0.8, -0.5), -28, 0.85),
    ],
    "trolls": [(_troll, (-0.55, -0.2), -14, 0.95), (_troll, (0.85, 0.7), -34, 0.8)],
    "horses": [
        (partial(horse.build_horse, horse=horse.CHESTNUT), (-0.55, -0.3), -58, 0.95),
        (partial(horse.build_horse, horse=horse.GREY, pawing=False), (0.3, 1), -66, 0.95),
        (
            partial(horse.build_horse, horse=horse.BAY, grazing=True, pawing=False),
            (0.75, -0.5),
            62,
            0.75,
        ),
    ],
}
"""The first of each group stands for it on the map."""


def group(model: Model, members: Sequence[Member]) -> None:
    for build, (east, north), yaw, size in members:
        with model.at((east, north, 0), yaw=yaw, scale=size):
            build(model)


def sword_in_cairn(model: Model) -> None:
    for count, reach, z in ((7, 0.3, 0.05), (4, 0.16, 0.22), (1, 0, 0.33)):
        for angle in np.arange(count) * 2 * np.pi / count:
            model.crag(
                (np.cos(angle) * reach, np.sin(angle) * reach, z),
                (0.18, 0.18, 0.16),
                GRANITE.toned(0.08),
            )
    with model.at((0.04, 0, 1.12), roll=184, scale=(1.35, 1.35, 1.1)):
        gear.sword(model)
    for x, z, size in ((-0.17, 0.8, 0.15), (0.27, 1.22, 0.1), (0.3, 0.5, 0.08)):
        with model.at((x, -0.2, z), scale=size):
            symbols.cushion(model, symbols.star(points=4, inner=0.3), _GLINT)


def standard(model: Model, phase: float, cloth: Material = LINEN) -> None:
    """A swallow-tailed banner that flies east, and loops as `phase` goes round a circle."""
    model.tube([ORIGIN, (0, 0, 2.42)], 0.025, STEEL)
    gear.blade(model, [(0.02, 2.4), (0.06, 2.48), (0, 2.64)])

    def flying(u: Array, v: Array) -> Sequence[Any]:
        out = u * (0.72 + 0.62 * abs(v - 0.5))
        wave = np.sin(out * 8 - phase + v * 1.5) * np.minimum(out * 3, 1)
        return (
            out,
            wave * 0.07 + out * 0.2,
            2.08 + (v - 0.5) * (0.6 - out * 0.16) + wave * 0.035 - out**2 * 0.07,
        )

    model.patch(flying, cloth)
