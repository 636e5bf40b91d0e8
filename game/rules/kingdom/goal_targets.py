"""The things that goals name: those that must fall, and those that must be kept."""

from game.content.level import FindKind
from game.content.mission import Goal, GoalKind
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.state import GoalState, Kingdom


def named(kingdom: Kingdom, *names: str) -> list[Unit | Building]:
    """All that the map gave one of these names, and that still stands."""
    return [thing for thing in kingdom.named.values() if thing.name in names]


def goal_targets(kingdom: Kingdom, goal: Goal) -> list[Unit | Building]:
    """Those of a goal's targets that still stand."""
    if goal.is_against_every_lair:
        return [lair for lair in kingdom.lairs() if not lair.hides_treasure]
    return [it for it in named(kingdom, *goal.targets) if _counts(kingdom, goal, it.kind)]


def targets_at_start(kingdom: Kingdom, goal: Goal) -> int:
    level = kingdom.level
    if goal.is_against_every_lair:
        lairs = sum(bool(kingdom.content.buildings[each.kind].lair) for each in level.buildings)
        return lairs - sum(find.kind is FindKind.TREASURE for find in level.finds)
    kinds = [it.kind for it in level.buildings if it.name in goal.targets]
    kinds += [it.kind for it in level.units if it.name in goal.targets]
    return sum(_counts(kingdom, goal, kind) for kind in kinds)


def ways_left(kingdom: Kingdom) -> dict[int, list[int]]:
    """The ways to win in which no goal has failed, by the number of their plan."""
    return {
        plan: way
        for plan, way in enumerate(kingdom.level.mission.ways)
        if all(kingdom.goals[it] is not GoalState.FAILED for it in way)
    }


def is_kept_by_a_way(kingdom: Kingdom, thing: Unit | Building) -> bool:
    """Whether losing it would end one of the ways to win."""
    return bool(thing.name) and any(_ways_keeping(kingdom, thing.name))


def is_kept_by_every_way(kingdom: Kingdom, thing: Unit | Building) -> bool:
    """Whether losing it would lose the game."""
    return bool(thing.name) and all(_ways_keeping(kingdom, thing.name))


def _ways_keeping(kingdom: Kingdom, name: str) -> list[bool]:
    keeps = {
        place
        for place, goal in enumerate(kingdom.level.mission.all_goals)
        if goal.kind is GoalKind.KEEP
        and name in goal.targets
        and kingdom.goals[place] is GoalState.OPEN
    }
    return [not keeps.isdisjoint(way) for way in ways_left(kingdom).values()]


def _counts(kingdom: Kingdom, goal: Goal, kind: str) -> bool:
    """Nothing of the crown's has to fall because it shares an enemy's name."""
    return goal.kind is GoalKind.KEEP or kingdom.content.is_hostile(kind)
