"""The things in a kingdom, as plain data. They refer to each other by id; 0 is none."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.content.geometry import Point, Rect, Tile
from game.content.units import BountyKind
from game.rules.kingdom.accounts import Account, Flow, Holder
from game.rules.kingdom.hero import Hero

NEVER = -(10**9)
"""The tick of something that has not happened."""


class Step(StrEnum):
    """What a unit other than a hero is at."""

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


@dataclass
class Task:
    step: Step = Step.IDLE
    target: int = 0
    spot: Point = (0.0, 0.0)
    until: int = 0


@dataclass
class Route:
    goal: Point
    waypoints: list[Point] = field(default_factory=list)
    """Empty while the route waits to be planned."""
    falls_short: bool = False
    """The goal cannot be reached, so the route ends as near to it as the land allows."""


@dataclass
class Unit:
    """Its position and HP are in `Kingdom.bodies`, at `slot`."""

    id: int
    kind: str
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
    haunt: int = 0
    """The building that a monster has left its lair to lurk by."""
    acted_at: int = NEVER
    faced: Point = (0.0, 0.0)
    """What it last struck at or worked on."""
    hasted_until: int = 0
    hurt_at: int = NEVER
    attackers: list[int] = field(default_factory=list)
    """Everyone who has hurt it, the latest last."""
    was_stuck: bool = False
    came_home_at: int = NEVER
    load_flow: Flow = Flow.TAXES
    """What a collector's load will be booked as."""
    owed: int = 0
    """What a caravan will be paid when it is back at its post."""


@dataclass(frozen=True)
class Vacancy:
    unit: str
    filled_at: int


@dataclass(frozen=True)
class Customer:
    hero: int
    name: str
    tick: int
    gold: int


@dataclass
class Custom:
    """A shop's record of its customers."""

    spent: int = 0
    visits: int = 0
    travel_ticks: int = 0
    latest: list[Customer] = field(default_factory=list)


@dataclass
class Building:
    id: int
    kind: str
    footprint: Rect
    level: int
    """0 while it is a building site."""
    hp: int
    opened_at: int
    name: str = ""
    value: int = 0
    """What the crown paid for its finished levels."""
    till: Account = field(default_factory=lambda: Account(Holder.TILL))
    residents: list[int] = field(default_factory=list)
    vacancies: list[Vacancy] = field(default_factory=list)
    hire_floor: int | None = None
    """A guild hires by itself while that leaves the treasury this much."""
    acted_at: int = NEVER
    hurt_at: int = NEVER
    attackers: list[int] = field(default_factory=list)
    known: bool = False
    raids_sent: int = 0
    sallies_sent: int = 0
    mustering: bool = False
    attacks: int = 0
    custom: Custom = field(default_factory=Custom)
    off_rounds: bool = False
    urgent: bool = False
    """The next free collector is to empty its till, whatever that holds."""
    put_off_until: int = 0
    road: list[Point] = field(default_factory=list)
    """The way that its caravan last took to the castle."""


@dataclass
class BlackSpot:
    """Where a carrier lately fled or died."""

    at: Point
    since: int
    until: int
    deadly: bool = False
    scout: int = 0
    """The collector who was last sent to try the way again."""


@dataclass
class Chest:
    id: int
    at: Point
    contents: Account
    is_loot: bool = False
    """A slain monster's pouch, rather than a chest."""
    is_taxes: bool = False
    """A slain collector's load."""
    claimants: list[int] = field(default_factory=list)
    known: bool = False


@dataclass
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


class JobKind(StrEnum):
    BUILD = "build"
    UPGRADE = "upgrade"
    REPAIR = "repair"
    ROAD = "road"


@dataclass
class Job:
    id: int
    kind: JobKind
    building: int = 0
    tiles: list[Tile] = field(default_factory=list)
    """The road that is still to be laid."""
    paid: int = 0
    work: int = 0
    done: int = 0
    paused: bool = False


@dataclass(frozen=True)
class Projectile:
    art: str
    shooter: int
    target: int
    attack: int
    start: Point
    shot_at: int
    lands_at: int


@dataclass
class Tally:
    heroes_hired: int = 0
    heroes_lost: int = 0
    monsters_killed: int = 0
    lairs_destroyed: int = 0
    bounties_won: int = 0
    buildings_lost: int = 0
    collectors_lost: int = 0
    stuck_units: int = 0
    heroes_left: int = 0
    caravan_trips: int = 0
    caravans_lost: int = 0
    workers_lost: int = 0
