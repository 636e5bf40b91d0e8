"""The whole state of a realm: plain data, which the codec saves and hashes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property

from game.content.realm.castles import Building, Technology
from game.content.realm.catalogue import Fortification, Gait, Place, PlaceKind, RealmContent, Role
from game.content.realm.level import RealmLevel, Square
from game.content.realm.tuning import MINUTES_PER_DAY, Difficulty
from game.rules.arrays import Array
from game.rules.dice import Dice
from game.rules.realm.books import Books, Flow, Purse
from game.rules.realm.combat.battle import Battle
from game.rules.realm.entities import Item, Lord, MistBank, Stronghold
from game.rules.realm.events import MESSAGES, Report, Tiding
from game.rules.realm.hosts.model import Alliance, Host, Post
from game.rules.realm.houses.model import House, Plea, State
from game.rules.realm.knowledge import Knowledge
from game.rules.realm.land.regions import Regions
from game.rules.realm.land.roads import Highways
from game.rules.realm.letters import KEPT, Letter, Topic
from game.rules.realm.refusals import Why


class Verdict(StrEnum):
    DEFEAT = auto()
    WORTHY = auto()
    NOBLE = auto()
    OVERWHELMING = auto()
    CONQUEST = auto()
    """The only victory in a war."""


@dataclass(frozen=True)
class Ending:
    verdict: Verdict
    came: tuple[int, ...] = ()
    """The principals at the home gate."""
    bearing: tuple[int, ...] = ()
    """The principals at the home gate who carry an artefact."""


@dataclass
class Counts:
    persuasions: int = 0
    battles: int = 0
    captures: int = 0
    upgrades: int = 0
    researches: int = 0
    holds: int = 0
    joint_attacks: int = 0


@dataclass(eq=False)
class Realm(Books):
    content: RealmContent
    level: RealmLevel
    seed: int
    difficulty: str
    dice: Dice
    minute: int
    """The game time, in minutes since the midnight before the first dawn."""
    lords: dict[int, Lord]
    houses: dict[int, House]
    strongholds: dict[int, Stronghold]
    items: dict[int, Item]
    mists: list[MistBank]
    stocked: Array
    """At [below, y, x], whether the square holds its encounter."""
    knowledge: dict[int, Knowledge]
    """What each player's house knows, by house."""
    queens_side: int
    counts: Counts = field(default_factory=Counts)
    ending: Ending | None = None
    march_is_known: bool = False
    states: dict[int, State] = field(default_factory=dict)
    """Each fellowship's state."""
    state_buildings: list[dict[str, int]] = field(default_factory=list)
    """The levels of the state buildings in each region."""
    hosts: dict[int, Host] = field(default_factory=dict)
    alliances: dict[int, Alliance] = field(default_factory=dict)
    pleas: dict[int, Plea] = field(default_factory=dict)
    last_id: int = 0
    """The last id given to a host or a plea."""
    flows: dict[Flow, Purse] = field(default_factory=dict)
    """The net amounts that have entered the realm, by cause."""

    @property
    def day(self) -> int:
        return self.day_of(self.minute)

    def day_of(self, minute: int) -> int:
        """The day that a minute falls in, from 1. A night belongs to the day before it."""
        return (minute - self.content.day.dawn) // MINUTES_PER_DAY + 1

    @property
    def is_night(self) -> bool:
        return (
            not self.content.day.dawn <= self.minute % MINUTES_PER_DAY < self.content.day.nightfall
        )

    @property
    def turn(self) -> int:
        """A counter that goes up at each dawn and nightfall, when the land changes."""
        return 2 * self.day + self.is_night

    @property
    def hardship(self) -> Difficulty:
        return self.content.difficulties[self.difficulty]

    @cached_property
    def highways(self) -> Highways:
        return Highways(self.content, self.level)

    @cached_property
    def stronghold_ids(self) -> dict[Square, int]:
        return {it.at: number for number, it in self.strongholds.items()}

    @cached_property
    def roles(self) -> dict[Role, Lord]:
        return {lord.role: lord for lord in self.lords.values() if lord.role}

    @cached_property
    def regions(self) -> Regions:
        return Regions(self.content, self.level, self.strongholds.values())

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def living(self) -> Iterator[Lord]:
        return (lord for lord in self.lords.values() if lord.alive)

    def lords_at(self, at: Square) -> list[Lord]:
        return [lord for lord in self.lords.values() if lord.at == at and lord.alive]

    def stronghold_at(self, at: Square) -> Stronghold | None:
        return self.strongholds.get(self.stronghold_ids.get(at, 0))

    def place_at(self, at: Square) -> Place:
        return self.content.places[self.level.place_at(at)]

    def is_open(self, at: Square) -> bool:
        place = self.content.places.get(self.level.place_at(at))
        return place is not None and place.kind is not PlaceKind.BARRIER

    def side_of(self, it: Lord | Stronghold) -> int:
        """The fellowship of a lord or stronghold. A stronghold with no house is on side 0."""
        return self.houses[it.house].fellowship if it.house else 0

    def strangers_at(self, at: Square, side: int) -> list[Lord]:
        return [lord for lord in self.lords_at(at) if self.side_of(lord) != side]

    def is_shut(self, at: Square, side: int) -> bool:
        """Whether a stronghold there keeps that side out."""
        return (stronghold := self.stronghold_at(at)) is not None and (
            self.side_of(stronghold) != side
        )

    def gait_of(self, lord: Lord) -> Gait:
        return self.content.gaits[self.content.kindred(lord.people, lord.role).gait]

    def borne_by(self, lord: Lord) -> list[Item]:
        return [item for item in self.items.values() if item.bearer == lord.id]

    def walls_of(self, stronghold: Stronghold) -> Fortification:
        walls = self.place_at(stronghold.at).stronghold
        assert walls
        return walls

    def cover_of(self, stronghold: Stronghold, level: int | None = None) -> int:
        """A stronghold's cover in percent, with its own Fortifications or with those of `level`."""
        walls = self.walls_of(stronghold)
        level = stronghold.castle.levels[Building.FORTIFICATIONS] if level is None else level
        raised = min(walls.cover_a_level * max(level - 1, 0), 100)
        return walls.cover + (100 - walls.cover) * raised // 100

    def full_garrison(self, stronghold: Stronghold) -> int:
        return self.walls_of(stronghold).great_garrison or self.content.garrisons.most

    def great_fortresses(self) -> list[Stronghold]:
        return [it for it in self.strongholds.values() if self.walls_of(it).great_garrison]

    def castles_of(self, house: int) -> list[Stronghold]:
        return [it for it in self.strongholds.values() if it.house == house]

    def hosts_of(self, house: int) -> list[Host]:
        return [it for it in self.hosts.values() if it.house == house]

    def exists(self, post: Post) -> bool:
        return not post.outpost or self.strongholds[post.stronghold].castle.outpost is not None

    def square_of(self, post: Post) -> Square:
        it = self.strongholds[post.stronghold]
        return it.castle.outpost.at if post.outpost and it.castle.outpost else it.at

    def troops_at(self, post: Post) -> Purse:
        castle = self.strongholds[post.stronghold].castle
        return castle.outpost.troops if post.outpost and castle.outpost else castle.troops

    def owner_of(self, region: int | None) -> int:
        """The side that holds a region's city, or 0."""
        city = None if region is None else self.regions.cities.get(region)
        return self.side_of(self.strongholds[city]) if city else 0

    def members(self, side: int) -> list[int]:
        return [it.id for it in self.houses.values() if it.fellowship == side]

    def are_close(self, house: int, other: int) -> bool:
        """Whether two houses are in one fellowship, or are friends."""
        it = self.houses[house]
        return it.fellowship == self.houses[other].fellowship or other in it.friends

    def known_houses(self, house: int) -> list[int]:
        """The houses that one can deal with: those close to it, or whose castles it knows."""
        known = self.knowledge.get(house)
        holders = [it.house for it in (known.strongholds if known else self.strongholds).values()]
        others = (it for it in self.houses if it != house)
        return [it for it in others if it in holders or self.are_close(house, it)]

    def is_secluded(self, house: int) -> bool:
        return bool(house) and self.houses[house].is_secluded

    def is_a_sanctuary(self, at: Square) -> bool:
        """Whether the square holds a stronghold of a house in seclusion."""
        return (it := self.stronghold_at(at)) is not None and self.is_secluded(it.house)

    def learnt(self, house: int) -> list[Technology]:
        return [self.content.research[it] for it in self.houses[house].research] if house else []

    def write(
        self,
        to: int,
        topic: Topic,
        house: int = 0,
        at: Square | None = None,
        amount: int = 0,
        subject: str = "",
        why: Why | None = None,
        battle: Battle | None = None,
    ) -> None:
        """Sends a letter to a house, if a player rules it."""
        if known := self.knowledge.get(to):
            parts = topic, self.minute, house, at, amount, subject, why, battle
            known.letters = [*known.letters, Letter(known.last_letter + 1, *parts)][-KEPT:]

    def tell_keeper(self, it: Stronghold, kind: Tiding, amount: int, subject: str) -> None:
        """Reports an event in a castle to its player, unless a steward runs the castle."""
        if (known := self.knowledge.get(it.house)) and not it.castle.has_a_steward:
            known.reports.append(Report(kind, self.minute, it.at, amount=amount, subject=subject))

    def tell(
        self,
        side: int | None,
        kind: Tiding,
        at: Square | None,
        lord: int = 0,
        other: int = 0,
        amount: int = 0,
        subject: str = "",
    ) -> None:
        """Sends a report to the players of one fellowship or, with no `side`, to all players."""
        report = Report(kind, self.minute, at, lord, other, amount, subject)
        for house, knowledge in self.knowledge.items():
            if side in (None, self.houses[house].fellowship):
                knowledge.reports.append(report)

    def tell_of(
        self,
        lord: Lord,
        kind: Tiding,
        other: int = 0,
        amount: int = 0,
        subject: str = "",
        at: Square | None = None,
    ) -> None:
        """Reports an event on a lord's journey, only to the player who commands him."""
        if known := self.knowledge.get(lord.commander):
            report = Report(kind, self.minute, at or lord.at, lord.id, other, amount, subject)
            known.reports.append(report)
            known.journal += [report] * (kind in MESSAGES)
