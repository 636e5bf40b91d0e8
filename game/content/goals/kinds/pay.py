"""The goal of paying a sum by instalments, each by its time."""

from collections.abc import Sequence

from game.content.catalogue import Content
from game.content.goals.prospects import Obstacle, Prospects, Target
from game.content.goals.rule import GoalRule
from game.content.levels.level import Level
from game.content.levels.mission import Goal, GoalFacts
from game.content.levels.rivals import named_crown_problems
from game.content.translatable import mark
from game.content.yaml_file import Problems


def _problems(goal: Goal, level: Level, content: Content) -> Problems:
    if goal.gold and goal.each:
        yield ("each",), "`gold` gives the whole sum already; keep one of the two"
    elif not (goal.gold or goal.each):
        yield (), "a `pay` goal needs `gold` for the whole sum, or `each` for one instalment"
    elif 0 < goal.gold < goal.instalments:
        yield ("instalments",), "there are more instalments than coins; give fewer"
    if goal.hidden:
        yield ("hidden",), "the player must know what falls due; use `later` instead"
    yield from named_crown_problems(goal, level, content)


def _progress(goal: Goal, facts: GoalFacts) -> tuple[int, int]:
    return facts.instalments_paid(), goal.instalments


def _obstacle(goal: Goal, targets: Sequence[Target], prospects: Prospects) -> Obstacle | None:
    return Obstacle.NO_GOLD if goal.sum_of_first(1) > prospects.most_held else None


def _sums_due(goal: Goal) -> list[tuple[int, int]]:
    return [(goal.sum_of_first(it), it * goal.every_seconds) for it in (1, goal.instalments)]


def _words(goal: Goal) -> str:
    if goal.instalments == 1:
        return mark("Pay {crown} {total} gold") if goal.crown else mark("Pay {total} gold")
    if goal.crown:
        return mark("Pay {crown} {total} gold, an instalment every {interval}")
    return mark("Pay {total} gold, an instalment every {interval}")


RULE = GoalRule(
    needs=("every_seconds",),
    accepts=("gold", "each", "instalments", "crown"),
    problems=_problems,
    progress=_progress,
    obstacle=_obstacle,
    sums_due=_sums_due,
    icon="ledger",
    words=_words,
)
