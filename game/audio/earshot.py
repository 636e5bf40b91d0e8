"""How loud a place is from where the player looks, and which side it is on."""

import math
from typing import NamedTuple

from game.content.geometry import Point

_AT_THE_EDGE = 0.7  # of the loudness in the middle of the view
_CARRIES = 24  # tiles beyond the view
_CLOSE = 20  # a view that reaches farther than this from its middle hears all of it less
_WIDEST_PAN = 0.75  # a sound in one ear alone is unpleasant on headphones


class Earshot(NamedTuple):
    """The edges of the view, in tiles."""

    west: float
    north: float
    east: float
    south: float
    speed: float = 1
    """The game's speed."""

    def gain(self, at: Point) -> float:
        (east, south), (wide, high) = self._from_middle(at), self._reach
        outward = min(max(abs(east) / wide, abs(south) / high), 1)
        beyond = math.hypot(max(abs(east) - wide, 0), max(abs(south) - high, 0))
        within = (1 - (1 - _AT_THE_EDGE) * outward) * min(math.sqrt(_CLOSE / wide), 1)
        return within * max(1 - beyond / _CARRIES, 0) ** 2

    def pan(self, at: Point) -> float:
        """The stereo position of a point, from −1 (left) to 1 (right)."""
        return _WIDEST_PAN * min(max(self._from_middle(at)[0] / self._reach[0], -1), 1)

    @property
    def _reach(self) -> Point:
        return max((self.east - self.west) / 2, 1), max((self.south - self.north) / 2, 1)

    def _from_middle(self, at: Point) -> Point:
        return at[0] - (self.west + self.east) / 2, at[1] - (self.north + self.south) / 2
