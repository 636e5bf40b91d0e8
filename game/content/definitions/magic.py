"""Definitions of skills, crown spells and research."""

from game.content.fields import Choice, Count, Few, Percent, Percentage, Positive, Tiles, definition


class Aim(Choice):
    FOE = "foe"
    FRIEND = "friend"
    SELF = "self"


@definition
class Effect:
    """What a skill or a spell does to each unit that it touches."""

    radius: Tiles = 0.0
    """Round whoever it is aimed at. With none, it touches that one alone."""
    attack: Count = 0
    attack_percent: Percentage = 0
    """Of its user's own attack, and added to `attack`."""
    drains_percent: Percent = 0
    """Of the damage done, which heals its user."""
    heals: Count = 0
    shields: Count = 0
    """The damage that is soaked up."""
    fury: Count = 0
    """Added to attack."""
    hastens: bool = False
    slows: bool = False
    reveals: bool = False
    """The land within its radius is kept in sight."""
    ticks: Count = 0
    """How long all but damage and healing last."""

    @property
    def is_hostile(self) -> bool:
        return bool(self.attack or self.attack_percent or self.slows)


@definition
class Summoning:
    unit: str
    most: Few = 1
    """How many its summoner can keep at once."""


@definition
class Skill:
    """A unit uses one by itself, in place of a blow, whenever it would do good."""

    name: str
    description: str = ""
    art: str
    aim: Aim = Aim.FOE
    effect: Effect = Effect()
    summons: Summoning | None = None
    reach: Tiles = 0.0
    """How far off a friend may be. A foe must be within the reach of the weapon."""
    projectile: str = ""
    """Replaces the weapon's."""
    burns: bool = False
    """It is drawn with flames."""
    cooldown_ticks: Positive
    worth_percent: Percentage = 5
    """How much stronger it makes its user seem, when a fight is sized up."""


@definition
class Spell:
    name: str
    description: str = ""
    art: str
    price: Count
    cooldown_ticks: Count = 0
    effect: Effect


@definition
class Bonus:
    attack: Count = 0
    defence: Count = 0
    hp: Count = 0
    speed_percent: Percentage = 0


@definition
class Research:
    name: str
    description: str = ""
    art: str = "research"
    price: Count
    seconds: Positive
    needs_level: Positive = 1
    """Of the building where it is done."""
    heroes: Bonus = Bonus()
    followers: Bonus = Bonus()
    carriers: Bonus = Bonus()
    building_attack: Count = 0
    building_defence: Count = 0
    spell_range: Tiles = 0.0
    resurrection_discount_percent: Percent = 0
