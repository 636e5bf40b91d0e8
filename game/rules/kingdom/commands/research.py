"""Starting and stopping research."""

from dataclasses import dataclass

from game.content.definitions.modifiers import Group
from game.content.definitions.source import Source
from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.combat.modifiers import price_for
from game.rules.kingdom.commands.command import Command, Why, why_locked
from game.rules.kingdom.commands.construction import own_building
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import spend
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.town.research import refund_research
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class StartResearch(Command):
    building: int
    research: str

    def objection(self, world: World, crown: Crown) -> Why | None:
        if not (building := own_building(world, crown, self.building)):
            return Why.GONE
        if self.research not in world.building_type(building).research:
            return Why.NOT_OFFERED
        if self.research in crown.researched:
            return Why.KNOWN_ALREADY
        if building.level < world.content.research[self.research].needs_level:
            return Why.LEVEL_TOO_LOW if building.level else Why.UNFINISHED
        if why := why_locked(world, crown, self):
            return why
        begun = any(each.research == self.research for each in world.town(crown))
        return Why.BUSY if building.research or begun else None

    def price(self, world: World, crown: Crown) -> int:
        price = world.content.research[self.research].price
        return price_for(world, crown, Group.RESEARCH, self.research, price)

    def apply(self, world: World, crown: Crown) -> None:
        spend(world, crown, self.price(world, crown), Flow.RESEARCH, self.research)
        building = world.buildings[self.building]
        seconds = world.content.research[self.research].seconds
        building.research, building.research_paid = self.research, self.price(world, crown)
        building.research_done_at = world.tick + seconds * TICKS_PER_SECOND

    @property
    def buys(self) -> Source:
        return Source("research", self.research)


@dataclass(frozen=True)
class CancelResearch(Command):
    building: int

    def objection(self, world: World, crown: Crown) -> Why | None:
        building = own_building(world, crown, self.building)
        return None if building and building.research else Why.GONE

    def apply(self, world: World, crown: Crown) -> None:
        refund_research(world, world.buildings[self.building])
