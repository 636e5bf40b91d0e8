"""What a building takes in, and the crown's share of it."""

from game.content.fields import TICKS_PER_MINUTE
from game.rules.kingdom.accounts import (
    Account,
    Flow,
    Holder,
)
from game.rules.kingdom.entities import Building, Customer, Unit
from game.rules.kingdom.gold import transfer
from game.rules.kingdom.state import Kingdom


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


def note_revenue(kingdom: Kingdom, building: Building, gold: int) -> None:
    revenue = kingdom.ledger.revenue
    revenue[building.id] = revenue.get(building.id, 0) + gold
