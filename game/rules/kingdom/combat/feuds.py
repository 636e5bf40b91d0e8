"""Families of monsters that are at war with each other."""

from collections.abc import Iterator

from game.physics.neighbours import Neighbours
from game.rules.kingdom.entities import NEVER, Target, Unit
from game.rules.kingdom.entities.abilities import HIDDEN
from game.rules.kingdom.world import World


def at_feud(world: World, one: Target, other: Target) -> bool:
    """Two that are raiding keep a truce until the town has fallen."""
    if not (isinstance(one, Unit) and isinstance(other, Unit)):
        return False
    is_hated = other.kind in world.content.feuds.get(one.kind, ())
    return is_hated and not (one.raiding and other.raiding)


def hated_near(world: World, unit: Unit, radius: float) -> Iterator[Unit]:
    """The monsters that this one sees and would fight, nearest first."""
    if hated := world.content.feuds.get(unit.kind):
        near = map(world.units.get, _spread_of(world, hated).near(world.position(unit), radius))
        for other in filter(None, near):
            if at_feud(world, unit, other) and not world.has_flag(other, HIDDEN):
                yield other


def _spread_of(world: World, kinds: frozenset[str]) -> Neighbours:
    """Where these kinds stand in this tick, so that no one need look through its own horde."""
    tick, spread = world.index.feuding.get(kinds, (NEVER, None))
    if spread is None or tick != world.tick:
        slots = [it.slot for it in world.monsters() if it.kind in kinds]
        spread = Neighbours(world.bodies.places[slots], world.bodies.unit[slots])
        world.index.feuding[kinds] = world.tick, spread
    return spread
