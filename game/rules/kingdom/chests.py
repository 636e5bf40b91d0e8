"""Gold that lies on the ground: loot, treasure and what the dead were carrying."""

import math
from collections.abc import Sequence

from game.content.geometry import Point
from game.rules.kingdom.accounts import Account, Flow, Holder
from game.rules.kingdom.careers import living_heroes
from game.rules.kingdom.entities import Chest, Unit
from game.rules.kingdom.events import Happening
from game.rules.kingdom.gold import shares, transfer
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.stats import character
from game.rules.kingdom.tidings import announce
from game.rules.kingdom.tills import levy, note_revenue

_HEAP_RADIUS = 2.0  # loot that falls this near a pouch of the same owners goes into it


def leave_spoils(
    kingdom: Kingdom, at: Point, gold: int, claimants: Sequence[Unit] = (), *, is_loot: bool = False
) -> None:
    """Gold that is new to the world. It is shared among `claimants`, whoever picks it up."""
    if gold:
        ids = [unit.id for unit in claimants]
        pouches = (it for it in kingdom.chests.values() if it.is_loot and it.claimants == ids)
        heap = next((it for it in pouches if math.dist(it.at, at) <= _HEAP_RADIUS), None)
        chest = heap if heap and is_loot else _add_chest(kingdom, at)
        chest.is_loot, chest.claimants = is_loot, ids
        transfer(kingdom, kingdom.ledger.outside, chest.contents, gold, Flow.SPOILS)


def drop_purse(kingdom: Kingdom, unit: Unit) -> None:
    if unit.purse.gold:
        chest = _add_chest(kingdom, kingdom.position(unit))
        chest.is_taxes = unit.hero is None
        transfer(kingdom, unit.purse, chest.contents, unit.purse.gold, Flow.DROPPED)


def open_chest(kingdom: Kingdom, chest: Chest, opener: Unit) -> None:
    flow = Flow.LOOT if chest.is_loot else Flow.CHESTS
    takers = living_heroes(kingdom, chest.claimants) or [opener]
    for unit, share in shares(chest.contents.gold, takers):
        luck = character(kingdom, unit).luck
        found = int(share * luck)
        transfer(kingdom, chest.contents, unit.purse, min(share, found), flow)
        transfer(kingdom, kingdom.ledger.outside, unit.purse, max(found - share, 0), flow)
        if guild := kingdom.buildings.get(unit.home):
            note_revenue(kingdom, guild, levy(kingdom, unit.purse, guild, found, Flow.LOOT_LEVY))
        announce(kingdom, unit, Happening.LOOTED, amount=found)
    transfer(kingdom, chest.contents, kingdom.ledger.outside, chest.contents.gold, Flow.LOST)
    del kingdom.chests[chest.id]


def _add_chest(kingdom: Kingdom, at: Point) -> Chest:
    at = kingdom.grid.nearest_open(at)
    chest = Chest(kingdom.new_id(), at, Account(Holder.CHEST), known=kingdom.in_sight(at))
    kingdom.chests[chest.id] = chest
    return chest
