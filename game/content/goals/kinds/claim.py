"""The goal of owning all that bears each of some names, or enough of those names."""

from collections.abc import Sequence

from game.content.catalogue import Content
from game.content.goals.prospects import Obstacle, Prospects, Target
from game.content.goals.rule import Fate, GoalRule
from game.content.levels.level import Level
from game.content.levels.mission import Goal, GoalFacts
from game.content.translatable import mark
from game.content.yaml_file import Problems


def _target_names(level: Level, content: Content) -> list[str]:
    castles = {it.name for it in level.buildings if content.buildings[it.kind].seat}
    things = (it for it in level.things if not content.is_hostile(it.kind))
    return [it.name for it in things if it.name not in castles]


def _needed(goal: Goal) -> int:
    return goal.count or len(set(goal.targets))


def _problems(goal: Goal, level: Level, content: Content) -> Problems:
    if goal.targets and goal.count > (names := len(set(goal.targets))):
        cause = f"it counts names, and `targets` has {names}"
        yield ("count",), f"{cause}; give each holding a name of its own, or ask for fewer"
    owners = [{it.owner for it in level.things if it.name == name} for name in set(goal.targets)]
    for rival in filter(level.mission.races, level.owners(content)[1:]):
        if goal.is_certain and goal.targets and owners.count({rival}) >= _needed(goal):
            cause = f"crown {rival} owns enough from the start, and so meets the goal at once"
            yield ("targets",), f"{cause}; give it `races: false` in `crowns`"


def _progress(goal: Goal, facts: GoalFacts) -> tuple[int, int]:
    return sum(map(facts.owns_all, set(goal.targets))), _needed(goal)


def _dearest_claim(things: Sequence[Target]) -> int | None:
    """The highest price on the way to owning all of these. None if that cannot be done."""
    prices = [it.claim for it in things if not it.is_own]
    if not things or None in prices or (prices and not any(prices)):
        return None
    return max(filter(None, prices), default=0)


def _obstacle(goal: Goal, targets: Sequence[Target], prospects: Prospects) -> Obstacle | None:
    found = (_dearest_claim([it for it in targets if it.name == name]) for name in {*goal.targets})
    prices = sorted(it for it in found if it is not None)[: _needed(goal)]
    if len(prices) < _needed(goal):
        return Obstacle.NO_CLAIM
    return Obstacle.NO_GOLD if max(prices, default=0) > prospects.most_held else None


def _words(goal: Goal) -> str:
    if 0 < goal.count < len(goal.targets):
        return mark("Claim {count} of these: {targets}")
    return mark("Claim {targets}")


RULE = GoalRule(
    needs=("targets",),
    accepts=("count",),
    target_names=_target_names,
    problems=_problems,
    progress=_progress,
    fate=Fate.JOIN,
    obstacle=_obstacle,
    icon="pledge",
    words=_words,
)
