"""The commands of the Market, the Bank and the Tavern."""

from dataclasses import dataclass

from game.content.realm.castles import MATERIALS, Good
from game.rules.realm.books import Flow, add, move
from game.rules.realm.castles import market, tavern
from game.rules.realm.castles.commands import CastleCommand
from game.rules.realm.castles.model import Champion
from game.rules.realm.castles.yields import room
from game.rules.realm.entities import Stronghold
from game.rules.realm.gate import first_of
from game.rules.realm.letters import Topic
from game.rules.realm.refusals import Why
from game.rules.realm.state import Realm


@dataclass(frozen=True)
class Trade(CastleCommand):
    """Buys goods at the Market or, with a negative amount, sells them."""

    good: Good
    amount: int

    def hindrance(self, realm: Realm, stronghold: Stronghold) -> Why | None:
        if self.good not in MATERIALS or not self.amount:
            return Why.OUT_OF_RANGE
        castle, buying = stronghold.castle, self.amount > 0
        after = castle.stock.get(self.good, 0) + self.amount
        most = market.most_to_trade(realm, castle, self.good, buying=buying)
        if why := first_of(
            (after < 0, Why.NO_GOODS),
            (buying and after > room(realm, stronghold, self.good), Why.NO_ROOM),
            (abs(self.amount) > most, Why.MARKET_SPENT),
        ):
            return why
        price = market.quote(realm, castle, self.good, self.amount).total
        return Why.NO_GOLD if price > realm.houses[stronghold.house].gold else None

    def do(self, realm: Realm, stronghold: Stronghold) -> None:
        castle, purse = stronghold.castle, realm.houses[stronghold.house].purse
        quote = market.quote(realm, castle, self.good, self.amount)
        realm.gain(castle.stock, {self.good: self.amount}, Flow.TRADE)
        realm.spend(purse, {Good.GOLD: quote.price}, Flow.TRADE)
        add(castle.traded, {self.good: self.amount})
        if state := realm.states.get(realm.owner_of(realm.regions.of.get(self.castle))):
            move(purse, state.treasury, {Good.GOLD: quote.tax})
        else:
            realm.spend(purse, {Good.GOLD: quote.tax}, Flow.TRADE)


@dataclass(frozen=True)
class Deposit(CastleCommand):
    """Deposits gold in the Bank or, with a negative sum, withdraws it."""

    gold: int

    def hindrance(self, realm: Realm, stronghold: Stronghold) -> Why | None:
        after = stronghold.castle.bank.get(Good.GOLD, 0) + self.gold
        is_short = not self.gold or after < 0 or self.gold > realm.houses[stronghold.house].gold
        is_full = self.gold > 0 and after > market.deposit_limit(realm, stronghold.castle)
        return first_of((is_full, Why.BANK_FULL), (is_short, Why.NO_GOLD))

    def do(self, realm: Realm, stronghold: Stronghold) -> None:
        move(realm.houses[stronghold.house].purse, stronghold.castle.bank, {Good.GOLD: self.gold})


@dataclass(frozen=True)
class Deliver(CastleCommand):
    order: int

    def hindrance(self, realm: Realm, stronghold: Stronghold) -> Why | None:
        orders, castle = tavern.deliveries(realm, stronghold), stronghold.castle
        if not 0 <= self.order < len(orders):
            return Why.OUT_OF_RANGE
        order = orders[self.order]
        return first_of(
            (self.order in castle.delivered, Why.DONE_ALREADY),
            (castle.stock.get(order.good, 0) < order.amount, Why.NO_GOODS),
        )

    def do(self, realm: Realm, stronghold: Stronghold) -> None:
        order = tavern.deliveries(realm, stronghold)[self.order]
        realm.spend(stronghold.castle.stock, {order.good: order.amount}, Flow.TAVERN)
        realm.gain(realm.houses[stronghold.house].purse, {Good.GOLD: order.gold}, Flow.TAVERN)
        stronghold.castle.delivered.append(self.order)


@dataclass(frozen=True)
class EndMission(CastleCommand):
    """Ends a tavern mission. It carries the result, so that a replay need not rerun the mission."""

    won: bool
    champion: Champion | None = None

    def hindrance(self, realm: Realm, stronghold: Stronghold) -> Why | None:
        return first_of(
            (not tavern.has_a_mission(realm, stronghold), Why.NO_MISSION),
            (self.champion and self.champion.level < 1, Why.OUT_OF_RANGE),
        )

    def do(self, realm: Realm, stronghold: Stronghold) -> None:
        castle, tavern_mission = stronghold.castle, tavern.tavern_mission(realm, stronghold)
        castle.missions += 1
        castle.next_mission_day = realm.day + realm.content.tavern.days_between_missions
        if self.won:
            realm.gain(castle.stock, tavern_mission.pay, Flow.TAVERN)
            purse = realm.houses[stronghold.house].purse
            realm.gain(purse, {Good.GOLD: tavern_mission.pay_gold}, Flow.TAVERN)
            castle.champion = self.champion or castle.champion
        topic = Topic.MISSION_WON if self.won else Topic.MISSION_LOST
        realm.write(stronghold.house, topic, at=stronghold.at, amount=tavern_mission.pay_gold)


@dataclass(frozen=True)
class RideOut(CastleCommand):
    """Turns the hero waiting in the Tavern into a lord."""

    def hindrance(self, realm: Realm, stronghold: Stronghold) -> Why | None:
        return None if stronghold.castle.champion else Why.NO_ONE_THERE

    def do(self, realm: Realm, stronghold: Stronghold) -> None:
        assert stronghold.castle.champion
        lord = tavern.lord_from(realm, stronghold, stronghold.castle.champion)
        realm.lords[lord.id], stronghold.castle.champion = lord, None
        house = realm.houses[lord.house]
        house.head = house.head or lord.id
