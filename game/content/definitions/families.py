"""Definitions of the families that monsters belong to."""

from game.content.fields import Text, definition


@definition
class Family:
    """A family of monsters, with a page in the handbook."""

    name: Text
    """The name that the player sees."""
    description: Text = ""
    """The text of its page in the handbook."""
    answer: Text = ""
    """Advice on what beats it and what does not, for the handbook and the panels."""
    art: str = "skull"
    """Its icon."""
    feuds: tuple[str, ...] = ()
    """The families that it is at war with. It is enough that one of the two says so."""
