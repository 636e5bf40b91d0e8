"""Turns the time between frames into whole ticks, so that the frame rate changes no outcome."""

from dataclasses import dataclass

from game.content.fields import TICKS_PER_SECOND

SPEEDS = (1, 2, 4, 8)
_LONGEST_FRAME = 0.25  # seconds; after a longer stall the game slows down rather than leaps


@dataclass
class Pace:
    speed: int = 1
    paused: bool = False
    fraction: float = 0.0
    """How far drawing has got from the previous tick to the latest, from 0 to 1."""

    def ticks_due(self, seconds: float) -> int:
        if self.paused:
            return 0
        due = self.fraction + min(seconds, _LONGEST_FRAME) * self.speed * TICKS_PER_SECOND
        self.fraction = due % 1
        return int(due)
