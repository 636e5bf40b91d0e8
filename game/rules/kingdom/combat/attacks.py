"""Closing in, striking and shooting."""

import math
from collections.abc import Iterator
from itertools import chain, islice

from game.content.definitions.units import Weapon
from game.content.geometry import Point
from game.rules.kingdom.ai.scheduler import keep_an_eye_on, wake, wake_soon
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.damage import hit
from game.rules.kingdom.combat.marked_attacks import is_winding_up, wind_up
from game.rules.kingdom.combat.skills import spend_attack_skill, work_skill
from game.rules.kingdom.combat.spacing import (
    free_place,
    gap,
    girth,
    is_held_up,
    stand_apart,
    way_round,
)
from game.rules.kingdom.combat.statuses import side_of
from game.rules.kingdom.combat.targets import can_strike, centre, find_target
from game.rules.kingdom.entities import MONSTERS, NEUTRAL, Blow, Building, Projectile, Target, Unit
from game.rules.kingdom.entities.abilities import ROOTED, UNTARGETED
from game.rules.kingdom.movement.routes import Walk, back_away, walk_to, walk_up_to
from game.rules.kingdom.movement.senses import foes_of, is_harmless, troubles_neutrals
from game.rules.kingdom.town.population import go_outside
from game.rules.kingdom.world import World

_CLOSING = 1.5  # tiles short of a blow, within which a unit is asked more often
_APPROACH = 3.0  # tiles short of a blow, within which a unit looks for a place of its own
_DEPTH = 0.3  # how far inside its reach a place is, at least
_OTHERS_TRIED = 3
_STILL = 0.1  # tiles a tick
BULKIEST = 1.5  # tiles added to a shooter's search, for the size of a body


def fight(world: World, unit: Unit, target: Target) -> Walk:
    """One tick of attacking `target`. ARRIVED means that it is within reach."""
    figures, combat = stats.derived(world, unit), world.rules.combat
    weapon = figures.weapon
    if not (weapon and can_strike(world, weapon, target)):
        return Walk.NO_WAY
    if is_winding_up(world, unit):
        return Walk.ARRIVED
    if unit.inside:
        go_outside(world, unit)
    rested, distance = world.tick - unit.acted_at, gap(world, unit, target)
    stand_apart(world, unit)
    is_near = distance <= weapon.reach + _APPROACH
    if is_near and isinstance(target, Unit) and stats.weapon(world, target):
        stand_apart(world, target)
    if rested < combat.recoil_ticks:
        wake(world, unit, unit.acted_at + combat.recoil_ticks)
        return Walk.ARRIVED
    if distance > weapon.reach:
        if distance <= figures.leap and _leaps_at(world, unit, target, weapon, distance):
            return Walk.ARRIVED
        return _close_in(world, unit, target, weapon, distance)
    unit.route = None
    if rested >= combat.blow_ticks:
        _deal_a_blow(world, unit, target, weapon, spend_attack_skill(world, unit, target))
    world.bodies.wakes_at[unit.slot] = unit.acted_at + combat.blow_ticks
    if isinstance(target, Unit):
        _watch(world, unit, target, weapon, distance)
    return Walk.ARRIVED


def _watch(world: World, unit: Unit, foe: Unit, weapon: Weapon, distance: float) -> None:
    """Between blows, back away from a foe that is too near, or look up if it moves off."""
    if distance < weapon.keeps_distance and unit.acted_at < world.tick:
        back_away(world, unit, world.position(foe))
        return
    keep_an_eye_on(world, unit, foe, weapon.reach + girth(world, unit) + girth(world, foe))
    if weapon.keeps_distance and distance < weapon.keeps_distance + _CLOSING:
        wake(world, unit, unit.acted_at + world.rules.combat.recoil_ticks)


def _close_in(world: World, unit: Unit, target: Target, weapon: Weapon, distance: float) -> Walk:
    """Walk up, and take a place. If all are taken, go for another foe or wait a step back."""
    if is_held_up(world, unit):
        others = _other_foes(world, unit, target, weapon)
        at_hand = next((it for it in others if gap(world, unit, it) <= weapon.reach), None)
        return fight(world, unit, at_hand) if at_hand else _wait(world, unit)
    here, grid = world.position(unit), world.grid_of(unit)
    edge = (
        centre(world, target) if isinstance(target, Unit) else target.footprint.nearest(here, 0.5)
    )
    is_near = distance <= weapon.reach + _APPROACH
    if not (is_near and grid.joined(here, edge) and grid.is_clear(here, edge)):
        return _walk_up(world, unit, target, weapon.reach + (0 if is_near else _APPROACH))
    wake_soon(world, unit)
    for foe in chain([target], _other_foes(world, unit, target, weapon)):
        if foe is not target and gap(world, unit, foe) <= weapon.reach:
            return fight(world, unit, foe)
        depth = max(_DEPTH, weapon.reach / 6)
        if place := free_place(world, unit, foe, max(weapon.reach - depth, 0)):
            return _take_place(world, unit, foe, place, weapon.reach)
    return _wait(world, unit)


def _wait(world: World, unit: Unit) -> Walk:
    unit.route = None
    wake(world, unit, world.tick + world.rules.combat.blow_ticks)
    return Walk.UNDER_WAY


def _walk_up(world: World, unit: Unit, target: Target, distance: float) -> Walk:
    """Walk towards a target, and look up again at this gap from it."""
    if isinstance(target, Building):
        return walk_up_to(world, unit, target.footprint, distance + world.unit_type(unit).bulk)
    walk = walk_to(world, unit, world.position(target))
    keep_an_eye_on(world, unit, target, distance + girth(world, unit) + girth(world, target))
    return walk


def _take_place(world: World, unit: Unit, foe: Target, place: Point, reach: float) -> Walk:
    is_moving = isinstance(foe, Unit) and world.bodies.speed.item(foe.slot) > _STILL
    if is_moving and gap(world, unit, foe) <= math.dist(world.position(unit), place) + reach:
        return _walk_up(world, unit, foe, reach)
    walk_to(world, unit, way_round(world, unit, foe, place), _DEPTH / 3)
    return Walk.UNDER_WAY


def _other_foes(world: World, unit: Unit, target: Target, weapon: Weapon) -> Iterator[Unit]:
    near = foes_of(world, unit, weapon.reach + _APPROACH + 1)
    here, grid = world.position(unit), world.grid_of(unit)
    fair = (it for it in near if it is not target and can_strike(world, weapon, it))
    yield from islice((it for it in fair if grid.is_clear(here, world.position(it))), _OTHERS_TRIED)


def _deal_a_blow(world: World, unit: Unit, target: Target, weapon: Weapon, skill: str) -> None:
    used = world.content.skills[skill] if skill else None
    missile = (used.projectile if used else "") or weapon.projectile
    side, siege = side_of(world, unit), weapon.siege_percent
    blow = Blow(unit.id, weapon.attack, side, siege, skill, weapon.damage, is_melee=not missile)
    unit.struck = target.id
    if used and used.warning_ticks:
        wind_up(world, unit, target, blow)
    else:
        unit.acted_at = unit.struck_at = world.tick
        unit.faced = centre(world, target)
        _strike(world, unit, target, missile, blow)


def _leaps_at(world: World, unit: Unit, target: Target, weapon: Weapon, distance: float) -> bool:
    """Strike from out of reach with a skill that leaps, if one is ready and the way is clear."""
    is_rested = world.tick - unit.acted_at >= world.rules.combat.blow_ticks
    if not (is_rested and isinstance(target, Unit)) or world.has_flag(unit, ROOTED):
        return False
    is_clear = world.grid_of(unit).is_clear(world.position(unit), world.position(target))
    if skill := spend_attack_skill(world, unit, target, distance) if is_clear else "":
        _deal_a_blow(world, unit, target, weapon, skill)
    return bool(skill)


def shoot_from_walls(world: World) -> None:
    for building in world.buildings.values():
        is_armed = world.building_type(building).weapon and building.level
        if is_armed and _is_on_watch(world, building):
            _shoot(world, building)


def _shoot(world: World, building: Building) -> None:
    weapon, footprint = stats.building_stats(world, building).weapon, building.footprint
    assert weapon
    search = weapon.reach + math.hypot(footprint.width, footprint.height) / 2 + BULKIEST
    near = world.bodies.near(footprint.centre, search, world.enemies_of(building.owner))
    for foe in map(world.units.__getitem__, near):
        is_fair = not world.has_flag(foe, UNTARGETED) and can_strike(world, weapon, foe)
        if (
            is_fair
            and not _spares(world, building, foe)
            and gap(world, foe, building) <= weapon.reach
        ):
            building.acted_at = world.tick
            blow = Blow(building.id, weapon.attack, building.owner, damage=weapon.damage)
            _strike(world, building, foe, weapon.projectile, blow)
            return


def _spares(world: World, building: Building, foe: Unit) -> bool:
    if building.owner == NEUTRAL:
        return bool(world.building_type(building).holding) or not troubles_neutrals(world, foe)
    return building.owner != MONSTERS and is_harmless(world, foe)


def _is_on_watch(world: World, building: Building) -> bool:
    """It looks out once in the time that a shot takes, and each building at another tick."""
    return (world.tick + building.id) % world.rules.combat.blow_ticks == 0


def land_projectiles(world: World) -> None:
    for shot in world.projectiles:
        if shot.lands_at <= world.tick:
            target = find_target(world, shot.target)
            _land(world, shot.blow, target, centre(world, target) if target else shot.end)
    world.projectiles = [each for each in world.projectiles if each.lands_at > world.tick]


def _strike(world: World, striker: Target, target: Target, missile: str, blow: Blow) -> None:
    start, end = centre(world, striker), centre(world, target)
    if missile:
        flight = math.ceil(math.dist(start, end) / world.rules.combat.projectile_speed)
        times = world.tick, world.tick + max(flight, 1)
        world.projectiles.append(Projectile(missile, blow, target.id, start, end, *times))
    else:
        _land(world, blow, target, end)


def _land(world: World, blow: Blow, target: Target | None, at: Point) -> None:
    if blow.skill:
        work_skill(world, blow, target, at)
    elif target:
        hit(world, blow, target)
