"""Clips of the monsters that need more than one `Figure` or `Beast` can give."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tools.artgen.figures import arms, casting, dragon_poses, foe_poses, outlaws, poses, slime
from tools.artgen.figures.body import Figure, build_figure
from tools.artgen.figures.clips import (
    ATTACKING_YAWS,
    LYING_YAWS,
    WALKING_YAWS,
    action_clips,
    figure_clips,
)
from tools.artgen.figures.creature import Creature, Views, biped, creature_clips, frames
from tools.artgen.figures.dragon import build_dragon
from tools.artgen.figures.hulk import Hulk, build_hulk
from tools.artgen.figures.poses import Pose
from tools.artgen.framing import Builder
from tools.artgen.sheet import Clips

# Between these angles, the far wing would show edge on.
_DRAGON_YAWS = {"south": -14, "east": -76, "north": 156, "west": -76}


def hulk_clips(hulk: Hulk, stance: Pose) -> Clips:
    build = partial(build_hulk, hulk=hulk)
    creature = biped(build, stance, foe_poses.smash(stance), icon_span=hulk.icon_span)
    return creature_clips(replace(creature, portrait=partial(build, pose=stance)))


def slime_clips() -> Clips:
    cycles = (slime.IDLE, slime.HOP, slime.SLAM, slime.BURST)
    idle, walk, attack, death = (frames(slime.build_slime, cycle) for cycle in cycles)
    return creature_clips(Creature(idle, walk, attack, death, icon_span=1.15))


def dragon_clips() -> Clips:
    cycles = (dragon_poses.idle, dragon_poses.prowl, dragon_poses.breathe, dragon_poses.death)
    idle, walk, attack, death = (frames(build_dragon, cycle()) for cycle in cycles)
    roaring = partial(build_dragon, pose=dragon_poses.ROARING)
    views = Views(_DRAGON_YAWS, _DRAGON_YAWS, LYING_YAWS, portrait=-12)
    return creature_clips(Creature(idle, walk, attack, death, 1.6, views, portrait=roaring))


def redhand_clips() -> Clips:
    """Her crossbow is empty from the moment of the shot."""
    queen, stance = outlaws.REDHAND, foe_poses.SWAGGERING
    loaded, empty = (
        replace(queen, right_hand=partial(arms.crossbow, loaded=loaded, cant=-28))
        for loaded in (True, False)
    )
    shot = _changing(loaded, empty, foe_poses.crossbow_shot(stance))
    return figure_clips(queen, stance) | action_clips("attack", shot, ATTACKING_YAWS)


def warlock_clips() -> Clips:
    """His fires go out as he falls."""
    warlock, stance = outlaws.WARLOCK, foe_poses.CONJURING
    quenched = replace(warlock, right_hand=partial(arms.skull_staff, lit=False), left_hand=None)
    fall = _changing(warlock, quenched, poses.death(stance))
    living = figure_clips(warlock, stance, attack=casting.cast)
    return living | action_clips("death", fall, WALKING_YAWS, LYING_YAWS)


def _changing(before: Figure, after: Figure, cycle: Sequence[Pose]) -> list[Builder]:
    """A cycle in which one figure gives way to another, halfway through."""
    return [
        partial(build_figure, figure=before if index < len(cycle) / 2 else after, pose=pose)
        for index, pose in enumerate(cycle)
    ]
