"""Fallen heroes who get up and fight on."""

from game.content.definitions.effects import SUMMONED
from game.rules.kingdom.boons.holding import boon_of
from game.rules.kingdom.combat.might import size_up
from game.rules.kingdom.combat.statuses import give_status
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.abilities import HeldStatus
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.town.census import admits
from game.rules.kingdom.town.population import add_unit
from game.rules.kingdom.world import World


def raise_revenant(world: World, crown: Crown, fallen: Unit) -> None:
    boon = boon_of(world, crown, lambda it: it.revenants)
    if not (boon and fallen.hero and admits(world, boon[1].unit)):
        return
    terms, at = boon[1], world.grid_for(crown).nearest_open(world.position(fallen))
    risen, until = add_unit(world, crown.id, terms.unit, at), world.tick + terms.ticks
    give_status(world, risen, HeldStatus(SUMMONED, 1, until, 0, crown.id))
    if terms.status:
        give_status(world, risen, HeldStatus(terms.status, fallen.hero.level, until, 0, crown.id))
    size_up(world, risen)
    emit_about(world, risen, EventKind.ROSE_AGAIN)
