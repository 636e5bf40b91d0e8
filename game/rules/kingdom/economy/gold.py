"""The only functions that move gold, and the check that none goes missing."""

from collections.abc import Iterator, Sequence

from game.content.fields import TICKS_PER_MINUTE
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import NEUTRAL, Owner, Unit
from game.rules.kingdom.entities.accounts import (
    HERO_INCOME,
    HERO_SPENDING,
    INCOME,
    SPENDING,
    Account,
    Entry,
    Flow,
    Holder,
    Ledger,
    Takings,
)
from game.rules.kingdom.world import World

_ENTRIES_KEPT = 60
_ENTERED = {*INCOME, *SPENDING, *HERO_INCOME, *HERO_SPENDING, Flow.FOUNDING}


def transfer(
    world: World, source: Account, target: Account, gold: int, flow: Flow, subject: str = ""
) -> None:
    """Move gold, and enter it in the books of both accounts' owners."""
    if gold < 0 or (gold > source.gold and source.holder is not Holder.OUTSIDE):
        raise ValueError(f"{flow}: {source} cannot pay {gold}")
    if gold == 0:
        return
    entry = Entry(world.tick, flow, source.holder, target.holder, gold, subject)
    payer, payee = world.ledger_of(source.owner), world.ledger_of(target.owner)
    if payer is payee:
        _book(payer, source, target, entry)
    else:
        _book(payer, source, payer.outside, entry)
        _book(payee, payee.outside, target, entry)


def _book(ledger: Ledger, source: Account, target: Account, entry: Entry) -> None:
    gold, flow = entry.gold, entry.flow
    source.gold -= gold
    target.gold += gold
    ledger.totals[flow] += gold
    ledger.held[source.holder] -= gold
    ledger.held[target.holder] += gold
    if flow in _ENTERED:
        ledger.latest.append(entry)
        del ledger.latest[:-_ENTRIES_KEPT]
    if flow in INCOME or flow in SPENDING:
        takings = ledger.minutes.setdefault(entry.tick // TICKS_PER_MINUTE, Takings())
        takings.income += gold if flow in INCOME else 0
        takings.spending += gold if flow in SPENDING else 0


def pay_in(world: World, account: Account, gold: int, flow: Flow) -> None:
    """Add gold that is new to the world."""
    transfer(world, world.ledger_of(account.owner).outside, account, gold, flow)


def pay_out(world: World, account: Account, gold: int, flow: Flow, subject: str = "") -> None:
    """Take gold out of the world."""
    transfer(world, account, world.ledger_of(account.owner).outside, gold, flow, subject)


def spend(world: World, crown: Crown, gold: int, flow: Flow, subject: str = "") -> None:
    pay_out(world, crown.treasury, gold, flow, subject)


def receive(world: World, crown: Crown, gold: int, flow: Flow) -> None:
    pay_in(world, crown.treasury, gold, flow)


def shares(gold: int, takers: Sequence[Unit]) -> Iterator[tuple[Unit, int]]:
    """Split `gold` into equal parts. The remainder goes to the first takers."""
    each, odd = divmod(gold, len(takers))
    return ((taker, each + (place < odd)) for place, taker in enumerate(takers))


def gold_found(world: World) -> dict[Owner, dict[Holder, int]]:
    """The gold that each crown really has, and the neutral gold, counted without the ledgers."""
    accounts = [world.ledger.outside, *(chest.contents for chest in world.chests.values())]
    accounts += [building.till for building in world.buildings.values()]
    accounts += [unit.purse for unit in world.units.values()]
    accounts += [unit.load for unit in world.units.values() if unit.load]
    for crown in world.crowns.values():
        accounts += [crown.treasury, crown.ledger.outside]
        accounts += [bounty.pot for bounty in crown.bounties.values()]
        accounts += [flag.pot for flag in crown.keep_aways.values()]
        accounts += [crown.revels.tourney.purse] if crown.revels.tourney else []
    found = {owner: dict.fromkeys(Holder, 0) for owner in (NEUTRAL, *world.crowns)}
    for account in accounts:
        found[account.owner if account.owner in found else NEUTRAL][account.holder] += account.gold
    return found


def books_balance(world: World) -> bool:
    return all(
        found == world.ledger_of(owner).held and sum(found.values()) == 0
        for owner, found in gold_found(world).items()
    )
