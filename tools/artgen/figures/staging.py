"""Clips of a subject whose gear moves by itself: it is built afresh from a cue for each frame."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from tools.artgen.figures import poses
from tools.artgen.figures.clips import (
    ATTACKING_YAWS,
    LYING_YAWS,
    WALKING_YAWS,
    action_clips,
    picture_clips,
    turned,
)
from tools.artgen.figures.poses import Hand, Pose, Triple
from tools.artgen.framing import Builder
from tools.artgen.model import Model
from tools.artgen.render import Sprite
from tools.artgen.sheet import Clips

Cycles = Mapping[str, Sequence[Pose]]
Yaws = Mapping[str, float]


@dataclass(frozen=True)
class Cue:
    """One frame of an action. The actions `portrait` and `icon` have only the one."""

    action: str
    pose: Pose
    frame: int = 0
    phase: float = 0  # goes once round a circle as the action plays

    def during(self, action: str, values: Sequence[float], otherwise: float = 0) -> float:
        """This frame's value, if it belongs to that action."""
        return values[self.frame] if self.action == action else otherwise

    def since(self, action: str, frame: int) -> bool:
        return self.action == action and self.frame >= frame


Actor = Callable[[Model, Cue], None]


def usual_cycles(stance: Pose, attack: Sequence[Pose]) -> dict[str, Sequence[Pose]]:
    walk, death = poses.walk(stance), poses.death(stance)
    return {"idle": poses.idle(stance), "walk": walk, "attack": attack, "death": death}


def staged_clips(
    actor: Actor,
    cycles: Cycles,
    *,
    icon_span: float,
    walking: Yaws = WALKING_YAWS,
    attacking: Yaws = ATTACKING_YAWS,
    lying: Yaws = LYING_YAWS,
    sitting: float = -10,
) -> Clips:
    """`sitting` is the yaw of the pictures, which show the first pose of `idle`."""
    clips: dict[str, list[Sprite]] = {}
    for action, cycle in cycles.items():
        frames: list[Builder] = [
            partial(_act, actor, Cue(action, pose, frame, frame / len(cycle) * math.tau))
            for frame, pose in enumerate(cycle)
        ]
        yaws = attacking if action == "attack" else walking
        clips |= action_clips(action, frames, yaws, lying if action == "death" else None)
    whole, bust = (
        turned(partial(_act, actor, Cue(picture, cycles["idle"][0])), yaw=sitting)
        for picture in ("portrait", "icon")
    )
    return clips | picture_clips(whole, icon_span, bust)


def _act(actor: Actor, cue: Cue, model: Model) -> None:
    actor(model, cue)


def aiming(place: Triple, toward: Triple) -> Hand:
    """A hand that points what it holds in that direction."""
    x, y, z = toward
    pitch, roll = math.atan2(-y, z), math.atan2(x, math.hypot(y, z))
    return Hand(place, pitch=math.degrees(pitch), roll=math.degrees(roll))


def unposed_cycles(**lengths: int) -> Cycles:
    """For a machine or a totem, which has no body to pose: only each action's number of frames."""
    return {action: [Pose()] * length for action, length in lengths.items()}


def rooted_clips(actor: Actor, *, icon_span: float) -> Clips:
    """A totem shows its face whichever way it is turned, and its walk is its idle."""
    front = {"south": WALKING_YAWS["south"]}
    cycles = unposed_cycles(idle=6, attack=6, death=6)
    clips = dict(
        staged_clips(
            actor, cycles, icon_span=icon_span, walking=front, attacking=front, lying=front
        )
    )
    clips["walk_south"] = clips["idle_south"]
    return clips | {
        f"{action}_{facing}": clips[f"{action}_south"]
        for action in (*cycles, "walk")
        for facing in WALKING_YAWS
    }
