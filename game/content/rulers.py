"""The definition of a computer ruler, as a ruler file gives it."""

from dataclasses import field
from typing import Annotated

from pydantic import Field

from game.content.fields import Amount, Choice, Count, Few, Positive, Rank, Text, definition
from game.content.ranges import Range

STEWARD = "steward"

_Ratio = Annotated[Amount, Range(most=100)]


class Use(Choice):
    """Something that a ruler does beyond building its list and filling its guilds."""

    BOUNTIES = "bounties"
    TACTICS = "tactics"
    SPELLS = "spells"
    RESEARCH = "research"
    UPGRADES = "upgrades"
    TRADE = "trade"
    WALLS = "walls"
    TEMPLE = "temple"
    HOLDINGS = "holdings"
    CHOICES = "choices"
    JUDGEMENT = "judgement"


@definition
class Temperament:
    """How a ruler goes about what it does. The defaults are the steward's."""

    superiority: _Ratio = 1.5
    """It attacks once its heroes together have this many times the enemy's might."""
    impatience: _Ratio = 0.08
    """The superiority that it gives up for each minute of waiting."""
    least_superiority: _Ratio = 0.9
    """It never attacks with less."""
    calling_superiority: _Ratio = 3.0
    """It calls a wave early once its town has this many times the wave's might."""
    retreat_odds: _Ratio = 1.3
    """It pays a battered band to fall back once the enemy has this many times its might."""
    generosity: Few = 5
    """Its highest bounty on an enemy that it attacks, in usual prices."""
    patience_seconds: Annotated[Positive, Range(most=36_000)] = 120
    """It withdraws a bounty that has no taker after this long, unless that is on a lair."""
    explore_flags: Annotated[Count, Range(most=20)] = 2
    """The most that it has out at once."""
    spell_reserve: Annotated[Count, Range(most=1_000_000)] = 400
    """The gold that a spell must leave in the treasury, unless it is besieged."""
    raises_from_level: Rank = 3
    """The temple raises only heroes of at least this level."""
    hires: bool = True
    """Whether it fills its guilds."""
    builds_shops: bool = True
    """Whether it builds anything that sells to heroes or lodges them."""


@definition
class RulerType:
    """A computer ruler."""

    name: Text
    description: Text = ""
    build: Annotated[tuple[str, ...], Field(max_length=500)] = ()
    """Buildings that it wants in this order, and rebuilds when they are lost."""
    uses: tuple[Use, ...] = ()
    """What else it does."""
    temperament: Temperament = field(default_factory=Temperament)
