"""Poses of the two-legged body, and the cycles made of them. Its right hand is at -x."""

import math
from dataclasses import dataclass, replace

Triple = tuple[float, float, float]


@dataclass(frozen=True)
class Hand:
    """Where a hand is, from the hips, and how it turns what it holds (degrees)."""

    place: Triple
    pitch: float = 0
    roll: float = 0
    yaw: float = 0

    def moved(self, *, back: float = 0, up: float = 0, tip: float = 0) -> "Hand":
        x, y, z = self.place
        return replace(self, place=(x, y + back, z + up), pitch=self.pitch + tip)

    def mirrored(self) -> "Hand":
        """The other hand, doing the same."""
        x, y, z = self.place
        return Hand((-x, y, z), self.pitch, -self.roll, -self.yaw)


@dataclass(frozen=True)
class Pose:
    right: Hand = Hand((-0.34, -0.1, 0.08))
    left: Hand = Hand((0.34, -0.1, 0.08))
    right_foot: Triple = (-0.13, 0, 0)
    left_foot: Triple = (0.13, 0, 0)
    hips: Triple = (0, 0, 0)  # moved from where they are when standing
    lean: float = 0
    twist: float = 0  # above 0, the right shoulder comes forward
    nod: float = 0
    breath: float = 0
    flutter: float = 0  # how far the cape streams
    topple: float = 0  # degrees fallen backward
    draw: float = 0  # tiles by which a bowstring is pulled
    flare: float = 0  # how brightly a spell burns at the head of a staff, up to 1
    swept_from: Hand | None = None  # the weapon leaves a streak from there
    shouting: bool = False
    eyes_shut: bool = False


EMPTY_HANDED = Pose()
ON_GUARD = Pose(
    right=Hand((-0.37, -0.17, 0.15), pitch=22, roll=-16),
    left=Hand((0.3, -0.2, 0.13), yaw=22),
)
HEFTING = Pose(
    right=Hand((-0.39, -0.2, 0.12), pitch=24, roll=-20),
    right_foot=(-0.17, 0, 0),
    left_foot=(0.17, 0, 0),
)
BOW_AT_REST = Pose(right=Hand((-0.46, -0.22, 0.2), pitch=6, yaw=-62))
CROUCHED = Pose(
    right=Hand((-0.36, -0.18, 0.14), pitch=50, roll=-32),
    left=Hand((0.36, -0.15, 0.14), pitch=50, roll=32),
    right_foot=(-0.16, 0.04, 0),
    left_foot=(0.16, -0.04, 0),
    hips=(0, 0, -0.04),
    lean=9,
)
LADEN = Pose(right=Hand((-0.3, -0.2, 0.36)), lean=12)


def idle(stance: Pose) -> list[Pose]:
    """One slow breath. The hands follow a moment behind the chest."""
    frames = []
    for frame in range(4):
        phase = frame * math.pi / 2
        rise, follow = math.sin(phase), math.sin(phase - 1)
        frames.append(
            replace(
                stance,
                hips=(0, 0, stance.hips[2] - 0.012 + 0.014 * rise),
                breath=rise,
                right=stance.right.moved(up=0.014 * follow, tip=-3 * follow),
                left=stance.left.moved(up=0.014 * follow),
                flutter=0.08 * follow,
            )
        )
    return frames


def walk(stance: Pose, *, weapon_swing: float = 0.09) -> list[Pose]:
    """Two steps."""
    frames = []
    for frame in range(8):
        phase = frame * math.pi / 4
        stride, lift = math.sin(phase), math.cos(phase)
        frames.append(
            replace(
                stance,
                right_foot=(-0.12, -0.24 * stride, 0.15 * max(0, lift) + 0.05 * max(0, -stride)),
                left_foot=(0.12, 0.24 * stride, 0.15 * max(0, -lift) + 0.05 * max(0, stride)),
                hips=(0.015 * lift, 0, stance.hips[2] - 0.035 + 0.055 * abs(lift)),
                lean=stance.lean + 6,
                twist=-9 * stride,
                right=stance.right.moved(back=weapon_swing * stride, tip=8 + 8 * stride),
                left=stance.left.moved(back=-0.12 * stride),
                flutter=0.55 + 0.25 * math.sin(phase * 2),
            )
        )
    return frames


def braced(stance: Pose) -> Pose:
    return replace(stance, right_foot=(-0.15, 0.12, 0), left_foot=(0.15, -0.13, 0))


def lunging(stance: Pose) -> Pose:
    return replace(
        stance,
        right_foot=(-0.15, -0.32, 0),
        left_foot=(0.15, 0.14, 0),
        hips=(0, -0.13, -0.07),
        lean=16,
        twist=24,
        flutter=0.9,
        left=stance.left.moved(back=0.16),
    )


def slash(stance: Pose) -> list[Pose]:
    """An overhead cut, wide of the body so that it also shows from behind."""
    ready, lunge = braced(stance), lunging(stance)
    raised = Hand((-0.44, 0.0, 0.66), pitch=-32, roll=-26)
    falling = Hand((-0.38, -0.26, 0.52), pitch=42, roll=-20)
    landed = Hand((-0.26, -0.44, 0.2), pitch=100, roll=-14)
    return [
        replace(ready, right=Hand((-0.42, -0.06, 0.42), pitch=-8, roll=-18), twist=-14, lean=-3),
        replace(ready, right=raised, twist=-28, lean=-10, hips=(0, 0.05, 0.01)),
        replace(
            lunge,
            right=falling,
            hips=(0, -0.05, 0.03),
            lean=6,
            twist=4,
            right_foot=(-0.15, -0.2, 0.1),
            swept_from=raised,
            shouting=True,
        ),
        replace(lunge, right=landed, swept_from=falling.moved(tip=-35), shouting=True),
        replace(lunge, right=landed.moved(back=0.06, up=-0.07, tip=10), flutter=0.5),
        replace(ready, right=stance.right.moved(back=-0.08, tip=32), lean=6, twist=8),
    ]


def hammer(stance: Pose) -> list[Pose]:
    """A slash that stays on the spot and leaves no streak."""
    ready = braced(stance)
    return [
        replace(
            pose,
            right_foot=ready.right_foot,
            left_foot=ready.left_foot,
            hips=(0, 0, pose.hips[2]),
            swept_from=None,
            shouting=False,
        )
        for pose in slash(stance)
    ]


def stab(stance: Pose) -> list[Pose]:
    """Coil, flick the left dagger, and lunge with the right."""
    coiled = replace(braced(stance), hips=(0, 0.06, -0.1), twist=-26)
    back = Hand((-0.44, 0.14, 0.36), pitch=10, roll=-40)
    thrust = Hand((-0.26, -0.52, 0.3), pitch=88, roll=-10)
    lunge = replace(lunging(stance), hips=(0, -0.2, -0.08), right_foot=(-0.15, -0.42, 0))
    return [
        replace(coiled, right=stance.right.moved(back=0.2, up=0.1), hips=(0, 0.03, -0.07)),
        replace(coiled, right=back, left=Hand((0.24, -0.3, 0.26), pitch=60, roll=10)),
        replace(coiled, right=back, left=Hand((0.2, -0.5, 0.3), pitch=88), hips=(0, -0.08, -0.04)),
        replace(lunge, right=thrust, swept_from=back.moved(back=-0.1, up=0.15)),
        replace(lunge, right=thrust.moved(back=0.08, up=-0.08, tip=12), flutter=0.5),
        replace(braced(stance), right=stance.right.moved(back=-0.1, tip=15)),
    ]


def shoot(stance: Pose) -> list[Pose]:
    """Nock, draw, aim, loose. The bow is canted so that it also shows from the front."""
    archer = replace(stance, right_foot=(-0.12, -0.16, 0), left_foot=(0.15, 0.14, 0), twist=32)
    aimed = Hand((-0.22, -0.58, 0.34), pitch=-5, roll=-14, yaw=-20)

    def drawing(grip: Hand, draw: float, lean: float) -> Pose:
        x, y, z = grip.place
        string = Hand((x + draw * 0.34, y + draw * 0.94, z - 0.02))
        return replace(archer, right=grip, left=string, draw=draw, lean=lean)

    flung = Hand((0.3, 0.16, 0.44))
    return [
        drawing(aimed.moved(back=0.1, up=-0.12, tip=24), draw=0.2, lean=5),
        drawing(aimed, draw=0.34, lean=-2),
        drawing(aimed, draw=0.48, lean=-7),
        replace(archer, right=aimed.moved(back=-0.05, tip=8), left=flung, flutter=0.6, lean=2),
        replace(archer, right=aimed.moved(up=-0.04, tip=14), left=flung.moved(up=-0.12)),
        replace(archer, right=stance.right.moved(back=-0.14, up=0.05), twist=14),
    ]


def death(stance: Pose) -> list[Pose]:
    """Reel, buckle at the knees, fall on the back, bounce and lie still."""
    struck = replace(
        stance,
        right=Hand((-0.46, -0.1, 0.4), pitch=10, roll=-45),
        left=Hand((0.46, -0.1, 0.4), roll=30),
        lean=-14,
        nod=-14,
        shouting=True,
        eyes_shut=True,
    )
    falling = replace(struck, lean=0, right_foot=(-0.15, -0.2, 0.12), left_foot=(0.15, -0.08, 0))
    lying = replace(
        falling,
        right=Hand((-0.46, 0.05, 0.4), roll=-25),
        left=Hand((0.46, 0.08, 0.16), roll=140),
        right_foot=(-0.18, 0.05, 0),
        left_foot=(0.14, -0.02, 0.08),
        hips=(0, 0, 0),
        topple=86,
        nod=6,
        shouting=False,
    )
    return [
        struck,
        replace(struck, hips=(0, 0.03, -0.14), topple=12),
        replace(falling, hips=(0, 0, -0.08), topple=42),
        replace(falling, topple=86),
        replace(lying, topple=78, right_foot=(-0.18, -0.12, 0.03)),
        lying,
    ]
