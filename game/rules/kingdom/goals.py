"""Victory and defeat."""

from game.content.fields import TICKS_PER_SECOND
from game.content.mission import Goal, GoalKind
from game.content.prospects import Obstacle
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.goal_targets import goal_targets, targets_at_start, ways_left
from game.rules.kingdom.hopes import hopeless_goals
from game.rules.kingdom.state import GoalState, Kingdom, Outcome


def progress(kingdom: Kingdom, goal: Goal) -> tuple[int, int]:
    """How much of a goal is done, and how much it asks."""
    match goal.kind:
        case GoalKind.SURVIVE:
            start = kingdom.fell_at.get(goal.after, kingdom.tick) if goal.after else 0
            return (kingdom.tick - start) // TICKS_PER_SECOND, goal.seconds
        case GoalKind.HOLD_GOLD:
            return kingdom.treasury.gold, goal.gold
        case GoalKind.TRADE:
            return kingdom.tally.caravan_trips, goal.trips
        case GoalKind.RAISE:
            levels = (each.level for each in kingdom.holdings_of(goal.building))
            return max(levels, default=0), goal.level
    total, left = targets_at_start(kingdom, goal), len(goal_targets(kingdom, goal))
    return (left if goal.kind is GoalKind.KEEP else total - left), total


def judge(kingdom: Kingdom) -> None:
    mission = kingdom.level.mission
    goals, states = mission.all_goals, kingdom.goals
    for place, goal in enumerate(goals):
        if states[place] is GoalState.OPEN:
            _judge_goal(kingdom, place, goal)
    has_a_seat = kingdom.castle in kingdom.buildings
    if has_a_seat and kingdom.tick % TICKS_PER_SECOND == 0:
        for place, obstacle in hopeless_goals(kingdom).items():
            _fail(kingdom, place, obstacle)
    left = ways_left(kingdom)
    won = [
        plan
        for plan, way in left.items()
        if all(states[it] is GoalState.MET or goals[it].kind is GoalKind.KEEP for it in way)
    ]
    if not (has_a_seat and left):
        kingdom.outcome = Outcome.DEFEAT
    elif won:
        kingdom.outcome, kingdom.plans_met = Outcome.VICTORY, won if mission.plans else []
        for place in (place for plan in won for place in left[plan]):
            states[place] = GoalState.MET


def _judge_goal(kingdom: Kingdom, place: int, goal: Goal) -> None:
    done, needed = progress(kingdom, goal)
    time_is_up = 0 < goal.deadline_seconds * TICKS_PER_SECOND <= kingdom.tick
    if goal.kind is GoalKind.KEEP:  # it must hold until its deadline, or else to the end
        if done < needed:
            _fail(kingdom, place, Obstacle.NOT_KEPT)
        elif time_is_up:
            _meet(kingdom, place)
    # Where there is a choice of plans, the deadline has the last tick; otherwise the player has.
    elif done >= needed and not (time_is_up and kingdom.level.mission.plans):
        _meet(kingdom, place)
    elif time_is_up:
        _fail(kingdom, place, Obstacle.TOO_LATE)


def _meet(kingdom: Kingdom, place: int) -> None:
    kingdom.goals[place] = GoalState.MET
    kingdom.events.append(Event(Happening.GOAL_MET, amount=place))


def _fail(kingdom: Kingdom, place: int, obstacle: Obstacle) -> None:
    kingdom.goals[place], kingdom.obstacles[place] = GoalState.FAILED, obstacle
    kingdom.events.append(Event(Happening.GOAL_FAILED, amount=place, name=obstacle))
