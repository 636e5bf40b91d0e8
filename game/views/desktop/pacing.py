"""When the next frame is due, and whether it need be drawn."""

import math
from dataclasses import dataclass
from enum import IntEnum, auto

_AWAKE_SECONDS = 2.0  # after any input, so that glides and fades can end
_IDLE_RATE = 20
_AHEAD_OF_VSYNC = 1.05  # so that the display sets the pace, and never waits for our timer


class Motion(IntEnum):
    STILL = auto()
    AMBIENT = auto()
    """Only the weather moves."""
    ACTIVE = auto()


@dataclass
class FramePacer:
    """Schedules frames: at full rate after input, slowly when idle. Times are in seconds."""

    _due: float = -math.inf
    _awake_until: float = -math.inf
    is_idle: bool = False

    def wake(self, now: float) -> None:
        self._awake_until = now + _AWAKE_SECONDS
        if self.is_idle:
            self._due, self.is_idle = now, False

    def motion(self, now: float, on_screen: Motion) -> Motion:
        return Motion.ACTIVE if now < self._awake_until else on_screen

    def delay(self, now: float, rate: float, motion: Motion) -> float:
        """Seconds until the next frame. Deadlines accumulate, so late timers cause no drift."""
        self.is_idle = motion is not Motion.ACTIVE
        period = 1 / (min(rate, _IDLE_RATE) if self.is_idle else rate)
        self._due = max(self._due + period, now)
        return self._due - now


def frame_rate(display_rate: float, cap: int, *, vsync: bool) -> float:
    """The frame rate to aim for. A `cap` of 0 follows the display; vsync limits any other."""
    if vsync and not 0 < cap < round(display_rate):
        return display_rate * _AHEAD_OF_VSYNC
    return cap or display_rate
