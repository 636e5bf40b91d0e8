"""A villager strolls about near home."""

from game.rules.kingdom.entities import Unit
from game.rules.kingdom.minds.habits import take_cover, wander
from game.rules.kingdom.population import refuge
from game.rules.kingdom.state import Kingdom


def act(kingdom: Kingdom, unit: Unit) -> None:
    if not take_cover(kingdom, unit, kingdom.rules.townsfolk.flee_distance):
        door = refuge(kingdom, unit).footprint.door
        wander(kingdom, unit, door, kingdom.rules.townsfolk.stroll_distance)
