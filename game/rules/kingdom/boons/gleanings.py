"""Loot that falls near a till goes into it."""

from game.content.geometry import Point
from game.rules.kingdom.boons.holding import boon_of
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.tills import earn
from game.rules.kingdom.emit import emit_at
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.world import World


def glean(world: World, crown: Crown, at: Point, loot: int) -> int:
    """Put a share of some loot into the nearest till with room, and say how much that was."""
    if not (boon := boon_of(world, crown, lambda it: it.gleanings)):
        return 0
    terms, capacity = boon[1], world.rules.taxes.till_capacity
    tills = (it for it in world.town(crown) if it.level and world.building_type(it).till)
    near = (it for it in tills if it.till.gold < capacity and it.footprint.gap(at) <= terms.radius)
    building = min(near, key=lambda it: it.footprint.gap(at), default=None)
    gold = min(loot * terms.percent // 100, capacity - building.till.gold) if building else 0
    if building and gold:
        earn(world, building, gold, Flow.INCOME)
        emit_at(world, building, EventKind.TILL_BLESSED, gold)
    return gold
