"""A caravan walks from its post to the castle, unloads, and is paid when it is back."""

import math

from game.content.definitions.buildings import Trade
from game.rules.kingdom.economy.black_spots import passes_any, shunned_places, take_fright
from game.rules.kingdom.economy.tills import earn
from game.rules.kingdom.economy.trade import next_pay
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Building, Step, Task, Unit
from game.rules.kingdom.entities.abilities import HIDDEN
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.movement.routes import Walk, walk_inside
from game.rules.kingdom.world import World


def act(world: World, unit: Unit) -> None:
    castle, post = world.castle_of(world.crown_of(unit)), world.buildings.get(unit.home)
    if post is None:
        unit.task, unit.owed = Task(Step.RETURNING, castle.id), 0
        walk_inside(world, unit, castle)
        return
    trade = world.building_type(post).trade
    assert trade
    if unit.inside and not _sets_out(world, unit, post, castle):
        return
    if unit.task.step is not Step.FLEEING and take_fright(world, unit):
        here = world.position(unit)
        nearer = min(post, castle, key=lambda end: math.dist(here, end.footprint.door))
        unit.task = Task(Step.FLEEING, nearer.id)
    end = post if unit.task.target == post.id else castle
    if walk_inside(world, unit, end) is Walk.ARRIVED:
        _arrive(world, unit, post, trade)


def _sets_out(world: World, unit: Unit, post: Building, castle: Building) -> bool:
    crown = world.crown_of(unit)
    if world.tick < unit.task.until:
        return False
    start, end = post.footprint.door, castle.footprint.door
    if not world.grid_of(unit).joined(start, end):
        return False
    if not post.road or (unit.inside == post.id and unit.task.step is not Step.HIDING):
        post.road = [start, *world.grid_of(unit).route(start, end)]
    shunned = [] if world.has_flag(unit, HIDDEN) else shunned_places(world, crown)
    if take_fright(world, unit) or passes_any(world, crown, post.road, shunned):
        unit.task = Task(Step.HIDING)
        return False
    unit.task = Task(Step.RETURNING, post.id) if unit.owed else Task(Step.DELIVERING, castle.id)
    return True


def _arrive(world: World, unit: Unit, post: Building, trade: Trade) -> None:
    crown = world.crown_of(unit)
    if unit.inside != post.id:
        unit.owed = next_pay(world, crown, trade, post)
    elif unit.owed:
        earn(world, post, unit.owed, Flow.CARAVANS)
        crown.tally.caravan_trips += 1
        post.safe_trips += 1
        at = post.footprint.door
        emit(world, Event(EventKind.CARAVAN_PAID, at, post.id, post.kind, unit.owed), crown.id)
        unit.owed = 0
    unit.task = Task(until=world.tick + trade.loading_ticks)
