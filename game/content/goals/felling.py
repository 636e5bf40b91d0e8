"""Progress and estimates that are shared by the goals whose targets must all fall."""

from collections.abc import Sequence

from game.content.goals.lead_times import BestCase
from game.content.goals.prospects import Obstacle, Prospects, Target
from game.content.levels.mission import Goal, GoalFacts


def progress(goal: Goal, facts: GoalFacts) -> tuple[int, int]:
    total = facts.targets_at_start(goal)
    return total - facts.targets_left(goal), total


def obstacle(goal: Goal, targets: Sequence[Target], prospects: Prospects) -> Obstacle | None:
    if any(map(prospects.is_cut_off, targets)):
        return Obstacle.NO_WAY
    return None if all(map(prospects.can_fall, targets)) else Obstacle.NO_FIGHTERS


def least_ticks(goal: Goal, targets: Sequence[Target], best: BestCase) -> float:
    """The time for the toughest target alone, since one blow may hit them all."""
    return max(map(best.ticks_to_fell, {it.kind for it in targets}), default=0)
