"""What a house is told. These carry data; `game/text/realm` puts them into words."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.content.realm.level import Square


class Tiding(StrEnum):
    ENCOUNTER = auto()
    """`subject` is the encounter, and `amount` the men lost."""
    REFRESHED = auto()
    UNHORSED = auto()
    ITEM_FOUND = auto()
    """Here and below, `other` is the item."""
    ITEM_USED = auto()
    ITEM_LIES = auto()
    LORD_IS = auto()
    """A tower tells where the `other` lord is."""
    PERSUADED = auto()
    HOUSE_JOINED = auto()
    SPURNED = auto()
    ATTACKING = auto()
    BATTLE = auto()
    """`amount` is the battle's index among the night's battles that the house knows of."""
    SLAIN = auto()
    CAPTURED = auto()
    STRONGHOLD_LOST = auto()
    DESERTED = auto()
    ENEMY_NEAR = auto()
    QUEEN_MARCHES = auto()
    UPGRADED = auto()
    """`subject` is the building, and `amount` its level."""
    TRAINED = auto()


MESSAGES = Tiding.LORD_IS, Tiding.ITEM_LIES


@dataclass(frozen=True)
class Report:
    kind: Tiding
    minute: int
    at: Square | None
    lord: int = 0
    other: int = 0
    amount: int = 0
    subject: str = ""
