"""The state of houses, of their states, and of what they ask of one another."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from game.content.realm.castles import Good
from game.rules.realm.books import Purse
from game.rules.realm.castles.model import Study
from game.rules.realm.hosts.model import Post


class Achievement(StrEnum):
    VICTOR = auto()
    PLUNDERER = auto()
    BULWARK = auto()
    CONQUEROR = auto()
    WARLORD = auto()
    GIANT_SLAYER = auto()


@dataclass
class Honours:
    points: int = 0
    """Battle points: one for each enemy slain."""
    raiding: int = 0
    """Raiding experience: one for each raid made or beaten off."""
    battles: int = 0
    loot: int = 0
    achievements: list[Achievement] = field(default_factory=list)


@dataclass
class House:
    id: int
    founder: int
    """The lord that the house is named after."""
    head: int
    fellowship: int
    """The house's fellowship, as the id of the house that founded it."""
    purse: Purse = field(default_factory=dict)
    research: list[str] = field(default_factory=list)
    study: Study | None = None
    friends: list[int] = field(default_factory=list)
    goodwill: dict[int, int] = field(default_factory=dict)
    """The house's goodwill towards each other house."""
    secluded_since: int | None = None
    honours: Honours = field(default_factory=Honours)

    @property
    def gold(self) -> int:
        return self.purse.get(Good.GOLD, 0)

    @property
    def is_secluded(self) -> bool:
        return self.secluded_since is not None


@dataclass
class State:
    """A fellowship's shared treasury and its settings."""

    wages: int
    dues: int
    treasury: Purse = field(default_factory=dict)
    odd_levels: int = 0
    """The remainder of castle levels that have not yet added up to one gold."""
    honours: Honours = field(default_factory=Honours)


class Asking(StrEnum):
    FRIENDSHIP = auto()
    FELLOWSHIP = auto()
    HELP = auto()
    ALLIANCE = auto()


@dataclass(frozen=True)
class Plea:
    """A request from one house to another that awaits an answer."""

    id: int
    asking: Asking
    sender: int
    to: int
    minute: int
    post: Post | None = None
    alliance: int = 0
    needed_at: int = 0
    """The minute of the attack that help is wanted against, or 0 if unknown."""
