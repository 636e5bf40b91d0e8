"""Steers every walker along its route, and lets the physics settle where each ends up."""

import math

import numpy as np

from game.content.geometry import Point
from game.physics.crowd import Flags, Floats
from game.physics.grid import Grid
from game.rules.kingdom import stats
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.state import Kingdom

_ACCELERATION = 0.2  # speeding up from real progress keeps a jam from crushing itself
_CORNER = 0.55  # this near a waypoint, head for the next
_ON_THE_SPOT = 0.2
_BAULKED = 0.4  # making less than this share of the intended headway
_VEER_COS, _VEER_SIN = 0.5, math.sqrt(0.75)
_PATIENCE = 8  # ticks of veering to one side, before trying the other and a new route
_SECOND_LOOK = 3
_PACING_RADIUS = 3.0
_EVICTION_SPEED = 0.5
_GATEWAY = 2.5
_SQUEEZE_TICKS, _SQUEEZED = 12, 0.35  # whoever gets nowhere turns sideways, to pass in an alley


def move_units(kingdom: Kingdom) -> None:
    bodies = kingdom.bodies
    start = bodies.position
    heading, limit = _headings(kingdom)
    speed = np.minimum(limit, bodies.speed + _ACCELERATION)
    velocity = _veered(heading, bodies.baulked) * speed[:, None]
    steady = _steady_strides(kingdom)
    for slot, end in steady.items():
        velocity[slot] = end - start[slot]
    squeezing = bodies.walking & ((bodies.trying >= _SQUEEZE_TICKS) | _in_a_gateway(kingdom))
    radius = np.where(squeezing, bodies.radius * _SQUEEZED, bodies.radius)
    moved = kingdom.crowd.move(start, velocity, radius, bodies.outdoors)
    moved = _guarded(kingdom, start, _capped(start, moved, kingdom.rules.walking.top_speed))
    for slot, end in steady.items():  # they have pushed others aside, and are not pushed back
        moved[slot] = end
    _evict_from_new_walls(kingdom, moved)
    bodies.stride = moved - start
    bodies.position = moved
    headway = (bodies.stride * heading).sum(axis=1)
    bodies.speed = np.maximum(headway, 0)
    bodies.baulked = np.where((speed > 0) & (headway < speed * _BAULKED), bodies.baulked + 1, 0)
    _watch_progress(kingdom)
    bodies.walking[:] = False
    bodies.measure_clearance()


def _headings(kingdom: Kingdom) -> tuple[Floats, Floats]:
    """The direction that each walker wants, and the most it may cover in this tick."""
    bodies, walking = kingdom.bodies, kingdom.rules.walking
    target, pace = bodies.position.copy(), np.zeros(len(bodies))
    for unit in _units_where(kingdom, bodies.walking):
        if unit.route and unit.route.waypoints and not kingdom.unit_type(unit).road_speed:
            here, grid = kingdom.position(unit), kingdom.grid_of(unit)
            target[unit.slot] = _next_waypoint(grid, unit.route.waypoints, here)
            pace[unit.slot] = min(stats.speed(kingdom, unit), unit.route.pace_limit or math.inf)
            unit.route.pace_limit = 0.0
    x, y = bodies.position.astype(int).T
    offset = target - bodies.position
    distance = np.sqrt((offset * offset).sum(axis=1))
    limit = np.minimum(np.minimum(pace * kingdom.grid.pace[y, x], walking.top_speed), distance)
    return offset / np.maximum(distance, 1e-9)[:, None], limit


def _in_a_gateway(kingdom: Kingdom) -> Flags:
    """There the crown's people close up and file past each other."""
    gates = [
        complex(*it.footprint.centre) for it in kingdom.walls() if kingdom.building_type(it).is_gate
    ]
    distances = abs(kingdom.bodies.position.view(complex) - np.array(gates, complex))
    return np.asarray((distances < _GATEWAY).any(axis=1) & ~kingdom.bodies.hostile)


def _steady_strides(kingdom: Kingdom) -> dict[int, Point]:
    """Where each walker that keeps an exact pace will be after this tick, by slot."""
    ends = {}
    for unit in _units_where(kingdom, kingdom.bodies.walking):
        unit_type, here = kingdom.unit_type(unit), kingdom.position(unit)
        if unit_type.road_speed and unit.route and unit.route.waypoints:
            on_road = kingdom.grid.pace[int(here[1]), int(here[0])] > 1
            stride = unit_type.road_speed if on_road else unit_type.speed
            ends[unit.slot] = _along(here, unit.route.waypoints, stride)
    return ends


def _along(here: Point, waypoints: list[Point], distance: float) -> Point:
    while (leg := math.dist(here, waypoints[0])) <= distance:
        if len(waypoints) == 1:
            return waypoints[0]
        here, distance = waypoints.pop(0), distance - leg
    x, y = (at + (to - at) * distance / leg for at, to in zip(here, waypoints[0], strict=True))
    return x, y


def _capped(start: Floats, moved: Floats, most: float) -> Floats:
    """Not even a shove carries anyone faster than the top speed."""
    stride = moved - start
    length = np.sqrt((stride * stride).sum(axis=1, keepdims=True))
    return np.where(length > most, start + stride * most / np.maximum(length, most), moved)


def _guarded(kingdom: Kingdom, start: Floats, moved: Floats) -> Floats:
    """No one ends up in a wall, and no monster in a gate."""
    shut_out = kingdom.barred_grid.guard(start, moved)
    return np.where(kingdom.bodies.hostile[:, None], shut_out, kingdom.grid.guard(start, moved))


def _next_waypoint(grid: Grid, waypoints: list[Point], here: Point) -> Point:
    while len(waypoints) > 1 and (distance := math.dist(here, waypoints[0])) < _CORNER:
        if distance > _ON_THE_SPOT and math.isinf(grid.line_cost(here, waypoints[1])):
            break  # to turn now would be to walk into the corner
        del waypoints[0]
    return waypoints[0]


def _veered(heading: Floats, baulked: Floats) -> Floats:
    """Everyone who is held up bears right, so two who meet head on pass each other."""
    cos = np.where(baulked > 0, _VEER_COS, 1.0)
    sin = np.where(baulked > 0, _VEER_SIN, 0.0) * np.where(baulked // _PATIENCE % 2, -1, 1)
    x, y = heading.T
    return np.column_stack([x * cos - y * sin, x * sin + y * cos])


def _evict_from_new_walls(kingdom: Kingdom, moved: Floats) -> None:
    """Whoever stood on a building site when it was staked out steps off it."""
    bodies = kingdom.bodies
    x, y = bodies.position.astype(int).T
    pace = np.where(bodies.hostile, kingdom.barred_grid.pace[y, x], kingdom.grid.pace[y, x])
    for unit in _units_where(kingdom, bodies.outdoors & (pace == 0)):
        here = kingdom.position(unit)
        offset = np.subtract(kingdom.grid_of(unit).nearest_open(here), here)
        moved[unit.slot] = here + offset * min(_EVICTION_SPEED / math.hypot(*offset), 1)
        unit.route = None


def _watch_progress(kingdom: Kingdom) -> None:
    bodies = kingdom.bodies
    offset = bodies.position - bodies.anchor
    got_somewhere = (offset * offset).sum(axis=1) >= 1
    bodies.anchor[got_somewhere] = bodies.position[got_somewhere]
    bodies.trying = np.where(got_somewhere, 0, bodies.trying + bodies.walking)
    lost = bodies.walking & (bodies.trying > 0) & (bodies.trying % (2 * _PATIENCE) == 0)
    for unit in _units_where(kingdom, lost):
        unit.route = None
    # One who has been jostled off its line, and has a wall before it, looks for the way afresh.
    for unit in _units_where(kingdom, bodies.baulked % _PATIENCE == _SECOND_LOOK):
        ahead, grid = unit.route.waypoints[:1] if unit.route else [], kingdom.grid_of(unit)
        if ahead and math.isinf(grid.line_cost(kingdom.position(unit), ahead[0])):
            unit.route = None
    # One who shuffles to and fro on the spot gets nowhere either.
    offset = bodies.position - bodies.pacing_from
    pacing = bodies.walking & ((offset * offset).sum(axis=1) < _PACING_RADIUS**2)
    bodies.pacing_from[~pacing] = bodies.position[~pacing]
    bodies.pacing = np.where(pacing, bodies.pacing + 1, 0)
    in_vain = np.maximum(bodies.trying, bodies.pacing) >= kingdom.rules.walking.stuck_ticks
    for unit in _units_where(kingdom, in_vain):
        kingdom.tally.stuck_units += not unit.was_stuck
        unit.was_stuck = True


def _units_where(kingdom: Kingdom, chosen: Flags) -> list[Unit]:
    return [kingdom.units[unit_id] for unit_id in kingdom.bodies.unit[chosen].tolist()]
