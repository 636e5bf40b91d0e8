"""Paying an instalment before it falls due."""

from dataclasses import dataclass

from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.crowns.debts import next_instalment, pay
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class PayInstalment(Command):
    """Pay a goal's next instalment. The later ones keep their times."""

    goal: int
    """Its index in `all_goals`."""

    def objection(self, world: World, crown: Crown) -> Why | None:
        return None if next_instalment(world, crown, self.goal) else Why.NOTHING_DUE

    def price(self, world: World, crown: Crown) -> int:
        instalment = next_instalment(world, crown, self.goal)
        return instalment.gold if instalment else 0

    def apply(self, world: World, crown: Crown) -> None:
        instalment = next_instalment(world, crown, self.goal)
        assert instalment
        pay(world, crown, instalment)
