"""Definitions of buildings. Each is composed of traits; the rules never test for an id."""

from dataclasses import field
from typing import Annotated

from game import limits
from game.content.definitions.boons import Boon
from game.content.definitions.effects import Triggers
from game.content.definitions.holdings import Holding
from game.content.definitions.modifiers import DamageKind, Modifier
from game.content.definitions.prerequisites import Unlockable
from game.content.definitions.splendours import Enchanter, Fairground, Lists
from game.content.definitions.units import Weapon
from game.content.fields import (
    Amount,
    Capacity,
    Count,
    Factor,
    Few,
    Headcount,
    Percent,
    Percentage,
    Positive,
    Rank,
    Several,
    Text,
    Tiles,
    definition,
)
from game.content.ranges import Range

_Side = Annotated[Positive, Range(most=64)]


@definition
class BuildingLevel:
    """One level of a building."""

    hp: Positive
    """Its health at this level."""
    price: Count = 0
    """The gold to build it, or to upgrade it to this level. A building whose first level has no
    price is not offered."""
    work: Positive = 1
    """Ticks that one worker needs to raise it."""
    income: Count = 0
    """Gold a minute, into its own till."""
    per_house: Count = 0
    """More gold a minute for the first household in its ring. Each further one brings less, and
    buildings whose rings hold the same houses share them."""
    recruit_level: Rank = 1
    """On a castle's level: the level at which new heroes start."""
    more_places: Annotated[Count, Range(most=100)] = 0
    """On a guild's level: room for this many heroes beyond its `capacity`."""
    top_level: Count = 0
    """On a guild's level: its heroes rise no higher, and keep their experience until it is
    upgraded. 0 is no limit."""
    trainings: tuple[str, ...] = ()
    """On a guild's upgrade: ids of trainings, of which the crown chooses one for its members."""
    marvel: str = ""
    """The id of a marvel, which its crown has from this level up."""
    instalment: Count = 0
    """On an upgrade: its price can be paid in parts of this much. 0 is only all at once."""

    @property
    def earns(self) -> bool:
        return bool(self.income or self.per_house)


@definition
class Residents:
    """People whom a building keeps, and replaces when they die."""

    unit: str
    """The id of a collector, caravan, worker, villager or follower."""
    counts: Several[Headcount]
    """How many at each level; the last holds for any higher one."""
    replace_ticks: Positive
    """The time from a death to its replacement."""

    def count_at(self, level: int) -> int:
        return self.counts[min(level, len(self.counts)) - 1]


@definition
class Guild:
    """Hires heroes, and is their home."""

    hero: str
    """The id of the hero that it hires."""
    price: Count
    """The gold to hire one."""
    capacity: Capacity
    """The most heroes that it houses."""
    alms: str = ""
    """The item that it gives to a resting member who has none and cannot afford one."""
    alms_ticks: Count = 0
    """The least time between two gifts of `alms` to one hero."""


@definition
class Shop:
    """Sells items to heroes. The crown's share goes into its till."""

    wares: Several[str]
    """Ids of items, in the order that heroes buy them."""


@definition
class Lodging:
    """Beds, in which heroes pay to heal."""

    rooms: Capacity
    """How many heroes can sleep here at once."""
    price: Count
    """The gold that a hero pays for a stay."""
    hp_per_tick: Positive
    """The health that a sleeper regains each tick."""
    appeal: Amount = 0.0
    """How many points a hero adds for sleeping or feasting here rather than at home."""


@definition
class Temple:
    """Raises fallen heroes."""

    price: Count
    """The gold that it costs the treasury to raise a hero."""
    price_per_level: Count
    """Added to `price` for each of the hero's levels."""


@definition
class Magic:
    """The crown's spells can be cast within `range` of it."""

    range: Tiles
    """Its spell range, in tiles from its centre."""
    relays: bool = False
    """It gives range only while it stands within the range of another source of magic."""


@definition
class Wall:
    """A piece one tile square, which is laid by dragging."""

    gate: str = ""
    """The piece that replaces it on a road, or where it would cut off land."""
    open: bool = False
    """The crown's people pass through it. Monsters do not."""


@definition
class Trade:
    """Its resident caravan walks to the castle and back. Distances are from door to door."""

    least_distance: Tiles
    """It cannot be built nearer to the castle than this many tiles."""
    gold_per_hundred_tiles: Positive
    """What a trip pays, for each hundred tiles between it and the castle."""
    loading_ticks: Count = 0
    """How long the caravan waits at each end of its road."""
    safe_trip_percent: Percentage = 0
    """The premium that each trip in a row adds to the next, in per cent of its pay. It is lost when
    the caravan is hurt."""
    most_percent_per_tile: Annotated[Amount, Range(most=100)] = 0.0
    """The premium stops growing at this many per cent for each tile from the castle."""


@definition
class Quarter:
    """The home of a people. A computer ruler builds one only by `choices`, or if it is listed."""

    brings: str = ""
    """The id of a building that springs up beside it, for nothing. That cannot be demolished while
    the quarter stands."""
    every_seconds: Positive = 60
    """The time between two of those."""
    most: Few = 1
    """How many of them there can be for each quarter."""


@definition
class Vermin:
    """Monsters that come out of one of the crown's own buildings, and lurk by its tills."""

    unit: str
    """The id of the monster."""
    every_seconds: Positive
    """The time between two of them."""
    most: Few = 1
    """How many of them can live at once, for each building of this kind."""


@definition
class Raids:
    """Bands that a lair sends against the nearest town."""

    units: Several[str]
    """Ids of monsters. Raiders are taken from this list in turn."""
    first_seconds: Positive
    """When the first raid leaves, from the start of the level."""
    every_seconds: Positive
    """The time between two raids."""
    size: Headcount
    """How many monsters the first raid has."""
    growth: Annotated[Count, Range(most=limits.BAND)] = 1
    """How many more each raid has than the last."""
    largest: Headcount = 20
    """The size at which raids stop growing. A difficulty's `extra_raiders` comes on top."""


@definition
class Lair:
    """Breeds monsters, and belongs to them."""

    brood: Several[str]
    """Ids of the monsters that it breeds. Each birth is one of these, at random."""
    breed_ticks: Positive
    """The time between two births."""
    capacity: Headcount
    """It stops breeding while this many of its monsters live."""
    chest: Count = 0
    """The gold that it leaves when it falls."""
    experience: Count = 0
    """The experience shared among the heroes who destroy it."""
    raids: Raids | None = None
    """Its raids. Left out, it sends none."""
    sallies: tuple[Headcount, ...] = ()
    """The sizes of bands of defenders: the first comes out when it is first hit, the rest at even
    steps as it loses health."""
    peril_percent: Annotated[Positive, Range(most=1000)] = 100
    """How hard an assault on it is, as a percent of what the might of its guards suggests. Heroes
    and the odds that are shown go by it. Raise it for guards who poison, heal or keep coming."""
    stray_seconds: Count = 0
    """After its first raid, it sends a monster to lurk by a till this often. 0 is never."""


@definition
class BuildingType(Unlockable):
    """A building or a lair. What it does comes from the keys that it has, which mix freely."""

    description: Text = ""
    """What the player reads in its tooltip and in the handbook."""
    art: str
    """Its picture: a stock sheet, or a PNG in `sprites`, without `.png`."""
    size: tuple[_Side, _Side]
    """Its footprint in tiles, as `[width, height]`."""
    levels: Several[BuildingLevel]
    """The first is what is built, and each further one is an upgrade."""
    defence: Count = 0
    """Taken off the damage of each blow."""
    sight: Tiles = 8.0
    """How many tiles it sees."""
    lookout_seconds: Annotated[Count, Range(most=3600)] = 0
    """How much sooner it warns of a raid or a wave from its side of the town. A lair or a wall
    may not have it."""
    price_growth: Annotated[Factor, Range(most=10)] = 1.0
    """Each further one costs this many times the last."""
    seat: bool = False
    """The crown's seat: it holds the treasury, and losing it loses the game."""
    needs_seat_level: Positive = 1
    """The level that the castle must have before this can be built."""
    till: bool = False
    """It has a till, where its income and the crown's share wait for a collector."""
    feast_price: Count = 0
    """What a hero with nothing left to buy pays for an evening here. 0 is no feasts."""
    residents: tuple[Residents, ...] = ()
    """The townsfolk or guards that it keeps."""
    households: tuple[Annotated[Count, Range(most=1000)], ...] = ()
    """How many houses it counts as in a market's ring, at each level. The last holds for any higher
    one."""
    holding: Holding | None = None
    """Makes it a holding, which a map places and a crown claims."""
    guild: Guild | None = None
    """Makes it a guild, which hires heroes."""
    shop: Shop | None = None
    """Makes it a shop."""
    lodging: Lodging | None = None
    """Gives it beds for hire."""
    trade: Trade | None = None
    """Makes it a trading post. It also needs a `till` and a resident caravan."""
    temple: Temple | None = None
    """Lets it raise fallen heroes."""
    magic: Magic | None = None
    """Gives the crown spell range round it."""
    tourney: Lists | None = None
    """Lets the crown hold tourneys there."""
    fair: Fairground | None = None
    """Lets the crown hold fairs there. It also needs a `till`."""
    enchanter: Enchanter | None = None
    """Makes it sell enchantments."""
    wall: Wall | None = None
    """Makes it a piece of wall, or a gate."""
    research: tuple[str, ...] = ()
    """Ids of the research that it offers."""
    weapon: Weapon | None = None
    """It shoots at enemies with this."""
    quarter: Quarter | None = None
    """Makes it the quarter of a people."""
    vermin: Vermin | None = None
    """Makes it breed monsters in the town."""
    gaming: bool = False
    """Heroes gamble here, and the crown has no share of what they lose."""
    lair: Lair | None = None
    """Makes it a lair of monsters."""
    resists: dict[DamageKind, Percent] = field(default_factory=dict)
    """By kind of damage, how many per cent less it takes."""
    weak_to: dict[DamageKind, Percentage] = field(default_factory=dict)
    """By kind of damage, how many per cent more it takes."""
    triggers: Triggers = ()
    """What it does by itself once it is finished, and when."""
    modifiers: tuple[Modifier, ...] = ()
    """They apply to its owner's side while at least one of its kind is finished."""
    boon: Boon | None = None
    """A rule that it changes for its crown while at least one of its kind is finished."""
    for_good: bool = False
    """Once one is finished, what it excludes stays shut out, even after it has gone. The build menu
    shows it beside its rivals, and a ruler takes it only with `choices` or from its `build`."""
    variant_of: str = ""
    """Set by the game, on the kind that it makes for a map object with numbers of its own."""

    @property
    def has_customers(self) -> bool:
        return bool(self.shop or self.lodging)

    def places_at(self, level: int) -> int:
        """How many heroes it houses. A site counts as the first level."""
        more = self.levels[min(max(level, 1), len(self.levels)) - 1].more_places
        return self.guild.capacity + more if self.guild else 0

    @property
    def most_places(self) -> int:
        return max(map(self.places_at, range(1, len(self.levels) + 1)))

    @property
    def is_common_guild(self) -> bool:
        return bool(self.guild) and not self.for_good

    @property
    def draws_on_houses(self) -> bool:
        return any(it.per_house for it in self.levels)

    def households_at(self, level: int) -> int:
        return (0, *self.households[:level])[-1]

    def marvels_at(self, level: int) -> list[str]:
        return [it.marvel for it in self.levels[:level] if it.marvel]

    @property
    def is_gate(self) -> bool:
        return bool(self.wall and self.wall.open)
