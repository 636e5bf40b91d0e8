"""The one way that gold moves, and the check that none goes missing."""

from collections.abc import Iterator, Sequence

from game.content.fields import TICKS_PER_MINUTE
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.accounts import (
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
from game.rules.kingdom.world import World

_ENTRIES_KEPT = 60
_ENTERED = {*INCOME, *SPENDING, *HERO_INCOME, *HERO_SPENDING, Flow.FOUNDING}


def transfer(
    world: World, source: Account, target: Account, gold: int, flow: Flow, subject: str = ""
) -> None:
    ledger = world.ledger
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
        ledger.latest.append(Entry(world.tick, flow, source.holder, target.holder, gold, subject))
        del ledger.latest[:-_ENTRIES_KEPT]
    if flow in INCOME or flow in SPENDING:
        takings = ledger.minutes.setdefault(world.tick // TICKS_PER_MINUTE, Takings())
        takings.income += gold if flow in INCOME else 0
        takings.spending += gold if flow in SPENDING else 0


def spend(world: World, gold: int, flow: Flow, subject: str = "") -> None:
    transfer(world, world.treasury, world.ledger.outside, gold, flow, subject)


def receive(world: World, gold: int, flow: Flow) -> None:
    transfer(world, world.ledger.outside, world.treasury, gold, flow)


def shares(gold: int, takers: Sequence[Unit]) -> Iterator[tuple[Unit, int]]:
    """Equal parts that add up to `gold`; odd coins go to the first."""
    each, odd = divmod(gold, len(takers))
    return ((taker, each + (place < odd)) for place, taker in enumerate(takers))


def gold_found(world: World) -> dict[Holder, int]:
    """The gold that really lies in the world, counted without the ledger's totals."""
    accounts = [world.treasury, world.ledger.outside]
    accounts += [building.till for building in world.buildings.values()]
    accounts += [unit.purse for unit in world.units.values()]
    accounts += [bounty.pot for bounty in world.bounties.values()]
    accounts += [chest.contents for chest in world.chests.values()]
    found = dict.fromkeys(Holder, 0)
    for account in accounts:
        found[account.holder] += account.gold
    return found


def books_balance(world: World) -> bool:
    found = gold_found(world)
    return found == world.ledger.held and sum(found.values()) == 0
