"""The definitions for castles: goods, buildings, research, troops, markets and taverns."""

import math
from dataclasses import field
from enum import auto
from functools import cached_property
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from game.content.fields import (
    Choice,
    Count,
    Few,
    Percent,
    Percentage,
    Positive,
    Several,
    Text,
    Whole,
    definition,
)
from game.content.ranges import Range
from game.content.realm.tuning import Men, Strength

HIGHEST_LEVEL = 99
Level = Annotated[Count, Field(le=HIGHEST_LEVEL)]
Curve = Annotated[dict[Level, Positive], Field(min_length=1)]


class Good(Choice):
    """Something that castles yield and spend."""

    WOOD = auto()
    STONE = auto()
    ORE = auto()
    FOOD = auto()
    PEOPLE = auto()
    GOLD = auto()


class Building(Choice):
    """One of a castle's buildings."""

    CITADEL = auto()
    BARRACKS = auto()
    ARSENAL = auto()
    TAVERN = auto()
    LIBRARY = auto()
    FORTIFICATIONS = auto()
    MARKET = auto()
    FARM = auto()
    LUMBER_MILL = auto()
    QUARRY = auto()
    MINE = auto()
    WOOD_STORE = auto()
    STONE_STORE = auto()
    ORE_STORE = auto()
    BANK = auto()
    WAR_CAMP = auto()
    WATCHTOWER = auto()


MATERIALS = Good.WOOD, Good.STONE, Good.ORE
PRODUCERS = {
    Good.WOOD: Building.LUMBER_MILL,
    Good.STONE: Building.QUARRY,
    Good.ORE: Building.MINE,
    Good.FOOD: Building.FARM,
    Good.PEOPLE: Building.FARM,
}
STORES = PRODUCERS | {
    Good.WOOD: Building.WOOD_STORE,
    Good.STONE: Building.STONE_STORE,
    Good.ORE: Building.ORE_STORE,
}


def along(curve: Curve, level: int) -> int:
    """A curve's value at a level: interpolated geometrically, and flat beyond its ends."""
    points = sorted(curve.items())
    for (low, first), (high, last) in pairwise(points):
        if low <= level <= high:
            return round(first * math.pow(last / first, (level - low) / (high - low)))
    return points[0 if level < points[0][0] else -1][1]


def at_level(table: tuple[int, ...], level: int) -> int:
    """A table's entry for a level, from 1. The last entry applies to all higher levels."""
    return table[min(level, len(table)) - 1] if level else 0


@definition
class Price:
    """An amount of each material."""

    wood: Count = 0
    """How much wood."""
    stone: Count = 0
    """How much stone."""
    ore: Count = 0
    """How much ore."""

    @property
    def goods(self) -> dict[str, int]:
        return {Good.WOOD: self.wood, Good.STONE: self.stone, Good.ORE: self.ore}


@definition
class BuildingType:
    """One of a castle's buildings."""

    name: Text
    """The name that the player sees."""
    description: Text
    """What it is good for, in the player's words."""
    first: Level = 1
    """The building's level in a new castle."""
    cap: Level
    """The building's highest level without research."""
    minutes: Curve
    """The minutes of an upgrade at some levels. Levels between follow a geometric curve."""
    cost: Curve
    """The total goods that an upgrade costs at some levels, interpolated like `minutes`."""
    mix: Price
    """The proportions of wood, stone and ore in the cost."""
    in_missions: str = ""
    """The kingdom building that this one adds to the town of a tavern mission."""

    def minutes_of(self, level: int) -> int:
        return self._levels[level][0]

    def price_of(self, level: int) -> dict[str, int]:
        return self._levels[level][1]

    @cached_property
    def _levels(self) -> list[tuple[int, dict[str, int]]]:
        shares = self.mix.goods
        whole = max(sum(shares.values()), 1)
        return [
            (
                along(self.minutes, level),
                {good: along(self.cost, level) * it // whole for good, it in shares.items()},
            )
            for level in range(HIGHEST_LEVEL + 2)
        ]


@definition
class Technology:
    """Something that a Library can study, for all the castles of its house."""

    name: Text
    """The name that the player sees."""
    library: Level
    """The Library level that the research needs."""
    after: str = ""
    """A technology that must be researched first."""
    cost: Price
    """The goods that it costs the castle whose Library studies it."""
    minutes: Positive
    """The minutes that the research takes."""
    caps: dict[Building, Level] = field(default_factory=dict)
    """The new highest level of each building that the research unlocks."""
    yields: Percentage = 0
    """The bonus to yields of wood, stone, ore and food, in percent."""
    strength: Strength = 0
    """The bonus to the strength constant of the house's troops."""
    pace: Percentage = 0
    """The bonus to the speed of the house's hosts, in percent."""
    slots: Annotated[Count, Range(most=1000)] = 0
    """The number of extra hosts that the house can have out at once."""


@definition
class Troop:
    """A kind of soldier that castles train."""

    name: Text
    """The name that the player sees."""
    description: Text
    """What it is good for, in the player's words."""
    art: str
    """The troop's icon: a clip of `realm_icons`."""
    mounted: bool = False
    """Whether the troop uses its people's constant for riders.

    A people without one cannot train it.
    """
    strength: Annotated[Whole, Range(least=-10_000, most=10_000)] = 0
    """The amount added to the people's strength constant."""
    minutes_a_square: Positive
    """The minutes that the troop takes to cross a square of open plains."""
    consumption: Count
    """One soldier's base consumption of food."""
    carries: Count
    """The goods that one soldier can carry as loot."""
    breaches: bool = False
    """Whether the troop weakens the walls that it attacks."""
    barracks: Level = 1
    """The Barracks level needed to train the troop."""
    cost: Price
    """The goods that one soldier costs."""
    people: Count
    """The people taken from the castle's population for each soldier."""
    seconds: Positive
    """The seconds to train one soldier, before the Barracks and Arsenal bonuses."""


@definition
class CastleRules:
    yields: Several[Count]
    """The goods produced in an hour, by the producer's level."""
    stores: Several[Count]
    """A store's capacity, by its level."""
    workers: Several[Few]
    """The number of simultaneous upgrades, by the Citadel's level."""
    level_caps: Several[Count]
    """The highest sum of all levels, by the Citadel's level."""
    food_factor: Annotated[Positive, Range(most=10_000)]
    """A Farm yields and holds this many times the tables' amounts of food."""
    staff: Count
    """People that each level of each building keeps busy."""
    longest_queue: Few
    """The most upgrades that can be queued, and the most batches of troops in training."""
    gold_a_minute: Count
    """The gold that it costs to finish an upgrade at once, per minute left."""
    refund: Percent
    """The share of the goods refunded when an upgrade, research or batch of troops is cancelled."""
    beds: Men
    """Troops that a castle can keep, for each level of Barracks."""
    barracks_speed: Percentage
    """The training speed bonus for each Barracks level above the first, in percent."""
    arsenal_speed: Percentage
    """The training speed bonus for each Arsenal level above the first, on top of the Barracks'."""
    outpost: Price
    """The goods that it costs to raise an outpost."""
    first_gold: Count
    """The gold that each house starts with."""


@definition
class Market:
    prices: Price
    """The average price in gold of a thousand of each good."""
    swing: Annotated[Percent, Field(le=50)]
    """How far prices drift from their average, in percent."""
    depth: Positive
    """The goods that can be traded before the market must recover, per Market level."""
    impact: Annotated[Percent, Field(le=50)]
    """The price change caused by trading the market's whole depth, in percent."""
    recovery: Percent
    """The share of recent trades that the market forgets each hour."""
    tax: Percent
    """The tax on each trade, which goes to the state that owns the region."""
    deposits: Several[Count]
    """The most gold that a Bank takes, by its level."""
    interest: Percent
    """The interest on deposits, paid to the house each dawn."""


@definition
class Tavern:
    levels_an_order: Positive
    """The Tavern levels needed for each daily delivery order beyond the first."""
    order_share: Percent
    """The largest order, as a share of the store."""
    order_pay: Percentage
    """The payment for an order, as a percentage of the goods' average price."""
    days_between_missions: Count
    """The days from the end of one mission until the same tavern offers the next."""
    terrains: dict[str, str]
    """The skirmish terrain that each kind of land round a castle gives."""
    enemies: Annotated[dict[Level, str], Field(min_length=1)]
    """The skirmish enemies, by the lowest Tavern level at which they appear."""
    goals: Several[str]
    """The skirmish goals, which missions use in rotation."""
    town_from: Level
    """The level from which a castle's building also stands in the mission's town."""
    gold_a_level: Annotated[Count, Range(most=100_000)]
    """The gold added to a mission's treasury for each level of the castle."""
    pay: Price
    """The goods paid for a win, per Tavern level."""
    pay_gold: Count
    """The gold paid for a win, per Tavern level."""
    followers: Men
    """Men who ride out with a hero, for each of his levels."""
    traits: dict[str, str]
    """The lord's trait that each hero's trait becomes."""


@definition
class StateBuilding:
    """Something that a state raises in a region that it owns."""

    name: Text
    """The name that the player sees."""
    good: Good
    """The good whose yield is raised in the state's own castles in the region."""
    percent: Percentage
    """The yield bonus per level, in percent."""
    cap: Level
    """The building's highest level."""
    cost: Curve
    """The cost in each of wood, stone and ore, by level."""
    gold: Curve
    """The cost in gold, by level."""


@definition
class Stewardship:
    hours: Positive
    """The hours between a steward's visits to a castle."""
    plan: dict[Building, Count]
    """Target building levels in priority order, as percentages of the lowest producer's."""
    troops: dict[str, Count]
    """The proportions in which a steward trains each kind of troop."""
    beds_at_war: Percent
    """How full a steward keeps the Barracks in a house at war."""
    beds_at_peace: Percent
    """How full a steward keeps the Barracks in a neutral house."""
    keeps_gold: Count
    """The gold kept in reserve: a steward spends or deposits only the excess."""
    enough_gold: Count = 3000
    """A steward sells no goods while the house has this much gold."""
