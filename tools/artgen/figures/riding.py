"""A two-legged figure on a four-legged one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tools.artgen.figures import beasts
from tools.artgen.figures.beasts import Beast, BeastPose
from tools.artgen.figures.body import Figure, build_figure
from tools.artgen.figures.staging import Actor, Cue, Cycles, staged_clips
from tools.artgen.model import Model, Point
from tools.artgen.sheet import Clips

_YAWS = {"south": -34, "east": -70, "north": 212, "west": -70}


@dataclass(frozen=True)
class Mount:
    beast: Beast
    stirrups: Point  # where the rider's feet are, from the middle of the spine
    attack: Sequence[BeastPose]
    throw: float = -0.13  # how far to its left the rider falls in each frame


def ride(model: Model, cue: Cue, mount: Mount, rider: Figure) -> None:
    """The cue poses the rider, who is thrown as the mount falls."""
    thrown = cue.since("death", 1)

    def ridden(model: Model, pose: BeastPose) -> None:
        mount.beast.trunk(model, pose)
        if not thrown:
            with model.at(mount.stirrups, pitch=-pose.pitch / 2):
                build_figure(model, rider, cue.pose)

    gaits = {
        "idle": beasts.idle(),
        "walk": beasts.run(),
        "attack": mount.attack,
        "death": beasts.death(),
    }
    gait = gaits.get(cue.action, [BeastPose(jaw=28)])[cue.frame]
    beasts.build_beast(model, replace(mount.beast, trunk=ridden), gait)
    if thrown:
        height = (0, 0.7, 0.6, 0.1, 0.06, 0)[cue.frame]
        with (
            model.at(scale=mount.beast.size),
            model.at((mount.throw * cue.frame, 0.1 + 0.05 * cue.frame, height)),
        ):
            build_figure(model, rider, cue.pose)


def mounted_clips(actor: Actor, cycles: Cycles, *, icon_span: float) -> Clips:
    return staged_clips(
        actor, cycles, icon_span=icon_span, walking=_YAWS, attacking=_YAWS, sitting=-36
    )
