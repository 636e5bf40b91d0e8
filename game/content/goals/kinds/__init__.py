"""The kinds of goal: one module for each member of `GoalKind`, with its `RULE`."""

from game.content.goals.rule import Fate, GoalRule
from game.content.levels.mission import Goal, GoalKind, Mission
from game.content.registry import load_rules

GOALS = load_rules(__name__, GoalKind, GoalRule)


def is_against_every_lair(goal: Goal) -> bool:
    return GOALS[goal.kind].defaults_to_every_lair and not goal.targets


def kept_throughout(goal: Goal) -> tuple[str, ...]:
    """The names that must survive until the goal's deadline, or without one until the end."""
    rule = GOALS[goal.kind]
    return goal.targets if rule.must_hold and rule.fate is Fate.SURVIVE else ()


def must_keep(mission: Mission, name: str) -> bool:
    """Whether every way to win needs the object of this name to survive to the end."""
    keeps = {
        place
        for place, goal in enumerate(mission.all_goals)
        if name in kept_throughout(goal) and not (goal.deadline_seconds or goal.later)
    }
    return all(keeps.intersection(way) for way in mission.ways)
