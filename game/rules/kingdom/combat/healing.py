"""Healing, and the potions and wards that a unit uses up."""

from collections.abc import Callable

from game.content.definitions.units import Item
from game.rules.kingdom.combat.stats import belongings, carried, derived, max_hp
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.hero import DeedKind
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.careers import remember
from game.rules.kingdom.world import World


def heal(world: World, unit: Unit, hp: int) -> None:
    if world.hp(unit):  # the dead stay in the world until the tick's blows have all landed
        world.bodies.hp[unit.slot] = min(world.hp(unit) + hp, max_hp(world, unit))


def drink_if_hurt(world: World, unit: Unit) -> None:
    body, least = derived(world, unit), world.rules.shopping.drink_below_percent
    hurt = body.cures and 0 < 100 * world.hp(unit) < least * body.max_hp
    if hurt and (potion := _use_up(world, unit, EventKind.POTION_DRUNK, lambda it: it.heals)):
        heal(world, unit, potion.heals)


def hurry(world: World, unit: Unit) -> None:
    """Drink a speed potion, unless one is working already."""
    if unit.hasted_until <= world.tick and (
        potion := _use_up(world, unit, EventKind.POTION_DRUNK, lambda item: item.haste_ticks)
    ):
        unit.hasted_until = world.tick + potion.haste_ticks


def ward_off_death(world: World, unit: Unit) -> bool:
    if not _use_up(world, unit, EventKind.WARD_SPENT, lambda item: item.wards_death):
        return False
    remember(world, unit, DeedKind.CHEATED_DEATH)
    return True


def _use_up(
    world: World, unit: Unit, event_kind: EventKind, fits: Callable[[Item], int]
) -> Item | None:
    for name, item, _ in carried(world, unit):
        if fits(item):
            belongings(unit)[name] -= 1
            emit_about(world, unit, event_kind, name)
            return item
    return None
