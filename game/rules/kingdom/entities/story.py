"""How far a level's script has got."""

from dataclasses import dataclass, field

from game.content.geometry import Point
from game.rules.kingdom.entities.never import NEVER


@dataclass(frozen=True, slots=True)
class SentWave:
    """A wave that an event has announced, and that has yet to come."""

    step: int
    due: int


@dataclass(slots=True)
class Story:
    """What all crowns' events share."""

    flags: dict[str, int] = field(default_factory=dict)
    began_at: dict[str, int] = field(default_factory=dict)
    """When each event that has a name was first set off."""
    endings: dict[str, int] = field(default_factory=dict)
    """How often each event that has a name has run to its end."""
    answers: dict[str, int] = field(default_factory=dict)
    """How often each answer that has a name has been given."""
    deaths: dict[str, int] = field(default_factory=dict)
    """How many units of each kind have died."""
    placed: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    opened: list[str] = field(default_factory=list)
    """The names of the chests that have been opened."""
    layers: dict[str, bool] = field(default_factory=dict)
    """The layers that events have shown, or hidden."""
    waves: list[SentWave] = field(default_factory=list)


@dataclass(slots=True)
class Watch:
    """One crown's record of one event."""

    reading: int = 0
    """What its `when` last came to. A rise sets it off."""
    tried_at: int = NEVER
    times: int = 0


@dataclass(slots=True)
class Subject:
    """What an event is about, as its crown last knew it."""

    id: int
    kind: str
    name: str
    """Its own, if it has one that a player is shown."""
    at: Point
    is_wild: bool = False
    """It is a monster or a lair."""
    seen_at: int = NEVER
    is_gone: bool = False


@dataclass(slots=True)
class Run:
    """An event that has been set off, and is not over."""

    event: int
    todo: list[int]
    """The ids of the steps that it has yet to take."""
    resumes_at: int
    """When its wait ends, or its line takes the default answer."""
    line: int | None = None
    """The id of the step whose line awaits an answer."""
    is_a_petition: bool = False
    """Its ids are then those of the content's docket, and not of the mission's script."""
    subject: Subject | None = None


@dataclass(slots=True)
class Court:
    """One crown's petitions."""

    runs: list[Run] = field(default_factory=list)
    heard: dict[str, int] = field(default_factory=dict)
    """How often each petition has come."""
    answers: dict[str, int] = field(default_factory=dict)
    """How often each answer that has a name has been given."""
    next_at: int = 0
    quiet_until: int = 0
