"""The goal of seeing the named travellers safely to a place."""

from collections.abc import Sequence

from game.content.catalogue import Content
from game.content.goals.lead_times import BestCase
from game.content.goals.prospects import Obstacle, Prospects, Target
from game.content.goals.rule import Fate, GoalRule
from game.content.levels.level import Level
from game.content.levels.mission import Goal
from game.content.owners import NEUTRAL
from game.content.script.names import known_names, travellers
from game.content.script.references import Names
from game.content.translatable import mark
from game.content.yaml_file import Problems


def _problems(goal: Goal, level: Level, content: Content) -> Problems:
    known, script = known_names(level, content), level.mission.script
    trips = [it.step.send for it in script.nodes if it.step.send]
    places, people = {goal.to, *(it for trip in trips for it in trip.stops)}, known[Names.TRAVELLER]
    is_sound = all(it in people for trip in trips for it in trip.who)
    if not (is_sound and places <= set(known[Names.DESTINATION])):
        return  # an unknown name is reported by itself
    for name in (it for it in goal.targets if it in people):
        stops = (level.destination(it) for trip in trips if name in trip.who for it in trip.stops)
        if not any(map(level.destination(goal.to).overlaps, stops)):
            fix = f"give an event the step `send: {{who: {name}, to: {goal.to}}}`"
            yield (), f"nothing ever sends `{name}` to `{goal.to}`; {fix}"
        is_neutral = any(it.name == name and it.owner == NEUTRAL for it in level.units)
        if is_neutral and name not in script.granted:
            fix = "remove its `owner`, or `give` it to the player in an event"
            yield ("targets",), f"`{name}` is neutral, and so cannot be guarded; {fix}"


def _obstacle(goal: Goal, targets: Sequence[Target], prospects: Prospects) -> Obstacle | None:
    if any(prospects.is_left_behind(it, goal.to) for it in targets):
        return Obstacle.NOT_SENT
    return None if all(prospects.can_travel(it, goal.to) for it in targets) else Obstacle.NO_ROAD


def _least_ticks(goal: Goal, targets: Sequence[Target], best: BestCase) -> float:
    end = best.level.destination(goal.to)
    farthest = max((end.gap(it.place.centre) for it in targets if it.place), default=0)
    return max(farthest - 1, 0) / best.content.rules.walking.top_speed


RULE = GoalRule(
    needs=("targets", "to"),
    target_names=travellers,
    problems=_problems,
    progress=lambda goal, facts: (facts.targets_arrived(goal), facts.targets_at_start(goal)),
    fate=Fate.SURVIVE,
    obstacle=_obstacle,
    least_ticks=_least_ticks,
    icon="road",
    words=lambda goal: mark("Escort {targets} to {to}"),
    obstacle_words={Obstacle.NOT_KEPT: mark("The traveller has fallen on the way.")},
)
