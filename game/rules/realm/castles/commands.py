"""What a house can order in one of its castles: building, research and troops."""

from abc import abstractmethod
from dataclasses import dataclass

from game.content.realm.castles import Building, Good
from game.content.realm.catalogue import PlaceKind
from game.content.realm.level import Square
from game.rules.realm.books import Flow, holds, move
from game.rules.realm.castles import research, training, works
from game.rules.realm.castles.model import Outpost, Study, Work
from game.rules.realm.entities import Stronghold
from game.rules.realm.gate import Command, first_of
from game.rules.realm.refusals import Why
from game.rules.realm.state import Realm


@dataclass(frozen=True)
class CastleCommand(Command):
    castle: int
    """The id of the castle's stronghold."""

    def objection(self, realm: Realm, house: int) -> Why | None:
        stronghold = realm.strongholds.get(self.castle)
        if not stronghold or stronghold.house != house:
            return Why.NOT_YOUR_CASTLE
        return self.hindrance(realm, stronghold)

    def apply(self, realm: Realm, house: int) -> None:
        self.do(realm, stronghold := realm.strongholds[self.castle])
        works.start_what_can(realm, stronghold)

    @abstractmethod
    def hindrance(self, realm: Realm, stronghold: Stronghold) -> Why | None: ...

    @abstractmethod
    def do(self, realm: Realm, stronghold: Stronghold) -> None: ...


@dataclass(frozen=True)
class Upgrade(CastleCommand):
    """Upgrades a building: at once if possible, otherwise by adding it to the queue."""

    building: Building

    def hindrance(self, realm: Realm, stronghold: Stronghold) -> Why | None:
        is_full = len(stronghold.castle.queue) >= realm.content.castles.longest_queue
        why = works.bar_to_planning(realm, stronghold, self.building)
        return why or first_of((is_full, Why.QUEUE_FULL))

    def do(self, realm: Realm, stronghold: Stronghold) -> None:
        stronghold.castle.queue.append(self.building)


@dataclass(frozen=True)
class Unqueue(CastleCommand):
    place: int

    def hindrance(self, realm: Realm, stronghold: Stronghold) -> Why | None:
        return None if 0 <= self.place < len(stronghold.castle.queue) else Why.OUT_OF_RANGE

    def do(self, realm: Realm, stronghold: Stronghold) -> None:
        del stronghold.castle.queue[self.place]


def _work_on(stronghold: Stronghold, building: Building) -> list[Work]:
    return [it for it in stronghold.castle.works if it.building is building]


@dataclass(frozen=True)
class CancelUpgrade(CastleCommand):
    """Cancels an upgrade in progress, and any queued levels that depend on it."""

    building: Building

    def hindrance(self, realm: Realm, stronghold: Stronghold) -> Why | None:
        return None if _work_on(stronghold, self.building) else Why.OUT_OF_RANGE

    def do(self, realm: Realm, stronghold: Stronghold) -> None:
        castle = stronghold.castle
        works.cancel(realm, castle, *_work_on(stronghold, self.building))
        castle.queue = [it for it in castle.queue if it is not self.building]


@dataclass(frozen=True)
class FinishNow(CastleCommand):
    building: Building

    def hindrance(self, realm: Realm, stronghold: Stronghold) -> Why | None:
        if not (under_way := _work_on(stronghold, self.building)):
            return Why.OUT_OF_RANGE
        is_dear = works.haste_price(realm, *under_way) > realm.houses[stronghold.house].gold
        return Why.NO_GOLD if is_dear else None

    def do(self, realm: Realm, stronghold: Stronghold) -> None:
        [work], purse = _work_on(stronghold, self.building), realm.houses[stronghold.house].purse
        realm.spend(purse, {Good.GOLD: works.haste_price(realm, work)}, Flow.HASTE)
        works.finish(realm, stronghold, work)


@dataclass(frozen=True)
class Research(CastleCommand):
    technology: str

    def hindrance(self, realm: Realm, stronghold: Stronghold) -> Why | None:
        if self.technology not in realm.content.research:
            return Why.OUT_OF_RANGE
        return research.bar_to(realm, stronghold, self.technology)

    def do(self, realm: Realm, stronghold: Stronghold) -> None:
        it = realm.content.research[self.technology]
        realm.spend(stronghold.castle.stock, it.cost.goods, Flow.RESEARCH)
        study = Study(self.technology, self.castle, realm.minute + it.minutes)
        realm.houses[stronghold.house].study = study


@dataclass(frozen=True)
class CancelResearch(Command):
    def objection(self, realm: Realm, house: int) -> Why | None:
        return None if realm.houses[house].study else Why.OUT_OF_RANGE

    def apply(self, realm: Realm, house: int) -> None:
        research.cancel_study(realm, realm.houses[house])


@dataclass(frozen=True)
class Train(CastleCommand):
    kind: str
    men: int

    def hindrance(self, realm: Realm, stronghold: Stronghold) -> Why | None:
        if self.kind not in realm.content.troops or self.men <= 0:
            return Why.OUT_OF_RANGE
        most, limit = training.most_to_train(realm, stronghold, self.kind)
        why = training.bar_to_kind(realm, stronghold, self.kind)
        return why or first_of((self.men > most, limit))

    def do(self, realm: Realm, stronghold: Stronghold) -> None:
        training.begin_batch(realm, stronghold.castle, self.kind, self.men)


@dataclass(frozen=True)
class CancelTraining(CastleCommand):
    place: int

    def hindrance(self, realm: Realm, stronghold: Stronghold) -> Why | None:
        return None if 0 <= self.place < len(stronghold.castle.batches) else Why.OUT_OF_RANGE

    def do(self, realm: Realm, stronghold: Stronghold) -> None:
        training.cancel_batch(realm, stronghold.castle, self.place)


@dataclass(frozen=True)
class Enlist(CastleCommand):
    """Moves troops into the garrison, from which lords can recruit."""

    kind: str
    men: int

    def hindrance(self, realm: Realm, stronghold: Stronghold) -> Why | None:
        return first_of(
            (not 0 < self.men <= stronghold.castle.troops.get(self.kind, 0), Why.NO_TROOPS),
            (stronghold.garrison + self.men > realm.full_garrison(stronghold), Why.GARRISON_FULL),
        )

    def do(self, realm: Realm, stronghold: Stronghold) -> None:
        realm.spend(stronghold.castle.troops, {self.kind: self.men}, Flow.ENLISTING)
        stronghold.garrison += self.men


def outpost_site(realm: Realm, stronghold: Stronghold) -> Square | None:
    taken = [it.castle.outpost.at for it in realm.strongholds.values() if it.castle.outpost]
    free = (at for at in stronghold.at.around() if realm.is_open(at) and at not in taken)
    return next((at for at in free if realm.place_at(at).kind is PlaceKind.WILD), None)


@dataclass(frozen=True)
class RaiseOutpost(CastleCommand):
    def hindrance(self, realm: Realm, stronghold: Stronghold) -> Why | None:
        return first_of(
            (stronghold.castle.outpost, Why.DONE_ALREADY),
            (not outpost_site(realm, stronghold), Why.NO_LAND),
            (not holds(stronghold.castle.stock, realm.content.castles.outpost.goods), Why.NO_GOODS),
        )

    def do(self, realm: Realm, stronghold: Stronghold) -> None:
        at = outpost_site(realm, stronghold)
        assert at
        realm.spend(stronghold.castle.stock, realm.content.castles.outpost.goods, Flow.BUILDING)
        stronghold.castle.outpost = Outpost(at)


@dataclass(frozen=True)
class Station(CastleCommand):
    """Moves troops to the outpost or, with a negative number, back from it."""

    kind: str
    men: int

    def hindrance(self, realm: Realm, stronghold: Stronghold) -> Why | None:
        castle = stronghold.castle
        if not castle.outpost:
            return Why.UNKNOWN_PLACE
        there, here = (it.get(self.kind, 0) for it in (castle.outpost.troops, castle.troops))
        return None if self.men and -there <= self.men <= here else Why.NO_TROOPS

    def do(self, realm: Realm, stronghold: Stronghold) -> None:
        assert stronghold.castle.outpost
        move(stronghold.castle.troops, stronghold.castle.outpost.troops, {self.kind: self.men})


@dataclass(frozen=True)
class SetSteward(CastleCommand):
    on: bool

    def hindrance(self, realm: Realm, stronghold: Stronghold) -> Why | None:
        return Why.DONE_ALREADY if stronghold.castle.has_a_steward == self.on else None

    def do(self, realm: Realm, stronghold: Stronghold) -> None:
        stronghold.castle.has_a_steward = self.on


@dataclass(frozen=True)
class AllowSpending(CastleCommand):
    """Sets whether the steward may buy goods with the house's gold."""

    on: bool

    def hindrance(self, realm: Realm, stronghold: Stronghold) -> Why | None:
        return Why.DONE_ALREADY if stronghold.castle.may_spend_gold == self.on else None

    def do(self, realm: Realm, stronghold: Stronghold) -> None:
        stronghold.castle.may_spend_gold = self.on
