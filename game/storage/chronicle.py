"""The log of a game's reported events. It holds data, not text, so it suits any language."""

from dataclasses import dataclass, field

from game.rules.kingdom.events import Event


@dataclass
class Entry:
    event: Event
    tick: int
    latest_tick: int
    count: int = 1


@dataclass
class Chronicle:
    entries: list[Entry] = field(default_factory=list)
    """The entries, sorted by the tick at which each last happened."""
    hints_given: list[int] = field(default_factory=list)
    unwanted: dict[int, int] = field(default_factory=dict)
    """The price at which each bounty was last reported to have no taker."""
    bosses_met: dict[int, str] = field(default_factory=dict)
    """The bosses that the player has seen and that have not fallen: each one's id and art."""


@dataclass
class CrownRecord:
    """What is kept for each crown beside the rules' state."""

    ruler_memory: dict[str, int] = field(default_factory=dict)
    chronicle: Chronicle = field(default_factory=Chronicle)
