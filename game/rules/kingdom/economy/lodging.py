"""A tavern's beds, and a guild's alms."""

from collections.abc import Iterable

from game.content.definitions.units import Pursuit, Role
from game.rules.kingdom.combat.refit import refitting
from game.rules.kingdom.economy.tills import note_visit, pay_at
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.world import World


def free_beds(world: World, tavern: Building, among: Iterable[Unit] | None = None) -> int:
    """The number of beds that no hero occupies or is heading for. `among` limits the heroes."""
    lodging = world.building_type(tavern).lodging
    others = (
        it.hero
        for it in (world.people(world.crown_of(tavern), Role.HERO) if among is None else among)
        if it.hero
    )
    taken = sum(hero.bed == tavern.id or hero.is_after(Pursuit.SLEEP, tavern.id) for hero in others)
    return max(lodging.rooms - taken, 0) if lodging else 0


def take_bed(world: World, unit: Unit, tavern: Building) -> None:
    lodging = world.building_type(tavern).lodging
    assert lodging
    assert unit.hero
    unit.hero.bed = tavern.id
    pay_at(world, unit, tavern, lodging.price, Flow.LEISURE)
    note_visit(world, unit, tavern, lodging.price)
    emit_about(world, unit, EventKind.LODGED, tavern.kind, lodging.price)


def give_alms(world: World, unit: Unit) -> None:
    hero, hall = unit.hero, world.buildings.get(unit.home)
    guild = world.building_type(hall).guild if hall else None
    if not (hero and guild and guild.alms) or world.tick < hero.alms_due_at:
        return
    if not hero.items.get(guild.alms) and unit.purse.gold < world.content.items[guild.alms].price:
        with refitting(world, [unit]):
            hero.items[guild.alms], hero.alms_due_at = 1, world.tick + guild.alms_ticks
        emit_about(world, unit, EventKind.ALMS_GIVEN, guild.alms)
