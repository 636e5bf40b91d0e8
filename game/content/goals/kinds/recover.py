"""The goal of having relics carried to the castle."""

from collections.abc import Sequence

from game.content.catalogue import Content
from game.content.goals.prospects import Obstacle, Prospects, Target
from game.content.goals.rule import GoalRule
from game.content.levels.level import Level
from game.content.levels.mission import Goal, GoalFacts
from game.content.translatable import mark
from game.content.yaml_file import Problems


def _problems(goal: Goal, level: Level, content: Content) -> Problems:
    present = level.all_relics
    for name in (it for it in goal.relics if it in content.relics and it not in present):
        fix = "add it to the `relics` of a chest, a lair or a monster, or `spawn` it"
        yield ("relics",), f"the map has no `{name}`; {fix}"


def _progress(goal: Goal, facts: GoalFacts) -> tuple[int, int]:
    wanted = set(goal.relics)
    return len(wanted.intersection(facts.relics_home())), len(wanted)


def _obstacle(goal: Goal, targets: Sequence[Target], prospects: Prospects) -> Obstacle | None:
    return next(filter(None, map(prospects.obstacle_to_recovering, goal.relics)), None)


RULE = GoalRule(
    needs=("relics",),
    problems=_problems,
    progress=_progress,
    obstacle=_obstacle,
    icon="relic",
    words=lambda goal: mark("Bring {relics} to the castle"),
)
