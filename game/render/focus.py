"""What the player is pointing at, has selected or is about to place."""

from dataclasses import dataclass

from game.content.geometry import Point, Rect, Tile
from game.content.units import BountyKind


@dataclass(frozen=True)
class Ghost:
    art: str
    footprint: Rect
    allowed: bool
    reach: float = 0
    """How far beyond its walls it will shoot."""


@dataclass
class Focus:
    selected: int = 0
    hovered: int = 0
    ghost: Ghost | None = None
    road: tuple[tuple[Tile, bool], ...] = ()
    """The road being dragged: each tile, and whether it is allowed."""
    flag: tuple[BountyKind, Point] | None = None
    """The bounty about to be posted."""
    aim: Point | None = None
    """Where the selected hero is bound."""

    def lights(self, entity: int) -> bool:
        return entity != 0 and entity in (self.selected, self.hovered)
