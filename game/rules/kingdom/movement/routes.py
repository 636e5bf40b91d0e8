"""Walking. A unit's AI must ask for it on each of its turns, or the unit stops."""

import math
from collections.abc import Collection
from enum import Enum, auto
from itertools import pairwise

from game.content.definitions.units import Pursuit, Role
from game.content.geometry import Point, Rect, centre_of, tile_of
from game.physics.portable import direction
from game.rules.kingdom.ai.scheduler import keep_an_eye_on, wake, wake_soon
from game.rules.kingdom.combat.stats import speed
from game.rules.kingdom.economy.detours import wary_route
from game.rules.kingdom.entities import NEUTRAL, Building, Owner, Route, Step, Unit
from game.rules.kingdom.entities.abilities import ROOTED
from game.rules.kingdom.heroes.keep_away import route_round_flags
from game.rules.kingdom.town.population import go_inside, go_outside
from game.rules.kingdom.world import World

AT_DOOR = 0.9
_ARRIVED = 0.6
_ALONGSIDE = 0.5
_FALLING_IN = 1.0
_DODGE_TICKS, _DASH_TICKS = 40, 40
_BEELINE = 8.0  # nearer than this, a clear straight line needs no planning
_GOAL_DRIFT = 0.25  # a route is kept until its goal moves this share of the way left
_ESCAPES = [direction(turn) for turn in (0, 0.8, -0.8, 1.6, -1.6)]


class Walk(Enum):
    ARRIVED = auto()
    UNDER_WAY = auto()
    NO_WAY = auto()


def walk_to(
    world: World, unit: Unit, goal: Point, within: float = _ARRIVED, *, idly: bool = False
) -> Walk:
    """One who walks `idly` takes any clear straight line, however slow the ground."""
    if unit.inside:
        go_outside(world, unit)
    here, bodies, slot = world.position(unit), world.bodies, unit.slot
    distance = math.dist(here, goal)
    bodies.walking[slot] = distance > within
    if distance <= within:
        unit.route = None
        return Walk.ARRIVED
    bodies.goal[slot], bodies.within[slot], bodies.on_course[slot] = complex(*goal), within, False
    route = unit.route
    if route is None or math.dist(route.goal, goal) > distance * _GOAL_DRIFT:
        route = unit.route = Route(goal)
        grid = world.grid_of(unit)
        near = (idly or distance < _BEELINE) and grid.joined(here, goal)
        if near and grid.is_clear(here, goal):
            route.waypoints = [goal]
        else:
            bodies.wants_route[slot] = True
    route.pace_limit = 0.0
    if route.falls_short:
        bodies.goal[slot], bodies.within[slot] = complex(*route.waypoints[-1]), AT_DOOR
        if math.dist(here, route.waypoints[-1]) <= AT_DOOR:
            return Walk.NO_WAY
    return Walk.UNDER_WAY


def walk_inside(world: World, unit: Unit, building: Building) -> Walk:
    if unit.inside == building.id:
        return Walk.ARRIVED
    walk = walk_to(world, unit, building.footprint.door, AT_DOOR)
    if walk is Walk.ARRIVED:
        go_inside(world, unit, building)
    return walk


def walk_up_to(world: World, unit: Unit, footprint: Rect, reach: float = 0.0) -> Walk:
    """Walk to the nearest side of a building, and look up once that is within `reach`."""
    here, grid = world.position(unit), world.grid_of(unit)
    side = footprint.nearest(here, margin=_ALONGSIDE)
    if not grid.joined(here, side):
        side = footprint.door
    if not grid.joined(here, side):  # a piece of wall has no door
        crown = world.crowns.get(unit.owner)
        ground = world.known_ground(crown) if crown else world.index.ground
        if ground.parts(here, footprint.centre):
            return walk_to(world, unit, footprint.centre)  # it ends at the bank, with no way
        side = grid.nearest_open(footprint.centre, grid.region_at(here))
    walk = walk_to(world, unit, side, within=0.05)
    spare = reach + world.unit_type(unit).radius - _ALONGSIDE
    world.bodies.within[unit.slot] = max(spare, 0.05)
    return walk


def keep_near(world: World, unit: Unit, other: Unit, distance: float) -> Walk:
    """Follow, and once close fall in with the other's pace rather than stop and start."""
    there = world.position(other)
    walk = walk_to(world, unit, there, distance)
    keep_an_eye_on(world, unit, other, distance)
    if unit.route and math.dist(world.position(unit), there) < distance + _FALLING_IN:
        unit.route.pace_limit = max(speed(world, other), speed(world, unit) / 2)
    return walk


def back_away(world: World, unit: Unit, threat: Point, distance: float = 2.5) -> bool:
    """Walk away from `threat`, turning aside from obstacles. False if there is no room."""
    here, grid = world.position(unit), world.grid_of(unit)
    scale = distance / (math.dist(here, threat) or 1.0)
    dx, dy = (here[0] - threat[0]) * scale, (here[1] - threat[1]) * scale
    for cos, sin in _ESCAPES:
        spot = here[0] + dx * cos - dy * sin, here[1] + dx * sin + dy * cos
        if grid.joined(here, spot) and grid.is_clear(here, spot):
            walk_to(world, unit, spot)
            return True
    return False


def run_for(world: World, unit: Unit, shelter: Building, threat: Unit | None) -> Walk:
    """Make for a door, but not straight into the arms of the pursuer."""
    if threat and not unit.inside:
        wake_soon(world, unit)
        here, there, door = world.position(unit), world.position(threat), shelter.footprint.door
        in_the_way = math.dist(here, there) + math.dist(there, door) < math.dist(here, door) + 1.5
        if (
            in_the_way
            and math.dist(here, door) > math.dist(there, door)
            and _may_dodge(world, unit)
        ):
            # Circle round it, on the side that we are on already.
            dx, dy = there[0] - here[0], there[1] - here[1]
            side = math.copysign(1.0, dx * (door[1] - here[1]) - dy * (door[0] - here[0]))
            if back_away(world, unit, (here[0] + side * dy, here[1] - side * dx)):
                return Walk.UNDER_WAY
    return walk_inside(world, unit, shelter)


def _may_dodge(world: World, unit: Unit) -> bool:
    """Where there is no way round, as at a gate, it must at last make a dash for it."""
    if world.tick - unit.dodged_at > _DODGE_TICKS + _DASH_TICKS:
        unit.dodged_at = world.tick
    return world.tick - unit.dodged_at <= _DODGE_TICKS


def thrust(world: World, unit: Unit, towards: Point, distance: float) -> None:
    """Throw a unit towards a point or, by a negative distance, away from it. Walls stop it."""
    (x, y), (to_x, to_y) = world.position(unit), towards
    if (gap := math.dist((x, y), towards)) and not world.has_flag(unit, ROOTED):
        world.bodies.thrust[unit.slot] = complex(
            (to_x - x) * distance / gap, (to_y - y) * distance / gap
        )
        drop_route(world, unit)


def plan_routes(world: World) -> None:
    """Plan every route that was asked for in this tick."""
    bodies = world.bodies
    for unit in map(world.units.__getitem__, bodies.unit[bodies.wants_route].tolist()):
        if (route := unit.route) and not route.waypoints:
            grid = world.grid_of(unit)
            start = grid.nearest_open(world.position(unit))
            end = grid.nearest_open(route.goal, grid.region_at(start))
            route.waypoints = _plan(world, unit, start, end)
            # The route runs from the middle of its tile, and no wall nudges a mule back onto it.
            if world.unit_type(unit).road_speed or not grid.is_clear(start, route.waypoints[0]):
                route.waypoints.insert(0, centre_of(tile_of(start)))
            route.falls_short = end != route.goal
            if route.falls_short:
                wake(world, unit)
    bodies.wants_route[:] = False


def _plan(world: World, unit: Unit, start: Point, end: Point) -> list[Point]:
    kind, grid = world.unit_type(unit), world.grid_of(unit)
    if unit.owner == NEUTRAL:
        return grid.route(start, end)
    if kind.role is Role.COLLECTOR and not kind.flies and unit.task.step is not Step.FLEEING:
        return wary_route(world, world.crown_of(unit), start, end)
    if unit.hero and world.crown_of(unit).keep_aways and not unit.hero.is_after(Pursuit.FLEE, 0):
        return route_round_flags(world, unit, start, end)
    # Raiders march in bands, which share the legs of their routes.
    return grid.trunk_route(start, end) if unit.raiding else grid.route(start, end)


def forget_routes_across(world: World, obstacle: Rect) -> None:
    for unit in world.units.values():
        if unit.route and _crosses(world, unit, unit.route, obstacle):
            drop_route(world, unit)


def rethink_routes(world: World, owners: Collection[Owner], changed: Rect) -> None:
    """These owners' units have learnt that the land has changed, and may have opened a way."""
    for unit in (it for it in world.units.values() if it.owner in owners):
        if unit.route and (unit.route.falls_short or _crosses(world, unit, unit.route, changed)):
            drop_route(world, unit)


def _crosses(world: World, unit: Unit, route: Route, area: Rect) -> bool:
    legs = pairwise([world.position(unit), *route.waypoints])
    return any(area.overlaps(Rect.spanning(*leg).grown(1)) for leg in legs)


def drop_route(world: World, unit: Unit) -> None:
    unit.route, world.bodies.on_course[unit.slot] = None, False
    wake(world, unit)
