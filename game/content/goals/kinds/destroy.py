"""The goal of destroying the named lairs and enemy buildings, or every lair if none is named."""

from game.content.catalogue import Content
from game.content.goals import felling
from game.content.goals.rule import Fate, GoalRule
from game.content.levels.level import FindKind, Level
from game.content.levels.mission import Goal
from game.content.translatable import mark
from game.content.yaml_file import Problems


def _lair_names(level: Level, content: Content) -> list[str]:
    return [it.name for it in level.buildings if content.buildings[it.kind].lair]


def _target_names(level: Level, content: Content) -> list[str]:
    foes = level.mission.foes
    return _lair_names(level, content) + [it.name for it in level.buildings if it.owner in foes]


def _problems(goal: Goal, level: Level, content: Content) -> Problems:
    lairs = len(_lair_names(level, content))
    if not goal.targets and lairs <= sum(find.kind is FindKind.TREASURE for find in level.finds):
        but = " but what hides a treasure" * bool(lairs)
        yield (), f"the map has no lair to destroy{but}; place one"


RULE = GoalRule(
    needs=(),
    accepts=("targets",),
    target_names=_target_names,
    problems=_problems,
    progress=felling.progress,
    fate=Fate.FALL,
    defaults_to_every_lair=True,
    obstacle=felling.obstacle,
    least_ticks=felling.least_ticks,
    icon="destroy",
    words=lambda goal: mark("Destroy {targets}"),
)
