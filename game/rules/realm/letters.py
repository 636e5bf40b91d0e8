"""The messages that a player's house keeps. Like reports, they carry data and no words."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.content.realm.level import Square
from game.rules.realm.combat.battle import Battle
from game.rules.realm.refusals import Why

KEPT = 100


class Topic(StrEnum):
    RESEARCHED = auto()
    MISSION_WON = auto()
    MISSION_LOST = auto()
    ACHIEVED = auto()
    BATTLE = auto()
    ATTACK_SIGHTED = auto()
    """`amount` is the minute at which the attack arrives."""
    HELP_ASKED = auto()
    HELP_COMING = auto()
    """`amount` is the men, here and for a host that joins."""
    INVITED = auto()
    """`subject` is the alliance's name, here and in the next three."""
    JOINED = auto()
    LEFT = auto()
    DISBANDED = auto()
    DECLINED = auto()
    """`subject` is what was asked."""
    RECALLED = auto()
    SENT_HOME = auto()
    TURNED_BACK = auto()
    CAME_HOME = auto()
    """`amount` is the loot."""
    SCATTERED = auto()
    FRIENDSHIP_OFFERED = auto()
    FELLOWSHIP_OFFERED = auto()
    FRIENDS = auto()
    UNFRIENDED = auto()
    FELLOW_JOINED = auto()
    FELLOW_LEFT = auto()
    FELLOW_STORMED = auto()
    """A fellow house has lost a stronghold to hosts."""
    GIFT = auto()


URGENT = Topic.ATTACK_SIGHTED, Topic.INVITED, Topic.HELP_ASKED, Topic.BATTLE
"""The topics that stop a player's clock."""


@dataclass(frozen=True)
class Letter:
    number: int
    """The letter's position, from 1, among all that its house has received."""
    topic: Topic
    minute: int
    house: int = 0
    """The house that the letter is from or about."""
    at: Square | None = None
    amount: int = 0
    subject: str = ""
    why: Why | None = None
    battle: Battle | None = None
