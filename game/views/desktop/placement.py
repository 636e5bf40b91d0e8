"""Where a window opens, and how large."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.storage.settings import Placement

USUAL_SIZE = 1280, 720
LEAST_SIZE = 1024, 640
"""Every screen fits in this many interface units."""
_SIDE, _ABOVE, _BELOW = 8, 36, 52  # points that are left for a frame, a title bar and a task bar


@dataclass(frozen=True)
class Monitor:
    """A monitor, in the desktop's units: points on macOS, and pixels elsewhere."""

    x: int
    y: int
    width: int
    height: int
    unit: float = 1
    """The desktop's units to a point."""
    rate: float = 60
    """Refreshes a second."""

    @property
    def room(self) -> tuple[int, int]:
        """The largest window that fits, in points."""
        width, height = (int(side / self.unit) for side in (self.width, self.height))
        return max(width - 2 * _SIDE, 1), max(height - _ABOVE - _BELOW, 1)

    @property
    def least_size(self) -> tuple[int, int]:
        """The smallest window allowed, in points. On a small screen the interface shrinks."""
        return min(LEAST_SIZE[0], self.room[0]), min(LEAST_SIZE[1], self.room[1])

    def shows(self, window: Placement) -> bool:
        x, y = window.x + window.width * self.unit / 2, window.y + window.height * self.unit / 2
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height


def monitor_of(window: Placement | None, monitors: Sequence[Monitor]) -> Monitor:
    """The monitor that holds the window's centre, or else the first."""
    return next((it for it in monitors if window and it.shows(window)), monitors[0])


def place_window(last: Placement | None, monitors: Sequence[Monitor]) -> Placement:
    """The last placement, moved wholly into view; or a centred one if its monitor is gone."""
    monitor = monitor_of(last, monitors)
    wanted = (last.width, last.height) if last else USUAL_SIZE
    width, height = map(min, map(max, wanted, monitor.least_size), monitor.room)
    left, top = monitor.x + _SIDE * monitor.unit, monitor.y + _ABOVE * monitor.unit
    spare_x, spare_y = (
        (monitor.room[0] - width) * monitor.unit,
        (monitor.room[1] - height) * monitor.unit,
    )
    x, y = left + spare_x / 2, top + spare_y / 2
    if last and monitor.shows(last):
        x, y = min(max(last.x, left), left + spare_x), min(max(last.y, top), top + spare_y)
    return Placement(x=round(x), y=round(y), width=width, height=height)
