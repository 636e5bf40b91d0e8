"""Modifiers: the one way that statuses, items, traits, research and difficulty change a figure."""

from typing import Annotated

from game.content.fields import Amount, Choice, Points, definition
from game.content.ranges import Range


class DamageKind(Choice):
    """A kind of damage, which a unit or a building can resist or be weak to."""

    STEEL = "steel"
    ARROW = "arrow"
    FIRE = "fire"
    FROST = "frost"
    HOLY = "holy"
    VENOM = "venom"


class Stat(Choice):
    """A figure that can be modified."""

    HP = "hp"
    """The full health of a unit or a building."""
    ATTACK = "attack"
    """The attack of a unit's or a building's weapon."""
    DEFENCE = "defence"
    """The defence of a unit or a building."""
    REACH = "reach"
    """The reach of a unit's or a building's weapon, in tiles."""
    SIGHT = "sight"
    """The sight of a unit or a building, in tiles."""
    DAMAGE_TAKEN = "damage_taken"
    """The damage that a unit or a building takes, in per cent, so `add: -20` takes a fifth off."""
    SPEED = "speed"
    """A unit's speed, in tiles a tick."""
    SIEGE = "siege"
    """A unit's damage to buildings, in per cent of its attack."""
    COURAGE = "courage"
    """A hero's courage."""
    GREED = "greed"
    """A hero's greed."""
    LUCK = "luck"
    """The factor on gold that a hero finds."""
    LOOT = "loot"
    """The gold that a monster drops."""
    EXPERIENCE = "experience"
    """What a hero gains, or what a monster is worth."""
    INCOME = "income"
    """A building's gold a minute."""
    PRICE = "price"
    """The price of a hero, a building other than a wall, a spell or research, or of a
    claim on a holding."""
    RAIDS = "raids"
    """The strength of the raids that a holding draws. At 0 none come."""
    SPELL_RANGE = "spell_range"
    """The crown's spell range, in tiles. It takes no `of`."""
    RESURRECTION_PRICE = "resurrection_price"
    """What the crown pays to raise a hero. It takes no `of`."""
    TAX_SHARE = "tax_share"
    """The crown's share of what heroes spend and find, in per cent. It takes no `of`."""
    TILL_CAPACITY = "till_capacity"
    """The most gold that a till holds. It takes no `of`."""
    LOAD = "load"
    """The most gold that a collector carries. It takes no `of`."""
    PLACES = "places"
    """The heroes that each guild houses, never fewer than one. It takes no `of`."""
    RECRUIT_LEVEL = "recruit_level"
    """The level at which new heroes start. It takes no `of`."""
    TRADE_PAY = "trade_pay"
    """What a caravan's trip pays. It takes no `of`."""


class Group(Choice):
    """A word in a modifier's `of` that stands for many kinds."""

    HEROES = "heroes"
    FOLLOWERS = "followers"
    CARRIERS = "carriers"
    VILLAGERS = "villagers"
    MONSTERS = "monsters"
    BUILDINGS = "buildings"
    HOLDINGS = "holdings"
    LAIRS = "lairs"
    SPELLS = "spells"
    RESEARCH = "research"


_SHARED = Stat.HP, Stat.ATTACK, Stat.DEFENCE, Stat.REACH, Stat.SIGHT, Stat.DAMAGE_TAKEN
_TEMPER = Stat.COURAGE, Stat.GREED, Stat.LUCK
UNIT_STATS = (*_SHARED, Stat.SPEED, Stat.SIEGE, *_TEMPER, Stat.LOOT, Stat.EXPERIENCE)
BUILDING_STATS = (*_SHARED, Stat.INCOME)
CROWN_STATS = (
    Stat.SPELL_RANGE,
    Stat.RESURRECTION_PRICE,
    Stat.TAX_SHARE,
    Stat.TRADE_PAY,
    Stat.TILL_CAPACITY,
    Stat.LOAD,
    Stat.PLACES,
    Stat.RECRUIT_LEVEL,
)


@definition
class Modifier:
    """A figure is its base plus every `add`, times every `percent`."""

    figure: Stat
    """What it changes."""
    add: Points = 0.0
    """Added to the figure, once for each point of a status's strength, and for each copy of an
    item."""
    percent: Annotated[Amount, Range(most=100_000)] = 100.0
    """The figure becomes this many per cent of what it was: 150 adds a half."""
    damage: DamageKind | None = None
    """For `damage_taken`, the one kind of damage that it applies to."""
    of: tuple[str, ...] = ()
    """For research, a charter, a building or a difficulty: the ids or groups that it changes.

    The groups are heroes, followers, carriers, villagers, monsters, buildings, holdings, lairs,
    spells and research. A holding is a building too.
    """
