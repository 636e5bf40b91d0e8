"""Attacks that are on their way, and what a crown knows of them."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.content.geometry import Point


class ThreatKind(StrEnum):
    """What sent a band."""

    WAVE = "wave"
    SCRIPTED = "scripted"
    FORTUNE = "fortune"
    RAID = "raid"
    PLUNDER = "plunder"
    """It has come for a holding."""

    def band(self, *numbers: int) -> str:
        """The name of one band of this kind. Its members carry it in `Unit.band`."""
        return " ".join([self, *map(str, numbers)])

    @classmethod
    def of(cls, band: str) -> "ThreatKind":
        return cls(band.partition(" ")[0])


@dataclass(slots=True)
class Threat:
    """A crown's record of one band. It holds only what was reported or seen."""

    due: int
    """The tick at which the band sets out."""
    heading: int | None = None
    """Its bearing from the castle, in eighths of a turn clockwise from north."""
    at: Point | None = None
    """Where it gathers, or where its foremost member was last seen."""
    lair: int = 0
    reported: dict[str, int] = field(default_factory=dict)
    """How many of each kind are in it. Empty if it has only been heard."""
    seen: dict[int, str] = field(default_factory=dict)
    """The kind of each member that has ever been seen, by id."""
    in_sight: list[int] = field(default_factory=list)
    downed: list[int] = field(default_factory=list)
    """The members that were seen to die or to give up."""
    seen_at: int = 0
    ward: int = 0
    """The holding that it is bound for, if not for the town."""


@dataclass(frozen=True, slots=True)
class Invasion:
    """The forces of a random event or a `raid` step, between their warning and their arrival."""

    fortune: str
    at: Point
    due: int
    forces: dict[str, int] = field(default_factory=dict)
    """Those of a `raid`, which has no `fortune`."""
    haunt: int = 0
    """The building that they come to lurk by."""


@dataclass(frozen=True, slots=True)
class Prize:
    """The gold that a crown gets once the waves that it called early are beaten."""

    waves: tuple[int, ...]
    gold: int
