"""Which enemies are near a unit or a place, as far as the fog lets anyone know."""

from collections.abc import Iterator

from game.content.geometry import Point
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.state import Kingdom


def find_nearest_enemies(kingdom: Kingdom) -> None:
    kingdom.bodies.find_nearest_enemies()


def unit_in_sight(kingdom: Kingdom, unit_id: int) -> Unit | None:
    """None alike if it is dead or under the fog."""
    unit = kingdom.units.get(unit_id)
    return unit if unit and kingdom.is_seen(unit) else None


def monsters_seen_near(kingdom: Kingdom, point: Point, radius: float) -> list[Unit]:
    """Nearest first."""
    monsters = map(kingdom.units.__getitem__, kingdom.bodies.near(point, radius, hostile=True))
    return list(filter(kingdom.is_seen, monsters))


def is_monster_seen_near(kingdom: Kingdom, point: Point, radius: float) -> bool:
    monsters = map(kingdom.units.__getitem__, kingdom.bodies.about(point, radius, hostile=True))
    return any(map(kingdom.is_seen, monsters))


def foes_of(kingdom: Kingdom, unit: Unit, radius: float) -> Iterator[Unit]:
    """Its enemies outdoors, nearest first. The crown's people know only of those in sight."""
    is_hostile = kingdom.is_hostile(unit)
    for each in kingdom.bodies.foes_of(unit.slot, radius):
        foe = kingdom.units.get(each)
        if foe and not foe.inside and (is_hostile or kingdom.is_seen(foe)):
            yield foe


def threat_to(kingdom: Kingdom, unit: Unit, radius: float) -> Unit | None:
    is_clear = kingdom.bodies.clearance.item(unit.slot) > radius
    return None if is_clear else next(foes_of(kingdom, unit, radius), None)
