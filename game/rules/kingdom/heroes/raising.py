"""Bringing a fallen hero back to life."""

from game.rules.kingdom.crown import Crown
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Building, Grave
from game.rules.kingdom.entities.hero import DeedKind, Hero
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.careers import remember
from game.rules.kingdom.town.population import add_unit, doorstep
from game.rules.kingdom.world import World


def raise_up(world: World, crown: Crown, grave: Grave, place: Building) -> None:
    """It lodges there until a guild has room for it."""
    crown.graves.remove(grave)
    old = grave.hero
    hero = Hero(old.name, old.traits, old.level, old.experience, old.items, old.kills)
    hero.story, hero.trainings, hero.enchantments = old.story, old.trainings, old.enchantments
    unit = add_unit(world, crown.id, grave.kind, doorstep(world, place), place, hero=hero)
    remember(world, unit, DeedKind.RAISED, place.kind)
    emit_about(world, unit, EventKind.RESURRECTED)
