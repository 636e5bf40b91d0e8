"""Where gold can lie, and the ways it moves."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.rules.kingdom.entities.owners import NEUTRAL, Owner


class Holder(StrEnum):
    TREASURY = "treasury"
    TILL = "till"
    COUNTER = "counter"
    """A shop's takings, for the instant before they are split."""
    CARRIER = "carrier"
    HERO = "hero"
    BOUNTY = "bounty"
    CHEST = "chest"
    OUTSIDE = "outside"
    """Outside the world: where new gold comes from, and where spent and lost gold goes."""


class Flow(StrEnum):
    # Out of the treasury
    BOUNTIES = "bounties"
    CONSTRUCTION = "construction"
    RECRUITING = "recruiting"
    RESEARCH = "research"
    RESURRECTION = "resurrection"
    SPELLS = "spells"
    REVELS = "revels"
    THEFT = "theft"
    PAYMENTS = "payments"
    FORFEITS = "forfeits"
    BOARD = "board"
    UPKEEP = "upkeep"
    # Into the treasury
    FOUNDING = "founding"
    TAXES = "taxes"
    TRADE = "trade"
    REFUNDS = "refunds"
    DEMOLITION = "demolition"
    LUCK = "luck"
    PRIZES = "prizes"
    HAULAGE = "haulage"
    # To heroes
    REWARDS = "rewards"
    LOOT = "loot"
    CHESTS = "chests"
    PLUNDER = "plunder"
    OFFERINGS = "offerings"
    WINNINGS = "winnings"
    # From heroes
    GEAR = "gear"
    SUPPLIES = "supplies"
    STUDY = "study"
    LEISURE = "leisure"
    TITHES = "tithes"
    GAMING = "gaming"
    TOLLS = "tolls"
    # On the way
    INCOME = "income"
    CARAVANS = "caravans"
    LEVY = "levy"
    LOOT_LEVY = "loot_levy"
    KEPT = "kept"
    COLLECTED = "collected"
    SPOILS = "spoils"
    DROPPED = "dropped"
    CEDED = "ceded"
    LOST = "lost"


INCOME = (
    Flow.TAXES,
    Flow.TRADE,
    Flow.HAULAGE,
    Flow.REFUNDS,
    Flow.DEMOLITION,
    Flow.LUCK,
    Flow.PRIZES,
)
SPENDING = (
    Flow.CONSTRUCTION,
    Flow.RECRUITING,
    Flow.BOUNTIES,
    Flow.RESEARCH,
    Flow.RESURRECTION,
    Flow.SPELLS,
    Flow.REVELS,
    Flow.THEFT,
    Flow.PAYMENTS,
    Flow.FORFEITS,
    Flow.BOARD,
    Flow.UPKEEP,
)
HERO_INCOME = (Flow.REWARDS, Flow.LOOT, Flow.CHESTS, Flow.PLUNDER, Flow.OFFERINGS, Flow.WINNINGS)
HERO_SPENDING = (
    Flow.GEAR,
    Flow.SUPPLIES,
    Flow.STUDY,
    Flow.LEISURE,
    Flow.TITHES,
    Flow.GAMING,
    Flow.TOLLS,
)


@dataclass(slots=True)
class Account:
    holder: Holder
    owner: Owner = NEUTRAL
    """Whose books it is in."""
    gold: int = 0


@dataclass(frozen=True, slots=True)
class Entry:
    tick: int
    flow: Flow
    source: Holder
    target: Holder
    gold: int
    subject: str = ""
    """The content id of what it was for."""


@dataclass(slots=True)
class Takings:
    income: int = 0
    spending: int = 0


@dataclass(slots=True)
class Ledger:
    """One owner's books. Gold that goes to another owner is booked as going outside."""

    outside: Account
    totals: dict[Flow, int] = field(default_factory=lambda: dict.fromkeys(Flow, 0))
    held: dict[Holder, int] = field(default_factory=lambda: dict.fromkeys(Holder, 0))
    """What each kind of holder should have, going by the transfers alone."""
    latest: list[Entry] = field(default_factory=list)
    revenue: dict[int, int] = field(default_factory=dict)
    """What each building has taken in, by id. An entry outlives its building."""
    minutes: dict[int, Takings] = field(default_factory=dict)
    """The treasury's income and spending in each minute of the game."""

    def __post_init__(self) -> None:
        self.totals = dict.fromkeys(Flow, 0) | self.totals  # a save may be older than a flow

    @classmethod
    def of(cls, owner: Owner) -> "Ledger":
        return cls(Account(Holder.OUTSIDE, owner))
