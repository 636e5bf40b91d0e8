"""The goal of slaying the named monsters and enemy heroes."""

from game.content.catalogue import Content
from game.content.goals import felling
from game.content.goals.rule import Fate, GoalRule
from game.content.levels.level import Level
from game.content.translatable import mark


def _enemy_names(level: Level, content: Content) -> list[str]:
    foes = level.mission.foes
    return [it.name for it in level.units if content.is_hostile(it.kind) or it.owner in foes]


RULE = GoalRule(
    needs=("targets",),
    target_names=_enemy_names,
    progress=felling.progress,
    fate=Fate.FALL,
    obstacle=felling.obstacle,
    least_ticks=felling.least_ticks,
    icon="slay",
    words=lambda goal: mark("Slay {targets}"),
)
