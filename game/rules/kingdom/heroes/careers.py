"""A hero's experience, levels and life story."""

from collections.abc import Sequence

from game.content.definitions.modifiers import Stat
from game.rules.kingdom.combat.modifiers import modified
from game.rules.kingdom.combat.refit import refitting
from game.rules.kingdom.combat.stats import derived
from game.rules.kingdom.economy.gold import shares
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import NEUTRAL, Unit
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
    growth = world.rules.growth
    for unit, share in shares(experience, fighters) if fighters else ():
        hero = unit.hero
        assert hero
        hero.experience += round(modified(share, Stat.EXPERIENCE, derived(world, unit).modifiers))
        while hero.level < growth.top_level and hero.experience >= experience_needed(world, hero):
            hero.experience -= experience_needed(world, hero)
            gain_a_level(world, unit, hero)


def gain_a_level(world: World, unit: Unit, hero: Hero) -> None:
    with refitting(world, [unit]):
        hero.level += 1
    remember(world, unit, DeedKind.LEVELLED, amount=hero.level)
    emit_about(world, unit, EventKind.LEVEL_GAINED, amount=hero.level)
    for skill, level in world.unit_type(unit).skills.items():
        if level == hero.level:
            remember(world, unit, DeedKind.LEARNT, skill)
            emit_about(world, unit, EventKind.SKILL_LEARNT, skill)
