"""A realm's map and tale, as the rules see them."""

from dataclasses import dataclass, field
from functools import cached_property
from string import ascii_letters
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.fields import Count, Text, definition
from game.content.geometry import Rect
from game.content.realm.castles import Building, Level
from game.content.realm.catalogue import RealmContent, Role, Trait
from game.content.realm.tuning import Men

HEADINGS = (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)
"""The (x, y) step of each heading, clockwise from north."""
SMALLEST_SIDE, LARGEST_SIDE = 4, 128
MOST_LORDS, MOST_STRONGHOLDS, MOST_MISTS = 400, 1000, 100
MOST_SEATS = 4
NOTHING = "."


class Square(NamedTuple):
    x: int
    y: int
    below: int = 0
    """0 on the surface, and 1 in the tunnels."""

    @property
    def cell(self) -> tuple[int, int, int]:
        """The square's index in a grid: (below, y, x)."""
        return self.below, self.y, self.x

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + 0.5, self.y + 0.5

    @property
    def across(self) -> "Square":
        """The square directly below or above this one."""
        return Square(self.x, self.y, 1 - self.below)

    def ahead(self, heading: int) -> "Square":
        east, south = HEADINGS[heading]
        return Square(self.x + east, self.y + south, self.below)

    def around(self) -> list["Square"]:
        return [Square(self.x + east, self.y + south, self.below) for east, south in HEADINGS]

    def heading_to(self, beside: "Square") -> int:
        return HEADINGS.index((beside.x - self.x, beside.y - self.y))

    def steps_to(self, other: "Square") -> int:
        """The steps to another square, ignoring terrain. A diagonal counts as one."""
        return max(abs(other.x - self.x), abs(other.y - self.y))


@definition
class Tale:
    """The YAML file beside a realm's map."""

    name: Text
    """The name shown in the menu."""
    story: Text = ""
    """The text shown before the first dawn."""
    hint: Text = ""
    """A hint shown in the briefing."""
    victory_text: Text = ""
    """The text shown after any victory."""
    watchwords: Text = ""
    """What an overwhelming victory reveals."""
    war_days: Count = 0
    """If set, the level is a war: the days allowed to take all the Queen's great fortresses."""
    buildings: dict[Building, Level] = field(default_factory=dict)
    """The starting levels of every castle's buildings, where they differ from the defaults."""
    troops: dict[str, Men] = field(default_factory=dict)
    """The troops that each castle owned by a house starts with."""


@definition
class PlacedLord:
    """A lord as the map places him. Lords are numbered from 1, in `RealmLevel.lords` order."""

    at: Square
    people: str
    name: Text = ""
    """The lord's name. If it is empty, he is named after his starting square."""
    role: Role | None = None
    traits: tuple[Trait, ...] = ()
    liege: int = 0
    foe: int = 0
    men: int = 0
    riders: bool = False
    mounted: bool = False
    recklessness: int = 150
    seat: bool = False
    """Whether another person at the same machine can play the lord's house."""
    fellow: int = 0
    friend: int = 0


@definition
class Region:
    name: Text
    middle: tuple[float, float]


@definition
class RealmLevel:
    id: str
    tale: Tale
    legend: tuple[str, ...]
    """The place that each letter of the grids stands for, in alphabetical order."""
    surface: tuple[str, ...]
    tunnels: tuple[str, ...]
    lords: tuple[PlacedLord, ...]
    home_gate: Square
    artefacts: dict[str, Square]
    mists: tuple[tuple[Square, float], ...] = ()
    """The centre and radius of each bank of mist."""
    charted: tuple[Rect, ...] = ()
    """Land that the Prince knows from the start."""
    regions: tuple[Region, ...] = ()
    region_rows: tuple[str, ...] = ()

    @cached_property
    def grid(self) -> NDArray[np.int8]:
        """At [below, y, x], the place's number in `legend`, or −1 for solid rock."""
        return np.stack([_numbers(self.surface), _numbers(self.tunnels)])

    @property
    def size(self) -> tuple[int, int]:
        return len(self.surface[0]), len(self.surface)

    @property
    def seats(self) -> list[int]:
        """The lords whose houses people can play. The Prince comes first, and then fellows."""
        numbered = sorted(
            enumerate(self.lords, 1),
            key=lambda it: (it[1].role is not Role.PRINCE, not it[1].fellow),
        )
        return [number for number, it in numbered if it.seat or it.role is Role.PRINCE]

    def holds(self, at: Square) -> bool:
        return 0 <= at.y < len(self.surface) and 0 <= at.x < len(self.surface[0])

    def place_at(self, at: Square) -> str:
        """The id of the place at a square. Empty in solid rock and off the map."""
        number = self.grid.item(at.cell) if self.holds(at) else -1
        return self.legend[number] if number >= 0 else ""

    def region_at(self, at: Square) -> Region | None:
        letter = self.region_rows[at.y][at.x] if self.region_rows and self.holds(at) else NOTHING
        return None if letter == NOTHING else self.regions[ascii_letters.index(letter)]


@dataclass(frozen=True)
class RealmScenario:
    content: RealmContent
    level: RealmLevel
    mods: tuple[str, ...] = ()


def as_rows(numbers: NDArray[np.int8]) -> tuple[str, ...]:
    return tuple("".join((ascii_letters + NOTHING)[it] for it in row) for row in numbers.tolist())


def _numbers(rows: tuple[str, ...]) -> NDArray[np.int8]:
    return np.array([[ascii_letters.find(letter) for letter in row] for row in rows], np.int8)
