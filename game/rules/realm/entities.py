"""The things that a realm's state is made of. They refer to each other by id, and 0 is no one."""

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
    """Of an hour, that are left of his day."""
    facing: int = 0
    commander: int = 0
    """The house whose player moves him. With none, the night does."""
    alive: bool = True
    fighting: bool = False
    """He has given or taken a challenge today, and stays for it."""
    aim: Aim = Aim.WAIT
    quarry: int = 0
    aim_nights: int = 0
    thwarted: int = 0
    """Nights in a row on which he has wanted to move, and could not."""
    champion: Champion | None = None
    """Who he was, if he came from a tavern's mission."""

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
    """Empty for a weapon."""
    owner: int
    at: Square
    """Where it lies, while no one bears it."""
    bearer: int = 0
    used: bool = False


@dataclass
class MistBank:
    at: Square
    radius: float
    heading: int
