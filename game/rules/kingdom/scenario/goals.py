"""Victory and defeat."""

from game.content.fields import TICKS_PER_SECOND
from game.content.goals.kinds import GOALS
from game.content.goals.prospects import Obstacle
from game.content.goals.rule import Fate
from game.content.levels.mission import Goal
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import GoalState, Outcome
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.scenario.feasibility import hopeless_goals
from game.rules.kingdom.scenario.goal_facts import CrownFacts
from game.rules.kingdom.scenario.goal_targets import goal_targets, targets_at_start, ways_left
from game.rules.kingdom.world import World


def progress(world: World, crown: Crown, goal: Goal) -> tuple[int, int]:
    """How much of a goal is done, and how much it asks."""
    return GOALS[goal.kind].progress(goal, CrownFacts(world, crown))


def judge(world: World) -> None:
    """Judge every crown by the mission's goals. The first victory ends the game for the rest."""
    crowns, goals = world.crowns_in_play(), world.level.mission.all_goals
    for crown in crowns:
        for place, goal in enumerate(goals):
            if crown.goals[place] is GoalState.OPEN:
                _judge_goal(world, crown, place, goal)
    if world.tick % TICKS_PER_SECOND == 0:
        _fail_hopeless_goals(world, [it for it in crowns if it.castle in world.buildings])
    for crown in crowns:
        _judge_outcome(world, crown)
    if winner := next((it for it in crowns if it.outcome is Outcome.VICTORY), None):
        for crown in world.crowns_in_play():
            crown.outcome, crown.beaten_by = Outcome.DEFEAT, winner.id


def _fail_hopeless_goals(world: World, crowns: list[Crown]) -> None:
    """Fail the goals that no crown can meet. One crown's deeds may meet a goal for another."""
    found = {crown: hopeless_goals(world, crown) for crown in crowns}
    for crown, obstacles in found.items():
        for place, obstacle in obstacles.items():
            if all(place in found[it] or it.goals[place] is not GoalState.OPEN for it in crowns):
                _fail(world, crown, place, obstacle)


def _judge_outcome(world: World, crown: Crown) -> None:
    mission, states, left = world.level.mission, crown.goals, ways_left(world, crown)
    goals = mission.all_goals
    won = [
        plan
        for plan, way in left.items()
        if all(states[it] is GoalState.MET or GOALS[goals[it].kind].must_hold for it in way)
    ]
    if not (crown.castle in world.buildings and left):
        crown.outcome = Outcome.DEFEAT
    elif won:
        crown.outcome, crown.plans_met = Outcome.VICTORY, won if mission.plans else []
        for place in (place for plan in won for place in left[plan]):
            states[place] = GoalState.MET


def _judge_goal(world: World, crown: Crown, place: int, goal: Goal) -> None:
    done, needed = progress(world, crown, goal)
    time_is_up = 0 < goal.deadline_seconds * TICKS_PER_SECOND <= world.tick
    rule = GOALS[goal.kind]
    if rule.fate is Fate.SURVIVE and len(goal_targets(world, goal)) < targets_at_start(world, goal):
        _fail(world, crown, place, Obstacle.NOT_KEPT)
    elif rule.must_hold:  # until its deadline, or else to the end
        if done < needed:
            _fail(world, crown, place, Obstacle.NOT_KEPT)
        elif time_is_up:
            _meet(world, crown, place)
    # On the deadline's own tick a goal can still be met, unless the mission has plans.
    elif done >= needed and not (time_is_up and world.level.mission.plans):
        _meet(world, crown, place)
    elif time_is_up:
        _fail(world, crown, place, Obstacle.TOO_LATE)


def _meet(world: World, crown: Crown, place: int) -> None:
    crown.goals[place] = GoalState.MET
    emit(world, Event(EventKind.GOAL_MET, amount=place), crown.id)


def _fail(world: World, crown: Crown, place: int, obstacle: Obstacle) -> None:
    crown.goals[place], crown.obstacles[place] = GoalState.FAILED, obstacle
    emit(world, Event(EventKind.GOAL_FAILED, amount=place, name=obstacle), crown.id)
