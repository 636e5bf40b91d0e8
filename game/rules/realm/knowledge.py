"""What a player's house knows of the realm."""

from dataclasses import dataclass, field

from game.content.realm.level import Square
from game.rules.arrays import Array
from game.rules.realm.combat.battle import Battle
from game.rules.realm.events import Report
from game.rules.realm.letters import Letter


@dataclass(frozen=True)
class Sighting:
    """A lord as he was when last seen."""

    turn: int
    at: Square
    side: int
    men: int
    riders: bool
    mounted: bool
    armed: bool
    liege: int
    is_a_head: bool


@dataclass(frozen=True)
class KnownStronghold:
    id: int
    at: Square
    turn: int
    house: int
    side: int
    people: str
    garrison: int
    cover: int
    troops: tuple[int, ...] = ()
    """The men in each company of its castle's troops, and in each host that holds there."""
    armies: tuple[int, ...] = ()
    """The men in the army of each lord of its side who is there."""
    outpost: Square | None = None
    outpost_troops: tuple[int, ...] = ()


@dataclass(eq=False)
class Knowledge:
    seen: Array
    """At [below, y, x], the last turn in which the land was in sight, or 0."""
    watched: Array
    """Like `seen`, for being close enough to show armies and creatures."""
    lords: dict[int, Sighting] = field(default_factory=dict)
    strongholds: dict[int, KnownStronghold] = field(default_factory=dict)
    items: dict[int, Square] = field(default_factory=dict)
    acquainted: list[int] = field(default_factory=list)
    """The lords whose traits are all known."""
    reports: list[Report] = field(default_factory=list)
    """The reports received since the last nightfall."""
    journal: list[Report] = field(default_factory=list)
    """Every message that a tower has given."""
    battles: list[Battle] = field(default_factory=list)
    """The known battles of the last night."""
    letters: list[Letter] = field(default_factory=list)
    """The most recent letters."""

    @property
    def last_letter(self) -> int:
        return self.letters[-1].number if self.letters else 0
