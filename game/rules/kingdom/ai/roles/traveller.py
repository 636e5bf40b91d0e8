"""A traveller walks where it is sent, and waits for a way to open or for danger to pass."""

import math

from game.rules.kingdom.ai.scheduler import times_passed, wake_soon
from game.rules.kingdom.combat.healing import heal
from game.rules.kingdom.entities import NEUTRAL, NEVER, Step, Task, Unit
from game.rules.kingdom.entities.unit import Journey
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.movement.journeys import is_at, spot_at, tell_of
from game.rules.kingdom.movement.routes import Walk, back_away, walk_to
from game.rules.kingdom.movement.senses import foes_of, troubles_neutrals
from game.rules.kingdom.world import World

_ON_THE_TILE, _NEAR_ENOUGH = 0.3, 1.5


def act(world: World, unit: Unit) -> None:
    if _takes_fright(world, unit):
        return
    heal(world, unit, times_passed(world, unit, world.rules.combat.monster_mend_ticks))
    if unit.journey:
        _travel(world, unit, unit.journey)
    else:
        unit.task = Task()
        walk_to(world, unit, unit.origin, _NEAR_ENOUGH)


def _travel(world: World, unit: Unit, journey: Journey) -> None:
    here = world.position(unit)
    while len(journey.stops) > 1 and is_at(world, unit, journey.stops[0]):
        del journey.stops[0]
        unit.task = Task()
    if not (unit.task.step is Step.TRAVELLING and world.grid_of(unit).joined(here, unit.task.spot)):
        spot, was_stranded = spot_at(world, unit, journey.stops[0]), unit.task.step is Step.STRANDED
        unit.task = Task(Step.TRAVELLING, spot=spot) if spot else Task(Step.STRANDED)
        journey.start, unit.route = here, None
        if was_stranded == bool(spot):
            kind = EventKind.TRAVELLER_SET_OUT if spot else EventKind.TRAVELLER_STRANDED
            tell_of(world, unit, kind)
        if not spot:
            return
    if is_at(world, unit, journey.stops[0]) and math.dist(here, unit.task.spot) <= _NEAR_ENOUGH:
        unit.origin, unit.journey, unit.task = here, None, Task()
        tell_of(world, unit, EventKind.TRAVELLER_ARRIVED)
    elif walk_to(world, unit, unit.task.spot, _ON_THE_TILE) is Walk.NO_WAY:
        unit.route = None  # it was planned before the land changed


def _takes_fright(world: World, unit: Unit) -> bool:
    rules, journey = world.rules.travellers, unit.journey
    threats = [it for it in foes_of(world, unit, rules.wariness) if _can_come_at(world, it, unit)]
    if journey and not threats:
        journey.frightened_at = NEVER
    if not threats:
        return False
    if journey:
        if journey.frightened_at == NEVER:
            journey.frightened_at = world.tick
        stirred_at = max(journey.frightened_at, *(it.acted_at for it in threats))
        if world.tick - stirred_at > rules.patience_ticks:
            return False
    there = world.position(threats[0])
    must_run = math.dist(world.position(unit), there) <= rules.caution and _is_alone(world, unit)
    unit.task = Task(Step.FLEEING if must_run and back_away(world, unit, there) else Step.WARY)
    wake_soon(world, unit)
    return True


def _is_alone(world: World, unit: Unit) -> bool:
    """With a hero at hand it stands its ground, since running would draw the enemy out of reach."""
    near = world.bodies.near(world.position(unit), world.rules.travellers.caution, (unit.owner,))
    return not any(world.units[it].hero for it in near)


def _can_come_at(world: World, foe: Unit, unit: Unit) -> bool:
    """One that can only shoot from across water is best walked past."""
    is_heeded = unit.owner != NEUTRAL or troubles_neutrals(world, foe)
    return is_heeded and world.grid_of(foe).joined(world.position(foe), world.position(unit))
