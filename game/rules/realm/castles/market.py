"""The Market's prices, and the Bank's interest."""

import math
from dataclasses import dataclass

from game.content.realm.castles import MATERIALS, Building, Good, at_level
from game.content.realm.tuning import MINUTES_PER_HOUR
from game.rules.dice import whim
from game.rules.realm.books import Flow, share
from game.rules.realm.castles.model import Castle
from game.rules.realm.entities import Stronghold
from game.rules.realm.state import Realm

LOT = 1000
"""The number of goods that a listed price refers to."""
_HOURS_OF_A_SWING = 36


@dataclass(frozen=True)
class Quote:
    price: int
    """What the house pays or, if it is negative, gets."""
    tax: int

    @property
    def total(self) -> int:
        return self.price + self.tax


def depth(realm: Realm, castle: Castle) -> int:
    return realm.content.market.depth * castle.levels[Building.MARKET]


def going_price(realm: Realm, good: Good, minute: int) -> float:
    """The market price of a lot, which is the same in every castle and changes each hour."""
    market, (swing, hour) = (
        realm.content.market,
        divmod(minute // MINUTES_PER_HOUR, _HOURS_OF_A_SWING),
    )
    last, coming = (2 * whim(realm.seed, MATERIALS.index(good), swing + it) - 1 for it in (0, 1))
    mood = last + (coming - last) * hour / _HOURS_OF_A_SWING
    return market.prices.goods[good] * (1 + mood * market.swing / 100)


def quote(realm: Realm, castle: Castle, good: Good, amount: int) -> Quote:
    """The price and tax of a purchase (negative: a sale). Large trades move the price."""
    market = realm.content.market
    pressure = (castle.traded.get(good, 0) + amount / 2) / max(depth(realm, castle), 1)
    each = going_price(realm, good, realm.minute) * (1 + pressure * market.impact / 100) / LOT
    price = math.ceil(each * amount)
    return Quote(price, -(-abs(price) * market.tax // 100))


def most_to_trade(realm: Realm, castle: Castle, good: Good, *, buying: bool) -> int:
    lately = castle.traded.get(good, 0)
    return max(depth(realm, castle) - (lately if buying else -lately), 0)


def let_markets_recover(realm: Realm) -> None:
    kept = 100 - realm.content.market.recovery
    for castle in (it.castle for it in realm.strongholds.values() if it.castle.traded):
        left = {good: int(it * kept / 100) for good, it in castle.traded.items()}
        castle.traded = {good: it for good, it in left.items() if it}


def deposit_limit(realm: Realm, castle: Castle) -> int:
    return at_level(realm.content.market.deposits, castle.levels[Building.BANK])


def interest(realm: Realm, stronghold: Stronghold) -> dict[str, int]:
    rate = 0 if realm.is_secluded(stronghold.house) else realm.content.market.interest
    return share(stronghold.castle.bank, rate)


def pay_interest(realm: Realm) -> None:
    for stronghold in (it for it in realm.strongholds.values() if it.house):
        realm.gain(realm.houses[stronghold.house].purse, interest(realm, stronghold), Flow.INTEREST)
