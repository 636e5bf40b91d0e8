"""Computer players. They see what a player sees, through queries, and act only by commands."""

from collections.abc import Callable, Iterable
from functools import partial

from game.content.ruler_files import built_in_rulers
from game.content.rulers import RulerType
from game.rulers import steward
from game.rules.kingdom.commands import Command
from game.rules.kingdom.view import CrownView

Ruler = Callable[[CrownView, dict[str, int]], Iterable[Command]]
"""Asked before each tick, with its saved memory. Each command is applied as it is yielded."""


def ruler_of(ruler: str | RulerType) -> Ruler:
    """The player that a ruler file describes. A string is the id of a built-in one."""
    return RULERS[ruler] if isinstance(ruler, str) else partial(steward.rule, ruler=ruler)


RULERS: dict[str, Ruler] = {name: ruler_of(it) for name, it in built_in_rulers().items()}
