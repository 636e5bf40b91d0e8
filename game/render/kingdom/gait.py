"""Which way a unit faces and how far it has walked. Needs no OpenGL."""

import math
from dataclasses import dataclass

from game.content.geometry import Point
from game.rules.kingdom.queries.survey import SeenUnit

# A blow's clip starts with the tick in which it is struck, and lands as that tick ends.
BLOW_TICKS = 2.3
FLYING_HEIGHT = 0.9

_WALKING = 0.04  # Tiles a tick. Less is the jostling of a crowd.
_TURN_MARGIN = 1.35  # How much better a new facing must fit than the old, so that none flickers.
_MEMORY = 0.45  # The part of its heading that a walker keeps. Under a half, it can turn about.
_WHIRL_TICKS = 2
_HEADINGS = {"south": (0, 1), "east": (1, 0), "north": (0, -1), "west": (-1, 0)}


@dataclass
class Gait:
    at: Point
    facing: str = "south"
    walking: bool = False
    walked: float = 0.0
    heading: Point = (0.0, 0.0)
    tick: int = -1

    def follow(self, unit: SeenUnit, tick: int) -> None:
        self.walking = math.hypot(*unit.stride) > _WALKING
        self.walked += math.dist(self.at, unit.at)
        if tick != self.tick:
            (x, y), (east, south) = self.heading, unit.stride
            self.heading = x * _MEMORY + east, y * _MEMORY + south
        self.at, self.tick = unit.at, tick
        if tick - unit.acted_at < BLOW_TICKS:
            self._turn(unit.faced[0] - unit.at[0], unit.faced[1] - unit.at[1])
        elif self.walking:
            self._turn(*self.heading)

    def whirl(self, tick: int) -> int:
        """Strike to each side in turn. Gives the tick at which the present blow began."""
        blows = tick // _WHIRL_TICKS
        self.facing = list(_HEADINGS)[blows % len(_HEADINGS)]
        return blows * _WHIRL_TICKS

    def _turn(self, east: float, south: float) -> None:
        x, y = _HEADINGS[self.facing]
        if (east * x + south * y) * _TURN_MARGIN >= max(abs(east), abs(south)):
            return
        if abs(east) >= abs(south):
            self.facing = "east" if east > 0 else "west"
        else:
            self.facing = "south" if south > 0 else "north"
