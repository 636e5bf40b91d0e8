"""Small entities: projectiles, chests, graves, finds, marks on the land and the tally."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.content.definitions.modifiers import DamageKind
from game.content.geometry import Point, Rect
from game.content.levels.level import FindKind
from game.rules.kingdom.entities.accounts import Account
from game.rules.kingdom.entities.hero import Hero
from game.rules.kingdom.entities.owners import NEUTRAL, Owner


@dataclass(slots=True)
class BlackSpot:
    """Where a carrier lately fled or died."""

    at: Point
    since: int
    until: int
    deadly: bool = False
    scout: int = 0
    """The collector who was last sent to try the way again."""


@dataclass(frozen=True, slots=True)
class Plot:
    """The ground on which a building once stood."""

    kind: str
    footprint: Rect


@dataclass(slots=True)
class Chest:
    id: int
    at: Point
    contents: Account
    is_loot: bool = False
    """A slain monster's pouch, rather than a chest."""
    load_of: Owner = NEUTRAL
    """The crown whose slain collector dropped it, if one did."""
    of_the_dead: bool = False
    """One of a crown's people dropped it."""
    claimants: list[int] = field(default_factory=list)
    name: str = ""
    relics: list[str] = field(default_factory=list)


class Origin(StrEnum):
    """What caused a blow."""

    ACTION = "action"
    """A weapon, a skill or a spell."""
    TRIGGER = "trigger"
    AFFLICTION = "affliction"
    """A status of the victim's own. Defence is no help against it."""


@dataclass(frozen=True, slots=True)
class Blow:
    """One attack. It copies what it needs from its striker, who may be dead when it lands."""

    striker: int
    attack: int
    owner: Owner
    siege_percent: int = 100
    skill: str = ""
    damage: DamageKind = DamageKind.STEEL
    is_melee: bool = False
    origin: Origin = Origin.ACTION


@dataclass(frozen=True, slots=True)
class Projectile:
    art: str
    blow: Blow
    target: int
    start: Point
    end: Point
    """Where it lands if its target is gone."""
    shot_at: int
    lands_at: int


@dataclass(frozen=True, slots=True)
class MarkedAttack:
    """A skill that is being wound up. The ground that it will strike is marked."""

    blow: Blow
    at: Point
    radius: float
    marked_at: int
    lands_at: int


@dataclass(frozen=True, slots=True)
class Vision:
    """Land that a spell or a scripted event keeps in sight."""

    at: Point
    radius: float
    until: int


@dataclass(frozen=True, slots=True)
class Remains:
    """Where a monster was seen to die."""

    id: int
    kind: str
    at: Point


@dataclass(frozen=True, slots=True)
class Grave:
    id: int
    kind: str
    hero: Hero
    at: Point
    tick: int


class FindState(StrEnum):
    HIDDEN = "hidden"
    OPEN = "open"
    WON = "won"
    LOST = "lost"


@dataclass(slots=True)
class Find:
    id: int
    kind: FindKind
    at: Point
    guards: list[int]
    """The ids of the monsters that guard it, or of the lair over it."""
    state: FindState = FindState.HIDDEN
    found_at: int = 0
    cleared_by: Owner = NEUTRAL
    """Who killed its last guard."""


@dataclass(slots=True)
class Tally:
    heroes_hired: int = 0
    heroes_lost: int = 0
    monsters_killed: int = 0
    lairs_destroyed: int = 0
    bounties_won: int = 0
    buildings_lost: int = 0
    collectors_lost: int = 0
    heroes_left: int = 0
    caravan_trips: int = 0
    caravans_lost: int = 0
    workers_lost: int = 0
    buildings_raised: int = 0
    bounties_posted: int = 0
    from_afar: int = 0
    """The gold that has been brought in from tills far from the castle."""
    spoils: int = 0
    """The gold that its heroes have taken from other crowns' carriers."""


@dataclass(frozen=True, slots=True)
class UnseenFall:
    """Something that a goal names, and that was lost out of a crown's sight."""

    kind: str
    name: str
    owner: Owner
    area: Rect
    """A sight of any of these tiles tells of it."""
    is_a_lair_to_clear: bool
