"""The state of a castle."""

from dataclasses import dataclass, field

from game.content.realm.castles import Building
from game.content.realm.level import Square
from game.rules.kingdom.entities.hero import Deed
from game.rules.realm.books import Purse


@dataclass
class Work:
    """An upgrade that is paid for and in progress."""

    building: Building
    done_at: int


@dataclass
class Batch:
    """A batch of troops in training. Each batch starts when the previous one is done."""

    kind: str
    men: int
    minutes: int
    done_at: int


@dataclass
class Study:
    """A house's research that is under way."""

    technology: str
    castle: int
    done_at: int


@dataclass
class Outpost:
    at: Square
    troops: Purse = field(default_factory=dict)


@dataclass(frozen=True)
class Champion:
    """The best hero of a tavern mission, as the kingdom game describes him."""

    name: str
    kind: str
    level: int
    kills: int = 0
    traits: tuple[str, ...] = ()
    story: tuple[Deed, ...] = ()


@dataclass
class Castle:
    levels: dict[Building, int]
    stock: Purse = field(default_factory=dict)
    troops: Purse = field(default_factory=dict)
    bank: Purse = field(default_factory=dict)
    works: list[Work] = field(default_factory=list)
    queue: list[Building] = field(default_factory=list)
    """Upgrades that are waiting, and not yet paid for."""
    batches: list[Batch] = field(default_factory=list)
    traded: Purse = field(default_factory=dict)
    """Recent purchases at the castle's market, minus recent sales."""
    delivered: list[int] = field(default_factory=list)
    """The tavern's delivery orders that have been filled today."""
    missions: int = 0
    """The number of tavern missions that have ended, won or lost."""
    next_mission_day: int = 1
    champion: Champion | None = None
    outpost: Outpost | None = None
    has_a_steward: bool = False
    may_spend_gold: bool = False
    """Whether its steward may buy goods with a player's gold."""

    @property
    def level(self) -> int:
        return sum(self.levels.values())
