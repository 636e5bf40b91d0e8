"""Cheats for testing a level. They are commands, so that a replay repeats them."""

from dataclasses import dataclass

from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import receive
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.movement.sight import look_around
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class LiftFog(Command):
    lifted: bool

    def objection(self, world: World, crown: Crown) -> Why | None:
        return None

    def apply(self, world: World, crown: Crown) -> None:
        crown.fog_lifted = self.lifted
        look_around(world, crown)


@dataclass(frozen=True)
class AddGold(Command):
    gold: int

    def objection(self, world: World, crown: Crown) -> Why | None:
        return None if self.gold > 0 else Why.TOO_LITTLE

    def apply(self, world: World, crown: Crown) -> None:
        receive(world, crown, self.gold, Flow.LUCK)
