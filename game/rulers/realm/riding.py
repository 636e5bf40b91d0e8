"""How the steward gets a lord from one place to another."""

from collections.abc import Callable, Iterator

import numpy as np

from game.content.realm.catalogue import Role
from game.content.realm.level import Square
from game.rules.realm.entities import Lord
from game.rules.realm.gate import Command, check
from game.rules.realm.land.roads import Costs
from game.rules.realm.queries.chart import Chart, SeenLord, Standing, chart
from game.rules.realm.queries.rides import Rides, step_to
from game.rules.realm.state import Realm

_MOST_PLANS = 4
_DREAD_REACH, _DREAD = 5, 3
_FRESH_TURNS = 4

Goal = Callable[[Chart, Rides], Square | None]


def enemies(realm: Realm, known: Chart) -> list[SeenLord]:
    """The enemy lords recently seen on the surface, apart from the Heir."""
    return [
        it
        for it in known.lords.values()
        if it.standing is Standing.ENEMY
        and realm.turn - it.seen.turn <= _FRESH_TURNS
        and not it.seen.at.below
        and realm.lords[it.id].role is not Role.HEIR
    ]


def ride(realm: Realm, lord: Lord, goal: Goal, *, wary: bool = False) -> Iterator[Command]:
    """Rides towards a goal as far as the lord can today, replanning whenever the way is blocked."""
    for _plan in range(_MOST_PLANS):
        if not (lord.alive and lord.quarters and lord.energy > realm.content.vigour.spent):
            return
        known = chart(realm, lord.commander)
        rides = Rides(realm, known, lord, _dread(realm, known) if wary else 0)
        if not ((end := goal(known, rides)) and (planned := rides.to(end))):
            return
        for square in planned.squares[: len(planned.squares) - planned.is_barred]:
            if check(realm, lord.commander, step := step_to(lord, square)):
                break
            yield step
        else:
            return


def _dread(realm: Realm, known: Chart) -> Costs:
    dread = np.zeros(known.places.shape)
    y, x = np.indices(dread.shape[1:])
    for at in (it.seen.at for it in enemies(realm, known)):
        dread[0] += np.maximum(_DREAD_REACH - np.maximum(abs(x - at.x), abs(y - at.y)), 0) * _DREAD
    return dread
