"""The things that goals name: those that must fall, and those that must be kept."""

from game.content.definitions.units import Role
from game.content.goals.kinds import GOALS, is_against_every_lair
from game.content.goals.rule import Fate
from game.content.levels.level import FindKind, PlacedBuilding, PlacedUnit
from game.content.levels.mission import Goal
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Building, GoalState, Target, Unit, UnseenFall
from game.rules.kingdom.world import World


def named(world: World, *names: str) -> list[Unit | Building]:
    """The surviving units and buildings that have one of these names on the map."""
    return [thing for thing in world.index.named() if thing.name in names]


def lairs_to_clear(world: World) -> list[Building]:
    """The lairs that stand, but for those that are optional finds."""
    return [lair for lair in world.lairs() if not lair.hides_treasure]


def goal_targets(world: World, goal: Goal) -> list[Unit | Building]:
    """Those of a goal's targets that still stand."""
    if is_against_every_lair(goal):
        return [*lairs_to_clear(world)]
    if goal.crown and GOALS[goal.kind].fate is Fate.FALL:
        return list(filter(None, [world.buildings.get(world.crowns[goal.crown].castle)]))
    return [it for it in named(world, *goal.targets) if _counts(world, goal, it)]


def targets_at_start(world: World, goal: Goal) -> int:
    """How many targets the map gives a goal, with those to come and without those removed."""
    level, removed = world.level, world.story.removed
    if is_against_every_lair(goal):
        lairs = (it for it in level.buildings if world.content.buildings[it.kind].lair)
        count = sum(it.name not in removed and not is_held_back(world, it.name) for it in lairs)
        return count - sum(find.kind is FindKind.TREASURE for find in level.finds)
    return _on_the_map(world, goal, [it for it in goal.targets if it not in removed])


def targets_left(world: World, goal: Goal) -> int:
    """How many of a goal's targets stand, or are still to be placed."""
    coming = [it for it in goal.targets if is_held_back(world, it)]
    return len(goal_targets(world, goal)) + (_on_the_map(world, goal, coming) if coming else 0)


def unseen_falls(world: World, crown: Crown, goal: Goal) -> int:
    """How many of a goal's targets have fallen without the crown's knowing."""
    falls = [it for it in crown.unseen_falls if it.name not in world.story.removed]
    if is_against_every_lair(goal):
        return sum(it.is_a_lair_to_clear for it in falls)
    return sum(it.name in goal.targets and _counts(world, goal, it) for it in falls)


def has_fallen_unseen(world: World, crown: Crown, name: str) -> bool:
    """Whether something of this name has fallen, and the crown knows of no such fall."""
    unseen = sum(it.name == name for it in crown.unseen_falls) if name else 0
    placed = (it for it in world.level.things if it.name == name)
    return unseen > 0 and unseen >= len(list(placed)) - len(named(world, name))


def is_held_back(world: World, name: str) -> bool:
    """Whether the objects of this name still wait for an event to place them."""
    story = world.story
    return name in world.level.mission.script.held_back and not (
        name in story.placed or name in story.removed
    )


def _on_the_map(world: World, goal: Goal, names: list[str]) -> int:
    return sum(_counts(world, goal, it) for it in world.level.things if it.name in names)


def ways_left(world: World, crown: Crown) -> dict[int, list[int]]:
    """The ways to win in which no goal has failed, by the index of their plan."""
    return {
        plan: way
        for plan, way in enumerate(world.level.mission.ways)
        if all(crown.goals[it] is not GoalState.FAILED for it in way)
    }


def is_kept_by_a_way(world: World, crown: Crown, thing: Unit | Building) -> bool:
    """Whether losing this unit or building would end one of the ways to win."""
    return bool(thing.name) and any(_ways_keeping(world, crown, thing.name))


def is_kept_by_every_way(world: World, crown: Crown, thing: Unit | Building) -> bool:
    """Whether losing this unit or building would lose the game."""
    return bool(thing.name) and all(_ways_keeping(world, crown, thing.name))


def _ways_keeping(world: World, crown: Crown, name: str) -> list[bool]:
    keeps = {
        place
        for place, goal in enumerate(world.level.mission.all_goals)
        if name in goal.targets
        and GOALS[goal.kind].fate in (Fate.SURVIVE, Fate.JOIN)
        and crown.goals[place] is GoalState.OPEN
    }
    return [not keeps.isdisjoint(way) for way in ways_left(world, crown).values()]


def _counts(
    world: World, goal: Goal, it: Target | PlacedBuilding | PlacedUnit | UnseenFall
) -> bool:
    """Whether an object that has one of a goal's names is a target.

    Only enemies must fall, and only travellers arrive, whoever shares the name.
    """
    if goal.to:
        unit = world.content.units.get(it.kind)
        return bool(unit and unit.role is Role.TRAVELLER)
    fate, is_wild = GOALS[goal.kind].fate, world.content.is_hostile(it.kind)
    if fate is Fate.FALL:
        return is_wild or it.owner in world.level.mission.foes
    return not (is_wild and fate is Fate.JOIN)
