"""Victory and defeat."""

from game.content.fields import TICKS_PER_SECOND
from game.content.level import FindKind
from game.content.mission import Goal, GoalKind
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.state import GoalState, Kingdom, Outcome


def goal_targets(kingdom: Kingdom, goal: Goal) -> list[Unit | Building]:
    """Those of a goal's targets that still stand."""
    if goal.kind is GoalKind.DESTROY and not goal.targets:
        return [lair for lair in kingdom.lairs() if not lair.hides_treasure]
    return [thing for thing in kingdom.named.values() if thing.name in goal.targets]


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
            levels = (each.level for each in kingdom.town() if each.kind == goal.building)
            return max(levels, default=0), goal.level
    total, left = _targets_at_start(kingdom, goal), len(goal_targets(kingdom, goal))
    return (left if goal.kind is GoalKind.KEEP else total - left), total


def judge(kingdom: Kingdom) -> None:
    mission = kingdom.level.mission
    goals, states = mission.all_goals, kingdom.goals
    for index, goal in enumerate(goals):
        if states[index] is GoalState.OPEN:
            states[index] = _state_of(kingdom, goal)
            if states[index] is GoalState.MET:
                kingdom.events.append(Event(Happening.GOAL_MET, amount=index))
    shared = range(len(mission.goals))
    ways = [[*shared, *mission.places_of_plan(plan)] for plan in range(len(mission.plans))]
    left = {
        plan: way
        for plan, way in enumerate(ways or [[*shared]])
        if all(states[it] is not GoalState.FAILED for it in way)
    }
    won = [
        plan
        for plan, way in left.items()
        if all(states[it] is GoalState.MET or goals[it].kind is GoalKind.KEEP for it in way)
    ]
    if kingdom.castle not in kingdom.buildings or not left:
        kingdom.outcome = Outcome.DEFEAT
    elif won:
        kingdom.outcome, kingdom.plans_met = Outcome.VICTORY, won if mission.plans else []
        for index in (index for plan in won for index in left[plan]):
            states[index] = GoalState.MET


def _state_of(kingdom: Kingdom, goal: Goal) -> GoalState:
    done, needed = progress(kingdom, goal)
    time_is_up = 0 < goal.deadline_seconds * TICKS_PER_SECOND <= kingdom.tick
    if goal.kind is GoalKind.KEEP:  # it must hold until its deadline, or else to the end
        if done < needed:
            return GoalState.FAILED
        return GoalState.MET if time_is_up else GoalState.OPEN
    # Where there is a choice of plans, the deadline has the last tick; otherwise the player has.
    if done >= needed and not (time_is_up and kingdom.level.mission.plans):
        return GoalState.MET
    return GoalState.FAILED if time_is_up else GoalState.OPEN


def _targets_at_start(kingdom: Kingdom, goal: Goal) -> int:
    level = kingdom.level
    if goal.kind is GoalKind.DESTROY and not goal.targets:
        lairs = sum(bool(kingdom.content.buildings[each.kind].lair) for each in level.buildings)
        return lairs - sum(find.kind is FindKind.TREASURE for find in level.finds)
    names = [each.name for each in level.buildings] + [each.name for each in level.units]
    return sum(name in goal.targets for name in names)
