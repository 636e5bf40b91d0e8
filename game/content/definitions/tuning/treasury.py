"""The numbers of taxes, debts and luck."""

from dataclasses import field
from typing import Annotated

from game import limits
from game.content.fields import (
    Count,
    Percent,
    Positive,
    Text,
    Tiles,
    definition,
)
from game.content.ranges import Range


@definition
class Fortune:
    """A random event."""

    name: Text
    """The name that the player sees."""
    text: Text
    """What the player is told. `{gold}` stands for what was gained or stolen."""
    art: str = "crown"
    """Its icon: a stock one, or a PNG in `sprites`, without `.png`."""
    weight: Count = 1
    """How likely it is, against the others' weights. 0 turns it off."""
    seconds: Count = 0
    """How long it lasts. No other begins meanwhile."""
    share_percent: Percent | None = None
    """The crown's share of what heroes spend and find, while it lasts."""
    gift: Count = 0
    """Gold that it adds to the treasury."""
    theft_percent: Percent = 0
    """The share of the treasury that it steals."""
    theft_limit: Count = 0
    """The most gold that it steals. 0 is no limit."""
    forces: dict[str, Annotated[Positive, Range(most=limits.BAND)]] = field(default_factory=dict)
    """Monsters that it brings, as ids and counts. It then happens only in a level that has
    `hostile_events`."""


@definition
class Fortunes:
    first_seconds: Positive = 300
    """When the first random event happens."""
    least_gap_seconds: Positive = 180
    """The least time between two."""
    most_gap_seconds: Positive = 300
    """The most time between two."""


@definition
class TaxPolicy:
    """Orders for collectors, which the player can choose."""

    threshold: Positive
    """The least gold in a till that a collector walks for."""
    caution: Tiles
    """The crown's carriers flee from a monster within this many tiles."""
    name: Text = ""
    """The name that the player sees."""
    description: Text = ""
    """What the player reads in its tooltip."""


@definition
class Taxes:
    share_percent: Percent
    """The crown's share of what heroes spend and find."""
    till_capacity: Positive
    """The most gold that a till holds. More is lost."""
    threshold: Positive
    """The least gold in a till that a collector walks for, until the player chooses."""
    load: Positive
    """The most gold that a collector takes from a till at once."""
    emptying_ticks: Count
    """How long a collector takes to empty a till."""
    income_ticks: Positive
    """How often buildings' income reaches their tills."""
    caution: Tiles = 6.0
    """Carriers flee from a monster within this many tiles, until the player chooses."""
    policies: tuple[TaxPolicy, ...] = ()
    """The policies on offer. Their thresholds and cautions can also be chosen one by one."""
    berth: Tiles = 3.0
    """A collector goes round a monster this many tiles beyond his caution."""
    longest_detour: Tiles = 40.0
    """The most tiles that going round may add to his way."""
    home_range: Tiles = 40.0
    """A till is left to the collectors who live within this many tiles of it."""
    put_off_ticks: Positive = 25
    """How soon a till whose way is unsafe is thought of again."""
    fright_ticks: Count = 150
    """How long carriers shun a place where one of them fled."""
    mourning_ticks: Count = 900
    """How long they shun a place where one died. It doubles each time, until the place is seen to
    be clear."""
    haunting_distance: Tiles = 10.0
    """A shunned place is clear once no monster is seen within this many tiles."""


@definition
class Relief:
    gap_seconds: Positive = 300
    """A kingdom with no guild is given the gold for one at most this often."""


@definition
class Debts:
    warning_seconds: Positive = 60
    """The crown is told of an instalment this long before it falls due."""
    last_call_seconds: Positive = 20
    """It is told again this long before, if the instalment would be missed as things stand."""
