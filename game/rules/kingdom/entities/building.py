"""Buildings, lairs and walls, and the crew's jobs."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.content.geometry import Point, Rect, Tile
from game.rules.kingdom.entities.accounts import Account, Holder
from game.rules.kingdom.entities.never import NEVER
from game.rules.kingdom.entities.owners import NEUTRAL, Owner
from game.rules.kingdom.entities.tenure import Tenure


@dataclass(frozen=True, slots=True)
class Vacancy:
    unit: str
    filled_at: int


@dataclass(frozen=True, slots=True)
class Customer:
    hero: int
    name: str
    tick: int
    gold: int


@dataclass(slots=True)
class Custom:
    """A shop's record of its customers."""

    spent: int = 0
    visits: int = 0
    travel_ticks: int = 0
    latest: list[Customer] = field(default_factory=list)


class Hazard(StrEnum):
    """Why a trip to a till is put off."""

    MONSTER_AT_TILL = "monster_at_till"
    MONSTER_ON_THE_WAY = "monster_on_the_way"
    BLACK_SPOT = "black_spot"


@dataclass(slots=True)
class Building:
    id: int
    kind: str
    owner: Owner
    footprint: Rect
    level: int
    """0 while it is a building site."""
    hp: int
    opened_at: int
    name: str = ""
    value: int = 0
    """What the crown paid for its finished levels."""
    claim: int = 0
    """The price for which a crown can claim it while it is neutral. With 0, none can."""
    till: Account = field(default_factory=lambda: Account(Holder.TILL))
    residents: list[int] = field(default_factory=list)
    vacancies: list[Vacancy] = field(default_factory=list)
    hire_floor: int | None = None
    """A guild hires by itself while that leaves the treasury this much."""
    acted_at: int = NEVER
    hurt_at: int = NEVER
    hurt_by: Owner = NEUTRAL
    """The owner of whoever hurt it last."""
    attackers: list[int] = field(default_factory=list)
    abettors: list[int] = field(default_factory=list)
    hides_treasure: bool = False
    raids_sent: int = 0
    sallies_sent: int = 0
    mustering: bool = False
    attacks: int = 0
    custom: Custom = field(default_factory=Custom)
    off_rounds: bool = False
    urgent: bool = False
    """The next free collector is to empty its till, whatever that holds."""
    put_off_until: int = 0
    put_off_by: Hazard = Hazard.MONSTER_ON_THE_WAY
    road: list[Point] = field(default_factory=list)
    """The way that its caravan last took to the castle."""
    safe_trips: int = 0
    """How many trips in a row its caravan has made unhurt."""
    tenure: Tenure | None = None
    research: str = ""
    research_done_at: int = 0
    research_paid: int = 0
    trainings: dict[int, str] = field(default_factory=dict)
    """What was chosen for a guild, by level."""
    subscribed: int = 0
    """The instalments that have been paid towards its next upgrade."""
    triggers_ready_at: dict[str, int] = field(default_factory=dict)
    relics: list[str] = field(default_factory=list)
    """Those in a lair's hoard."""
    robbed_until: int = 0
    """When a lair's hoard will be whole again."""
    locked_until: int = 0
    """Until then, no thief can rob its till."""

    @property
    def claim_price(self) -> int:
        """What it can be claimed for now, or 0 if it cannot."""
        return self.claim if self.owner == NEUTRAL else 0


class JobKind(StrEnum):
    BUILD = "build"
    UPGRADE = "upgrade"
    REPAIR = "repair"
    ROAD = "road"
    WALL = "wall"


@dataclass(slots=True)
class Job:
    id: int
    kind: JobKind
    building: int = 0
    tiles: list[Tile] = field(default_factory=list)
    """The road or wall that is still to be laid."""
    pieces: list[str] = field(default_factory=list)
    """For a wall, the kind of building that goes on each of those tiles."""
    piece_done: int = 0
    paid: int = 0
    work: int = 0
    done: int = 0
    paused: bool = False
    put_off_until: int = 0
