"""Tills that burn their gold to strike at foes."""

from game.rules.kingdom.boons.holding import boon_of
from game.rules.kingdom.combat.effects import take_effect, touched
from game.rules.kingdom.combat.effects.rule import Use
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import pay_out
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Blow, Origin
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.movement.senses import monsters_seen_near
from game.rules.kingdom.world import World


def loose_bolts(world: World, crown: Crown) -> None:
    """The tills' turns are spread over the ticks by id."""
    if not (boon := boon_of(world, crown, lambda it: it.bolts)):
        return
    shrine, terms = boon
    for building in world.town(crown):
        if (world.tick + building.id) % terms.every_ticks or building.till.gold < terms.gold:
            continue
        area = building.footprint
        near = monsters_seen_near(world, crown, area.centre, terms.reach + area.width)
        in_reach = (it for it in near if area.gap(world.position(it)) <= terms.reach)
        if foe := next(filter(world.hp, in_reach), None):
            at, blow = world.position(foe), Blow(building.id, 0, crown.id, origin=Origin.TRIGGER)
            pay_out(world, building.till, terms.gold, Flow.LOST)
            emit(world, Event(EventKind.BOLT_STRUCK, at, foe.id, shrine), crown.id)
            use = Use(world, terms.effect, blow, building, at)
            take_effect(use, touched(use, foe))
