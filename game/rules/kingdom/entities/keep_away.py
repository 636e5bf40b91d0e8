"""A flag that warns a crown's heroes off the land round it."""

import math
from dataclasses import dataclass, field

from game.content.geometry import Point
from game.rules.kingdom.entities.accounts import Account


@dataclass(slots=True)
class KeepAway:
    id: int
    spot: Point
    radius: float
    until: int
    pot: Account
    heeded_by: list[int] = field(default_factory=list)
    """Those who left the ring, went round it or gave up something in it. They share the pot."""
    withdrawn: list[int] = field(default_factory=list)
    """Those who have walked clear of the ring once."""

    def covers(self, point: Point) -> bool:
        return math.dist(self.spot, point) <= self.radius
