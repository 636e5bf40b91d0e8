"""A monster roams, haunts a till, lies in wait or raids, and fights what it meets."""

from game.content.definitions.effects import When
from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.ai.roles.common import wander
from game.rules.kingdom.ai.roles.targeting import choose_target, raid_goal
from game.rules.kingdom.ai.scheduler import times_passed
from game.rules.kingdom.combat.attacks import fight
from game.rules.kingdom.combat.healing import heal
from game.rules.kingdom.combat.skills import lend_aid
from game.rules.kingdom.combat.spacing import is_held_up, is_shuffling, stand_apart
from game.rules.kingdom.combat.stats import derived, hp_percent
from game.rules.kingdom.combat.targets import find_target
from game.rules.kingdom.economy.chests import spill
from game.rules.kingdom.economy.gold import transfer
from game.rules.kingdom.entities import Step, Task, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.movement.routes import Walk, walk_to, walk_up_to
from game.rules.kingdom.movement.senses import threat_to
from game.rules.kingdom.scenario.ambush import ambush_spot
from game.rules.kingdom.world import World

_LOOK_TICKS = 5
_LED_ABOUT_TICKS = 50
_AT_HOME = 2.5
_FIDGET = 0.8
_AMBUSH_REVIEW_TICKS = 100


def act(world: World, unit: Unit) -> None:
    habit = world.unit_type(unit).habit
    if lend_aid(world, unit) or (unit.purse.gold and _makes_off(world, unit)):
        return
    beaten = habit.flees_below_percent and hp_percent(world, unit) < habit.flees_below_percent
    if beaten and walk_to(world, unit, unit.origin, _AT_HOME) is Walk.UNDER_WAY:
        unit.task, unit.raiding, unit.haunt = Task(Step.FLEEING), False, 0
        return
    if unit.task.step is Step.RETURNING and _keeps_returning(world, unit):
        return
    if times_passed(world, unit, _LOOK_TICKS) or not unit.task.target:
        _look_about(world, unit)
    if target := find_target(world, unit.task.target):
        if fight(world, unit, target) is Walk.NO_WAY:
            unit.task = Task()
    elif unit.task.step is Step.RETURNING:
        _keeps_returning(world, unit)
    elif unit.raiding:
        _march(world, unit)
    else:
        _rest_or_roam(world, unit, beaten=bool(beaten))


def _march(world: World, unit: Unit) -> None:
    is_behind_a_fight = is_held_up(world, unit)
    if is_behind_a_fight or not is_shuffling(world, unit):  # a queue at a gap closes up
        stand_apart(world, unit)
    if is_behind_a_fight:
        return
    if walk_up_to(world, unit, raid_goal(world, unit).footprint) is Walk.NO_WAY:
        unit.raiding = choose_target(world, unit) is not None  # a wall, if it is only that


def _look_about(world: World, unit: Unit) -> None:
    """Choose a target. One that has been led to and fro on the spot turns no more.

    It then keeps to the target that it has or, if it has a home to guard, goes all the way there.
    """
    found, is_fighting = choose_target(world, unit), unit.task.step is Step.FIGHTING
    former = find_target(world, unit.task.target) if is_fighting else None
    is_tethered = not (unit.raiding or unit.haunt)
    is_led_about = world.bodies.pacing.item(unit.slot) >= _LED_ABOUT_TICKS
    dithers = is_led_about and former and found is not former
    if dithers and (not threat_to(world, unit, _AT_HOME) if found else is_tethered):
        if is_tethered:
            unit.task = Task(Step.RETURNING, until=world.tick + world.rules.walking.stuck_ticks)
    elif found:
        unit.task = Task(Step.FIGHTING, found.id)
    elif former and is_tethered:
        unit.task = Task(Step.RETURNING, until=world.tick + world.rules.combat.grudge_ticks)
    elif is_fighting:
        unit.task = Task()


def _keeps_returning(world: World, unit: Unit) -> bool:
    """Having given up a chase, it turns for no one far off, or it would pace at its tether."""
    is_set_on_it = world.tick < unit.task.until and not threat_to(world, unit, _AT_HOME)
    if is_set_on_it and walk_to(world, unit, unit.origin, _AT_HOME) is Walk.UNDER_WAY:
        return True
    unit.task = Task()
    return False


def _makes_off(world: World, thief: Unit) -> bool:
    """It runs home, and adds its haul to the hoard. With no lair there, it leaves a chest.

    While it has no way home, it keeps the gold and goes on as before.
    """
    if not world.grid_of(thief).joined(world.position(thief), thief.origin):
        return False
    thief.raiding, thief.haunt = False, 0
    if walk_to(world, thief, thief.origin, _AT_HOME) is Walk.UNDER_WAY:
        thief.task = Task(Step.FLEEING)
        return True
    dens = (it for it in world.lairs() if it.footprint.gap(thief.origin) <= 2 * _AT_HOME)
    if den := next(dens, None):
        transfer(world, thief.purse, den.till, thief.purse.gold, Flow.KEPT)
    else:
        spill(world, thief.purse, world.position(thief))
    thief.task = Task()
    return False


def _rest_or_roam(world: World, unit: Unit, *, beaten: bool) -> None:
    habit, combat = world.unit_type(unit).habit, world.rules.combat
    is_abroad = unit.haunt or not (unit.home or unit.master or unit.stays)
    if not (habit.waylays and is_abroad and _lies_in_wait(world, unit)):
        if haunt := world.buildings.get(unit.haunt):
            wander(world, unit, haunt.footprint.door, combat.lurking_distance)
        elif not beaten:
            wander(world, unit, unit.origin, _FIDGET if unit.stays else habit.roams)
    if mended := times_passed(world, unit, combat.monster_mend_ticks):
        heal(world, unit, mended)
    if habit.recovers_percent and world.tick - unit.hurt_at > combat.recovery_ticks:
        _recover(world, unit, habit.recovers_percent)


def _recover(world: World, unit: Unit, percent: int) -> None:
    figures, seconds = derived(world, unit), times_passed(world, unit, TICKS_PER_SECOND)
    heal(world, unit, max(figures.max_hp * percent // 100, 1) * seconds)
    if world.hp(unit) == figures.max_hp:
        for armed in figures.triggers.get(When.BELOW, ()):
            unit.triggers_ready_at.pop(armed.key, None)


def _lies_in_wait(world: World, unit: Unit) -> bool:
    """It makes its den by the road, and goes back there after each fight."""
    if times_passed(world, unit, _AMBUSH_REVIEW_TICKS) or unit.task == Task():
        spot = ambush_spot(world, unit.origin)
        if spot and world.grid_of(unit).joined(world.position(unit), spot):
            unit.origin, unit.task = spot, Task(Step.WAYLAYING)
        elif unit.task.step is Step.WAYLAYING:
            unit.task = Task()
    if unit.task.step is Step.WAYLAYING:
        walk_to(world, unit, unit.origin, _AT_HOME)
    return unit.task.step is Step.WAYLAYING
