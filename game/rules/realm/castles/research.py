"""A house's research: one technology at a time, in any of its Libraries, for all its castles."""

from game.content.realm.castles import Building
from game.rules.realm.books import Flow, holds, share
from game.rules.realm.castles.works import too_small_for
from game.rules.realm.entities import Stronghold
from game.rules.realm.gate import first_of
from game.rules.realm.houses.model import House
from game.rules.realm.letters import Topic
from game.rules.realm.refusals import Why
from game.rules.realm.state import Realm


def bar_to(realm: Realm, stronghold: Stronghold, name: str) -> Why | None:
    house, castle = realm.houses[stronghold.house], stronghold.castle
    technology = realm.content.research[name]
    return first_of(
        (name in house.research, Why.DONE_ALREADY),
        (technology.after and technology.after not in house.research, Why.NEEDS_RESEARCH),
        (castle.levels[Building.LIBRARY] < technology.library, Why.NEEDS_LIBRARY),
        (house.study, Why.BUSY),
        (too_small_for(realm, stronghold, technology.cost.goods), Why.NEEDS_STORE),
        (not holds(castle.stock, technology.cost.goods), Why.NO_GOODS),
    )


def finish_study(realm: Realm, house: House) -> None:
    assert house.study
    name, at = house.study.technology, realm.strongholds[house.study.castle].at
    house.research.append(name)
    house.study = None
    realm.counts.researches += 1
    realm.write(house.id, Topic.RESEARCHED, at=at, subject=name)


def cancel_study(realm: Realm, house: House) -> None:
    assert house.study
    price = realm.content.research[house.study.technology].cost.goods
    stock = realm.strongholds[house.study.castle].castle.stock
    realm.gain(stock, share(price, realm.content.castles.refund), Flow.RESEARCH)
    house.study = None
