"""A bounty, and the expedition that its takers may form."""

from dataclasses import dataclass, field

from game.content.definitions.units import BountyKind
from game.content.geometry import Point
from game.rules.kingdom.entities.accounts import Account, Holder
from game.rules.kingdom.entities.never import NEVER


@dataclass(slots=True)
class Expedition:
    muster: Point
    goal: Point
    """Where the enemy was known to be. The way there tells who is ahead."""
    leaves_by: int
    stocked: list[int] = field(default_factory=list)
    """Those who are done with shopping."""
    party: list[int] = field(default_factory=list)
    """Those who are on the march. Empty while it musters."""
    marched_at: int = NEVER
    """When one of the party was last after the bounty."""


@dataclass(slots=True)
class Search:
    """What is known of a monster that has a price on its head, for when it is out of sight."""

    heading: Point = (0.0, 0.0)
    """Its last stride that was seen."""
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
    """The content id of the monster or lair."""
    pot: Account = field(default_factory=lambda: Account(Holder.BOUNTY))
    set_out: list[int] = field(default_factory=list)
    wanted_at: int = NEVER
    """When a hero was last after it."""
    pledged: list[int] = field(default_factory=list)
    """Everyone who has ever taken it, the first first."""
    refused_by: list[int] = field(default_factory=list)
    """Those who have turned it down at its present price."""
    expedition: Expedition | None = None
    watched: int = 0
    """For a guard bounty, the ticks that someone has stood guard."""
    watches: dict[int, int] = field(default_factory=dict)
    """...and how many of them each hero stood."""
    search: Search = field(default_factory=Search)

    @property
    def destination(self) -> Point:
        """Where its takers are bound for."""
        return self.search.leads[0] if self.search.leads else self.spot
