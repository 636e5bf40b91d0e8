"""How the dragon stands, prowls, breathes fire and dies. Its frames are huge, so they are few."""

import math
from dataclasses import dataclass, replace

import numpy as np

from tools.artgen.figures.beasts import Step


@dataclass(frozen=True)
class DragonPose:
    head: tuple[float, float, float] = (0, -1.0, 1.95)  # from the ground under the body
    nod: float = 6
    glance: float = 0  # degrees that the head turns to its left
    jaw: float = 8
    rear: float = 8  # degrees that the body tips up from the hips
    sink: float = 0
    wings: float = 40  # degrees above level
    wag: float = 0
    front_feet: tuple[Step, Step] = ((0.1, 0), (-0.04, 0))
    hind_feet: tuple[Step, Step] = ((-0.08, 0), (0.06, 0))
    fire: float = 0  # the length of the breath, in tiles
    slump: float = 0  # from 0, on its feet, to 1, dead


ROARING = DragonPose(head=(0, -1.0, 1.9), nod=-2, glance=-18, jaw=32, rear=14, wings=46)


def idle() -> list[DragonPose]:
    return [DragonPose(), DragonPose(head=(0, -1.0, 1.97), sink=-0.015, wings=43, jaw=14, wag=0.4)]


def prowl() -> list[DragonPose]:
    """Diagonal feet move together, and the head is carried low."""

    def step(phase: float) -> Step:
        return 0.3 * math.sin(phase), 0.2 * max(0, math.cos(phase))

    return [
        DragonPose(
            head=(0.05 * math.sin(t), -1.15, 1.78 + 0.03 * math.cos(2 * t)),
            rear=5,
            sink=0.03 - 0.03 * abs(math.cos(t)),
            wings=38 + 6 * math.sin(t),
            wag=t,
            front_feet=(step(t), step(t + math.pi)),
            hind_feet=(step(t + math.pi), step(t)),
        )
        for t in np.arange(5) * math.tau / 5
    ]


def breathe() -> list[DragonPose]:
    """Rear up, fill the chest, and throw the head forward behind a jet of fire."""
    pawing = DragonPose(front_feet=((0.25, 0.75), (0.15, 0.6)), rear=38)
    blast = replace(pawing, head=(0, -1.05, 1.85), nod=20, jaw=46, rear=27, wings=30)
    return [
        DragonPose((0, -0.75, 2.15), nod=-8, rear=22, wings=50, front_feet=((0.2, 0.3), (0, 0.2))),
        replace(pawing, head=(0, -0.35, 2.45), nod=-26, jaw=26, wings=58, wag=1),
        replace(blast, fire=1.15, wag=2),
        replace(blast, fire=1.35, rear=16, front_feet=((0.25, 0.2), (0.1, 0.1)), wings=34, wag=3),
    ]


def death() -> list[DragonPose]:
    """A last roar; then the legs give way, and the neck and wings come down."""
    sprawled = DragonPose(front_feet=((0.45, 0), (0.35, 0)), rear=0, jaw=16)
    return [
        DragonPose((0, -0.7, 2.25), nod=-42, jaw=45, rear=22, wings=60, slump=0.01),
        DragonPose((0.1, -1.0, 1.8), nod=-24, jaw=36, sink=0.16, wings=42, slump=0.25),
        replace(sprawled, head=(0.2, -1.3, 0.8), nod=-10, sink=0.38, wings=24, slump=0.6),
        replace(sprawled, head=(0.3, -1.35, 0.24), nod=0, sink=0.48, wings=-14, slump=1),
    ]
