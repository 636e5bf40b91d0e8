"""A villager strolls about near home, or at a fair."""

from game.rules.kingdom.ai.roles.common import take_cover, wander
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.town.fairs import THRONG, fair_for
from game.rules.kingdom.town.population import refuge
from game.rules.kingdom.world import World


def act(world: World, unit: Unit) -> None:
    if take_cover(world, unit, world.rules.townsfolk.flee_distance):
        return
    if world.crown_of(unit).revels.fair and (fair := fair_for(world, unit)):
        wander(world, unit, fair, THRONG)
    else:
        door = refuge(world, unit).footprint.door
        wander(world, unit, door, world.rules.townsfolk.stroll_distance)
