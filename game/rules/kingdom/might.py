"""Strength in a fight. By Lanchester's square law, a group's is the sum of its members'."""

import math

from game.content.units import UnitType
from game.rules.kingdom import stats
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.state import Kingdom


def might(kingdom: Kingdom, unit: Unit) -> float:
    now, physique = kingdom.tick, stats.physique(kingdom, unit)
    hp = kingdom.hp(unit) + unit.shield.at(now) + physique.cures
    return math.sqrt(hp * physique.attack_with(unit.fury.at(now))) * physique.prowess


def might_when_rested(kingdom: Kingdom, unit: Unit) -> float:
    """With its followers, once it has slept off its wounds."""
    physique, hp = stats.physique(kingdom, unit), kingdom.hp(unit)
    gain = math.sqrt((physique.max_hp + physique.cures) / max(hp + physique.cures, 1)) - 1
    return might_with_followers(kingdom, unit) + might(kingdom, unit) * gain


def might_with_followers(kingdom: Kingdom, unit: Unit) -> float:
    total = might(kingdom, unit)
    for each in unit.followers:
        total += might(kingdom, kingdom.units[each])
    return total


def size_up(kingdom: Kingdom, unit: Unit) -> None:
    """A monster's followers are seen, and counted, for themselves."""
    judge = might_with_followers if unit.hero else might
    kingdom.bodies.might[unit.slot] = judge(kingdom, unit)


def might_of_kind(kingdom: Kingdom, kind: UnitType) -> float:
    attack = kind.weapon.attack if kind.weapon else 0
    return math.sqrt(kind.hp * attack) * stats.prowess(kingdom, kind.defence, kind.skills)


def might_of_walls(kingdom: Kingdom, building: Building) -> float:
    return math.sqrt(building.hp * stats.building_attack(kingdom, building))


def might_of_guards(kingdom: Kingdom, building: Building) -> float:
    """A lair's full brood and one sally: what its kind is known for, whatever is really there."""
    lair = kingdom.building_type(building).lair
    if not lair:
        return 0.0
    if building.kind not in kingdom.garrisons:
        brood = [might_of_kind(kingdom, kingdom.content.units[kind]) for kind in lair.brood]
        guards = lair.capacity + max(lair.sallies, default=0)
        kingdom.garrisons[building.kind] = math.fsum(brood) / len(brood) * guards
    return kingdom.garrisons[building.kind]
