"""Puts edicts in force, and ends them."""

from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.combat.refit import refitting, things_of
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import FOR_EVER
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.world import World


def proclaim(world: World, crown: Crown, name: str) -> None:
    """One that is in force already starts its time afresh."""
    ticks = world.content.edicts[name].seconds * TICKS_PER_SECOND
    with refitting(world, things_of(world, crown.id)):
        crown.edicts[name] = world.tick + ticks if ticks else FOR_EVER


def repeal(world: World, crown: Crown, name: str) -> None:
    if name in crown.edicts:
        with refitting(world, things_of(world, crown.id)):
            del crown.edicts[name]
        emit(world, Event(EventKind.EDICT_ENDED, subject=name), crown.id)


def end_edicts(world: World, crown: Crown) -> None:
    for name in [name for name, until in crown.edicts.items() if until <= world.tick]:
        repeal(world, crown, name)
