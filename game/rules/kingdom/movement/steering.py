"""Steers every walker along its route, and lets the physics settle where each ends up.

Places and directions here are complex numbers, x + iy.
"""

import math

import numpy as np

from game.content.geometry import Point
from game.physics.crowd import Flags, Floats
from game.physics.flock import spreading
from game.physics.grid import Grid
from game.physics.neighbours import Places
from game.physics.portable import direction, dots, lengths
from game.rules.arrays import Array
from game.rules.kingdom.combat import stats
from game.rules.kingdom.entities import Owner, Unit
from game.rules.kingdom.entities.abilities import ROOTED, STUNNED, UNDERGROUND
from game.rules.kingdom.movement.routes import drop_route
from game.rules.kingdom.world import World

_ACCELERATION = 0.2  # speeding up from real progress keeps a jam from crushing itself
_CORNER = 0.55  # this near a waypoint, head for the next
_CROWDED_CORNER = 3.0  # and this near for one who is jostled, or a crowd would mill round it
_ON_THE_SPOT = 0.2
_BAULKED = 0.4  # making less than this share of the intended headway
_VEER_AHEAD, _VEER_ASIDE = direction(math.pi / 3)
_PATIENCE = 8  # ticks of veering to one side, before trying the other and a new route
_SECOND_LOOK = 3
_PACING_RADIUS = 3.0
_EVICTION_SPEED = 0.5
_GATEWAY = 2.5
_BLOCK, _CRUSH = 8, 80  # a crush is more than this many units in a square of this side
_JAM_TICKS = 18
_SLIP_TICKS = 75  # after this long in a jam, one who is not in a fight slips through the rest
_CLOSE_RANKS = 0.4  # a walker's elbow room in a jam or a narrow passage, so that it fits through
_SQUEEZE_TICKS, _SQUEEZED = 12, 0.35  # whoever gets nowhere turns sideways, to pass in an alley


def move_units(world: World) -> None:
    bodies = world.bodies
    start, (x, y) = bodies.places, bodies.position.astype(int).T
    is_thrown = bodies.thrust != 0
    bodies.walking &= ~is_thrown & (bodies.flags & (STUNNED | ROOTED) == 0)
    steady = _set_courses(world)
    offset = bodies.waypoint - start
    distance = lengths(offset)
    heading = offset / np.maximum(distance, 1e-9) * bodies.walking
    pace = bodies.pace * bodies.walking * np.where(bodies.flies, 1, world.open_grid.pace[y, x])
    limit = np.minimum(np.minimum(pace, world.rules.walking.top_speed), distance)
    speed = np.minimum(limit, bodies.speed + _ACCELERATION)
    velocity = _veered(heading, bodies.baulked) * speed
    for slot, end in steady.items():
        velocity[slot] = end - start[slot]
    if is_thrown.any():
        velocity[is_thrown] = _spend_thrust(world, is_thrown)
    moved = _settled(world, velocity)
    for slot, end in steady.items():  # they have pushed others aside, and are not pushed back
        moved[slot] = end
    np.copyto(moved, start, where=bodies.flags & ROOTED != 0)
    _evict_from_new_walls(world, moved, (world.barred_grid.pace[y, x] == 0) & ~bodies.flies)
    headway = dots(moved - start, heading)
    bodies.stride, bodies.position = _pairs(moved - start), _pairs(moved)
    bodies.speed = np.maximum(headway, 0)
    bodies.baulked = (bodies.baulked + 1) * ((speed > 0) & (headway < speed * _BAULKED))
    _watch_progress(world)
    bodies.note_moves()


def _set_courses(world: World) -> dict[int, complex]:
    """Aim those who have a new route or are at a corner. Gives where each mule will be, by slot."""
    bodies, steady = world.bodies, {}
    corner = np.where(bodies.baulked > 0, _CROWDED_CORNER, _CORNER)
    at_a_corner = lengths(bodies.waypoint - bodies.places) < corner
    for unit in _units_where(world, bodies.walking & (at_a_corner | ~bodies.on_course)):
        slot, route, here = unit.slot, unit.route, world.position(unit)
        kind = world.unit_type(unit)
        if route and route.waypoints and not kind.road_speed:
            onward = _next_waypoint(world.grid_of(unit), route.waypoints, here, corner[slot])
            bodies.waypoint[slot], bodies.on_course[slot] = complex(*onward), True
            bodies.pace[slot] = min(stats.speed(world, unit), route.pace_limit or math.inf)
            continue
        bodies.waypoint[slot], bodies.pace[slot] = complex(*here), 0
        if route and route.waypoints:
            on_road = world.open_grid.pace[int(here[1]), int(here[0])] > 1
            stride = kind.road_speed if on_road else kind.speed
            steady[slot] = complex(*_along(here, route.waypoints, stride))
    return steady


def _gates_open_to(world: World, owner: Owner) -> list[complex]:
    return [gate for it in world.friends_of(owner) for gate in world.index.estate(it).gates]


def _settled(world: World, velocity: Places) -> Places:
    """Where each body is after the jostling. None ends up in a wall, or in another's gate."""
    bodies, most = world.bodies, world.rules.walking.top_speed
    gates = {it: found for it in world.town_owners if (found := _gates_open_to(world, it))}
    x, y = bodies.position.astype(int).T
    is_apart = (bodies.apart_until > world.tick) & ~_is_in_a_crush(world, x, y)
    is_jammed = bodies.pacing >= _JAM_TICKS
    is_cramped = bodies.walking & (is_jammed | world.barred_grid.is_cramped[y, x])
    squeezing = bodies.trying >= _SQUEEZE_TICKS * (1 + (is_apart & ~is_cramped))
    for owner, places in gates.items():  # a gate's own people close up and file past each other
        people = np.flatnonzero(bodies.walking & (bodies.owner == owner))
        gaps = lengths(bodies.places[people, None] - np.array(places))
        squeezing[people] |= gaps.min(axis=1) < _GATEWAY
    room = np.where(is_cramped, _CLOSE_RANKS, bodies.elbow_room)
    full = np.where(is_apart, np.maximum(room, bodies.radius), bodies.radius)
    radius = np.where(squeezing & bodies.walking, bodies.radius * _SQUEEZED, full)
    # A flier that hovers in a fight keeps its distance like the rest.
    hovers = is_apart & ~bodies.walking & (world.barred_grid.pace[y, x] > 0)
    hovers &= bodies.flags & UNDERGROUND == 0
    slipping = (bodies.pacing >= _SLIP_TICKS) & ~is_apart
    on_foot = bodies.outdoors & (~bodies.flies | hovers) & ~slipping
    shoved = world.index.crowd().move(bodies.position, _pairs(velocity), radius, on_foot)
    stride = np.where(on_foot, shoved.view(complex)[:, 0] - bodies.places, velocity)
    if np.count_nonzero(flock := bodies.flies & bodies.outdoors) > 1:
        # Two that make for one corner can hold each other off it, until they are let overlap.
        spreads = ~hovers & (bodies.pacing < _SLIP_TICKS)
        stride[flock] += spreading((bodies.places + stride)[flock]) * spreads[flock]
    wanted = _pairs(bodies.places + stride * (most / np.maximum(lengths(stride), most)))
    moved = world.barred_grid.guard(bodies.position, wanted)
    for owner in gates:
        let_through = world.index.grid(owner).guard(bodies.position, wanted)
        moved = np.where((bodies.owner == owner)[:, None], let_through, moved)
    if bodies.flies.any():
        moved = np.where(
            bodies.flies[:, None], world.index.sky.guard(bodies.position, wanted), moved
        )
    return moved.view(complex)[:, 0]


def _is_in_a_crush(world: World, x: Array, y: Array) -> Flags:
    """Where a horde is packed too tight for anyone to keep elbow room."""
    blocks = y // _BLOCK * world.level.bounds.width + x // _BLOCK
    return np.asarray(np.bincount(blocks, world.bodies.outdoors)[blocks] > _CRUSH)


def _spend_thrust(world: World, is_thrown: Flags) -> Places:
    """This tick's part of each push or leap, which goes at the top speed."""
    bodies, most = world.bodies, world.rules.walking.top_speed
    left = bodies.thrust[is_thrown]
    step = (left * (most / np.maximum(lengths(left), most))).astype(complex)
    bodies.thrust[is_thrown] = left - step
    return np.where(bodies.outdoors[is_thrown], step, 0)


def _pairs(places: Places) -> Floats:
    return places.view(float).reshape(-1, 2)


def _along(here: Point, waypoints: list[Point], distance: float) -> Point:
    while (leg := math.dist(here, waypoints[0])) <= distance:
        if len(waypoints) == 1:
            return waypoints[0]
        here, distance = waypoints.pop(0), distance - leg
    x, y = (at + (to - at) * distance / leg for at, to in zip(here, waypoints[0], strict=True))
    return x, y


def _next_waypoint(grid: Grid, waypoints: list[Point], here: Point, corner: float) -> Point:
    while len(waypoints) > 1 and (distance := math.dist(here, waypoints[0])) < corner:
        if distance > _ON_THE_SPOT and not grid.is_clear(here, waypoints[1]):
            break  # to turn now would be to walk into the corner
        del waypoints[0]
    return waypoints[0]


def _veered(heading: Places, baulked: Floats) -> Places:
    """Everyone who is held up bears right, so two who meet head on pass each other."""
    if not baulked.any():
        return heading
    aside = np.where(baulked // _PATIENCE % 2, -_VEER_ASIDE, _VEER_ASIDE)
    return np.where(baulked > 0, heading * _VEER_AHEAD + heading * 1j * aside, heading)


def _evict_from_new_walls(world: World, moved: Places, built_on: Flags) -> None:
    """Whoever stood on a building site when it was staked out steps off it."""
    for unit in _units_where(world, world.bodies.outdoors & built_on):
        here = world.position(unit)
        if offset := complex(*world.grid_of(unit).nearest_open(here)) - complex(*here):
            share = min(_EVICTION_SPEED / math.hypot(offset.real, offset.imag), 1)
            moved[unit.slot] = complex(*here) + offset * share
            drop_route(world, unit)


def _watch_progress(world: World) -> None:
    bodies = world.bodies
    places, anchor = bodies.places, bodies.anchor.view(complex)[:, 0]
    got_somewhere = lengths(places - anchor) >= 1
    np.copyto(anchor, places, where=got_somewhere)
    bodies.trying = (bodies.trying + bodies.walking) * ~got_somewhere
    lost = bodies.walking & (bodies.trying > 0) & (bodies.trying % (2 * _PATIENCE) == 0)
    for unit in _units_where(world, lost):
        drop_route(world, unit)
    # One who has been jostled off its line, and has a wall before it, looks for the way afresh.
    for unit in _units_where(world, bodies.baulked % _PATIENCE == _SECOND_LOOK):
        ahead = unit.route.waypoints[:1] if unit.route else []
        if ahead and not world.grid_of(unit).is_clear(world.position(unit), ahead[0]):
            drop_route(world, unit)
    # One who shuffles to and fro on the spot gets nowhere either.
    pacing_from = bodies.pacing_from.view(complex)[:, 0]
    pacing = bodies.walking & (lengths(places - pacing_from) < _PACING_RADIUS)
    np.copyto(pacing_from, places, where=~pacing)
    bodies.pacing = (bodies.pacing + 1) * pacing
    in_vain = np.maximum(bodies.trying, bodies.pacing) >= world.rules.walking.stuck_ticks
    for unit in _units_where(world, in_vain):
        world.stuck_units += not unit.was_stuck
        unit.was_stuck = True


def _units_where(world: World, chosen: Flags) -> list[Unit]:
    return [world.units[unit_id] for unit_id in world.bodies.unit[chosen].tolist()]
