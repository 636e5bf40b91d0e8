"""The numbers of fights, and of the threats that lead to them."""

from typing import Annotated

from game import limits
from game.content.definitions.modifiers import Modifier
from game.content.fields import (
    Amount,
    Count,
    Factor,
    Percent,
    Positive,
    Scaling,
    Text,
    Tiles,
    Whole,
    definition,
)
from game.content.ranges import Range


@definition
class Difficulty:
    """A difficulty that a level can be played on."""

    name: Text
    """The name that the player sees."""
    extra_raiders: Annotated[Whole, Range(least=-limits.BAND, most=100)] = 0
    """Added to the size of each lair's raid, which always has at least one."""
    wave_percent: Scaling = 100
    """The size of a level's waves, in per cent."""
    gold_percent: Annotated[Positive, Range(most=100_000)] = 100
    """The gold that each crown starts with, in per cent of the level's."""
    modifiers: tuple[Modifier, ...] = ()
    """Changes to figures, on every side. Each names in `of` whose figure it changes."""


@definition
class Combat:
    blow_ticks: Positive
    """The time between two blows of one weapon."""
    recoil_ticks: Count
    """How long a unit stands still after a blow."""
    least_damage_percent: Percent
    """The share of an attack that gets through any defence."""
    projectile_speed: Factor
    """The speed of missiles, in tiles a tick."""
    muster_ticks: Positive
    """The warning before a raid or a wave, without lookouts."""
    leash: Tiles
    """How many tiles past its `roams` a monster gives chase."""
    grudge_ticks: Count
    """How long a monster goes for whoever hurt it or its lair."""
    monster_mend_ticks: Positive
    """A monster or a follower at peace regains a point of health this often."""
    defence_worth: Amount
    """When a fight is sized up, a point of defence counts as this share of health."""
    aid_ticks: Count
    """Whoever healed or shielded a fighter within this time shares in what it wins."""
    heal_below_percent: Percent
    """Healers heal a friend with less of its health than this."""
    aid_distance: Tiles
    """A healer breaks off to reach a badly hurt friend within this many tiles."""
    ambush_distance: Tiles
    """Monsters that waylay lie in wait at least this many tiles from the castle."""
    recovery_ticks: Count = 500
    """A monster with `recovers_percent` begins to heal this long after it was last hurt."""
    stance: Annotated[Tiles, Range(most=2)] = 0.55
    """The least radius of a body that fights, or marches in a band, in tiles."""
    hounding_ticks: Count = 15
    """How long a monster chases a fleeing hero, after that hero's last blow."""
    lurking_distance: Tiles = 7.0
    """How many tiles a stray wanders from the till that it haunts."""
    quiet_ticks: Count = 150
    """Blows further apart than this count as a new attack."""
    alarm_percents: tuple[Percent, ...] = (50, 25)
    """The shares of its health at which a building raises the alarm again."""


@definition
class Followers:
    heel: Tiles
    """A summoned guard keeps within this many tiles of its summoner."""
    leash: Tiles
    """It fights what is within this many tiles of its summoner."""
    patrol_margin: Tiles
    """A building's guards walk round it this many tiles out."""
    patrol_leash: Tiles
    """They fight what comes within this many tiles of it."""


@definition
class Threats:
    lookout_distance: Tiles = 6.0
    """A lookout counts if it is this many tiles nearer to a band than the castle is."""
    most_lookout_seconds: Annotated[Count, Range(most=3600)] = 60
    """The most that all lookouts add to a warning."""
    home_distance: Tiles = 30.0
    """What is within this many tiles of the castle counts towards the town's strength."""
    forget_ticks: Positive = 300
    """A raid that has been out of sight this long leaves the list of threats."""
    call_ticks: Annotated[Positive, Range(most=18_000)] = 50
    """A wave that the player calls early comes this soon."""
    together_ticks: Annotated[Count, Range(most=18_000)] = 150
    """Waves that follow the next within this time are called with it."""
    prize_per_minute: Annotated[Count, Range(most=100_000)] = 60
    """The gold for each minute that a call gains."""
    most_prize: Annotated[Count, Range(most=100_000)] = 300
    """The most gold for one call."""
