"""Definitions of everything that walks, and of what heroes carry."""

from dataclasses import field
from typing import Annotated

from game import limits
from game.content.definitions.effects import Triggers
from game.content.definitions.modifiers import DamageKind, Modifier
from game.content.fields import (
    Amount,
    Choice,
    Count,
    Factor,
    Few,
    Percent,
    Percentage,
    Points,
    Positive,
    Scaling,
    Several,
    Text,
    Tiles,
    definition,
)
from game.content.ranges import Range


class Role(Choice):
    """Which AI controls a unit."""

    HERO = "hero"
    MONSTER = "monster"
    COLLECTOR = "collector"
    WORKER = "worker"
    VILLAGER = "villager"
    CARAVAN = "caravan"
    FOLLOWER = "follower"
    """A guard that a hero or a building has summoned."""
    HERALD = "herald"
    """Hired to follow a bounty's takers, and so carry spell range to them."""


CARRIERS = (Role.COLLECTOR, Role.CARAVAN, Role.WORKER)


class Pursuit(Choice):
    """The kinds of thing that a hero can choose to do."""

    # Each has a module of its name in `game.rules.kingdom.ai.pursuits`. Heroes weigh them in this
    # order, pastimes last, and the earlier of two equal options wins.
    FLEE = "flee"
    LEAVE = "leave"
    WITHDRAW = "withdraw"
    SLEEP = "sleep"
    DEFEND = "defend"
    BOUNTY = "bounty"
    RESCUE = "rescue"
    SHOP = "shop"
    LOOT = "loot"
    HUNT = "hunt"
    EXPLORE = "explore"
    PROWL = "prowl"
    FEAST = "feast"
    STROLL = "stroll"
    PILFER = "pilfer"
    CASE = "case"
    SCOUT = "scout"
    STUDY = "study"
    AID = "aid"
    ESCORT = "escort"
    STORM = "storm"
    COMMUNE = "commune"
    MEND = "mend"


RETREATS = (Pursuit.FLEE, Pursuit.WITHDRAW)
"""A hero on one of these does not stop to fight."""

CALLINGS = (
    Pursuit.PILFER,
    Pursuit.CASE,
    Pursuit.SCOUT,
    Pursuit.STUDY,
    Pursuit.AID,
    Pursuit.ESCORT,
    Pursuit.STORM,
    Pursuit.COMMUNE,
    Pursuit.MEND,
)
"""The pursuits that a class has only if it lists them."""


class BountyKind(Choice):
    SLAY = "slay"
    DESTROY = "destroy"
    EXPLORE = "explore"
    GUARD = "guard"
    RALLY = "rally"


ON_ENEMIES = (BountyKind.SLAY, BountyKind.DESTROY)
WATCHES = (BountyKind.GUARD, BountyKind.RALLY)
"""These are won by standing by for a time."""


class Spending(Choice):
    """The ledger category of a purchase."""

    GEAR = "gear"
    SUPPLIES = "supplies"
    STUDY = "study"


class Prey(Choice):
    ANYONE = "anyone"
    CARRIERS = "carriers"
    BUILDINGS = "buildings"
    HEROES = "heroes"
    WEAKEST = "weakest"
    ARCHERS = "archers"
    TILLS = "tills"


@definition
class Weapon:
    attack: Positive
    reach: Tiles = 0.5
    """The gap between two bodies across which it strikes."""
    projectile: str = ""
    damage: DamageKind = DamageKind.STEEL
    keeps_distance: Tiles = 0.0
    """Between shots, its bearer backs away from a foe that is nearer than this."""
    siege_percent: Scaling = 100
    """Its damage to buildings, in per cent of its attack."""
    taunts: bool = False
    """A monster that it hurts turns on its bearer, whatever its usual prey."""


@definition
class Character:
    """What a class or a trait adds to a hero's judgement."""

    courage: Factor = 1.0
    greed: Factor = 1.0
    luck: Factor = 1.0
    likes: dict[Pursuit, Points] = field(default_factory=dict)
    likes_bounties: dict[BountyKind, Points] = field(default_factory=dict)

    def joined(self, other: "Character") -> "Character":
        return Character(
            courage=self.courage * other.courage,
            greed=self.greed * other.greed,
            luck=self.luck * other.luck,
            likes={it: self.likes.get(it, 0) + other.likes.get(it, 0) for it in Pursuit},
            likes_bounties={
                it: self.likes_bounties.get(it, 0) + other.likes_bounties.get(it, 0)
                for it in BountyKind
            },
        )


@definition
class Trait:
    name: Text
    description: Text = ""
    character: Character = Character()
    excludes: tuple[str, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    triggers: Triggers = ()


@definition
class HeroClass:
    character: Character = Character()
    names: Several[Text] = ("Nameless",)
    callings: tuple[Pursuit, ...] = ()
    """What this class does beyond the pursuits that are open to every hero."""


@definition
class Habit:
    """How a monster lives, and what killing it is worth."""

    loot: Count = 0
    experience: Count = 0
    roams: Tiles = 8.0
    prey: Prey = Prey.ANYONE
    scent: Tiles = 0.0
    """One that preys on carriers detects them at this distance, even out of its sight."""
    flees_below_percent: Percent = 0
    regenerates: Count = 0
    """Health regained each second, even in a fight. It works for any role."""
    recovers_percent: Percent = 0
    """Of its health, each second, once it is left in peace. Whole again, it has every `below`
    trigger to fire anew."""
    rises_percent: Percent = 0
    """The first time that it is struck down, it gets up again with this much health."""
    splits_into: tuple[str, ...] = ()
    """The monsters that appear when it dies. It does nothing on a unit that is no monster."""
    waylays: bool = False
    """Away from its lair, it lies in wait by the road that gold takes."""
    breaches: bool = False
    """On a raid it breaks any wall that it meets, even one that it could walk round."""
    covets: bool = False
    """On a raid it makes for the fullest till, not the castle."""


@definition
class Phase:
    """How a monster fights once its health has fallen this low. It never goes back."""

    below_percent: Percent
    text: Text = ""
    """For a boss, the message that the player gets when the phase begins."""
    summons: tuple[str, ...] = ()
    """Monsters that are summoned when the phase begins."""
    skills: tuple[str, ...] = ()
    weapon: Weapon | None = None
    prey: Prey | None = None
    speed_percent: Scaling = 100


@definition
class UnitType:
    name: Text
    description: Text = ""
    art: str
    scale: Annotated[Factor, Range(least=0.01, most=16)] = 1.0
    """The scale of its picture."""
    role: Role
    family: str = ""
    """A monster's family."""
    hp: Positive
    defence: Count = 0
    speed: Factor
    """Tiles a tick, on grass."""
    road_speed: Annotated[Amount, Range(most=1000)] = 0.0
    """If given, it moves at exactly this on roads and `speed` elsewhere, ignoring crowds."""
    radius: Annotated[Factor, Range(most=limits.UNIT_RADIUS)] = 0.3
    bulk: Annotated[Tiles, Range(most=16)] = 0.0
    """What its body adds to its radius in a fight, so that others stand clear of its picture."""
    sight: Annotated[Tiles, Range(most=128)] = 7.0
    lookout_seconds: Annotated[Count, Range(most=3600)] = 0
    """How much sooner it warns of a raid or a wave from its side of the town."""
    weapon: Weapon | None = None
    flies: bool = False
    """It passes over walls and water, and only missiles and magic reach it."""
    stands_still: bool = False
    """It never moves and cannot be moved, as a totem. It needs no weapon."""
    immune_to: tuple[str, ...] = ()
    """Statuses that it cannot be given."""
    resists: dict[DamageKind, Percent] = field(default_factory=dict)
    """By kind of damage, how many per cent less it takes."""
    weak_to: dict[DamageKind, Percentage] = field(default_factory=dict)
    """By kind of damage, how many per cent more it takes."""
    triggers: Triggers = ()
    hero: HeroClass = HeroClass()
    habit: Habit = Habit()
    skills: dict[str, Positive] = field(default_factory=dict)
    """Each with the level at which it is learnt. Only heroes rise above level 1."""
    gear: dict[str, Few] = field(default_factory=dict)
    """The items that it starts with: how many of each, or for gear its level."""
    phases: tuple[Phase, ...] = ()
    """From the highest health to the lowest."""
    boss: Text = ""
    """The name of a boss."""
    variant_of: str = ""
    """Set by the game, on the kind that it makes for a map object with numbers of its own."""

    @property
    def all_skills(self) -> list[str]:
        """The skills that it has at any level and in any phase."""
        return [*self.skills, *(skill for phase in self.phases for skill in phase.skills)]


@definition
class Item:
    name: Text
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
    modifiers: tuple[Modifier, ...] = ()
    triggers: Triggers = ()
    taught: bool = False
    """It is training rather than an object."""

    @property
    def is_gear(self) -> bool:
        return self.tiered and not self.taught

    @property
    def spending(self) -> Spending:
        if self.taught:
            return Spending.STUDY
        return Spending.GEAR if self.tiered or self.wards_death else Spending.SUPPLIES
