"""Starting and stopping research."""

from dataclasses import dataclass

from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.commands.construction import own_building
from game.rules.kingdom.gold import spend
from game.rules.kingdom.research import refund_research
from game.rules.kingdom.state import Kingdom


@dataclass(frozen=True)
class StartResearch(Command):
    building: int
    research: str

    def objection(self, kingdom: Kingdom) -> Why | None:
        if not (building := own_building(kingdom, self.building)):
            return Why.GONE
        if self.research not in kingdom.building_type(building).research:
            return Why.NOT_OFFERED
        if self.research in kingdom.researched:
            return Why.KNOWN_ALREADY
        if building.level < kingdom.content.research[self.research].needs_level:
            return Why.LEVEL_TOO_LOW if building.level else Why.UNFINISHED
        begun = any(each.research == self.research for each in kingdom.town())
        return Why.BUSY if building.research or begun else None

    def price(self, kingdom: Kingdom) -> int:
        return kingdom.content.research[self.research].price

    def apply(self, kingdom: Kingdom) -> None:
        spend(kingdom, self.price(kingdom), Flow.RESEARCH, self.research)
        building = kingdom.buildings[self.building]
        seconds = kingdom.content.research[self.research].seconds
        building.research = self.research
        building.research_done_at = kingdom.tick + seconds * TICKS_PER_SECOND


@dataclass(frozen=True)
class CancelResearch(Command):
    building: int

    def objection(self, kingdom: Kingdom) -> Why | None:
        building = own_building(kingdom, self.building)
        return None if building and building.research else Why.GONE

    def apply(self, kingdom: Kingdom) -> None:
        refund_research(kingdom, kingdom.buildings[self.building])
