"""The realm's commands and their gate. The issuer is a house, by its id."""

from game.rules.gate import BaseCommand, Gate
from game.rules.realm.refusals import Why
from game.rules.realm.state import Realm


class Command(BaseCommand[Realm, int, Why]):
    """A house's command.

    It quotes no price: a house has no treasury, and `objection` checks the paying castle's goods.
    """


class _RealmGate(Gate[Realm, int, Why]):
    game_over, no_gold = Why.GAME_OVER, Why.NO_GOLD

    def is_over(self, realm: Realm, house: int) -> bool:
        return realm.ending is not None


_GATE = _RealmGate()


def check(realm: Realm, house: int, command: Command) -> Why | None:
    """Why the house cannot give the command, or None if it can."""
    return _GATE.check(realm, house, command).why


def carry_out(realm: Realm, house: int, command: Command) -> Why | None:
    """Carry the command out, or return why it is refused. A player's go through `issue`."""
    return _GATE.issue(realm, house, command).why


def first_of(*conditions: tuple[object, Why]) -> Why | None:
    """The reason that goes with the first condition that is true."""
    return next((why for applies, why in conditions if applies), None)
