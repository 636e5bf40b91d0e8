"""A level as the rules see it, whatever files it came from."""

from collections.abc import Mapping
from enum import StrEnum

from game.content.buildings import BuildingType
from game.content.fields import Count, Positive, Several, definition
from game.content.geometry import Point, Rect


class GoalKind(StrEnum):
    DESTROY = "destroy"
    SLAY = "slay"
    SURVIVE = "survive"
    HOLD_GOLD = "hold_gold"
    RAISE = "raise"
    KEEP = "keep"


@definition
class Goal:
    kind: GoalKind
    targets: tuple[str, ...] = ()
    """Names of map objects. To destroy none in particular is to destroy every lair."""
    seconds: Count = 0
    gold: Count = 0
    building: str = ""
    level: Positive = 1
    deadline_seconds: Count = 0
    text: str = ""
    """Replaces the wording that the game would make up."""


@definition
class Wave:
    at_seconds: Positive
    place: str
    units: dict[str, Positive]
    text: str = ""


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
    goals: Several[Goal]
    waves: tuple[Wave, ...] = ()
    random_events: bool = True
    hostile_events: bool = False
    """Whether random events may bring monsters, unannounced."""
    spells: tuple[str, ...] | None = None
    """Left out, every spell is offered."""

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
    places: dict[str, Point]

    @property
    def bounds(self) -> Rect:
        return Rect(0, 0, len(self.rows[0]), len(self.rows))
