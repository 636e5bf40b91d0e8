"""Figures that follow from a thing's kind, level and gear, and from the kingdom's research."""

import math
from collections.abc import Iterable, Iterator
from functools import reduce

from game.content.magic import Aim, Bonus, Research
from game.content.units import CARRIERS, Character, Item, Phase, Prey, Role, Weapon
from game.rules.kingdom.entities import Building, Physique, Unit
from game.rules.kingdom.state import Kingdom


def belongings(unit: Unit) -> dict[str, int]:
    return unit.hero.items if unit.hero else unit.gear


def carried(kingdom: Kingdom, unit: Unit) -> Iterator[tuple[str, Item, int]]:
    for name, count in belongings(unit).items():
        if count:
            yield name, kingdom.content.items[name], count


def discoveries(kingdom: Kingdom) -> Iterator[Research]:
    return (kingdom.content.research[name] for name in kingdom.researched)


def bonus_for(research: Research, role: Role) -> Bonus | None:
    if role in CARRIERS:
        return research.carriers
    return {Role.HERO: research.heroes, Role.FOLLOWER: research.followers}.get(role)


def phases(kingdom: Kingdom, unit: Unit) -> tuple[Phase, ...]:
    """Those that it has entered. Where they disagree, the latest holds."""
    return kingdom.unit_type(unit).phases[: unit.phase]


def weapon(kingdom: Kingdom, unit: Unit) -> Weapon | None:
    wielded = kingdom.content.units[unit.kind].weapon
    for phase in phases(kingdom, unit) if unit.phase else ():
        wielded = phase.weapon or wielded
    return wielded


def reach(kingdom: Kingdom, unit: Unit) -> float:
    return wielded.reach if (wielded := weapon(kingdom, unit)) else 0.0


def prey(kingdom: Kingdom, unit: Unit) -> Prey:
    hunted = kingdom.content.units[unit.kind].habit.prey
    for phase in phases(kingdom, unit) if unit.phase else ():
        hunted = phase.prey or hunted
    return hunted


def physique(kingdom: Kingdom, unit: Unit) -> Physique:
    """It is asked for hundreds of times a tick, so each is kept under all that it depends on."""
    level, gear = (unit.hero.level, unit.hero.items) if unit.hero else (1, unit.gear)
    key = unit.kind, level, unit.phase, unit.toughness, len(kingdom.researched), *gear.items()
    if (known := kingdom.physiques.get(key)) is None:
        known = kingdom.physiques[key] = _work_out_physique(kingdom, unit)
    return known


def _work_out_physique(kingdom: Kingdom, unit: Unit) -> Physique:
    kind, growth, gained = kingdom.unit_type(unit), kingdom.rules.growth, _levels_gained(unit)
    items = [item for _, item, count in carried(kingdom, unit) for _ in range(count)]
    aids: list[Item | Bonus] = [*items, *_bonuses(kingdom, unit)]
    attack = gained * growth.attack_per_level + sum(each.attack for each in aids)
    learnt = (name for name, level in kind.skills.items() if level <= gained + 1)
    known = (
        *sorted(learnt, key=kind.skills.__getitem__),
        *(name for phase in phases(kingdom, unit) for name in phase.skills),
    )
    book, guard = kingdom.content.skills, kind.defence + sum(each.defence for each in aids)
    friendly = [name for name in reversed(known) if book[name].aim is not Aim.FOE]
    cures = (it for it in map(book.__getitem__, known) if it.aim is Aim.FRIEND and it.effect.heals)
    return Physique(
        kind.hp * unit.toughness + gained * growth.hp_per_level + sum(each.hp for each in aids),
        wielded.attack + attack if (wielded := weapon(kingdom, unit)) else None,
        guard,
        sum(item.heals for item in items),
        known,
        tuple(sorted(friendly, key=lambda name: not book[name].effect.heals)),
        max((it.reach for it in cures), default=0),
        prowess(kingdom, guard, known),
        math.prod(1 + bonus.speed_percent / 100 for bonus in _bonuses(kingdom, unit)),
    )


def prowess(kingdom: Kingdom, defence: int, skills: Iterable[str]) -> float:
    worth = sum(kingdom.content.skills[name].worth_percent for name in skills)
    return math.sqrt(1 + defence * kingdom.rules.combat.defence_worth) * (1 + worth / 100)


def skills(kingdom: Kingdom, unit: Unit) -> tuple[str, ...]:
    return physique(kingdom, unit).skills


def max_hp(kingdom: Kingdom, unit: Unit) -> int:
    return physique(kingdom, unit).max_hp


def hp_percent(kingdom: Kingdom, unit: Unit) -> float:
    return 100 * kingdom.hp(unit) / physique(kingdom, unit).max_hp


def attack(kingdom: Kingdom, unit: Unit) -> int:
    return physique(kingdom, unit).attack_with(unit.fury.at(kingdom.tick))


def defence(kingdom: Kingdom, unit: Unit) -> int:
    return physique(kingdom, unit).defence


def speed(kingdom: Kingdom, unit: Unit) -> float:
    """Tiles a tick on grass, before the limit that holds for everyone."""
    walking, pace = kingdom.rules.walking, kingdom.unit_type(unit).speed
    if unit.phase:
        pace *= phases(kingdom, unit)[-1].speed_percent / 100
    if kingdom.researched:
        pace *= physique(kingdom, unit).briskness
    pace *= walking.haste if unit.hasted_until > kingdom.tick else 1
    return pace * (walking.slow if unit.slowed_until > kingdom.tick else 1)


def damage(kingdom: Kingdom, attack: int, defence: int) -> int:
    least = math.ceil(attack * kingdom.rules.combat.least_damage_percent / 100)
    return max(attack - defence, least)


def character(kingdom: Kingdom, unit: Unit) -> Character:
    """What a hero's class and its traits bring to its judgement, taken together."""
    traits = unit.hero.traits if unit.hero else ()
    if (known := kingdom.characters.get(key := (unit.kind, *traits))) is None:
        parts = (kingdom.content.traits[trait].character for trait in traits)
        born = kingdom.unit_type(unit).hero.character
        known = kingdom.characters[key] = reduce(Character.joined, parts, born)
    return known


def building_max_hp(kingdom: Kingdom, building: Building) -> int:
    return kingdom.building_type(building).levels[max(building.level - 1, 0)].hp


def building_attack(kingdom: Kingdom, building: Building) -> int:
    kind = kingdom.building_type(building)
    learnt = 0 if kind.lair else sum(each.building_attack for each in discoveries(kingdom))
    return kind.weapon.attack + learnt if kind.weapon else 0


def building_defence(kingdom: Kingdom, building: Building) -> int:
    kind = kingdom.building_type(building)
    learnt = 0 if kind.lair else sum(each.building_defence for each in discoveries(kingdom))
    return kind.defence + learnt


def _bonuses(kingdom: Kingdom, unit: Unit) -> list[Bonus]:
    role = kingdom.unit_type(unit).role
    return [bonus for each in discoveries(kingdom) if (bonus := bonus_for(each, role))]


def _levels_gained(unit: Unit) -> int:
    return unit.hero.level - 1 if unit.hero else 0
