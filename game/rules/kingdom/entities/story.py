"""How far a level's script has got."""

from dataclasses import dataclass, field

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
class Run:
    """An event that has been set off, and is not over."""

    event: int
    todo: list[int]
    """The ids of the steps that it has yet to take."""
    resumes_at: int
    """When its wait ends, or its line takes the default answer."""
    line: int | None = None
    """The id of the step whose line awaits an answer."""
