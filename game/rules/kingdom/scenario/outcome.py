"""Victory and defeat."""

from game.content.goals.kinds import GOALS
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import GoalState, Outcome
from game.rules.kingdom.scenario.goal_targets import ways_left
from game.rules.kingdom.scenario.script.runner import follow_script, has_more_to_tell
from game.rules.kingdom.world import World


def judge_outcomes(world: World) -> None:
    """End each crown's game if it is won or lost. Allies share a victory, and the rest lose."""
    crowns = world.crowns_in_play()
    for crown in crowns:
        if _verdict(world, crown) is not Outcome.RUNNING and crown.castle in world.buildings:
            follow_script(world, crown)  # an event may answer the goal that was just decided
        crown.outcome = _verdict(world, crown)
        if crown.outcome is Outcome.VICTORY:
            _close_the_goals(world, crown)
    if winner := next((it for it in crowns if it.outcome is Outcome.VICTORY), None):
        winners = [it.id for it in crowns if it.outcome is Outcome.VICTORY]
        for crown in world.crowns_in_play():
            if ally := next((it for it in winners if it in world.friends_of(crown.id)), 0):
                crown.outcome, crown.won_with = Outcome.VICTORY, ally
            else:
                crown.outcome, crown.beaten_by = Outcome.DEFEAT, winner.id


def _verdict(world: World, crown: Crown) -> Outcome:
    if crown.castle not in world.buildings:
        return Outcome.DEFEAT
    if crown.ending is not None:
        is_lost = world.level.mission.script.nodes[crown.ending].step.win is None
        return Outcome.DEFEAT if is_lost else Outcome.VICTORY
    if not ways_left(world, crown):
        return Outcome.RUNNING if has_more_to_tell(world, crown) else Outcome.DEFEAT
    is_won = _ways_met(world, crown) and not has_more_to_tell(world, crown)
    return Outcome.VICTORY if is_won else Outcome.RUNNING


def _ways_met(world: World, crown: Crown) -> list[int]:
    """The plans whose goals are met. Until a plan has been set something to do, it is not."""
    mission, states, met = world.level.mission, crown.goals, []
    for plan, way in ways_left(world, crown).items():
        in_force = [it for it in way if states[it] is not GoalState.UNSET]
        tasks = [it for it in in_force if not GOALS[mission.all_goals[it].kind].must_hold]
        is_set = not mission.plans or any(it in mission.places_of_plan(plan) for it in in_force)
        if tasks and is_set and all(states[it] is GoalState.MET for it in tasks):
            met.append(plan)
    return met


def _close_the_goals(world: World, crown: Crown) -> None:
    """Note the plans that won, and count what was kept to the end as met."""
    mission, met = world.level.mission, _ways_met(world, crown)
    crown.plans_met = met if mission.plans else []
    needed = {place for plan in met for place in mission.ways[plan]}
    for place, goal in enumerate(mission.all_goals):
        counts = place in needed or goal.optional or place < len(mission.goals)
        if counts and crown.goals[place] is GoalState.OPEN and GOALS[goal.kind].must_hold:
            crown.goals[place] = GoalState.MET
