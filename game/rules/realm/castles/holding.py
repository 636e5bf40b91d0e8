"""Transfers a castle from one house to another."""

from game.rules.realm.books import Flow
from game.rules.realm.castles.research import cancel_study
from game.rules.realm.entities import Stronghold
from game.rules.realm.state import Realm


def change_hands(realm: Realm, stronghold: Stronghold, house: int, *, by_force: bool) -> None:
    """Gives a castle, with its stores and Bank, to `house`. A steward runs it at first."""
    castle, loser = stronghold.castle, realm.houses.get(stronghold.house)
    if loser and loser.study and loser.study.castle == stronghold.id:
        cancel_study(realm, loser)
    if by_force:
        for troops in (castle.troops, castle.outpost.troops if castle.outpost else {}):
            realm.spend(troops, troops, Flow.WAR)
        castle.batches, castle.outpost, castle.champion = [], None, None
        realm.counts.captures += 1
    for host in realm.hosts.values():
        host.is_sighted &= host.target.stronghold != stronghold.id
    castle.queue, castle.has_a_steward, castle.may_spend_gold = [], True, False
    stronghold.house = house
