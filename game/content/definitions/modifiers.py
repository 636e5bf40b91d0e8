"""Modifiers: the one way that statuses, items, traits, research and difficulty change a figure."""

from typing import Annotated

from game.content.fields import Amount, Choice, Points, definition
from game.content.ranges import Range


class DamageKind(Choice):
    STEEL = "steel"
    ARROW = "arrow"
    FIRE = "fire"
    FROST = "frost"
    HOLY = "holy"
    VENOM = "venom"


class Stat(Choice):
    """A figure that can be modified."""

    HP = "hp"
    ATTACK = "attack"
    DEFENCE = "defence"
    REACH = "reach"
    SIGHT = "sight"
    DAMAGE_TAKEN = "damage_taken"
    SPEED = "speed"
    SIEGE = "siege"
    COURAGE = "courage"
    GREED = "greed"
    LUCK = "luck"
    LOOT = "loot"
    EXPERIENCE = "experience"
    INCOME = "income"
    PRICE = "price"
    SPELL_RANGE = "spell_range"
    RESURRECTION_PRICE = "resurrection_price"
    TAX_SHARE = "tax_share"
    TRADE_PAY = "trade_pay"


class Group(Choice):
    """A word in a modifier's `of` that stands for many kinds."""

    HEROES = "heroes"
    FOLLOWERS = "followers"
    CARRIERS = "carriers"
    VILLAGERS = "villagers"
    MONSTERS = "monsters"
    BUILDINGS = "buildings"
    LAIRS = "lairs"
    SPELLS = "spells"
    RESEARCH = "research"


_SHARED = Stat.HP, Stat.ATTACK, Stat.DEFENCE, Stat.REACH, Stat.SIGHT, Stat.DAMAGE_TAKEN
_TEMPER = Stat.COURAGE, Stat.GREED, Stat.LUCK
UNIT_STATS = (*_SHARED, Stat.SPEED, Stat.SIEGE, *_TEMPER, Stat.LOOT, Stat.EXPERIENCE)
BUILDING_STATS = (*_SHARED, Stat.INCOME)
CROWN_STATS = Stat.SPELL_RANGE, Stat.RESURRECTION_PRICE, Stat.TAX_SHARE, Stat.TRADE_PAY


@definition
class Modifier:
    """A figure is its base plus every `add`, times every `percent`."""

    figure: Stat
    add: Points = 0.0
    """It counts once for each point of a status's strength, and for each copy of an item."""
    percent: Annotated[Amount, Range(most=100_000)] = 100.0
    damage: DamageKind | None = None
    """For `damage_taken`, the one kind of damage that it applies to."""
    of: tuple[str, ...] = ()
    """For research, a building or a difficulty: the ids or groups whose figure it changes.

    The groups are heroes, followers, carriers, villagers, monsters, buildings, lairs, spells and
    research.
    """
