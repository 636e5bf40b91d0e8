"""Computer players. They see what a player sees, through queries, and act only by commands."""

from collections.abc import Callable, Iterable
from functools import partial

from game.rulers import steward
from game.rules.kingdom.commands import Command
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Build
from game.rules.kingdom.view import CrownView

Ruler = Callable[[CrownView, dict[str, int]], Iterable[Command]]
"""Asked before each tick, with its saved memory. Each command is applied as it is yielded."""


def _posts_a_bounty(view: CrownView, command: Command) -> bool:
    return isinstance(command, PostBounty)


def _builds_a_shop(view: CrownView, command: Command) -> bool:
    return isinstance(command, Build) and view.content.buildings[command.kind].has_customers


RULERS: dict[str, Ruler] = {
    "steward": steward.rule,
    "idle": lambda view, memory: (),
    # To measure what each is worth.
    "no_bounties": partial(steward.rule, barred=_posts_a_bounty),
    "no_shops": partial(steward.rule, barred=_builds_a_shop),
}
