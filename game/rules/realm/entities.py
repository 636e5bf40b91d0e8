"""The entities in a realm's state. They refer to each other by id, and 0 means none."""

from dataclasses import dataclass

from game.content.realm.catalogue import Role, Trait
from game.content.realm.level import Square
from game.content.realm.tuning import MOST, Aim
from game.rules.realm.castles.model import Castle, Champion


@dataclass
class Lord:
    id: int
    at: Square
    home: Square
    people: str
    role: Role | None
    traits: tuple[Trait, ...]
    recklessness: int
    house: int
    liege: int
    foe: int
    men: int
    riders: bool
    mounted: bool
    energy: int
    morale: int
    quarters: int
    """The quarter hours left in the lord's day."""
    facing: int = 0
    commander: int = 0
    """The house whose player moves the lord, or 0 if the AI moves him at night."""
    alive: bool = True
    fighting: bool = False
    """Whether the lord has given or taken a challenge today, and must stay for the battle."""
    aim: Aim = Aim.WAIT
    quarry: int = 0
    aim_nights: int = 0
    thwarted: int = 0
    """The consecutive nights on which the lord wanted to move but could not."""
    champion: Champion | None = None
    """The hero that the lord used to be, if he came from a tavern mission."""

    def refresh(self, energy: int = 0, morale: int = 0) -> None:
        self.energy = min(max(self.energy + energy, 0), MOST)
        self.morale = min(max(self.morale + morale, 0), MOST)


@dataclass
class Stronghold:
    id: int
    at: Square
    house: int
    people: str
    garrison: int
    castle: Castle


@dataclass
class Item:
    id: int
    artefact: str
    """The artefact's id, or empty if the item is a weapon."""
    owner: int
    at: Square
    """Where the item lies while no one carries it."""
    bearer: int = 0
    used: bool = False


@dataclass
class MistBank:
    at: Square
    radius: float
    heading: int
