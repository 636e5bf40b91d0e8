"""A collector walks to the till that it is sent to, empties it and carries the gold home."""

from game.rules.kingdom.ai.roles.common import go_home, lie_low, take_cover
from game.rules.kingdom.ai.scheduler import wake
from game.rules.kingdom.economy.black_spots import passes_any, shunned_places, take_fright
from game.rules.kingdom.economy.collection import put_off
from game.rules.kingdom.economy.gold import transfer
from game.rules.kingdom.economy.tills import collectors_load
from game.rules.kingdom.economy.trade import is_far
from game.rules.kingdom.emit import emit, emit_about
from game.rules.kingdom.entities import Building, Hazard, Step, Task, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.movement.routes import AT_DOOR, Walk, walk_to
from game.rules.kingdom.town.population import refuge
from game.rules.kingdom.world import World


def act(world: World, unit: Unit) -> None:
    crown = world.crown_of(unit)
    was_out, caution = not unit.inside, crown.policy.caution
    if was_out and unit.task.step is not Step.FLEEING:
        take_fright(world, unit)
    if take_cover(world, unit, caution):
        unit.has_fled = True
    else:
        _do_rounds(world, unit)
    if unit.inside == refuge(world, unit).id:
        if unit.has_fled and unit.task.step is Step.IDLE:  # he first hid somewhere else
            lie_low(world, unit)
        unit.has_fled = False
        unit.came_home_at = world.tick if was_out else unit.came_home_at
        if gold := unit.purse.gold:
            transfer(world, unit.purse, crown.treasury, gold, unit.load_flow)
            crown.tally.from_afar += min(unit.from_afar, gold)
            unit.from_afar = 0
            emit_about(world, unit, EventKind.TAXES_DELIVERED, amount=gold)


def _do_rounds(world: World, unit: Unit) -> None:
    task, building = unit.task, world.buildings.get(unit.task.target)
    if task.step is Step.FETCHING and building and not _is_called_back(world, unit, building):
        walk = walk_to(world, unit, building.footprint.door, AT_DOOR)
        if walk is Walk.ARRIVED:
            until = world.tick + world.rules.taxes.emptying_ticks
            unit.task = Task(Step.EMPTYING, building.id, until=until)
        elif walk is Walk.NO_WAY:
            unit.task = Task(Step.RETURNING)
    elif task.step is Step.EMPTYING and building:
        if world.tick >= task.until:
            _empty(world, unit, building)
        wake(world, unit, task.until)
    else:
        go_home(world, unit)


def _is_called_back(world: World, unit: Unit, till: Building) -> bool:
    """The till has been taken off the rounds, or another carrier has come to grief on the way."""
    crown = world.crown_of(unit)
    ahead = [world.position(unit), *(unit.route.waypoints if unit.route else ())]
    if passes_any(world, crown, ahead, shunned_places(world, crown)):
        put_off(world, till, Hazard.BLACK_SPOT)
        return True
    return till.off_rounds and not till.urgent


def _empty(world: World, unit: Unit, building: Building) -> None:
    gold = min(building.till.gold, collectors_load(world, world.crown_of(unit)))
    transfer(world, building.till, unit.purse, gold, Flow.COLLECTED)
    unit.load_flow = Flow.TRADE if world.building_type(building).trade else Flow.TAXES
    unit.from_afar = gold * is_far(world, world.crown_of(unit), building)
    building.urgent = False
    at = building.footprint.door
    emit(
        world,
        Event(EventKind.TILL_EMPTIED, at, building.id, building.kind, gold),
        world.crown_of(unit).id,
    )
    unit.task = Task(Step.RETURNING)
