"""Who a thing belongs to: a crown, the monsters or no one."""

from typing import TypeAlias

from game import limits
from game.content import owners

Owner: TypeAlias = int
"""Crowns are numbered from 1, as in a map's `owner` property."""

NEUTRAL: Owner = owners.NEUTRAL
FIRST_CROWN: Owner = owners.PLAYER
MONSTERS: Owner = limits.CROWNS + 1
OWNERS = MONSTERS + 1
"""The number of possible owners, which is the size of the hostility table."""
