"""Definitions of skills, crown spells and research."""

from dataclasses import replace
from functools import cached_property
from typing import Annotated

from pydantic import Field

from game import limits
from game.content.definitions.effects import Effect, Summoning
from game.content.definitions.modifiers import Modifier
from game.content.definitions.prerequisites import Unlockable
from game.content.fields import (
    Choice,
    Count,
    Percent,
    Percentage,
    Positive,
    Text,
    Tiles,
    definition,
)
from game.content.ranges import Range


class Aim(Choice):
    FOE = "foe"
    FRIEND = "friend"
    SELF = "self"


@definition
class Skill:
    """An ability that a unit uses by itself, in place of an attack, whenever it is useful."""

    name: Text
    description: Text = ""
    art: str
    aim: Aim = Aim.FOE
    effect: Effect = Effect()
    also: Annotated[tuple[Effect, ...], Field(max_length=limits.EFFECTS)] = ()
    """Further effects, each with its own side and radius."""
    summons: Summoning | None = None
    """The same as `summons` in its effect."""
    reach: Tiles = 0.0
    """How far off a friend may be. A foe must be within the reach of the weapon, but a skill
    with a warning is aimed at the thickest knot of foes that is this near."""
    warning_ticks: Annotated[Count, Range(most=300)] = 0
    """Its `radius` is marked on the ground this long beforehand, while its user stands still."""
    projectile: str = ""
    """Replaces the weapon's."""
    burns: bool = False
    """It is drawn with flames."""
    cooldown_ticks: Positive
    worth_percent: Percentage = 5
    """How much stronger it makes its user seem, when a fight is sized up."""

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        return replace(self.effect, summons=self.summons or self.effect.summons), *self.also


@definition
class Spell(Unlockable):
    description: Text = ""
    art: str
    price: Count
    cooldown_ticks: Count = 0
    effect: Effect
    also: Annotated[tuple[Effect, ...], Field(max_length=limits.EFFECTS)] = ()
    """Further effects, each with its own side and radius."""

    @property
    def effects(self) -> tuple[Effect, ...]:
        return self.effect, *self.also


@definition
class Bonus:
    attack: Count = 0
    defence: Count = 0
    hp: Count = 0
    speed_percent: Percentage = 0


@definition
class Research(Unlockable):
    description: Text = ""
    art: str = "research"
    price: Count
    seconds: Positive
    needs_level: Positive = 1
    """The level that the researching building must have."""
    heroes: Bonus = Bonus()
    followers: Bonus = Bonus()
    carriers: Bonus = Bonus()
    building_attack: Count = 0
    building_defence: Count = 0
    spell_range: Tiles = 0.0
    resurrection_discount_percent: Percent = 0
    modifiers: tuple[Modifier, ...] = ()
    """Further modifiers. The keys above are short forms of the usual ones."""
