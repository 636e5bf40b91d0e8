"""Puts the objects of a level's map into the world, at the start or later, and takes them out."""

from collections.abc import Callable
from itertools import product

import numpy as np

from game.content.definitions.units import Role
from game.content.geometry import Point, Rect
from game.content.levels.land import LANE
from game.content.levels.level import PlacedBuilding, PlacedChest, PlacedUnit
from game.rules.kingdom.combat.deaths import remove_building
from game.rules.kingdom.economy.chests import place_chest
from game.rules.kingdom.economy.gold import pay_out
from game.rules.kingdom.entities import MONSTERS, Building, Owner, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.bounties import bounty_on, call_off
from game.rules.kingdom.heroes.pasts import Past, enlist
from game.rules.kingdom.heroes.relics import relics_in_game, stock, take_out_of_the_game
from game.rules.kingdom.movement.memory import remember_building
from game.rules.kingdom.scenario.finds import post_guards
from game.rules.kingdom.scenario.goal_targets import named
from game.rules.kingdom.town.census import admits
from game.rules.kingdom.town.population import add_unit, entry_spot, remove_unit
from game.rules.kingdom.town.research import refund_research
from game.rules.kingdom.town.sites import add_building
from game.rules.kingdom.world import World

_SCATTER = 1.0
_FARTHEST_SHIFT = 24


def place_objects(world: World, is_due: Callable[[str], bool]) -> None:
    """Add the map's buildings, units and chests whose names are due."""
    level = world.level
    for building in (it for it in level.buildings if is_due(it.name)):
        _place_building(world, building)
    for unit in (it for it in level.units if is_due(it.name)):
        _place_unit(world, unit)
    for chest in (it for it in level.chests if is_due(it.name)):
        place_chest(world, chest)


def arrive(world: World, owner: Owner, kind: str, at: Point, name: str = "") -> Unit | None:
    """Bring a unit into a game that is under way, near a spot, if the land has room."""
    if not admits(world, kind):
        return None
    return add_unit(world, owner, kind, entry_spot(world, owner, at, _SCATTER), name=name)


def remove_objects(world: World, name: str) -> None:
    """Take away all of this name, with its gold. Bounties on it are called off.

    A chest takes its relics with it, and anything else leaves them on the ground.
    """
    has_fallen = name in world.fell_at
    for thing in named(world, name):
        take_away(world, thing)
    if not has_fallen:
        world.fell_at.pop(name, None)
    for chest in [it for it in world.chests.values() if it.name == name]:
        pay_out(world, chest.contents, chest.contents.gold, Flow.LOST)
        for relic in chest.relics.copy():
            take_out_of_the_game(world, relic)
        world.chests.pop(chest.id, None)


def take_away(world: World, thing: Building | Unit) -> None:
    for crown in world.crowns.values():
        if bounty := bounty_on(crown, thing.id):
            call_off(world, crown, bounty)
    if isinstance(thing, Building):
        if thing.research:
            refund_research(world, thing)
        remove_building(world, thing, EventKind.DEMOLISHED)
    elif thing.id in world.units:  # a villager may have left with its house
        pay_out(world, thing.purse, thing.purse.gold, Flow.LOST)
        remove_unit(world, thing)


def whereabouts(world: World, name: str) -> Point:
    """Where the object of this name is now or, if it is gone, where the map put it."""
    for thing in named(world, name):
        return world.position(thing) if isinstance(thing, Unit) else thing.footprint.centre
    return world.level.area_of(name).centre


def spawning_spot(world: World, name: str) -> Point:
    """Before a building's door, where its roof hides no one, or else where the object is."""
    for thing in named(world, name)[:1]:
        if isinstance(thing, Building) and not world.building_type(thing).wall:
            return thing.footprint.door
    return whereabouts(world, name)


def _owner_of(world: World, placed: PlacedBuilding | PlacedUnit) -> Owner | None:
    """None if its crown is out of the game."""
    if world.content.is_hostile(placed.kind):
        return MONSTERS
    return None if world.is_out(placed.owner) else placed.owner


def _place_building(world: World, placed: PlacedBuilding) -> None:
    owner = _owner_of(world, placed)
    footprint = _free_ground(world, placed) if world.tick else placed.footprint
    if owner is not None and footprint:
        building = add_building(world, owner, placed.kind, footprint, placed.level, placed.name)
        holding = world.building_type(building).holding
        building.claim = placed.claim or (holding.price if holding else 0)
        post_guards(world, placed.guards, footprint.door)
        for crown in (it for it in world.crowns.values() if placed.known and it.id != owner):
            remember_building(world, crown, building)
        if world.content.buildings[placed.kind].seat:
            world.crowns[owner].castle = building.id
        stock(world, building, placed.relics)
    else:
        _leave_relics(world, placed.relics, placed.footprint.door)


def _place_unit(world: World, placed: PlacedUnit) -> None:
    if (owner := _owner_of(world, placed)) is None:
        return
    if world.tick and not admits(world, placed.kind):
        _leave_relics(world, placed.relics, placed.at)
        return
    at = world.barred_grid.nearest_open(placed.at) if world.tick else placed.at
    if world.content.units[placed.kind].role is Role.HERO:
        relics = [it for it in placed.relics if it not in relics_in_game(world)]
        past = Past(level=placed.level, items=placed.items, relics=relics)
        enlist(world, owner, placed.kind, at, past, placed.name)
    else:
        stock(world, add_unit(world, owner, placed.kind, at, name=placed.name), placed.relics)


def _leave_relics(world: World, relics: tuple[str, ...], at: Point) -> None:
    """Put down the relics of a holder that there is no room for."""
    if relics and not relics_in_game(world).issuperset(relics):
        place_chest(world, PlacedChest(at=at, gold=0, relics=relics))


def _free_ground(world: World, placed: PlacedBuilding) -> Rect | None:
    """A building's own ground or, if that has been built on, the nearest that is free.

    A piece of wall has no use elsewhere.
    """
    area, is_open = placed.footprint, world.barred_grid.pace > 0
    if world.content.buildings[placed.kind].wall:
        return area if is_open[area.cells].all() else None
    doors = np.zeros_like(is_open)
    for x, y in (
        it.footprint.door_tile
        for it in world.buildings.values()
        if not world.building_type(it).wall
    ):
        doors[y, x] = True
    if (is_open & ~doors)[area.cells].all() and is_open[area.door_tile[::-1]]:
        return area
    shifts = product(range(-_FARTHEST_SHIFT, _FARTHEST_SHIFT + 1), repeat=2)
    for east, south in sorted(shifts, key=lambda it: it[0] ** 2 + it[1] ** 2):
        moved = area.moved((east, south))
        plot = moved.grown(LANE)
        if world.level.bounds.encloses(plot) and is_open[plot.cells].all():
            return moved
    return None
