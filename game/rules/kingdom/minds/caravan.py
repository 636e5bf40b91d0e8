"""A caravan walks from its post to the castle, unloads, and is paid when it is back."""

import math

from game.content.buildings import Trade
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.black_spots import passes_any, shunned_places, take_fright
from game.rules.kingdom.entities import Building, Step, Task, Unit
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.tills import earn
from game.rules.kingdom.trade import trip_pay
from game.rules.kingdom.walking import Walk, walk_inside


def act(kingdom: Kingdom, unit: Unit) -> None:
    castle, post = kingdom.buildings[kingdom.castle], kingdom.buildings.get(unit.home)
    if post is None:
        unit.task, unit.owed = Task(Step.RETURNING, castle.id), 0
        walk_inside(kingdom, unit, castle)
        return
    trade = kingdom.building_type(post).trade
    assert trade
    if unit.inside and not _sets_out(kingdom, unit, post, castle):
        return
    if unit.task.step is not Step.FLEEING and take_fright(kingdom, unit):
        here = kingdom.position(unit)
        nearer = min(post, castle, key=lambda end: math.dist(here, end.footprint.door))
        unit.task = Task(Step.FLEEING, nearer.id)
    end = post if unit.task.target == post.id else castle
    if walk_inside(kingdom, unit, end) is Walk.ARRIVED:
        _arrive(kingdom, unit, post, trade)


def _sets_out(kingdom: Kingdom, unit: Unit, post: Building, castle: Building) -> bool:
    if kingdom.tick < unit.task.until:
        return False
    start, end = post.footprint.door, castle.footprint.door
    if not kingdom.grid.joined(start, end):
        return False
    if not post.road or (unit.inside == post.id and unit.task.step is not Step.HIDING):
        post.road = [start, *kingdom.grid.route(start, end)]
    if take_fright(kingdom, unit) or passes_any(kingdom, post.road, shunned_places(kingdom)):
        unit.task = Task(Step.HIDING)
        return False
    unit.task = Task(Step.RETURNING, post.id) if unit.owed else Task(Step.DELIVERING, castle.id)
    return True


def _arrive(kingdom: Kingdom, unit: Unit, post: Building, trade: Trade) -> None:
    if unit.inside != post.id:
        unit.owed = trip_pay(kingdom, trade, post.footprint)
    elif unit.owed:
        earn(kingdom, post, unit.owed, Flow.CARAVANS)
        kingdom.tally.caravan_trips += 1
        at = post.footprint.door
        kingdom.events.append(Event(Happening.CARAVAN_PAID, at, post.id, post.kind, unit.owed))
        unit.owed = 0
    unit.task = Task(until=kingdom.tick + trade.loading_ticks)
