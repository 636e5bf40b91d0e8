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
    """A stock portrait, the `art` of a unit, or a PNG in `sprites`, without `.png`."""
    voice: str = ""
    """The voice that is heard when they speak."""
