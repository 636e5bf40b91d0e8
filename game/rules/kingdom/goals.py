"""Victory and defeat."""

from game.content.fields import TICKS_PER_SECOND
from game.content.level import Goal, GoalKind
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.state import GoalState, Kingdom, Outcome


def goal_targets(kingdom: Kingdom, goal: Goal) -> list[Unit | Building]:
    """Those of a goal's targets that still stand."""
    if goal.kind is GoalKind.DESTROY and not goal.targets:
        return list(kingdom.lairs())
    things: list[Unit | Building] = [*kingdom.buildings.values(), *kingdom.units.values()]
    return [thing for thing in things if thing.name in goal.targets]


def progress(kingdom: Kingdom, goal: Goal) -> tuple[int, int]:
    """How much of a goal is done, and how much it asks."""
    match goal.kind:
        case GoalKind.SURVIVE:
            return kingdom.tick // TICKS_PER_SECOND, goal.seconds
        case GoalKind.HOLD_GOLD:
            return kingdom.treasury.gold, goal.gold
        case GoalKind.RAISE:
            levels = (each.level for each in kingdom.town() if each.kind == goal.building)
            return max(levels, default=0), goal.level
    total, left = _targets_at_start(kingdom, goal), len(goal_targets(kingdom, goal))
    return (left if goal.kind is GoalKind.KEEP else total - left), total


def judge(kingdom: Kingdom) -> None:
    goals = kingdom.level.mission.goals
    for index, goal in enumerate(goals):
        if kingdom.goals[index] is GoalState.OPEN:
            kingdom.goals[index] = _state_of(kingdom, goal)
            if kingdom.goals[index] is GoalState.MET:
                kingdom.events.append(Event(Happening.GOAL_MET, amount=index))
    states = zip(goals, kingdom.goals, strict=True)
    if kingdom.castle not in kingdom.buildings or GoalState.FAILED in kingdom.goals:
        kingdom.outcome = Outcome.DEFEAT
    elif all(state is GoalState.MET or goal.kind is GoalKind.KEEP for goal, state in states):
        kingdom.outcome = Outcome.VICTORY
        kingdom.goals = [GoalState.MET] * len(goals)


def _state_of(kingdom: Kingdom, goal: Goal) -> GoalState:
    done, needed = progress(kingdom, goal)
    time_is_up = 0 < goal.deadline_seconds * TICKS_PER_SECOND <= kingdom.tick
    if goal.kind is GoalKind.KEEP:  # it must hold until its deadline, or else to the end
        if done < needed:
            return GoalState.FAILED
        return GoalState.MET if time_is_up else GoalState.OPEN
    if done >= needed:
        return GoalState.MET
    return GoalState.FAILED if time_is_up else GoalState.OPEN


def _targets_at_start(kingdom: Kingdom, goal: Goal) -> int:
    level = kingdom.level
    if goal.kind is GoalKind.DESTROY and not goal.targets:
        return sum(bool(kingdom.content.buildings[each.kind].lair) for each in level.buildings)
    names = [each.name for each in level.buildings] + [each.name for each in level.units]
    return sum(name in goal.targets for name in names)
