"""Who a thing belongs to: a crown, the monsters or no one."""

from typing import TypeAlias

from game import limits

Owner: TypeAlias = int
"""Crowns are numbered from 1, as in a map's `owner` property."""

NEUTRAL: Owner = 0
FIRST_CROWN: Owner = 1
MONSTERS: Owner = limits.CROWNS + 1
OWNERS = MONSTERS + 1
"""The number of possible owners, which is the size of the hostility table."""
