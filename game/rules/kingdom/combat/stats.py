"""Figures that follow from a thing's kind, level and gear, and from the kingdom's research."""

import math
from collections.abc import Iterable, Iterator
from functools import reduce

from game.content.definitions.magic import Aim, Bonus, Research
from game.content.definitions.units import CARRIERS, Character, Item, Phase, Prey, Role, Weapon
from game.rules.kingdom.entities import Building, DerivedStats, Owner, Unit
from game.rules.kingdom.world import World


def belongings(unit: Unit) -> dict[str, int]:
    return unit.hero.items if unit.hero else unit.gear


def carried(world: World, unit: Unit) -> Iterator[tuple[str, Item, int]]:
    for name, count in belongings(unit).items():
        if count:
            yield name, world.content.items[name], count


def discoveries(world: World, owner: Owner) -> Iterator[Research]:
    crown = world.crowns.get(owner)
    return (world.content.research[name] for name in (crown.researched if crown else ()))


def bonus_for(research: Research, role: Role) -> Bonus | None:
    if role in CARRIERS:
        return research.carriers
    return {Role.HERO: research.heroes, Role.FOLLOWER: research.followers}.get(role)


def phases(world: World, unit: Unit) -> tuple[Phase, ...]:
    """Those that it has entered. Where they disagree, the latest holds."""
    return world.unit_type(unit).phases[: unit.phase]


def weapon(world: World, unit: Unit) -> Weapon | None:
    wielded = world.content.units[unit.kind].weapon
    for phase in phases(world, unit) if unit.phase else ():
        wielded = phase.weapon or wielded
    return wielded


def reach(world: World, unit: Unit) -> float:
    return wielded.reach if (wielded := weapon(world, unit)) else 0.0


def prey(world: World, unit: Unit) -> Prey:
    hunted = world.content.units[unit.kind].habit.prey
    for phase in phases(world, unit) if unit.phase else ():
        hunted = phase.prey or hunted
    return hunted


def derived(world: World, unit: Unit) -> DerivedStats:
    """A unit's figures. They are asked for hundreds of times a tick, so they are cached."""
    level, gear = (unit.hero.level, unit.hero.items) if unit.hero else (1, unit.gear)
    learnt = len(crown.researched) if (crown := world.crowns.get(unit.owner)) else 0
    key = unit.kind, level, unit.phase, unit.toughness, unit.owner, learnt, *gear.items()
    if (known := world.index.stats.get(key)) is None:
        known = world.index.stats[key] = _derive(world, unit)
    return known


def _derive(world: World, unit: Unit) -> DerivedStats:
    kind, growth, gained = world.unit_type(unit), world.rules.growth, _levels_gained(unit)
    items = [item for _, item, count in carried(world, unit) for _ in range(count)]
    aids: list[Item | Bonus] = [*items, *_bonuses(world, unit)]
    attack = gained * growth.attack_per_level + sum(each.attack for each in aids)
    learnt = (name for name, level in kind.skills.items() if level <= gained + 1)
    known = (
        *sorted(learnt, key=kind.skills.__getitem__),
        *(name for phase in phases(world, unit) for name in phase.skills),
    )
    book, guard = world.content.skills, kind.defence + sum(each.defence for each in aids)
    friendly = [name for name in reversed(known) if book[name].aim is not Aim.FOE]
    cures = (it for it in map(book.__getitem__, known) if it.aim is Aim.FRIEND and it.effect.heals)
    return DerivedStats(
        kind.hp * unit.toughness + gained * growth.hp_per_level + sum(each.hp for each in aids),
        wielded.attack + attack if (wielded := weapon(world, unit)) else None,
        guard,
        sum(item.heals for item in items),
        known,
        tuple(sorted(friendly, key=lambda name: not book[name].effect.heals)),
        max((it.reach for it in cures), default=0),
        prowess(world, guard, known),
        math.prod(1 + bonus.speed_percent / 100 for bonus in _bonuses(world, unit)),
    )


def prowess(world: World, defence: int, skills: Iterable[str]) -> float:
    worth = sum(world.content.skills[name].worth_percent for name in skills)
    return math.sqrt(1 + defence * world.rules.combat.defence_worth) * (1 + worth / 100)


def skills(world: World, unit: Unit) -> tuple[str, ...]:
    return derived(world, unit).skills


def max_hp(world: World, unit: Unit) -> int:
    return derived(world, unit).max_hp


def hp_percent(world: World, unit: Unit) -> float:
    return 100 * world.hp(unit) / derived(world, unit).max_hp


def attack(world: World, unit: Unit) -> int:
    return derived(world, unit).attack_with(unit.fury.at(world.tick))


def defence(world: World, unit: Unit) -> int:
    return derived(world, unit).defence


def speed(world: World, unit: Unit) -> float:
    """Tiles a tick on grass, before the limit that holds for everyone."""
    walking, pace = world.rules.walking, world.unit_type(unit).speed
    if unit.phase:
        pace *= phases(world, unit)[-1].speed_percent / 100
    pace *= derived(world, unit).briskness
    pace *= walking.haste if unit.hasted_until > world.tick else 1
    return pace * (walking.slow if unit.slowed_until > world.tick else 1)


def damage(world: World, attack: int, defence: int) -> int:
    least = math.ceil(attack * world.rules.combat.least_damage_percent / 100)
    return max(attack - defence, least)


def character(world: World, unit: Unit) -> Character:
    """What a hero's class and its traits bring to its judgement, taken together."""
    traits = unit.hero.traits if unit.hero else ()
    if (known := world.index.characters.get(key := (unit.kind, *traits))) is None:
        parts = (world.content.traits[trait].character for trait in traits)
        born = world.unit_type(unit).hero.character
        known = world.index.characters[key] = reduce(Character.joined, parts, born)
    return known


def building_max_hp(world: World, building: Building) -> int:
    return world.building_type(building).levels[max(building.level - 1, 0)].hp


def building_attack(world: World, building: Building) -> int:
    kind = world.building_type(building)
    learnt = sum(each.building_attack for each in discoveries(world, building.owner))
    return kind.weapon.attack + learnt if kind.weapon else 0


def building_defence(world: World, building: Building) -> int:
    kind = world.building_type(building)
    learnt = sum(each.building_defence for each in discoveries(world, building.owner))
    return kind.defence + learnt


def _bonuses(world: World, unit: Unit) -> list[Bonus]:
    role = world.unit_type(unit).role
    return [bonus for each in discoveries(world, unit.owner) if (bonus := bonus_for(each, role))]


def _levels_gained(unit: Unit) -> int:
    return unit.hero.level - 1 if unit.hero else 0
