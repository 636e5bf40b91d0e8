"""What a modder may do while trying a level out. They are commands, so that a replay holds."""

from dataclasses import dataclass

from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.gold import receive
from game.rules.kingdom.sight import look_around
from game.rules.kingdom.state import Kingdom


@dataclass(frozen=True)
class LiftFog(Command):
    lifted: bool

    def objection(self, kingdom: Kingdom) -> Why | None:
        return None

    def apply(self, kingdom: Kingdom) -> None:
        kingdom.fog_lifted = self.lifted
        look_around(kingdom)


@dataclass(frozen=True)
class AddGold(Command):
    gold: int

    def objection(self, kingdom: Kingdom) -> Why | None:
        return None if self.gold > 0 else Why.TOO_LITTLE

    def apply(self, kingdom: Kingdom) -> None:
        receive(kingdom, self.gold, Flow.LUCK)
