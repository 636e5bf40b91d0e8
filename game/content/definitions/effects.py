"""Effects, and the triggers that set them off."""

from typing import Annotated

from pydantic import Field

from game import limits
from game.content.definitions.modifiers import DamageKind
from game.content.fields import (
    Choice,
    Count,
    Few,
    Percent,
    Percentage,
    Positive,
    Text,
    Tiles,
    definition,
)
from game.content.ranges import Range

HASTE, SLOWNESS, SHIELD, FURY, SUMMONED = "haste", "slowness", "shield", "fury", "summoned"
"""The statuses that keys of an effect name."""


class Side(Choice):
    FOES = "foes"
    FRIENDS = "friends"
    EVERYONE = "everyone"
    SELF = "self"


@definition
class Summoning:
    unit: str
    count: Few = 1
    most: Few | None = None
    """How many its summoner can keep at once. Left out, that is `count`, or any for a spell."""
    ticks: Count = 0
    """How long each lasts. 0 is until it or its summoner dies."""
    away: Annotated[Tiles, Range(most=32)] = 0.0
    """They appear on a ring this far out, evenly spread. Left out, they appear close by."""


@definition
class Effect:
    """What a skill, a spell or a trigger does. It does all that its keys give."""

    radius: Tiles = 0.0
    """It affects everyone within this distance of where it is aimed. With 0, only one target."""
    touches: Side | None = None
    """Whom it touches. Left out, that is foes if it harms, and otherwise friends."""
    ticks: Count = 0
    """How long a status or revealed land lasts. Left out, a status lasts its own `ticks`."""

    attack: Count = 0
    attack_percent: Percentage = 0
    """A share of its user's own attack, which is added to `attack`."""
    damage: DamageKind | None = None
    """Left out, it is that of the user's weapon, or steel."""
    drains_percent: Percent = 0
    """The share of the damage done that heals its user."""
    heals: Count = 0
    revives_percent: Percent = 0
    """On death, its bearer gets up again with this much health."""
    status: str = ""
    strength: Positive = 1
    """The strength of `status`."""
    shields: Count = 0
    """Gives the status `shield`, which soaks up this much damage."""
    fury: Count = 0
    """Gives the status `fury`, which adds this much to attack."""
    hastens: bool = False
    """Gives the status `haste`."""
    slows: bool = False
    """Gives the status `slowness`."""
    cleanses: bool = False
    """Ends a friend's harmful statuses, or a foe's helpful ones."""
    summons: Summoning | None = None
    pushes: Annotated[Tiles, Range(most=16)] = 0.0
    """Each unit that it touches is thrown back this far."""
    leaps: Annotated[Tiles, Range(most=16)] = 0.0
    """Its user springs up to this far towards where it is aimed."""
    reveals: bool = False
    """The land within its radius is kept in sight."""
    gold: Count = 0
    """Goes into the purse of a hero or the till of a building that uses it, or else is dropped."""
    robs: Count = 0
    """A monster takes up to this much from a till or a purse, and runs home with it."""

    @property
    def statuses(self) -> dict[str, int]:
        """The statuses that it gives, with their strengths."""
        named = {SHIELD: self.shields, FURY: self.fury, HASTE: self.hastens, SLOWNESS: self.slows}
        named |= {self.status: self.strength} if self.status else {}
        return {name: int(strength) for name, strength in named.items() if strength}

    @property
    def does_damage(self) -> bool:
        return bool(self.attack or self.attack_percent)

    @property
    def harms_by_itself(self) -> bool:
        """Whether it is harmful even without the statuses that it gives."""
        return self.does_damage or bool(self.pushes or self.robs)


class When(Choice):
    HIT = "hit"
    HURT = "hurt"
    KILL = "kill"
    DEATH = "death"
    LETHAL_BLOW = "lethal_blow"
    BELOW = "below"
    EVERY = "every"
    AURA = "aura"
    CALM = "calm"
    HURRY = "hurry"


@definition
class Trigger:
    when: When
    """Its bearer lands a `hit`, is `hurt`, makes a `kill`, meets its `death`, or must `hurry`.

    `lethal_blow` stops a blow that would kill. `below` needs `percent`, `every` needs `ticks`, and
    an `aura` works each second within its effect's radius. `calm` fires each second once its bearer
    has neither struck nor been hurt for `ticks`.
    """
    percent: Percent = 0
    """For `below`, the health under which it fires: once, unless it has a cooldown or `spends`."""
    ticks: Count = 0
    """For `every`, the time between two firings. For `calm`, the time without a blow."""
    chance_percent: Percent = 100
    cooldown_ticks: Count = 0
    once: bool = False
    spends: bool = False
    """On an item: each firing uses one up."""
    text: Text = ""
    """On a unit: told to a player who sees it fire."""
    effect: Effect = Effect()
    also: Annotated[tuple[Effect, ...], Field(max_length=limits.EFFECTS)] = ()
    """Further effects, each with its own side and radius."""
    worth_percent: Percentage = 5
    """How much stronger it makes its bearer seem, when a fight is sized up."""

    @property
    def effects(self) -> tuple[Effect, ...]:
        return self.effect, *self.also

    @property
    def fires_once(self) -> bool:
        return self.once or (self.when is When.BELOW and not (self.cooldown_ticks or self.spends))


Triggers = Annotated[tuple[Trigger, ...], Field(max_length=limits.TRIGGERS)]
