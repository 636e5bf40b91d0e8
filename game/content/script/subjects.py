"""How an event says what it is about: one hero, building, lair or monster of a running game."""

from typing import Annotated

from game.content.fields import Choice, Count, OneOrMore, Percent, Tiles, definition
from game.content.script.references import Names

SUBJECT = "subject"
"""The `who` of a line that an event's own subject speaks."""
PLACEHOLDERS = "{name}", "{kind}"
"""What the words of an event may say in place of its subject."""


class Sort(Choice):
    """What an event can be about. Only what the crown knows of is ever chosen."""

    HERO = "hero"
    """One of the crown's heroes."""
    BUILDING = "building"
    """One of its finished buildings, other than the castle and walls."""
    TILL = "till"
    """One of those that has a till."""
    HOLDING = "holding"
    """One of those that is a holding."""
    LAIR = "lair"
    """A lair that it has found."""
    MONSTER = "monster"
    """A monster in its sight that is no boss, was not summoned and guards no find."""


OWN_BUILDINGS = Sort.BUILDING, Sort.TILL, Sort.HOLDING
BUILDINGS = *OWN_BUILDINGS, Sort.LAIR


class Pick(Choice):
    """Which one is taken, if several fit."""

    ANY = "any"
    """One by luck."""
    RICHEST = "richest"
    """The one with the most gold in its purse or till."""
    POOREST = "poorest"
    """The one with the least."""
    FARTHEST = "farthest"
    """The farthest from the castle."""
    NEAREST = "nearest"
    """The nearest to the castle."""
    HIGHEST = "highest"
    """The one of the highest level."""
    LOWEST = "lowest"
    """The one of the lowest level."""


@definition
class Sieve:
    """What must be true of a hero, a building, a lair or a monster. `{}` asks for nothing."""

    kind: OneOrMore[Annotated[str, Names.ANY_KIND]] = ()
    """It is of one of these kinds."""
    family: OneOrMore[Annotated[str, Names.FAMILY]] = ()
    """A lair or a monster is of one of these families."""
    level: Count = 0
    """It is of at least this level."""
    level_below: Count = 0
    """It is of less than this level."""
    gold: Count = 0
    """A hero's purse or a building's till holds at least this much."""
    gold_below: Count = 0
    """It holds less than this."""
    away: Tiles = 0.0
    """It is at least this many tiles from the castle."""
    health_below_percent: Percent = 0
    """It has less than this share of its health."""
    raids_in_seconds: Count = 0
    """The next raid of a lair, or on a holding, is due within this time, unannounced."""


@definition
class About(Sieve):
    """The sort of thing that is wanted, and what must be true of it."""

    a: Sort
    """Its sort."""
    pick: Pick = Pick.ANY
    """Which one is taken, if several fit."""
