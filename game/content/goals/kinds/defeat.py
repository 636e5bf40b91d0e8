"""The goal of bringing down another crown's castle."""

from game.content.catalogue import Content
from game.content.goals.rule import Fate, GoalRule
from game.content.levels.level import Level
from game.content.levels.mission import Goal
from game.content.levels.rivals import named_crown_problems
from game.content.translatable import mark
from game.content.yaml_file import Problems


def _problems(goal: Goal, level: Level, content: Content) -> Problems:
    yield from (found := list(named_crown_problems(goal, level, content)))
    if goal.crown and not found and goal.crown not in level.mission.foes:
        war = f"add `stances: [{{with: {goal.crown}, is: war}}]`, declare it in an event"
        yield ("crown",), f"no war with this crown can come; {war}, or use `outlast`"


RULE = GoalRule(
    needs=("crown",),
    problems=_problems,
    progress=lambda goal, facts: (int(facts.has_fallen(goal.crown)), 1),
    fate=Fate.FALL,
    icon="destroy",
    words=lambda goal: mark("Defeat {crown}: bring down its castle"),
)
