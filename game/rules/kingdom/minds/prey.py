"""What a monster goes for."""

import math
from collections.abc import Iterator
from itertools import chain

from game.content.geometry import Point, gap_to_line
from game.content.units import CARRIERS, Prey, Pursuit, Role
from game.rules.kingdom import stats
from game.rules.kingdom.combat import gap
from game.rules.kingdom.entities import Building, Step, Target, Unit
from game.rules.kingdom.senses import foes_of
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.targets import find_target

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
    assailants = _assailants(kingdom, unit)
    taunters = [each for each in assailants if _taunts(kingdom, each)]
    assailants += _assailants(kingdom, kingdom.buildings.get(unit.home))
    assailants += _assailants(kingdom, kingdom.units.get(unit.master))
    chosen = None
    for each in chain(taunters, _choices(kingdom, unit, assailants)):
        if _will_chase(kingdom, unit, each):
            chosen = each
            break
    if unit.raiding and not (
        chosen and isinstance(chosen, Unit) and _can_get_at(kingdom, unit, chosen)
    ):
        return _wall_in_the_way(kingdom, unit, raid_goal(kingdom, unit).footprint.door) or chosen
    if assailants and not chosen:  # it is being shot at from behind a wall, or across water
        wall = _wall_in_the_way(kingdom, unit, _whereabouts(kingdom, assailants[0]))
        sight = kingdom.unit_type(unit).sight
        return wall if wall and wall.footprint.gap(kingdom.position(unit)) <= sight else None
    return chosen


def _choices(kingdom: Kingdom, unit: Unit, assailants: list[Target]) -> Iterator[Target]:
    """The most wanted first. Few monsters get past the first, so the rest are found late."""
    prey, kind = stats.prey(kingdom, unit), kingdom.unit_type(unit)
    people = foes_of(kingdom, unit, kind.sight)
    match prey:
        case Prey.BUILDINGS:
            yield from assailants
            yield from _near_of(kingdom, unit, _BESIDE, (Role.CARAVAN,))
        case Prey.CARRIERS:
            yield from _near_of(kingdom, unit, max(kind.sight, kind.habit.scent), CARRIERS)
            yield from chain(people, assailants)
        case Prey.HEROES:
            yield from chain(sorted(people, key=lambda each: not each.hero), assailants)
        case Prey.WEAKEST:
            yield from sorted(people, key=lambda each: (not each.hero, kingdom.hp(each)))
            yield from assailants
        case Prey.ANYONE:
            yield from chain(people, assailants)
    if unit.raiding or (prey is not Prey.CARRIERS and kingdom.is_seen(unit)):
        yield from _buildings_in_sight(kingdom, unit)


def _near_of(kingdom: Kingdom, unit: Unit, radius: float, roles: tuple[Role, ...]) -> list[Unit]:
    """Nearest first. These are few, so it is quicker to ask first whether any is near."""
    here, kinds = kingdom.position(unit), kingdom.content.units
    abroad = (it for role in roles for it in kingdom.by_role[role].values() if not it.inside)
    if not any(math.dist(here, kingdom.position(it)) <= radius for it in abroad):
        return []
    return [it for it in foes_of(kingdom, unit, radius) if kinds[it.kind].role in roles]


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
    near = kingdom.town_spread.within(here, sight + kingdom.widest_building)
    gaps = sorted((kingdom.buildings[each].footprint.gap(here), each) for each in near)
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
    return in_range and (
        kingdom.barred_grid.joined(kingdom.position(unit), there)
        or gap(kingdom, unit, target) <= stats.reach(kingdom, unit)
    )


def _can_get_at(kingdom: Kingdom, unit: Unit, other: Unit) -> bool:
    """Without going round anything."""
    is_clear = kingdom.barred_grid.is_clear(kingdom.position(unit), kingdom.position(other))
    return is_clear or gap(kingdom, unit, other) <= stats.reach(kingdom, unit)


def _wall_in_the_way(kingdom: Kingdom, unit: Unit, door: Point) -> Building | None:
    """The piece to break: if its goal is walled in, or if its kind scorns to walk round."""
    if not kingdom.walls():
        return None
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
    is_far_round = across and grid.walk_length(start, end) > math.dist(start, end) + _SOUND_WALL
    return across if is_far_round else []
