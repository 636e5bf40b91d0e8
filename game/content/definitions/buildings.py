"""Definitions of buildings. Each is composed of traits; the rules never test for an id."""

from dataclasses import field
from typing import Annotated

from game import limits
from game.content.definitions.effects import Triggers
from game.content.definitions.modifiers import DamageKind, Modifier
from game.content.definitions.prerequisites import Unlockable
from game.content.definitions.units import Weapon
from game.content.fields import (
    Amount,
    Capacity,
    Count,
    Factor,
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
    price: Count = 0
    work: Positive = 1
    """Ticks that one worker needs to raise it."""
    income: Count = 0
    """Gold a minute, into its own till."""
    recruit_level: Rank = 1
    """On a castle's level: the level at which new heroes start."""


@definition
class Residents:
    """People whom a building keeps, and replaces when they die."""

    unit: str
    counts: Several[Headcount]
    """How many at each level; the last holds for any higher one."""
    replace_ticks: Positive

    def count_at(self, level: int) -> int:
        return self.counts[min(level, len(self.counts)) - 1]


@definition
class Guild:
    hero: str
    price: Count
    capacity: Capacity
    alms: str = ""
    """The item that it gives to a resting member who has none and cannot afford one."""
    alms_ticks: Count = 0


@definition
class Shop:
    wares: Several[str]
    """In the order that heroes buy them."""


@definition
class Lodging:
    rooms: Capacity
    price: Count
    hp_per_tick: Positive
    appeal: Amount = 0.0
    """How many points a hero adds for sleeping or feasting here rather than at home."""


@definition
class Temple:
    price: Count
    price_per_level: Count
    """Raising a fallen hero costs the treasury `price`, and this for each of its levels."""


@definition
class Magic:
    """The crown's spells can be cast within `range` of it."""

    range: Tiles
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
    gold_per_hundred_tiles: Positive
    loading_ticks: Count = 0


@definition
class Raids:
    units: Several[str]
    """Raiders are taken from this list in turn."""
    first_seconds: Positive
    every_seconds: Positive
    size: Headcount
    growth: Annotated[Count, Range(most=limits.BAND)] = 1
    largest: Headcount = 20


@definition
class Lair:
    brood: Several[str]
    breed_ticks: Positive
    capacity: Headcount
    chest: Count = 0
    experience: Count = 0
    raids: Raids | None = None
    sallies: tuple[Headcount, ...] = ()
    """Bands of defenders: the first comes out when it is first hit, the rest as it loses health."""
    stray_seconds: Count = 0
    """After its first raid, it sends a monster to lurk by a till this often. 0 is never."""


@definition
class BuildingType(Unlockable):
    description: Text = ""
    art: str
    size: tuple[_Side, _Side]
    levels: Several[BuildingLevel]
    defence: Count = 0
    sight: Tiles = 8.0
    lookout_seconds: Annotated[Count, Range(most=3600)] = 0
    """How much sooner it warns of a raid or a wave from its side of the town."""
    price_growth: Annotated[Factor, Range(most=10)] = 1.0
    """Each further one costs this many times the last."""
    seat: bool = False
    """The crown's seat: it holds the treasury, and losing it loses the game."""
    needs_seat_level: Positive = 1
    till: bool = False
    feast_price: Count = 0
    """What a hero with nothing left to buy pays for an evening here."""
    residents: tuple[Residents, ...] = ()
    guild: Guild | None = None
    shop: Shop | None = None
    lodging: Lodging | None = None
    trade: Trade | None = None
    temple: Temple | None = None
    magic: Magic | None = None
    wall: Wall | None = None
    research: tuple[str, ...] = ()
    weapon: Weapon | None = None
    lair: Lair | None = None
    resists: dict[DamageKind, Percent] = field(default_factory=dict)
    """By kind of damage, how many per cent less it takes."""
    weak_to: dict[DamageKind, Percentage] = field(default_factory=dict)
    """By kind of damage, how many per cent more it takes."""
    triggers: Triggers = ()
    modifiers: tuple[Modifier, ...] = ()
    """They apply to its owner's side while at least one of its kind is finished."""
    variant_of: str = ""
    """Set by the game, on the kind that it makes for a map object with numbers of its own."""

    @property
    def has_customers(self) -> bool:
        return bool(self.shop or self.lodging)

    @property
    def is_gate(self) -> bool:
        return bool(self.wall and self.wall.open)
