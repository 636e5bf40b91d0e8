"""`assets/sounds.yaml`: which sound goes with what, and how much may be heard at once."""

from enum import StrEnum, auto
from functools import cache

from game.content.definitions.units import Role
from game.content.fields import Amount, Few, Several, definition
from game.content.yaml_file import read_yaml, validate
from game.resources import ASSETS
from game.rules.kingdom.events import EventKind


class Slider(StrEnum):
    MUSIC = auto()
    EFFECTS = auto()
    VOICES = auto()

    @property
    def setting(self) -> str:
        return f"{self}_volume"


@definition
class Lane:
    """Sounds that share a limit. Times are seconds by the wall clock."""

    slider: Slider = Slider.EFFECTS
    gain: Amount
    at_once: Few
    spacing: Amount = 0.0
    """Between the starts of any two. Near the view it widens as the game speeds up."""
    gap: Amount = 0.0
    """Between the starts of two of one kind."""
    alternates: bool = False
    """The kind that was heard last waits this lane's gap from its end, not from its start."""
    patience: Amount = 0.0
    """How long one that finds the lane full waits for room."""
    anywhere: bool = False
    """It is no quieter for being far from the view."""


@definition
class Music:
    gain: Amount
    crossfade: Amount
    playlists: dict[str, Several[str]]
    played_once: dict[str, str]
    """Each with the playlist that follows it."""
    bosses: dict[str, str]
    other_bosses: str


@definition
class Table:
    lanes: dict[str, Lane]
    rests: dict[str, Amount]
    """A longer gap than its lane's, for a sound that would nag."""
    events: dict[EventKind, str]
    unheard: tuple[EventKind, ...]
    purchases: dict[str, str]
    hits: dict[str, str]
    building_hit: str
    work: str
    shots: dict[str, str]
    skills: dict[str, str]
    spells: dict[str, str]
    orders: dict[str, str]
    interface: dict[str, str]
    stand_ins: dict[Role, str]
    music: Music


@cache
def load_table() -> Table:
    file = read_yaml(ASSETS / "sounds.yaml")
    return validate(Table, file.data, [file])
