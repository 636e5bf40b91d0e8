"""Stances and attacks of the crown's two-legged enemies."""

from dataclasses import replace

import numpy as np

from tools.artgen.figures import poses
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.model import rotation

LOOMING = Pose(
    right=Hand((-0.38, -0.2, 0.16), pitch=24, roll=-20),
    left=Hand((0.37, -0.08, 0.06)),
    lean=5,
)
HUNCHED = Pose(
    right=Hand((-0.38, -0.22, 0.1), pitch=26, roll=-16),
    left=Hand((0.37, -0.14, -0.05)),
    hips=(0, 0, -0.03),
    lean=13,
)
WARLIKE = Pose(
    right=Hand((-0.44, -0.26, 0.16), pitch=30, roll=-24),
    left=Hand((0.33, -0.16, 0.12), yaw=34),
)
SWAGGERING = Pose(
    right=Hand((-0.36, -0.2, 0.16), pitch=42, roll=-24),
    left=Hand((0.43, -0.08, 0.27), pitch=10, roll=22, yaw=30),
)
CONJURING = Pose(
    right=Hand((-0.42, -0.24, 0.16), pitch=10, roll=-12),
    left=Hand((0.4, -0.14, 0.14), yaw=20),
)


def cleave(stance: Pose) -> list[Pose]:
    """A slash with both hands on the hilt, which keeps them close to the chest."""

    def inward(hand: Hand) -> Hand:
        x, y, z = hand.place
        return replace(hand, place=(x * 0.45, min(y, -0.26), z * 0.6 + 0.06), roll=hand.roll * 1.5)

    frames = []
    for pose in poses.slash(stance):
        right = inward(pose.right)
        x, y, z = np.add(right.place, rotation(right.yaw, right.pitch, right.roll) @ (0, 0, -0.14))
        swept_from = inward(pose.swept_from) if pose.swept_from else None
        frames.append(
            replace(pose, right=right, left=Hand((x - 0.05, y, z)), swept_from=swept_from)
        )
    return frames


def smash(stance: Pose) -> list[Pose]:
    """A slash with the whole back behind it, which ends in the ground."""
    frames = poses.slash(stance)
    for index in (3, 4):
        pose = frames[index]
        frames[index] = replace(pose, right=pose.right.moved(up=-0.04, tip=4), lean=pose.lean + 12)
    return frames


def crossbow_shot(stance: Pose) -> list[Pose]:
    """Level the crossbow in one hand, loose, and ride the kick."""
    side_on = replace(stance, right_foot=(-0.12, -0.18, 0), left_foot=(0.16, 0.14, 0), twist=34)
    aimed = Hand((-0.24, -0.46, 0.33), pitch=88, roll=-6)
    return [
        replace(side_on, right=aimed.moved(back=0.14, up=-0.06, tip=-26), twist=16),
        replace(side_on, right=aimed.moved(tip=-6)),
        replace(side_on, right=aimed.moved(back=-0.03), lean=5, nod=4),
        replace(side_on, right=aimed.moved(back=0.1, up=0.06, tip=-20), lean=-7, shouting=True),
        replace(side_on, right=aimed.moved(back=0.12, up=0.1, tip=-42), lean=-4),
        replace(side_on, right=stance.right.moved(up=0.05, tip=-10), twist=14),
    ]
