"""Getting to a piece of work, and being seen at it."""

from game.content.geometry import Point
from game.rules.kingdom.attention import wake
from game.rules.kingdom.combat import gap
from game.rules.kingdom.entities import Building, Job, Unit
from game.rules.kingdom.population import go_outside
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import Walk, walk_to, walk_up_to
from game.rules.kingdom.works import job_spot

_HAMMER_REACH = 0.6
_SPADE_REACH = 1.6


def approach(kingdom: Kingdom, unit: Unit, job: Job) -> Walk:
    if building := kingdom.buildings.get(job.building):
        return walk_up_to_work(kingdom, unit, building)
    # A building may have been put on a road's line since it was ordered.
    spot, grid = job_spot(kingdom, job), kingdom.grid
    return walk_to(kingdom, unit, grid.nearest_open(spot), _SPADE_REACH)


def walk_up_to_work(kingdom: Kingdom, unit: Unit, building: Building) -> Walk:
    go_outside(kingdom, unit)
    if gap(kingdom, unit, building) <= _HAMMER_REACH:
        return Walk.ARRIVED
    return walk_up_to(kingdom, unit, building.footprint, _HAMMER_REACH)


def swing_hammer(kingdom: Kingdom, unit: Unit, at: Point) -> None:
    wake(kingdom, unit)  # work is done tick by tick
    if kingdom.tick - unit.acted_at >= kingdom.rules.combat.blow_ticks:
        unit.acted_at, unit.faced = kingdom.tick, at
