"""Computer players of a realm."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain

from game.rulers.realm import castellan, steward
from game.rules.realm.councils.sitting import govern
from game.rules.realm.gate import Command, check
from game.rules.realm.state import Realm

RealmRuler = Callable[[Realm, int], Iterable[Command]]
"""A function called each day for one house's commands. Each is applied as it is yielded."""


def _steward(realm: Realm, house: int, *, keeps_castles: bool = True) -> Iterator[Command]:
    orders = chain(
        castellan.appoint_stewards(realm, house, on=keeps_castles),
        govern(realm, house) if keeps_castles else (),
        castellan.wage_war(realm, house),
        steward.rule(realm, house),
    )
    return (it for it in orders if not check(realm, house, it))


REALM_RULERS: dict[str, RealmRuler] = {
    "steward": _steward,
    "wanderer": partial(_steward, keeps_castles=False),
    "idle": lambda realm, house: (),
}
