"""What the player is pointing at, has selected or is about to place."""

from dataclasses import dataclass

from game.content.definitions.units import BountyKind
from game.content.geometry import Point, Rect, Tile


@dataclass(frozen=True)
class Ghost:
    art: str
    footprint: Rect
    allowed: bool
    reach: float = 0
    """How far beyond its walls it will shoot."""
    obstacles: tuple[Tile, ...] = ()
    """The tiles because of which it is refused."""
    supply: float = 0
    """The radius of the ring that it will have on the supply layer."""
    route: tuple[Point, ...] = ()
    """The way that its caravan would take."""
    keep_out: tuple[Point, float] | None = None
    """The centre and radius of a circle that its door must lie outside."""
    spell_range: float = 0
    links: tuple[tuple[Point, Point], ...] = ()
    """Each house and market that it would join."""


@dataclass
class Focus:
    selected: int = 0
    hovered: int = 0
    ghost: Ghost | None = None
    road: tuple[tuple[Tile, bool], ...] = ()
    """The road or wall being dragged: each tile, and whether it is allowed."""
    flag: tuple[BountyKind, Point] | None = None
    """The bounty about to be posted."""
    rally: tuple[Point, float] | None = None
    """The ring of the rally flag about to be posted."""
    keep_away: tuple[Point, float] | None = None
    """The ring of the keep-away flag about to be planted."""
    aim: Point | None = None
    """Where the selected hero is bound."""
    pieces: tuple[tuple[Tile, str], ...] = ()
    """The wall being dragged: the art for each tile."""
    spell: tuple[Point, float, bool] | None = None
    """The circle that the spell in hand would touch, and whether it can be cast there."""
    willing: tuple[int, ...] = ()
    """The heroes who would take the bounty in view."""
    duels: tuple[tuple[int, int], ...] = ()
    """Each attacker and its target, of those that the selected or hovered thing is one of."""

    def lights(self, entity: int) -> bool:
        return entity != 0 and entity in (self.selected, self.hovered)
