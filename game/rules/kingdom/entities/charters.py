"""A crown's charters."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Charters:
    held: dict[str, int] = field(default_factory=dict)
    """The tick at which each was taken, in that order."""
    on_offer: list[str] = field(default_factory=list)
    draws: int = 0
    """How many times it has been offered a choice."""
    owed: int = 0
    """The upkeep that has fallen due and is not yet paid."""
    brought_home: int = 0
    """The ledger's total of taxes and trade, when the charters last took their part."""
