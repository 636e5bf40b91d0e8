"""What a holding goes through while a crown has it."""

from dataclasses import dataclass, field

from game.content.geometry import Point


@dataclass(slots=True)
class Tenure:
    grew_at: int
    """When it was claimed, or last gained a level by itself."""
    raid_at: int
    """When the next band sets out against it."""
    raids: int = 0
    """How many have set out so far."""
    band: dict[str, int] = field(default_factory=dict)
    """How many of each kind are in the next, once that has been announced."""
    camp: Point = (0.0, 0.0)
    """Where that band gathers."""
    tolled_at: dict[int, int] = field(default_factory=dict)
    """When each of those who have lately paid its toll was last beside it."""
