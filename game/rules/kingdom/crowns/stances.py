"""Making war, peace and alliances in a running game."""

from game.content.stances import Stance
from game.rules.kingdom.ai.scheduler import wake
from game.rules.kingdom.combat.refit import things_of
from game.rules.kingdom.crowns.disengaging import break_off, clear_gateways, drop_friendly_shots
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Owner, Unit
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.heroes.bounties import call_off_lapsed
from game.rules.kingdom.movement.senses import find_nearest_enemies
from game.rules.kingdom.movement.sight import look_around
from game.rules.kingdom.world import World

_NEWS = {
    Stance.WAR: EventKind.WAR_BEGAN,
    Stance.PEACE: EventKind.PEACE_MADE,
    Stance.ALLIED: EventKind.ALLIANCE_MADE,
}


def change_stance(world: World, one: Owner, other: Owner, stance: Stance) -> None:
    """Only the two crowns are told. Nothing happens if either is out of the game."""
    before = world.stance(one, other)
    if before is stance or world.is_out(one) or world.is_out(other):
        return
    world.set_stance(one, other, stance)
    is_a_parting = (before, stance) == (Stance.ALLIED, Stance.PEACE)
    news = EventKind.ALLIANCE_ENDED if is_a_parting else _NEWS[stance]
    for crown, neighbour in ((world.crowns[one], other), (world.crowns[other], one)):
        people = [it for it in things_of(world, crown.id) if isinstance(it, Unit)]
        theirs = {it.id: it for it in things_of(world, neighbour)}
        if before is Stance.WAR:
            break_off(world, people, theirs)
            drop_friendly_shots(world, theirs)
            call_off_lapsed(world, crown)
        elif before is Stance.ALLIED:
            clear_gateways(world, theirs.values())
        for unit in people:
            wake(world, unit)
        look_around(world, crown)
        emit(world, Event(news, amount=neighbour), crown.id)
    find_nearest_enemies(world)
