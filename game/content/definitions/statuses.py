"""Definitions of statuses: lasting states of a unit, such as haste or poison."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.definitions.effects import Triggers, When
from game.content.definitions.modifiers import Modifier, Stat
from game.content.definitions.units import Prey, Weapon
from game.content.fields import Choice, Count, Positive, Text, definition


class StatusFlag(Choice):
    STUNNED = "stunned"
    ROOTED = "rooted"
    AFRAID = "afraid"
    CHARMED = "charmed"
    HIDDEN = "hidden"
    FLEETING = "fleeting"
    UNDERGROUND = "underground"


class Stacking(Choice):
    REFRESH = "refresh"
    STRONGER = "stronger"
    EXTEND = "extend"
    STACK = "stack"


class Sign(Choice):
    NONE = "none"
    TRAIL = "trail"
    BUBBLE = "bubble"
    SPARKS = "sparks"
    FLAMES = "flames"
    STARS = "stars"


@definition
class Look:
    colour: Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")] = "#c896ff"
    """The colour of its sign and of the flash when it is given, in quotes, as "#80ff40"."""
    tints: bool = False
    """Its bearer is tinted with that colour."""
    sign: Sign = Sign.NONE
    """What is drawn round its bearer."""
    badge: bool = True
    """Its icon is drawn beside its bearer."""


@definition
class Status:
    name: Text
    description: Text = ""
    art: str
    look: Look = Look()
    harmful: bool = False
    """An effect that gives it is meant for foes, and cleansing a friend ends it."""
    ticks: Count = 0
    """How long it lasts, unless the effect that gives it says. 0 is for ever."""
    stacking: Stacking = Stacking.REFRESH
    """What a second one does.

    `refresh`: the greater strength and the later end hold. `stronger`: it replaces one that is no
    stronger. `extend`: the times add up. `stack`: the strengths add up, to `most_strength`.
    """
    most_strength: Positive = 5
    ends_on: tuple[Literal["hit", "hurt", "spell"], ...] = ()
    """It ends when its bearer lands a `hit`, is `hurt`, or is harmed by a crown's `spell`."""
    replaces: tuple[str, ...] = ()
    """Statuses that end when it is given."""
    flags: tuple[StatusFlag, ...] = ()
    """`stunned` does nothing, `rooted` cannot move, `afraid` runs, `charmed` fights its own side,
    `hidden` is not seen, `fleeting` dies when the status ends, and `underground` passes under walls
    and water, unseen but for a mound."""
    soaks: bool = False
    """Its strength is damage that it soaks up, and it ends when that is spent."""
    modifiers: tuple[Modifier, ...] = ()
    triggers: Triggers = ()
    """Their damage and healing count once for each point of its strength."""
    skills: tuple[str, ...] = ()
    """Its bearer has these while it lasts."""
    weapon: Weapon | None = None
    """Replaces its bearer's weapon."""
    prey: Prey | None = None
    """On a monster, replaces the `prey` of its `habit`."""

    @property
    def is_a_rampage(self) -> bool:
        """Whether it harms all near its bearer until it runs out, so that they should leave."""
        auras = (it.effect for it in self.triggers if it.when is When.AURA)
        return bool(self.ticks and not self.ends_on) and any(it.does_damage for it in auras)

    @property
    def raises_attack(self) -> bool:
        return any(it.figure is Stat.ATTACK for it in self.modifiers) and not self.harmful
