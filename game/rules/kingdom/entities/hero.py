"""What makes a unit a hero: its character, its belongings, its choice and its past."""

import math
from dataclasses import dataclass, field
from enum import StrEnum

from game.content.definitions.units import Pursuit
from game.content.geometry import Point


class Reason(StrEnum):
    REWARD = "reward"
    DANGER = "danger"
    DISTANCE = "distance"
    CHARACTER = "character"
    NEED = "need"
    COMMITMENT = "commitment"
    PROMISE = "promise"
    ESCORTING = "escorting"
    RIGHT_HERE = "right_here"
    KEEP_AWAY = "keep_away"
    TOO_NEAR = "too_near"


@dataclass(slots=True)
class Option:
    """One thing that a hero could do, with the points for and against it."""

    pursuit: Pursuit
    target: int
    spot: Point
    reasons: dict[Reason, float]
    subject: str = ""
    """The content id of its target, which is kept after the target is gone."""
    at_once: bool = False
    """It ranks above every other option but flight."""
    odds: float = 0.0
    name: str = ""
    """The name of the hero that it concerns."""
    holds_back: bool = False
    """It goes only so far, and waits there: for help, or at a rally flag for the enemy."""

    @property
    def score(self) -> float:
        return math.fsum(self.reasons.values())

    @property
    def defies_a_flag(self) -> bool:
        """It lies in the ring of a keep-away flag."""
        return Reason.KEEP_AWAY in self.reasons and self.pursuit is not Pursuit.WITHDRAW

    @property
    def key(self) -> str:
        return option_key(self.pursuit, self.target)


def option_key(pursuit: Pursuit, target: int = 0) -> str:
    return f"{pursuit}:{target}"


@dataclass(frozen=True, slots=True)
class Purchase:
    item: str
    price: int
    drunk_at_once: bool = False


class DeedKind(StrEnum):
    HIRED = "hired"
    FIRST_KILL = "first_kill"
    LEVELLED = "levelled"
    WON_BOUNTY = "won_bounty"
    RAZED_LAIR = "razed_lair"
    BOUGHT_GEAR = "bought_gear"
    STUDIED = "studied"
    STOLE = "stole"
    CHEATED_DEATH = "cheated_death"
    LEARNT = "learnt"
    SLEW_BOSS = "slew_boss"
    MARCHED = "marched"
    FLED = "fled"
    SAVED_A_LIFE = "saved_a_life"
    FELL = "fell"
    RAISED = "raised"
    CAME_ALONG = "came_along"
    FOUND_RELIC = "found_relic"
    DELIVERED_RELIC = "delivered_relic"
    WON_TOURNEY = "won_tourney"
    ENCHANTED = "enchanted"


@dataclass(frozen=True, slots=True)
class Deed:
    tick: int
    """NEVER for one that was done in an earlier mission."""
    kind: DeedKind
    subject: str = ""
    amount: int = 0
    name: str = ""
    """The name of the other hero, or of the mission, that it concerns."""


@dataclass(slots=True)
class Hero:
    name: str
    traits: tuple[str, ...]
    level: int = 1
    experience: int = 0
    items: dict[str, int] = field(default_factory=dict)
    """How many of each, or for gear its level."""
    kills: dict[str, int] = field(default_factory=dict)
    aim: Option | None = None
    passed_over: list[Option] = field(default_factory=list)
    busy_until: int = 0
    """The tick at which its wait at the present destination ends; 0 before it begins."""
    shuns: dict[str, int] = field(default_factory=dict)
    """Options that it will not consider before a tick, by key."""
    dropped: dict[str, int] = field(default_factory=dict)
    """Like `shuns`, for options that it left for another. Cleared when that one ends."""
    recovering: bool = False
    shaken_until: int = 0
    story: list[Deed] = field(default_factory=list)
    set_out_at: int = 0
    bed: int = 0
    """The tavern whose bed it has paid for, while it stays in."""
    alms_due_at: int = 0
    discontent: int = 0
    """Ticks spent discontented, minus those spent content."""
    has_left: bool = False
    has_warned: bool = False
    thinks_at: int = 0
    """When a hero without an aim will have chosen one; 0 if it has not begun to choose."""
    relics: list[str] = field(default_factory=list)
    trainings: tuple[str, ...] = ()
    enchantments: tuple[str, ...] = ()
    top_level: int = 0
    """The highest to which its guild, or its last one, can bring it. 0 is no limit."""

    def is_after(self, pursuit: Pursuit, target: int) -> bool:
        return self.aim is not None and self.aim.target == target and self.aim.pursuit is pursuit
