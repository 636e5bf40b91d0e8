"""Closing in, striking, shooting and taking hits."""

import math

from game.content.geometry import Point
from game.content.units import Role, Weapon
from game.rules.kingdom import stats
from game.rules.kingdom.entities import Building, Projectile, Unit
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.population import go_outside
from game.rules.kingdom.shops import ward_off_death
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import Walk, back_away, walk_to, walk_up_to

Target = Unit | Building


def find_target(kingdom: Kingdom, target_id: int) -> Target | None:
    """Whatever has this id, if it can be hit."""
    if unit := kingdom.units.get(target_id):
        return None if unit.inside else unit
    return kingdom.buildings.get(target_id)


def centre(kingdom: Kingdom, target: Target) -> Point:
    return kingdom.position(target) if isinstance(target, Unit) else target.footprint.centre


def gap(kingdom: Kingdom, unit: Unit, target: Target) -> float:
    """The open ground between a unit's body and its target's."""
    here, radius = kingdom.position(unit), kingdom.unit_type(unit).radius
    if isinstance(target, Building):
        return target.footprint.gap(here) - radius
    return math.dist(here, kingdom.position(target)) - radius - kingdom.unit_type(target).radius


def fight(kingdom: Kingdom, unit: Unit, target: Target) -> Walk:
    """One tick of attacking `target`. ARRIVED means that it is within reach."""
    weapon, combat = kingdom.unit_type(unit).weapon, kingdom.rules.combat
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
        unit.acted_at, unit.faced = kingdom.tick, centre(kingdom, target)
        _strike(kingdom, unit, target, weapon, stats.attack(kingdom, unit))
    elif isinstance(target, Unit) and distance < weapon.keeps_distance:
        back_away(kingdom, unit, kingdom.position(target))
    return Walk.ARRIVED


def shoot_from_walls(kingdom: Kingdom) -> None:
    for building in kingdom.buildings.values():
        building_type = kingdom.building_type(building)
        weapon = building_type.weapon
        rested = kingdom.tick - building.acted_at >= kingdom.rules.combat.blow_ticks
        if weapon and building.level and rested:
            footprint = building.footprint
            search = weapon.reach + footprint.width + footprint.height
            near = kingdom.bodies.near(footprint.centre, search, hostile=not building_type.lair)
            foes = (kingdom.units[unit_id] for unit_id in near)
            if foe := next((it for it in foes if gap(kingdom, it, building) <= weapon.reach), None):
                building.acted_at = kingdom.tick
                _strike(kingdom, building, foe, weapon, weapon.attack)


def land_projectiles(kingdom: Kingdom) -> None:
    for projectile in kingdom.projectiles:
        if projectile.lands_at <= kingdom.tick and (
            target := find_target(kingdom, projectile.target)
        ):
            _hit(kingdom, projectile.shooter, target, projectile.attack)
    kingdom.projectiles = [each for each in kingdom.projectiles if each.lands_at > kingdom.tick]


def _strike(kingdom: Kingdom, striker: Target, target: Target, weapon: Weapon, attack: int) -> None:
    if not weapon.projectile:
        _hit(kingdom, striker.id, target, attack)
        return
    start = centre(kingdom, striker)
    flight = math.dist(start, centre(kingdom, target)) / kingdom.rules.combat.projectile_speed
    lands_at = kingdom.tick + max(math.ceil(flight), 1)
    kingdom.projectiles.append(
        Projectile(weapon.projectile, striker.id, target.id, attack, start, kingdom.tick, lands_at)
    )


def _hit(kingdom: Kingdom, striker: int, target: Target, attack: int) -> None:
    at, is_new = (
        centre(kingdom, target),
        kingdom.tick - target.hurt_at > kingdom.rules.combat.quiet_ticks,
    )
    if isinstance(target, Unit):
        damage = stats.damage(kingdom, attack, stats.defence(kingdom, target))
        if damage >= kingdom.hp(target) > 0 and ward_off_death(kingdom, target):
            damage = 0
        kingdom.bodies.hp[target.slot] = max(kingdom.hp(target) - damage, 0)
        if is_new and kingdom.unit_type(target).role is Role.CARAVAN:
            kingdom.events.append(Event(Happening.CARAVAN_ATTACKED, at, target.id, target.kind))
    else:
        building_type = kingdom.building_type(target)
        damage = stats.damage(kingdom, attack, building_type.defence)
        full, before = stats.building_max_hp(kingdom, target), target.hp
        target.hp = max(target.hp - damage, 0)
        failing = any(
            before > full * each / 100 >= target.hp for each in kingdom.rules.combat.alarm_percents
        )
        if failing and target.level and not building_type.lair:
            percent = round(100 * target.hp / full)
            event = Event(Happening.BUILDING_FAILING, at, target.id, target.kind, percent)
            kingdom.events.append(event)
        if not building_type.lair and is_new:
            target.attacks += 1
            kingdom.events.append(Event(Happening.BUILDING_ATTACKED, at, target.id, target.kind))
    target.hurt_at = kingdom.tick
    others = [each for each in target.attackers if each != striker and each in kingdom.units]
    target.attackers = [*others, striker]
    if kingdom.in_sight(at):
        kingdom.events.append(Event(Happening.HIT, at, target.id, target.kind, damage))
