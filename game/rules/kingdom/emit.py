"""Raising an event about a unit or a building."""

from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.world import World


def emit_about(
    world: World, unit: Unit, kind: EventKind, subject: str = "", amount: int = 0
) -> None:
    """Report something that a unit did, unless it is a monster out of sight."""
    name = unit.hero.name if unit.hero else world.unit_type(unit).boss
    at = world.position(unit)
    if not world.is_hostile(unit) or world.in_sight(at):
        world.events.append(Event(kind, at, unit.id, subject or unit.kind, amount, name))


def emit_at(world: World, building: Building, kind: EventKind, amount: int = 0) -> None:
    """Report what befell a building, whether it is in sight or not."""
    at = building.footprint.centre
    world.events.append(Event(kind, at, building.id, building.kind, amount))
