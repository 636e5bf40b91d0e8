"""What lies on the ground: loot, treasure, relics and what the dead were carrying."""

import math
from collections.abc import Sequence

from game.content.geometry import Point
from game.content.levels.level import PlacedChest
from game.rules.kingdom.combat.stats import character
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import pay_in, shares, transfer
from game.rules.kingdom.economy.tills import levy, note_revenue
from game.rules.kingdom.emit import emit, emit_about
from game.rules.kingdom.entities import NEUTRAL, Chest, Owner, Target, Unit
from game.rules.kingdom.entities.accounts import Account, Flow, Holder
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.heroes.bounties import settle_fetches
from game.rules.kingdom.heroes.careers import living_heroes
from game.rules.kingdom.heroes.relics import relics_of, stock, take_relics
from game.rules.kingdom.movement.memory import show_chest
from game.rules.kingdom.world import World

_HEAP_RADIUS = 2.0  # loot this near a pouch with the same claimants is added to it


def leave_spoils(
    world: World, at: Point, gold: int, claimants: Sequence[Unit] = (), *, is_loot: bool = False
) -> None:
    """Drop gold that is new to the world. It is shared among `claimants`, whoever picks it up."""
    if gold:
        ids = [unit.id for unit in claimants]
        pouches = (it for it in world.chests.values() if it.is_loot and it.claimants == ids)
        heap = next((it for it in pouches if math.dist(it.at, at) <= _HEAP_RADIUS), None)
        chest = heap if heap and is_loot else _add_chest(world, at)
        chest.is_loot, chest.claimants = is_loot, ids
        pay_in(world, chest.contents, gold, Flow.SPOILS)
        show_chest(world, chest)


def place_chest(world: World, placed: PlacedChest, *, heaps: bool = False) -> None:
    """Put down a chest that the map or an event gives. One that `heaps` joins a plain one there."""
    at = world.open_grid.nearest_open(placed.at)
    there = (it for it in world.chests.values() if it.at == at) if heaps else ()
    plain = (it for it in there if not (it.name or it.is_loot or it.claimants or it.load_of))
    chest = next(plain, None) or _add_chest(world, placed.at)
    chest.name = placed.name
    pay_in(world, chest.contents, placed.gold, Flow.SPOILS)
    stock(world, chest, placed.relics)
    show_chest(world, chest)


def drop_relics(world: World, holder: Target | Crown, at: Point) -> None:
    """Leave a holder's relics in a chest: that of its gold, if it has just dropped any."""
    if not (relics := relics_of(holder)):
        return
    grid, region = world.open_grid, 0
    if isinstance(holder, Unit) and world.unit_type(holder).flies:  # it may be over water
        slayers = living_heroes(world, holder.attackers)
        region = grid.region_at(world.position(slayers[0])) if slayers else 0
    at = grid.nearest_open(at, region)
    heaps = (it for it in world.chests.values() if it.at == at and not (it.is_loot or it.name))
    chest = next(heaps, None) or _add_chest(world, at)
    chest.relics += relics
    owner = holder.id if isinstance(holder, Crown) else holder.owner
    for relic in relics:
        emit(world, Event(EventKind.RELIC_DROPPED, at, chest.id, relic), owner)
    relics.clear()
    show_chest(world, chest)


def drop_purse(world: World, unit: Unit) -> None:
    is_a_load = not unit.hero and unit.owner in world.crowns
    load_of, at = unit.owner if is_a_load else NEUTRAL, world.position(unit)
    spill(world, unit.purse, at, load_of, of_the_dead=unit.owner in world.crowns)


def spill(
    world: World,
    account: Account,
    at: Point,
    load_of: Owner = NEUTRAL,
    *,
    of_the_dead: bool = False,
) -> None:
    """Leave all that an account holds on the ground."""
    if account.gold:
        chest = _add_chest(world, at)
        chest.load_of, chest.of_the_dead = load_of, of_the_dead
        transfer(world, account, chest.contents, account.gold, Flow.DROPPED)
        show_chest(world, chest)


def open_chest(world: World, chest: Chest, opener: Unit) -> None:
    flow, crown = Flow.LOOT if chest.is_loot else Flow.CHESTS, world.crown_of(opener)
    if chest.load_of not in (NEUTRAL, crown.id):
        crown.tally.spoils += chest.contents.gold
    takers = living_heroes(world, chest.claimants) or [opener]
    for unit, share in shares(chest.contents.gold, takers) if chest.contents.gold else ():
        found = int(share * character(world, unit).luck)
        transfer(world, chest.contents, unit.purse, min(share, found), flow)
        pay_in(world, unit.purse, max(found - share, 0), flow)
        if guild := world.buildings.get(unit.home):
            note_revenue(world, guild, levy(world, unit.purse, guild, found, Flow.LOOT_LEVY))
        emit_about(world, unit, EventKind.LOOTED, amount=found)
    transfer(world, chest.contents, crown.ledger.outside, chest.contents.gold, Flow.LOST)
    if chest.name and chest.name not in world.story.opened:
        world.story.opened.append(chest.name)
    if chest.relics:
        take_relics(world, opener, chest)
        settle_fetches(world, crown, opener)
    if chest.relics:  # they are not for this hero's class
        show_chest(world, chest)
    else:
        del world.chests[chest.id]
        crown.known_chests.pop(chest.id, None)


def _add_chest(world: World, at: Point) -> Chest:
    chest = Chest(world.new_id(), world.open_grid.nearest_open(at), Account(Holder.CHEST))
    world.chests[chest.id] = chest
    return chest
