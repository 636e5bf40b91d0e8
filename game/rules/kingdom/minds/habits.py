"""Ways that several minds share: wandering about, going home, and running from monsters."""

import math

from game.content.geometry import Point, Rect, tile_of
from game.rules.kingdom.attention import wake_soon
from game.rules.kingdom.entities import Building, Step, Task, Unit
from game.rules.kingdom.population import refuge, scattered
from game.rules.kingdom.senses import threat_to
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import Walk, back_away, run_for, walk_inside, walk_to

_STROLL_TICKS_PER_TILE = 12  # after this long, whoever stands on the spot can keep it
_BERTH = 2  # a way that passes within this many tiles of a monster is no way past it


def wander(kingdom: Kingdom, unit: Unit, around: Point, distance: float) -> None:
    task = unit.task
    if task.step is Step.WANDERING:
        walk = walk_to(kingdom, unit, task.spot, idly=True)
        if walk is Walk.ARRIVED and distance < 1:
            # Such strolls never add up to a tile, and would count as getting nowhere.
            kingdom.bodies.trying[unit.slot] = 0
        if kingdom.tick >= task.until or walk is not Walk.UNDER_WAY:
            pause = kingdom.dice.roll(kingdom.rules.townsfolk.pause_ticks)
            unit.task = Task(until=kingdom.tick + pause)
    elif kingdom.tick >= task.until:
        grid = kingdom.grid_of(unit)
        here, spot = kingdom.position(unit), scattered(kingdom, around, distance, grid)
        # A stroll is not worth planning a route for, but the way back from afar is.
        strayed = math.dist(here, around) > distance * math.sqrt(2)
        if strayed or grid.is_clear(here, spot):
            allowed = math.ceil(math.dist(here, spot) * _STROLL_TICKS_PER_TILE)
            unit.task = Task(Step.WANDERING, spot=spot, until=kingdom.tick + allowed)
            walk_to(kingdom, unit, spot, idly=True)


def go_home(kingdom: Kingdom, unit: Unit) -> None:
    is_home = walk_inside(kingdom, unit, refuge(kingdom, unit)) is Walk.ARRIVED
    unit.task = Task(Step.IDLE if is_home else Step.RETURNING)


def take_cover(kingdom: Kingdom, unit: Unit, distance: float) -> bool:
    """Run indoors from a monster this near, and stay in for a while. True as long as that takes."""
    threat = threat_to(kingdom, unit, distance)
    if threat:
        unit.task = Task(Step.FLEEING, unit.inside or _shelter(kingdom, unit, threat))
    if unit.task.step is Step.FLEEING:
        if _has_got_clear(kingdom, unit, threat):
            lie_low(kingdom, unit)
    elif unit.task.step is Step.HIDING and kingdom.tick >= unit.task.until:
        unit.task = Task()
    return unit.task.step in (Step.FLEEING, Step.HIDING)


def lie_low(kingdom: Kingdom, unit: Unit) -> None:
    unit.task = Task(Step.HIDING, until=kingdom.tick + kingdom.rules.townsfolk.hide_ticks)


def _has_got_clear(kingdom: Kingdom, unit: Unit, threat: Unit | None) -> bool:
    """One tick of flight. Whoever is cut off from every door backs off and lies low outdoors."""
    if shelter := kingdom.buildings.get(unit.task.target):
        return run_for(kingdom, unit, shelter, threat) is not Walk.UNDER_WAY
    if threat:
        back_away(kingdom, unit, kingdom.position(threat))
        wake_soon(kingdom, unit)
    return threat is None


def _shelter(kingdom: Kingdom, unit: Unit, threat: Unit) -> int:
    """The nearest door that it can reach before the monster does; else home, if it can get by."""
    here, there = kingdom.position(unit), kingdom.position(threat)

    def is_ahead(building: Building) -> bool:
        door = building.footprint.door
        return bool(building.level) and math.dist(here, door) < math.dist(there, door)

    chosen = kingdom.buildings.get(unit.task.target) if unit.task.step is Step.FLEEING else None
    if chosen and is_ahead(chosen):
        return chosen.id
    barred = Rect(*tile_of(there), 1, 1).grown(_BERTH)
    ways = kingdom.grid.reach(here, None if barred.holds(here) else barred)
    doors = sorted(
        filter(is_ahead, kingdom.town()), key=lambda each: math.dist(here, each.footprint.door)
    )
    for building in (*doors, chosen or refuge(kingdom, unit)):
        x, y = building.footprint.door_tile
        if ways[y, x]:
            return building.id
    return 0
