"""Where gold can lie, and the ways it moves."""

from dataclasses import dataclass, field
from enum import StrEnum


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
    """Everyone else: where new gold comes from, and where spent and lost gold goes."""


class Flow(StrEnum):
    # Out of the treasury
    BOUNTIES = "bounties"
    CONSTRUCTION = "construction"
    RECRUITING = "recruiting"
    RESEARCH = "research"
    RESURRECTION = "resurrection"
    SPELLS = "spells"
    THEFT = "theft"
    # Into the treasury
    FOUNDING = "founding"
    TAXES = "taxes"
    TRADE = "trade"
    REFUNDS = "refunds"
    DEMOLITION = "demolition"
    LUCK = "luck"
    # To heroes
    REWARDS = "rewards"
    LOOT = "loot"
    CHESTS = "chests"
    PLUNDER = "plunder"
    # From heroes
    GEAR = "gear"
    SUPPLIES = "supplies"
    STUDY = "study"
    LEISURE = "leisure"
    # On the way
    INCOME = "income"
    CARAVANS = "caravans"
    LEVY = "levy"
    LOOT_LEVY = "loot_levy"
    KEPT = "kept"
    COLLECTED = "collected"
    SPOILS = "spoils"
    DROPPED = "dropped"
    LOST = "lost"


INCOME = (Flow.TAXES, Flow.TRADE, Flow.REFUNDS, Flow.DEMOLITION, Flow.LUCK)
SPENDING = (
    Flow.CONSTRUCTION,
    Flow.RECRUITING,
    Flow.BOUNTIES,
    Flow.RESEARCH,
    Flow.RESURRECTION,
    Flow.SPELLS,
    Flow.THEFT,
)
HERO_INCOME = (Flow.REWARDS, Flow.LOOT, Flow.CHESTS, Flow.PLUNDER)
HERO_SPENDING = (Flow.GEAR, Flow.SUPPLIES, Flow.STUDY, Flow.LEISURE)


@dataclass(slots=True)
class Account:
    holder: Holder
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
    totals: dict[Flow, int] = field(default_factory=dict)
    held: dict[Holder, int] = field(default_factory=dict)
    """What each kind of holder should have, going by the transfers alone."""
    latest: list[Entry] = field(default_factory=list)
    revenue: dict[int, int] = field(default_factory=dict)
    """By building id. It outlives the building."""
    outside: Account = field(default_factory=lambda: Account(Holder.OUTSIDE))
    minutes: dict[int, Takings] = field(default_factory=dict)
    """The treasury's, by minute of the game."""

    def __post_init__(self) -> None:
        # An older save lacks the flows that have been added since.
        self.totals = dict.fromkeys(Flow, 0) | self.totals
        self.held = dict.fromkeys(Holder, 0) | self.held
