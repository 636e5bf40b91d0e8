"""What becomes of a crown that has lost, while others play on."""

from game.content.stances import Stance
from game.rules.kingdom.combat.deaths import remove_building
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.chests import drop_purse
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Outcome
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.heroes.bounties import call_off, call_off_lapsed
from game.rules.kingdom.heroes.keep_away import take_down
from game.rules.kingdom.town.population import remove_unit
from game.rules.kingdom.world import World


def retire_fallen_crowns(world: World) -> None:
    """Remove each defeated crown's buildings and people, and leave their gold on the ground."""
    for crown in world.crowns.values():
        if crown.outcome is Outcome.DEFEAT and crown.castle:
            _retire(world, crown)


def _retire(world: World, crown: Crown) -> None:
    crown.castle = 0
    for bounty in list(crown.bounties.values()):
        call_off(world, crown, bounty)
    for flag in list(crown.keep_aways.values()):
        take_down(world, crown, flag)
    for unit in [it for it in world.units.values() if it.owner == crown.id]:
        drop_purse(world, unit)
        remove_unit(world, unit)
    for building in world.holdings(crown):
        remove_building(world, building, EventKind.BUILDING_FELL)
    crown.jobs.clear()
    for other in (it for it in world.crowns.values() if it is not crown):
        world.set_stance(crown.id, other.id, Stance.PEACE)
        call_off_lapsed(world, other)
    emit(world, Event(EventKind.CROWN_FELL), crown.id)
