"""Computer players. They see what a player sees, through queries, and act only by commands."""

from collections.abc import Callable, Iterable

from game.rulers import steward
from game.rules.kingdom.commands import Command
from game.rules.kingdom.state import Kingdom

Ruler = Callable[[Kingdom, dict[str, int]], Iterable[Command]]
"""Asked before each tick, with its saved memory. Each command is applied as it is yielded."""

RULERS: dict[str, Ruler] = {"steward": steward.rule, "idle": lambda kingdom, memory: ()}
