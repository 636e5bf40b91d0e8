"""Ways that several minds share: wandering about, and running from monsters."""

import math

from game.content.geometry import Point
from game.rules.kingdom.entities import Building, Step, Task, Unit
from game.rules.kingdom.population import refuge, scattered
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import Walk, run_for, walk_to

_STROLL_TICKS_PER_TILE = 12  # after this long, whoever stands on the spot can keep it


def wander(kingdom: Kingdom, unit: Unit, around: Point, distance: float) -> None:
    task = unit.task
    if task.step is Step.WANDERING:
        walk = walk_to(kingdom, unit, task.spot, idly=True)
        if kingdom.tick >= task.until or walk is not Walk.UNDER_WAY:
            pause = kingdom.dice.roll(kingdom.rules.townsfolk.pause_ticks)
            unit.task = Task(until=kingdom.tick + pause)
    elif kingdom.tick >= task.until:
        here, spot = kingdom.position(unit), scattered(kingdom, around, distance)
        # A stroll is not worth planning a route for, but the way back from afar is.
        strayed = math.dist(here, around) > distance * math.sqrt(2)
        if strayed or math.isfinite(kingdom.grid.line_cost(here, spot)):
            allowed = math.ceil(math.dist(here, spot) * _STROLL_TICKS_PER_TILE)
            unit.task = Task(Step.WANDERING, spot=spot, until=kingdom.tick + allowed)


def take_cover(kingdom: Kingdom, unit: Unit, distance: float) -> bool:
    """Run indoors from a monster this near, and stay in for a while. True as long as that takes."""
    threats = kingdom.monsters_seen_near(kingdom.position(unit), distance)
    threat = threats[0] if threats else None
    if threat:
        unit.task = Task(Step.FLEEING, unit.inside or _shelter(kingdom, unit, threat).id)
    if unit.task.step is Step.FLEEING:
        shelter = kingdom.buildings.get(unit.task.target) or refuge(kingdom, unit)
        if run_for(kingdom, unit, shelter, threat) is Walk.ARRIVED:
            unit.task = Task(Step.HIDING, until=kingdom.tick + kingdom.rules.townsfolk.hide_ticks)
    elif unit.task.step is Step.HIDING and kingdom.tick >= unit.task.until:
        unit.task = Task()
    return unit.task.step in (Step.FLEEING, Step.HIDING)


def _shelter(kingdom: Kingdom, unit: Unit, threat: Unit) -> Building:
    """The nearest door that it can reach before the monster does; failing that, home."""
    here, there = kingdom.position(unit), kingdom.position(threat)

    def is_open(building: Building) -> bool:
        door = building.footprint.door
        ahead = math.dist(here, door) < math.dist(there, door)
        return bool(building.level) and ahead and kingdom.grid.joined(here, door)

    chosen = kingdom.buildings.get(unit.task.target) if unit.task.step is Step.FLEEING else None
    if chosen and is_open(chosen):
        return chosen
    doors = filter(is_open, kingdom.town())
    home = chosen or refuge(kingdom, unit)
    return min(doors, key=lambda building: math.dist(here, building.footprint.door), default=home)
