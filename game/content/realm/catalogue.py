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
    """What sort of square a place makes."""

    WILD = auto()
    """Open land, which holds its encounter only on some days."""
    BARRIER = auto()
    """No one enters it."""
    SITE = auto()
    """It holds its encounter every day."""
    TUNNEL = auto()
    """It lies under the other squares. Exactly one place is of this kind."""


class Role(Choice):
    """A lord's part in the story."""

    PRINCE = auto()
    """The head of the player's house."""
    HEIR = auto()
    """The Queen's prisoner, whom only the Seer can free."""
    SEER = auto()
    """She who can free the Heir."""
    SAGE = auto()
    """The Prince's counsellor."""
    QUEEN = auto()
    """The enemy."""


PRINCIPALS = Role.PRINCE, Role.HEIR, Role.SEER, Role.SAGE


class Power(Choice):
    """What an artefact does, once."""

    SUMMON = auto()
    """It brings all the lords of its bearer's side to him."""
    SEEK = auto()
    """It carries its bearer to the Heir."""
    RESTORE_ALL = auto()
    """It restores the energy of all the lords of its bearer's side."""
    RESTORE = auto()
    """It restores its bearer's energy."""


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
    """The garrison and walls of a stronghold."""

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
    """What a square can be."""

    name: Text
    """The name that the player sees."""
    text: Text
    """The phrase for a square of this kind, with `{name}` for the square's name."""
    kind: PlaceKind = PlaceKind.SITE
    """What sort of square it makes."""
    art: str = ""
    """The place's picture: a clip of the realm's sheets. The default is the place's id."""
    quarters: Quarters = 2
    """The quarter hours that it adds to a step onto it."""
    toil: Toil = 0
    """The further units of energy that a step onto it costs."""
    holds: Annotated[tuple[str, ...], Field(max_length=CODES)] = ()
    """Ids of four encounters, or none. The ending of a square's name tells which of them it
    holds."""
    mouth: bool = False
    """Whether a tunnel under it can be entered here."""
    refreshes: Byte = 0
    """The energy that a lord gains by coming to it."""
    stronghold: Fortification | None = None
    """With this it has a garrison and a castle, and keeps other sides out."""


@definition
class Encounter:
    """What a square can hold for a lord who comes to it."""

    name: Text
    """The name that the player sees."""
    description: Text = ""
    """What the lord who meets it is told."""
    art: str = ""
    """The encounter's picture. One without a picture cannot be seen from afar."""
    kills: Men = 0
    """The most soldiers that the encounter kills. Above 0, it counts as a creature."""
    mounts: bool = False
    """It gives a horse to a lord on foot."""
    tells: bool = False
    """It tells where a lord or an item is."""
    rests: Byte = 0
    """The energy that it gives back."""
    quarters: Quarters | None = None
    """If set, replaces the quarter hours left in the lord's day."""
    energy: Byte | None = None
    """If set, replaces the lord's energy."""
    morale: Byte | None = None
    """If set, replaces the lord's morale."""

    @property
    def is_a_bane(self) -> bool:
        return 0 in (self.quarters, self.energy, self.morale)


@definition
class Pace:
    """What one step costs."""

    quarters: SomeQuarters
    """The quarter hours of a step, before the place's own."""
    toil: Toil
    """Added to the lord's unit of energy. A step costs one unit, and more on hard ground."""


@definition
class Gait:
    """How a lord travels."""

    favours: str
    """The id of a place that adds no time to a step."""
    mounted: Pace | None = None
    """The pace on horseback. If unset, there is no horse."""
    on_foot: Pace | None = None
    """The pace on foot. If unset, the horse is never lost."""
    mistproof: bool = False
    """Mist costs it no time, energy or morale."""
    toil: dict[str, Toil] = field(default_factory=dict)
    """The gait's own toil in some places, which replaces the place's usual toil."""


@definition
class Kindred:
    name: Text
    """The name that the player sees."""
    text: Text
    """The phrase for a lord of this people, with `{name}` for his name."""
    gait: str
    """The id of its gait."""
    art: str
    """The start of its clips' names in the sheets `realm_figures` and `realm_faces`."""


@definition
class People(Kindred):
    """A people of lords and their soldiers."""

    riders: Strength = 0
    """The strength constant of its riders, or 0 if it has none."""
    foot: Strength = 0
    """The strength constant of its soldiers on foot, or 0 if it has none."""

    def constant(self, *, riders: bool) -> int:
        """The strength constant of riders or foot.

        A people with only one kind uses that for both.
        """
        return (self.riders if riders else self.foot) or self.riders or self.foot


@definition
class Personage(Kindred):
    """One of the five lords who have a part in the story."""

    recklessness: Byte
    """In place of what the map gives the lord. The higher, the likelier he is to strike in person
    and to survive a blow."""


@definition
class Artefact:
    """An item of power, which an object of the map places."""

    name: Text
    """The name that the player sees."""
    description: Text
    """What it does, in the player's words."""
    art: str
    """Its icon: a clip of `realm_icons`."""
    owner: Role
    """The role that it belongs to."""
    power: Power
    """What it does, once."""
    wards: bool = False
    """Its bearer comes to no harm."""
    only_for_its_owner: bool = False
    """No one else can use its power."""


@definition
class Syllables:
    """The choices for one part of a square's name."""

    names: Several[Text]
    """One of these is picked. A dash marks a join."""


@definition
class Naming:
    openings: Syllables
    """How a name begins."""
    middles: Syllables
    """What follows the opening."""
    endings: Annotated[tuple[Syllables, ...], Field(min_length=CODES, max_length=CODES)]
    """Four lists, in the order of a place's `holds`, so that an ending tells what a square
    holds."""


@definition
class RealmContent:
    """The files in a mod's `realm` folder. They are merged over the game's, so give only what
    changes. A lord's time is in quarters of an hour, and distances are in squares."""

    places: dict[str, Place]
    """What a square can be. A tile's class names one."""
    encounters: dict[str, Encounter]
    """What a square can hold for a lord who comes to it."""
    naming: Naming
    """The syllables of the squares' names."""
    gaits: dict[str, Gait]
    """How fast and how tiring travel is."""
    peoples: dict[str, People]
    """What a lord's `people` can be."""
    roles: dict[Role, Personage]
    """The five lords who have a part in the story."""
    artefacts: dict[str, Artefact]
    """Items of power. Each is placed by an object whose class is its id."""
    day: Day
    """Dawn, nightfall, and a lord's hours."""
    steps: Steps
    """What mist, creatures and traits add to the cost of a step."""
    vigour: Vigour
    """Lords' energy and morale, which run from 0 to 255."""
    sight: Sight
    """How many squares away things are seen."""
    garrisons: Garrisons
    """The men in strongholds, and the largest army."""
    persuasion: Persuasion
    """The sum that wins a lord over."""
    battle: BattleRules
    """The rolls of a night's battle."""
    wild: Wild
    """How the land is stocked."""
    minds: Minds
    """How the lords whom no player moves make their choices."""
    difficulties: dict[str, Difficulty]
    """The difficulties that a realm can be played on."""
    buildings: dict[Building, BuildingType]
    """A castle's 17 buildings. None can be added; `first: 0, cap: 0` takes one out of play."""
    castles: CastleRules
    """What castles yield and hold, their workers, and their barracks."""
    research: dict[str, Technology]
    """What a Library can study. A steward takes them in this order."""
    market: Market
    """The prices of the Market, and the Bank's terms."""
    tavern: Tavern
    """Delivery orders, and the missions that are played in the kingdom game."""
    state_buildings: dict[str, StateBuilding]
    """What a state can raise in a region that it owns."""
    steward: Stewardship
    """How a computer house, or a player's steward, runs a castle."""
    troops: dict[str, Troop]
    """What a castle can train."""
    hosts: HostRules
    """Marches, holding, alliances and assaults."""
    bonds: Bonds
    """Friends, fellowships, seclusion and a state's treasury."""
    councils: Councils
    """When computer houses send hosts, and how large."""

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
