"""Heroes, their followers and the townsfolk."""

from collections.abc import Callable
from functools import partial

from tools.artgen.figures import heroes, poses, townsfolk
from tools.artgen.figures.clips import figure_clips, mule_clips
from tools.artgen.sheet import Clips

SUBJECTS: dict[str, Callable[[], Clips]] = {
    "warrior": partial(figure_clips, heroes.WARRIOR, poses.ON_GUARD, attack=poses.slash),
    "ranger": partial(figure_clips, heroes.RANGER, poses.BOW_AT_REST, attack=poses.shoot),
    "rogue": partial(figure_clips, heroes.ROGUE, poses.CROUCHED, attack=poses.stab),
    "collector": partial(
        figure_clips, townsfolk.COLLECTOR, poses.EMPTY_HANDED, laden=townsfolk.LADEN_COLLECTOR
    ),
    "worker": partial(figure_clips, townsfolk.WORKER, poses.ON_GUARD, attack=poses.hammer),
    "villager": partial(figure_clips, townsfolk.VILLAGER, poses.EMPTY_HANDED),
    "caravan": mule_clips,
}
