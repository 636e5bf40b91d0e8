"""The whole state of a realm: plain data, which the codec saves and hashes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property

from game.content.realm.level import RealmLevel, Square
from game.content.realm.lore import Gait, Lore, Place, PlaceKind, Role
from game.content.realm.tuning import MINUTES_PER_DAY, Difficulty
from game.rules.arrays import Array
from game.rules.dice import Dice
from game.rules.realm.entities import House, Item, Lord, MistBank, Stronghold
from game.rules.realm.events import MESSAGES, Report, Tiding
from game.rules.realm.knowledge import Knowledge
from game.rules.realm.roads import Highways


class Verdict(StrEnum):
    DEFEAT = auto()
    WORTHY = auto()
    NOBLE = auto()
    OVERWHELMING = auto()


@dataclass(frozen=True)
class Ending:
    verdict: Verdict
    came: tuple[int, ...] = ()
    """The principals at the home gate."""
    bearing: tuple[int, ...] = ()
    """Those of them who carry an artefact."""


@dataclass
class Counts:
    persuasions: int = 0
    battles: int = 0
    captures: int = 0


@dataclass(eq=False)
class Realm:
    lore: Lore
    level: RealmLevel
    seed: int
    difficulty: str
    dice: Dice
    minute: int
    """Since the midnight before the first dawn."""
    lords: dict[int, Lord]
    houses: dict[int, House]
    strongholds: dict[int, Stronghold]
    items: dict[int, Item]
    mists: list[MistBank]
    stocked: Array
    """At [below, y, x], whether the square holds its encounter."""
    knowledge: dict[int, Knowledge]
    """Of each house that a player rules."""
    queens_side: int
    counts: Counts = field(default_factory=Counts)
    ending: Ending | None = None
    march_is_known: bool = False

    @property
    def day(self) -> int:
        return self.day_of(self.minute)

    def day_of(self, minute: int) -> int:
        """From 1. A night belongs to the day before it."""
        return (minute - self.lore.day.dawn) // MINUTES_PER_DAY + 1

    @property
    def is_night(self) -> bool:
        return not self.lore.day.dawn <= self.minute % MINUTES_PER_DAY < self.lore.day.nightfall

    @property
    def turn(self) -> int:
        """It goes up at each dawn and nightfall, which are when the land changes."""
        return 2 * self.day + self.is_night

    @property
    def hardship(self) -> Difficulty:
        return self.lore.difficulties[self.difficulty]

    @cached_property
    def highways(self) -> Highways:
        return Highways(self.lore, self.level)

    @cached_property
    def stronghold_ids(self) -> dict[Square, int]:
        return {it.at: number for number, it in self.strongholds.items()}

    @cached_property
    def roles(self) -> dict[Role, Lord]:
        return {lord.role: lord for lord in self.lords.values() if lord.role}

    def living(self) -> Iterator[Lord]:
        return (lord for lord in self.lords.values() if lord.alive)

    def lords_at(self, at: Square) -> list[Lord]:
        return [lord for lord in self.lords.values() if lord.at == at and lord.alive]

    def stronghold_at(self, at: Square) -> Stronghold | None:
        return self.strongholds.get(self.stronghold_ids.get(at, 0))

    def place_at(self, at: Square) -> Place:
        return self.lore.places[self.level.place_at(at)]

    def is_open(self, at: Square) -> bool:
        place = self.lore.places.get(self.level.place_at(at))
        return place is not None and place.kind is not PlaceKind.BARRIER

    def side_of(self, it: Lord | Stronghold) -> int:
        """Its fellowship. A stronghold that no house holds is on side 0."""
        return self.houses[it.house].fellowship if it.house else 0

    def strangers_at(self, at: Square, side: int) -> list[Lord]:
        return [lord for lord in self.lords_at(at) if self.side_of(lord) != side]

    def is_shut(self, at: Square, side: int) -> bool:
        """Whether a stronghold there keeps that side out."""
        return (stronghold := self.stronghold_at(at)) is not None and (
            self.side_of(stronghold) != side
        )

    def gait_of(self, lord: Lord) -> Gait:
        return self.lore.gaits[self.lore.kindred(lord.people, lord.role).gait]

    def borne_by(self, lord: Lord) -> list[Item]:
        return [item for item in self.items.values() if item.bearer == lord.id]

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
        """The players of one fellowship or, with no `side`, all of them."""
        report = Report(kind, self.minute, at, lord, other, amount, subject)
        for house, knowledge in self.knowledge.items():
            if side in (None, self.houses[house].fellowship):
                knowledge.reports.append(report)
                knowledge.journal += [report] * (kind in MESSAGES)

    def tell_of(
        self, lord: Lord, kind: Tiding, other: int = 0, amount: int = 0, subject: str = ""
    ) -> None:
        """What befalls a lord on his way is news only if a player moves him."""
        if lord.commander:
            self.tell(self.side_of(lord), kind, lord.at, lord.id, other, amount, subject)
