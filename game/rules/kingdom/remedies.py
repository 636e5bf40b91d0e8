"""Healing, and the potions and wards that a unit uses up."""

from collections.abc import Callable

from game.content.units import Item
from game.rules.kingdom.careers import remember
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.events import Happening
from game.rules.kingdom.hero import DeedKind
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.stats import belongings, carried, max_hp, physique
from game.rules.kingdom.tidings import announce


def heal(kingdom: Kingdom, unit: Unit, hp: int) -> None:
    if kingdom.hp(unit):  # the dead stay in the world until the tick's blows have all landed
        kingdom.bodies.hp[unit.slot] = min(kingdom.hp(unit) + hp, max_hp(kingdom, unit))


def drink_if_hurt(kingdom: Kingdom, unit: Unit) -> None:
    body, least = physique(kingdom, unit), kingdom.rules.shopping.drink_below_percent
    hurt = body.cures and 0 < 100 * kingdom.hp(unit) < least * body.max_hp
    if hurt and (potion := _use_up(kingdom, unit, Happening.POTION_DRUNK, lambda it: it.heals)):
        heal(kingdom, unit, potion.heals)


def hurry(kingdom: Kingdom, unit: Unit) -> None:
    """Drink a speed potion, unless one is working already."""
    if unit.hasted_until <= kingdom.tick and (
        potion := _use_up(kingdom, unit, Happening.POTION_DRUNK, lambda item: item.haste_ticks)
    ):
        unit.hasted_until = kingdom.tick + potion.haste_ticks


def ward_off_death(kingdom: Kingdom, unit: Unit) -> bool:
    if not _use_up(kingdom, unit, Happening.WARD_SPENT, lambda item: item.wards_death):
        return False
    remember(kingdom, unit, DeedKind.CHEATED_DEATH)
    return True


def _use_up(
    kingdom: Kingdom, unit: Unit, happening: Happening, fits: Callable[[Item], int]
) -> Item | None:
    for name, item, _ in carried(kingdom, unit):
        if fits(item):
            belongings(unit)[name] -= 1
            announce(kingdom, unit, happening, name)
            return item
    return None
