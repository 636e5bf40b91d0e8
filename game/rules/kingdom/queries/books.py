"""The kingdom's accounts, set out for reading."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.content.fields import TICKS_PER_MINUTE
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import accounts
from game.rules.kingdom.entities.accounts import Entry, Flow, Takings
from game.rules.kingdom.world import World

_MINUTES_SHOWN = 30


@dataclass(frozen=True)
class Books:
    """A crown's accounts. Each table leaves out the flows in which no gold has moved."""

    founding: int
    income: dict[Flow, int]
    spending: dict[Flow, int]
    hero_income: dict[Flow, int]
    hero_spending: dict[Flow, int]
    minutes: dict[int, Takings]
    """The last half hour, with no minute missing."""
    entries: list[Entry]
    """The latest first."""
    caravan_trips: int
    caravans_lost: int
    collectors_lost: int
    workers_lost: int = 0
    gold_lost: int = 0
    """The gold lost from tills that overflowed or were destroyed."""


def report_books(world: World, crown: Crown) -> Books:
    ledger, tally, now = crown.ledger, crown.tally, world.tick // TICKS_PER_MINUTE

    def table(flows: Sequence[Flow]) -> dict[Flow, int]:
        return {flow: ledger.totals[flow] for flow in flows if ledger.totals[flow]}

    shown = range(max(now + 1 - _MINUTES_SHOWN, 0), now + 1)
    return Books(
        ledger.totals[Flow.FOUNDING],
        table(accounts.INCOME),
        table(accounts.SPENDING),
        table(accounts.HERO_INCOME),
        table(accounts.HERO_SPENDING),
        {minute: ledger.minutes.get(minute, Takings()) for minute in shown},
        ledger.latest[::-1],
        tally.caravan_trips,
        tally.caravans_lost,
        tally.collectors_lost,
        tally.workers_lost,
        ledger.totals[Flow.LOST],
    )
