"""What the player can have in hand."""

from dataclasses import dataclass

from game.content.geometry import Point


@dataclass(frozen=True)
class Placing:
    kind: str


@dataclass(frozen=True)
class Dragging:
    kind: str = ""
    """Of wall. None is a road."""
    start: Point | None = None
    """Where the button went down, while it is held."""


@dataclass(frozen=True)
class Posting:
    target: int = 0
    """With none, it follows the mouse."""


@dataclass(frozen=True)
class Casting:
    spell: str


Tool = Placing | Dragging | Posting | Casting
