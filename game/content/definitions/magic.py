"""Definitions of skills, crown spells and research."""

from dataclasses import replace
from functools import cached_property
from typing import Annotated

from pydantic import Field

from game import limits
from game.content.definitions.effects import Effect, Summoning
from game.content.definitions.modifiers import Modifier
from game.content.definitions.prerequisites import Unlockable
from game.content.definitions.spectacles import Swarm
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
    """Whom a skill is used on."""

    FOE = "foe"
    """The enemy that its user is fighting."""
    FRIEND = "friend"
    """One of its user's side, within `reach`."""
    SELF = "self"
    """Its user."""


@definition
class Skill:
    """An ability that a unit uses by itself, in place of an attack, whenever it is useful."""

    name: Text
    """The name that the player sees."""
    description: Text = ""
    """What the player reads in its tooltip and in the handbook."""
    art: str
    """Its icon: a stock one, or a PNG in `sprites`, without `.png`."""
    sound: str = ""
    """What is heard when it is used: a file in `sounds`, without the suffix, or a stock sound.
    By default, the sound that goes with its `art`."""
    aim: Aim = Aim.FOE
    """Whom it is used on."""
    effect: Effect = Effect()
    """What it does."""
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
    """The picture of its missile, in place of the weapon's."""
    burns: bool = False
    """It is drawn with flames."""
    cooldown_ticks: Positive
    """The least time between two uses."""
    worth_percent: Percentage = 5
    """How much stronger it makes its user seem, when a fight is sized up."""

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        return replace(self.effect, summons=self.summons or self.effect.summons), *self.also


@definition
class Lingering:
    """How a spell stays on the ground."""

    ticks: Annotated[Positive, Range(most=3000)]
    """How long it stays."""
    every_ticks: Positive = 5
    """It works when it is cast, and then this often."""
    springs: bool = False
    """It is a trap, and works just once: when a foe on foot comes within half its radius."""


@definition
class Spell(Unlockable):
    """A spell of the crown's, which the player aims."""

    description: Text = ""
    """What the player reads in its tooltip and in the handbook."""
    art: str
    """Its icon: a stock one, or a PNG in `sprites`, without `.png`."""
    sound: str = ""
    """What is heard when it is cast: a file in `sounds`, without the suffix, or a stock sound.
    By default, the sound that goes with its `art`."""
    price: Count
    """The gold that each casting costs."""
    cooldown_ticks: Count = 0
    """The least time between two castings."""
    anywhere: bool = False
    """It can also be cast out of spell range, at any place in sight."""
    lingers: Lingering | None = None
    """It stays where it is cast. Left out, it works once."""
    effect: Effect
    """What it does where it is aimed."""
    also: Annotated[tuple[Effect, ...], Field(max_length=limits.EFFECTS)] = ()
    """Further effects, each with its own side and radius."""
    spectacle: Annotated[tuple[Swarm, ...], Field(max_length=limits.EFFECTS)] = ()
    """What is seen where it is cast, and for as long as it lingers, unless it is a trap.
    Left out, its look follows from its effect."""

    @property
    def effects(self) -> tuple[Effect, ...]:
        return self.effect, *self.also


@definition
class Bonus:
    """What research adds to a group of units."""

    attack: Count = 0
    """Added to their attack."""
    defence: Count = 0
    """Added to their defence."""
    hp: Count = 0
    """Added to their health."""
    speed_percent: Percentage = 0
    """How many per cent faster they walk."""


@definition
class Research(Unlockable):
    """A lasting improvement. A building offers it by listing it under `research`."""

    description: Text = ""
    """What the player reads in its tooltip and in the handbook."""
    art: str = "research"
    """Its icon: a stock one, or a PNG in `sprites`, without `.png`."""
    price: Count
    """The gold that it costs."""
    seconds: Positive
    """How long it takes."""
    needs_level: Positive = 1
    """The level that the researching building must have."""
    heroes: Bonus = Bonus()
    """What it adds to the crown's heroes."""
    followers: Bonus = Bonus()
    """What it adds to summoned units and buildings' guards."""
    carriers: Bonus = Bonus()
    """What it adds to collectors, caravans and workers."""
    building_attack: Count = 0
    """Added to the attack of each of the crown's buildings that has a weapon."""
    building_defence: Count = 0
    """Added to the defence of the crown's buildings."""
    spell_range: Tiles = 0.0
    """Tiles added to the range of each source of magic, and of heralds."""
    resurrection_discount_percent: Percent = 0
    """How many per cent less it costs to raise a hero."""
    modifiers: tuple[Modifier, ...] = ()
    """Further modifiers. The keys above are short forms of the usual ones."""
