"""Tells double clicks from single ones."""

import math
from dataclasses import dataclass

from game.content.geometry import Point

_SECONDS = 0.4
_SLIP = 5  # points


@dataclass
class Clicks:
    is_double: bool = False
    _since: float = math.inf
    _at: Point = (0.0, 0.0)
    _on: str = ""

    def advance(self, seconds: float) -> None:
        self._since += seconds

    def admit(self, at: Point, control: str) -> bool:
        """Records a press. False for a double click's second press on a different control."""
        self.is_double = self._since < _SECONDS and math.dist(at, self._at) <= _SLIP
        if self.is_double and control != self._on:
            return False
        self._since, self._at, self._on = 0, at, control
        return True
