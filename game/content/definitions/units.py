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
    """How a unit behaves."""

    HERO = "hero"
    """Is hired by a guild, and chooses for itself what to do."""
    MONSTER = "monster"
    """Comes from a lair, a wave or the map, and attacks the crowns."""
    COLLECTOR = "collector"
    """Carries gold from tills to the treasury."""
    WORKER = "worker"
    """Builds, paves and repairs."""
    VILLAGER = "villager"
    """Strolls near its home, and hides from monsters."""
    CARAVAN = "caravan"
    """Walks between a trading post and the castle."""
    FOLLOWER = "follower"
    """A guard that a hero or a building has summoned."""
    HERALD = "herald"
    """Hired to follow a bounty's takers, and so carry spell range to them."""
    TRAVELLER = "traveller"
    """Is placed on the map, and walks where an event sends it."""


CARRIERS = (Role.COLLECTOR, Role.CARAVAN, Role.WORKER)


class Pursuit(Choice):
    """The kinds of thing that a hero can choose to do."""

    # Each has a module of its name in `game.rules.kingdom.ai.pursuits`. Heroes weigh them in this
    # order, pastimes last, and the earlier of two equal options wins.
    FLEE = "flee"
    """Running home from a fight that is being lost."""
    LEAVE = "leave"
    """Going to the castle to quit the crown's service."""
    WITHDRAW = "withdraw"
    """Walking out of the ring of a keep-away flag."""
    SLEEP = "sleep"
    """Going to bed to heal."""
    DEFEND = "defend"
    """Answering an attack on the town."""
    DELIVER = "deliver"
    """Carrying a relic that a goal asks for to the castle."""
    BOUNTY = "bounty"
    """Taking the crown's bounty."""
    RESCUE = "rescue"
    """Relieving a stranded wagon."""
    SHOP = "shop"
    """Buying items."""
    LOOT = "loot"
    """Picking up gold and relics from the ground."""
    HUNT = "hunt"
    """Going after a monster for its loot."""
    EXPLORE = "explore"
    """Walking into unseen land."""
    PROWL = "prowl"
    """Lying in wait between the town and a lair."""
    FEAST = "feast"
    """Feasting, with gold that is not needed for gear."""
    TOURNEY = "tourney"
    """Fighting for the purse at a tourney."""
    FAIR = "fair"
    """Spending at a fair."""
    ENCHANT = "enchant"
    """Buying an enchantment."""
    STROLL = "stroll"
    """Idling about the town."""
    PILFER = "pilfer"
    """A calling: stealing from a till."""
    CASE = "case"
    """A calling: loitering by the fullest till."""
    SCOUT = "scout"
    """A calling: patrolling explored land that is out of sight."""
    STUDY = "study"
    """A calling: reading for experience, at a library or at home."""
    AID = "aid"
    """A calling: following another hero, to heal and shield it."""
    ESCORT = "escort"
    """A calling: going with a collector, a caravan or a traveller, unpaid."""
    STORM = "storm"
    """A calling: attacking a lair that has no bounty on it."""
    COMMUNE = "commune"
    """A calling: gaining experience from the remains of monsters."""
    MEND = "mend"
    """A calling: repairing buildings, walls first."""
    BANK = "bank"
    """Walking a load of the crown's gold to the castle or a tax office."""
    EAT = "eat"
    """Eating at the treasury's cost, if its class has a `meal_price`."""
    GAMBLE = "gamble"
    """Staking its purse at a gaming house."""
    BEAT = "beat"
    """A calling: walking from till to till, to lock each against thieves and gather its arrears."""
    TRACK = "track"
    """A calling: scenting stray monsters far afield, and running them down."""
    PILGRIMAGE = "pilgrimage"
    """A calling: walking to a far place, for offerings and experience."""
    TITHE = "tithe"
    """A calling: giving its whole purse to the till of its guild."""
    BURGLE = "burgle"
    """A calling: robbing a lair's hoard for the crown. One who is hidden fears no guards."""
    BRAWL = "brawl"
    """A calling: running to the biggest fight."""
    REAP = "reap"
    """A calling: going after wounded monsters."""
    GLEAN = "glean"
    """A calling: bringing the crown the purses of its dead, and coins from monsters' remains."""
    REVEL = "revel"
    """A calling: haunting a gaming house, which draws other heroes there."""
    TOIL = "toil"
    """A calling: doing the crew's next job, as fast as several workers."""
    HAUL = "haul"
    """A calling: emptying whole tills, and carrying the gold home."""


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
    Pursuit.BEAT,
    Pursuit.TRACK,
    Pursuit.PILGRIMAGE,
    Pursuit.TITHE,
    Pursuit.BURGLE,
    Pursuit.BRAWL,
    Pursuit.REAP,
    Pursuit.GLEAN,
    Pursuit.REVEL,
    Pursuit.TOIL,
    Pursuit.HAUL,
)
"""The pursuits that a class has only if it lists them."""


class BountyKind(Choice):
    """What a bounty pays for."""

    SLAY = "slay"
    """Killing a monster."""
    DESTROY = "destroy"
    """Destroying a lair."""
    EXPLORE = "explore"
    """Reaching a place."""
    GUARD = "guard"
    """Standing by a building or a caravan for a time, or by a traveller to the journey's end."""
    RALLY = "rally"
    """Holding a place for a time."""
    FETCH = "fetch"
    """Picking up a relic."""


ON_ENEMIES = (BountyKind.SLAY, BountyKind.DESTROY)
WATCHES = (BountyKind.GUARD, BountyKind.RALLY)
"""These are won by standing by for a time."""


class Spending(Choice):
    """The ledger category of a purchase."""

    GEAR = "gear"
    SUPPLIES = "supplies"
    STUDY = "study"


class Prey(Choice):
    """Whom a monster goes for first."""

    ANYONE = "anyone"
    """The nearest person."""
    CARRIERS = "carriers"
    """Collectors, caravans, workers and travellers. It attacks buildings only on a raid."""
    BUILDINGS = "buildings"
    """Buildings. It fights people only if they hurt it, and caravans and travellers that pass
    close by."""
    HEROES = "heroes"
    """Heroes."""
    WEAKEST = "weakest"
    """The hero with the least health."""
    ARCHERS = "archers"
    """Heroes who shoot."""
    TILLS = "tills"
    """The till or carrier in sight that holds most gold."""


@definition
class Weapon:
    """What a unit or a building strikes with."""

    attack: Positive
    """The damage of a blow, before defence."""
    reach: Tiles = 0.5
    """The gap between two bodies across which it strikes, in tiles."""
    projectile: str = ""
    """The picture of its missile, such as `arrow`. Left out, it is a melee weapon, which cannot hit
    what flies."""
    damage: DamageKind = DamageKind.STEEL
    """The kind of damage that it does."""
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
    """Danger puts it off this many times less, and it is slower to run."""
    greed: Factor = 1.0
    """Gold tempts it this many times as much."""
    luck: Factor = 1.0
    """It finds this many times the gold in loot and chests."""
    likes: dict[Pursuit, Points] = field(default_factory=dict)
    """Points added to each pursuit, or taken off if negative. Most pursuits start with 30 to 50."""
    likes_bounties: dict[BountyKind, Points] = field(default_factory=dict)
    """Points added to each kind of bounty, or taken off if negative."""
    callings: tuple[Pursuit, ...] = ()
    """Callings that it takes up, beyond those of its class."""

    def joined(self, other: "Character") -> "Character":
        return Character(
            courage=self.courage * other.courage,
            greed=self.greed * other.greed,
            luck=self.luck * other.luck,
            callings=tuple(dict.fromkeys((*self.callings, *other.callings))),
            likes={it: self.likes.get(it, 0) + other.likes.get(it, 0) for it in Pursuit},
            likes_bounties={
                it: self.likes_bounties.get(it, 0) + other.likes_bounties.get(it, 0)
                for it in BountyKind
            },
        )


@definition
class Trait:
    """Something that sets one hero apart from others of its class."""

    name: Text
    """The name that the player sees."""
    description: Text = ""
    """What the player reads in its tooltip and in the handbook."""
    character: Character = Character()
    """Its factors multiply those of the hero's class, and its points add to them."""
    excludes: tuple[str, ...] = ()
    """Ids of traits that a hero cannot have with this one."""
    modifiers: tuple[Modifier, ...] = ()
    """Changes to the hero's figures."""
    triggers: Triggers = ()
    """What the hero does by itself, and when."""


@definition
class HeroClass:
    """What only a hero has."""

    character: Character = Character()
    """How this class weighs danger, gold and pursuits."""
    names: Several[Text] = ("Nameless",)
    """The names that its heroes are given."""
    callings: tuple[Pursuit, ...] = ()
    """What this class does beyond the pursuits that are open to every hero."""
    prices_percent: Scaling = 100
    """What it pays in shops, in per cent of the price. The crown's share grows with that."""
    meal_price: Count = 0
    """What each of its meals costs the treasury. With 0, it does not eat."""


@definition
class Habit:
    """How a monster lives, and what killing it is worth."""

    loot: Count = 0
    """The gold that it drops when it is killed."""
    experience: Count = 0
    """The experience shared among the heroes who kill it."""
    roams: Tiles = 8.0
    """How many tiles it wanders from where it appeared."""
    prey: Prey = Prey.ANYONE
    """Whom it goes for first."""
    scent: Tiles = 0.0
    """One that preys on carriers detects them at this distance, even out of its sight."""
    flees_below_percent: Percent = 0
    """With less of its health than this, it runs back to where it appeared. 0 is never."""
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
    """The share of its health under which the phase begins."""
    text: Text = ""
    """For a boss, the message that the player gets when the phase begins."""
    summons: tuple[str, ...] = ()
    """Ids of monsters that appear when the phase begins. Repeat an id for several."""
    skills: tuple[str, ...] = ()
    """Ids of skills that it gains, and keeps in later phases."""
    weapon: Weapon | None = None
    """Replaces its weapon from now on."""
    prey: Prey | None = None
    """Replaces the `prey` of its `habit` from now on."""
    speed_percent: Scaling = 100
    """Its speed in this phase, in per cent of its usual speed."""


@definition
class UnitType:
    """A hero, a monster, or anyone else who walks."""

    name: Text
    """The name of its kind, as the player sees it."""
    description: Text = ""
    """What the player reads in its tooltip and in the handbook."""
    art: str
    """Its picture: a stock sheet, or a PNG in `sprites`, without `.png`."""
    scale: Annotated[Factor, Range(least=0.01, most=16)] = 1.0
    """The scale of its picture."""
    portrait: str = ""
    """Its face in its panel and in the handbook: a picture in `portraits`, without the suffix, or
    a stock one. By default, that of its `art`."""
    voice: str = ""
    """How it answers a click, and dies: a stock voice, one in `sounds/calls` and `sounds/deaths`,
    or any one sound. By default, the voice of its `art`, or else of its role."""
    music: str = ""
    """For a boss, the piece or playlist that is heard from when it is seen until it falls. By
    default, that of its `art`."""
    role: Role
    """How it behaves."""
    family: str = ""
    """The id of a monster's family."""
    hp: Positive
    """Its full health. A hero's grows with its level."""
    defence: Count = 0
    """Taken off the damage of each blow."""
    speed: Factor
    """Tiles a tick, on grass."""
    road_speed: Annotated[Amount, Range(most=1000)] = 0.0
    """If given, it moves at exactly this on roads and `speed` elsewhere, ignoring crowds."""
    radius: Annotated[Factor, Range(most=limits.UNIT_RADIUS)] = 0.3
    """The radius of its body in a crowd, in tiles."""
    bulk: Annotated[Tiles, Range(most=16)] = 0.0
    """What its body adds to its radius in a fight, so that others stand clear of its picture."""
    sight: Annotated[Tiles, Range(most=128)] = 7.0
    """How many tiles it sees."""
    lookout_seconds: Annotated[Count, Range(most=3600)] = 0
    """How much sooner it warns of a raid or a wave from its side of the town. Only a hero or a
    follower may have it."""
    weapon: Weapon | None = None
    """What it strikes with. A hero, a monster and a follower need one."""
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
    """What it does by itself, and when."""
    hero: HeroClass = HeroClass()
    """For a hero: its character, names and callings."""
    habit: Habit = Habit()
    """For a monster: how it lives, and what killing it is worth."""
    skills: dict[str, Positive] = field(default_factory=dict)
    """Ids of skills, each with the level at which it is learnt. Only heroes rise above level 1."""
    gear: dict[str, Few] = field(default_factory=dict)
    """The items that it starts with: how many of each, or for gear its level."""
    phases: tuple[Phase, ...] = ()
    """For a monster: how it fights as it is hurt, from the highest health to the lowest."""
    boss: Text = ""
    """A personal name, which makes a monster a boss, with a bar of health on the screen."""
    variant_of: str = ""
    """Set by the game, on the kind that it makes for a map object with numbers of its own."""

    @property
    def all_skills(self) -> list[str]:
        """The skills that it has at any level and in any phase."""
        return [*self.skills, *(skill for phase in self.phases for skill in phase.skills)]


@definition
class Item:
    """Something that a hero buys at a shop, or that a unit starts with."""

    name: Text
    """The name that the player sees."""
    art: str
    """Its icon: a stock one, or a PNG in `sprites`, without `.png`."""
    price: Positive
    """The gold that a hero pays for one."""
    limit: Few = 1
    """The most that a hero carries or, if it is `tiered`, its highest level."""
    shop_level: Positive = 1
    """The level that a shop needs to sell it."""
    tiered: bool = False
    """Gear: level n costs n times the price, needs a shop of level n, and takes a visit."""
    appeal: Amount = 0.0
    """How many points a hero gives a trip to buy it."""
    attack: Count = 0
    """Added to its bearer's attack, for each copy or level."""
    defence: Count = 0
    """Added to its bearer's defence, for each copy or level."""
    hp: Count = 0
    """Added to its bearer's health, for each copy or level."""
    heals: Count = 0
    """A potion: one is drunk for this much health when its bearer is badly hurt."""
    haste_ticks: Count = 0
    """A potion: one is drunk for haste of this length when a hero flees, or runs to defend the
    town."""
    wards_death: bool = False
    """One is used up to stop a blow that would kill."""
    modifiers: tuple[Modifier, ...] = ()
    """Changes to its bearer's figures."""
    triggers: Triggers = ()
    """What it does by itself for its bearer, and when."""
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
