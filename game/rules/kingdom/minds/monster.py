"""A monster roams, haunts a till, lies in wait or raids, and fights what it meets."""

from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.ambush import ambush_spot
from game.rules.kingdom.attention import is_time_to_look, times_passed
from game.rules.kingdom.combat import fight
from game.rules.kingdom.entities import Step, Task, Unit
from game.rules.kingdom.events import Happening
from game.rules.kingdom.minds.habits import wander
from game.rules.kingdom.minds.prey import choose_target, raid_goal
from game.rules.kingdom.population import summon
from game.rules.kingdom.remedies import drink_if_hurt, heal
from game.rules.kingdom.skills import lend_aid
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.stats import hp_percent
from game.rules.kingdom.targets import find_target
from game.rules.kingdom.tidings import announce
from game.rules.kingdom.walking import Walk, walk_to, walk_up_to

_LOOK_TICKS = 5
_AT_HOME = 2.5
_FIDGET = 0.8
_AMBUSH_REVIEW_TICKS = 100


def act(kingdom: Kingdom, unit: Unit) -> None:
    kind = kingdom.unit_type(unit)
    habit = kind.habit
    _answer_wounds(kingdom, unit)
    if (kind.skills or unit.phase) and lend_aid(kingdom, unit):
        return
    beaten = habit.flees_below_percent and hp_percent(kingdom, unit) < habit.flees_below_percent
    if beaten and walk_to(kingdom, unit, unit.origin, _AT_HOME) is Walk.UNDER_WAY:
        unit.task, unit.raiding, unit.haunt = Task(Step.FLEEING), False, 0
        return
    if is_time_to_look(kingdom, unit, _LOOK_TICKS) or not unit.task.target:
        if found := choose_target(kingdom, unit):
            unit.task = Task(Step.FIGHTING, found.id)
        elif unit.task.step is Step.FIGHTING:
            unit.task = Task()
    if target := find_target(kingdom, unit.task.target):
        if fight(kingdom, unit, target) is Walk.NO_WAY:
            unit.task = Task()
    elif unit.raiding:
        if walk_up_to(kingdom, unit, raid_goal(kingdom, unit).footprint) is Walk.NO_WAY:
            unit.raiding = choose_target(kingdom, unit) is not None  # a wall, if it is only that
    else:
        _rest_or_roam(kingdom, unit, beaten=bool(beaten))


def _answer_wounds(kingdom: Kingdom, unit: Unit) -> None:
    kind = kingdom.unit_type(unit)
    if unit.gear:
        drink_if_hurt(kingdom, unit)
    if kind.habit.regenerates:
        heal(kingdom, unit, kind.habit.regenerates * times_passed(kingdom, unit, TICKS_PER_SECOND))
    if unit.phase < len(kind.phases):
        _change_tactics(kingdom, unit)


def _change_tactics(kingdom: Kingdom, unit: Unit) -> None:
    phase = kingdom.unit_type(unit).phases[unit.phase]
    if 0 < hp_percent(kingdom, unit) < phase.below_percent:
        announce(kingdom, unit, Happening.TACTICS_CHANGED, amount=unit.phase)
        unit.phase += 1
        for kind in phase.summons:
            summon(kingdom, kind, unit)


def _rest_or_roam(kingdom: Kingdom, unit: Unit, *, beaten: bool) -> None:
    habit, combat = kingdom.unit_type(unit).habit, kingdom.rules.combat
    is_abroad = unit.haunt or not (unit.home or unit.master or unit.stays)
    if not (habit.waylays and is_abroad and _lies_in_wait(kingdom, unit)):
        if haunt := kingdom.buildings.get(unit.haunt):
            wander(kingdom, unit, haunt.footprint.door, combat.lurking_distance)
        elif not beaten:
            wander(kingdom, unit, unit.origin, _FIDGET if unit.stays else habit.roams)
    if mended := times_passed(kingdom, unit, combat.monster_mend_ticks):
        heal(kingdom, unit, mended)


def _lies_in_wait(kingdom: Kingdom, unit: Unit) -> bool:
    """It makes its den by the road, and goes back there after each fight."""
    if times_passed(kingdom, unit, _AMBUSH_REVIEW_TICKS) or unit.task == Task():
        spot = ambush_spot(kingdom, unit.origin)
        if spot and kingdom.barred_grid.joined(kingdom.position(unit), spot):
            unit.origin, unit.task = spot, Task(Step.WAYLAYING)
        elif unit.task.step is Step.WAYLAYING:
            unit.task = Task()
    if unit.task.step is Step.WAYLAYING:
        walk_to(kingdom, unit, unit.origin, _AT_HOME)
    return unit.task.step is Step.WAYLAYING
