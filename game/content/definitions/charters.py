"""Definitions of charters: the lasting changes of rule that a crown picks among."""

from dataclasses import field
from typing import Annotated

from game.content.definitions.effects import Triggers
from game.content.definitions.modifiers import Modifier
from game.content.definitions.units import Character
from game.content.fields import Choice, Count, Percent, Points, Positive, Text, definition
from game.content.ranges import Range


class Situation(Choice):
    """Something that a computer ruler sees in a level."""

    ANY = "any"
    """Always."""
    SIEGE = "siege"
    """A goal asks it to hold out, or to keep something standing."""
    ASSAULT = "assault"
    """A goal asks for lairs to be destroyed."""
    BOSS = "boss"
    """A goal asks for someone to be slain."""
    TRADE = "trade"
    """A goal asks for caravans, or it has a trading post."""
    SAVING = "saving"
    """A goal asks for a sum of gold."""
    BUILDING = "building"
    """A goal asks for a building."""
    HASTE = "haste"
    """A goal has a deadline."""
    WIDE_LAND = "wide_land"
    """The map is more than 100 tiles across."""
    LATE = "late"
    """Its castle has been upgraded."""


@definition
class Upkeep:
    """A debt that grows each minute. Up to half of each load that comes home goes to pay it."""

    gold: Positive
    """Gold a minute."""
    per: tuple[str, ...] = ()
    """Ids of units or buildings, or `heroes`. The gold is due for each that the crown has."""


@definition
class Consequence:
    """A random event that a charter brings on."""

    fortune: str
    """Its id. Give it `weight: 0`, so that it comes of nothing else."""
    first_seconds: Positive = 120
    """How long after the charter is taken it first comes."""
    every_seconds: Annotated[Count, Range(most=36_000)] = 0
    """The time between two. 0 is only once."""


@definition
class Charter:
    """A gain and a price, which hold for the rest of the game. A level's `charters` says how many
    a crown takes, each from three that are drawn by the seed."""

    name: Text
    """The name that the player sees."""
    gain: Text
    """What the player reads of the good that it does."""
    price: Text
    """What the player reads of what it costs."""
    art: str = "charter"
    """Its icon: a stock one, or a PNG in `sprites`, without `.png`."""
    needs: tuple[str, ...] = ()
    """Ids of buildings or spells, or `spells` or `holdings` for any. It is drawn only if the level
    has each to offer, or the crown has it already."""
    excludes: tuple[str, ...] = ()
    """Ids of charters that cannot be held with it."""
    suits: dict[Situation, Points] = field(default_factory=dict)
    """A computer ruler takes the charter with most points for what it sees. The game's own run
    from -5 to 5."""
    modifiers: tuple[Modifier, ...] = ()
    """Changes to the figures of the crown and of what it has."""
    character: Character | None = None
    """What it adds to the judgement of each of the crown's heroes."""
    of: tuple[str, ...] = ()
    """The ids or groups of the crown's units or buildings that gain its `triggers`."""
    triggers: Triggers = ()
    """What each of those then does by itself, and when."""
    gift: Count = 0
    """Gold that it adds to the treasury at once."""
    upkeep: Upkeep | None = None
    """What it costs from then on."""
    takings_percent: Annotated[Count, Range(most=1000)] = 100
    """What the treasury gets for each 100 gold that is carried home."""
    interest_percent: Percent = 0
    """How much the gold that lies in each till grows in a minute."""
    brings: Consequence | None = None
    """A random event that comes of it."""
    forbids: tuple[str, ...] = ()
    """Ids of buildings or spells, or `spells` for all, that are withdrawn. It is not drawn if the
    crown has such a building, or a goal needs one."""
    reveals_lairs: bool = False
    """The crown learns where every lair is, but for those that hide a find."""
    skips_raids: Annotated[Count, Range(most=100)] = 0
    """Each lair skips this many raids, and its raids grow as if it had sent them. It is not drawn
    where there are other crowns."""
