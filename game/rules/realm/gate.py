"""What every command is, whoever gives it."""

from abc import ABC, abstractmethod

from game.rules.realm.refusals import Why
from game.rules.realm.state import Realm


class Command(ABC):
    """Only `apply` changes the realm. `objection` rests on nothing that the house cannot see."""

    @abstractmethod
    def objection(self, realm: Realm, house: int) -> Why | None: ...

    @abstractmethod
    def apply(self, realm: Realm, house: int) -> None: ...


def check(realm: Realm, house: int, command: Command) -> Why | None:
    return Why.GAME_OVER if realm.ending else command.objection(realm, house)


def carry_out(realm: Realm, house: int, command: Command) -> Why | None:
    if why := check(realm, house, command):
        return why
    command.apply(realm, house)
    return None


def first_of(*conditions: tuple[object, Why]) -> Why | None:
    """The reason that goes with the first condition that is true."""
    return next((why for applies, why in conditions if applies), None)
