"""Units: heroes, monsters, carriers, villagers and followers."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.content.geometry import Point
from game.rules.kingdom.entities.accounts import Account, Flow
from game.rules.kingdom.entities.hero import Hero
from game.rules.kingdom.entities.never import NEVER
from game.rules.kingdom.entities.owners import NEUTRAL, Owner


class Step(StrEnum):
    """The current activity of a unit that is not a hero."""

    IDLE = "idle"
    WANDERING = "wandering"
    FETCHING = "fetching"
    EMPTYING = "emptying"
    DELIVERING = "delivering"
    RETURNING = "returning"
    WORKING = "working"
    FIGHTING = "fighting"
    FLEEING = "fleeing"
    HIDING = "hiding"
    FOLLOWING = "following"
    PATROLLING = "patrolling"
    WAYLAYING = "waylaying"
    MARCHING = "marching"
    TRAVELLING = "travelling"
    WARY = "wary"
    STRANDED = "stranded"


@dataclass(slots=True)
class Task:
    step: Step = Step.IDLE
    target: int = 0
    spot: Point = (0.0, 0.0)
    until: int = 0


@dataclass(slots=True)
class Route:
    goal: Point
    waypoints: list[Point] = field(default_factory=list)
    """Empty while the route waits to be planned."""
    falls_short: bool = False
    """The goal cannot be reached, so the route ends as near to it as the land allows."""
    pace_limit: float = 0.0
    """Until it is next told to walk, it goes no faster than this, so as to keep with others."""


@dataclass(slots=True)
class Journey:
    """Where a traveller has been sent."""

    stops: list[str]
    """The names of the destinations that are still ahead, the next first."""
    start: Point
    """Where it last set off from."""
    frightened_at: int = NEVER
    """When the enemy that is near it came near."""


@dataclass(eq=False, slots=True)
class Unit:
    """One unit. Its position and HP are in `World.bodies`, at `slot`."""

    id: int
    kind: str
    owner: Owner
    slot: int
    purse: Account
    origin: Point
    home: int = 0
    name: str = ""
    inside: int = 0
    task: Task = field(default_factory=Task)
    route: Route | None = None
    hero: Hero | None = None
    raiding: bool = False
    band: str = ""
    """The raid or wave that it came with."""
    haunt: int = 0
    """The building that a monster has left its lair to lurk by."""
    objective: int = 0
    """The holding that a raider has come to take."""
    asked_at: int = 0
    acted_at: int = NEVER
    faced: Point = (0.0, 0.0)
    """The position of what it last attacked or worked on."""
    struck: int = 0
    """What it last attacked, unless it has raised a war cry since."""
    struck_at: int = NEVER
    skills_ready_at: dict[str, int] = field(default_factory=dict)
    triggers_ready_at: dict[str, int] = field(default_factory=dict)
    gear: dict[str, int] = field(default_factory=dict)
    """A monster's items. A hero keeps its own."""
    relics: list[str] = field(default_factory=list)
    """Those that a monster holds. A hero keeps its own."""
    toughness: int = 1
    stays: bool = False
    """It guards a find, and does not roam."""
    master: int = 0
    followers: list[int] = field(default_factory=list)
    aided_at: dict[int, int] = field(default_factory=dict)
    """When each friend last healed or shielded it."""
    hurt_at: int = NEVER
    hurt_by: Owner = NEUTRAL
    """The owner of whoever hurt it last."""
    attackers: list[int] = field(default_factory=list)
    """Everyone who has hurt it, the latest last."""
    abettors: list[int] = field(default_factory=list)
    """Those who healed, shielded or summoned its attackers."""
    dodged_at: int = NEVER
    """When it began to circle round a pursuer that stood in its way."""
    was_stuck: bool = False
    came_home_at: int = NEVER
    has_fled: bool = False
    """A collector has fled from a monster, and has yet to rest at home."""
    load_flow: Flow = Flow.TAXES
    """What a collector's load will be booked as."""
    from_afar: int = 0
    """How much of that load is from tills far from the castle."""
    owed: int = 0
    """What a caravan will be paid when it is back at its post."""
    journey: Journey | None = None
    load: Account | None = None
    """The crown's gold that a hero carries, apart from its purse."""

    @property
    def carried(self) -> int:
        return self.load.gold if self.load else 0
