"""Closing in, striking and shooting."""

import math

from game.content.geometry import Point
from game.content.units import Weapon
from game.rules.kingdom import stats
from game.rules.kingdom.attention import keep_an_eye_on, wake, wake_soon
from game.rules.kingdom.entities import Blow, Building, Projectile, Target, Unit
from game.rules.kingdom.harm import hit
from game.rules.kingdom.population import go_outside
from game.rules.kingdom.skills import spend_attack_skill, work_skill
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.targets import centre, find_target
from game.rules.kingdom.walking import Walk, back_away, walk_to, walk_up_to

_CLOSING = 1.5  # tiles short of a blow, within which a unit is asked more often
_BULKIEST = 1.5  # tiles added to a tower's search, for the size of a body


def gap(kingdom: Kingdom, unit: Unit, target: Target) -> float:
    """The open ground between a unit's body and its target's."""
    here = kingdom.position(unit)
    if isinstance(target, Building):
        return target.footprint.gap(here) - kingdom.unit_type(unit).radius
    return math.dist(here, kingdom.position(target)) - _girth(kingdom, unit, target)


def _girth(kingdom: Kingdom, unit: Unit, other: Unit) -> float:
    own, theirs = kingdom.content.units[unit.kind], kingdom.content.units[other.kind]
    return own.radius + own.bulk + theirs.radius + theirs.bulk


def fight(kingdom: Kingdom, unit: Unit, target: Target) -> Walk:
    """One tick of attacking `target`. ARRIVED means that it is within reach."""
    weapon, combat = stats.weapon(kingdom, unit), kingdom.rules.combat
    assert weapon
    if unit.inside:
        go_outside(kingdom, unit)
    rested = kingdom.tick - unit.acted_at
    if rested < combat.recoil_ticks:
        wake(kingdom, unit, unit.acted_at + combat.recoil_ticks)
        return Walk.ARRIVED
    distance = gap(kingdom, unit, target)
    if distance > weapon.reach:
        return _close_in(kingdom, unit, target, weapon.reach)
    unit.route = None
    if rested >= combat.blow_ticks:
        _deal_a_blow(kingdom, unit, target, weapon)
    kingdom.bodies.wakes_at[unit.slot] = unit.acted_at + combat.blow_ticks
    if isinstance(target, Building):
        return Walk.ARRIVED
    if distance < weapon.keeps_distance and unit.acted_at < kingdom.tick:
        back_away(kingdom, unit, kingdom.position(target))
        return Walk.ARRIVED
    keep_an_eye_on(kingdom, unit, target, weapon.reach + _girth(kingdom, unit, target))
    if weapon.keeps_distance and distance < weapon.keeps_distance + _CLOSING:
        wake(kingdom, unit, unit.acted_at + combat.recoil_ticks)
    return Walk.ARRIVED


def _close_in(kingdom: Kingdom, unit: Unit, target: Target, reach: float) -> Walk:
    if isinstance(target, Building):
        return walk_up_to(kingdom, unit, target.footprint, reach)
    there, striking = kingdom.position(target), reach + _girth(kingdom, unit, target)
    if math.dist(kingdom.position(unit), there) < striking + _CLOSING:  # it dodges and weaves
        wake_soon(kingdom, unit)
    walk = walk_to(kingdom, unit, there)
    keep_an_eye_on(kingdom, unit, target, striking)
    return walk


def _deal_a_blow(kingdom: Kingdom, unit: Unit, target: Target, weapon: Weapon) -> None:
    unit.acted_at, unit.faced, unit.struck = kingdom.tick, centre(kingdom, target), target.id
    name, attack = spend_attack_skill(kingdom, unit, target), stats.attack(kingdom, unit)
    blow = Blow(unit.id, attack, kingdom.is_hostile(unit), weapon.siege_percent, name)
    missile = kingdom.content.skills[name].projectile if name else ""
    _strike(kingdom, unit, target, missile or weapon.projectile, blow)


def shoot_from_walls(kingdom: Kingdom) -> None:
    for building in kingdom.buildings.values():
        building_type = kingdom.building_type(building)
        weapon = building_type.weapon
        if weapon and building.level and _is_on_watch(kingdom, building):
            footprint, by_enemy = building.footprint, bool(building_type.lair)
            search = weapon.reach + math.hypot(footprint.width, footprint.height) / 2 + _BULKIEST
            near = kingdom.bodies.near(footprint.centre, search, hostile=not by_enemy)
            foes = (kingdom.units[unit_id] for unit_id in near)
            if foe := next((it for it in foes if gap(kingdom, it, building) <= weapon.reach), None):
                building.acted_at = kingdom.tick
                blow = Blow(building.id, stats.building_attack(kingdom, building), by_enemy)
                _strike(kingdom, building, foe, weapon.projectile, blow)


def _is_on_watch(kingdom: Kingdom, building: Building) -> bool:
    """It looks out once in the time that a shot takes, and each building at another tick."""
    return (kingdom.tick + building.id) % kingdom.rules.combat.blow_ticks == 0


def land_projectiles(kingdom: Kingdom) -> None:
    for shot in kingdom.projectiles:
        if shot.lands_at <= kingdom.tick:
            target = find_target(kingdom, shot.target)
            _land(kingdom, shot.blow, target, centre(kingdom, target) if target else shot.end)
    kingdom.projectiles = [each for each in kingdom.projectiles if each.lands_at > kingdom.tick]


def _strike(kingdom: Kingdom, striker: Target, target: Target, missile: str, blow: Blow) -> None:
    start, end = centre(kingdom, striker), centre(kingdom, target)
    if missile:
        flight = math.ceil(math.dist(start, end) / kingdom.rules.combat.projectile_speed)
        times = kingdom.tick, kingdom.tick + max(flight, 1)
        kingdom.projectiles.append(Projectile(missile, blow, target.id, start, end, *times))
    else:
        _land(kingdom, blow, target, end)


def _land(kingdom: Kingdom, blow: Blow, target: Target | None, at: Point) -> None:
    if blow.skill:
        work_skill(kingdom, blow, target, at)
    elif target:
        hit(kingdom, blow, target)
