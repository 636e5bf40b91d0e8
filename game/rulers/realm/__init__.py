"""Computer players of a realm."""

from collections.abc import Callable, Iterable

from game.rulers.realm import steward
from game.rules.realm.commands import Command
from game.rules.realm.state import Realm

RealmRuler = Callable[[Realm, int], Iterable[Command]]
"""Asked each day for one house's commands. Each is applied as it is yielded."""

REALM_RULERS: dict[str, RealmRuler] = {"steward": steward.rule, "idle": lambda realm, house: ()}
