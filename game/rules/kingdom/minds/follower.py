"""A summoned guard keeps by its summoner or patrols its building, and fights what comes near."""

import math

from game.content.geometry import Point
from game.content.units import Pursuit
from game.rules.kingdom.attention import times_passed
from game.rules.kingdom.combat import fight
from game.rules.kingdom.entities import Building, Step, Target, Task, Unit
from game.rules.kingdom.remedies import heal
from game.rules.kingdom.senses import monsters_seen_near
from game.rules.kingdom.skills import lend_aid
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.targets import find_target
from game.rules.kingdom.walking import keep_near, walk_to

_GIVE = 2.0  # a foe is followed this far beyond the leash, so that one on its edge is no torment
_CORNER_TICKS = 45
_AT_A_CORNER = 1.0
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


def act(kingdom: Kingdom, unit: Unit) -> None:
    master, home = kingdom.units.get(unit.master), kingdom.buildings.get(unit.home)
    if not (master or home):
        kingdom.bodies.hp[unit.slot] = 0
        return
    if lend_aid(kingdom, unit):
        return
    if foe := _foe(kingdom, unit, master, home):
        unit.task = Task(Step.FIGHTING, foe.id)
        fight(kingdom, unit, foe)
        return
    if master:
        unit.task = Task(Step.FOLLOWING)
        keep_near(kingdom, unit, master, kingdom.rules.followers.heel)
    elif home:
        unit.task = Task(Step.PATROLLING, home.id)
        walk_to(kingdom, unit, _corner(kingdom, unit, home), _AT_A_CORNER)
    heal(kingdom, unit, times_passed(kingdom, unit, kingdom.rules.combat.monster_mend_ticks))


def _foe(kingdom: Kingdom, unit: Unit, master: Unit | None, home: Building | None) -> Target | None:
    rules, here = kingdom.rules.followers, kingdom.position(unit)
    anchor = home.footprint.centre if home else kingdom.position(master or unit)
    leash = rules.patrol_leash if home else rules.leash
    if master and master.hero and master.hero.aim and master.hero.aim.pursuit is Pursuit.FLEE:
        leash = rules.heel  # it covers the retreat, and no more
    places = {
        it.id: kingdom.position(it) for it in monsters_seen_near(kingdom, anchor, leash + _GIVE)
    }
    fair = [
        foe
        for foe, at in places.items()
        if (foe == unit.task.target or math.dist(at, anchor) <= leash)
        and kingdom.grid.joined(here, at)
    ]
    if fair:
        return kingdom.units[min(fair, key=lambda foe: math.dist(here, places[foe]))]
    if master and kingdom.tick - master.acted_at <= kingdom.rules.combat.grudge_ticks:
        lair = find_target(kingdom, master.struck)
        return lair if isinstance(lair, Building) and lair.footprint.gap(anchor) <= leash else None
    return None


def _corner(kingdom: Kingdom, unit: Unit, home: Building) -> Point:
    """The guards of a building are spread round it, and all move on a corner at a time."""
    east, south = _CORNERS[(kingdom.tick // _CORNER_TICKS + home.residents.index(unit.id)) % 4]
    area, margin = home.footprint, kingdom.rules.followers.patrol_margin
    x, y = area.centre
    corner = x + east * (area.width / 2 + margin), y + south * (area.height / 2 + margin)
    return kingdom.grid.nearest_open(corner, kingdom.grid.region_at(area.door))
