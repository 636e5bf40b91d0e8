"""Meeting and failing goals."""

from game.content.fields import TICKS_PER_SECOND
from game.content.goals.kinds import GOALS
from game.content.goals.prospects import Obstacle
from game.content.goals.rule import Fate
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import GoalState
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.scenario.feasibility import hopeless_goals
from game.rules.kingdom.scenario.goal_facts import CrownFacts, KnownFacts
from game.rules.kingdom.scenario.goal_targets import targets_at_start, targets_left
from game.rules.kingdom.world import World


def progress(
    world: World, crown: Crown, place: int, facts: type[CrownFacts] = CrownFacts
) -> tuple[int, int]:
    """How much of a goal is done, and how much it asks."""
    goal = world.level.mission.all_goals[place]
    set_at, paid = crown.goals_set_at.get(place, 0), crown.instalments_paid.get(place, 0)
    return GOALS[goal.kind].progress(goal, facts(world, crown, set_at, paid))


def known_progress(world: World, crown: Crown, place: int) -> tuple[int, int]:
    """`progress` as the crown is shown it. A goal that is met has nothing left to hide."""
    is_met = crown.goals[place] is GoalState.MET
    return progress(world, crown, place, CrownFacts if is_met else KnownFacts)


def deadline(world: World, crown: Crown, place: int) -> int | None:
    """The tick of a goal's deadline."""
    seconds = world.level.mission.all_goals[place].deadline_seconds
    return crown.goals_set_at.get(place, 0) + seconds * TICKS_PER_SECOND if seconds else None


def is_shown(world: World, crown: Crown, place: int) -> bool:
    """Whether a crown knows of a goal. A hidden one shows once it is met, or loses a plan."""
    goal, state = world.level.mission.all_goals[place], crown.goals[place]
    if state is GoalState.UNSET:
        return False
    is_told = state is GoalState.MET or (state is GoalState.FAILED and not goal.optional)
    return not goal.hidden or is_told or place in crown.goals_revealed


def judge_goals(world: World) -> None:
    crowns = world.crowns_in_play()
    for crown in crowns:
        for place, state in enumerate(crown.goals):
            if state is GoalState.OPEN:
                _judge(world, crown, place)
    if world.tick % TICKS_PER_SECOND == 0:
        _fail_hopeless_goals(world, [it for it in crowns if it.castle in world.buildings])


def meet(world: World, crown: Crown, place: int) -> None:
    crown.goals[place] = GoalState.MET
    emit(world, Event(EventKind.GOAL_MET, amount=place), crown.id)


def fail(world: World, crown: Crown, place: int, obstacle: Obstacle | None = None) -> None:
    crown.goals[place] = GoalState.FAILED
    if obstacle:
        crown.obstacles[place] = obstacle
    if is_shown(world, crown, place):
        emit(world, Event(EventKind.GOAL_FAILED, amount=place, name=obstacle or ""), crown.id)


def _fail_hopeless_goals(world: World, crowns: list[Crown]) -> None:
    """Fail the goals that no crown can meet. One crown's deeds may meet a goal for another."""
    found = {crown: hopeless_goals(world, crown) for crown in crowns}
    for crown, obstacles in found.items():
        for place, obstacle in obstacles.items():
            if all(place in found[it] or it.goals[place] is not GoalState.OPEN for it in crowns):
                fail(world, crown, place, obstacle)


def _judge(world: World, crown: Crown, place: int) -> None:
    goal, due = world.level.mission.all_goals[place], deadline(world, crown, place)
    done, needed = progress(world, crown, place)
    time_is_up, rule = due is not None and due <= world.tick, GOALS[goal.kind]
    if rule.fate is Fate.SURVIVE and targets_left(world, goal) < targets_at_start(world, goal):
        fail(world, crown, place, Obstacle.NOT_KEPT)
    elif rule.must_hold:  # until its deadline, or else to the end
        if done < needed:
            fail(world, crown, place, Obstacle.NOT_KEPT)
        elif time_is_up:
            meet(world, crown, place)
    # On the deadline's own tick a goal can still be met, unless the mission has plans.
    elif done >= needed and not (time_is_up and world.level.mission.plans):
        meet(world, crown, place)
    elif time_is_up:
        fail(world, crown, place, Obstacle.TOO_LATE)
