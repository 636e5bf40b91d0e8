"""Relics: items of which a game has only one each."""

from game.content.definitions.effects import Triggers
from game.content.definitions.modifiers import Modifier
from game.content.definitions.units import UnitType
from game.content.fields import Count, Text, definition


@definition
class Relic:
    """An item of which a game has only one. It works only for a hero who bears it."""

    name: Text
    """The name that the player sees, written as in a sentence, such as "the Grail"."""
    description: Text = ""
    """What the player reads in its tooltip and in the handbook."""
    art: str = "relic"
    """Its icon: a stock one, or a PNG in `sprites`, without `.png`."""
    worth: Count = 400
    """It tempts a hero as much as this much gold in a chest."""
    classes: tuple[str, ...] = ()
    """Ids of the heroes who can bear it. Others leave it lying. If left out, every hero can."""
    modifiers: tuple[Modifier, ...] = ()
    """Changes to its bearer's figures."""
    triggers: Triggers = ()
    """What it does by itself for its bearer, and when."""

    def suits(self, kind: str, unit: UnitType) -> bool:
        """Whether a hero of this kind can bear it."""
        return not self.classes or (unit.variant_of or kind) in self.classes
