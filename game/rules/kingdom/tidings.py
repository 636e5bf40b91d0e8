"""Raising an event about a unit or a building."""

from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.state import Kingdom


def announce(
    kingdom: Kingdom, unit: Unit, kind: Happening, subject: str = "", amount: int = 0
) -> None:
    """Report something that a unit did, unless it is a monster out of sight."""
    name = unit.hero.name if unit.hero else kingdom.unit_type(unit).boss
    at = kingdom.position(unit)
    if not kingdom.is_hostile(unit) or kingdom.in_sight(at):
        kingdom.events.append(Event(kind, at, unit.id, subject or unit.kind, amount, name))


def announce_at(kingdom: Kingdom, building: Building, kind: Happening, amount: int = 0) -> None:
    """Report what befell a building, whether it is in sight or not."""
    at = building.footprint.centre
    kingdom.events.append(Event(kind, at, building.id, building.kind, amount))
