"""Which enemies are near a unit or a place, as far as the fog lets anyone know."""

from collections.abc import Iterator

from game.content.geometry import Point
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.world import World


def find_nearest_enemies(world: World) -> None:
    world.bodies.find_nearest_enemies()


def unit_in_sight(world: World, unit_id: int) -> Unit | None:
    """None alike if it is dead or under the fog."""
    unit = world.units.get(unit_id)
    return unit if unit and world.is_seen(unit) else None


def monsters_seen_near(world: World, point: Point, radius: float) -> list[Unit]:
    """Nearest first."""
    monsters = map(world.units.__getitem__, world.bodies.near(point, radius, hostile=True))
    return list(filter(world.is_seen, monsters))


def is_monster_seen_near(world: World, point: Point, radius: float) -> bool:
    monsters = map(world.units.__getitem__, world.bodies.about(point, radius, hostile=True))
    return any(map(world.is_seen, monsters))


def foes_of(world: World, unit: Unit, radius: float) -> Iterator[Unit]:
    """Its enemies outdoors, nearest first. The crown's people know only of those in sight."""
    is_hostile = world.is_hostile(unit)
    for each in world.bodies.foes_of(unit.slot, radius):
        foe = world.units.get(each)
        if foe and not foe.inside and (is_hostile or world.is_seen(foe)):
            yield foe


def threat_to(world: World, unit: Unit, radius: float) -> Unit | None:
    is_clear = world.bodies.clearance.item(unit.slot) > radius
    return None if is_clear else next(foes_of(world, unit, radius), None)
