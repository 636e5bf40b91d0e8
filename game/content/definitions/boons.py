"""Boons: the rules that a building, such as a shrine, changes for its crown."""

from typing import Annotated

from game.content.definitions.effects import Effect
from game.content.fields import Count, Percent, Percentage, Positive, Text, Tiles, definition
from game.content.ranges import Range

_Reach = Annotated[Tiles, Range(most=64)]


@definition
class Gleanings:
    """Part of the loot of a monster that the crown's side slays near a till goes into that till."""

    percent: Percent
    """The share of the loot. The rest is left for the heroes."""
    radius: _Reach
    """How near to the till's building the monster must fall, in tiles."""


@definition
class Pelts:
    """A hero takes a pelt from each monster that it slays far from the castle. The pelts are sold
    into the first till that it passes, and are lost if it dies."""

    percent: Percentage
    """What a pelt is worth, in per cent of the monster's loot."""
    beyond: Tiles
    """How far from the castle the monster must fall, in tiles."""


@definition
class Shine:
    """Spells can be cast round each bounty and till that holds enough gold."""

    gold: Positive
    """The least gold that shines."""
    radius: _Reach
    """How far it shines, in tiles."""
    heals: Count = 0
    """The health that the crown's people regain there each second."""


@definition
class Bolts:
    """Each till strikes the nearest foe, and burns some of its gold to do so."""

    gold: Positive
    """The gold that one bolt burns."""
    reach: _Reach
    """How far from the till's building it strikes, in tiles."""
    every_ticks: Positive
    """The time between two bolts from one till."""
    effect: Effect
    """What a bolt does. It must harm."""


@definition
class Revenants:
    """Each of the crown's heroes who falls gets up as a follower, and fights on at that place."""

    unit: str
    """The id of the follower."""
    ticks: Positive
    """How long it stays."""
    status: str = ""
    """The id of a status that it is given, whose strength is the hero's level."""


@definition
class Boon:
    """What a building changes for its crown while one of its kind is finished. It does all that
    its keys give. Of two boons with the same key, the older building's holds."""

    name: Text
    """The name that the player sees."""
    description: Text = ""
    """What the player reads before choosing it, and in the handbook."""
    art: str = "crown"
    """Its icon: a stock one, or a PNG in `sprites`, without `.png`."""
    gleanings: Gleanings | None = None
    """Loot that falls near a till goes into it."""
    pelts: Pelts | None = None
    """Far kills leave pelts, which heroes carry home."""
    shine: Shine | None = None
    """Heaped gold gives spell range, and heals."""
    cloak: str = ""
    """The id of a status that caravans have, and collectors while they carry gold."""
    bolts: Bolts | None = None
    """Tills strike at foes."""
    revenants: Revenants | None = None
    """Fallen heroes fight on."""
