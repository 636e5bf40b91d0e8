"""Where fighters stand: each at a place of its own on a ring round its target."""

import math
from collections.abc import Iterator
from itertools import islice

from game.content.geometry import Point
from game.rules.kingdom.combat.targets import centre
from game.rules.kingdom.entities import Building, Target, Unit
from game.rules.kingdom.world import World

_LINGER_TICKS = 12
_SHUFFLE_TICKS = 30
_MARCHING_TICKS = 75  # after trying for this long to march past a fight, it waits for its end
_MOST_ASKED = 100
_QUEUE = 10.0  # tiles
_STEP = 0.4  # tiles between two places that are tried
_MOST_STEPS = 16  # to either side
_GIVE = 0.92  # a place may be this share of two bodies' radii from another unit


def girth(world: World, unit: Unit) -> float:
    """The radius of a unit's body in a fight."""
    return max(_body(world, unit), world.rules.combat.stance)


def gap(world: World, unit: Unit, target: Target) -> float:
    """The open ground between a unit's body and its target's."""
    here = world.position(unit)
    if isinstance(target, Building):
        return target.footprint.gap(here) - _body(world, unit)
    return math.dist(here, world.position(target)) - girth(world, unit) - girth(world, target)


def stand_apart(world: World, unit: Unit) -> None:
    """Have a unit keep others off by its girth for a while."""
    bodies = world.bodies
    bodies.elbow_room[unit.slot] = girth(world, unit)
    bodies.apart_until[unit.slot] = world.tick + _LINGER_TICKS


def free_place(world: World, unit: Unit, target: Target, distance: float) -> Point | None:
    """The nearest spot at this gap from a target where no one stands. None if the ring is full."""
    here, own, grid = world.position(unit), girth(world, unit), world.grid_of(unit)
    middle = centre(world, target)
    margin = distance + (own if isinstance(target, Unit) else _body(world, unit))
    radius = margin + (girth(world, target) if isinstance(target, Unit) else _half_side(target))
    others = _standing_near(world, unit, middle, radius * 1.5 + own + 1, target)
    for bearing in _bearings(middle, here, radius):
        spot = _on_the_ring(target, middle, bearing, radius, margin)
        is_free = all(math.dist(spot, at) >= (own + room) * _GIVE for at, room in others)
        if is_free and grid.joined(here, spot) and _is_near_by_foot(world, unit, target, spot):
            return spot
    return None


def is_shuffling(world: World, unit: Unit) -> bool:
    return bool(world.bodies.pacing.item(unit.slot) >= _SHUFFLE_TICKS)


def is_held_up(world: World, unit: Unit) -> bool:
    """Whether it has shuffled for a good while behind friends who are fighting, as in a breach."""
    bodies = world.bodies
    has_given_up = bodies.trying.item(unit.slot) >= _MARCHING_TICKS
    if not (has_given_up or is_shuffling(world, unit)):
        return False
    friends = map(
        world.units.__getitem__, bodies.about(world.position(unit), _QUEUE, (unit.owner,))
    )
    return any(world.tick - it.struck_at <= _LINGER_TICKS for it in islice(friends, _MOST_ASKED))


def way_round(world: World, unit: Unit, target: Target, place: Point) -> Point:
    """The next point on the way to a place, passing behind those who stand round the target."""
    here, middle = world.position(unit), centre(world, target)
    (x, y), (to_x, to_y) = _unit_vector(middle, here), _unit_vector(middle, place)
    if isinstance(target, Building) or math.dist(here, place) < 2 or x * to_x + y * to_y > 0.7:
        return place
    side, radius = math.copysign(0.8, x * to_y - y * to_x), math.dist(middle, place) + 1.1
    east, south = _unit_vector((0, 0), (x - y * side, y + x * side))
    behind = middle[0] + east * radius, middle[1] + south * radius
    grid = world.grid_of(unit)
    return behind if grid.joined(here, behind) and grid.is_clear(here, behind) else place


def _body(world: World, unit: Unit) -> float:
    kind = world.unit_type(unit)
    return kind.radius + kind.bulk


def _standing_near(
    world: World, unit: Unit, middle: Point, radius: float, target: Target
) -> list[tuple[Point, float]]:
    """The place and the radius of each other unit that stands still there, or has just struck."""
    bodies, everyone = world.bodies, (unit.owner, *world.enemies_of(unit.owner))
    near = map(world.units.__getitem__, bodies.about(middle, radius, tuple(sorted(everyone))))
    standing = (
        it
        for it in near
        if it is not unit and it is not target and not bodies.walking.item(it.slot)
    )
    return [(world.position(it), girth(world, it)) for it in standing]


def _bearings(middle: Point, here: Point, radius: float) -> Iterator[Point]:
    """Unit vectors from the middle: towards `here` first, then ever wider to either side."""
    left = right = _unit_vector(middle, here)
    yield left
    turn = _STEP / max(radius, _STEP)
    for _ in range(min(math.ceil(math.pi / turn), _MOST_STEPS)):
        left = _unit_vector((0, 0), (left[0] + left[1] * turn, left[1] - left[0] * turn))
        right = _unit_vector((0, 0), (right[0] - right[1] * turn, right[1] + right[0] * turn))
        yield from (left, right)


def _on_the_ring(
    target: Target, middle: Point, bearing: Point, radius: float, margin: float
) -> Point:
    spot = middle[0] + bearing[0] * radius, middle[1] + bearing[1] * radius
    if isinstance(target, Unit):
        return spot
    beyond = middle[0] + bearing[0] * radius * 1.5, middle[1] + bearing[1] * radius * 1.5
    wall = target.footprint.nearest(beyond)
    east, south = _unit_vector(wall, beyond)
    return wall[0] + east * margin, wall[1] + south * margin


def _is_near_by_foot(world: World, unit: Unit, target: Target, spot: Point) -> bool:
    """A place across a wall or a stream is of no use, though a way round may exist."""
    grid, here = world.grid_of(unit), world.position(unit)
    if grid.is_clear(here, spot):
        return True
    return isinstance(target, Building) and not world.building_type(target).wall


def _half_side(building: Building) -> float:
    return max(building.footprint.width, building.footprint.height) / 2


def _unit_vector(start: Point, end: Point) -> Point:
    length = math.dist(start, end)
    return ((end[0] - start[0]) / length, (end[1] - start[1]) / length) if length else (0.0, 1.0)
