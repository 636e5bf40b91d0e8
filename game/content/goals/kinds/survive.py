"""The goal of holding out for a time, from the start or from the fall of a named object."""

from collections.abc import Sequence

from game.content.fields import TICKS_PER_SECOND
from game.content.goals.lead_times import BestCase
from game.content.goals.prospects import Obstacle, Prospects, Target
from game.content.goals.rule import GoalRule
from game.content.levels.mission import Goal
from game.content.translatable import mark


def _obstacle(goal: Goal, targets: Sequence[Target], prospects: Prospects) -> Obstacle | None:
    if not targets or any(map(prospects.can_fall, targets)):
        return None
    is_the_seat = all(it.kind == prospects.seat for it in targets)
    return Obstacle.NEEDS_THE_SEAT_LOST if is_the_seat else Obstacle.NO_FIGHTERS


def _least_ticks(goal: Goal, targets: Sequence[Target], best: BestCase) -> float:
    wait = min(map(best.ticks_to_fell, {it.kind for it in targets}), default=0)
    return wait + goal.seconds * TICKS_PER_SECOND


def _words(goal: Goal) -> str:
    if goal.after:
        return mark("Once {after} has fallen, hold out for {time}")
    return mark("Hold out for {time}")


RULE = GoalRule(
    needs=("seconds",),
    accepts=("after",),
    progress=lambda goal, facts: (facts.seconds_run(goal), goal.seconds),
    obstacle=_obstacle,
    least_ticks=_least_ticks,
    icon="shield",
    words=_words,
    counts_down=True,
)
