"""The crown's travellers, the ways that lie ahead of them, and where goals need them."""

import math
from dataclasses import dataclass
from itertools import pairwise, takewhile

from game.content.definitions.units import Role
from game.content.geometry import Point, Rect, tile_of
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Fog, Step, Unit
from game.rules.kingdom.movement.journeys import open_escorts, spot_at
from game.rules.kingdom.scenario.goals import is_shown
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class TravellerReport:
    id: int
    name: str
    at: Point
    step: Step
    way: tuple[Point, ...]
    """What is left of its journey. Across unseen land it is a straight line."""

    @property
    def tiles_left(self) -> float:
        return math.fsum(math.dist(*leg) for leg in pairwise((self.at, *self.way)))


def report_travellers(world: World, crown: Crown) -> tuple[TravellerReport, ...]:
    return tuple(
        TravellerReport(it.id, it.name, world.position(it), it.task.step, _way(world, crown, it))
        for it in world.people(crown, Role.TRAVELLER)
    )


def destinations(world: World, crown: Crown) -> tuple[Rect, ...]:
    """Where the crown's travellers are bound, and where the goals that it knows of need them."""
    goals = open_escorts(world, crown).items()
    names = [it.to for place, it in goals if is_shown(world, crown, place)]
    names += [it.journey.stops[-1] for it in world.people(crown, Role.TRAVELLER) if it.journey]
    return tuple(map(world.level.destination, dict.fromkeys(names)))


def _way(world: World, crown: Crown, unit: Unit) -> tuple[Point, ...]:
    if not (journey := unit.journey):
        return ()

    def is_known(at: Point) -> bool:
        return bool(crown.fog[tile_of(at)[::-1]] != Fog.UNSEEN)

    here, start, way = world.position(unit), journey.start, list[Point]()
    for stop in journey.stops:
        spot, middle = spot_at(world, unit, stop), world.level.destination(stop).centre
        road = world.grid_of(unit).highway(start, spot) if spot else []
        if road and not way:
            road = road[road.index(min(road, key=lambda it: math.dist(it, here))) + 1 :]
        way += [*takewhile(is_known, road), spot if spot and is_known(spot) else middle]
        start = spot or start
    return tuple(way)
