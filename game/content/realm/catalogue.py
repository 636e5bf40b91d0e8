"""All the definitions that a realm is played with."""

from dataclasses import field
from enum import auto
from functools import cached_property
from typing import Annotated

from pydantic import Field

from game.content.fields import Choice, Percent, Several, Text, definition
from game.content.realm.castles import (
    Building,
    BuildingType,
    CastleRules,
    Market,
    StateBuilding,
    Stewardship,
    Tavern,
    Technology,
    Troop,
)
from game.content.realm.hosts import Bonds, Councils, HostRules
from game.content.realm.tuning import (
    BattleRules,
    Byte,
    Day,
    Difficulty,
    Garrisons,
    Men,
    Minds,
    Persuasion,
    Quarters,
    Sight,
    SomeQuarters,
    Steps,
    Strength,
    Toil,
    Vigour,
    Wild,
)

CODES = 4


class PlaceKind(Choice):
    WILD = auto()
    BARRIER = auto()
    SITE = auto()
    TUNNEL = auto()


class Role(Choice):
    PRINCE = auto()
    HEIR = auto()
    SEER = auto()
    SAGE = auto()
    QUEEN = auto()


PRINCIPALS = Role.PRINCE, Role.HEIR, Role.SEER, Role.SAGE


class Power(Choice):
    SUMMON = auto()
    SEEK = auto()
    RESTORE_ALL = auto()
    RESTORE = auto()


class Trait(Choice):
    """A lord's trait. Traits are listed in pairs of opposites."""

    GOOD = auto()
    EVIL = auto()
    STRONG = auto()
    WEAK = auto()
    FORCEFUL = auto()
    RETICENT = auto()
    GENEROUS = auto()
    GREEDY = auto()
    STUBBORN = auto()
    FAWNING = auto()
    BRAVE = auto()
    COWARDLY = auto()
    SWIFT = auto()
    SLOW = auto()
    LOYAL = auto()
    TREACHEROUS = auto()


PAIRS: tuple[tuple[Trait, Trait], ...] = tuple(zip([*Trait][::2], [*Trait][1::2], strict=True))


@definition
class Fortification:
    growth: Men
    """The men that the garrison gains each night."""
    cover: Percent
    """The percentage by which the walls reduce the defenders' losses."""
    cover_a_level: Percent = 1
    """The percentage of the remaining losses removed by each Fortifications level above the first.
    """
    rules_a_region: bool = False
    """Whether this is a city. A state owns a region by holding the city nearest its middle."""
    great_garrison: Men = 0
    """If set, makes a great fortress: known to all, with a garrison that hosts cannot wear down."""


@definition
class Place:
    name: Text
    text: Text
    """The phrase for a square of this kind, with `{name}` for the square's name."""
    kind: PlaceKind = PlaceKind.SITE
    art: str = ""
    """The place's picture: a clip of the realm's sheets. The default is the place's id."""
    quarters: Quarters = 2
    toil: Toil = 0
    holds: Annotated[tuple[str, ...], Field(max_length=CODES)] = ()
    """The encounter found on such a square, for each square code."""
    mouth: bool = False
    """Whether a tunnel under it can be entered here."""
    refreshes: Byte = 0
    stronghold: Fortification | None = None


@definition
class Encounter:
    name: Text
    description: Text = ""
    art: str = ""
    """The encounter's picture. One without a picture cannot be seen from afar."""
    kills: Men = 0
    """The most soldiers that the encounter kills. Above 0, it counts as a creature."""
    mounts: bool = False
    tells: bool = False
    rests: Byte = 0
    quarters: Quarters | None = None
    """If set, replaces the time left in the lord's day. `energy` and `morale` work the same way."""
    energy: Byte | None = None
    morale: Byte | None = None

    @property
    def is_a_bane(self) -> bool:
        return 0 in (self.quarters, self.energy, self.morale)


@definition
class Pace:
    quarters: SomeQuarters
    toil: Toil


@definition
class Gait:
    favours: str
    mounted: Pace | None = None
    on_foot: Pace | None = None
    """The pace on foot. If unset, the horse is never lost."""
    mistproof: bool = False
    toil: dict[str, Toil] = field(default_factory=dict)
    """The gait's own toil in some places, which replaces the place's usual toil."""


@definition
class Kindred:
    name: Text
    text: Text
    """The phrase for a lord of this people, with `{name}` for his name."""
    gait: str
    art: str


@definition
class People(Kindred):
    riders: Strength = 0
    foot: Strength = 0

    def constant(self, *, riders: bool) -> int:
        """The strength constant of riders or foot.

        A people with only one kind uses that for both.
        """
        return (self.riders if riders else self.foot) or self.riders or self.foot


@definition
class Personage(Kindred):
    recklessness: Byte


@definition
class Artefact:
    name: Text
    description: Text
    art: str
    owner: Role
    power: Power
    wards: bool = False
    only_for_its_owner: bool = False


@definition
class Syllables:
    names: Several[Text]


@definition
class Naming:
    openings: Syllables
    middles: Syllables
    endings: Annotated[tuple[Syllables, ...], Field(min_length=CODES, max_length=CODES)]


@definition
class RealmContent:
    places: dict[str, Place]
    encounters: dict[str, Encounter]
    naming: Naming
    gaits: dict[str, Gait]
    peoples: dict[str, People]
    roles: dict[Role, Personage]
    artefacts: dict[str, Artefact]
    day: Day
    steps: Steps
    vigour: Vigour
    sight: Sight
    garrisons: Garrisons
    persuasion: Persuasion
    battle: BattleRules
    wild: Wild
    minds: Minds
    difficulties: dict[str, Difficulty]
    buildings: dict[Building, BuildingType]
    castles: CastleRules
    research: dict[str, Technology]
    market: Market
    tavern: Tavern
    state_buildings: dict[str, StateBuilding]
    steward: Stewardship
    troops: dict[str, Troop]
    hosts: HostRules
    bonds: Bonds
    councils: Councils

    @cached_property
    def tunnel(self) -> str:
        return next(name for name, it in self.places.items() if it.kind is PlaceKind.TUNNEL)

    @cached_property
    def top_levels(self) -> dict[Building, int]:
        """The highest level of each building once all research is done."""
        return {
            name: max([it.cap, *(each.caps.get(name, 0) for each in self.research.values())])
            for name, it in self.buildings.items()
        }

    def kindred(self, people: str, role: Role | None) -> Kindred:
        return self.roles[role] if role else self.peoples[people]
