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
    """Whom an effect touches."""

    FOES = "foes"
    """The enemies of its user."""
    FRIENDS = "friends"
    """Its user's own side."""
    EVERYONE = "everyone"
    """Both."""
    SELF = "self"
    """Only its user."""


@definition
class Summoning:
    """Units that an effect brings. Those that a living monster summons give no loot or
    experience."""

    unit: str
    """The id of a monster, for a monster or a lair, or of a follower, for a crown's side."""
    count: Few = 1
    """How many appear at a time."""
    most: Few | None = None
    """How many its summoner can keep at once. Left out, that is `count`, or any for a spell."""
    ticks: Count = 0
    """How long each lasts. 0 is until it or its summoner dies."""
    away: Annotated[Tiles, Range(most=32)] = 0.0
    """They appear on a ring this far out, evenly spread. Left out, they appear close by."""
    from_the_dead: bool = False
    """Each rises where the crown has lately seen a monster die, within the effect's `radius`.
    `count` is then the most that rise."""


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
    """The damage that it does, before defence."""
    attack_percent: Percentage = 0
    """A share of its user's own attack, which is added to `attack`."""
    saps_percent: Percent = 0
    """A share of each unit's full health, which is added to `attack`."""
    damage: DamageKind | None = None
    """The kind of damage. Left out, it is that of the user's weapon, or steel."""
    drains_percent: Percent = 0
    """The share of the damage done that heals its user."""
    chains: Annotated[Count, Range(most=16)] = 0
    """Its damage leaps on to this many further foes, each near the last."""
    finishes_percent: Percent = 0
    """Kills a foe that is left with less of its health than this, unless that is a boss or resists
    the kind of damage."""
    heals: Count = 0
    """The health that it restores to each unit that it touches."""
    repairs: Count = 0
    """The health that it restores to each finished building and wall that it touches."""
    revives_percent: Percent = 0
    """On death, its bearer gets up again with this much health."""
    status: str = ""
    """The id of a status to give."""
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
    """Units that it brings."""
    pushes: Annotated[Tiles, Range(most=16)] = 0.0
    """Each unit that it touches is thrown back this far."""
    leaps: Annotated[Tiles, Range(most=16)] = 0.0
    """Its user springs up to this far towards where it is aimed."""
    reveals: bool = False
    """The land within its radius is kept in sight."""
    gold: Count = 0
    """Gold that it makes: in the purse of a hero or the till of a building that uses it, or else on
    the ground."""
    ripens_percent: Percentage = 0
    """The gold in each till that it touches grows by this share, as far as the till holds it."""
    robs: Count = 0
    """A monster takes up to this much gold from a till or a purse, and runs home with it."""

    @property
    def statuses(self) -> dict[str, int]:
        """The statuses that it gives, with their strengths."""
        named = {SHIELD: self.shields, FURY: self.fury, HASTE: self.hastens, SLOWNESS: self.slows}
        named |= {self.status: self.strength} if self.status else {}
        return {name: int(strength) for name, strength in named.items() if strength}

    @property
    def does_damage(self) -> bool:
        return bool(self.attack or self.attack_percent or self.saps_percent)

    @property
    def harms_by_itself(self) -> bool:
        """Whether it is harmful even without the statuses that it gives."""
        return self.does_damage or bool(self.finishes_percent or self.pushes or self.robs)


class When(Choice):
    """The occasion on which a trigger fires."""

    HIT = "hit"
    """Its bearer lands a blow or a skill. It is aimed at the victim."""
    HURT = "hurt"
    """Its bearer takes a blow. It is aimed at the striker or, with a `radius`, at the bearer's
    place."""
    KILL = "kill"
    """Its bearer kills. It is aimed at the victim's place."""
    DEATH = "death"
    """Its bearer dies. It is aimed at the killer or, with a `radius`, at the bearer's place."""
    LETHAL_BLOW = "lethal_blow"
    """A blow would kill its bearer. The blow then does nothing. It is aimed as for `hurt`."""
    BELOW = "below"
    """Its bearer is damaged, and left under `percent` of its health. It is aimed at the bearer."""
    EVERY = "every"
    """Every `ticks`, while its bearer is out of doors. It is aimed at the bearer."""
    AURA = "aura"
    """Each second, while its bearer is out of doors, on all within the effect's `radius`."""
    CALM = "calm"
    """Each second, once its bearer has neither struck nor been hurt for `ticks`. It is aimed at the
    bearer."""
    HURRY = "hurry"
    """Its bearer is a hero that flees, or runs to defend the town. It is aimed at the bearer."""


@definition
class Trigger:
    """An occasion, and the effects that it sets off."""

    when: When
    """The occasion."""
    percent: Percent = 0
    """For `below`, the health under which it fires: once, unless it has a cooldown or `spends`."""
    ticks: Count = 0
    """For `every`, the time between two firings. For `calm`, the time without a blow."""
    chance_percent: Percent = 100
    """The chance that it fires on each occasion."""
    cooldown_ticks: Count = 0
    """The least time between two firings."""
    once: bool = False
    """It fires only once for each bearer. On a status, that counts anew each time it is given after
    being lost."""
    spends: bool = False
    """On an item: each firing uses one up."""
    text: Text = ""
    """On a unit: told to a player who sees it fire."""
    effect: Effect = Effect()
    """What it does."""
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
