"""The cap on living units."""

from game import limits
from game.content.geometry import Point
from game.content.headcounts import room_taken
from game.content.units import CARRIERS, Role
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.state import Kingdom

_ESSENTIAL = (Role.HERO, *CARRIERS)
"""The last of the room is kept for these, so that no horde can leave the crown without them."""
_HEAP_MARGIN, _HEAP_DENSITY = 1.0, 2.0  # tiles, and units a tile


def has_room(kingdom: Kingdom, kind: str) -> bool:
    unit_type, bodies = kingdom.content.units[kind], kingdom.bodies
    cap = limits.UNITS if unit_type.role in _ESSENTIAL else limits.UNRESERVED_UNITS
    taken = room_taken(bodies.radius[bodies.unit > 0]).sum()
    return bool(taken + room_taken(unit_type.radius) <= cap)


def admits(kingdom: Kingdom, kind: str) -> bool:
    """Whether there is room for one more. If there is not, the player is told."""
    if has_room(kingdom, kind):
        return True
    if kingdom.events[-1:] != [full := Event(Happening.LAND_FULL)]:
        kingdom.events.append(full)
    return False


def is_heaped(kingdom: Kingdom, point: Point, spread: float) -> bool:
    """Whether more than a band stands packed about `point`.

    Every pair of bodies that overlap costs the physics time and memory.
    """
    bodies, reach = kingdom.bodies, spread + _HEAP_MARGIN
    offsets = bodies.places - complex(*point)
    near = bodies.outdoors & (abs(offsets.real) <= reach) & (abs(offsets.imag) <= reach)
    most = limits.BAND + _HEAP_DENSITY * (2 * reach) ** 2
    return bool(room_taken(bodies.radius[near]).sum() > most)
