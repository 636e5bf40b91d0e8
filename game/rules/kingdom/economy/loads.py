"""The crown's gold on a hero's back. It is not the hero's to spend, and falls where it dies."""

import math

from game.content.definitions.units import Role
from game.rules.kingdom.economy.gold import pay_in, transfer
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.entities.accounts import Account, Flow, Holder
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.world import World


def load_of(unit: Unit) -> Account:
    unit.load = unit.load or Account(Holder.CARRIER, unit.owner)
    return unit.load


def shoulder(world: World, unit: Unit, source: Account, gold: int) -> None:
    transfer(world, source, load_of(unit), gold, Flow.COLLECTED)


def win_for_the_crown(world: World, unit: Unit, gold: int) -> None:
    """Add gold that is new to the world to a hero's load."""
    if gold:
        pay_in(world, load_of(unit), gold, Flow.COLLECTED)
        emit_about(world, unit, EventKind.LOADED, amount=gold)


def unload(world: World, unit: Unit) -> None:
    if gold := unit.carried:
        transfer(world, load_of(unit), world.crown_of(unit).treasury, gold, Flow.HAULAGE)
        world.crown_of(unit).tally.from_afar += min(unit.from_afar, gold)
        unit.from_afar = 0
        emit_about(world, unit, EventKind.TAXES_DELIVERED, amount=gold)


def nearest_counting_house(world: World, unit: Unit) -> Building | None:
    """The castle or a building with collectors, whose gold is the treasury's."""
    here, grid = world.position(unit), world.grid_of(unit)
    houses = (
        it
        for it in world.town(world.crown_of(unit))
        if it.level
        and ((kind := world.building_type(it)).seat or world.content.keeps(kind, Role.COLLECTOR))
        and grid.joined(here, it.footprint.door)
    )
    return min(houses, key=lambda it: math.dist(here, it.footprint.door), default=None)
