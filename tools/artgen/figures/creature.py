"""A monster with a body and motions of its own, given frame by frame, and its clips."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from tools.artgen.figures import poses
from tools.artgen.figures.clips import (
    ATTACKING_YAWS,
    LYING_YAWS,
    WALKING_YAWS,
    action_clips,
    picture_clips,
    turned,
)
from tools.artgen.figures.poses import Pose
from tools.artgen.framing import Builder
from tools.artgen.sheet import Clips


@dataclass(frozen=True)
class Views:
    """The yaw of each facing in each action, and of the portrait."""

    walking: Mapping[str, float]
    attacking: Mapping[str, float]
    lying: Mapping[str, float]
    portrait: float


_SIDELONG = {"south": -32, "east": -72, "north": 212, "west": -72}
_OBLIQUE = {"south": -16, "east": -58, "north": 160, "west": -58}

UPRIGHT = Views(WALKING_YAWS, ATTACKING_YAWS, LYING_YAWS, portrait=-10)
LONG = Views(_SIDELONG, _SIDELONG, LYING_YAWS, portrait=-36)
BROAD = Views(_OBLIQUE, ATTACKING_YAWS, _OBLIQUE, portrait=-18)


@dataclass(frozen=True)
class Creature:
    idle: Sequence[Builder]
    walk: Sequence[Builder]
    attack: Sequence[Builder]
    death: Sequence[Builder]
    icon_span: float  # tiles around the mark `face`
    views: Views = UPRIGHT
    portrait: Builder | None = None  # the first idle frame, if there is none


def phases(count: int) -> list[float]:
    """Evenly spaced angles, one for each frame of a loop."""
    return [index * math.tau / count for index in range(count)]


def frames(build: Callable[..., None], cycle: Iterable[Any], **fixed: Any) -> list[Builder]:
    """A builder for each pose of the cycle."""
    return [partial(build, pose=pose, **fixed) for pose in cycle]


def biped(
    build: Callable[..., None],
    stance: Pose,
    attack: Iterable[Pose],
    *,
    icon_span: float,
    walk: Iterable[Pose] | None = None,
) -> Creature:
    """A two-legged creature with the usual idle, death and, unless one is given, walk."""
    return Creature(
        idle=frames(build, poses.idle(stance)),
        walk=frames(build, walk or poses.walk(stance)),
        attack=frames(build, attack),
        death=frames(build, poses.death(stance)),
        icon_span=icon_span,
    )


def creature_clips(creature: Creature) -> Clips:
    views = creature.views
    sitter = turned(creature.portrait or creature.idle[0], yaw=views.portrait)
    return (
        action_clips("idle", creature.idle, views.walking)
        | action_clips("walk", creature.walk, views.walking)
        | action_clips("attack", creature.attack, views.attacking)
        | action_clips("death", creature.death, views.walking, views.lying)
        | picture_clips(sitter, creature.icon_span)
    )
