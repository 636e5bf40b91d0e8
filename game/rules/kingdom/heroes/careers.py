"""A hero's experience, levels and life story."""

from collections.abc import Sequence

from game.content.definitions.modifiers import Stat
from game.rules.kingdom.combat.modifiers import modified
from game.rules.kingdom.combat.refit import refitting
from game.rules.kingdom.combat.stats import derived
from game.rules.kingdom.economy.gold import shares
from game.rules.kingdom.emit import emit_about, emit_at
from game.rules.kingdom.entities import NEUTRAL, Building, Unit
from game.rules.kingdom.entities.hero import Deed, DeedKind, Hero
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.world import World


def living_heroes(world: World, ids: Sequence[int]) -> list[Unit]:
    """Those who serve a crown. A neutral hero has no share in any reward."""
    units = (world.units.get(unit_id) for unit_id in sorted(ids))
    return [unit for unit in units if unit and unit.hero and unit.owner != NEUTRAL]


def remember(
    world: World, unit: Unit, kind: DeedKind, subject: str = "", amount: int = 0, name: str = ""
) -> None:
    """Add a deed to a hero's story, replacing an earlier one like it. The first entry is kept."""
    if hero := unit.hero:
        first, *rest = hero.story
        rest = [deed for deed in rest if (deed.kind, deed.subject) != (kind, subject)]
        rest.append(Deed(world.tick, kind, subject, amount, name))
        hero.story = [first, *rest[-world.rules.growth.story_length :]]


def experience_needed(world: World, hero: Hero) -> int:
    return hero.level * world.rules.growth.experience_per_level


def share_experience(world: World, fighters: Sequence[Unit], experience: int) -> None:
    for unit, share in shares(experience, fighters) if fighters else ():
        hero = unit.hero
        assert hero
        hall = world.buildings.get(unit.home) if hero.level >= hero.top_level > 0 else None
        was_outgrown = hall and levels_held_back(world, hall)
        hero.experience += round(modified(share, Stat.EXPERIENCE, derived(world, unit).modifiers))
        promote(world, unit, hero)
        if hall and not was_outgrown and levels_due(world, hero):
            emit_at(world, hall, EventKind.GUILD_OUTGROWN)


def promote(world: World, unit: Unit, hero: Hero) -> None:
    """Turn experience into levels, as far as the hero's guild allows."""
    for _ in range(levels_due(world, hero, hero.top_level)):
        hero.experience -= experience_needed(world, hero)
        gain_a_level(world, unit, hero)


def levels_due(world: World, hero: Hero, top_level: int = 0) -> int:
    """How many levels a hero's experience would buy, up to a guild's `top_level`."""
    growth, level, left = world.rules.growth, hero.level, hero.experience
    top = min(top_level or growth.top_level, growth.top_level)
    while level < top and left >= level * growth.experience_per_level:
        left -= level * growth.experience_per_level
        level += 1
    return level - hero.level


def levels_held_back(world: World, hall: Building) -> int:
    """How many levels its members would gain between them, if a guild were upgraded now."""
    levels = world.building_type(hall).levels
    if not 0 < hall.level < len(levels):
        return 0
    heroes = (world.units[it].hero for it in hall.residents)
    return sum(levels_due(world, it, levels[hall.level].top_level) for it in heroes if it)


def gain_a_level(world: World, unit: Unit, hero: Hero) -> None:
    with refitting(world, [unit]):
        hero.level += 1
    remember(world, unit, DeedKind.LEVELLED, amount=hero.level)
    emit_about(world, unit, EventKind.LEVEL_GAINED, amount=hero.level)
    for skill, level in world.unit_type(unit).skills.items():
        if level == hero.level:
            remember(world, unit, DeedKind.LEARNT, skill)
            emit_about(world, unit, EventKind.SKILL_LEARNT, skill)
