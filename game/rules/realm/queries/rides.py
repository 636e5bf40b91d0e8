"""Plans rides over the known land. Unseen squares are assumed to be open."""

import math
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property
from heapq import heappop, heappush

import numpy as np
from numpy.typing import NDArray

from game.content.realm.catalogue import PlaceKind
from game.content.realm.level import Square
from game.rules.realm.commands import Cross, Step
from game.rules.realm.entities import Lord
from game.rules.realm.gate import Command
from game.rules.realm.land.roads import Costs, Roads
from game.rules.realm.land.squares import code_grid
from game.rules.realm.lords.journeys import Toll, is_diagonal, toll
from game.rules.realm.queries.chart import UNSEEN, Chart
from game.rules.realm.state import Realm

# Penalties for choosing between routes, in quarter hours. They are not in a ride's quoted cost.
_BANE, _CREATURE, _UNSEEN_LAND, _UNSEEN_TUNNEL, _BARRED = 60, 1, 1, 4, 10_000


@dataclass(frozen=True)
class Ride:
    start: Square
    squares: tuple[Square, ...]
    tolls: tuple[Toll, ...]
    today: int
    """How many of the ride's steps the lord can take today."""
    days: int
    """The ride's length in days, including today, resting only at night or when exhausted."""
    is_barred: bool
    """Whether strangers hold the last square, so that the lord stops before it."""

    @property
    def quarters(self) -> int:
        return sum(it.quarters for it in self.tolls)

    @property
    def energy(self) -> int:
        return sum(it.energy for it in self.tolls)


def step_to(lord: Lord, to: Square) -> Command:
    return Cross(lord.id) if to == lord.at.across else Step(lord.id, lord.at.heading_to(to))


class Rides:
    """Plans rides for one lord, from where he is now."""

    def __init__(self, realm: Realm, chart: Chart, lord: Lord, dread: Costs | float = 0) -> None:
        """`dread` is an extra cost of entering each square."""
        self._realm, self._chart, self._lord = realm, chart, lord
        content, legend = realm.content, realm.level.legend
        self._places = np.where(chart.places == UNSEEN, 0, chart.places)
        self._places[1][chart.places[1] == UNSEEN] = legend.index(content.tunnel)
        kills = np.array([*(it.kills > 0 for it in content.encounters.values()), False])
        self._creatures, self._barred = kills[chart.encounters], _barred(realm, chart, lord)
        mounts = np.array([*(it.mounts for it in content.encounters.values()), False])
        self._horses = mounts[chart.encounters] & bool(realm.gait_of(lord).mounted)
        self._tolls: dict[tuple[int, bool, bool, bool, bool], Toll] = {}
        self._quarters = self._entering()
        mouths = np.array([*(content.places[it].mouth for it in legend), False, False])
        self._mouths = mouths[chart.places[0]]
        unseen = (chart.places == UNSEEN) * np.reshape([_UNSEEN_LAND, _UNSEEN_TUNNEL], (2, 1, 1))
        is_exposed = lord.men < max((it.kills for it in content.encounters.values()), default=0)
        self._perils = self._banes() | self._creatures & is_exposed
        shunned = self._barred * _BARRED + self._perils * _BANE + self._creatures * _CREATURE
        self.ways = self._roads(self._quarters + unseen + shunned + dread).ways_from(lord.at)
        self._is_wary = bool(np.any(dread))

    def to(self, goal: Square) -> Ride | None:
        """The ride to `goal` by the best route, unless only another route arrives today."""
        squares = self.ways.to(goal) if self._realm.level.holds(goal) else []
        if not squares or any(self._barred[at.cell] for at in squares[:-1]):
            return None
        ride, is_near = self._ride(squares), self._lord.at.steps_to(goal) <= self._lord.quarters
        if ride.days > 1 and is_near and not self._is_wary and goal in self._ways_today:
            return self._ride([*self._ways_today[goal]])
        return ride

    def reach(self) -> NDArray[np.bool_]:
        """The known squares that the lord can still reach today without passing through danger."""
        reach = np.zeros(self._barred.shape, bool)
        for at in self._ways_today:
            reach[at.cell] = True
        return reach

    def toll(self, start: Square, end: Square, mounted: bool = False) -> Toll:
        """The cost of one step. `mounted` is for a lord on foot who will have a horse by then."""
        cell, diagonal, mounted = end.cell, is_diagonal(start, end), mounted or self._lord.mounted
        place, misty = self._places.item(cell), self._chart.misty.item(cell)
        key = place, diagonal, misty, (creature := self._creatures.item(cell)), mounted
        if key not in self._tolls:
            lord, name = replace(self._lord, mounted=mounted), self._realm.level.legend[place]
            self._tolls[key] = toll(
                self._realm, lord, name, diagonal=diagonal, misty=misty, creature=creature
            )
        return self._tolls[key]

    def _ride(self, squares: list[Square]) -> Ride:
        tolls, mounted = [], False
        for start, end in zip([self._lord.at, *squares], squares, strict=False):
            tolls.append(self.toll(start, end, mounted))
            mounted |= self._horses.item(end.cell)
        days, is_barred = self._days(tolls), bool(self._barred[squares[-1].cell])
        return Ride(self._lord.at, (*squares,), (*tolls,), days.count(1), days[-1], is_barred)

    @cached_property
    def _ways_today(self) -> dict[Square, tuple[Square, ...]]:
        """A route to each square in reach today.

        The search keeps slower routes that leave more energy, since either time or energy may run
        out first.
        """
        lord, level, spent = self._lord, self._realm.level, self._realm.content.vigour.spent
        is_open = np.isfinite(self._quarters) & ~self._barred & (self._chart.places != UNSEEN)
        ways: dict[Square, tuple[Square, ...]] = {}
        freshest: dict[tuple[Square, bool], int] = defaultdict(int)
        queue = [(0, -lord.energy, lord.mounted, lord.at, tuple[Square, ...]())]
        while queue:
            quarters, weariness, mounted, at, way = heappop(queue)
            ways.setdefault(at, way)
            is_over = quarters >= lord.quarters or (way and self._perils[at.cell])
            if is_over or -weariness <= max(freshest[at, mounted], spent):
                continue
            freshest[at, mounted] = -weariness
            for to in [*at.around(), *[at.across] * self._mouths.item(at.y, at.x)]:
                if level.holds(to) and is_open[to.cell]:
                    step, rides = self.toll(at, to, mounted), mounted or self._horses.item(to.cell)
                    after = quarters + step.quarters, weariness + step.energy
                    heappush(queue, (*after, rides, to, (*way, to)))
        del ways[lord.at]
        return ways

    def _days(self, tolls: list[Toll]) -> list[int]:
        """The day on which each step is taken, from 1."""
        content, vigour = self._realm.content, self._realm.content.vigour
        day, quarters, energy, days = 1, self._lord.quarters, self._lord.energy, []
        for step in tolls:
            while quarters <= 0 or energy <= vigour.spent:
                energy += max(vigour.night_energy + max(quarters, 0) * vigour.rest_energy, 1)
                day, quarters = day + 1, content.day.quarters
            quarters, energy = quarters - step.quarters, max(energy - step.energy, 0)
            days.append(day)
        return days

    def _entering(self) -> Costs:
        realm, lord, steps = self._realm, self._lord, self._realm.content.steps
        plain = [
            math.inf
            if realm.content.places[name].kind is PlaceKind.BARRIER
            else toll(realm, lord, name).quarters
            for name in realm.level.legend
        ]
        quarters = np.array([*plain, math.inf])[self._places]
        quarters += self._chart.misty * steps.mist_quarters * (not realm.gait_of(lord).mistproof)
        return np.asarray(quarters + self._creatures * steps.creature_quarters)

    def _banes(self) -> NDArray[np.bool_]:
        """The squares whose names reveal an encounter that drains a lord's time or strength."""
        content, places = self._realm.content, self._chart.places
        harmful = {name for name, it in content.encounters.items() if it.is_a_bane}
        banes = np.zeros(places.shape, bool)
        for number, name in enumerate(self._realm.level.legend):
            for code, held in enumerate(content.places[name].holds):
                if held in harmful:
                    banes |= (places == number) & (code_grid(*places.shape[1:]) == code)
        return banes

    def _roads(self, entering: Costs) -> Roads:
        return Roads(entering, self._realm.content.steps.diagonal_quarters, self._mouths)


def _barred(realm: Realm, chart: Chart, lord: Lord) -> NDArray[np.bool_]:
    """The squares blocked by visible strangers, or by strongholds not known to be friendly."""
    walled = [bool(realm.content.places[it].stronghold) for it in realm.level.legend]
    barred = np.asarray(np.array([*walled, False, False])[chart.places])
    for at, stronghold in chart.strongholds.items():
        barred[at.cell] = stronghold.seen.side != chart.side
    for it in chart.lords.values():
        barred[it.seen.at.cell] |= it.is_in_sight and it.seen.side != chart.side
    barred[1] = barred[lord.at.cell] = False
    return barred
