"""The figures of units and buildings, from their kinds and all that modifies them."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import reduce
from typing import Any

from game.content.definitions.buildings import BuildingType
from game.content.definitions.effects import Trigger, When
from game.content.definitions.magic import Aim
from game.content.definitions.modifiers import DamageKind, Group, Modifier, Stat
from game.content.definitions.source import Source
from game.content.definitions.units import CARRIERS, Character, Item, Prey, Role, UnitType, Weapon
from game.rules.kingdom.combat.modifiers import boons, charters_of, granted, modified, standing
from game.rules.kingdom.entities import Building, Target, Unit
from game.rules.kingdom.entities.abilities import Applied, Armed, BuildingStats, Stats, UnitStats
from game.rules.kingdom.world import World

_GROUPS = {
    Role.HERO: Group.HEROES,
    Role.FOLLOWER: Group.FOLLOWERS,
    Role.VILLAGER: Group.VILLAGERS,
    Role.HERALD: Group.VILLAGERS,
    Role.TRAVELLER: Group.VILLAGERS,
    Role.MONSTER: Group.MONSTERS,
    **dict.fromkeys(CARRIERS, Group.CARRIERS),
}
_LEAST_FACTOR, _MOST_FACTOR = 1e-6, 1000.0
_FARTHEST, _FARTHEST_SIGHT = 512.0, 128.0

_Sources = list[tuple[Source, int]]
"""Each with how many times its modifiers count."""


def belongings(unit: Unit) -> dict[str, int]:
    return unit.hero.items if unit.hero else unit.gear


def carried(world: World, unit: Unit) -> Iterator[tuple[str, Item, int]]:
    for name, count in belongings(unit).items():
        if count:
            yield name, world.content.items[name], count


def derived(world: World, unit: Unit) -> UnitStats:
    """A unit's figures. They are asked for hundreds of times a tick, so they are cached."""
    hero, index = unit.hero, world.index
    own = (
        (
            hero.level,
            hero.traits,
            hero.trainings,
            hero.enchantments,
            *hero.relics,
            *hero.items.items(),
        )
        if hero
        else (*unit.gear.items(),)
    )
    key = unit.kind, unit.toughness, own, index.statuses(unit)[1], standing(world, unit.owner)
    if (known := index.unit_stats.get(key)) is None:
        known = index.unit_stats[key] = _derive(world, unit)
    return known


def building_stats(world: World, building: Building) -> BuildingStats:
    key = building.kind, building.level, standing(world, building.owner)
    if (known := world.index.building_stats.get(key)) is None:
        known = world.index.building_stats[key] = _derive_building(world, building)
    return known


def stats_of(world: World, thing: Target) -> Stats:
    return derived(world, thing) if isinstance(thing, Unit) else building_stats(world, thing)


def weapon(world: World, unit: Unit) -> Weapon | None:
    return derived(world, unit).weapon


def reach(world: World, unit: Unit) -> float:
    return wielded.reach if (wielded := weapon(world, unit)) else 0.0


def prey(world: World, unit: Unit) -> Prey:
    return derived(world, unit).prey


def skills(world: World, unit: Unit) -> tuple[str, ...]:
    return derived(world, unit).skills


def max_hp(world: World, unit: Unit) -> int:
    return derived(world, unit).max_hp


def hp_percent(world: World, unit: Unit) -> float:
    return 100 * world.hp(unit) / derived(world, unit).max_hp


def attack(world: World, unit: Unit) -> int:
    return derived(world, unit).attack


def defence(world: World, unit: Unit) -> int:
    return derived(world, unit).defence


def speed(world: World, unit: Unit) -> float:
    return derived(world, unit).speed


def sight(world: World, unit: Unit) -> float:
    return float(world.bodies.sight.item(unit.slot))


def character(world: World, unit: Unit) -> Character:
    return derived(world, unit).character


def building_max_hp(world: World, building: Building) -> int:
    return building_stats(world, building).max_hp


def damage(world: World, attack: int, defence: int) -> int:
    least = math.ceil(attack * world.rules.combat.least_damage_percent / 100)
    return max(attack - defence, least)


def prowess(
    world: World, defence: int, skills: Iterable[str], triggers: Iterable[Trigger]
) -> float:
    worth = sum(world.content.skills[name].worth_percent for name in skills)
    worth += sum(it.worth_percent for it in triggers)
    return math.sqrt(1 + defence * world.rules.combat.defence_worth) * (1 + worth / 100)


def _derive(world: World, unit: Unit) -> UnitStats:
    content, kind, level = world.content, world.unit_type(unit), unit.hero.level if unit.hero else 1
    statuses = [content.all_statuses[it.name] for it in world.statuses(unit)]
    sources, growth = _sources(world, unit), world.rules.growth
    gains = {Stat.HP: growth.hp_per_level, Stat.ATTACK: growth.attack_per_level}
    modifiers = [Applied(Modifier(figure=it, add=gains[it]), None, level - 1) for it in gains]
    modifiers = [it for it in modifiers if it.times and it.modifier.add] + _modifiers(
        world, sources
    )
    modifiers += boons(world, unit.owner, _GROUPS[kind.role], unit.kind, kind.variant_of)
    knacks = [content.knacks[it] for it in _knacks(unit)]
    weapons = [kind.weapon, *(it.weapon for it in knacks), *(it.weapon for it in statuses)]
    wielded = kind.weapon and next(filter(None, reversed(weapons)))
    shared = _shared(world, sources, modifiers, kind.hp * unit.toughness, kind, wielded)

    learnt = (name for name, needed in kind.skills.items() if needed <= level)
    given = [name for it in knacks for name in it.skills]
    given += [name for it in statuses for name in it.skills]
    known = tuple(dict.fromkeys((*sorted(learnt, key=kind.skills.__getitem__), *given)))
    book = [content.skills[name] for name in known]
    aids = (name for name in reversed(known) if content.skills[name].aim is not Aim.FOE)
    triggers = (it.trigger for armed in shared["triggers"].values() for it in armed)
    return UnitStats(
        **shared,
        speed=max(modified(kind.speed, Stat.SPEED, modifiers), _LEAST_FACTOR),
        prey=reduce(lambda old, it: it.prey or old, statuses, kind.habit.prey),
        character=_character(world, unit, modifiers),
        loot=round(modified(kind.habit.loot, Stat.LOOT, modifiers)),
        experience=round(modified(kind.habit.experience, Stat.EXPERIENCE, modifiers)),
        cures=sum(item.heals * count for _, item, count in carried(world, unit)),
        skills=known,
        aids=tuple(sorted(aids, key=lambda name: not content.skills[name].effect.heals)),
        healing_reach=max(
            (it.reach for it in book if it.aim is Aim.FRIEND and it.effect.heals), default=0
        ),
        leap=max((it.effect.leaps for it in book if it.aim is Aim.FOE), default=0),
        prowess=prowess(world, shared["defence"], known, triggers),
    )


def _knacks(unit: Unit) -> list[Source]:
    if not (hero := unit.hero):
        return []
    trainings = [Source("trainings", it) for it in hero.trainings]
    return trainings + [Source("enchantments", it) for it in hero.enchantments]


def _sources(world: World, unit: Unit) -> _Sources:
    sources = [(Source("units", unit.kind), 1)]
    sources += [(Source("traits", it), 1) for it in (unit.hero.traits if unit.hero else ())]
    sources += [(it, 1) for it in _knacks(unit)]
    sources += [(Source("relics", it), 1) for it in (unit.hero.relics if unit.hero else ())]
    kind = world.unit_type(unit)
    subjects = _GROUPS[kind.role], unit.kind, kind.variant_of
    sources += [(it, 1) for it in granted(world, unit.owner, *subjects)]
    sources += [(Source("items", name), count) for name, _, count in carried(world, unit)]
    return sources + [(Source("statuses", it.name), it.strength) for it in world.statuses(unit)]


def _modifiers(world: World, sources: _Sources) -> list[Applied]:
    abilities = world.content.abilities
    return [Applied(it, each, times) for each, times in sources for it in abilities[each].modifiers]


def _character(world: World, unit: Unit, modifiers: list[Applied]) -> Character:
    """What a hero's class and its traits bring to its judgement, taken together."""
    parts = (world.content.traits[it].character for it in (unit.hero.traits if unit.hero else ()))
    born = reduce(Character.joined, parts, world.unit_type(unit).hero.character)
    born = reduce(
        Character.joined, (world.content.knacks[it].character for it in _knacks(unit)), born
    )
    charters = charters_of(world, unit.owner).values() if unit.hero else ()
    born = reduce(Character.joined, filter(None, (it.character for it in charters)), born)

    def factor(base: float, figure: Stat) -> float:
        value = modified(base, figure, modifiers)
        return value if value == base else min(max(value, _LEAST_FACTOR), _MOST_FACTOR)

    return replace(
        born,
        courage=factor(born.courage, Stat.COURAGE),
        greed=factor(born.greed, Stat.GREED),
        luck=factor(born.luck, Stat.LUCK),
    )


def _derive_building(world: World, building: Building) -> BuildingStats:
    kind, sources = world.building_type(building), [(Source("buildings", building.kind), 1)]
    group, level = (
        Group.LAIRS if kind.lair else Group.BUILDINGS,
        kind.levels[max(building.level - 1, 0)],
    )
    modifiers = _modifiers(world, sources)
    subjects = group, building.kind, kind.variant_of, *[Group.HOLDINGS] * bool(kind.holding)
    modifiers += boons(world, building.owner, *subjects)
    sources += [(it, 1) for it in granted(world, building.owner, *subjects)]
    sources += [(Source("marvels", it), 1) for it in kind.marvels_at(building.level)]
    shared = _shared(
        world, sources if building.level else [], modifiers, level.hp, kind, kind.weapon
    )
    return BuildingStats(**shared, income=round(modified(level.income, Stat.INCOME, modifiers)))


def _shared(
    world: World,
    sources: _Sources,
    modifiers: list[Applied],
    hp: int,
    kind: UnitType | BuildingType,
    wielded: Weapon | None,
) -> dict[str, Any]:
    """The fields of `Stats`."""
    triggers: dict[When, list[Armed]] = defaultdict(list)
    for source, _ in sources:
        for name, trigger in world.content.abilities[source].triggers.items():
            triggers[trigger.when].append(Armed(trigger, source, name))
    taken = {it: modified(100, Stat.DAMAGE_TAKEN, modifiers, it) / 100 for it in DamageKind}
    seen = modified(kind.sight, Stat.SIGHT, modifiers)
    return {
        "max_hp": max(round(modified(hp, Stat.HP, modifiers)), 1),
        "defence": round(modified(kind.defence, Stat.DEFENCE, modifiers)),
        "weapon": wielded and _sharpened(wielded, modifiers),
        "sight": min(seen, max(kind.sight, _FARTHEST_SIGHT)),
        "damage_taken": {each: factor for each, factor in taken.items() if factor != 1},
        "modifiers": tuple(modifiers),
        "triggers": {when: tuple(armed) for when, armed in triggers.items()},
    }


def _sharpened(wielded: Weapon, modifiers: list[Applied]) -> Weapon:
    return replace(
        wielded,
        attack=round(modified(wielded.attack, Stat.ATTACK, modifiers)),
        reach=min(modified(wielded.reach, Stat.REACH, modifiers), _FARTHEST),
        siege_percent=round(modified(wielded.siege_percent, Stat.SIEGE, modifiers)),
    )
