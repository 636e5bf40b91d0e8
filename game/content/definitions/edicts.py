"""Modifiers that hold for a whole kingdom, for a time."""

from game.content.definitions.modifiers import Modifier
from game.content.fields import Count, Several, Text, definition


@definition
class Edict:
    """A change to a crown's figures, which a step of a script can `proclaim`."""

    name: Text
    """The name that the player sees."""
    art: str = "crown"
    """Its icon: a stock one, or a PNG in `sprites`, without `.png`."""
    seconds: Count = 0
    """How long it holds. If left out, it holds until a step `repeal`s it."""
    modifiers: Several[Modifier]
    """What it changes, written as for research."""
