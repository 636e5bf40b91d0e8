"""Strength in a fight. By Lanchester's square law, a group's is the sum of its members'."""

import math
from collections.abc import Iterable

from game.content.units import UnitType
from game.rules.kingdom import stats
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.state import Kingdom


def might(kingdom: Kingdom, unit: Unit) -> float:
    hp = kingdom.hp(unit) + unit.shield.at(kingdom.tick)
    hp += sum(item.heals * count for _, item, count in stats.carried(kingdom, unit))
    figures = hp, stats.attack(kingdom, unit), stats.defence(kingdom, unit)
    return _might(kingdom, *figures, stats.skills(kingdom, unit))


def might_with_followers(kingdom: Kingdom, unit: Unit) -> float:
    followers = (kingdom.units[each] for each in unit.followers)
    return sum(might(kingdom, each) for each in (unit, *followers))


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
    skill = 1 + sum(kingdom.content.skills[name].worth_percent for name in skills) / 100
    return math.sqrt(hp * attack * (1 + defence * kingdom.rules.combat.defence_worth)) * skill
