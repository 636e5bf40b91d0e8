"""Families of monsters that are at war with each other."""

from game.rules.kingdom.entities import MONSTERS, Target, Unit
from game.rules.kingdom.entities.abilities import HIDDEN
from game.rules.kingdom.world import World


def at_feud(world: World, one: Target, other: Target) -> bool:
    """Two that are raiding keep a truce until the town has fallen."""
    if not (isinstance(one, Unit) and isinstance(other, Unit)):
        return False
    is_hated = other.kind in world.content.feuds.get(one.kind, ())
    return is_hated and not (one.raiding and other.raiding)


def hated_near(world: World, unit: Unit, radius: float) -> list[Unit]:
    """The monsters that this one sees and would fight, nearest first."""
    if unit.kind not in world.content.feuds:
        return []
    near = map(
        world.units.__getitem__, world.bodies.near(world.position(unit), radius, (MONSTERS,))
    )
    return [it for it in near if at_feud(world, unit, it) and not world.has_flag(it, HIDDEN)]
