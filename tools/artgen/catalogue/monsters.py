"""Monsters and their chiefs."""

from collections.abc import Callable
from functools import partial

from tools.artgen.figures import beasts, goblins, poses
from tools.artgen.figures.clips import beast_clips, figure_clips
from tools.artgen.sheet import Clips

SUBJECTS: dict[str, Callable[[], Clips]] = {
    "goblin": partial(figure_clips, goblins.GOBLIN, poses.ON_GUARD, attack=poses.slash),
    "goblin_archer": partial(
        figure_clips, goblins.GOBLIN_ARCHER, poses.BOW_AT_REST, attack=poses.shoot
    ),
    "giant_rat": partial(beast_clips, beasts.GIANT_RAT),
    "dire_wolf": partial(beast_clips, beasts.DIRE_WOLF),
}
