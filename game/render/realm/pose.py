"""The viewpoint of the landscape, and its smooth movement. Needs no OpenGL."""

import math
from dataclasses import dataclass

from game.content.geometry import Point

EYE_HEIGHT, HORIZON = 0.25, -0.1
_BEHIND, _BEHIND_IN_TUNNELS = 0.42, 0.16
_SPREAD = 0.46  # how far up the viewport reaches, at a depth of 1
_LEAST_WIDTH = 0.66


@dataclass(frozen=True)
class Pose:
    at: Point
    below: bool
    bearing: float
    """The direction of view, in radians clockwise from north."""
    hour: float
    mist: float

    @property
    def forward(self) -> Point:
        return math.sin(self.bearing), -math.cos(self.bearing)

    @property
    def eye(self) -> Point:
        """The camera's position: just behind the lord, so the whole square ahead is in view."""
        behind, (east, south) = _BEHIND_IN_TUNNELS if self.below else _BEHIND, self.forward
        return self.at[0] - east * behind, self.at[1] - south * behind

    def towards(self, goal: "Pose", share: float) -> "Pose":
        def part(start: float, end: float) -> float:
            return start + (end - start) * share

        turn = math.remainder(goal.bearing - self.bearing, math.tau)
        at = part(self.at[0], goal.at[0]), part(self.at[1], goal.at[1])
        hour, mist = part(self.hour, goal.hour), part(self.mist, goal.mist)
        return Pose(at, goal.below, self.bearing + turn * share, hour, mist)


def lens(width: float, height: float) -> Point:
    """How far a viewport reaches to the side and up, at a depth of 1."""
    up = max(_SPREAD, _LEAST_WIDTH * height / width)
    return up * width / height, up


class Glide:
    """Follows a pose smoothly, but jumps to one that is far away."""

    def __init__(self, pose: Pose) -> None:
        self._start = self.goal = pose
        self._share, self._seconds = 1.0, 1.0

    @property
    def is_still(self) -> bool:
        return self._share >= 1

    @property
    def pose(self) -> Pose:
        eased = self._share**2 * (3 - 2 * self._share)
        return self.goal if self.is_still else self._start.towards(self.goal, eased)

    def aim(self, goal: Pose, seconds: float) -> None:
        if goal != self.goal:
            is_near = math.dist(goal.at, self.goal.at) < 2 and goal.below == self.goal.below
            self._start, self.goal, self._seconds = self.pose, goal, seconds
            self._share = 0 if is_near else 1

    def advance(self, seconds: float) -> None:
        self._share = min(self._share + seconds / self._seconds, 1)
