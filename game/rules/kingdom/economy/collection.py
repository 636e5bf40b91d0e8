"""Which collector is sent to which till."""

import math

from game.content.definitions.units import Role
from game.content.geometry import Point
from game.rules.kingdom.ai.scheduler import wake
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.black_spots import passes_any, shunned_places
from game.rules.kingdom.economy.detours import wary_route
from game.rules.kingdom.entities import Building, Hazard, Step, Task, Unit
from game.rules.kingdom.movement.senses import is_monster_seen_near, monsters_seen_near
from game.rules.kingdom.world import World


def collector_for(world: World, building: Building) -> Unit | None:
    """The collector who is walking to this building's till, or emptying it."""
    for unit in world.people(world.crown_of(building), Role.COLLECTOR):
        if unit.task.target == building.id and unit.task.step in (Step.FETCHING, Step.EMPTYING):
            return unit
    return None


def is_filling_at_a_fair(world: World, building: Building) -> bool:
    fair = world.crown_of(building).revels.fair
    return bool(fair and fair.ground == building.id and building.till.gold < world.rules.taxes.load)


def is_worth_a_trip(world: World, building: Building) -> bool:
    full_enough = building.till.gold >= world.crown_of(building).policy.threshold
    is_due = full_enough and not (building.off_rounds or is_filling_at_a_fair(world, building))
    return building.urgent or is_due


def keeps_collectors(world: World, building: Building) -> bool:
    kind = world.building_type(building)
    return building.level > 0 and world.content.keeps(kind, Role.COLLECTOR)


def is_free(collector: Unit) -> bool:
    return collector.task.step is Step.IDLE and collector.inside == collector.home


def put_off(world: World, till: Building, hazard: Hazard) -> None:
    till.put_off_until, till.put_off_by = world.tick + world.rules.taxes.put_off_ticks, hazard


def send_collectors(world: World, crown: Crown) -> None:
    tills = [
        till
        for till in world.town(crown)
        if is_worth_a_trip(world, till) and world.tick >= till.put_off_until
    ]
    resting = list(filter(is_free, world.people(crown, Role.COLLECTOR))) if tills else []
    # Whoever has been home longest goes first; of those never sent out, the newest.
    resting.sort(key=lambda unit: (unit.came_home_at, -unit.id))
    for till in sorted(tills, key=lambda till: (not till.urgent, -till.till.gold)):
        if not resting or collector_for(world, till):
            continue
        eligible = in_line_for(world, till, resting)
        if unit := _send_or_put_off(world, eligible, till):
            resting.remove(unit)


def homes_in_reach(world: World, till: Building) -> dict[int, float]:
    """The distance to each building whose collectors can walk to this till."""
    door = till.footprint.door
    return {
        home.id: home.footprint.distance(till.footprint)
        for home in world.town(world.crown_of(till))
        if keeps_collectors(world, home) and world.grid_of(till).joined(home.footprint.door, door)
    }


def in_line_for(world: World, till: Building, collectors: list[Unit]) -> list[Unit]:
    """The collectors who may go to a till, in order.

    Those who live near it are eligible. Others are only if none lives near, or if the till is
    urgent.
    """
    reach, distances = world.rules.taxes.home_range, homes_in_reach(world, till)
    able = [unit for unit in collectors if unit.home in distances]
    near = [unit for unit in able if distances[unit.home] <= reach]
    if near or (any(each <= reach for each in distances.values()) and not till.urgent):
        return near
    return sorted(able, key=lambda unit: distances[unit.home])


def _send(world: World, unit: Unit, till: Building) -> None:
    crown = world.crown_of(unit)
    unit.task = Task(Step.FETCHING, till.id)
    wake(world, unit)
    way = _way(world, unit, till) if crown.black_spots else []
    for spot in crown.black_spots:
        if passes_any(world, crown, way, [spot.at]):
            spot.scout = unit.id


def _send_or_put_off(world: World, eligible: list[Unit], till: Building) -> Unit | None:
    """Send the first collector who has a safe route, and return him."""
    hazards: dict[int, Hazard] = {}  # by home, since collectors of one home share a route
    for unit in eligible:
        if not (hazard := hazards.get(unit.home) or _hazard(world, unit, till)):
            _send(world, unit, till)
            return unit
        hazards[unit.home] = hazard
    if eligible:
        put_off(world, till, hazards[eligible[0].home])
    return None


def _hazard(world: World, unit: Unit, till: Building) -> Hazard | None:
    """What makes a collector's trip to a till unsafe, if anything.

    A route that was avoided is retried by only one collector at a time.
    """
    crown = world.crown_of(unit)
    start, end = world.buildings[unit.home].footprint.door, till.footprint.door
    if is_monster_seen_near(world, crown, end, crown.policy.caution):
        return Hazard.MONSTER_AT_TILL
    monsters = monsters_seen_near(world, crown, start, math.dist(start, end) + crown.policy.caution)
    out = [
        each.id for each in world.people(crown, Role.COLLECTOR) if each.task.step is not Step.IDLE
    ]
    on_trial = [spot.at for spot in crown.black_spots if spot.scout in out]
    shunned = [*shunned_places(world, crown), *on_trial]
    way = _way(world, unit, till) if monsters or shunned else []
    if passes_any(world, crown, way, [world.position(each) for each in monsters]):
        return Hazard.MONSTER_ON_THE_WAY
    return Hazard.BLACK_SPOT if passes_any(world, crown, way, shunned) else None


def _way(world: World, unit: Unit, till: Building) -> list[Point]:
    start = world.buildings[unit.home].footprint.door
    return [start, *wary_route(world, world.crown_of(unit), start, till.footprint.door)]
