"""The keys by which one building, spell or research depends on another."""

from game.content.fields import Text, definition


@definition
class Unlockable:
    """A crown has a building that is finished, research that is done, and a spell once cast."""

    name: Text
    """The name that the player sees."""
    requires: tuple[str, ...] = ()
    """Ids or granted words, all of which the crown must have: a finished building, finished
    research, or a spell that it has cast."""
    excludes: tuple[str, ...] = ()
    """Ids or granted words. Whichever of the two is begun first shuts the other out."""
    grants: tuple[str, ...] = ()
    """Ids that are locked until the crown has this, or words for others to require or exclude."""
