"""What a monster goes for."""

import math

from game.content.geometry import Point, gap_to_line
from game.content.units import CARRIERS, Prey, Pursuit, Role
from game.rules.kingdom import stats
from game.rules.kingdom.combat import find_target, gap
from game.rules.kingdom.entities import Building, Step, Target, Unit
from game.rules.kingdom.state import Kingdom

_BESIDE = 2.5
_SOUND_WALL = 6.0  # tiles


def raid_goal(kingdom: Kingdom, unit: Unit) -> Building:
    castle = kingdom.buildings[kingdom.castle]
    if not kingdom.unit_type(unit).habit.covets:
        return castle
    # It keeps to its first choice, though collectors come and go.
    if unit.haunt not in kingdom.buildings:
        unit.haunt = max((castle, *kingdom.town()), key=lambda each: each.till.gold).id
    return kingdom.buildings[unit.haunt]


def choose_target(kingdom: Kingdom, unit: Unit) -> Target | None:
    unit_type, here = kingdom.unit_type(unit), kingdom.position(unit)
    people = [kingdom.units[it] for it in kingdom.bodies.near(here, unit_type.sight, hostile=False)]
    guarded = unit, kingdom.buildings.get(unit.home), kingdom.units.get(unit.master)
    assailants = [each for victim in guarded for each in _assailants(kingdom, victim)]
    houses = _buildings_in_sight(kingdom, unit) if unit.raiding or kingdom.in_sight(here) else []
    choices: list[Target]
    match stats.prey(kingdom, unit):
        case Prey.BUILDINGS:
            choices = [*assailants, *_caravans_beside(kingdom, unit), *houses]
        case Prey.CARRIERS:
            choices = [*_carriers_scented(kingdom, unit), *people, *assailants]
            choices += houses if unit.raiding else []
        case Prey.HEROES:
            choices = [*sorted(people, key=lambda each: not each.hero), *assailants, *houses]
        case Prey.WEAKEST:
            weakest = sorted(people, key=lambda each: (not each.hero, kingdom.hp(each)))
            choices = [*weakest, *assailants, *houses]
        case Prey.ANYONE:
            choices = [*people, *assailants, *houses]
    taunters = (each for each in _assailants(kingdom, unit) if _taunts(kingdom, each))
    chosen = next(
        (each for each in (*taunters, *choices) if _will_chase(kingdom, unit, each)), None
    )
    if unit.raiding and not (
        chosen and isinstance(chosen, Unit) and _can_get_at(kingdom, unit, chosen)
    ):
        return _wall_in_the_way(kingdom, unit, raid_goal(kingdom, unit).footprint.door) or chosen
    if assailants and not chosen:  # it is being shot at from behind a wall, or across water
        wall = _wall_in_the_way(kingdom, unit, _whereabouts(kingdom, assailants[0]))
        return wall if wall and wall.footprint.gap(here) <= unit_type.sight else None
    return chosen


def _carriers_scented(kingdom: Kingdom, unit: Unit) -> list[Target]:
    unit_type = kingdom.unit_type(unit)
    reach = max(unit_type.sight, unit_type.habit.scent)
    near = kingdom.bodies.near(kingdom.position(unit), reach, hostile=False)
    people = (kingdom.units[each] for each in near)
    return [each for each in people if kingdom.unit_type(each).role in CARRIERS]


def _caravans_beside(kingdom: Kingdom, unit: Unit) -> list[Target]:
    near = kingdom.bodies.near(kingdom.position(unit), _BESIDE, hostile=False)
    people = (kingdom.units[each] for each in near)
    return [each for each in people if kingdom.unit_type(each).role is Role.CARAVAN]


def _assailants(kingdom: Kingdom, victim: Target | None) -> list[Target]:
    """Whoever has just hurt it, the latest first."""
    if not victim or kingdom.tick - victim.hurt_at > kingdom.rules.combat.grudge_ticks:
        return []
    return [found for each in reversed(victim.attackers) if (found := find_target(kingdom, each))]


def _taunts(kingdom: Kingdom, target: Target) -> bool:
    weapon = stats.weapon(kingdom, target) if isinstance(target, Unit) else None
    return bool(weapon and weapon.taunts)


def _buildings_in_sight(kingdom: Kingdom, unit: Unit) -> list[Target]:
    here, sight = kingdom.position(unit), kingdom.unit_type(unit).sight
    gaps = sorted((building.footprint.gap(here), building.id) for building in kingdom.town())
    return [kingdom.buildings[building_id] for gap, building_id in gaps if gap <= sight]


def _has_got_away(kingdom: Kingdom, target: Target) -> bool:
    """A routed hero is hounded only for a while, or none could escape what is faster than it."""
    aim = target.hero.aim if isinstance(target, Unit) and target.hero else None
    routed = aim is not None and aim.pursuit is Pursuit.FLEE
    return routed and kingdom.tick - target.acted_at > kingdom.rules.combat.hounding_ticks


def _whereabouts(kingdom: Kingdom, target: Target) -> Point:
    return target.footprint.door if isinstance(target, Building) else kingdom.position(target)


def _will_chase(kingdom: Kingdom, unit: Unit, target: Target) -> bool:
    if _has_got_away(kingdom, target):
        return False
    there = _whereabouts(kingdom, target)
    tether = kingdom.unit_type(unit).habit.roams + kingdom.rules.combat.leash
    let_loose = unit.raiding or unit.haunt in kingdom.buildings
    lying_in_wait = unit.task.step is Step.WAYLAYING
    in_range = let_loose or lying_in_wait or math.dist(there, unit.origin) <= tether
    in_reach = gap(kingdom, unit, target) <= stats.reach(kingdom, unit)
    return in_range and (in_reach or kingdom.barred_grid.joined(kingdom.position(unit), there))


def _can_get_at(kingdom: Kingdom, unit: Unit, other: Unit) -> bool:
    """Without going round anything."""
    way = kingdom.barred_grid.line_cost(kingdom.position(unit), kingdom.position(other))
    return math.isfinite(way) or gap(kingdom, unit, other) <= stats.reach(kingdom, unit)


def _wall_in_the_way(kingdom: Kingdom, unit: Unit, door: Point) -> Building | None:
    """The piece to break: if its goal is walled in, or if its kind scorns to walk round."""
    grid, here = kingdom.barred_grid, kingdom.position(unit)
    unit_type, shut_out = kingdom.unit_type(unit), not grid.joined(here, door)
    scorned = unit_type.habit.breaches and not shut_out
    walls = _walls_across(kingdom, here, door) if scorned else kingdom.walls()
    if not (shut_out or (scorned and walls)):
        return None
    begun = kingdom.buildings.get(unit.task.target)
    if begun and kingdom.building_type(begun).wall:
        return begun

    def detour(wall: Building) -> float:
        """The nearer counts for more, and a piece that is giving way draws the rest to it."""
        at, sound = wall.footprint.centre, wall.hp / stats.building_max_hp(kingdom, wall)
        return 2 * math.dist(here, at) + math.dist(at, door) + _SOUND_WALL * sound

    region, beside_it = grid.region_at(here), None
    for wall in sorted(walls, key=detour):
        sides = set(grid.regions[wall.footprint.grown(1).cells].ravel().tolist()) - {0}
        if region in sides and (len(sides) > 1 or not shut_out):
            return wall
        beside_it = beside_it or (wall if region in sides else None)
    return beside_it  # the outer leaf of a double wall


def _walls_across(kingdom: Kingdom, start: Point, end: Point) -> list[Building]:
    """The pieces on the straight way, unless there is a way round that is hardly longer."""
    across = [it for it in kingdom.walls() if gap_to_line(it.footprint.centre, [start, end]) < 0.5]
    grid = kingdom.barred_grid
    return (
        across
        if across and grid.walk_length(start, end) > math.dist(start, end) + _SOUND_WALL
        else []
    )
