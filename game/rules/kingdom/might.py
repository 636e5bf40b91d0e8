"""Strength in a fight. By Lanchester's square law, a group's is the sum of its members'."""

import math
from collections.abc import Iterable

from game.content.units import UnitType
from game.rules.kingdom import stats
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.state import Kingdom


def might(kingdom: Kingdom, unit: Unit) -> float:
    now, physique = kingdom.tick, stats.physique(kingdom, unit)
    hp = kingdom.hp(unit) + unit.shield.at(now) + physique.cures
    attack = physique.attack_with(unit.fury.at(now))
    return _might(kingdom, hp, attack, physique.defence, physique.skills)


def might_with_followers(kingdom: Kingdom, unit: Unit) -> float:
    total = might(kingdom, unit)
    for each in unit.followers:
        total += might(kingdom, kingdom.units[each])
    return total


def might_of_kind(kingdom: Kingdom, kind: UnitType) -> float:
    return _might(
        kingdom, kind.hp, kind.weapon.attack if kind.weapon else 0, kind.defence, kind.skills
    )


def might_of_walls(kingdom: Kingdom, building: Building) -> float:
    return math.sqrt(building.hp * stats.building_attack(kingdom, building))


def might_of_guards(kingdom: Kingdom, building: Building) -> float:
    """A lair's full brood and one sally: what its kind is known for, whatever is really there."""
    lair = kingdom.building_type(building).lair
    if not lair:
        return 0.0
    brood = [might_of_kind(kingdom, kingdom.content.units[kind]) for kind in lair.brood]
    return sum(brood) / len(brood) * (lair.capacity + max(lair.sallies, default=0))


def _might(kingdom: Kingdom, hp: int, attack: int, defence: int, skills: Iterable[str]) -> float:
    content, worth = kingdom.content, 0
    for name in skills:
        worth += content.skills[name].worth_percent
    toughness = 1 + defence * content.rules.combat.defence_worth
    return math.sqrt(hp * attack * toughness) * (1 + worth / 100)
