"""Heroes who come with a past: those that a map places, and veterans of earlier missions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from game.content.geometry import Point
from game.rules.kingdom.combat.might import size_up
from game.rules.kingdom.combat.refit import refitting
from game.rules.kingdom.entities import Owner, Unit
from game.rules.kingdom.entities.hero import Deed
from game.rules.kingdom.heroes.relics import bear
from game.rules.kingdom.town.population import add_unit
from game.rules.kingdom.world import World


@dataclass(frozen=True, kw_only=True)
class Past:
    """What is left out is as for a recruit. Every id must be in the world's content."""

    name: str = ""
    level: int = 1
    experience: int = 0
    traits: Sequence[str] | None = None
    items: Mapping[str, int] = field(default_factory=dict)
    relics: Sequence[str] = ()
    """Each is taken from whatever else in the game holds it."""
    kills: Mapping[str, int] = field(default_factory=dict)
    story: Sequence[Deed] = ()
    trainings: Sequence[str] = ()
    enchantments: Sequence[str] = ()


def enlist(world: World, owner: Owner, kind: str, at: Point, past: Past, name: str = "") -> Unit:
    """Add a hero at full health. `name` is the one by which goals and events know it."""
    unit = add_unit(world, owner, kind, at, name=name)
    hero = unit.hero
    assert hero
    with refitting(world, [unit]):
        hero.name, hero.level = past.name or hero.name, past.level
        hero.traits = hero.traits if past.traits is None else tuple(past.traits)
        hero.items |= past.items
        hero.trainings, hero.enchantments = tuple(past.trainings), tuple(past.enchantments)
    hero.experience, hero.kills = past.experience, dict(past.kills)
    hero.story = list(past.story or hero.story)
    for relic in past.relics:
        bear(world, unit, relic)
    size_up(world, unit)
    return unit
