"""What a rich crown builds: tourney grounds, fairgrounds, enchanters and a great work."""

from typing import Annotated

from pydantic import Field

from game.content.definitions.effects import Triggers
from game.content.definitions.modifiers import Modifier
from game.content.fields import (
    Amount,
    Count,
    Headcount,
    Percent,
    Percentage,
    Positive,
    Several,
    Text,
    Tiles,
    definition,
)
from game.content.ranges import Range

_Seconds = Annotated[Positive, Range(most=3600)]


@definition
class Lists:
    """The crown puts up a purse, and the heroes who choose to come fight for it in pairs."""

    purses: Annotated[Several[Positive], Field(max_length=4)]
    """The sums that the crown can put up."""
    places: Annotated[Positive, Range(least=2, most=16)] = 8
    """The most heroes who can enter."""
    gathering_seconds: _Seconds = 40
    """How long heroes have to come. With fewer than two by then, the purse is returned."""
    bout_seconds: _Seconds = 6
    """How long each pair fights. No one is hurt, and the mightier is the likelier to win."""
    experience_percent: Percentage = 10
    """The experience that each of a pair gains by a bout, in per cent of the purse."""
    laurels: str = ""
    """The id of a status that the champion is given, besides the purse."""
    appeal: Amount = 30.0
    """How many points a hero gives a tourney before the purse, times its courage."""
    rest_seconds: Count = 0
    """The least time from the end of one tourney to the crying of the next."""


@definition
class Fairground:
    """The crown pays for a fair. While it lasts and no enemy is near, it fills the `till`."""

    price: Count
    """The gold that a fair costs."""
    seconds: _Seconds
    """How long it lasts."""
    income: Count = 0
    """Gold a minute from the strangers who come."""
    income_per_villager: Count = 0
    """Gold a minute from each of the crown's villagers who has walked there."""
    most_villagers: Headcount = 16
    """The most villagers who count."""
    draws_from: Tiles = 30.0
    """Villagers come from homes within this many tiles."""
    hero_percent: Percent = 0
    """The share of its purse that a hero spends on its one visit. All of it goes into the till."""
    most_per_hero: Count = 200
    """The most that one hero spends."""
    appeal: Amount = 50.0
    """How many points a hero gives a visit."""
    thief: str = ""
    """The id of the monster that a fair draws. It makes for the fairground if it `covets`."""
    thieves: Several[Headcount] = (0,)
    """How many come to the first fair, the second, and so on; the last holds for any later one."""
    thieves_after_seconds: Count = 0
    """When they set out, from the nearest land that is out of sight."""
    rest_seconds: Count = 0
    """The least time from the end of one fair to the opening of the next."""

    def thieves_at(self, earlier_fairs: int) -> int:
        return self.thieves[min(earlier_fairs, len(self.thieves) - 1)] if self.thief else 0


@definition
class Enchanter:
    """Sells enchantments to heroes. The crown's share goes into its till."""

    wares: Several[str]
    """Ids of enchantments. Each hero has its own favourites among those that suit it."""
    prices: Several[Positive]
    """What a hero pays for its first, its second, and so on. Each needs one more level."""
    seconds: _Seconds = 10
    """How long the hero stays inside."""
    appeal: Amount = 70.0
    """How many points a hero gives a trip that it can pay for."""


@definition
class Marvel:
    """What a building's level gives its crown, from that level up and while it stands."""

    name: Text
    """The name that the player sees."""
    description: Text = ""
    """What the player reads in the building's panel and in the handbook."""
    art: str = "crown"
    """Its icon: a stock one, or a PNG in `sprites`, without `.png`."""
    modifiers: tuple[Modifier, ...] = ()
    """They apply to its owner's side, as a building's do."""
    triggers: Triggers = ()
    """What the building does by itself, and when."""
    raises_every_seconds: Count = 0
    """This often, the best of the fallen heroes rises at its door for nothing. 0 is never."""
