"""Taking one of the charters on offer."""

from dataclasses import dataclass

from game.rules.kingdom.charters.terms import take_charter
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class TakeCharter(Command):
    charter: str

    def objection(self, world: World, crown: Crown) -> Why | None:
        return None if self.charter in crown.charters.on_offer else Why.NOT_OFFERED

    def apply(self, world: World, crown: Crown) -> None:
        take_charter(world, crown, self.charter)
