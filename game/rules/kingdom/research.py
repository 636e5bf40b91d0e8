"""Research coming to its end, finished or not."""

from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.entities import Building
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.gold import receive
from game.rules.kingdom.remedies import heal
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.stats import bonus_for


def finish_research(kingdom: Kingdom) -> None:
    for building in kingdom.town():
        if building.research and kingdom.tick >= building.research_done_at:
            name, building.research = building.research, ""
            kingdom.researched.append(name)
            for unit in kingdom.units.values():
                if bonus := bonus_for(kingdom.content.research[name], kingdom.unit_type(unit).role):
                    heal(kingdom, unit, bonus.hp)
            at = building.footprint.centre
            kingdom.events.append(Event(Happening.RESEARCHED, at, building.id, name))


def refund_research(kingdom: Kingdom, building: Building) -> None:
    if building.research:
        receive(kingdom, kingdom.content.research[building.research].price, Flow.REFUNDS)
        building.research = ""
