"""A hero's rise: experience, levels and the story of its life."""

from collections.abc import Sequence

from game.rules.kingdom.entities import Unit
from game.rules.kingdom.events import Happening
from game.rules.kingdom.gold import shares
from game.rules.kingdom.hero import Deed, DeedKind, Hero
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.tidings import announce


def living_heroes(kingdom: Kingdom, ids: Sequence[int]) -> list[Unit]:
    units = (kingdom.units.get(unit_id) for unit_id in sorted(ids))
    return [unit for unit in units if unit and unit.hero]


def remember(
    kingdom: Kingdom, unit: Unit, kind: DeedKind, subject: str = "", amount: int = 0, name: str = ""
) -> None:
    """Add to a hero's story. A deed replaces an earlier one like it, and the first line stays."""
    if hero := unit.hero:
        first, *rest = hero.story
        rest = [deed for deed in rest if (deed.kind, deed.subject) != (kind, subject)]
        rest.append(Deed(kingdom.tick, kind, subject, amount, name))
        hero.story = [first, *rest[-kingdom.rules.growth.story_length :]]


def experience_needed(kingdom: Kingdom, hero: Hero) -> int:
    return hero.level * kingdom.rules.growth.experience_per_level


def share_experience(kingdom: Kingdom, fighters: Sequence[Unit], experience: int) -> None:
    growth = kingdom.rules.growth
    for unit, share in shares(experience, fighters) if fighters else ():
        hero = unit.hero
        assert hero
        hero.experience += share
        while hero.level < growth.top_level and hero.experience >= experience_needed(kingdom, hero):
            hero.experience -= experience_needed(kingdom, hero)
            hero.level += 1
            kingdom.bodies.hp[unit.slot] += growth.hp_per_level
            remember(kingdom, unit, DeedKind.LEVELLED, amount=hero.level)
            announce(kingdom, unit, Happening.LEVEL_GAINED, amount=hero.level)
            for skill, level in kingdom.unit_type(unit).skills.items():
                if level == hero.level:
                    remember(kingdom, unit, DeedKind.LEARNT, skill)
                    announce(kingdom, unit, Happening.SKILL_LEARNT, skill)
