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
    """Posts bounties to explore, attack, defend the town, guard caravans and travellers and fetch
    relics, and on a boss's totems."""
    TACTICS = "tactics"
    """Calls a battered band back with a keep-away flag, and any band from a boss's rampage, keeps
    gold in hand for a boss fight, rallies scattered heroes against a strong raid, leaves exploring
    to scouts during an attack and, with `spells`, sends a herald with an expedition."""
    SPELLS = "spells"
    """Casts any spell where its effects are worth more than its price, keeps gold for that while
    raiders come, and breaks a boss's statuses."""
    RESEARCH = "research"
    """Researches all that its buildings offer; a remedy for a kind of damage only if it has met
    that, and then early."""
    UPGRADES = "upgrades"
    """Upgrades the castle, its shops, what a goal names, and its guilds, with the trainings that
    answer the enemies it has seen."""
    TRADE = "trade"
    """Founds up to three trading posts, and upgrades the castle if they need it."""
    WALLS = "walls"
    """Rings the town with a gated wall, using any that stands close by, and mends breaches."""
    TEMPLE = "temple"
    """Builds a temple once a seasoned hero has fallen, and raises the dead."""
    HOLDINGS = "holdings"
    """Claims the holdings that pay best, has their guards slain, gives them offices and towers,
    pays for a guard when one is raided, and explores for more."""
    CHOICES = "choices"
    """Builds the shrines that suit the level and, with `upgrades`, raises the castle for them.
    Weighs charters and petitions, and tries the answers of a story's dialogue."""
    JUDGEMENT = "judgement"
    """Builds what the level calls for beyond the list, with the guilds that suit the enemies it has
    seen and whatever a goal requires, lays roads, sets the tax policy, and calls waves early.
    Gold to spare goes on fairs, tourneys, an enchanter and a great work."""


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
    """It calls a wave early once its town has this many times the wave's might, and no attack is
    in hand."""
    retreat_odds: _Ratio = 1.3
    """It pays a battered band to fall back once the enemy has this many times its might."""
    generosity: Few = 5
    """Its highest bounty on an enemy that it attacks, in usual prices."""
    patience_seconds: Annotated[Positive, Range(most=36_000)] = 120
    """It withdraws a bounty that has no taker after this long, unless that is on a lair."""
    explore_flags: Annotated[Count, Range(most=20)] = 2
    """The most explore bounties that it has out at once."""
    spell_reserve: Annotated[Count, Range(most=1_000_000)] = 100
    """The gold that a spell must leave in the treasury, unless it is besieged."""
    raises_from_level: Rank = 3
    """The temple raises only heroes of at least this level."""
    hires: bool = True
    """Whether it fills its guilds."""
    builds_shops: bool = True
    """Whether it builds anything that sells to heroes or lodges them."""


@definition
class RulerType:
    """A file in a mod's `rulers` folder, which describes a computer ruler."""

    name: Text
    """The name that the player sees."""
    description: Text = ""
    """A few words on how it plays."""
    build: Annotated[tuple[str, ...], Field(max_length=500)] = ()
    """Ids of buildings that it wants in this order, and rebuilds when they are lost."""
    favours: Annotated[tuple[str, ...], Field(max_length=500)] = ()
    """Ids of shrines and quarters that it picks over their rivals, when it comes to choose."""
    uses: tuple[Use, ...] = ()
    """What else it does."""
    temperament: Temperament = field(default_factory=Temperament)
    """How bold, patient and generous it is."""
