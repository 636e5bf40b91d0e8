"""Planting, raising and taking down keep-away flags."""

from dataclasses import dataclass

from game.content.geometry import Point
from game.rules.kingdom.ai.decisions.flag_evaluation import FlagEvaluation
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import transfer
from game.rules.kingdom.entities import KeepAway
from game.rules.kingdom.entities.accounts import Account, Flow, Holder
from game.rules.kingdom.heroes.keep_away import take_down
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class PlantKeepAway(Command):
    gold: int
    spot: Point

    def objection(self, world: World, crown: Crown) -> Why | None:
        if self.gold < world.rules.keep_away.least:
            return Why.BELOW_THE_LEAST
        return None if world.level.bounds.holds(self.spot) else Why.OFF_MAP

    def price(self, world: World, crown: Crown) -> int:
        return self.gold

    def draft(self, world: World, crown: Crown, flag_id: int) -> KeepAway:
        """The flag that this would plant, with nothing in it yet."""
        rules, spot = world.rules.keep_away, (float(self.spot[0]), float(self.spot[1]))
        pot = Account(Holder.BOUNTY, crown.id)
        return KeepAway(flag_id, spot, rules.radius, world.tick + rules.ticks, pot)

    def apply(self, world: World, crown: Crown) -> None:
        flag = self.draft(world, crown, world.new_id())
        crown.keep_aways[flag.id] = flag
        _pay_into(world, crown, flag, self.gold)


@dataclass(frozen=True)
class RaiseKeepAway(Command):
    flag: int
    gold: int

    def objection(self, world: World, crown: Crown) -> Why | None:
        if self.flag not in crown.keep_aways:
            return Why.GONE
        return Why.BELOW_THE_LEAST if self.gold <= 0 else None

    def price(self, world: World, crown: Crown) -> int:
        return self.gold

    def apply(self, world: World, crown: Crown) -> None:
        _pay_into(world, crown, crown.keep_aways[self.flag], self.gold)


@dataclass(frozen=True)
class RemoveKeepAway(Command):
    flag: int

    def objection(self, world: World, crown: Crown) -> Why | None:
        return None if self.flag in crown.keep_aways else Why.GONE

    def apply(self, world: World, crown: Crown) -> None:
        take_down(world, crown, crown.keep_aways[self.flag])


def _pay_into(world: World, crown: Crown, flag: KeepAway, gold: int) -> None:
    transfer(world, crown.treasury, flag.pot, gold, Flow.BOUNTIES)
    FlagEvaluation(world, crown, flag).answer()
