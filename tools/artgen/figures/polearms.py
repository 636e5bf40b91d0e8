"""Poses for long weapons: the spear, the quarterstaff and the scythe."""

from dataclasses import replace

import numpy as np

from tools.artgen.figures.poses import Hand, Pose, braced, lunging
from tools.artgen.model import rotation


def gripping(pose: Pose, along: float) -> Pose:
    """The left hand takes the shaft, that far from the right."""
    right = pose.right
    x, y, z = np.add(right.place, rotation(right.yaw, right.pitch, right.roll) @ (0, 0, along))
    return replace(pose, left=Hand((x, y, z)))


def thrust(stance: Pose) -> list[Pose]:
    """Level the point, draw it back, and drive it home."""
    ready, lunge = braced(stance), lunging(stance)
    level = Hand((-0.3, 0.02, 0.16), pitch=74, roll=4)
    home = Hand((-0.2, -0.36, 0.22), pitch=86, roll=2)
    frames = [
        replace(ready, right=level.moved(back=-0.08, tip=-32), twist=-14),
        replace(ready, right=level.moved(back=0.16), twist=-34, lean=-7, hips=(0, 0.08, -0.05)),
        replace(ready, right=level.moved(back=-0.08, tip=6), twist=-16, lean=6, shouting=True),
        replace(lunge, right=home, twist=-6, hips=(0, -0.2, -0.08), shouting=True),
        replace(lunge, right=home.moved(back=0.1, tip=-5), twist=-10, flutter=0.5),
        replace(ready, right=level.moved(back=-0.16, tip=-36), twist=-6, lean=4),
    ]
    return [gripping(pose, 0.24) for pose in frames]


def hurl(stance: Pose) -> list[Pose]:
    """Shoulder a spear, sight along the free arm, and throw. It leaves the hand halfway through."""
    ready, lunge = braced(stance), lunging(stance)
    shouldered = Hand((-0.46, 0.04, 0.56), pitch=68, roll=-8)
    sighting, flung = Hand((0.24, -0.38, 0.4)), Hand((0.42, 0.14, 0.22))
    drawn = replace(ready, twist=-36, lean=-12, hips=(0, 0.08, -0.03), left=sighting)
    return [
        replace(ready, right=shouldered.moved(back=-0.1, up=-0.14, tip=-24), twist=-14, lean=0),
        replace(drawn, right=shouldered.moved(back=0.2)),
        replace(ready, right=shouldered.moved(back=-0.16, up=0.08, tip=8), lean=4, shouting=True),
        replace(lunge, right=Hand((-0.28, -0.48, 0.44)), left=flung, lean=20, shouting=True),
        replace(lunge, right=Hand((-0.2, -0.42, 0.12)), left=flung, lean=22, flutter=0.5),
        replace(ready, right=stance.right.moved(back=0.16, up=0.1, tip=-20), twist=-8),
    ]


def whirl(stance: Pose) -> list[Pose]:
    """Spin a staff overhead, leap, and bring it down at full stretch."""
    ready, lunge = braced(stance), lunging(stance)
    aloft = Hand((-0.36, -0.1, 0.72), pitch=-62, roll=-14)
    falling = Hand((-0.34, -0.26, 0.56), pitch=24, roll=-16)
    landed = Hand((-0.24, -0.46, 0.18), pitch=96, roll=-8)
    flung = Hand((0.44, 0.16, 0.42))
    leap = replace(ready, hips=(0, -0.04, 0.2), right_foot=(-0.15, -0.22, 0.36), left=flung)
    return [
        replace(ready, right=Hand((-0.4, -0.16, 0.34), roll=-70), hips=(0, 0.02, -0.1), twist=-18),
        replace(leap, right=aloft, left_foot=(0.15, 0.1, 0.14), twist=-26, lean=-10, flutter=0.6),
        replace(leap, right=falling, left_foot=(0.15, 0.2, 0.26), swept_from=aloft, shouting=True),
        replace(lunge, right=landed, left=flung, swept_from=falling, shouting=True),
        replace(lunge, right=landed.moved(back=0.05, up=-0.04), left=flung.moved(up=-0.08)),
        replace(ready, right=Hand((-0.34, -0.26, 0.16), pitch=30, roll=20), lean=5),
    ]


def reap(stance: Pose) -> list[Pose]:
    """Swing the blade back over the shoulder, and bring its point down on the slant."""
    ready, lunge = braced(stance), lunging(stance)
    wound = Hand((-0.36, -0.12, 0.44), pitch=-40, roll=-24, yaw=-14)
    passing = Hand((-0.3, -0.28, 0.36), pitch=14, roll=-20, yaw=-14)
    landed = Hand((-0.2, -0.3, 0.16), pitch=62, roll=-12, yaw=-14)
    frames = [
        replace(ready, right=Hand((-0.38, -0.18, 0.3), pitch=-14, roll=-14), twist=-16),
        replace(ready, right=wound, twist=-34, lean=-8, hips=(0, 0.05, 0), flutter=0.3),
        replace(lunge, right=passing, twist=-12, lean=6, hips=(0, -0.04, 0), swept_from=wound),
        replace(lunge, right=landed, twist=8, swept_from=passing.moved(tip=-14), shouting=True),
        replace(lunge, right=landed.moved(back=0.1, up=-0.04, tip=6), twist=0, flutter=0.5),
        replace(ready, right=Hand((-0.34, -0.24, 0.2), pitch=24, roll=-10), lean=6),
    ]
    return [gripping(pose, -0.16) for pose in frames]
