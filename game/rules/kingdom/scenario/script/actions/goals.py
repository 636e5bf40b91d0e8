"""The actions on goals, and those that end the game."""

from collections.abc import Iterator

from game.content.script.program import Node
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import GoalState
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.scenario.goals import fail, is_shown, meet
from game.rules.kingdom.world import World


def add(world: World, crown: Crown, node: Node) -> None:
    for place in _those(world, crown, node.step.add_goal, GoalState.UNSET):
        crown.goals[place], crown.goals_set_at[place] = GoalState.OPEN, world.tick
        crown.instalments_paid.pop(place, None)
        _announce(world, crown, place)


def reveal(world: World, crown: Crown, node: Node) -> None:
    for place in _those(world, crown, node.step.reveal_goal, GoalState.OPEN):
        if not is_shown(world, crown, place):
            crown.goals_revealed.append(place)
            _announce(world, crown, place)


def meet_open(world: World, crown: Crown, node: Node) -> None:
    for place in _those(world, crown, node.step.meet_goal, GoalState.OPEN):
        meet(world, crown, place)


def fail_open(world: World, crown: Crown, node: Node) -> None:
    for place in _those(world, crown, node.step.fail_goal, GoalState.OPEN):
        fail(world, crown, place)


def drop(world: World, crown: Crown, node: Node) -> None:
    for place in _those(world, crown, node.step.drop_goal, *GoalState):
        crown.goals[place] = GoalState.UNSET
        crown.obstacles.pop(place, None)


def end_the_game(world: World, crown: Crown, node: Node) -> None:
    crown.ending = node.id


def _those(world: World, crown: Crown, names: tuple[str, ...], *states: GoalState) -> Iterator[int]:
    places = (world.level.mission.goal_named[it] for it in names)
    return (it for it in places if crown.goals[it] in states)


def _announce(world: World, crown: Crown, place: int) -> None:
    if is_shown(world, crown, place):
        emit(world, Event(EventKind.GOAL_SET, amount=place), crown.id)
