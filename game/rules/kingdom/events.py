"""What the rules tell each crown. Events carry data, never sentences."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.content.geometry import Point
from game.rules.kingdom.entities import NEUTRAL, Owner


class EventKind(StrEnum):
    HIT = auto()
    DIED = auto()
    HERO_FELL = auto()
    COLLECTOR_FELL = auto()
    RECRUITED = auto()
    LEVEL_GAINED = auto()
    POTION_DRUNK = auto()
    WARD_SPENT = auto()
    BOUGHT = auto()
    FEASTED = auto()
    LOOTED = auto()
    TILL_ROBBED = auto()
    GOLD_STOLEN = auto()
    TILL_EMPTIED = auto()
    TAXES_DELIVERED = auto()
    BOUNTY_TAKEN = auto()
    BOUNTY_WON = auto()
    BUILT = auto()
    UPGRADED = auto()
    REPAIRED = auto()
    BUILDING_ATTACKED = auto()
    BUILDING_FAILING = auto()
    BUILDING_FELL = auto()
    DEMOLISHED = auto()
    LAIR_SIGHTED = auto()
    LAIR_DESTROYED = auto()
    RAID_MUSTERING = auto()
    WAVE_COMING = auto()
    WAVE_SIGHTED = auto()
    WAVE_BEATEN = auto()
    THREAT_SCOUTED = auto()
    GOAL_MET = auto()
    GOAL_FAILED = auto()
    LODGED = auto()
    ALMS_GIVEN = auto()
    HERO_RESTLESS = auto()
    HERO_LEFT = auto()
    CARAVAN_PAID = auto()
    CARAVAN_ATTACKED = auto()
    CARAVAN_FELL = auto()
    FORTUNE = auto()
    FORTUNE_ENDED = auto()
    BOUNTY_REFUSED = auto()
    EXPEDITION_FORMED = auto()
    EXPEDITION_LEFT = auto()
    EXPEDITION_DISBANDED = auto()
    SKILL_LEARNT = auto()
    SKILL_USED = auto()
    ATTACK_MARKED = auto()
    SPELL_CAST = auto()
    SPELL_WORKED = auto()
    BOLT_STRUCK = auto()
    TILL_BLESSED = auto()
    PELT_TAKEN = auto()
    TRIGGERED = auto()
    HEALED = auto()
    SUMMONED = auto()
    ROSE_AGAIN = auto()
    TACTICS_CHANGED = auto()
    BOSS_FELL = auto()
    RESEARCHED = auto()
    CHARTERS_OFFERED = auto()
    CHARTER_TAKEN = auto()
    RESURRECTED = auto()
    STUDIED = auto()
    FIND_FOUND = auto()
    FIND_WON = auto()
    FIND_LOST = auto()
    RELIEF = auto()
    SCRIPTED = auto()
    SPOKE = auto()
    ANSWERED = auto()
    PETITIONED = auto()
    PETITION_ANSWERED = auto()
    PETITION_NEWS = auto()
    PETITION_LAPSED = auto()
    EDICT_ENDED = auto()
    GOLD_LAID = auto()
    CHARTED = auto()
    STRANGERS_COMING = auto()
    LOOK = auto()
    SOUND = auto()
    GOAL_SET = auto()
    OFFERED = auto()
    GOLD_FORFEITED = auto()
    LAND_FULL = auto()
    SITE_TAKEN = auto()
    JOINED = auto()
    SECEDED = auto()
    SITE_LOST = auto()
    CLAIM_SIGHTED = auto()
    CLAIM_FAILED = auto()
    HOLDING_THREATENED = auto()
    HOLDING_OVERRUN = auto()
    TOLL_PAID = auto()
    INSTALMENT_DUE = auto()
    INSTALMENT_SHORT = auto()
    INSTALMENT_PAID = auto()
    WAR_BEGAN = auto()
    PEACE_MADE = auto()
    ALLIANCE_MADE = auto()
    ALLIANCE_ENDED = auto()
    CROWN_FELL = auto()
    FLAG_HEEDED = auto()
    HERALD_FELL = auto()
    RELIC_SIGHTED = auto()
    RELIC_TAKEN = auto()
    RELIC_DROPPED = auto()
    RELIC_DELIVERED = auto()
    RELIC_GONE = auto()
    TRAVELLER_SET_OUT = auto()
    TRAVELLER_STRANDED = auto()
    TRAVELLER_ATTACKED = auto()
    TRAVELLER_FELL = auto()
    TRAVELLER_ARRIVED = auto()
    LOADED = auto()
    TILL_LOCKED = auto()
    SCENTED = auto()
    TITHED = auto()
    CAUGHT = auto()
    STAKE_WON = auto()
    STAKE_LOST = auto()
    ATE = auto()
    SPRANG_UP = auto()
    TRAINED = auto()
    GUILD_OUTGROWN = auto()
    ENCHANTED = auto()
    TOURNEY_BEGAN = auto()
    TOURNEY_WON = auto()
    TOURNEY_OFF = auto()
    FAIR_TOOK = auto()
    FAIR_ENDED = auto()
    THIEVES_DRAWN = auto()
    MARVEL_RAISED = auto()
    # Noted by the chronicle, not by the rules
    HINT = auto()
    BOUNTY_UNWANTED = auto()
    DEADLINE_NEAR = auto()


STANCE_EVENTS = (
    EventKind.WAR_BEGAN,
    EventKind.PEACE_MADE,
    EventKind.ALLIANCE_MADE,
    EventKind.ALLIANCE_ENDED,
)
"""The `amount` of each is the other crown."""


class Impact(StrEnum):
    """How a blow's kind of damage told on its target."""

    PLAIN = ""
    RESISTED = auto()
    WEAKNESS = auto()


@dataclass(frozen=True, slots=True)
class Event:
    kind: EventKind
    at: Point | None = None
    """None when it is heard of but not seen."""
    entity: int = 0
    subject: str = ""
    """The content id of the unit, building or item that it is about."""
    amount: int = 0
    """Gold, health, a level, a count, a crown, or a place in what a mission or a boss lists."""
    name: str = ""
    """Of a hero or a boss; a bounty's `Objection`; a failed goal's `Obstacle`; a hit's `Impact`;
    a scouted band's `ThreatKind`; a failed claim's `Why`; the seconds until an instalment or a
    deadline."""
    rival: Owner = NEUTRAL
    """The other crown that it happened to, if it did."""
