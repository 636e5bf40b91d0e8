"""Moves the camera: by keys, the window's edge and the wheel, and gliding to a place."""

import math
from dataclasses import dataclass, field

from game.content.geometry import Point
from game.render.camera import Camera

HEADINGS = {
    **dict.fromkeys(("Left", "A"), (-1, 0)),
    **dict.fromkeys(("Right", "D"), (1, 0)),
    **dict.fromkeys(("Up", "W"), (0, 1)),
    **dict.fromkeys(("Down", "S"), (0, -1)),
}
DRAG_FROM = 6  # points; a shorter slip of the hand is still a click
_PAN_SPEED = 900  # points a second
_EDGE = 5
_NOTCH = math.log(1.2)
_EASING = 12  # how fast a glide or a zoom closes on its goal, a second


@dataclass
class Steering:
    camera: Camera
    held: set[str] = field(default_factory=set)
    _zoom_owed: float = 0.0
    _zoom_about: Point = (0.0, 0.0)

    @property
    def is_still(self) -> bool:
        return not (self.held or self._zoom_owed)

    def zoom(self, notches: float, about: Point) -> None:
        self._zoom_owed, self._zoom_about = self._zoom_owed + notches * _NOTCH, about

    def advance(self, seconds: float, edge: Point = (0, 0)) -> bool:
        """Applies pending zoom, held keys and edge scrolling. True if the player is panning."""
        if self._zoom_owed:
            part = self._zoom_owed * (_eased(seconds) if abs(self._zoom_owed) > 0.01 else 1)
            self._zoom_owed -= part
            self.camera.zoom_at(*self._zoom_about, math.exp(part))
        across, up = (
            sum(axis) for axis in zip(edge, *map(HEADINGS.__getitem__, self.held), strict=True)
        )
        if length := math.hypot(across, up):
            step = _PAN_SPEED * seconds / length
            self.camera.pan(across * step, up * step)
        return length > 0

    def glide(self, seconds: float, goal: Point) -> bool:
        """Eases the camera towards `goal`. True once it has arrived."""
        camera = self.camera
        camera.x += (goal[0] - camera.x) * _eased(seconds)
        camera.y += (goal[1] - camera.y) * _eased(seconds)
        return math.dist(goal, (camera.x, camera.y)) < 0.05


def edge_heading(pointer: Point, size: tuple[int, int]) -> Point:
    across, up = (
        (at >= side - _EDGE) - (at < _EDGE) for at, side in zip(pointer, size, strict=True)
    )
    return across, up


def _eased(seconds: float) -> float:
    return 1 - math.exp(-_EASING * seconds)
