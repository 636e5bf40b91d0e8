"""A guard stays by its summoner, its building or the spot where it came, and fights there."""

import math

from game.content.definitions.units import RETREATS
from game.content.geometry import Point
from game.rules.kingdom.ai.scheduler import times_passed
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.attacks import fight
from game.rules.kingdom.combat.healing import heal
from game.rules.kingdom.combat.skills import lend_aid
from game.rules.kingdom.combat.targets import can_strike, find_target
from game.rules.kingdom.entities import Building, Step, Target, Task, Unit
from game.rules.kingdom.movement.routes import keep_near, walk_to
from game.rules.kingdom.movement.senses import monsters_seen_near
from game.rules.kingdom.world import World

_GIVE = 2.0  # a foe is followed this far beyond the leash, so that one on its edge is no torment
_CORNER_TICKS = 45
_AT_A_CORNER = 1.0
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


def act(world: World, unit: Unit) -> None:
    master, home = world.units.get(unit.master), world.buildings.get(unit.home)
    is_kept = unit.master in world.buildings or not (unit.master or unit.home)
    if not (master or home or is_kept):
        world.bodies.hp[unit.slot] = 0
        return
    if lend_aid(world, unit):
        return
    if foe := _foe(world, unit, master, home):
        unit.task = Task(Step.FIGHTING, foe.id)
        fight(world, unit, foe)
        return
    if master:
        unit.task = Task(Step.FOLLOWING)
        keep_near(world, unit, master, world.rules.followers.heel)
    elif home:
        unit.task = Task(Step.PATROLLING, home.id)
        walk_to(world, unit, _corner(world, unit, home), _AT_A_CORNER)
    else:
        unit.task = Task(Step.PATROLLING)
        walk_to(world, unit, unit.origin, _AT_A_CORNER)
    heal(world, unit, times_passed(world, unit, world.rules.combat.monster_mend_ticks))


def _foe(world: World, unit: Unit, master: Unit | None, home: Building | None) -> Target | None:
    rules, here = world.rules.followers, world.position(unit)
    anchor = home.footprint.centre if home else world.position(master) if master else unit.origin
    leash = rules.leash if master and not home else rules.patrol_leash
    if master and master.hero and master.hero.aim and master.hero.aim.pursuit in RETREATS:
        leash = rules.heel  # it covers the retreat, and no more
    places = {
        it.id: world.position(it)
        for it in monsters_seen_near(world, world.crown_of(unit), anchor, leash + _GIVE)
        if can_strike(world, stats.weapon(world, unit), it)
    }
    fair = [
        foe
        for foe, at in places.items()
        if (foe == unit.task.target or math.dist(at, anchor) <= leash)
        and world.grid_of(unit).joined(here, at)
    ]
    if fair:
        return world.units[min(fair, key=lambda foe: math.dist(here, places[foe]))]
    if master and world.tick - master.acted_at <= world.rules.combat.grudge_ticks:
        lair = find_target(world, master.struck)
        return lair if isinstance(lair, Building) and lair.footprint.gap(anchor) <= leash else None
    return None


def _corner(world: World, unit: Unit, home: Building) -> Point:
    """The guards of a building are spread round it, and all move on a corner at a time."""
    east, south = _CORNERS[(world.tick // _CORNER_TICKS + home.residents.index(unit.id)) % 4]
    area, margin = home.footprint, world.rules.followers.patrol_margin
    x, y = area.centre
    corner = x + east * (area.width / 2 + margin), y + south * (area.height / 2 + margin)
    return world.grid_of(unit).nearest_open(corner, world.grid_of(unit).region_at(area.door))
