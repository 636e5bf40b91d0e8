"""Research coming to its end, finished or not."""

from game.rules.kingdom.combat.healing import heal
from game.rules.kingdom.combat.stats import bonus_for
from game.rules.kingdom.economy.gold import receive
from game.rules.kingdom.entities import Building
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.world import World


def finish_research(world: World) -> None:
    for building in world.town():
        if building.research and world.tick >= building.research_done_at:
            name, building.research = building.research, ""
            world.researched.append(name)
            for unit in world.units.values():
                if bonus := bonus_for(world.content.research[name], world.unit_type(unit).role):
                    heal(world, unit, bonus.hp)
            at = building.footprint.centre
            world.events.append(Event(EventKind.RESEARCHED, at, building.id, name))


def refund_research(world: World, building: Building) -> None:
    if building.research:
        receive(world, world.content.research[building.research].price, Flow.REFUNDS)
        building.research = ""
