"""A villager strolls about near home."""

from game.rules.kingdom.ai.roles.common import take_cover, wander
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.town.population import refuge
from game.rules.kingdom.world import World


def act(world: World, unit: Unit) -> None:
    if not take_cover(world, unit, world.rules.townsfolk.flee_distance):
        door = refuge(world, unit).footprint.door
        wander(world, unit, door, world.rules.townsfolk.stroll_distance)
