"""The goal of having a building of some kind at some level."""

from dataclasses import replace

from game.content.catalogue import Content
from game.content.goals.rule import GoalRule
from game.content.levels.level import Level
from game.content.levels.mission import Goal
from game.content.levels.unknown_names import unknown_names
from game.content.translatable import mark
from game.content.yaml_file import Problems


def _problems(goal: Goal, level: Level, content: Content) -> Problems:
    standing = [
        placed.kind for placed in level.buildings if not content.buildings[placed.kind].lair
    ]
    mission = level.mission
    if mission.buildable:  # unknown kinds in it are reported elsewhere
        mission = replace(
            mission, buildable=tuple(it for it in mission.buildable if it in content.buildings)
        )
    offered_later = [it for it in mission.script.named_by("offer") if it in content.buildings]
    to_be_had = dict.fromkeys(mission.offers(content.buildings) + standing + offered_later)
    known = content.buildings.get(goal.building)
    if goal.building not in to_be_had and known and known.levels[0].price and not known.lair:
        cause = f"`{goal.building}` is unknown here, since the level does not offer it"
        yield ("building",), f"{cause}; add it to `buildable`, or place one"
    elif goal.building not in to_be_had:
        yield from unknown_names(("building",), filter(None, [goal.building]), to_be_had)
    elif goal.level > (top := len(content.buildings[goal.building].levels)):
        yield ("level",), f"its highest level is {top}; give that or less"


def _words(goal: Goal) -> str:
    if goal.level == 1:
        return mark("Build the {building}")
    return mark("Raise the {building} to level {level}")


RULE = GoalRule(
    needs=("building",),
    accepts=("level",),
    problems=_problems,
    progress=lambda goal, facts: (facts.best_level(goal.building), goal.level),
    obstacle=lambda goal, targets, prospects: prospects.obstacle_to_level(
        goal.building, goal.level
    ),
    least_ticks=lambda goal, targets, best: best.ticks_to_raise(goal.building, goal.level),
    icon="hammer",
    words=_words,
)
