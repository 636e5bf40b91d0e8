"""Ways that several minds share: wandering about, and running from monsters."""

import math

from game.content.geometry import Point
from game.rules.kingdom.entities import Step, Task, Unit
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


def take_cover(kingdom: Kingdom, unit: Unit) -> bool:
    """Run home from any monster, and stay in for a while. True as long as that takes."""
    townsfolk = kingdom.rules.townsfolk
    threats = kingdom.monsters_seen_near(kingdom.position(unit), townsfolk.flee_distance)
    if threats:
        unit.task = Task(Step.FLEEING)
    if unit.task.step is Step.FLEEING:
        threat = threats[0] if threats else None
        if run_for(kingdom, unit, refuge(kingdom, unit), threat) is Walk.ARRIVED:
            unit.task = Task(Step.HIDING, until=kingdom.tick + townsfolk.hide_ticks)
    elif unit.task.step is Step.HIDING and kingdom.tick >= unit.task.until:
        unit.task = Task()
    return unit.task.step in (Step.FLEEING, Step.HIDING)
