"""A bounty, and the expedition that its takers may form."""

from dataclasses import dataclass, field

from game.content.geometry import Point
from game.content.units import BountyKind
from game.rules.kingdom.accounts import Account, Holder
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
