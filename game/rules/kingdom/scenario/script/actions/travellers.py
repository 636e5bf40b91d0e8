"""The actions that send travellers off, and stop them."""

from collections.abc import Iterable

from game.content.script.program import Node
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Task, Unit
from game.rules.kingdom.entities.unit import Journey
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.movement.journeys import is_a_traveller, spot_at, tell_of
from game.rules.kingdom.movement.routes import drop_route
from game.rules.kingdom.scenario.goal_targets import named
from game.rules.kingdom.world import World


def send(world: World, crown: Crown, node: Node) -> None:
    trip = node.step.send
    assert trip
    for unit in _travellers(world, trip.who):
        if not unit.journey and spot_at(world, unit, trip.stops[0]):
            tell_of(world, unit, EventKind.TRAVELLER_SET_OUT)
        _stop(world, unit)
        unit.journey = Journey(trip.stops, unit.origin)


def halt(world: World, crown: Crown, node: Node) -> None:
    for unit in _travellers(world, node.step.halt):
        _stop(world, unit)


def _stop(world: World, unit: Unit) -> None:
    unit.journey, unit.task, unit.origin = None, Task(), world.position(unit)
    drop_route(world, unit)


def _travellers(world: World, names: Iterable[str]) -> list[Unit]:
    return [it for it in named(world, *names) if isinstance(it, Unit) and is_a_traveller(world, it)]
