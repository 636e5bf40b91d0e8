"""The action that moves gold between the treasury, tills, purses, hoards and chests."""

from collections.abc import Sequence

import numpy as np

from game.content.definitions.units import Role
from game.content.geometry import Point, centre_of
from game.content.script.dealings import GoldMove, Pocket
from game.content.script.steps import Step
from game.physics.portable import hypot
from game.rules.kingdom.ai.scheduler import wake
from game.rules.kingdom.commands.placement import known_ways
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.chests import spill
from game.rules.kingdom.economy.gold import pay_in, pay_out, transfer
from game.rules.kingdom.economy.tills import fill_till
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Building, Target, Unit, Vision
from game.rules.kingdom.entities.accounts import Account, Flow, Holder
from game.rules.kingdom.entities.story import Run, Subject
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.movement.sight import look_around
from game.rules.kingdom.scenario.script.subjects import real, scene_of
from game.rules.kingdom.world import World

_RING = 4.0  # tiles: how much nearer than the farthest the wilds may be
_GLIMPSE = 2.0


def move_gold(world: World, crown: Crown, step: Step, run: Run) -> None:
    move = step.move_gold
    assert move
    if (move.from_, move.to) == (Pocket.PURSES, Pocket.GUILD):
        _pay_dues(world, crown, move)
        return
    hand = Account(Holder.COUNTER, crown.id)
    if move.from_ is Pocket.OUTSIDE:
        pay_in(world, hand, move.gold, Flow.CEDED)
    flow = Flow.FORFEITS if move.from_ is Pocket.TREASURY else Flow.CEDED
    for account, gold in _takings(move, accounts_in(world, crown, move.from_, run.subject)):
        transfer(world, account, hand, gold, flow)
    if hand.gold:
        _put(world, crown, hand, move.to, run)


def accounts_in(
    world: World, crown: Crown, pocket: Pocket, subject: Subject | None
) -> list[Account]:
    if pocket is Pocket.TREASURY:
        return [crown.treasury]
    keepers = _keepers(world, crown, pocket, subject)
    return [it.purse if isinstance(it, Unit) else it.till for it in keepers]


def _keepers(
    world: World, crown: Crown, pocket: Pocket, subject: Subject | None
) -> Sequence[Target]:
    thing = real(world, crown, subject)
    match pocket:
        case Pocket.PURSES:
            return world.people(crown, Role.HERO)
        case Pocket.TILLS:
            return [it for it in world.town(crown) if it.level and world.building_type(it).till]
        case Pocket.GUILD if isinstance(thing, Unit):
            return _guild_of(world, thing)
        case Pocket.SUBJECT if isinstance(thing, Building):
            kind = world.building_type(thing)
            return [thing] if kind.till or kind.lair else []
    return [thing] if thing and pocket is Pocket.SUBJECT else []


def _guild_of(world: World, hero: Unit) -> list[Building]:
    home = world.buildings.get(hero.home)
    return [home] if home and world.building_type(home).till else []


def _takings(move: GoldMove, accounts: Sequence[Account]) -> list[tuple[Account, int]]:
    """What each gives, in proportion to what it holds."""
    held = sum(it.gold for it in accounts)
    wanted, takings = move.sum_of(held), []
    for account in (it for it in accounts if it.gold):
        gold = wanted * account.gold // held
        takings.append((account, gold))
        wanted, held = wanted - gold, held - account.gold
    return takings


def _pay_dues(world: World, crown: Crown, move: GoldMove) -> None:
    members = [
        it for it in world.people(crown, Role.HERO) if it.purse.gold and _guild_of(world, it)
    ]
    for hero, (purse, gold) in zip(
        members, _takings(move, [it.purse for it in members]), strict=True
    ):
        fill_till(world, purse, world.buildings[hero.home], gold, Flow.CEDED)


def _put(world: World, crown: Crown, hand: Account, pocket: Pocket, run: Run) -> None:
    """Gold that has no one to take it is left on the ground."""
    if pocket is Pocket.OUTSIDE:
        pay_out(world, hand, hand.gold, Flow.KEPT)
    elif pocket is Pocket.TREASURY:
        transfer(world, hand, crown.treasury, hand.gold, Flow.LUCK)
    elif keepers := _keepers(world, crown, pocket, run.subject):
        for left, keeper in zip(range(len(keepers), 0, -1), keepers, strict=True):
            _hand_to(world, crown, hand, keeper, hand.gold // left)
    else:
        at = _wilds(world, crown) if pocket is Pocket.WILDS else scene_of(world, crown, run)
        emit(world, Event(EventKind.GOLD_LAID, at, amount=hand.gold), crown.id)
        spill(world, hand, at)
        crown.visions.append(Vision(at, _GLIMPSE, world.tick + world.rules.script.reveal_ticks))
        look_around(world, crown)


def _hand_to(world: World, crown: Crown, hand: Account, keeper: Target, gold: int) -> None:
    if isinstance(keeper, Unit):
        transfer(world, hand, keeper.purse, gold, Flow.CEDED)
        wake(world, keeper)
    elif keeper.owner == crown.id:
        fill_till(world, hand, keeper, gold, Flow.CEDED)
    else:
        transfer(world, hand, keeper.till, gold, Flow.CEDED)


def _wilds(world: World, crown: Crown) -> Point:
    east, south = world.castle_of(crown).footprint.door
    y, x = np.nonzero(known_ways(world, crown))
    distance = hypot(x - east, y - south)
    wanted = min(world.rules.petitions.wilds_distance, float(distance.max()))
    misses = abs(distance - wanted)
    chosen = crown.dice.pick(np.flatnonzero(misses <= misses.min() + _RING).tolist())
    return centre_of((int(x[chosen]), int(y[chosen])))
