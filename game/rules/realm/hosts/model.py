"""The state of hosts and their alliances."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from game.content.realm.tuning import MINUTES_PER_HOUR
from game.rules.realm.books import Purse, total


class Post(NamedTuple):
    """A stronghold, or its outpost."""

    stronghold: int
    outpost: bool = False


class MarchPurpose(StrEnum):
    ATTACK = auto()
    RAID = auto()
    HOLD = auto()


class Stage(StrEnum):
    MUSTERING = auto()
    MARCHING = auto()
    HOLDING = auto()
    RETURNING = auto()


@dataclass
class Host:
    id: int
    house: int
    errand: MarchPurpose
    origin: Post
    target: Post
    holder: int
    """The house that held the target when the host was sent."""
    people: str
    troops: Purse
    load: Purse
    """What the host carries: food until it leaves, and loot on its way home."""
    march: int
    """The minutes that the march takes each way, at the host's own speed."""
    hours: int
    """The hours for which the host holds its target."""
    leaves_at: int
    arrives_at: int
    turned_at: int = 0
    home_at: int = 0
    """The minute at which the host gets home. Set with `turned_at`, when it turns back."""
    stage: Stage = Stage.MUSTERING
    alliance: int = 0
    is_sighted: bool = False

    @property
    def men(self) -> int:
        return total(self.troops)

    @property
    def is_outbound(self) -> bool:
        return self.stage in (Stage.MUSTERING, Stage.MARCHING)

    @property
    def holds_until(self) -> int:
        return self.arrives_at + self.hours * MINUTES_PER_HOUR

    @property
    def back_at(self) -> int:
        return self.home_at if self.stage is Stage.RETURNING else self.holds_until + self.march

    @property
    def due(self) -> int:
        """The minute at which the host's current stage ends."""
        if self.is_outbound:
            return self.leaves_at if self.stage is Stage.MUSTERING else self.arrives_at
        return self.holds_until if self.stage is Stage.HOLDING else self.home_at


@dataclass
class Alliance:
    """A joint attack. It has its founding host's id, and lasts until that arrives or turns back."""

    id: int
    name: str
    invited: list[int] = field(default_factory=list)
