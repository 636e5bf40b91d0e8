"""Whatever can be hit, be it a unit or a building, and where it is."""

from game.content.geometry import Point
from game.rules.kingdom.entities import Target, Unit
from game.rules.kingdom.state import Kingdom


def centre(kingdom: Kingdom, target: Target) -> Point:
    return kingdom.position(target) if isinstance(target, Unit) else target.footprint.centre


def find_target(kingdom: Kingdom, target_id: int) -> Target | None:
    """Whatever has this id, if it can be hit."""
    if unit := kingdom.units.get(target_id):
        return None if unit.inside else unit
    return kingdom.buildings.get(target_id)
