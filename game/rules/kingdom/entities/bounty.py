"""A bounty, and the expedition that its takers may form."""

from dataclasses import dataclass, field

from game.content.definitions.units import BountyKind, UnitType
from game.content.geometry import Point
from game.rules.kingdom.entities.accounts import Account, Holder
from game.rules.kingdom.entities.never import NEVER


@dataclass(slots=True)
class Expedition:
    muster: Point
    goal: Point
    """Where the enemy was known to be. The route there decides who is ahead."""
    leaves_by: int
    stocked: list[int] = field(default_factory=list)
    """The members who have finished shopping."""
    party: list[int] = field(default_factory=list)
    """The members who are marching. Empty during the muster."""
    marched_at: int = NEVER
    """The last tick at which one of the party was pursuing the bounty."""


@dataclass(slots=True)
class Search:
    """What is known of a monster with a bounty on it, for when it is out of sight."""

    heading: Point = (0.0, 0.0)
    """Its movement in the last tick that it was seen."""
    was_running: bool = False
    """It was fleeing or raiding then, so it may have gone far."""
    leads: list[Point] = field(default_factory=list)
    """The places that are still to be looked at, the next first."""
    sweeps: int = 0
    """How many lists of leads have been drawn up since it was last seen."""


@dataclass(slots=True)
class Bounty:
    id: int
    kind: BountyKind
    target: int
    spot: Point
    """Where the flag stands: for a monster, where it was last seen."""
    posted_at: int
    subject: str = ""
    """The content id of the monster, the lair or the relic."""
    pot: Account = field(default_factory=lambda: Account(Holder.BOUNTY))
    set_out: list[int] = field(default_factory=list)
    wanted_at: int = NEVER
    """The last tick at which a hero was pursuing it."""
    pledged: list[int] = field(default_factory=list)
    """Everyone who has ever taken it, in order."""
    refused_by: list[int] = field(default_factory=list)
    """Those who have turned it down at its present price."""
    expedition: Expedition | None = None
    watched: int = 0
    """For a guard bounty or a rally, the ticks that someone has stood guard."""
    watches: dict[int, int] = field(default_factory=dict)
    """For a guard bounty, the ticks that each hero has stood guard."""
    search: Search = field(default_factory=Search)
    classes: tuple[str, ...] = ()
    """The classes of hero whose guilds it is offered to. Empty if it is offered to all."""
    herald: int = 0
    is_an_escort: bool = False
    """A guard bounty that is won when its ward arrives, however long the watch."""

    def is_offered_to(self, kind: str, unit_type: UnitType) -> bool:
        return not self.classes or (unit_type.variant_of or kind) in self.classes

    @property
    def destination(self) -> Point:
        """Where its takers are going."""
        return self.search.leads[0] if self.search.leads else self.spot
