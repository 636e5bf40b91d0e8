"""Gold that lies on the ground: loot, treasure and what the dead were carrying."""

import math
from collections.abc import Sequence

from game.content.geometry import Point
from game.rules.kingdom.combat.stats import character
from game.rules.kingdom.economy.gold import shares, transfer
from game.rules.kingdom.economy.tills import levy, note_revenue
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Chest, Unit
from game.rules.kingdom.entities.accounts import Account, Flow, Holder
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.careers import living_heroes
from game.rules.kingdom.world import World

_HEAP_RADIUS = 2.0  # loot that falls this near a pouch of the same owners goes into it


def leave_spoils(
    world: World, at: Point, gold: int, claimants: Sequence[Unit] = (), *, is_loot: bool = False
) -> None:
    """Gold that is new to the world. It is shared among `claimants`, whoever picks it up."""
    if gold:
        ids = [unit.id for unit in claimants]
        pouches = (it for it in world.chests.values() if it.is_loot and it.claimants == ids)
        heap = next((it for it in pouches if math.dist(it.at, at) <= _HEAP_RADIUS), None)
        chest = heap if heap and is_loot else _add_chest(world, at)
        chest.is_loot, chest.claimants = is_loot, ids
        transfer(world, world.ledger.outside, chest.contents, gold, Flow.SPOILS)


def drop_purse(world: World, unit: Unit) -> None:
    if unit.purse.gold:
        chest = _add_chest(world, world.position(unit))
        chest.is_taxes = unit.hero is None
        transfer(world, unit.purse, chest.contents, unit.purse.gold, Flow.DROPPED)


def open_chest(world: World, chest: Chest, opener: Unit) -> None:
    flow = Flow.LOOT if chest.is_loot else Flow.CHESTS
    takers = living_heroes(world, chest.claimants) or [opener]
    for unit, share in shares(chest.contents.gold, takers):
        luck = character(world, unit).luck
        found = int(share * luck)
        transfer(world, chest.contents, unit.purse, min(share, found), flow)
        transfer(world, world.ledger.outside, unit.purse, max(found - share, 0), flow)
        if guild := world.buildings.get(unit.home):
            note_revenue(world, guild, levy(world, unit.purse, guild, found, Flow.LOOT_LEVY))
        emit_about(world, unit, EventKind.LOOTED, amount=found)
    transfer(world, chest.contents, world.ledger.outside, chest.contents.gold, Flow.LOST)
    del world.chests[chest.id]


def _add_chest(world: World, at: Point) -> Chest:
    at = world.grid.nearest_open(at)
    chest = Chest(world.new_id(), at, Account(Holder.CHEST), known=world.in_sight(at))
    world.chests[chest.id] = chest
    return chest
