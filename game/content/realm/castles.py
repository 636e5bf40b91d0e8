"""What castles are made of: goods, buildings, research, troops, and the numbers of their trade."""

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
    Whole,
    definition,
)
from game.content.ranges import Range
from game.content.realm.tuning import Men, Strength

HIGHEST_LEVEL = 99
Level = Annotated[Count, Field(le=HIGHEST_LEVEL)]
Curve = Annotated[dict[Level, Positive], Field(min_length=1)]


class Good(Choice):
    WOOD = auto()
    STONE = auto()
    ORE = auto()
    FOOD = auto()
    PEOPLE = auto()
    GOLD = auto()


class Building(Choice):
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
    """It grows geometrically from each point to the next, and is flat outside them."""
    points = sorted(curve.items())
    for (low, first), (high, last) in pairwise(points):
        if low <= level <= high:
            return round(first * math.pow(last / first, (level - low) / (high - low)))
    return points[0 if level < points[0][0] else -1][1]


def at_level(table: tuple[int, ...], level: int) -> int:
    """The first entry is level 1's, and the last holds beyond the table."""
    return table[min(level, len(table)) - 1] if level else 0


@definition
class Price:
    wood: Count = 0
    stone: Count = 0
    ore: Count = 0

    @property
    def goods(self) -> dict[str, int]:
        return {Good.WOOD: self.wood, Good.STONE: self.stone, Good.ORE: self.ore}


@definition
class BuildingType:
    name: str
    description: str
    first: Level = 1
    """The level at which a castle has it to begin with."""
    cap: Level
    """Its highest level without research."""
    minutes: Curve
    """What some levels take. Those between them follow a geometric curve."""
    cost: Curve
    """The goods in all, in the same way."""
    mix: Price
    """In what shares the cost is wood, stone and ore."""
    in_missions: str = ""
    """A building of the kingdom game that it gives to a tavern's mission."""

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
    name: str
    library: Level
    """The level of Library that it needs."""
    after: str = ""
    """A technology that must come first."""
    cost: Price
    minutes: Positive
    """How long it takes."""
    caps: dict[Building, Level] = field(default_factory=dict)
    """The highest levels that it allows."""
    yields: Percentage = 0
    """Percent more wood, stone, ore and food."""
    strength: Strength = 0
    """Added to the constant of the house's troops."""
    pace: Percentage = 0
    """Percent more speed for its hosts."""
    slots: Annotated[Count, Range(most=1000)] = 0
    """More hosts at once."""


@definition
class Troop:
    name: str
    description: str
    art: str
    """A clip of realm_icons."""
    mounted: bool = False
    """It fights by its people's constant for riders. A people without one cannot train it."""
    strength: Annotated[Whole, Range(least=-10_000, most=10_000)] = 0
    """Added to that constant."""
    minutes_a_square: Positive
    """On open plains."""
    consumption: Count
    """One soldier's base consumption of food."""
    carries: Count
    """Goods of loot."""
    breaches: bool = False
    """It weakens the walls that it attacks."""
    barracks: Level = 1
    """The level of Barracks that it needs."""
    cost: Price
    people: Count
    """Taken from the castle's population for each soldier."""
    seconds: Positive
    """To train one, before the Barracks and the Arsenal speed it up."""


@definition
class CastleRules:
    yields: Several[Count]
    """Goods an hour, by the producer's level."""
    stores: Several[Count]
    """What a store holds, by its level."""
    workers: Several[Few]
    """Upgrades at once, by the Citadel's level."""
    level_caps: Several[Count]
    """The highest sum of all levels, by the Citadel's level."""
    food_factor: Annotated[Positive, Range(most=10_000)]
    """A Farm yields and holds this many times the tables' amounts of food."""
    staff: Count
    """People that each level of each building keeps busy."""
    longest_queue: Few
    """Upgrades that can wait, and batches of troops that can be in training."""
    gold_a_minute: Count
    """For finishing an upgrade at once."""
    refund: Percent
    """Of the goods, when an upgrade, a research or a batch of troops is cancelled."""
    beds: Men
    """Troops that a castle can keep, for each level of Barracks."""
    barracks_speed: Percentage
    """Percent faster training for each level above the first."""
    arsenal_speed: Percentage
    """The same for the Arsenal, on top of that."""
    outpost: Price
    first_gold: Count
    """Each house's."""


@definition
class Market:
    prices: Price
    """Gold for a thousand, on average."""
    swing: Annotated[Percent, Field(le=50)]
    """How far prices wander from day to day."""
    depth: Positive
    """For each level of Market, the goods that can be bought or sold before it must recover."""
    impact: Annotated[Percent, Field(le=50)]
    """How far trading all of that moves the price."""
    recovery: Percent
    """Of lately traded goods, how much the market forgets each hour."""
    tax: Percent
    """On each trade. It goes to the state that owns the region."""
    deposits: Several[Count]
    """The most gold that a Bank takes, by its level."""
    interest: Percent
    """Paid to the house each dawn."""


@definition
class Tavern:
    levels_an_order: Positive
    """There is one delivery order a day, and another for each so many levels."""
    order_share: Percent
    """The largest order, as a share of the store."""
    order_pay: Percentage
    """As a percentage of the goods' average price."""
    days_between_missions: Count
    """After one has ended, at the same tavern."""
    terrains: dict[str, str]
    """The skirmish terrain that each kind of land round a castle gives."""
    enemies: Annotated[dict[Level, str], Field(min_length=1)]
    """The skirmish enemies, from each level of Tavern on."""
    goals: Several[str]
    """The skirmish goals, which come in turn."""
    town_from: Level
    """A building of this level or more stands in the mission's town."""
    gold_a_level: Annotated[Count, Range(most=100_000)]
    """Added to a mission's treasury for each level of the castle."""
    pay: Price
    """For a win, for each level of Tavern."""
    pay_gold: Count
    """The same in gold."""
    followers: Men
    """Men who ride out with a hero, for each of his levels."""
    traits: dict[str, str]
    """The lord's trait that each hero's trait becomes."""


@definition
class StateBuilding:
    name: str
    good: Good
    """What it adds to, in the region's castles that are its state's."""
    percent: Percentage
    """For each level."""
    cap: Level
    """Its highest level."""
    cost: Curve
    """Of each of wood, stone and ore, by level."""
    gold: Curve
    """By level."""


@definition
class Stewardship:
    hours: Positive
    """Between a steward's visits to a castle."""
    plan: dict[Building, Count]
    """In order, the levels that it wants, as percentages of the lowest producer's."""
    troops: dict[str, Count]
    """In what shares it trains them."""
    beds_at_war: Percent
    """How full it keeps the Barracks."""
    beds_at_peace: Percent
    """The same in a house that has taken no side."""
    keeps_gold: Count
    """It spends or deposits only what is over this."""
    enough_gold: Count = 3000
    """It sells nothing while the house has this much."""
