"""A monster roams, haunts a till or marches on the castle, and fights what it meets."""

import math

from game.content.units import CARRIERS, Prey, Pursuit, Role
from game.rules.kingdom.combat import Target, centre, fight, find_target
from game.rules.kingdom.entities import Building, Step, Task, Unit
from game.rules.kingdom.minds.habits import wander
from game.rules.kingdom.shops import heal
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.stats import hp_percent
from game.rules.kingdom.walking import Walk, walk_to, walk_up_to

_LOOK_TICKS = 4
_AT_HOME = 2.5
_BESIDE = 2.5


def act(kingdom: Kingdom, unit: Unit) -> None:
    habit = kingdom.unit_type(unit).habit
    beaten = habit.flees_below_percent and hp_percent(kingdom, unit) < habit.flees_below_percent
    if beaten and walk_to(kingdom, unit, unit.origin, _AT_HOME) is Walk.UNDER_WAY:
        unit.task, unit.raiding, unit.haunt = Task(Step.FLEEING), False, 0
        return
    if (kingdom.tick + unit.id) % _LOOK_TICKS == 0:
        if found := _choose_target(kingdom, unit):
            unit.task = Task(Step.FIGHTING, found.id)
        elif unit.task.step is Step.FIGHTING:
            unit.task = Task()
    if target := find_target(kingdom, unit.task.target):
        if fight(kingdom, unit, target) is Walk.NO_WAY:
            unit.task = Task()
    elif unit.raiding:
        castle = kingdom.buildings[kingdom.castle]
        unit.raiding = walk_up_to(kingdom, unit, castle.footprint) is not Walk.NO_WAY
    else:
        _rest_or_roam(kingdom, unit, beaten=bool(beaten))


def _rest_or_roam(kingdom: Kingdom, unit: Unit, *, beaten: bool) -> None:
    if haunt := kingdom.buildings.get(unit.haunt):
        wander(kingdom, unit, haunt.footprint.door, kingdom.rules.combat.lurking_distance)
    elif not beaten:
        wander(kingdom, unit, unit.origin, kingdom.unit_type(unit).habit.roams)
    if kingdom.tick % kingdom.rules.combat.monster_mend_ticks == 0:
        heal(kingdom, unit, 1)


def _choose_target(kingdom: Kingdom, unit: Unit) -> Target | None:
    unit_type, here = kingdom.unit_type(unit), kingdom.position(unit)
    near = kingdom.bodies.near(here, unit_type.sight, hostile=False)
    people: list[Target] = [kingdom.units[each] for each in near]
    own, lairs = _assailants(kingdom, unit), _assailants(kingdom, kingdom.buildings.get(unit.home))
    houses = _buildings_in_sight(kingdom, unit) if unit.raiding or kingdom.in_sight(here) else []
    match unit_type.habit.prey:
        case Prey.BUILDINGS:
            choices = own + lairs + _caravans_beside(kingdom, unit) + houses
        case Prey.CARRIERS:
            choices = _carriers_scented(kingdom, unit) + people + own + lairs
            choices += houses if unit.raiding else []
        case Prey.ANYONE:
            choices = people + own + lairs + houses
    return next((each for each in choices if _will_chase(kingdom, unit, each)), None)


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


def _buildings_in_sight(kingdom: Kingdom, unit: Unit) -> list[Target]:
    here, sight = kingdom.position(unit), kingdom.unit_type(unit).sight
    gaps = sorted((building.footprint.gap(here), building.id) for building in kingdom.town())
    return [kingdom.buildings[building_id] for gap, building_id in gaps if gap <= sight]


def _has_got_away(kingdom: Kingdom, target: Target) -> bool:
    """A routed hero is hounded only for a while, or none could escape what is faster than it."""
    aim = target.hero.aim if isinstance(target, Unit) and target.hero else None
    routed = aim is not None and aim.pursuit is Pursuit.FLEE
    return routed and kingdom.tick - target.acted_at > kingdom.rules.combat.hounding_ticks


def _will_chase(kingdom: Kingdom, unit: Unit, target: Target) -> bool:
    if _has_got_away(kingdom, target):
        return False
    there = target.footprint.door if isinstance(target, Building) else centre(kingdom, target)
    tether = kingdom.unit_type(unit).habit.roams + kingdom.rules.combat.leash
    let_loose = unit.raiding or unit.haunt in kingdom.buildings
    in_range = let_loose or math.dist(there, unit.origin) <= tether
    return in_range and kingdom.grid.joined(kingdom.position(unit), there)
