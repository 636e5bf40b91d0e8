"""Ways that several minds share: wandering about, going home, and running from monsters."""

import math

from game.content.geometry import Point, Rect, tile_of
from game.rules.kingdom.ai.scheduler import wake_soon
from game.rules.kingdom.entities import Building, Step, Task, Unit
from game.rules.kingdom.movement.routes import Walk, back_away, run_for, walk_inside, walk_to
from game.rules.kingdom.movement.senses import fright_of
from game.rules.kingdom.town.population import refuge, scattered
from game.rules.kingdom.world import World

_STROLL_TICKS_PER_TILE = 12  # after this long, whoever stands on the spot can keep it
_BERTH = 2  # a way that passes within this many tiles of a monster is no way past it


def wander(world: World, unit: Unit, around: Point, distance: float) -> None:
    task = unit.task
    if task.step is Step.WANDERING:
        walk = walk_to(world, unit, task.spot, idly=True)
        if walk is Walk.ARRIVED and distance < 1:
            # Such strolls never add up to a tile, and would count as getting nowhere.
            world.bodies.trying[unit.slot] = 0
        if world.tick >= task.until or walk is not Walk.UNDER_WAY:
            pause = world.dice_of(unit.owner).roll(world.rules.townsfolk.pause_ticks)
            unit.task = Task(until=world.tick + pause)
    elif world.tick >= task.until:
        grid = world.grid_of(unit)
        here, spot = world.position(unit), scattered(world, unit.owner, around, distance, grid)
        # A stroll is not worth planning a route for, but the way back from afar is.
        strayed = math.dist(here, around) > distance * math.sqrt(2)
        if strayed or grid.is_clear(here, spot):
            allowed = math.ceil(math.dist(here, spot) * _STROLL_TICKS_PER_TILE)
            unit.task = Task(Step.WANDERING, spot=spot, until=world.tick + allowed)
            walk_to(world, unit, spot, idly=True)


def go_home(world: World, unit: Unit) -> None:
    is_home = walk_inside(world, unit, refuge(world, unit)) is Walk.ARRIVED
    unit.task = Task(Step.IDLE if is_home else Step.RETURNING)


def take_cover(world: World, unit: Unit, distance: float) -> bool:
    """Run indoors from a monster this near, and stay in for a while. True as long as that takes."""
    threat = fright_of(world, unit, distance)
    if threat:
        unit.task = Task(Step.FLEEING, unit.inside or _shelter(world, unit, threat))
    if unit.task.step is Step.FLEEING:
        if _has_got_clear(world, unit, threat):
            lie_low(world, unit)
    elif unit.task.step is Step.HIDING and world.tick >= unit.task.until:
        unit.task = Task()
    return unit.task.step in (Step.FLEEING, Step.HIDING)


def lie_low(world: World, unit: Unit) -> None:
    unit.task = Task(Step.HIDING, until=world.tick + world.rules.townsfolk.hide_ticks)


def _has_got_clear(world: World, unit: Unit, threat: Unit | None) -> bool:
    """One tick of flight. Whoever is cut off from every door backs off and lies low outdoors."""
    if shelter := world.buildings.get(unit.task.target):
        return run_for(world, unit, shelter, threat) is not Walk.UNDER_WAY
    if threat:
        back_away(world, unit, world.position(threat))
        wake_soon(world, unit)
    return threat is None


def _shelter(world: World, unit: Unit, threat: Unit) -> int:
    """The nearest door that it can reach before the monster does; else home, if it can get by."""
    here, there = world.position(unit), world.position(threat)

    def is_ahead(building: Building) -> bool:
        door = building.footprint.door
        return bool(building.level) and math.dist(here, door) < math.dist(there, door)

    chosen = world.buildings.get(unit.task.target) if unit.task.step is Step.FLEEING else None
    if chosen and is_ahead(chosen):
        return chosen.id
    barred = Rect(*tile_of(there), 1, 1).grown(_BERTH)
    ways = world.grid_of(unit).reach(here, None if barred.holds(here) else barred)
    doors = sorted(
        filter(is_ahead, world.town(world.crown_of(unit))),
        key=lambda each: math.dist(here, each.footprint.door),
    )
    for building in (*doors, chosen or refuge(world, unit)):
        x, y = building.footprint.door_tile
        if ways[y, x]:
            return building.id
    return 0
