"""A cache of the answers to a realm's queries."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.content.realm.level import Square
from game.rules.realm.entities import Lord
from game.rules.realm.queries.chart import Chart, chart
from game.rules.realm.queries.marches import March, marches
from game.rules.realm.queries.prospects import Estimate, estimate
from game.rules.realm.queries.rides import Rides
from game.rules.realm.state import Realm


class Outlook:
    """Cached queries. It is replaced after each command, and when another lord is selected."""

    def __init__(self, realm: Realm, house: int, lord: Lord) -> None:
        self._realm, self._house, self._lord = realm, house, lord
        self.chart: Chart = chart(realm, house)
        self._estimates: dict[Square, Estimate | None] = {}

    @cached_property
    def rides(self) -> Rides:
        return Rides(self._realm, self.chart, self._lord)

    @cached_property
    def reach(self) -> NDArray[np.bool_]:
        return self.rides.reach()

    @cached_property
    def marches(self) -> list[March]:
        return marches(self._realm, self._house)

    def is_contested(self, at: Square) -> bool:
        """Whether one of the player's lords who stays there must fight tonight."""
        held, side = self.chart.strongholds.get(at), self.chart.side
        sides = [it.seen.side for it in self.chart.lords_at(at)] + (
            [held.seen.side] if held else []
        )
        return not at.below and any(it != side for it in sides)

    def estimate(self, at: Square) -> Estimate | None:
        if at not in self._estimates and self._lord.alive and not at.below:
            self._estimates[at] = estimate(self._realm, self.chart, self._lord, at)
        return self._estimates.get(at)
