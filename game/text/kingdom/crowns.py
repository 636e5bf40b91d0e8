"""The crowns' names, which follow their colours."""

from game.rules.kingdom.entities import FIRST_CROWN, Owner
from game.text import _, mark

_NAMES = (
    mark("The Blue Crown"),
    mark("The Violet Crown"),
    mark("The Amber Crown"),
    mark("The White Crown"),
)


def crown_name(owner: Owner) -> str:
    return _(_NAMES[owner - FIRST_CROWN])
