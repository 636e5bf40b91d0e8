"""Paying for a dear upgrade a part at a time."""

from dataclasses import dataclass

from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.commands.construction import Upgrade, own_building, price_of_level
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import spend
from game.rules.kingdom.entities import Building
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.town.works import construction_of
from game.rules.kingdom.world import World


def level_in_view(world: World, building: Building) -> int:
    """The lowest level that is neither built nor being built."""
    return building.level + 1 + bool(construction_of(world, building))


@dataclass(frozen=True)
class Subscribe(Command):
    """Pays one instalment of the next level. The crew begins on it once all are paid."""

    building: int

    def objection(self, world: World, crown: Crown) -> Why | None:
        if not (building := own_building(world, crown, self.building)):
            return Why.GONE
        levels, level = world.building_type(building).levels, level_in_view(world, building)
        if level > len(levels):
            return Why.TOP_LEVEL
        if not levels[level - 1].instalment:
            return Why.NOT_OFFERED
        return None if self.price(world, crown) else Why.UNFINISHED

    def price(self, world: World, crown: Crown) -> int:
        building = world.buildings[self.building]
        level = level_in_view(world, building)
        owed = price_of_level(world, crown, building, level) - building.subscribed
        return max(min(world.building_type(building).levels[level - 1].instalment, owed), 0)

    def apply(self, world: World, crown: Crown) -> None:
        building, price = world.buildings[self.building], self.price(world, crown)
        spend(world, crown, price, Flow.CONSTRUCTION, building.kind)
        building.subscribed += price


def begin_what_is_paid_for(world: World, crown: Crown) -> None:
    for building in world.index.estate(crown.id).subscribable:
        upgrade = Upgrade(building.id)
        is_due = building.subscribed and not upgrade.objection(world, crown)
        if is_due and not upgrade.price(world, crown):
            upgrade.apply(world, crown)
