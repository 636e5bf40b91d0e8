"""Definitions of statuses: lasting states of a unit, such as haste or poison."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.definitions.effects import Triggers, When
from game.content.definitions.modifiers import Modifier, Stat
from game.content.definitions.units import Prey, Weapon
from game.content.fields import Choice, Count, Positive, Text, definition


class StatusFlag(Choice):
    """Something that a status makes of its bearer."""

    STUNNED = "stunned"
    """It does nothing."""
    ROOTED = "rooted"
    """It cannot move."""
    AFRAID = "afraid"
    """It runs away."""
    CHARMED = "charmed"
    """It fights its own side."""
    HIDDEN = "hidden"
    """Its foes do not see it."""
    FLEETING = "fleeting"
    """It dies when the status ends."""
    UNDERGROUND = "underground"
    """It passes under walls and water, unseen but for a mound."""


class Stacking(Choice):
    """What happens when a unit is given a status that it has already."""

    REFRESH = "refresh"
    """The greater strength and the later end hold."""
    STRONGER = "stronger"
    """The new one replaces one that is no stronger."""
    EXTEND = "extend"
    """The times add up."""
    STACK = "stack"
    """The strengths add up, to `most_strength`."""


class Sign(Choice):
    """What is drawn round the bearer of a status."""

    NONE = "none"
    TRAIL = "trail"
    BUBBLE = "bubble"
    SPARKS = "sparks"
    FLAMES = "flames"
    STARS = "stars"


@definition
class Look:
    """How a status shows on the map."""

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
    """A lasting state of a unit, which an effect gives."""

    name: Text
    """The name that the player sees."""
    description: Text = ""
    """What the player reads in its tooltip and in the handbook."""
    art: str
    """Its icon: a stock one, or a PNG in `sprites`, without `.png`."""
    look: Look = Look()
    """How it shows on the map."""
    harmful: bool = False
    """An effect that gives it is meant for foes, and cleansing a friend ends it."""
    counts_as: str = ""
    """The id of another status. Whatever is immune to that is immune to this too."""
    ticks: Count = 0
    """How long it lasts, unless the effect that gives it says. 0 is for ever."""
    stacking: Stacking = Stacking.REFRESH
    """What a second one does."""
    most_strength: Positive = 5
    """With `stacking: stack`, the strength at which it stops growing."""
    ends_on: tuple[Literal["hit", "hurt", "spell"], ...] = ()
    """It ends when its bearer lands a `hit`, is `hurt`, or is harmed by a crown's `spell`."""
    replaces: tuple[str, ...] = ()
    """Statuses that end when it is given."""
    flags: tuple[StatusFlag, ...] = ()
    """What it makes of its bearer, such as stunned or hidden."""
    soaks: bool = False
    """Its strength is damage that it soaks up, and it ends when that is spent."""
    modifiers: tuple[Modifier, ...] = ()
    """Changes to its bearer's figures."""
    triggers: Triggers = ()
    """Its bearer has these while it lasts. Their damage and healing count once for each point of
    its strength."""
    skills: tuple[str, ...] = ()
    """Ids of skills that its bearer has while it lasts."""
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
