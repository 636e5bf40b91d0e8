"""Victory and defeat."""

from game.content.fields import TICKS_PER_SECOND
from game.content.goals.prospects import Obstacle
from game.content.levels.mission import Goal, GoalKind
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.scenario.feasibility import hopeless_goals
from game.rules.kingdom.scenario.goal_targets import goal_targets, targets_at_start, ways_left
from game.rules.kingdom.world import GoalState, Outcome, World


def progress(world: World, goal: Goal) -> tuple[int, int]:
    """How much of a goal is done, and how much it asks."""
    match goal.kind:
        case GoalKind.SURVIVE:
            start = world.fell_at.get(goal.after, world.tick) if goal.after else 0
            return (world.tick - start) // TICKS_PER_SECOND, goal.seconds
        case GoalKind.HOLD_GOLD:
            return world.treasury.gold, goal.gold
        case GoalKind.TRADE:
            return world.tally.caravan_trips, goal.trips
        case GoalKind.RAISE:
            levels = (each.level for each in world.holdings_of(goal.building))
            return max(levels, default=0), goal.level
    total, left = targets_at_start(world, goal), len(goal_targets(world, goal))
    return (left if goal.kind is GoalKind.KEEP else total - left), total


def judge(world: World) -> None:
    mission = world.level.mission
    goals, states = mission.all_goals, world.goals
    for place, goal in enumerate(goals):
        if states[place] is GoalState.OPEN:
            _judge_goal(world, place, goal)
    has_a_seat = world.castle in world.buildings
    if has_a_seat and world.tick % TICKS_PER_SECOND == 0:
        for place, obstacle in hopeless_goals(world).items():
            _fail(world, place, obstacle)
    left = ways_left(world)
    won = [
        plan
        for plan, way in left.items()
        if all(states[it] is GoalState.MET or goals[it].kind is GoalKind.KEEP for it in way)
    ]
    if not (has_a_seat and left):
        world.outcome = Outcome.DEFEAT
    elif won:
        world.outcome, world.plans_met = Outcome.VICTORY, won if mission.plans else []
        for place in (place for plan in won for place in left[plan]):
            states[place] = GoalState.MET


def _judge_goal(world: World, place: int, goal: Goal) -> None:
    done, needed = progress(world, goal)
    time_is_up = 0 < goal.deadline_seconds * TICKS_PER_SECOND <= world.tick
    if goal.kind is GoalKind.KEEP:  # it must hold until its deadline, or else to the end
        if done < needed:
            _fail(world, place, Obstacle.NOT_KEPT)
        elif time_is_up:
            _meet(world, place)
    # Where there is a choice of plans, the deadline has the last tick; otherwise the player has.
    elif done >= needed and not (time_is_up and world.level.mission.plans):
        _meet(world, place)
    elif time_is_up:
        _fail(world, place, Obstacle.TOO_LATE)


def _meet(world: World, place: int) -> None:
    world.goals[place] = GoalState.MET
    world.events.append(Event(EventKind.GOAL_MET, amount=place))


def _fail(world: World, place: int, obstacle: Obstacle) -> None:
    world.goals[place], world.obstacles[place] = GoalState.FAILED, obstacle
    world.events.append(Event(EventKind.GOAL_FAILED, amount=place, name=obstacle))
