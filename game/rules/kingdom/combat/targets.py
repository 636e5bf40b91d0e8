"""Whatever can be hit, be it a unit or a building, and where it is."""

from game.content.definitions.units import Weapon
from game.content.geometry import Point
from game.rules.kingdom.entities import Target, Unit
from game.rules.kingdom.world import World


def centre(world: World, target: Target) -> Point:
    return world.position(target) if isinstance(target, Unit) else target.footprint.centre


def find_target(world: World, target_id: int) -> Target | None:
    """Whatever has this id, if it can be hit."""
    if unit := world.units.get(target_id):
        return None if unit.inside else unit
    return world.buildings.get(target_id)


def health(world: World, target: Target) -> int:
    return world.hp(target) if isinstance(target, Unit) else target.hp


def can_strike(world: World, weapon: Weapon | None, target: Target) -> bool:
    """Whether a weapon can reach a target at all: a flier needs a missile."""
    flies = isinstance(target, Unit) and world.bodies.flies.item(target.slot)
    return weapon is not None and (bool(weapon.projectile) or not flies)
