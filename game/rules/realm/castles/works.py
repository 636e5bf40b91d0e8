"""Upgrades: what limits them, their queue, and finishing them."""

from game.content.realm.castles import MATERIALS, Building, Good, at_level
from game.rules.realm.books import Flow, Purse, holds, share
from game.rules.realm.castles.model import Castle, Work
from game.rules.realm.castles.yields import room
from game.rules.realm.entities import Stronghold
from game.rules.realm.events import Tiding
from game.rules.realm.refusals import Why
from game.rules.realm.state import Realm


def workers(realm: Realm, castle: Castle) -> int:
    return at_level(realm.content.castles.workers, castle.levels[Building.CITADEL])


def level_cap(realm: Realm, castle: Castle) -> int:
    return at_level(realm.content.castles.level_caps, castle.levels[Building.CITADEL])


def cap(realm: Realm, house: int, building: Building) -> int:
    raised = [it.caps.get(building, 0) for it in realm.learnt(house)]
    return max([realm.content.buildings[building].cap, *raised])


def planned_level(castle: Castle, building: Building) -> int:
    """The level that a building will have once all current and queued upgrades are done."""
    under_way = sum(it.building is building for it in castle.works)
    return castle.levels[building] + under_way + castle.queue.count(building)


def planned_levels(castle: Castle) -> dict[Building, int]:
    levels = dict(castle.levels)
    for building in (*(it.building for it in castle.works), *castle.queue):
        levels[building] += 1
    return levels


def bar_to_planning(realm: Realm, stronghold: Stronghold, building: Building) -> Why | None:
    """Why an upgrade cannot even be queued, or None. The level cap never blocks the Citadel."""
    castle, content = stronghold.castle, realm.content
    level = planned_level(castle, building) + 1
    if level > content.top_levels[building]:
        return Why.TOP_LEVEL
    if level > cap(realm, stronghold.house, building):
        return Why.NEEDS_RESEARCH
    most = at_level(content.castles.level_caps, planned_level(castle, Building.CITADEL))
    is_capped = castle.level + len(castle.works) + len(castle.queue) >= most
    if is_capped and building is not Building.CITADEL:
        return Why.NEEDS_CITADEL
    price = content.buildings[building].price_of(level)
    return Why.NEEDS_STORE if too_small_for(realm, stronghold, price) else None


def too_small_for(realm: Realm, stronghold: Stronghold, price: Purse) -> list[Good]:
    """The goods for which `price` exceeds the stores' capacity."""
    stock = stronghold.castle.stock
    lacking = (it for it in MATERIALS if price.get(it, 0) > stock.get(it, 0))
    return [it for it in lacking if price[it] > room(realm, stronghold, it)]


def wait_of(realm: Realm, stronghold: Stronghold, building: Building) -> Why | None:
    """Why a building's next upgrade cannot start now, or None if it can."""
    castle = stronghold.castle
    if any(it.building is building for it in castle.works):
        return Why.BUSY
    is_capped = castle.level + len(castle.works) >= level_cap(realm, castle)
    if is_capped and building is not Building.CITADEL:
        return Why.NEEDS_CITADEL
    if len(castle.works) >= workers(realm, castle):
        return Why.NO_WORKER
    price = next_price(realm, castle, building)
    if holds(castle.stock, price):
        return None
    return Why.NEEDS_STORE if too_small_for(realm, stronghold, price) else Why.NO_GOODS


def next_price(realm: Realm, castle: Castle, building: Building) -> Purse:
    return realm.content.buildings[building].price_of(castle.levels[building] + 1)


def start_what_can(realm: Realm, stronghold: Stronghold) -> None:
    """Starts queued upgrades in order.

    One that lacks goods blocks the rest, so that cheaper ones cannot starve it.
    """
    castle = stronghold.castle
    for building in [*castle.queue]:
        why = wait_of(realm, stronghold, building)
        if why in (Why.NO_WORKER, Why.NO_GOODS):
            return
        if not why:
            minutes = realm.content.buildings[building].minutes_of(castle.levels[building] + 1)
            realm.spend(castle.stock, next_price(realm, castle, building), Flow.BUILDING)
            castle.queue.remove(building)
            castle.works.append(Work(building, realm.minute + minutes))


def finish(realm: Realm, stronghold: Stronghold, work: Work) -> None:
    castle = stronghold.castle
    castle.works.remove(work)
    castle.levels[work.building] += 1
    realm.counts.upgrades += 1
    realm.tell_keeper(stronghold, Tiding.UPGRADED, castle.levels[work.building], work.building)


def cancel(realm: Realm, castle: Castle, work: Work) -> None:
    castle.works.remove(work)
    refund = share(next_price(realm, castle, work.building), realm.content.castles.refund)
    realm.gain(castle.stock, refund, Flow.BUILDING)


def haste_price(realm: Realm, work: Work) -> int:
    return (work.done_at - realm.minute) * realm.content.castles.gold_a_minute
