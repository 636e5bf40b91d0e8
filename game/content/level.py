"""A level as the rules see it, whatever files it came from."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from game.content.buildings import BuildingType
from game.content.fields import Choice, Count, Positive, Several, definition
from game.content.geometry import Point, Rect, tile_of


class GoalKind(Choice):
    DESTROY = "destroy"
    SLAY = "slay"
    SURVIVE = "survive"
    HOLD_GOLD = "hold_gold"
    RAISE = "raise"
    KEEP = "keep"
    TRADE = "trade"


@definition
class Goal:
    kind: GoalKind
    targets: tuple[str, ...] = ()
    """Names of map objects. To destroy none in particular is to destroy every lair."""
    seconds: Count = 0
    after: str = ""
    """The seconds count from the fall of what has this name."""
    gold: Count = 0
    trips: Count = 0
    building: str = ""
    level: Positive = 1
    deadline_seconds: Count = 0
    text: str = ""
    """Replaces the wording that the game would make up."""


@definition
class Plan:
    """One of several ways to win."""

    name: str
    goals: Several[Goal]


@definition
class Hint:
    """It is given while all that it names holds, and no earlier hint is."""

    text: str
    after_seconds: Count = 0
    has: tuple[str, ...] = ()
    """Kinds of building that are finished."""
    lacks: tuple[str, ...] = ()
    """Kinds of building that are not even begun."""
    fewer: dict[str, Positive] = field(default_factory=dict)
    """Kinds of building of which fewer than so many are begun."""
    heroes_from: Count = 0
    heroes_below: Count = 0
    gold_from: Count = 0
    found: str = ""
    """A named enemy that is known, and has no bounty on it."""
    unfound: str = ""
    """A named enemy that is still to be found, while no bounty is posted."""
    gone: tuple[str, ...] = ()
    """Named enemies that have fallen."""


@definition
class Wave:
    at_seconds: Positive
    place: str
    units: dict[str, Positive]
    text: str = ""
    after: str = ""
    """The seconds count from the fall of what has this name, and not from the start."""


@definition
class Trigger:
    """Give one of these. Names are those of map objects."""

    seconds: Count | None = None
    seen: str = ""
    """It has come into sight."""
    entered: str = ""
    """A hero has set foot in this region."""
    fallen: str = ""


@definition
class Band:
    place: str
    units: dict[str, Positive]


@definition
class Deeds:
    """Give any of these."""

    hint: str = ""
    wave: Band | None = None
    """It is announced at once, with the hint if there is one, and comes 30 s later."""
    reveal: str = ""
    """The land about this object is in sight for a while."""
    gold: Count = 0


@definition
class Scripted:
    """It happens once."""

    when: Trigger
    delay_seconds: Count = 0
    then: Deeds


@definition
class Mission:
    """The YAML file beside a map."""

    name: str
    story: str = ""
    hint: str = ""
    victory_text: str = ""
    gold: Count
    buildable: tuple[str, ...] | None = None
    """Left out, every building that has a price is offered."""
    goals: tuple[Goal, ...] = ()
    """All are needed, whichever plan is followed."""
    plans: Annotated[tuple[Plan, ...], Field(max_length=3)] = ()
    hints: tuple[Hint, ...] = ()
    roster: tuple[str, ...] = ()
    """The monsters that the briefing names as roaming the map."""
    waves: tuple[Wave, ...] = ()
    events: tuple[Scripted, ...] = ()
    random_events: bool = True
    hostile_events: bool = False
    """Whether random events may bring monsters, unannounced."""
    spells: tuple[str, ...] | None = None
    """Left out, every spell is offered."""

    @property
    def all_goals(self) -> tuple[Goal, ...]:
        """The shared ones, and then each plan's."""
        return (*self.goals, *(goal for plan in self.plans for goal in plan.goals))

    @property
    def wave_texts(self) -> list[str]:
        """Of the waves, and then of the events: a warning names its place in this list."""
        return [*(wave.text for wave in self.waves), *(it.then.hint for it in self.events)]

    def places_of_plan(self, plan: int) -> range:
        """Where its goals stand in `all_goals`."""
        first = len(self.goals) + sum(len(each.goals) for each in self.plans[:plan])
        return range(first, first + len(self.plans[plan].goals))

    def offers(self, buildings: Mapping[str, BuildingType]) -> list[str]:
        kinds = buildings if self.buildable is None else self.buildable
        types = {kind: buildings[kind] for kind in kinds}
        return [
            kind for kind, it in types.items() if it.levels[0].price and not (it.seat or it.lair)
        ]


@definition
class PlacedBuilding:
    kind: str
    footprint: Rect
    level: Positive = 1
    name: str = ""


@definition
class PlacedUnit:
    kind: str
    at: Point
    name: str = ""


@definition
class PlacedChest:
    at: Point
    gold: Positive


class FindKind(Choice):
    WAGON = "wagon"
    CACHE = "cache"
    TREASURE = "treasure"


@definition
class PlacedFind:
    kind: FindKind
    at: Point
    guards: tuple[str, ...] = ()
    """The kinds of monster that stand over it. A treasure lies under the lair at its place."""


@definition
class Level:
    id: str
    mission: Mission
    legend: Several[str]
    rows: Several[str]
    """The terrain, a letter a tile: `a` is the first name in the legend."""
    buildings: tuple[PlacedBuilding, ...]
    units: tuple[PlacedUnit, ...] = ()
    chests: tuple[PlacedChest, ...] = ()
    finds: tuple[PlacedFind, ...] = ()
    places: dict[str, Point]
    regions: dict[str, Rect] = field(default_factory=dict)

    def area_of(self, name: str) -> Rect:
        """Where the map puts what has this name."""
        buildings = {it.name: it.footprint for it in self.buildings}
        if area := self.regions.get(name) or buildings.get(name):
            return area
        at = self.places.get(name) or next(it.at for it in self.units if it.name == name)
        return Rect(*tile_of(at), 1, 1)

    @property
    def bounds(self) -> Rect:
        return Rect(0, 0, len(self.rows[0]), len(self.rows))


def terrain_grid(rows: tuple[str, ...]) -> NDArray[np.uint8]:
    """Each tile's place in the legend, at [y, x]."""
    letters = np.frombuffer("".join(rows).encode(), np.uint8)
    return letters.reshape(len(rows), -1) - ord("a")
