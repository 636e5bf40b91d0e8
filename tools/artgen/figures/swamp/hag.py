"""The bog hag: a bent crone on stilts, under a hat of reeds."""

from dataclasses import replace

import numpy as np

from tools.artgen import gear
from tools.artgen.figures import poses
from tools.artgen.figures.body import Anatomy, Face, Figure, Limb, build_figure, on_face
from tools.artgen.figures.creature import Creature, frames
from tools.artgen.figures.curves import horn
from tools.artgen.figures.features import IVORY, both_sides, lock, ruff, spike
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.materials import BEAM, FIRE, HAY, LINEN, WOOD, Array, Material, straw
from tools.artgen.model import ORIGIN, Model, Point

REEDS = Material("sedge", straw, tone=0.14)
_SKIN = Material("pine", tone=0.26)
_RAGS = Material("plum", tone=-0.2)
_SHAWL = Material("teal", tone=-0.14)
_HEX = Material("violet", tone=0.1, glow=True)
_TALL = 2.3  # times the usual height of the hips


class _Stilts(Anatomy):
    def legs(self, model: Model, figure: Figure, pose: Pose, hips: Array) -> None:
        with model.at(scale=(1, 1, 1 / _TALL)):
            for side, foot in ((-1, pose.right_foot), (1, pose.left_foot)):
                hip = hips * (1, 1, _TALL) + (side * 0.11, 0, 0)
                ground = np.multiply(foot, (1.9, 1.45, 1.1))
                step = hip + (ground - hip) * 0.4
                model.tube(
                    [hip + np.array([side * 0.05, 0, 0]), ground],
                    0.036,
                    WOOD.toned(0.08),
                    tip=0.028,
                )
                model.tube(
                    [hip, step + np.array([-side * 0.05, -0.03, 0.04])], 0.045, _SKIN, tip=0.034
                )
                model.ball(np.add(step, (-side * 0.04, -0.08, 0.02)), (0.055, 0.11, 0.04), _SKIN)
                model.tube([step, step + (ground - hip) * 0.08], 0.052, HAY)
                model.tube([ground + (hip - ground) * 0.12, ground], 0.04, BEAM, tip=0.046)

    def arm(self, model: Model, figure: Figure, joints: Limb) -> None:
        shoulder, elbow, wrist = joints
        model.tube([shoulder, elbow], 0.075, _RAGS)
        lock(model, elbow, np.add(elbow, (0, 0.03, -0.24)), 0.06, _RAGS)
        model.tube([elbow, wrist], 0.04, _SKIN)

    def trunk(self, model: Model, figure: Figure, pose: Pose) -> None:
        model.lathe((0, 0, -0.12), [(0.25, 0), (0.2, 0.2), (0.19, 0.42), (0.07, 0.55)], _RAGS)
        with model.at(pitch=-pose.lean):
            drop = 0.28 + 0.05 * pose.flutter
            ruff(
                model,
                (0, 0, -0.04),
                (0.19, 0.19),
                _RAGS,
                count=11,
                flare=0.1,
                drop=drop,
                radius=0.075,
            )


def cattail(model: Model, root: Point, tip: Point, radius: float) -> None:
    reach = np.subtract(tip, root)
    model.tube([root, tip], radius * 0.4, Material("sedge", tone=0.08), tip=radius * 0.25)
    model.tube([np.add(root, reach * 0.66), np.add(root, reach * 0.88)], radius, WOOD.toned(-0.06))


def _hat_and_nose(model: Model) -> None:
    horn(model, [on_face(0, -0.02), (0, -0.38, -0.04), (0, -0.43, -0.17)], 0.062, _SKIN)
    model.ball((0.04, -0.34, 0.01), 0.024, _RAGS.toned(0.3))
    lock(model, (0, -0.12, -0.19), (0, -0.28, -0.28), 0.07, _SKIN)
    spike(model, (0.05, -0.205, -0.15), (0.055, -0.22, -0.08), 0.02, IVORY)
    ruff(
        model,
        (0, 0.02, 0.06),
        (0.23, 0.2),
        LINEN.toned(-0.1),
        count=8,
        flare=0.09,
        drop=0.44,
        radius=0.06,
        arc=220,
    )
    with model.at((0, 0.06, 0.15), pitch=-24, roll=-6):
        model.lathe(ORIGIN, [(0.52, -0.03), (0.26, 0.13), (0.06, 0.36)], REEDS, frill=0.14)
        model.tube([(0, 0, 0.33), (0, 0, 0.37)], 0.07, _RAGS.toned(0.2))
        for x, z in ((-0.13, 0.68), (0.03, 0.78), (0.18, 0.62)):
            cattail(model, (0, 0, 0.34), (x, 0.02, z), 0.034)


def _hump(model: Model) -> None:
    model.ball((0, 0.15, 0.33), (0.25, 0.23, 0.21), _SHAWL)
    ruff(
        model,
        (0, 0.08, 0.33),
        (0.21, 0.22),
        _SHAWL,
        count=9,
        flare=0.08,
        drop=0.26,
        radius=0.07,
        arc=290,
    )
    for x in (-0.09, 0, 0.09):
        spike(model, (x, -0.2, 0.24 + abs(x) * 0.4), (x, -0.23, 0.12 + abs(x) * 0.4), 0.026, IVORY)


def _fetish(model: Model) -> None:
    """A forked stick with a skull wedged in it."""
    model.tube([(0, 0, -0.26), (0.03, 0, 0.1), (0, 0, 0.32)], 0.028, BEAM.toned(0.1))
    with model.at((0, 0, 0.46), yaw=34):
        for _ in both_sides(model):
            horn(model, [(0, 0, -0.15), (0.15, 0, -0.02), (0.13, 0, 0.26)], 0.03, BEAM.toned(0.1))
            model.ball((0.044, -0.09, 0), 0.022, _HEX)
            lock(model, (0.13, 0, -0.08), (0.17, 0, -0.3), 0.03, _HEX.toned(-0.2))
        with model.at(scale=0.55):
            gear.skull(model)


def _claw(model: Model) -> None:
    for x in (-0.05, 0, 0.05):
        horn(
            model, [(x, -0.03, 0.03), (x * 1.7, -0.13, 0.07), (x * 1.9, -0.21, -0.01)], 0.022, _SKIN
        )


_HAG = Figure(
    anatomy=_Stilts(),
    skin=_SKIN,
    coat=_RAGS,
    sleeves=_RAGS,
    legs=_SKIN,
    face=Face(frown=0.04, smile=0.035, brows=LINEN, iris=FIRE.toned(0.05)),
    headgear=_hat_and_nose,
    outfit=_hump,
    right_hand=_fetish,
    left_hand=_claw,
    light=_HEX,
    reach=0.48,
    head_size=0.92,
    leg_length=_TALL,
    hat_room=0.2,
)
_BENT = Pose(
    right=Hand((-0.42, -0.34, 0.12), pitch=14, roll=-24),
    left=Hand((0.36, -0.36, 0.14), yaw=20),
    lean=30,
)


def _curse() -> list[Pose]:
    """Mutter over the fetish, rear back on one stilt, and stamp as she points it."""
    ready = poses.braced(_BENT)
    aloft = Hand((-0.42, -0.05, 0.56), pitch=-16, roll=-26)
    rearing = replace(ready, right=aloft, left=Hand((0.44, -0.1, 0.52), pitch=-50), lean=-4)
    pointed = Hand((-0.3, -0.56, 0.2), pitch=72, roll=-12)
    stamp = replace(
        ready,
        right_foot=(-0.14, -0.3, 0),
        hips=(0, -0.12, -0.025),
        lean=42,
        left=Hand((0.3, -0.56, 0.24)),
    )
    return [
        replace(
            ready, right=Hand((-0.3, -0.4, 0.1), roll=-10), left=Hand((0.1, -0.42, 0.2)), nod=14
        ),
        replace(rearing, right_foot=(-0.15, -0.2, 0.16), flare=0.2),
        replace(rearing, right_foot=(-0.15, -0.36, 0.3), lean=-10, flare=0.55, shouting=True),
        replace(stamp, right=pointed, flare=1, shouting=True, flutter=1),
        replace(stamp, right=pointed.moved(back=0.06, tip=-12), flare=0.3),
        replace(ready, twist=8),
    ]


def _toppling() -> list[Pose]:
    """Stilts do not bend, so she goes over stiffly."""
    return [replace(pose, hips=(0, 0, 0), lean=pose.lean + 12) for pose in poses.death(_BENT)]


BOG_HAG = Creature(
    idle=frames(build_figure, poses.idle(_BENT), figure=_HAG),
    walk=frames(
        build_figure,
        [replace(pose, hips=(pose.hips[0] * 3, 0, pose.hips[2] / 2)) for pose in poses.walk(_BENT)],
        figure=_HAG,
    ),
    attack=frames(build_figure, _curse(), figure=_HAG),
    death=frames(build_figure, _toppling(), figure=_HAG),
    icon_span=1.1,
)
