"""The one way that gold moves, the crown's share of it, and the check that none goes missing."""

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
from game.rules.kingdom.entities import Building, Customer, Unit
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


def fill_till(kingdom: Kingdom, source: Account, building: Building, gold: int, flow: Flow) -> None:
    transfer(kingdom, source, building.till, gold, flow)
    excess = max(building.till.gold - kingdom.rules.taxes.till_capacity, 0)
    transfer(kingdom, building.till, kingdom.ledger.outside, excess, Flow.LOST)


def earn(kingdom: Kingdom, building: Building, gold: int, flow: Flow) -> None:
    """Revenue that is all the crown's."""
    note_revenue(kingdom, building, gold)
    fill_till(kingdom, kingdom.ledger.outside, building, gold, flow)


def share_percent(kingdom: Kingdom) -> int:
    fortune = kingdom.content.fortunes.get(kingdom.fortune)
    if fortune and fortune.share_percent is not None:
        return fortune.share_percent
    return kingdom.rules.taxes.share_percent


def levy(kingdom: Kingdom, source: Account, building: Building, earnings: int, flow: Flow) -> int:
    """Put the crown's share of `earnings` into a building's till, and say how much that was."""
    share = earnings * share_percent(kingdom) // 100 if kingdom.building_type(building).till else 0
    fill_till(kingdom, source, building, share, flow)
    return share


def pay_at(kingdom: Kingdom, customer: Unit, building: Building, price: int, flow: Flow) -> None:
    counter = Account(Holder.COUNTER)
    transfer(kingdom, customer.purse, counter, price, flow, building.kind)
    note_revenue(kingdom, building, price)
    levy(kingdom, counter, building, price, Flow.LEVY)
    transfer(kingdom, counter, kingdom.ledger.outside, counter.gold, Flow.KEPT)


def note_visit(kingdom: Kingdom, customer: Unit, building: Building, spent: int) -> None:
    hero, custom = customer.hero, building.custom
    assert hero
    custom.spent += spent
    custom.visits += 1
    custom.travel_ticks += kingdom.tick - hero.set_out_at
    custom.latest.append(Customer(customer.id, hero.name, kingdom.tick, spent))
    del custom.latest[: -kingdom.rules.shopping.customers_kept]


def pay_income(kingdom: Kingdom) -> None:
    """Rents and market income go into their own tills."""
    period = kingdom.rules.taxes.income_ticks
    for building in kingdom.town():
        age = kingdom.tick - building.opened_at
        if building.level and age > 0 and age % period == 0:
            rate = kingdom.building_type(building).levels[building.level - 1].income
            # A difference of running totals, so that rounding loses nothing over time.
            gold = rate * age // TICKS_PER_MINUTE - rate * (age - period) // TICKS_PER_MINUTE
            if gold:
                earn(kingdom, building, gold, Flow.INCOME)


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


def note_revenue(kingdom: Kingdom, building: Building, gold: int) -> None:
    revenue = kingdom.ledger.revenue
    revenue[building.id] = revenue.get(building.id, 0) + gold
