"""A collector walks to the till that it is sent to, empties it and carries the gold home."""

from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.attention import wake
from game.rules.kingdom.black_spots import passes_any, shunned_places, take_fright
from game.rules.kingdom.entities import Building, Hazard, Step, Task, Unit
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.gold import transfer
from game.rules.kingdom.minds.habits import go_home, lie_low, take_cover
from game.rules.kingdom.population import refuge
from game.rules.kingdom.rounds import put_off
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.tidings import announce
from game.rules.kingdom.walking import AT_DOOR, Walk, walk_to


def act(kingdom: Kingdom, unit: Unit) -> None:
    was_out, caution = not unit.inside, kingdom.policy.caution
    if was_out and unit.task.step is not Step.FLEEING:
        take_fright(kingdom, unit)
    if take_cover(kingdom, unit, caution):
        unit.has_fled = True
    else:
        _do_rounds(kingdom, unit)
    if unit.inside == refuge(kingdom, unit).id:
        if unit.has_fled and unit.task.step is Step.IDLE:  # he first hid somewhere else
            lie_low(kingdom, unit)
        unit.has_fled = False
        unit.came_home_at = kingdom.tick if was_out else unit.came_home_at
        if gold := unit.purse.gold:
            transfer(kingdom, unit.purse, kingdom.treasury, gold, unit.load_flow)
            announce(kingdom, unit, Happening.TAXES_DELIVERED, amount=gold)


def _do_rounds(kingdom: Kingdom, unit: Unit) -> None:
    task, building = unit.task, kingdom.buildings.get(unit.task.target)
    if task.step is Step.FETCHING and building and not _is_called_back(kingdom, unit, building):
        walk = walk_to(kingdom, unit, building.footprint.door, AT_DOOR)
        if walk is Walk.ARRIVED:
            until = kingdom.tick + kingdom.rules.taxes.emptying_ticks
            unit.task = Task(Step.EMPTYING, building.id, until=until)
        elif walk is Walk.NO_WAY:
            unit.task = Task(Step.RETURNING)
    elif task.step is Step.EMPTYING and building:
        if kingdom.tick >= task.until:
            _empty(kingdom, unit, building)
        wake(kingdom, unit, task.until)
    else:
        go_home(kingdom, unit)


def _is_called_back(kingdom: Kingdom, unit: Unit, till: Building) -> bool:
    """The till has been taken off the rounds, or another carrier has come to grief on the way."""
    ahead = [kingdom.position(unit), *(unit.route.waypoints if unit.route else ())]
    if passes_any(kingdom, ahead, shunned_places(kingdom)):
        put_off(kingdom, till, Hazard.BLACK_SPOT)
        return True
    return till.off_rounds and not till.urgent


def _empty(kingdom: Kingdom, unit: Unit, building: Building) -> None:
    gold = min(building.till.gold, kingdom.rules.taxes.load)
    transfer(kingdom, building.till, unit.purse, gold, Flow.COLLECTED)
    unit.load_flow = Flow.TRADE if kingdom.building_type(building).trade else Flow.TAXES
    building.urgent = False
    at = building.footprint.door
    kingdom.events.append(Event(Happening.TILL_EMPTIED, at, building.id, building.kind, gold))
    unit.task = Task(Step.RETURNING)
