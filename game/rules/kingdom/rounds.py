"""Which collector is sent to which till."""

import math

from game.content.geometry import Point
from game.content.units import Role
from game.rules.kingdom.attention import slack, wake
from game.rules.kingdom.black_spots import passes_any, shunned_places
from game.rules.kingdom.detours import wary_route
from game.rules.kingdom.entities import Building, Step, Task, Unit
from game.rules.kingdom.senses import is_monster_seen_near, monsters_seen_near
from game.rules.kingdom.state import Kingdom


def collector_for(kingdom: Kingdom, building: Building) -> Unit | None:
    """The one who is on the way there, or at its till."""
    for unit in kingdom.people(Role.COLLECTOR):
        if unit.task.target == building.id and unit.task.step in (Step.FETCHING, Step.EMPTYING):
            return unit
    return None


def is_worth_a_trip(kingdom: Kingdom, building: Building) -> bool:
    full_enough = building.till.gold >= kingdom.policy.threshold
    return building.urgent or (full_enough and not building.off_rounds)


def keeps_collectors(kingdom: Kingdom, building: Building) -> bool:
    kind = kingdom.building_type(building)
    return building.level > 0 and kingdom.content.keeps(kind, Role.COLLECTOR)


def send_collectors(kingdom: Kingdom) -> None:
    tills = [
        till
        for till in kingdom.town()
        if is_worth_a_trip(kingdom, till) and kingdom.tick >= till.put_off_until
    ]
    resting = [
        unit
        for unit in (kingdom.people(Role.COLLECTOR) if tills else ())
        if unit.task.step is Step.IDLE and unit.inside == unit.home
    ]
    # The longest at home goes first; of those who have never been out, the newest.
    resting.sort(key=lambda unit: (unit.came_home_at, -unit.id))
    for till in sorted(tills, key=lambda till: (not till.urgent, -till.till.gold)):
        if not resting or collector_for(kingdom, till):
            continue
        eligible = _eligible(kingdom, till, resting)
        if unit := _first_with_a_safe_way(kingdom, eligible, till):
            resting.remove(unit)
            _send(kingdom, unit, till)
        elif eligible:
            till.put_off_until = kingdom.tick + kingdom.rules.taxes.put_off_ticks
        if eligible and slack(kingdom) > 1:
            break  # finding a way through a great war is enough for one tick


def _eligible(kingdom: Kingdom, till: Building, resting: list[Unit]) -> list[Unit]:
    """Those who live near it, in turn. Others go only if no one does, or if it is urgent."""
    reach, door = kingdom.rules.taxes.home_range, till.footprint.door
    distances = {
        home.id: home.footprint.distance(till.footprint)
        for home in kingdom.town()
        if keeps_collectors(kingdom, home) and kingdom.grid.joined(home.footprint.door, door)
    }
    able = [unit for unit in resting if unit.home in distances]
    near = [unit for unit in able if distances[unit.home] <= reach]
    if near or (any(each <= reach for each in distances.values()) and not till.urgent):
        return near
    return sorted(able, key=lambda unit: distances[unit.home])


def _send(kingdom: Kingdom, unit: Unit, till: Building) -> None:
    unit.task = Task(Step.FETCHING, till.id)
    wake(kingdom, unit)
    way = _way(kingdom, unit, till) if kingdom.black_spots else []
    for spot in kingdom.black_spots:
        if passes_any(kingdom, way, [spot.at]):
            spot.scout = unit.id


def _first_with_a_safe_way(kingdom: Kingdom, eligible: list[Unit], till: Building) -> Unit | None:
    tried = set[int]()  # those of one house would all go the same way
    for unit in eligible:
        if unit.home not in tried and _way_is_safe(kingdom, unit, till):
            return unit
        tried.add(unit.home)
    return None


def _way_is_safe(kingdom: Kingdom, unit: Unit, till: Building) -> bool:
    """A way that was shunned is tried again by only one collector at a time."""
    start, end = kingdom.buildings[unit.home].footprint.door, till.footprint.door
    if is_monster_seen_near(kingdom, end, kingdom.policy.caution):
        return False
    monsters = monsters_seen_near(kingdom, start, math.dist(start, end) + kingdom.policy.caution)
    out = [each.id for each in kingdom.people(Role.COLLECTOR) if each.task.step is not Step.IDLE]
    on_trial = [spot.at for spot in kingdom.black_spots if spot.scout in out]
    dangers = [*shunned_places(kingdom), *on_trial, *map(kingdom.position, monsters)]
    return not (dangers and passes_any(kingdom, _way(kingdom, unit, till), dangers))


def _way(kingdom: Kingdom, unit: Unit, till: Building) -> list[Point]:
    start = kingdom.buildings[unit.home].footprint.door
    return [start, *wary_route(kingdom, start, till.footprint.door)]
