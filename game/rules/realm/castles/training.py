"""Raising troops."""

from game.content.realm.castles import Building, Good
from game.rules.realm.books import Flow, Purse, share, total
from game.rules.realm.castles.model import Batch, Castle
from game.rules.realm.entities import Stronghold
from game.rules.realm.events import Tiding
from game.rules.realm.gate import first_of
from game.rules.realm.refusals import Why
from game.rules.realm.state import Realm


def beds(realm: Realm, castle: Castle) -> int:
    return castle.levels[Building.BARRACKS] * realm.content.castles.beds


def beds_taken(realm: Realm, stronghold: Stronghold) -> int:
    """The beds in use, counting troops that are away or still in training."""
    castle = stronghold.castle
    hosts = realm.hosts_of(stronghold.house)
    away = sum(it.men for it in hosts if it.origin.stronghold == stronghold.id)
    posted = total(castle.outpost.troops) if castle.outpost else 0
    return total(castle.troops) + posted + away + sum(it.men for it in castle.batches)


def price_of(realm: Realm, kind: str, men: int) -> Purse:
    troop = realm.content.troops[kind]
    return {good: it * men for good, it in (troop.cost.goods | {Good.PEOPLE: troop.people}).items()}


def speed(realm: Realm, barracks: int, arsenal: int) -> int:
    """The training speed at these building levels, where 10,000 is normal."""
    rules = realm.content.castles
    drill, arms = max(barracks - 1, 0), max(arsenal - 1, 0)
    return (100 + rules.barracks_speed * drill) * (100 + rules.arsenal_speed * arms)


def minutes_to_train(realm: Realm, castle: Castle, kind: str, men: int) -> int:
    pace = speed(realm, castle.levels[Building.BARRACKS], castle.levels[Building.ARSENAL])
    return -(-realm.content.troops[kind].seconds * men * 10_000 // (60 * pace))


def bar_to_kind(realm: Realm, stronghold: Stronghold, kind: str) -> Why | None:
    troop, castle = realm.content.troops[kind], stronghold.castle
    return first_of(
        (troop.mounted and not realm.content.peoples[stronghold.people].riders, Why.NO_HORSES),
        (castle.levels[Building.BARRACKS] < troop.barracks, Why.NEEDS_BARRACKS),
        (len(castle.batches) >= realm.content.castles.longest_queue, Why.QUEUE_FULL),
    )


def most_affordable(realm: Realm, castle: Castle, kind: str) -> tuple[int, Why]:
    """The most troops of a kind that the castle can afford, and what limits that number."""
    limits = (
        (castle.stock.get(good, 0) // each, Why.NO_PEOPLE if good == Good.PEOPLE else Why.NO_GOODS)
        for good, each in price_of(realm, kind, 1).items()
        if each
    )
    return min(limits, key=lambda it: it[0], default=(beds(realm, castle), Why.NO_BEDS))


def most_to_train(realm: Realm, stronghold: Stronghold, kind: str) -> tuple[int, Why]:
    free = max(beds(realm, stronghold.castle) - beds_taken(realm, stronghold), 0)
    limits = (free, Why.NO_BEDS), most_affordable(realm, stronghold.castle, kind)
    return min(limits, key=lambda it: it[0])


def begin_batch(realm: Realm, castle: Castle, kind: str, men: int) -> None:
    minutes = minutes_to_train(realm, castle, kind, men)
    start = castle.batches[-1].done_at if castle.batches else realm.minute
    realm.spend(castle.stock, price_of(realm, kind, men), Flow.TRAINING)
    castle.batches.append(Batch(kind, men, minutes, start + minutes))


def finish_batch(realm: Realm, stronghold: Stronghold) -> None:
    batch = stronghold.castle.batches.pop(0)
    realm.gain(stronghold.castle.troops, {batch.kind: batch.men}, Flow.TRAINING)
    realm.tell_keeper(stronghold, Tiding.TRAINED, batch.men, batch.kind)


def cancel_batch(realm: Realm, castle: Castle, place: int) -> None:
    batch = castle.batches.pop(place)
    refund = share(price_of(realm, batch.kind, batch.men), realm.content.castles.refund)
    realm.gain(castle.stock, refund, Flow.TRAINING)
    for later in castle.batches[place:]:
        later.done_at -= min(batch.minutes, batch.done_at - realm.minute)
