"""Far kills leave pelts. A hero is `owed` their worth until it passes a till."""

import math

from game import limits
from game.content.fields import TICKS_PER_SECOND
from game.content.geometry import Point
from game.rules.kingdom.boons.holding import boon_of
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.tills import earn
from game.rules.kingdom.emit import emit_about, emit_at
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.world import World

_IN_PASSING = 4.0  # tiles from a till's building


def skin(world: World, crown: Crown, at: Point, loot: int, fighters: list[Unit]) -> None:
    """Give the pelt to the nearest of the crown's heroes who had a hand in the kill."""
    boon, castle = boon_of(world, crown, lambda it: it.pelts), world.buildings.get(crown.castle)
    if not (boon and castle) or castle.footprint.gap(at) < boon[1].beyond:
        return
    own = (it for it in fighters if it.owner == crown.id)
    hero = min(own, key=lambda it: math.dist(world.position(it), at), default=None)
    if hero and (worth := loot * boon[1].percent // 100):
        hero.owed = min(hero.owed + worth, limits.NUMBER)
        emit_about(world, hero, EventKind.PELT_TAKEN, boon[0], worth)


def sell_pelts(world: World, crown: Crown) -> None:
    if world.tick % TICKS_PER_SECOND or not boon_of(world, crown, lambda it: it.pelts):
        return
    tills = [it for it in world.town(crown) if it.level and world.building_type(it).till]
    for hero in (unit for unit, _ in world.heroes(crown) if unit.owed):
        here = world.position(hero)
        for building in (it for it in tills if it.footprint.gap(here) <= _IN_PASSING):
            gold = min(hero.owed, world.rules.taxes.till_capacity - building.till.gold)
            if gold > 0:
                hero.owed -= gold
                earn(world, building, gold, Flow.INCOME)
                emit_at(world, building, EventKind.TILL_BLESSED, gold)
