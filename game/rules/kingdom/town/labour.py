"""Walks a unit to a job, and animates its work."""

from game.content.geometry import Point
from game.rules.kingdom.ai.scheduler import wake
from game.rules.kingdom.combat.spacing import gap
from game.rules.kingdom.entities import Building, Job, Unit
from game.rules.kingdom.movement.routes import Walk, walk_to, walk_up_to
from game.rules.kingdom.town.population import go_outside
from game.rules.kingdom.town.works import job_spot
from game.rules.kingdom.world import World

_HAMMER_REACH = 0.6
_SPADE_REACH = 1.6


def approach(world: World, unit: Unit, job: Job) -> Walk:
    if building := world.buildings.get(job.building):
        return walk_up_to_work(world, unit, building)
    # A building may have been put on a road's line since it was ordered.
    spot, grid = job_spot(world, job), world.grid_of(unit)
    return walk_to(world, unit, grid.nearest_open(spot), _SPADE_REACH)


def walk_up_to_work(world: World, unit: Unit, building: Building) -> Walk:
    go_outside(world, unit)
    if gap(world, unit, building) <= _HAMMER_REACH:
        return Walk.ARRIVED
    return walk_up_to(world, unit, building.footprint, _HAMMER_REACH)


def swing_hammer(world: World, unit: Unit, at: Point) -> None:
    wake(world, unit)  # work is done tick by tick
    if world.tick - unit.acted_at >= world.rules.combat.blow_ticks:
        unit.acted_at, unit.faced = world.tick, at
