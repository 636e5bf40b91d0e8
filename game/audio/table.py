"""`assets/sounds.yaml`: which sound goes with what, and how much may be heard at once."""

from enum import StrEnum, auto
from functools import cache

from game.content.definitions.modifiers import DamageKind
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
    """The least time between the starts of any two sounds.

    Near the view, it grows with game speed.
    """
    gap: Amount = 0.0
    """The least time between the starts of two sounds of one kind."""
    alternates: bool = False
    """Whether the kind heard last waits for `gap` from its end, instead of from its start."""
    patience: Amount = 0.0
    """How long a sound waits for room when the lane is full."""
    interrupts: bool = False
    """Whether a new sound stops the one before it, instead of waiting."""
    anywhere: bool = False
    """Whether sounds keep their volume however far they are from the view."""


@definition
class Music:
    gain: Amount
    crossfade: Amount
    playlists: dict[str, Several[str]]
    played_once: dict[str, str]
    """The pieces that play only once, each with the playlist that follows it."""
    bosses: dict[str, str]
    other_bosses: str


@definition
class Areas:
    """The sounds of a trigger that covers an area, by the first of these that it does."""

    damage: dict[DamageKind, str]
    harm: str
    healing: str


@definition
class Table:
    lanes: dict[str, Lane]
    rests: dict[str, Amount]
    """Longer gaps than their lanes', for sounds that would be annoying if repeated."""
    events: dict[EventKind, str]
    unheard: tuple[EventKind, ...]
    purchases: dict[str, str]
    hits: dict[str, str]
    building_hit: str
    work: str
    shots: dict[str, str]
    skills: dict[str, str]
    areas: Areas
    spells: dict[str, str]
    orders: dict[str, str]
    interface: dict[str, str]
    stand_ins: dict[Role, str]
    music: Music


@cache
def load_table() -> Table:
    file = read_yaml(ASSETS / "sounds.yaml")
    return validate(Table, file.data, [file])
