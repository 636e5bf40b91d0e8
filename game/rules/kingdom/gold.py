"""The one way that gold moves, and the check that none goes missing."""

from collections.abc import Iterator, Sequence

from game.content.fields import TICKS_PER_MINUTE
from game.rules.kingdom.accounts import (
    HERO_INCOME,
    HERO_SPENDING,
    INCOME,
    SPENDING,
    Account,
    Entry,
    Flow,
    Holder,
    Takings,
)
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.state import Kingdom

_ENTRIES_KEPT = 60
_ENTERED = {*INCOME, *SPENDING, *HERO_INCOME, *HERO_SPENDING, Flow.FOUNDING}


def transfer(
    kingdom: Kingdom, source: Account, target: Account, gold: int, flow: Flow, subject: str = ""
) -> None:
    ledger = kingdom.ledger
    if gold < 0 or (gold > source.gold and source is not ledger.outside):
        raise ValueError(f"{flow}: {source} cannot pay {gold}")
    if gold == 0:
        return
    source.gold -= gold
    target.gold += gold
    ledger.totals[flow] += gold
    ledger.held[source.holder] -= gold
    ledger.held[target.holder] += gold
    if flow in _ENTERED:
        ledger.latest.append(Entry(kingdom.tick, flow, source.holder, target.holder, gold, subject))
        del ledger.latest[:-_ENTRIES_KEPT]
    if flow in INCOME or flow in SPENDING:
        takings = ledger.minutes.setdefault(kingdom.tick // TICKS_PER_MINUTE, Takings())
        takings.income += gold if flow in INCOME else 0
        takings.spending += gold if flow in SPENDING else 0


def spend(kingdom: Kingdom, gold: int, flow: Flow, subject: str = "") -> None:
    transfer(kingdom, kingdom.treasury, kingdom.ledger.outside, gold, flow, subject)


def receive(kingdom: Kingdom, gold: int, flow: Flow) -> None:
    transfer(kingdom, kingdom.ledger.outside, kingdom.treasury, gold, flow)


def shares(gold: int, takers: Sequence[Unit]) -> Iterator[tuple[Unit, int]]:
    """Equal parts that add up to `gold`; odd coins go to the first."""
    each, odd = divmod(gold, len(takers))
    return ((taker, each + (place < odd)) for place, taker in enumerate(takers))


def gold_found(kingdom: Kingdom) -> dict[Holder, int]:
    """The gold that really lies in the world, counted without the ledger's totals."""
    accounts = [kingdom.treasury, kingdom.ledger.outside]
    accounts += [building.till for building in kingdom.buildings.values()]
    accounts += [unit.purse for unit in kingdom.units.values()]
    accounts += [bounty.pot for bounty in kingdom.bounties.values()]
    accounts += [chest.contents for chest in kingdom.chests.values()]
    found = dict.fromkeys(Holder, 0)
    for account in accounts:
        found[account.holder] += account.gold
    return found


def books_balance(kingdom: Kingdom) -> bool:
    found = gold_found(kingdom)
    return found == kingdom.ledger.held and sum(found.values()) == 0
