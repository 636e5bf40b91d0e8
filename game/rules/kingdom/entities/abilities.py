"""The statuses, modifiers and triggers that one unit or building has, and the figures they give."""

from dataclasses import dataclass
from typing import NamedTuple

from game.content.definitions.effects import Trigger, When
from game.content.definitions.modifiers import DamageKind, Modifier
from game.content.definitions.source import Source
from game.content.definitions.statuses import StatusFlag
from game.content.definitions.units import Character, Prey, Weapon
from game.rules.kingdom.entities.owners import Owner

FLAG_BITS = {flag: 1 << place for place, flag in enumerate(StatusFlag)}
"""Each flag's bit in `Bodies.flags`. Saves hold these, so a new flag goes at the end."""
STUNNED, ROOTED, AFRAID, CHARMED, HIDDEN, FLEETING, UNDERGROUND = FLAG_BITS.values()
UNTARGETED = CHARMED | HIDDEN
"""Its enemies do not attack a unit that has one of these."""


class HeldStatus(NamedTuple):
    name: str
    strength: int
    until: int
    giver: int
    """The id of the unit or building that gave it; 0 for a spell."""
    givers_owner: Owner


class Applied(NamedTuple):
    """A modifier that is in force, and where it comes from."""

    modifier: Modifier
    source: Source | None
    """None for what a hero has gained by its levels."""
    times: int = 1


class Armed(NamedTuple):
    """A trigger that a bearer has, and where it comes from."""

    trigger: Trigger
    source: Source
    name: str

    @property
    def key(self) -> str:
        """Its key in the bearer's `triggers_ready_at`."""
        return f"{self.source.table} {self.source.id} {self.name}"


@dataclass(frozen=True, slots=True)
class Stats:
    """The figures of a unit or a building, after all modifiers. They are never saved."""

    max_hp: int
    defence: int
    weapon: Weapon | None
    sight: float
    damage_taken: dict[DamageKind, float]
    """The factor for each kind of damage for which it is not 1."""
    modifiers: tuple[Applied, ...]
    triggers: dict[When, tuple[Armed, ...]]

    @property
    def attack(self) -> int:
        return self.weapon.attack if self.weapon else 0


@dataclass(frozen=True, slots=True)
class BuildingStats(Stats):
    income: int


@dataclass(frozen=True, slots=True)
class UnitStats(Stats):
    speed: float
    """Tiles a tick on grass, before the limit that holds for everyone."""
    prey: Prey
    character: Character
    loot: int
    experience: int
    """What killing it is worth."""
    cures: int
    """The health that it carries in potions."""
    skills: tuple[str, ...]
    """Its skills, in the order that they were learnt."""
    aids: tuple[str, ...]
    """The skills that are not for foes, in the order that they are tried."""
    healing_reach: float
    leap: float
    """How far its longest leap at a foe carries it."""
    prowess: float
    """Its might, divided by the square root of health times attack."""
