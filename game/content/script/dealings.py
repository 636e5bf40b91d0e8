"""The steps that need no name on the map. They act on an event's subject, or on the kingdom."""

from dataclasses import field
from typing import Annotated

from pydantic import Field

from game import limits
from game.content.fields import Choice, Count, Few, Percent, Positive, Rank, definition
from game.content.script.references import Names

_Band = Annotated[Positive, Field(le=limits.BAND)]


class Pocket(Choice):
    """Where gold is taken from, or put."""

    OUTSIDE = "outside"
    """Outside the game: the gold is new, or is gone for good."""
    TREASURY = "treasury"
    """The treasury. Gold comes there only from `outside`; any other must be walked home."""
    SUBJECT = "subject"
    """The subject's purse or till. A lair keeps the gold until it falls, and a monster runs home
    with it."""
    GUILD = "guild"
    """The till of the subject's guild or, from `purses`, of each hero's own."""
    TILLS = "tills"
    """All of the crown's tills."""
    PURSES = "purses"
    """All of its heroes' purses."""
    GROUND = "ground"
    """A chest beside the subject, or the castle. It can only be put there."""
    WILDS = "wilds"
    """A chest far out in the land that the crown has explored. It can only be put there."""


@definition
class GoldMove:
    """Gold that changes its place. No more is taken than there is."""

    gold: Count = 0
    """The sum in all. With `percent`, it is the most."""
    percent: Percent = 0
    """The share that is taken of what lies there."""
    from_: Pocket = Pocket.OUTSIDE
    """Where it is taken from."""
    to: Pocket = Pocket.OUTSIDE
    """Where it is put. Several tills or purses share it equally."""

    def sum_of(self, held: int) -> int:
        """How much moves, if its source holds this much."""
        if self.from_ is Pocket.OUTSIDE:
            return self.gold
        share = held * self.percent // 100 if self.percent else held
        return min(share, self.gold or share)


class Whom(Choice):
    """Who gets something."""

    SUBJECT = "subject"
    """The event's subject."""
    HEROES = "heroes"
    """Each of the crown's heroes."""


@definition
class Bestowal:
    """What the subject, or every hero, gains or suffers."""

    to: Whom = Whom.SUBJECT
    """Who gets it."""
    status: Annotated[str, Names.STATUS] = ""
    """A status, for a hero or a monster."""
    seconds: Count = 0
    """How long the `status` lasts. If left out, it is for good."""
    levels: Annotated[Count, Field(le=99)] = 0
    """Levels that a hero or a holding gains."""
    trait: Annotated[str, Names.TRAIT] = ""
    """A trait that a hero gains, in place of any that it excludes."""
    items: dict[Annotated[str, Names.ITEM], Annotated[int, Field(ge=-99, le=99)]] = field(
        default_factory=dict
    )
    """Items, or levels of gear, that a hero gains or with a negative number loses."""
    health_percent: Annotated[int, Field(ge=-100, le=100)] = 0
    """The share of its full health that it regains or, if negative, loses. It never kills."""


class Where(Choice):
    """A place that needs no name on the map."""

    CASTLE = "castle"
    """The crown's castle."""
    SUBJECT = "subject"
    """The event's subject."""


@definition
class Muster:
    """Heroes or guards who join the crown. Guards keep watch round the spot where they come."""

    units: dict[Annotated[str, Names.FRIEND_KIND], _Band]
    """How many of each kind of hero or follower."""
    at: Where = Where.CASTLE
    """Where they appear."""
    level: Rank = 1
    """The level of the heroes."""
    seconds: Count = 0
    """How long the guards stay. If left out, they stay until they fall."""


@definition
class Inroad:
    """Monsters that are announced, and 30 s later come out of the dark."""

    units: dict[Annotated[str, Names.MONSTER_KIND], _Band]
    """How many of each kind, before the difficulty's `wave_percent`."""
    against: Where = Where.CASTLE
    """They march on the `castle`, or lurk by the building that is the `subject`."""


@definition
class Works:
    """Finished buildings that the crown is given, on free ground beside the subject or castle."""

    kind: Annotated[str, Names.BUILDING_KIND]
    """Their kind."""
    count: Few = 1
    """How many."""
