"""What the player can have in hand."""

from dataclasses import dataclass

from game.content.geometry import Point


@dataclass(frozen=True)
class Placing:
    kind: str


@dataclass(frozen=True)
class Dragging:
    kind: str = ""
    """Of wall. Empty for a road."""
    start: Point | None = None
    """Where the button went down, while it is held."""


@dataclass(frozen=True)
class Posting:
    """It follows the mouse until a click pins it to a target, or to a spot in the dark."""

    target: int = 0
    spot: Point | None = None

    @property
    def is_pinned(self) -> bool:
        return bool(self.target or self.spot)


@dataclass(frozen=True)
class Casting:
    spell: str


Tool = Placing | Dragging | Posting | Casting
