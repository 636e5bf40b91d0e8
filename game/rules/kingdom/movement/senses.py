"""Which enemies are near a unit or a place, as far as the fog lets anyone know."""

from collections.abc import Iterator

from game.content.geometry import Point
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import MONSTERS, Unit
from game.rules.kingdom.entities.abilities import HIDDEN, UNTARGETED
from game.rules.kingdom.world import World


def find_nearest_enemies(world: World) -> None:
    world.bodies.find_nearest_enemies(world.hostility)


def unit_in_sight(world: World, crown: Crown, unit_id: int) -> Unit | None:
    """The unit with this id. None alike if it is dead, under the fog, or another's and indoors."""
    unit = world.units.get(unit_id)
    is_about = unit and (not unit.inside or unit.owner == crown.id)
    return unit if unit and is_about and world.is_seen(crown, unit) else None


def monsters_seen_near(world: World, crown: Crown, point: Point, radius: float) -> list[Unit]:
    """The crown's enemies that it sees within `radius` of a point, nearest first."""
    near = world.bodies.near(point, radius, world.enemies_of(crown.id))
    return [it for it in map(world.units.__getitem__, near) if _is_a_threat(world, crown, it)]


def is_monster_seen_near(world: World, crown: Crown, point: Point, radius: float) -> bool:
    near = world.bodies.about(point, radius, world.enemies_of(crown.id))
    return any(_is_a_threat(world, crown, world.units[each]) for each in near)


def foes_of(world: World, unit: Unit, radius: float) -> Iterator[Unit]:
    """A unit's enemies outdoors, nearest first. A crown's people know only of those in sight."""
    crown = world.crowns.get(unit.owner)
    for each in world.bodies.foes_of(unit.slot, radius, world.enemies_of(unit.owner)):
        foe = world.units.get(each)
        if foe and not foe.inside and _is_a_threat(world, crown, foe):
            yield foe


def threat_to(world: World, unit: Unit, radius: float) -> Unit | None:
    is_clear = world.bodies.clearance.item(unit.slot) > radius
    return None if is_clear else next(foes_of(world, unit, radius), None)


def fright_of(world: World, unit: Unit, radius: float) -> Unit | None:
    """The nearest foe that an unarmed unit would run from. One that is hidden fears none."""
    return None if world.has_flag(unit, HIDDEN) else threat_to(world, unit, radius)


def troubles_neutrals(world: World, monster: Unit) -> bool:
    """Monsters and neutral folk leave each other alone, except where a crown sees.

    So a village is still there when it is found.
    """
    return any(world.is_seen(it, monster) for it in world.crowns.values())


def is_harmless(world: World, foe: Unit) -> bool:
    """An enemy crown's unarmed people frighten no one, and are attacked only for a bounty."""
    return foe.owner != MONSTERS and not world.unit_type(foe).weapon


def _is_a_threat(world: World, crown: Crown | None, foe: Unit) -> bool:
    if world.has_flag(foe, UNTARGETED):
        return False
    return not crown or (world.is_seen(crown, foe) and not is_harmless(world, foe))
