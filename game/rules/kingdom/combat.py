"""Closing in, striking and shooting."""

import math

from game.content.geometry import Point
from game.rules.kingdom import stats
from game.rules.kingdom.entities import Blow, Building, Projectile, Target, Unit
from game.rules.kingdom.harm import centre, hit
from game.rules.kingdom.population import go_outside
from game.rules.kingdom.skills import spend_attack_skill, work_skill
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import Walk, back_away, walk_to, walk_up_to


def find_target(kingdom: Kingdom, target_id: int) -> Target | None:
    """Whatever has this id, if it can be hit."""
    if unit := kingdom.units.get(target_id):
        return None if unit.inside else unit
    return kingdom.buildings.get(target_id)


def gap(kingdom: Kingdom, unit: Unit, target: Target) -> float:
    """The open ground between a unit's body and its target's."""
    here, own = kingdom.position(unit), kingdom.unit_type(unit)
    if isinstance(target, Building):
        return target.footprint.gap(here) - own.radius
    other = kingdom.unit_type(target)
    return (
        math.dist(here, kingdom.position(target))
        - own.radius
        - own.bulk
        - other.radius
        - other.bulk
    )


def fight(kingdom: Kingdom, unit: Unit, target: Target) -> Walk:
    """One tick of attacking `target`. ARRIVED means that it is within reach."""
    weapon, combat = stats.weapon(kingdom, unit), kingdom.rules.combat
    assert weapon
    go_outside(kingdom, unit)
    rested = kingdom.tick - unit.acted_at
    if rested < combat.recoil_ticks:
        return Walk.ARRIVED
    distance = gap(kingdom, unit, target)
    if distance > weapon.reach:
        if isinstance(target, Building):
            return walk_up_to(kingdom, unit, target.footprint)
        return walk_to(kingdom, unit, kingdom.position(target))
    unit.route = None
    if rested >= combat.blow_ticks:
        unit.acted_at, unit.faced, unit.struck = kingdom.tick, centre(kingdom, target), target.id
        name, attack = spend_attack_skill(kingdom, unit, target), stats.attack(kingdom, unit)
        blow = Blow(unit.id, attack, kingdom.is_hostile(unit), weapon.siege_percent, name)
        missile = kingdom.content.skills[name].projectile if name else ""
        _strike(kingdom, unit, target, missile or weapon.projectile, blow)
    elif isinstance(target, Unit) and distance < weapon.keeps_distance:
        back_away(kingdom, unit, kingdom.position(target))
    return Walk.ARRIVED


def shoot_from_walls(kingdom: Kingdom) -> None:
    for building in kingdom.buildings.values():
        building_type = kingdom.building_type(building)
        weapon = building_type.weapon
        rested = kingdom.tick - building.acted_at >= kingdom.rules.combat.blow_ticks
        if weapon and building.level and rested:
            footprint, by_enemy = building.footprint, bool(building_type.lair)
            search = weapon.reach + footprint.width + footprint.height
            near = kingdom.bodies.near(footprint.centre, search, hostile=not by_enemy)
            foes = (kingdom.units[unit_id] for unit_id in near)
            if foe := next((it for it in foes if gap(kingdom, it, building) <= weapon.reach), None):
                building.acted_at = kingdom.tick
                blow = Blow(building.id, stats.building_attack(kingdom, building), by_enemy)
                _strike(kingdom, building, foe, weapon.projectile, blow)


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
