"""The goal of having a sum of gold in the treasury at one time."""

from collections.abc import Sequence

from game.content.goals.prospects import Obstacle, Prospects, Target
from game.content.goals.rule import GoalRule
from game.content.levels.mission import Goal
from game.content.translatable import mark


def _obstacle(goal: Goal, targets: Sequence[Target], prospects: Prospects) -> Obstacle | None:
    return Obstacle.NO_GOLD if goal.gold > prospects.most_held else None


RULE = GoalRule(
    needs=("gold",),
    progress=lambda goal, facts: (facts.gold(), goal.gold),
    obstacle=_obstacle,
    least_ticks=lambda goal, targets, best: best.ticks_to_hold(goal.gold),
    icon="sack",
    words=lambda goal: mark("Have {gold} gold in the treasury"),
)
