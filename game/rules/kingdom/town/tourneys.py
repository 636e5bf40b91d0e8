"""A tourney: the gathering, the bouts, and the champion."""

from game.content.definitions.splendours import Lists
from game.content.definitions.units import Pursuit
from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.ai.scheduler import wake
from game.rules.kingdom.combat.might import might
from game.rules.kingdom.combat.statuses import give_status
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.chests import spill
from game.rules.kingdom.economy.gold import transfer
from game.rules.kingdom.emit import emit_about, emit_at
from game.rules.kingdom.entities import FOR_EVER, Building, Unit
from game.rules.kingdom.entities.abilities import HeldStatus
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.entities.hero import DeedKind
from game.rules.kingdom.entities.revels import Tourney
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.careers import remember, share_experience
from game.rules.kingdom.world import World


def entrants(world: World, crown: Crown, tourney: Tourney) -> list[Unit]:
    """The heroes who are at the ground for it. One who has left for anything else is out."""
    present = {
        unit.id: unit
        for unit, hero in world.heroes(crown)
        if unit.inside == tourney.ground and hero.is_after(Pursuit.TOURNEY, tourney.ground)
    }
    order = tourney.contenders if tourney.has_begun else present
    return [present[it] for it in order if it in present]


def hold_tourney(world: World, crown: Crown) -> None:
    if not (tourney := crown.revels.tourney):
        return
    ground = world.buildings.get(tourney.ground)
    if not (ground and ground.owner == crown.id):
        spill(world, tourney.purse, tourney.door)
        crown.revels.tourney = None
        return
    lists = world.building_type(ground).tourney
    assert lists
    field = entrants(world, crown, tourney)
    if not tourney.has_begun:
        if world.tick >= tourney.until or len(field) >= lists.places:
            _begin(world, tourney, ground, lists, field[: lists.places])
        return
    is_broken_off = [it.id for it in field[:2]] != tourney.contenders[:2]
    if not is_broken_off and world.tick >= tourney.until:
        field = [*field[2:], _joust(world, tourney, lists, *field[:2])]
    if is_broken_off or world.tick >= tourney.until:
        tourney.until = world.tick + lists.bout_seconds * TICKS_PER_SECOND
    tourney.contenders = [it.id for it in field]
    if len(field) < 2:
        _end(world, tourney, ground, lists, field[0] if field else None)


def _begin(
    world: World, tourney: Tourney, ground: Building, lists: Lists, field: list[Unit]
) -> None:
    if len(field) < 2:
        _end(world, tourney, ground, lists, None)
        return
    tourney.has_begun, tourney.until = True, world.tick + lists.bout_seconds * TICKS_PER_SECOND
    tourney.contenders = [it.id for it in field]
    emit_at(world, ground, EventKind.TOURNEY_BEGAN, len(field))


def _joust(world: World, tourney: Tourney, lists: Lists, one: Unit, other: Unit) -> Unit:
    """Returns the winner. As in a real fight, the odds go by the square of might."""
    first, second = might(world, one), might(world, other)
    lot = world.dice_of(one.owner).between(0, first * first + second * second)
    winner, loser = (one, other) if lot < first * first else (other, one)
    for unit in (one, other):
        share_experience(world, [unit], tourney.purse.gold * lists.experience_percent // 100)
    wake(world, loser)
    return winner


def _end(
    world: World, tourney: Tourney, ground: Building, lists: Lists, champion: Unit | None
) -> None:
    crown, gold = world.crown_of(ground), tourney.purse.gold
    crown.revels.tourney = None
    if not (champion and champion.hero):
        transfer(world, tourney.purse, crown.treasury, gold, Flow.REFUNDS)
        emit_at(world, ground, EventKind.TOURNEY_OFF, gold)
        return
    transfer(world, tourney.purse, champion.purse, gold, Flow.REWARDS, ground.kind)
    if status := world.content.statuses.get(lists.laurels):
        until = world.tick + status.ticks if status.ticks else FOR_EVER
        give_status(world, champion, HeldStatus(lists.laurels, 1, until, ground.id, crown.id))
    crown.revels.champions.append(champion.hero.name)
    crown.revels.next_tourney_at = world.tick + lists.rest_seconds * TICKS_PER_SECOND
    remember(world, champion, DeedKind.WON_TOURNEY, amount=gold)
    emit_about(world, champion, EventKind.TOURNEY_WON, amount=gold)
    wake(world, champion)
