"""How two crowns stand to each other."""

from game.content.fields import Choice, definition
from game.content.owners import CrownNumber


class Stance(Choice):
    PEACE = "peace"
    """They leave each other alone, and keep their gates shut."""
    WAR = "war"
    """Their heroes, guards and towers fight, and bounties and spells can be aimed at each other."""
    ALLIED = "allied"
    """They share their sight, their gates and their victory."""


@definition
class Relation:
    """The stance between two crowns. It is the same from both sides."""

    with_: CrownNumber
    """The number of the other crown."""
    is_: Stance
    """How they stand."""
    of: CrownNumber | None = None
    """The number of the first crown. If left out, it is the player, or in an event the crown whose
    event it is."""

    def pair(self, usual: int) -> tuple[int, int]:
        """The two crowns, the lower number first. `usual` stands in for a missing `of`."""
        one = self.of or usual
        return min(one, self.with_), max(one, self.with_)
