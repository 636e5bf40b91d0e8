"""Telling the collectors how to go about their rounds."""

from dataclasses import dataclass

from game.content.definitions.tuning.treasury import TaxPolicy
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.commands.construction import own_building
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class SetTaxPolicy(Command):
    """Set the threshold and the caution. Each must be that of one of the named policies."""

    threshold: int
    caution: float

    def objection(self, world: World, crown: Crown) -> Why | None:
        named = world.rules.taxes.policies
        thresholds, cautions = [it.threshold for it in named], [it.caution for it in named]
        return (
            None if self.threshold in thresholds and self.caution in cautions else Why.NOT_OFFERED
        )

    def apply(self, world: World, crown: Crown) -> None:
        crown.policy = TaxPolicy(threshold=self.threshold, caution=float(self.caution))


@dataclass(frozen=True)
class _TillCommand(Command):
    building: int
    on: bool

    def objection(self, world: World, crown: Crown) -> Why | None:
        if not (building := own_building(world, crown, self.building)):
            return Why.GONE
        if not world.building_type(building).till:
            return Why.NOT_OFFERED
        return None if building.level else Why.UNFINISHED


@dataclass(frozen=True)
class SetOnRounds(_TillCommand):
    def apply(self, world: World, crown: Crown) -> None:
        world.buildings[self.building].off_rounds = not self.on


@dataclass(frozen=True)
class SetUrgent(_TillCommand):
    def apply(self, world: World, crown: Crown) -> None:
        world.buildings[self.building].urgent = self.on
