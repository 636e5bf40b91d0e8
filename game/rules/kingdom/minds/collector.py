"""A collector walks to a till, empties it and carries the gold home."""

from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.careers import announce
from game.rules.kingdom.entities import Building, Step, Task, Unit
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.gold import transfer
from game.rules.kingdom.minds.habits import take_cover
from game.rules.kingdom.population import refuge
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import AT_DOOR, Walk, walk_inside, walk_to


def act(kingdom: Kingdom, unit: Unit) -> None:
    if not take_cover(kingdom, unit):
        _do_rounds(kingdom, unit)
    if unit.inside and (gold := unit.purse.gold):
        transfer(kingdom, unit.purse, kingdom.treasury, gold, Flow.TAXES)
        announce(kingdom, unit, Happening.TAXES_DELIVERED, amount=gold)


def _do_rounds(kingdom: Kingdom, unit: Unit) -> None:
    task, building = unit.task, kingdom.buildings.get(unit.task.target)
    if task.step is Step.FETCHING and building:
        walk = walk_to(kingdom, unit, building.footprint.door, AT_DOOR)
        if walk is Walk.ARRIVED:
            until = kingdom.tick + kingdom.rules.taxes.emptying_ticks
            unit.task = Task(Step.EMPTYING, building.id, until=until)
        elif walk is Walk.NO_WAY:
            unit.task = Task(Step.RETURNING)
    elif task.step is Step.EMPTYING and building:
        if kingdom.tick >= task.until:
            _empty(kingdom, unit, building)
    elif unit.inside:
        till = _fullest_till(kingdom, unit)
        unit.task = Task(Step.FETCHING, till.id) if till else Task()
    else:
        unit.task = Task(Step.RETURNING)
        walk_inside(kingdom, unit, refuge(kingdom, unit))


def _empty(kingdom: Kingdom, unit: Unit, building: Building) -> None:
    gold = min(building.till.gold, kingdom.rules.taxes.load)
    transfer(kingdom, building.till, unit.purse, gold, Flow.COLLECTED)
    at = building.footprint.door
    kingdom.events.append(Event(Happening.TILL_EMPTIED, at, building.id, building.kind, gold))
    unit.task = Task(Step.RETURNING)


def _fullest_till(kingdom: Kingdom, unit: Unit) -> Building | None:
    rules = kingdom.rules
    tills = [each for each in kingdom.town() if each.till.gold >= rules.taxes.threshold]
    if not tills:
        return None
    taken = {
        other.task.target
        for other in kingdom.units.values()
        if other.task.step in (Step.FETCHING, Step.EMPTYING)
    }
    free = (
        till
        for till in tills
        if till.id not in taken
        and kingdom.grid.joined(kingdom.position(unit), till.footprint.door)
        and not kingdom.monsters_seen_near(till.footprint.door, rules.townsfolk.flee_distance)
    )
    return max(free, key=lambda till: till.till.gold, default=None)
