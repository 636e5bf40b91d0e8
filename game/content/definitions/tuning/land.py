"""The ground, and how units move over it and notice things."""

from typing import Annotated

from game.content.fields import (
    Amount,
    Count,
    Factor,
    Pace,
    Positive,
    Tiles,
    definition,
)
from game.content.ranges import Range


@definition
class Terrain:
    """A kind of ground."""

    pace: Pace
    """Multiplies walking speed; 0 blocks."""
    buildable: bool = False
    """Buildings can stand on it."""


@definition
class Walking:
    top_speed: Annotated[Factor, Range(most=10)]
    """No one moves faster than this, in tiles a tick, with roads and haste included."""
    stuck_ticks: Positive
    """A unit that tries to walk this long without gaining a tile counts as stuck."""


@definition
class Attention:
    busy_ticks: Positive = 5
    """The time between two of a unit's decisions, unless something rouses it."""
    calm_ticks: Positive = 15
    """The same, for a villager or a monster with no enemy in sight."""
    flight_ticks: Positive = 2
    """The same, in a close chase."""
    bounties_per_tick: Positive = 10
    """How many bounties a hero without an aim weighs in a tick, before it chooses."""


@definition
class Travellers:
    wariness: Tiles = 7.0
    """A traveller stops while an enemy is within this many tiles."""
    caution: Tiles = 3.0
    """It backs away from one that is this near, unless a hero is too."""
    patience_ticks: Count = 150
    """It goes on past an enemy that has struck no one for this long."""
    promise: Amount = 60.0
    """Points for keeping to a guard bounty on a traveller who is under way."""
