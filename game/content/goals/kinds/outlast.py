"""The goal of still standing when another crown is out of the game, or when a time has passed."""

from game.content.goals.rule import GoalRule
from game.content.levels.mission import Goal, GoalFacts
from game.content.levels.rivals import named_crown_problems
from game.content.translatable import mark


def _progress(goal: Goal, facts: GoalFacts) -> tuple[int, int]:
    needed, done = goal.seconds or 1, facts.seconds_run(goal) if goal.seconds else 0
    return needed if facts.has_fallen(goal.crown) else done, needed


def _words(goal: Goal) -> str:
    if goal.seconds:
        return mark("Outlast {crown}, or hold out for {time}")
    return mark("Outlast {crown}")


RULE = GoalRule(
    needs=("crown",),
    accepts=("seconds",),
    problems=named_crown_problems,
    progress=_progress,
    icon="shield",
    words=_words,
    counts_down=True,
)
