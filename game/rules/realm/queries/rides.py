"""Planning a ride over the land as it is known. What has not been seen is hoped to be open."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.content.realm.level import Square
from game.content.realm.lore import PlaceKind
from game.rules.realm.commands import Command, Cross, Step
from game.rules.realm.entities import Lord
from game.rules.realm.journeys import Toll, is_diagonal, toll
from game.rules.realm.queries.chart import UNSEEN, Chart
from game.rules.realm.roads import Costs, Roads
from game.rules.realm.squares import code_grid
from game.rules.realm.state import Realm

# In quarters, to choose between ways. They are no part of what a ride is said to cost.
_BANE, _CREATURE, _UNSEEN_LAND, _UNSEEN_TUNNEL, _BARRED = 60, 1, 1, 4, 10_000


@dataclass(frozen=True)
class Ride:
    start: Square
    squares: tuple[Square, ...]
    tolls: tuple[Toll, ...]
    today: int
    """How many of its steps he can take today."""
    days: int
    """The days that it takes, today's included, if he rests only by night or when he must."""
    is_barred: bool
    """Strangers hold its last square, so he stops before it."""

    @property
    def quarters(self) -> int:
        return sum(it.quarters for it in self.tolls)

    @property
    def energy(self) -> int:
        return sum(it.energy for it in self.tolls)


def step_to(lord: Lord, to: Square) -> Command:
    return Cross(lord.id) if to == lord.at.across else Step(lord.id, lord.at.heading_to(to))


class Rides:
    """All of one lord's, from where he is now."""

    def __init__(self, realm: Realm, chart: Chart, lord: Lord, dread: Costs | float = 0) -> None:
        """`dread` is a further cost of entering each square."""
        self._realm, self._chart, self._lord = realm, chart, lord
        lore, legend = realm.lore, realm.level.legend
        self._places = np.where(chart.places == UNSEEN, 0, chart.places)
        self._places[1][chart.places[1] == UNSEEN] = legend.index(lore.tunnel)
        kills = np.array([*(it.kills > 0 for it in lore.encounters.values()), False])
        self._creatures, self._barred = kills[chart.encounters], _barred(chart, lord)
        self._quarters = self._entering()
        mouths = np.array([*(lore.places[it].mouth for it in legend), False, False])
        self._mouths = mouths[chart.places[0]]
        unseen = (chart.places == UNSEEN) * np.reshape([_UNSEEN_LAND, _UNSEEN_TUNNEL], (2, 1, 1))
        is_exposed = lord.men < max((it.kills for it in lore.encounters.values()), default=0)
        shunned = self._barred * _BARRED + self._banes() * _BANE
        shunned += self._creatures * (_BANE if is_exposed else _CREATURE)
        self.ways = self._roads(self._quarters + unseen + shunned + dread).ways_from(lord.at)

    def to(self, goal: Square) -> Ride | None:
        squares = self.ways.to(goal) if self._realm.level.holds(goal) else []
        if not squares or any(self._barred[at.cell] for at in squares[:-1]):
            return None
        steps = zip([self._lord.at, *squares], squares, strict=False)
        tolls = [self.toll(start, end) for start, end in steps]
        days = self._days(tolls)
        is_barred = bool(self._barred[goal.cell])
        return Ride(self._lord.at, (*squares,), (*tolls,), days.count(1), days[-1], is_barred)

    def reach(self) -> NDArray[np.bool_]:
        """The known squares that he can still get to today, by the quickest way to each."""
        lord, is_shut = self._lord, self._barred | (self._chart.places == UNSEEN)
        entering = np.where(is_shut, math.inf, self._quarters)
        longest = entering[np.isfinite(entering)].max(initial=0)
        limit = lord.quarters + longest + self._realm.lore.steps.diagonal_quarters
        ways, reach = self._roads(entering).ways_from(lord.at, limit), np.zeros(is_shut.shape, bool)
        for below, y, x in np.argwhere(np.isfinite(ways.costs)).tolist():
            squares = ways.to(Square(x, y, below))
            tolls = [self.toll(*step) for step in zip([lord.at, *squares], squares, strict=False)]
            reach[below, y, x] = self._days(tolls)[-1:] == [1]
        return reach

    def toll(self, start: Square, end: Square) -> Toll:
        return toll(
            self._realm,
            self._lord,
            self._realm.level.legend[self._places[end.cell]],
            diagonal=is_diagonal(start, end),
            misty=bool(self._chart.misty[end.cell]),
            creature=bool(self._creatures[end.cell]),
        )

    def _days(self, tolls: list[Toll]) -> list[int]:
        """The day of each step."""
        lore, vigour = self._realm.lore, self._realm.lore.vigour
        day, quarters, energy, days = 1, self._lord.quarters, self._lord.energy, []
        for step in tolls:
            while quarters <= 0 or energy <= vigour.spent:
                energy += max(vigour.night_energy + max(quarters, 0) * vigour.rest_energy, 1)
                day, quarters = day + 1, lore.day.quarters
            quarters, energy = quarters - step.quarters, max(energy - step.energy, 0)
            days.append(day)
        return days

    def _entering(self) -> Costs:
        realm, lord, steps = self._realm, self._lord, self._realm.lore.steps
        plain = [
            math.inf
            if realm.lore.places[name].kind is PlaceKind.BARRIER
            else toll(realm, lord, name).quarters
            for name in realm.level.legend
        ]
        quarters = np.array([*plain, math.inf])[self._places]
        quarters += self._chart.misty * steps.mist_quarters * (not realm.gait_of(lord).mistproof)
        return np.asarray(quarters + self._creatures * steps.creature_quarters)

    def _banes(self) -> NDArray[np.bool_]:
        """Where a place's name tells of something that takes all of a lord's time or strength."""
        lore, places = self._realm.lore, self._chart.places
        harmful = {name for name, it in lore.encounters.items() if it.is_a_bane}
        banes = np.zeros(places.shape, bool)
        for number, name in enumerate(self._realm.level.legend):
            for code, held in enumerate(lore.places[name].holds):
                if held in harmful:
                    banes |= (places == number) & (code_grid(*places.shape[1:]) == code)
        return banes

    def _roads(self, entering: Costs) -> Roads:
        return Roads(entering, self._realm.lore.steps.diagonal_quarters, self._mouths)


def _barred(chart: Chart, lord: Lord) -> NDArray[np.bool_]:
    barred = np.zeros(chart.places.shape, bool)
    for it in chart.lords.values():
        barred[it.seen.at.cell] |= it.is_in_sight and it.seen.side != chart.side
    for at, stronghold in chart.strongholds.items():
        barred[at.cell] |= stronghold.seen.side != chart.side
    barred[1] = barred[lord.at.cell] = False
    return barred
