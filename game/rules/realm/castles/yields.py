"""What a castle yields each hour, and what it can hold."""

from game.content.realm.castles import PRODUCERS, STORES, Building, Good, at_level
from game.rules.realm.books import Flow, Purse
from game.rules.realm.entities import Stronghold
from game.rules.realm.state import Realm


def room(realm: Realm, stronghold: Stronghold, good: Good) -> int:
    """The castle's capacity for a good. The buildings' staff use up part of the room for people."""
    rules, castle = realm.content.castles, stronghold.castle
    held = at_level(rules.stores, castle.levels[STORES[good]])
    if good is Good.PEOPLE:
        return max(held - rules.staff * castle.level, 0)
    return held * rules.food_factor if good is Good.FOOD else held


def bonuses(realm: Realm, stronghold: Stronghold) -> dict[Good, int]:
    """Yield bonuses in percent, from the house's research and from a region that its state owns."""
    if not stronghold.house:
        return dict.fromkeys(PRODUCERS, 0)
    learnt = sum(it.yields for it in realm.learnt(stronghold.house))
    percents = dict.fromkeys(PRODUCERS, learnt) | {Good.PEOPLE: 0}
    region = realm.regions.of.get(stronghold.id)
    if region is not None and realm.owner_of(region) == realm.side_of(stronghold):
        for name, level in realm.state_buildings[region].items():
            kind = realm.content.state_buildings[name]
            percents[kind.good] += kind.percent * level
    return percents


def base_yield(realm: Realm, good: Good, level: int) -> int:
    rules = realm.content.castles
    return at_level(rules.yields, level) * (rules.food_factor if good is Good.FOOD else 1)


def hourly(realm: Realm, stronghold: Stronghold) -> dict[Good, int]:
    if realm.is_secluded(stronghold.house):
        return dict.fromkeys(PRODUCERS, 0)
    levels: dict[Building, int] = stronghold.castle.levels
    return {
        good: base_yield(realm, good, levels[PRODUCERS[good]]) * (100 + bonus) // 100
        for good, bonus in bonuses(realm, stronghold).items()
    }


def credit_goods(realm: Realm) -> None:
    """Adds an hour's yield to every castle, up to the capacity of its stores."""
    for stronghold in realm.strongholds.values():
        stock = stronghold.castle.stock
        gained: Purse = {
            good: min(amount, free)
            for good, amount in hourly(realm, stronghold).items()
            if (free := room(realm, stronghold, good) - stock.get(good, 0)) > 0
        }
        realm.gain(stock, gained, Flow.YIELD)


def hours_to_fill(realm: Realm, stronghold: Stronghold, good: Good) -> int | None:
    """The hours until the store of a good is full, or None if it never will be."""
    lacking = room(realm, stronghold, good) - stronghold.castle.stock.get(good, 0)
    rate = hourly(realm, stronghold)[good]
    return 0 if lacking <= 0 else -(-lacking // rate) if rate else None
