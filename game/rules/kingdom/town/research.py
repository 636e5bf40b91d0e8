"""Finishes or abandons research."""

from game.rules.kingdom.combat.refit import refitting, things_of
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
            with refitting(world, things_of(world, crown.id)):
                crown.researched.append(name)
            at = building.footprint.centre
            emit(world, Event(EventKind.RESEARCHED, at, building.id, name), crown.id)


def refund_research(world: World, building: Building) -> None:
    if building.research:
        receive(world, world.crown_of(building), building.research_paid, Flow.REFUNDS)
        building.research = ""
