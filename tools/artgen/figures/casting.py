"""Poses for those who carry a staff or a pole: standing with it, casting and blessing."""

from dataclasses import replace

from tools.artgen.figures.poses import Hand, Pose, braced, lunging

WITH_STAFF = Pose(
    right=Hand((-0.43, -0.22, 0.2), pitch=7, roll=-8),
    left=Hand((0.33, -0.17, 0.13), yaw=22),
)
STOOPED = replace(WITH_STAFF, lean=7, hips=(0, 0, -0.015))


def cast(stance: Pose) -> list[Pose]:
    """Gather the spell overhead, and fling it from the head of the staff."""
    ready = braced(stance)
    lunge = replace(lunging(stance), hips=(0, -0.07, -0.05), right_foot=(-0.15, -0.24, 0), lean=11)
    raised = Hand((-0.47, -0.1, 0.46), pitch=-14, roll=-12)
    thrust = Hand((-0.33, -0.36, 0.28), pitch=56, roll=-14)
    pointing = Hand((0.26, -0.38, 0.32))
    flung = Hand((0.42, 0.1, 0.3))
    return [
        replace(ready, right=raised.moved(up=-0.14, tip=12), left=pointing.moved(up=-0.1), lean=0),
        replace(ready, right=raised, left=pointing, twist=-20, lean=-8, flare=0.25, flutter=0.3),
        replace(ready, right=raised.moved(back=-0.14, tip=30), left=pointing, lean=2, flare=0.55),
        replace(lunge, right=thrust, left=flung, flare=1, shouting=True),
        replace(lunge, right=thrust.moved(back=0.06, tip=-8), left=flung, flare=0.3, flutter=0.5),
        replace(ready, right=stance.right.moved(back=-0.05, tip=16), twist=8),
    ]


def bless(stance: Pose) -> list[Pose]:
    """Bow the head, then rise with both arms to the sky."""

    def reaching(height: float, flare: float) -> Pose:
        return replace(
            stance,
            right=Hand((-0.45, -0.26, 0.2 + 0.36 * height), pitch=7 + 10 * height, roll=-10),
            left=Hand((0.33 + 0.12 * height, -0.17, 0.13 + 0.42 * height)),
            hips=(0, 0, 0.04 * height - 0.02),
            lean=-7 * height,
            nod=-10 * height,
            flutter=0.7 * height,
            flare=flare,
            eyes_shut=height > 0.3,
        )

    bowed = replace(stance, hips=(0, 0, -0.06), lean=9, nod=14, eyes_shut=True)
    return [
        replace(bowed, left=Hand((0.14, -0.27, 0.22))),
        reaching(0.45, flare=0),
        reaching(0.85, flare=0.45),
        replace(reaching(1, flare=1), shouting=True),
        reaching(0.85, flare=0.5),
        reaching(0.28, flare=0),
    ]
