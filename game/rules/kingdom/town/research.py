"""Research coming to its end, finished or not."""

from game.rules.kingdom.combat.healing import heal
from game.rules.kingdom.combat.stats import bonus_for
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import receive
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Building
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.world import World


def finish_research(world: World, crown: Crown) -> None:
    for building in world.town(crown):
        if building.research and world.tick >= building.research_done_at:
            name, building.research = building.research, ""
            crown.researched.append(name)
            for unit in (it for it in world.units.values() if it.owner == crown.id):
                if bonus := bonus_for(world.content.research[name], world.unit_type(unit).role):
                    heal(world, unit, bonus.hp)
            at = building.footprint.centre
            emit(world, Event(EventKind.RESEARCHED, at, building.id, name), crown.id)


def refund_research(world: World, building: Building) -> None:
    if building.research:
        receive(
            world,
            world.crown_of(building),
            world.content.research[building.research].price,
            Flow.REFUNDS,
        )
        building.research = ""
