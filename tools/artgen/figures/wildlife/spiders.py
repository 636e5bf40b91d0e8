"""Eight legs that scuttle: the giant spider, which spits, and the broodmother, which stabs."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from tools.artgen.figures.creature import BROAD, Creature, frames, phases
from tools.artgen.figures.curves import horn
from tools.artgen.figures.features import IVORY, both_sides, ruff, spike
from tools.artgen.figures.hides import bands, pale_tipped, strands
from tools.artgen.figures.limbs import joint
from tools.artgen.figures.wildlife.eggs import SILK, THREAD, egg, orb_web
from tools.artgen.materials import INK, Array, Material
from tools.artgen.model import ORIGIN, Model

_CHITIN = Material("night", tone=0.02, gloss=0.5)
_WARNING = Material("tile", tone=0.14)
_RED_EYE = Material("red", tone=-0.04, glow=True)
_ARMOUR = Material("plum", tone=-0.14, gloss=0.35)
_AMBER_EYE = Material("fire", tone=-0.04, glow=True)
_BEARINGS = (30, 68, 108, 146)  # of a side's legs, in degrees from straight ahead
_HEIGHT = 0.34


@dataclass(frozen=True)
class SpiderPose:
    rise: float = 0
    ahead: float = 0
    rear: float = 0  # degrees that the head tips up
    tail: float = 0  # degrees that the abdomen is lifted
    gait: float | None = None  # the phase of the walk
    forefeet: tuple[float, float] = (0, 0)  # how far they are ahead of their place, and lifted
    fangs: float = 0.2  # how far they are spread
    web: float = 0  # how far a spat web has flown
    curl: float = 0  # from 0, standing, to 1, with its legs drawn in
    sprawl: float = 0  # how far its feet have slid outward
    keel: float = 0  # degrees rolled over
    dead: bool = False


@dataclass(frozen=True)
class Spider:
    body: Callable[[Model, SpiderPose], None]
    leg: Callable[[Model, Array, Array, Array], None]  # takes the hip, knee and foot
    size: float
    reach: float
    bone: float


def _build(model: Model, spider: Spider, pose: SpiderPose) -> None:
    middle = np.array([0, -pose.ahead, _HEIGHT + pose.rise])
    with model.at(scale=spider.size), model.at(middle, roll=pose.keel):
        with model.at(pitch=-pose.rear):
            spider.body(model, pose)
        for side in both_sides(model):
            for index, bearing in enumerate(np.radians(_BEARINGS)):
                outward = np.array([math.sin(bearing), -math.cos(bearing), 0])
                foot = outward * (spider.reach + pose.sprawl) + _step(pose, index, side) - middle
                foot += (outward * 0.2 - (0, 0, 0.5) - foot) * pose.curl
                hip = outward * 0.15
                bend = outward * (0.2 + pose.curl) + (0, 0, 1 - pose.curl)
                bone = spider.bone * (1 - 0.3 * pose.curl)
                spider.leg(model, hip, joint(hip, foot, bone=bone, toward=bend), foot)


def _step(pose: SpiderPose, index: int, side: int) -> tuple[float, float, float]:
    """Every other leg moves together."""
    if pose.gait is None:
        ahead, lift = pose.forefeet if index == 0 else (0, 0)
        return -ahead * 0.3, -ahead, lift
    phase = pose.gait + (index + (side > 0)) * math.pi
    return 0, -0.17 * math.sin(phase), 0.15 * max(0, math.cos(phase))


def _banded_leg(model: Model, hip: Array, knee: Array, foot: Array) -> None:
    ankle = (knee + foot) / 2 + (knee - hip) * 0.16
    model.tube([hip, knee], 0.05, _CHITIN, tip=0.042)
    model.tube([knee, ankle, foot], 0.046, _CHITIN, tip=0.012)
    model.tube([knee, knee + (ankle - knee) * 0.25], 0.056, _WARNING, tip=0.046)
    model.ball(ankle, 0.04, _WARNING)


def _thorny_leg(model: Model, hip: Array, knee: Array, foot: Array) -> None:
    ankle = (knee + foot) / 2 + (knee - hip) * 0.2
    model.tube([hip, knee], 0.05, _ARMOUR.toned(-0.08), tip=0.044)
    model.tube([knee, ankle], 0.06, _ARMOUR, tip=0.044)
    spike(model, ankle, foot, 0.047, Material("plaster", pale_tipped))
    spike(model, knee, knee + (knee - (hip + foot) / 2) * 0.42, 0.04, IVORY)


def _fangs(model: Model, pose: SpiderPose, base: Material) -> None:
    for _ in both_sides(model):
        with model.at((0.065, -0.14, -0.05), roll=-36 * pose.fangs, pitch=-30 * pose.fangs):
            model.ball((0, -0.02, -0.02), (0.055, 0.055, 0.075), base)
            horn(
                model,
                [(0, -0.03, -0.07), (0.01, -0.06, -0.15), (-0.04, -0.04, -0.22)],
                0.034,
                IVORY,
            )


def _eye(model: Model, place: Array, radius: float, glow: Material, pose: SpiderPose) -> None:
    model.ball(place, radius * 1.2, INK)
    with model.at(place, scale=radius):
        model.ball((0, -0.4, 0), 0.95, Material("night", tone=0.2) if pose.dead else glow)
        model.ball((-0.25, -1.2, 0.4), 0.24, THREAD)


def _hunter(model: Model, pose: SpiderPose) -> None:
    model.ball(ORIGIN, (0.2, 0.22, 0.15), _CHITIN)
    with model.at((0, 0.14, 0.04), pitch=22 + pose.tail + pose.rear), model.at((0, 0.33, 0)):
        model.ball(ORIGIN, (0.3, 0.37, 0.28), _CHITIN)
        spike(model, (0, 0.33, 0), (0, 0.48, -0.03), 0.07, _WARNING)
        for pitch, width in ((52, 0.1), (22, 0.17), (-10, 0.19), (-42, 0.14)):
            with model.at(scale=(0.3, 0.37, 0.28)), model.at(pitch=pitch):
                for _ in both_sides(model):
                    chevron = [(0, -0.12, 0.93), (width * 1.7, 0, 0.89), (width * 3.2, 0.1, 0.8)]
                    model.tube(chevron, 0.13, _WARNING, tip=0.04)
    with model.at((0, -0.26, 0.06), scale=1.2):
        model.mark("face", (0, -0.04, 0.02))
        model.ball(ORIGIN, (0.18, 0.16, 0.15), _CHITIN.toned(0.08))
        _fangs(model, pose, _WARNING.toned(-0.1))
        for side in (-1, 1):
            for x, y, z, radius in (
                (0.06, -0.125, 0.04, 0.05),
                (0.14, -0.07, 0.06, 0.032),
                (0.055, -0.075, 0.125, 0.028),
            ):
                _eye(model, np.array([side * x, y, z]), radius, _RED_EYE, pose)
        if pose.web:
            model.tube([(0, -0.15, -0.06), (0, -0.2 - 0.45 * pose.web, -0.1)], 0.02, THREAD)
            with model.at((0, -0.2 - 0.45 * pose.web, -0.1), yaw=30):
                orb_web(model, 0.1 + 0.16 * pose.web, thread=0.012, rings=2)


def _queen(model: Model, pose: SpiderPose) -> None:
    model.ball(ORIGIN, (0.22, 0.24, 0.15), _ARMOUR)
    with model.at((0, 0.14, 0.04), pitch=38 + pose.tail + pose.rear), model.at((0, 0.42, 0)):
        _egg_laden(model, pose)
    with model.at((0, -0.17, 0.02), pitch=12 + 55 * pose.dead * (pose.rise < 0)):
        model.ball((0, 0, 0.1), (0.15, 0.13, 0.2), Material("plum", bands, tone=0.1))
        mane = Material("plaster", strands)
        ruff(model, (0, 0, 0.23), (0.1, 0.08), mane, count=11, flare=0.16, drop=0.07, radius=0.05)
        with model.at((0, -0.06, 0.4), pitch=-30, scale=1.36):
            _crowned_head(model, pose)


def _egg_laden(model: Model, pose: SpiderPose) -> None:
    radii = np.array([0.42, 0.47, 0.4])
    model.ball(ORIGIN, radii, Material("plum", bands, tone=-0.12))
    model.ball((0, 0.03, 0.09), radii * (1, 0.95, 0.88), SILK.toned(-0.16))
    for index in range(30):
        up, around = 1 - (index + 0.5) / 30, index * 2.4
        level = math.sqrt(1 - up * up)
        place = radii * (level * math.cos(around), level * math.sin(around), up) + (0, 0.03, 0.02)
        swell = 1 + 0.1 * math.sin(index + pose.tail / 3)
        egg(model, place, (0.075 + index % 3 * 0.014) * swell, alive=not pose.dead)
    spike(model, (0, 0.42, -0.08), (0, 0.68, -0.2), 0.09, _ARMOUR)


def _crowned_head(model: Model, pose: SpiderPose) -> None:
    model.mark("face", (0, -0.04, 0.05))
    model.ball(ORIGIN, (0.165, 0.15, 0.14), _ARMOUR.toned(0.06))
    _fangs(model, pose, _CHITIN)
    for side in (-1, 1):
        _eye(model, np.array([side * 0.072, -0.125, 0.03]), 0.056, _AMBER_EYE, pose)
        model.tube([(side * 0.015, -0.18, 0.065), (side * 0.14, -0.13, 0.12)], 0.018, _ARMOUR)
    for angle in np.linspace(-1.25, 1.25, 7):
        outward = np.array([math.sin(angle), 0, math.cos(angle)])
        spike(model, outward * 0.13, outward * (0.4 - abs(angle) * 0.07), 0.048, _CHITIN)
        _eye(model, outward * 0.2 - (0, 0.03, 0), 0.022, _RED_EYE, pose)


def _idle(count: int) -> list[SpiderPose]:
    return [
        SpiderPose(
            rise=0.015 * math.sin(t),
            tail=3 * math.cos(t),
            fangs=0.3 + 0.25 * math.sin(t),
            forefeet=(0.02, 0.05 * max(0, math.sin(t))),
        )
        for t in phases(count)
    ]


def _scuttle(count: int) -> list[SpiderPose]:
    return [
        SpiderPose(gait=t, rise=0.015 * math.cos(2 * t), tail=4 * math.sin(t))
        for t in phases(count)
    ]


_SPIT = [
    SpiderPose(rise=-0.07, ahead=-0.06, tail=10),
    SpiderPose(rise=0.08, ahead=-0.12, rear=24, tail=16, forefeet=(-0.05, 0.6), fangs=0.7),
    SpiderPose(rise=0.15, ahead=-0.12, rear=36, tail=28, forefeet=(-0.15, 0.95), fangs=1),
    SpiderPose(rise=0.1, ahead=0.1, rear=12, tail=-6, forefeet=(-0.1, 0.85), fangs=1.2, web=0.7),
    SpiderPose(rise=0.03, ahead=0.06, rear=8, forefeet=(0, 0.35), fangs=0.8, web=1.2),
    SpiderPose(rise=-0.03),
]
_CURLED = SpiderPose(rise=-0.08, tail=-24, curl=1, keel=180, fangs=0.9, dead=True)
_ROLL_OVER = [
    SpiderPose(rise=0.12, rear=30, forefeet=(0, 0.8), fangs=1.2),
    replace(_CURLED, rise=0.22, curl=0.25, keel=45, tail=0),
    replace(_CURLED, rise=0.22, curl=0.45, keel=115),
    replace(_CURLED, curl=0.4),
    replace(_CURLED, curl=0.7, keel=170),
    replace(_CURLED, keel=164),
]
_IMPALE = [
    SpiderPose(rise=0.06, ahead=-0.08, rear=14, forefeet=(-0.05, 0.55), fangs=0.7),
    SpiderPose(rise=0.14, ahead=-0.12, rear=26, tail=-10, forefeet=(0.05, 1.3), fangs=1.2),
    SpiderPose(rise=0.06, ahead=0.04, rear=6, tail=2, forefeet=(0.22, 0.7), fangs=1.2),
    SpiderPose(rise=-0.05, ahead=0.2, rear=-16, tail=14, forefeet=(0.36, 0), fangs=1.1),
    SpiderPose(rise=-0.03, ahead=0.1, rear=-6, tail=6, forefeet=(0.22, 0.06), fangs=0),
    SpiderPose(rise=-0.01, ahead=0.04, rear=-2, tail=3, forefeet=(0.1, 0.1)),
]
_COLLAPSE = [
    SpiderPose(rise=0.14, rear=30, forefeet=(-0.1, 1), fangs=1.3),
    SpiderPose(rise=0.02, rear=12, tail=-12, forefeet=(0.1, 0.4), fangs=1, dead=True),
    SpiderPose(rise=-0.14, tail=-22, sprawl=0.2, fangs=1, dead=True),
    SpiderPose(rise=-0.24, tail=-36, sprawl=0.41, fangs=0.6, dead=True),
]

_HUNTER = Spider(_hunter, _banded_leg, size=1.05, reach=0.8, bone=0.62)
_QUEEN = Spider(_queen, _thorny_leg, size=2, reach=0.86, bone=0.58)

GIANT_SPIDER = Creature(
    idle=frames(_build, _idle(4), spider=_HUNTER),
    walk=frames(_build, _scuttle(8), spider=_HUNTER),
    attack=frames(_build, _SPIT, spider=_HUNTER),
    death=frames(_build, _ROLL_OVER, spider=_HUNTER),
    icon_span=0.95,
    views=BROAD,
)
BROODMOTHER = Creature(
    idle=frames(_build, _idle(4), spider=_QUEEN),
    walk=frames(_build, _scuttle(6), spider=_QUEEN),
    attack=frames(_build, _IMPALE, spider=_QUEEN),
    death=frames(_build, _COLLAPSE, spider=_QUEEN),
    icon_span=1.8,
    views=BROAD,
)
