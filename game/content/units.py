"""Definitions of everything that walks, and of what heroes carry."""

from dataclasses import field
from enum import StrEnum

from game.content.fields import (
    Amount,
    Count,
    Factor,
    Few,
    Percent,
    Points,
    Positive,
    Several,
    Tiles,
    definition,
)


class Role(StrEnum):
    """Which mind drives a unit."""

    HERO = "hero"
    MONSTER = "monster"
    COLLECTOR = "collector"
    WORKER = "worker"
    VILLAGER = "villager"
    CARAVAN = "caravan"


CARRIERS = (Role.COLLECTOR, Role.CARAVAN, Role.WORKER)


class Pursuit(StrEnum):
    """The kinds of thing that a hero can choose to do."""

    BOUNTY = "bounty"
    HUNT = "hunt"
    PROWL = "prowl"
    EXPLORE = "explore"
    DEFEND = "defend"
    LOOT = "loot"
    PILFER = "pilfer"
    SHOP = "shop"
    FEAST = "feast"
    SLEEP = "sleep"
    FLEE = "flee"
    STROLL = "stroll"
    LEAVE = "leave"


class BountyKind(StrEnum):
    SLAY = "slay"
    DESTROY = "destroy"
    EXPLORE = "explore"


class Spending(StrEnum):
    """What a purchase is booked as."""

    GEAR = "gear"
    SUPPLIES = "supplies"
    STUDY = "study"


class Prey(StrEnum):
    ANYONE = "anyone"
    CARRIERS = "carriers"
    BUILDINGS = "buildings"


@definition
class Weapon:
    attack: Positive
    reach: Tiles = 0.5
    """The gap between two bodies across which it strikes."""
    projectile: str = ""
    keeps_distance: Tiles = 0.0
    """Between shots, its bearer backs away from a foe that is nearer than this."""


@definition
class Character:
    """What a class or a trait adds to a hero's judgement."""

    courage: Factor = 1.0
    greed: Factor = 1.0
    luck: Factor = 1.0
    likes: dict[Pursuit, Points] = field(default_factory=dict)
    likes_bounties: dict[BountyKind, Points] = field(default_factory=dict)


@definition
class Trait:
    name: str
    description: str = ""
    character: Character
    excludes: tuple[str, ...] = ()


@definition
class HeroClass:
    character: Character = Character()
    names: Several[str] = ("Nameless",)
    steals: bool = False


@definition
class Habit:
    """How a monster lives, and what killing it is worth."""

    loot: Count = 0
    experience: Count = 0
    roams: Tiles = 8.0
    prey: Prey = Prey.ANYONE
    scent: Tiles = 0.0
    """One that preys on carriers finds them this far off, even out of its sight."""
    flees_below_percent: Percent = 0


@definition
class UnitType:
    name: str
    description: str = ""
    art: str
    role: Role
    hp: Positive
    defence: Count = 0
    speed: Factor
    """Tiles a tick, on grass."""
    road_speed: Amount = 0.0
    """One that has this keeps exactly to its two speeds, whatever the ground and the crowd."""
    radius: Factor = 0.3
    sight: Tiles = 7.0
    weapon: Weapon | None = None
    hero: HeroClass = HeroClass()
    habit: Habit = Habit()


@definition
class Item:
    name: str
    art: str
    price: Positive
    limit: Few = 1
    shop_level: Positive = 1
    tiered: bool = False
    """Gear: level n costs n times the price, needs a shop of level n, and takes a visit."""
    appeal: Amount = 0.0
    """How many points a hero gives a trip to buy it."""
    attack: Count = 0
    defence: Count = 0
    hp: Count = 0
    heals: Count = 0
    haste_ticks: Count = 0
    wards_death: bool = False
    taught: bool = False
    """A lesson, not a thing."""

    @property
    def spending(self) -> Spending:
        if self.taught:
            return Spending.STUDY
        return Spending.GEAR if self.tiered or self.wards_death else Spending.SUPPLIES
