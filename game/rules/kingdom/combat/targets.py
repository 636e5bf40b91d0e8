"""Whatever can be hit, be it a unit or a building, and where it is."""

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
