"""What a house can do about its friends, its fellowship and its state."""

from dataclasses import dataclass

from game.content.realm.castles import Good
from game.content.realm.catalogue import Role
from game.content.realm.tuning import MINUTES_PER_HOUR
from game.rules.realm.books import Flow, add, holds, move
from game.rules.realm.gate import Command, first_of
from game.rules.realm.hosts.marches import dismiss_the_unwelcome
from game.rules.realm.houses import bonds, states
from game.rules.realm.houses.model import Asking
from game.rules.realm.letters import Topic
from game.rules.realm.refusals import Why
from game.rules.realm.state import Realm

_OFFERS = {Asking.FRIENDSHIP: Topic.FRIENDSHIP_OFFERED, Asking.FELLOWSHIP: Topic.FELLOWSHIP_OFFERED}


def _bar_to_dealing(realm: Realm, house: int, other: int) -> Why | None:
    return None if other in realm.known_houses(house) else Why.NO_ONE_THERE


def _bar_to_bond(realm: Realm, asking: Asking, sender: int, to: int) -> Why | None:
    side, other = realm.houses[sender].fellowship, realm.houses[to]
    is_the_princes = realm.roles[Role.PRINCE].house == to
    if asking is Asking.FRIENDSHIP:
        return first_of((realm.are_close(sender, to), Why.DONE_ALREADY))
    leads_others = other.fellowship == to and len(realm.members(to)) > 1
    head = realm.lords.get(other.head)
    return first_of(
        (other.fellowship == side, Why.DONE_ALREADY),
        (states.head_of(realm, side) != sender, Why.NOT_THE_HEAD),
        (sender not in other.friends, Why.NOT_A_FRIEND),
        (is_the_princes or leads_others, Why.A_FOUNDER),
        (head and head.commander not in (0, to), Why.UNWILLING),  # He is sworn to a player.
    )


@dataclass(frozen=True)
class Offer(Command):
    """Offers friendship or, to a friend, a place in the fellowship."""

    other: int
    asking: Asking

    def objection(self, realm: Realm, house: int) -> Why | None:
        if self.asking not in _OFFERS:
            return Why.OUT_OF_RANGE
        is_awaited = bonds.has_pleaded(realm, self.asking, house, self.other, None)
        return (
            _bar_to_dealing(realm, house, self.other)
            or _bar_to_bond(realm, self.asking, house, self.other)
            or first_of((is_awaited, Why.BUSY))
        )

    def apply(self, realm: Realm, house: int) -> None:
        bonds.plead(realm, self.asking, house, self.other)
        realm.write(self.other, _OFFERS[self.asking], house)


@dataclass(frozen=True)
class Accept(Command):
    """Accepts an offer. A plea for a host is accepted by sending one instead."""

    plea: int

    def objection(self, realm: Realm, house: int) -> Why | None:
        plea = realm.pleas.get(self.plea)
        if not (plea and plea.to == house and plea.asking in _OFFERS):
            return Why.NOT_INVITED
        why = first_of((bonds.are_enemies(realm, house, plea.sender), Why.ENEMIES))
        return why or _bar_to_bond(realm, plea.asking, plea.sender, house)

    def apply(self, realm: Realm, house: int) -> None:
        plea = realm.pleas.pop(self.plea)
        if plea.asking is Asking.FRIENDSHIP:
            bonds.befriend(realm, house, plea.sender)
        else:
            bonds.change_fellowship(realm, house, realm.houses[plea.sender].fellowship)


@dataclass(frozen=True)
class Decline(Command):
    plea: int
    why: Why = Why.UNWILLING

    def objection(self, realm: Realm, house: int) -> Why | None:
        plea = realm.pleas.get(self.plea)
        return None if plea and plea.to == house else Why.NOT_INVITED

    def apply(self, realm: Realm, house: int) -> None:
        plea = realm.pleas.pop(self.plea)
        at = realm.square_of(plea.post) if plea.post else None
        realm.write(plea.sender, Topic.DECLINED, house, at, subject=plea.asking, why=self.why)


@dataclass(frozen=True)
class Unfriend(Command):
    other: int

    def objection(self, realm: Realm, house: int) -> Why | None:
        return None if self.other in realm.houses[house].friends else Why.NOT_A_FRIEND

    def apply(self, realm: Realm, house: int) -> None:
        bonds.unfriend(realm, house, self.other)


@dataclass(frozen=True)
class LeaveFellowship(Command):
    def objection(self, realm: Realm, house: int) -> Why | None:
        return Why.A_FOUNDER if realm.houses[house].fellowship == house else None

    def apply(self, realm: Realm, house: int) -> None:
        bonds.change_fellowship(realm, house, house)


@dataclass(frozen=True)
class Gift(Command):
    other: int
    gold: int

    def objection(self, realm: Realm, house: int) -> Why | None:
        is_short = not 0 < self.gold <= realm.houses[house].gold
        return _bar_to_dealing(realm, house, self.other) or first_of((is_short, Why.NO_GOLD))

    def apply(self, realm: Realm, house: int) -> None:
        move(realm.houses[house].purse, realm.houses[self.other].purse, {Good.GOLD: self.gold})
        bonds.earn_goodwill(
            realm, house, self.other, self.gold // realm.content.bonds.gold_a_goodwill
        )
        realm.write(self.other, Topic.GIFT, house, amount=self.gold)


@dataclass(frozen=True)
class Seclude(Command):
    on: bool

    def objection(self, realm: Realm, house: int) -> Why | None:
        it = realm.houses[house]
        if it.is_secluded == self.on:
            return Why.DONE_ALREADY
        if it.secluded_since is not None:
            end = it.secluded_since + realm.content.bonds.seclusion_hours * MINUTES_PER_HOUR
            return Why.TOO_SOON if realm.minute < end else None
        places = [each.at for each in realm.castles_of(house)]
        places += [lord.at for lord in realm.living() if lord.commander == house]
        return first_of(
            (realm.hosts_of(house), Why.HOSTS_OUT),
            (any(realm.strangers_at(at, it.fellowship) for at in places), Why.BESIEGED),
            (any(realm.is_shut(at, it.fellowship) for at in places), Why.BESIEGED),
        )

    def apply(self, realm: Realm, house: int) -> None:
        realm.houses[house].secluded_since = realm.minute if self.on else None
        dismiss_the_unwelcome(realm)


def _bar_to_ruling(realm: Realm, house: int) -> Why | None:
    is_head = states.head_of(realm, realm.houses[house].fellowship) == house
    return None if is_head else Why.NOT_THE_HEAD


@dataclass(frozen=True)
class SetPolicy(Command):
    wages: int
    dues: int

    def objection(self, realm: Realm, house: int) -> Why | None:
        is_fair = 0 <= self.wages <= 100 and 0 <= self.dues <= realm.content.bonds.highest_dues
        return _bar_to_ruling(realm, house) or first_of((not is_fair, Why.OUT_OF_RANGE))

    def apply(self, realm: Realm, house: int) -> None:
        state = realm.states[realm.houses[house].fellowship]
        state.wages, state.dues = self.wages, self.dues


@dataclass(frozen=True)
class RaiseStateBuilding(Command):
    region: int
    kind: str

    def objection(self, realm: Realm, house: int) -> Why | None:
        side, kind = realm.houses[house].fellowship, realm.content.state_buildings.get(self.kind)
        if not kind or realm.owner_of(self.region) != side:
            return Why.NOT_YOUR_REGION
        price = states.next_price(realm, self.region, self.kind)
        treasury = realm.states[side].treasury
        return _bar_to_ruling(realm, house) or first_of(
            (realm.state_buildings[self.region].get(self.kind, 0) >= kind.cap, Why.TOP_LEVEL),
            (treasury.get(Good.GOLD, 0) < price[Good.GOLD], Why.NO_GOLD),
            (not holds(treasury, price), Why.NO_GOODS),
        )

    def apply(self, realm: Realm, house: int) -> None:
        treasury = realm.states[realm.houses[house].fellowship].treasury
        realm.spend(treasury, states.next_price(realm, self.region, self.kind), Flow.BUILDING)
        add(realm.state_buildings[self.region], {self.kind: 1})
