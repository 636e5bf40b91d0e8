"""The cap on living units."""

from game import limits
from game.content.definitions.headcounts import room_taken
from game.content.definitions.units import CARRIERS, Role
from game.content.geometry import Point
from game.rules.kingdom.emit import emit
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.world import World

_ESSENTIAL = (Role.HERO, *CARRIERS)
"""The last free places are reserved for these roles, so that a horde cannot crowd them out."""
_HEAP_MARGIN, _HEAP_DENSITY = 1.0, 2.0  # tiles, and units a tile


def has_room(world: World, kind: str) -> bool:
    unit_type, bodies = world.content.units[kind], world.bodies
    cap = limits.UNITS if unit_type.role in _ESSENTIAL else limits.UNRESERVED_UNITS
    taken = room_taken(bodies.radius[bodies.unit > 0]).sum()
    return bool(taken + room_taken(unit_type.radius) <= cap)


def admits(world: World, kind: str) -> bool:
    """Whether there is room for one more. If there is not, the crowns are told."""
    if has_room(world, kind):
        return True
    full = Event(EventKind.LAND_FULL)
    if any(crown.events[-1:] != [full] for crown in world.crowns.values()):
        emit(world, full)
    return False


def is_heaped(world: World, point: Point, spread: float) -> bool:
    """Whether more than a band stands packed about `point`.

    Every pair of bodies that overlap costs the physics time and memory.
    """
    bodies, reach = world.bodies, spread + _HEAP_MARGIN
    offsets = bodies.places - complex(*point)
    near = bodies.outdoors & (abs(offsets.real) <= reach) & (abs(offsets.imag) <= reach)
    most = limits.BAND + _HEAP_DENSITY * (2 * reach) ** 2
    return bool(room_taken(bodies.radius[near]).sum() > most)
