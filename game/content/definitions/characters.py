"""The people who speak in a story."""

from game.content.fields import Text, definition


@definition
class Speaker:
    """Someone who can speak in a dialogue."""

    name: Text
    """Shown over their words."""
    title: Text = ""
    """Shown after the name, such as `Reeve of the ford`."""
    portrait: str = ""
    """A picture in `portraits`, without the suffix, a stock portrait, or the `art` of a unit."""
    voice: str = ""
    """What is heard as they speak: a stock voice, one in `sounds/calls`, or any one sound."""
