"""The goal of slaying the named monsters."""

from game.content.catalogue import Content
from game.content.definitions.units import Role
from game.content.goals import felling
from game.content.goals.rule import Fate, GoalRule
from game.content.levels.level import Level
from game.content.translatable import mark


def _monster_names(level: Level, content: Content) -> list[str]:
    return [it.name for it in level.units if content.units[it.kind].role is Role.MONSTER]


RULE = GoalRule(
    needs=("targets",),
    target_names=_monster_names,
    progress=felling.progress,
    fate=Fate.FALL,
    obstacle=felling.obstacle,
    least_ticks=felling.least_ticks,
    icon="slay",
    words=lambda goal: mark("Slay {targets}"),
)
