"""Holdings: places far from the castle that a crown claims, and the raids that they draw."""

from typing import Annotated, Literal

from game.content.fields import Count, Percent, Percentage, Positive, Several, Tiles, definition
from game.content.ranges import Range

_Strength = Annotated[Count, Range(most=100_000)]


@definition
class Plunderers:
    """The bands that come for a holding while a crown has it. A goblin's strength is 21."""

    units: Several[str]
    """Ids of monsters, taken in turn. If the level has a `roster`, only those on it come, and if
    none is, the roster's own."""
    first_seconds: Positive
    """When the first band sets out, from the claim."""
    every_seconds: Positive
    """The time between two bands."""
    strength: _Strength
    """The strength of the first band."""
    growth: _Strength = 0
    """How much stronger each band is than the last."""
    most: _Strength = 1000
    """The strength at which bands stop growing."""
    percent_per_level: Percentage = 0
    """How many per cent stronger a band is for each level of the holding above the first."""


@definition
class Toll:
    """What those who pass a holding pay into its till."""

    radius: Annotated[Tiles, Range(most=32)]
    """They pay on coming within this many tiles of its centre."""
    hero: Count = 0
    """What a hero pays from its purse, as far as that goes."""
    caravan: Count = 0
    """What a caravan's merchants pay."""
    free_seconds: Positive = 5
    """No one pays again until they have been away this long."""


@definition
class Holding:
    """Starts neutral, and is claimed rather than built. If it is beaten down it is overrun, and
    can be claimed again."""

    price: Positive
    """The price of claiming it, unless the map gives another."""
    raids: Plunderers | None = None
    """The raids that it draws. Left out, it draws none."""
    toll: Toll | None = None
    """Makes it a toll house. It needs a `till`."""
    grows_seconds: Count = 0
    """It gains a level, for nothing, each time that it has been left unhurt this long, and cannot
    be upgraded for gold. 0 is never."""
    beside: Literal["", "water", "rock", "forest", "bridge"] = ""
    """What a skirmish places it near. One that wants a `bridge` is left out if there is none."""


@definition
class Holdings:
    warning_seconds: Positive = 50
    """A raid on a holding is announced this long before it sets out."""
    raid_distance: Annotated[Tiles, Range(least=1)] = 20.0
    """It gathers about this many tiles from the holding, on the side away from the castle."""
    guard_distance: Tiles = 14.0
    """What is within this many tiles of a holding counts towards its defence."""
    regain_percent: Percent = 50
    """The share of its first price for which one that was overrun is claimed again."""
    mend_per_second: Count = 8
    """The health that its own people give it back while it is left alone. The crew does not."""
    far_distance: Tiles = 25.0
    """Gold from a till more than this many tiles from the castle counts as brought from afar."""


@definition
class Markets:
    radius: Tiles = 8.0
    """A building with `per_house` draws on the houses that touch a ring this wide in radius."""
    further_percent: Percent = 70
    """Each further household in the ring is worth this share of the one before."""
