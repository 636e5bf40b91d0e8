"""What a hero gains beyond its class: its guild's trainings, and the enchantments that it buys."""

from typing import Annotated

from pydantic import Field

from game.content.definitions.effects import Triggers
from game.content.definitions.modifiers import Modifier
from game.content.definitions.units import Character, Weapon
from game.content.fields import Choice, Text, definition


class Peril(Choice):
    """Something that a training answers."""

    SWARMS = "swarms"
    """Monsters with little health."""
    BRUTES = "brutes"
    """Monsters with much health, and bosses."""
    ARMOUR = "armour"
    """Monsters with a high defence."""
    SHOOTERS = "shooters"
    """Monsters with missiles."""
    FLIERS = "fliers"
    """Monsters that fly."""
    AFFLICTIONS = "afflictions"
    """Monsters that give harmful statuses."""
    THIEVES = "thieves"
    """Monsters that prey on tills or carriers."""
    LAIRS = "lairs"
    """Lairs that must be destroyed."""
    SIEGES = "sieges"
    """Waves that must be held off."""


class Wielder(Choice):
    """The heroes whom an enchantment suits."""

    ANY = "any"
    """Every hero."""
    MELEE = "melee"
    """Those whose weapon has no `projectile`."""
    MISSILE = "missile"
    """Those whose weapon has one."""


@definition
class Knack:
    """A lasting change to one hero."""

    name: Text
    """The name that the player sees."""
    description: Text = ""
    """What the player reads in its tooltip and in the handbook."""
    art: str
    """Its icon: a stock one, or a PNG in `sprites`, without `.png`."""
    skills: tuple[str, ...] = ()
    """Ids of skills that the hero has, whatever its level."""
    triggers: Triggers = ()
    """What the hero does by itself, and when."""
    modifiers: tuple[Modifier, ...] = ()
    """Changes to the hero's figures."""
    character: Character = Character()
    """Its factors multiply those of the hero's class, and its points add to them."""
    weapon: Weapon | None = None
    """Replaces the weapon of the hero's class."""


@definition
class Training(Knack):
    """What a guild teaches all its members. A level of the guild lists it in `trainings`."""

    good_against: tuple[Peril, ...] = ()
    """What it answers. The player is told, and a computer ruler chooses by it."""


@definition
class Enchantment(Knack):
    """A power that a hero buys for itself. An `enchanter` lists it in `wares`."""

    suits: Wielder = Wielder.ANY
    """The heroes who can buy it."""
    colour: Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")] = "#c896ff"
    """The colour of the light that circles its bearer, in quotes, as "#80ff40"."""

    def fits(self, weapon: Weapon | None) -> bool:
        shoots = bool(weapon and weapon.projectile)
        return self.suits in (Wielder.ANY, Wielder.MISSILE if shoots else Wielder.MELEE)
