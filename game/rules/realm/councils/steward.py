"""Running a castle: producers, stores, farm, barracks and arsenal, research, fortifications."""

from collections.abc import Iterator

from game.content.realm.castles import MATERIALS, PRODUCERS, STORES, Building, Good
from game.rules.realm.books import Purse
from game.rules.realm.castles import market, research, tavern, training, works
from game.rules.realm.castles.commands import Research, Train, Unqueue, Upgrade
from game.rules.realm.castles.dealings import Deliver, Deposit, Trade
from game.rules.realm.castles.yields import room
from game.rules.realm.councils.sides import is_at_war
from game.rules.realm.entities import Stronghold
from game.rules.realm.gate import Command
from game.rules.realm.refusals import Why
from game.rules.realm.state import Realm

_SMALLEST_BATCH, _HOURS_OF_A_BATCH = 20, 8
_GLUT, _WANT = 0.85, 0.3  # shares of a store
_PLANNED_AHEAD = 2


def run_castle(realm: Realm, stronghold: Stronghold) -> Iterator[Command]:
    yield from _clear_a_jam(realm, stronghold)
    castle, study = stronghold.castle, _next_study(realm, stronghold)
    prices = [works.next_price(realm, castle, it) for it in castle.queue]
    prices += [realm.content.research[study].cost.goods] if study else []
    yield from _deal(realm, stronghold, prices)
    if study:
        if research.bar_to(realm, stronghold, study):
            return
        yield Research(stronghold.id, study)
    yield from _train(realm, stronghold)
    for _ in range(_PLANNED_AHEAD - len(castle.queue)):
        if building := _next_building(realm, stronghold):
            yield Upgrade(stronghold.id, building)


def _clear_a_jam(realm: Realm, stronghold: Stronghold) -> Iterator[Command]:
    """Empties a queue that waits only for a Citadel or store upgrade that is not coming."""
    castle, hopeless = stronghold.castle, (Why.NEEDS_CITADEL, Why.NEEDS_STORE)
    waits = (works.wait_of(realm, stronghold, it) for it in castle.queue)
    if not castle.works and all(it in hopeless for it in waits):
        yield from [Unqueue(stronghold.id, 0)] * len(castle.queue)


def _is_the_seat(realm: Realm, stronghold: Stronghold) -> bool:
    """Whether this castle has the house's best Library. A house needs only one good one."""
    castles = realm.castles_of(stronghold.house)
    return stronghold is max(castles, key=lambda it: it.castle.levels[Building.LIBRARY])


def _next_building(realm: Realm, stronghold: Stronghold) -> Building | None:
    """The next upgrade: a building that lags the producers, else the lowest producer, else any."""
    castle, plan = stronghold.castle, realm.content.steward.plan
    planned = works.planned_levels(castle)
    producers = sorted((PRODUCERS[it] for it in MATERIALS), key=planned.__getitem__)
    lagging = [it for it in plan if (planned[it] + 1) * 100 <= planned[producers[0]] * plan[it]]
    for building in dict.fromkeys(
        (*lagging, *producers, *sorted(planned, key=planned.__getitem__))
    ):
        if building is Building.LIBRARY and not _is_the_seat(realm, stronghold):
            continue
        why = works.bar_to_planning(realm, stronghold, building)
        if why is Why.NEEDS_CITADEL:
            building = Building.CITADEL
            why = works.bar_to_planning(realm, stronghold, building)
        if why is Why.NEEDS_STORE:
            price = realm.content.buildings[building].price_of(planned[building] + 1)
            if store := _store_for(realm, stronghold, price):
                return store
        elif not why:
            return building
    return None


def _store_for(realm: Realm, stronghold: Stronghold, price: Purse) -> Building | None:
    stores = (STORES[it] for it in works.too_small_for(realm, stronghold, price))
    return next((it for it in stores if not works.bar_to_planning(realm, stronghold, it)), None)


def _next_study(realm: Realm, stronghold: Stronghold) -> str:
    """The next research: one that can start now, or one to save up for that lifts a level cap."""
    house, levels = realm.houses[stronghold.house], stronghold.castle.levels
    if house.study or not _is_the_seat(realm, stronghold):
        return ""
    for name, technology in (
        it for it in realm.content.research.items() if it[0] not in house.research
    ):
        why = research.bar_to(realm, stronghold, name)
        is_capped = (levels[it] >= works.cap(realm, house.id, it) for it in technology.caps)
        if not why or (why is Why.NO_GOODS and any(is_capped)):
            return name
    return ""


def _train(realm: Realm, stronghold: Stronghold) -> Iterator[Command]:
    """Trains troops, at most half of what the castle can afford, so that building continues."""
    castle, rules = stronghold.castle, realm.content.steward
    share = rules.beds_at_war if is_at_war(realm, stronghold.house) else rules.beds_at_peace
    if realm.side_of(stronghold) == realm.queens_side:
        share = realm.hardship.queens_troops
    wanted = training.beds(realm, castle) * share // 100 - training.beds_taken(realm, stronghold)
    if castle.batches or wanted < _SMALLEST_BATCH:
        return
    kinds = [
        it
        for it in rules.troops
        if rules.troops[it] and not training.bar_to_kind(realm, stronghold, it)
    ]
    if kinds:
        kind = min(kinds, key=lambda it: castle.troops.get(it, 0) / rules.troops[it])
        affordable = training.most_affordable(realm, castle, kind)[0] // 2
        in_time = (
            _HOURS_OF_A_BATCH * 60 * 100 // training.minutes_to_train(realm, castle, kind, 100)
        )
        if (men := min(wanted, affordable, in_time)) >= _SMALLEST_BATCH:
            yield Train(stronghold.id, kind, men)


def _deal(realm: Realm, stronghold: Stronghold, prices: list[Purse]) -> Iterator[Command]:
    """Sells any surplus that `prices` do not need, buys what is short, and banks spare gold."""
    castle, house = stronghold.castle, realm.houses[stronghold.house]
    kept = realm.content.steward.keeps_gold
    may_buy = castle.may_spend_gold or stronghold.house not in realm.knowledge
    for good in MATERIALS:
        store, needed = room(realm, stronghold, good), max([0, *(it[good] for it in prices)])
        wants_gold = house.gold < realm.content.steward.enough_gold
        if wants_gold and castle.stock.get(good, 0) > store * _GLUT:
            for at, order in enumerate(tavern.deliveries(realm, stronghold)):
                if order.good is good and order.amount <= castle.stock[good] - needed:
                    yield Deliver(stronghold.id, at)
        stock = castle.stock.get(good, 0)
        if wants_gold and stock > store * _GLUT:
            most = market.most_to_trade(realm, castle, good, buying=False)
            yield Trade(stronghold.id, good, -min(store // 5, most, max(stock - needed, 0)))
        elif may_buy and stock < store * _WANT and house.gold > kept:
            most = market.most_to_trade(realm, castle, good, buying=True)
            price = 2 * market.going_price(realm, good, realm.minute) / market.LOT
            spare = int((house.gold - kept) / max(price, 1e-3))
            yield Trade(stronghold.id, good, min(store // 5, most // 2, spare))
    if stronghold.house not in realm.knowledge:  # A steward never banks a player's gold.
        free = market.deposit_limit(realm, castle) - castle.bank.get(Good.GOLD, 0)
        if (gold := min(free, house.gold // 2 - kept)) > 0:
            yield Deposit(stronghold.id, gold)
