"""Which of the office's screens is open, and what has been chosen on them."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from game.content.realm.castles import Building
from game.rules.realm.hosts.model import MarchPurpose, Post


class Room(StrEnum):
    CASTLE = auto()
    CASTLES = auto()
    MARCHES = auto()
    MUSTER = auto()
    HOUSES = auto()
    STATE = auto()
    LETTERS = auto()
    HONOURS = auto()


class Tab(StrEnum):
    BUILDINGS = auto()
    RESEARCH = auto()
    TROOPS = auto()
    MARKET = auto()
    TAVERN = auto()


@dataclass
class Draft:
    """A host that has not been sent yet."""

    origin: Post | None = None
    target: Post | None = None
    errand: MarchPurpose = MarchPurpose.ATTACK
    alliance: int = 0
    amounts: dict[str, int] = field(default_factory=dict)


@dataclass
class Office:
    room: Room | None = None
    castle: int = 0
    tab: Tab = Tab.BUILDINGS
    building: Building = Building.LUMBER_MILL
    technology: str = ""
    letter: int = 0
    read_before: int = 0
    """The last letter that had been read when the letters were opened."""
    confirming: str = ""
    """The button that has been pressed once and awaits confirmation."""
    amounts: dict[str, int] = field(default_factory=dict)
    """The value of each slider."""
    draft: Draft = field(default_factory=Draft)
