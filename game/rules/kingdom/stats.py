"""Figures that follow from a thing's kind, level and gear."""

import math
from collections.abc import Iterator

from game.content.units import Character, Item, UnitType
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.state import Kingdom


def carried(kingdom: Kingdom, unit: Unit) -> Iterator[tuple[str, Item, int]]:
    for name, count in unit.hero.items.items() if unit.hero else ():
        if count:
            yield name, kingdom.content.items[name], count


def max_hp(kingdom: Kingdom, unit: Unit) -> int:
    total = kingdom.unit_type(unit).hp
    for _, item, count in carried(kingdom, unit):
        total += item.hp * count
    return total + _levels_gained(unit) * kingdom.rules.growth.hp_per_level


def hp_percent(kingdom: Kingdom, unit: Unit) -> float:
    return 100 * kingdom.hp(unit) / max_hp(kingdom, unit)


def attack(kingdom: Kingdom, unit: Unit) -> int:
    weapon = kingdom.unit_type(unit).weapon
    total = weapon.attack if weapon else 0
    for _, item, count in carried(kingdom, unit):
        total += item.attack * count
    return total + _levels_gained(unit) * kingdom.rules.growth.attack_per_level


def defence(kingdom: Kingdom, unit: Unit) -> int:
    total = kingdom.unit_type(unit).defence
    for _, item, count in carried(kingdom, unit):
        total += item.defence * count
    return total


def damage(kingdom: Kingdom, attack: int, defence: int) -> int:
    least = math.ceil(attack * kingdom.rules.combat.least_damage_percent / 100)
    return max(attack - defence, least)


def might(kingdom: Kingdom, unit: Unit) -> float:
    """Strength in a fight. By Lanchester's square law, a group's is the sum of its members'."""
    potions = sum(item.heals * count for _, item, count in carried(kingdom, unit))
    return _might(
        kingdom, kingdom.hp(unit) + potions, attack(kingdom, unit), defence(kingdom, unit)
    )


def might_of_kind(kingdom: Kingdom, kind: UnitType) -> float:
    return _might(kingdom, kind.hp, kind.weapon.attack if kind.weapon else 0, kind.defence)


def might_of_walls(kingdom: Kingdom, building: Building) -> float:
    weapon = kingdom.building_type(building).weapon
    return math.sqrt(building.hp * weapon.attack) if weapon else 0.0


def might_of_guards(kingdom: Kingdom, building: Building) -> float:
    """A lair's full brood and one sally: what its kind is known for, whatever is really there."""
    lair = kingdom.building_type(building).lair
    if not lair:
        return 0.0
    brood = [might_of_kind(kingdom, kingdom.content.units[kind]) for kind in lair.brood]
    return sum(brood) / len(brood) * (lair.capacity + max(lair.sallies, default=0))


def characters(kingdom: Kingdom, unit: Unit) -> list[Character]:
    """What a hero's class and each of its traits bring to its judgement."""
    traits = unit.hero.traits if unit.hero else ()
    born = kingdom.unit_type(unit).hero.character
    return [born, *(kingdom.content.traits[trait].character for trait in traits)]


def building_max_hp(kingdom: Kingdom, building: Building) -> int:
    return kingdom.building_type(building).levels[max(building.level - 1, 0)].hp


def _levels_gained(unit: Unit) -> int:
    return unit.hero.level - 1 if unit.hero else 0


def _might(kingdom: Kingdom, hp: int, attack: int, defence: int) -> float:
    return math.sqrt(hp * attack * (1 + defence * kingdom.rules.combat.defence_worth))
