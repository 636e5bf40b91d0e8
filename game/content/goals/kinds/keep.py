"""The goal of keeping the named buildings and units alive, until a deadline or to the end."""

from game.content.catalogue import Content
from game.content.goals.rule import Fate, GoalRule
from game.content.levels.level import Level
from game.content.translatable import mark


def _all_names(level: Level, content: Content) -> list[str]:
    return [it.name for it in level.buildings] + [it.name for it in level.units]


RULE = GoalRule(
    needs=("targets",),
    target_names=_all_names,
    progress=lambda goal, facts: (facts.targets_left(goal), facts.targets_at_start(goal)),
    must_hold=True,
    fate=Fate.SURVIVE,
    icon="guard",
    words=lambda goal: mark("Keep {targets} safe"),
)
