"""Restoring a unit's health."""

from game.rules.kingdom.combat.stats import max_hp
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.world import World


def heal(world: World, unit: Unit, hp: int) -> None:
    if world.hp(unit):  # the dead stay in the world until the tick's blows have all landed
        world.bodies.hp[unit.slot] = min(world.hp(unit) + hp, max_hp(world, unit))
