"""Runs the steward's castles and hosts with the computer houses' AI, on a player's knowledge."""

from collections.abc import Iterator

from game.rules.realm.castles.commands import AllowSpending, SetSteward
from game.rules.realm.councils import war
from game.rules.realm.councils.answers import answer
from game.rules.realm.gate import Command
from game.rules.realm.hosts.scans import scan
from game.rules.realm.state import Realm


def appoint_stewards(realm: Realm, house: int, *, on: bool) -> Iterator[Command]:
    for it in realm.castles_of(house):
        yield from (SetSteward(it.id, on), AllowSpending(it.id, on))


def wage_war(realm: Realm, house: int) -> Iterator[Command]:
    for post in sorted({it.target for it in scan(realm, house)}):
        yield from war.defend(realm, house, post)
    yield from war.go_to_war(realm, house)
    for plea in [it for it in realm.pleas.values() if it.to == house]:
        yield answer(realm, plea)
