"""Heroes, their followers and the townsfolk."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tools.artgen.catalogue import recruits
from tools.artgen.figures import (
    bones,
    casters,
    casting,
    champions,
    herald,
    heroes,
    poses,
    townsfolk,
    warden,
)
from tools.artgen.figures.clips import figure_clips, mule_clips
from tools.artgen.portraits import PEOPLE
from tools.artgen.sheet import Clips

_BRIDE = replace(PEOPLE["bride"], size=0.92, head_size=1, hem=0.3)

SUBJECTS: dict[str, Callable[[], Clips]] = {
    "warrior": partial(figure_clips, heroes.WARRIOR, poses.ON_GUARD, attack=poses.slash),
    "ranger": partial(figure_clips, heroes.RANGER, poses.BOW_AT_REST, attack=poses.shoot),
    "rogue": partial(figure_clips, heroes.ROGUE, poses.CROUCHED, attack=poses.stab),
    "wizard": partial(figure_clips, casters.WIZARD, casting.STOOPED, attack=casting.cast),
    "cleric": partial(figure_clips, casters.CLERIC, casting.WITH_STAFF, attack=casting.bless),
    "necromancer": partial(figure_clips, casters.NECROMANCER, casting.STOOPED, attack=casting.cast),
    "paladin": partial(figure_clips, champions.PALADIN, poses.HEFTING, attack=poses.slash),
    "dwarf": partial(figure_clips, champions.DWARF, poses.HEFTING, attack=poses.hammer),
    "warden": partial(figure_clips, warden.WARDEN, casting.WITH_STAFF, attack=poses.slash),
    "bone_guard": partial(figure_clips, bones.BONE_GUARD, poses.ON_GUARD, attack=poses.slash),
    "collector": partial(
        figure_clips,
        townsfolk.COLLECTOR,
        poses.EMPTY_HANDED,
        attack=poses.stab,
        laden=townsfolk.LADEN_COLLECTOR,
    ),
    "worker": partial(figure_clips, townsfolk.WORKER, poses.ON_GUARD, attack=poses.hammer),
    "villager": partial(figure_clips, townsfolk.VILLAGER, poses.EMPTY_HANDED, attack=poses.stab),
    "traveller": partial(figure_clips, townsfolk.TRAVELLER, poses.EMPTY_HANDED, attack=poses.stab),
    "bride": partial(figure_clips, _BRIDE, poses.EMPTY_HANDED, attack=poses.stab),
    "herald": herald.herald_clips,
    "caravan": mule_clips,
    **recruits.SUBJECTS,
}
