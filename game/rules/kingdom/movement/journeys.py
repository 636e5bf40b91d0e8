"""Travellers' journeys: where they lead, and when they are over."""

import numpy as np

from game.content.definitions.units import Role
from game.content.geometry import Point, centre_of
from game.content.levels.mission import Goal
from game.physics.grid import Grid
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import GoalState, Target, Unit
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.world import World


def is_a_traveller(world: World, thing: Target) -> bool:
    return isinstance(thing, Unit) and world.unit_type(thing).role is Role.TRAVELLER


def is_at(world: World, traveller: Unit, destination: str) -> bool:
    return world.level.destination(destination).holds(world.position(traveller))


def spot_at(
    world: World, traveller: Unit, destination: str, grid: Grid | None = None
) -> Point | None:
    """Of the tiles there that it can walk to, the one nearest to the middle."""
    area, grid = world.level.destination(destination), grid or world.grid_of(traveller)
    region = grid.region_at(grid.nearest_open(world.position(traveller)))
    rows, columns = area.cells
    y, x = np.nonzero(grid.regions[rows, columns] == region)
    if not len(x):
        return None
    x, y = x + columns.start, y + rows.start
    nearest = np.argmin((x + 0.5 - area.centre[0]) ** 2 + (y + 0.5 - area.centre[1]) ** 2)
    return centre_of((int(x[nearest]), int(y[nearest])))


def open_escorts(world: World, crown: Crown) -> dict[int, Goal]:
    """A crown's open goals that have a destination, by their place in the mission."""
    goals = enumerate(world.level.mission.all_goals)
    return {place: it for place, it in goals if it.to and crown.goals[place] is GoalState.OPEN}


def has_a_way_to_go(world: World, crown: Crown, ward: Target) -> bool:
    """Whether this is a traveller who is on a journey, or whom a goal needs somewhere else."""
    if not (isinstance(ward, Unit) and is_a_traveller(world, ward)):
        return False
    goals = (it for it in open_escorts(world, crown).values() if ward.name in it.targets)
    return bool(ward.journey) or any(not is_at(world, ward, it.to) for it in goals)


def tell_of(world: World, traveller: Unit, kind: EventKind) -> None:
    name = traveller.name or world.unit_type(traveller).name
    event = Event(kind, world.position(traveller), traveller.id, traveller.kind, name=name)
    emit(world, event, traveller.owner)
