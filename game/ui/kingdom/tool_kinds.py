"""The tools that the player can use on the map."""

from dataclasses import dataclass

from game.content.geometry import Point


@dataclass(frozen=True)
class Placing:
    kind: str


@dataclass(frozen=True)
class Dragging:
    kind: str = ""
    """The kind of wall, or empty for a road."""
    start: Point | None = None
    """Where the button went down, while it is held."""


@dataclass(frozen=True)
class Posting:
    """The bounty tool. It follows the mouse until a click pins it to a target or a spot."""

    target: int = 0
    spot: Point | None = None
    is_rally: bool = False

    @property
    def is_pinned(self) -> bool:
        return bool(self.target or self.spot)


@dataclass(frozen=True)
class WarningOff:
    """The keep-away flag. One click plants it, since a retreat cannot wait."""


@dataclass(frozen=True)
class Casting:
    spell: str


Tool = Placing | Dragging | Posting | WarningOff | Casting
