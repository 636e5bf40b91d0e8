"""What a building takes in, and the crown's share of it."""

from game.content.definitions.modifiers import Stat
from game.content.fields import TICKS_PER_MINUTE
from game.rules.kingdom.combat.modifiers import boons, crown_figure, modified
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.earnings import income_of
from game.rules.kingdom.economy.gold import pay_out, transfer
from game.rules.kingdom.entities import Building, Customer, Owner, Unit
from game.rules.kingdom.entities.accounts import Account, Flow, Holder
from game.rules.kingdom.world import World


def fill_till(world: World, source: Account, building: Building, gold: int, flow: Flow) -> None:
    transfer(world, source, building.till, gold, flow)
    excess = max(building.till.gold - till_capacity(world, building.owner), 0)
    pay_out(world, building.till, excess, Flow.LOST)


def till_capacity(world: World, owner: Owner) -> int:
    usual = world.rules.taxes.till_capacity
    return max(round(modified(usual, Stat.TILL_CAPACITY, boons(world, owner))), 1)


def collectors_load(world: World, crown: Crown) -> int:
    return max(round(crown_figure(world, crown, Stat.LOAD, world.rules.taxes.load)), 1)


def earn(world: World, building: Building, gold: int, flow: Flow) -> None:
    """Add revenue to a building's till. All of it belongs to the crown."""
    note_revenue(world, building, gold)
    fill_till(world, world.ledger_of(building.owner).outside, building, gold, flow)


def share_percent(world: World, crown: Crown) -> int:
    """The crown's share of what heroes spend and find, in per cent."""
    fortune, share = world.content.fortunes.get(crown.fortune), world.rules.taxes.share_percent
    if fortune and fortune.share_percent is not None:
        share = fortune.share_percent
    return min(round(crown_figure(world, crown, Stat.TAX_SHARE, share)), 100)


def levy(world: World, source: Account, building: Building, earnings: int, flow: Flow) -> int:
    """Put the crown's share of `earnings` into a building's till, and say how much that was."""
    share = (
        earnings * share_percent(world, world.crown_of(building)) // 100
        if world.building_type(building).till
        else 0
    )
    fill_till(world, source, building, share, flow)
    return share


def pay_at(world: World, customer: Unit, building: Building, price: int, flow: Flow) -> None:
    counter = Account(Holder.COUNTER, building.owner)
    transfer(world, customer.purse, counter, price, flow, building.kind)
    note_revenue(world, building, price)
    levy(world, counter, building, price, Flow.LEVY)
    pay_out(world, counter, counter.gold, Flow.KEPT)


def note_visit(world: World, customer: Unit, building: Building, spent: int) -> None:
    hero, custom = customer.hero, building.custom
    assert hero
    custom.spent += spent
    custom.visits += 1
    custom.travel_ticks += world.tick - hero.set_out_at
    custom.latest.append(Customer(customer.id, hero.name, world.tick, spent))
    del custom.latest[: -world.rules.shopping.customers_kept]


def pay_income(world: World, crown: Crown) -> None:
    """Pay rents and market income into the tills of the buildings that earn them."""
    period = world.rules.taxes.income_ticks
    for building in world.town(crown):
        age = world.tick - building.opened_at
        if building.level and age > 0 and age % period == 0:
            rate = income_of(world, building)
            # A difference of running totals, so that rounding loses nothing over time.
            gold = rate * age // TICKS_PER_MINUTE - rate * (age - period) // TICKS_PER_MINUTE
            if gold:
                earn(world, building, gold, Flow.INCOME)


def note_revenue(world: World, building: Building, gold: int) -> None:
    revenue = world.ledger_of(building.owner).revenue
    revenue[building.id] = revenue.get(building.id, 0) + gold
