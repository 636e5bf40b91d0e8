"""A hero follows its aim, helps its friends, and fights what gets in its way."""

import math
from itertools import islice

from game.content.definitions.units import RETREATS, BountyKind, Pursuit
from game.rules.kingdom.ai.decisions.choice import think
from game.rules.kingdom.ai.decisions.forces import Forces
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits import PURSUITS, flee
from game.rules.kingdom.ai.pursuits.steps import StepResult
from game.rules.kingdom.ai.scheduler import next_turn, times_passed, wake
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.attacks import BULKIEST, fight
from game.rules.kingdom.combat.healing import heal
from game.rules.kingdom.combat.marked_attacks import steps_out
from game.rules.kingdom.combat.skills import lend_aid, patient_out_of_reach
from game.rules.kingdom.combat.spacing import gap
from game.rules.kingdom.combat.targets import can_strike
from game.rules.kingdom.entities import Step, Task, Unit
from game.rules.kingdom.entities.abilities import HIDDEN
from game.rules.kingdom.entities.hero import Hero
from game.rules.kingdom.heroes.bounties import bounty_pursued
from game.rules.kingdom.heroes.keep_away import UNBARRED, flag_over
from game.rules.kingdom.heroes.loyalty import fret
from game.rules.kingdom.movement.routes import Walk, walk_to
from game.rules.kingdom.movement.senses import foes_of, threat_to, unit_in_sight
from game.rules.kingdom.world import World

_FOES_TRIED = 6
_ARMS_LENGTH = 0.9  # less than the thickness of a wall


def act(world: World, unit: Unit, hero: Hero, forces: Forces) -> None:
    _recover(world, unit, hero)
    fret(world, unit, hero, world.tick - unit.asked_at)
    if (
        _is_time_to_think(world, unit, hero)
        or _has_strayed(world, unit, hero)
        or _must_run_or_stop(world, unit, hero, forces)
    ):
        think(Outlook(world, unit, hero, forces))
    aim = hero.aim
    if steps_out(world, unit):
        return
    if aim and aim.pursuit in RETREATS:
        unit.task = Task()
        lend_aid(world, unit, on_the_run=True)
    elif aim and PURSUITS[aim.pursuit].sneaks and world.has_flag(unit, HIDDEN):
        unit.task = Task()
    elif lend_aid(world, unit) or _meets_the_moment(world, unit) or not aim:
        return
    result = PURSUITS[aim.pursuit].step(world, unit, hero, aim)
    rules = world.rules.judgement
    if result is not StepResult.GOES_ON:
        hero.aim, hero.dropped = None, {}
        wake(world, unit, world.tick + 1)
    elif hero.busy_until > world.tick:
        wake(world, unit, hero.busy_until)
    if result is StepResult.HOPELESS:
        hero.shuns[aim.key] = world.tick + rules.give_up_ticks
    elif result is StepResult.LOST:
        hero.shuns[aim.key] = world.tick + rules.second_thoughts_ticks


def _recover(world: World, unit: Unit, hero: Hero) -> None:
    rules = world.rules
    if unit.inside:
        bed = world.building_type(world.buildings[unit.inside]).lodging if hero.bed else None
        rate = bed.hp_per_tick if bed else rules.growth.sleep_hp_per_tick
        heal(world, unit, rate * (world.tick - unit.asked_at))
        if (wounds := stats.max_hp(world, unit) - world.hp(unit)) and rate:
            wake(world, unit, world.tick + math.ceil(wounds / rate))
    else:
        hero.bed = 0
    if hero.aim and hero.aim.pursuit is Pursuit.FLEE:
        hero.shaken_until = world.tick + rules.judgement.shaken_ticks
    elif hero.recovering and world.tick >= hero.shaken_until:
        hero.recovering = stats.hp_percent(world, unit) < rules.judgement.recovered_percent


def _is_time_to_think(world: World, unit: Unit, hero: Hero) -> bool:
    """A hero thinks at its regular turn, and between aims. Many bounties take longer to weigh."""
    period = world.rules.judgement.think_ticks
    if hero.aim:
        return times_passed(world, unit, period) > 0
    if not hero.thinks_at:
        offers = len(world.crown_of(unit).bounties) // world.rules.attention.bounties_per_tick
        hero.thinks_at = next_turn(unit, world.tick, min(max(offers, 1), period))
    if hero.thinks_at > world.tick:
        wake(world, unit, hero.thinks_at)
    return hero.thinks_at <= world.tick


def _has_strayed(world: World, unit: Unit, hero: Hero) -> bool:
    """Whether it is in the ring of a keep-away flag without having chosen to be."""
    crown, aim = world.crown_of(unit), hero.aim
    if not (crown.keep_aways and aim) or unit.inside:
        return False
    has_chosen = aim.defies_a_flag or aim.pursuit in UNBARRED
    return not has_chosen and flag_over(crown, world.position(unit)) is not None


def _must_run_or_stop(world: World, unit: Unit, hero: Hero, forces: Forces) -> bool:
    """Weighing everything is dear, so between times it asks only this. It never waits its turn."""
    rules = world.rules
    just_hurt = unit.hurt_at >= unit.asked_at
    if not (just_hurt or times_passed(world, unit, rules.judgement.alarm_ticks)):
        return False
    running = bool(hero.aim and hero.aim.pursuit is Pursuit.FLEE)
    if running and not unit.inside and threat_to(world, unit, rules.judgement.safe_distance):
        return False
    hurt = world.tick - unit.hurt_at <= rules.combat.grudge_ticks
    if not (running or hurt or threat_to(world, unit, rules.judgement.battle_radius)):
        return False
    return any(flee.options(Outlook(world, unit, hero, forces))) != running


def _meets_the_moment(world: World, unit: Unit) -> bool:
    """Go to a dying friend, or fight a foe at hand, whatever its aim."""
    unit.task = Task()
    if unit.inside:
        return False
    patient = patient_out_of_reach(world, unit)
    if patient and walk_to(world, unit, world.position(patient)) is Walk.UNDER_WAY:
        return True
    if foe := _foe_in_the_way(world, unit):
        unit.task = Task(Step.FIGHTING, foe.id)
        fight(world, unit, foe)
    return foe is not None


def _foe_in_the_way(world: World, unit: Unit) -> Unit | None:
    """The nearest monster at hand that it can hit, or walk straight up to."""
    here, rules, reach = world.position(unit), world.rules, stats.reach(world, unit)
    weapon = stats.weapon(world, unit)
    just_hurt = world.tick - unit.hurt_at <= rules.combat.blow_ticks
    radius = rules.judgement.battle_radius if just_hurt else rules.judgement.guard_radius
    crown, aim = world.crown_of(unit), unit.hero and unit.hero.aim
    is_heeding = crown.keep_aways and not (just_hurt or (aim and aim.defies_a_flag))
    if not (just_hurt or is_heeding) and (quarry := _quarry_at_hand(world, unit)):
        return quarry
    # A shooter who has backed away from a great body must not lose sight of it.
    radius = max(radius, reach)
    search = max(radius, reach + BULKIEST) if weapon and weapon.keeps_distance else radius
    for foe in islice(foes_of(world, unit, search), _FOES_TRIED):
        is_beyond = search > radius and math.dist(here, world.position(foe)) > radius
        if not can_strike(world, weapon, foe) or (is_beyond and gap(world, unit, foe) > reach):
            continue
        if is_heeding and flag_over(crown, world.position(foe)):
            continue
        at_hand = gap(world, unit, foe) <= max(reach, _ARMS_LENGTH)
        if at_hand or world.grid_of(unit).is_clear(here, world.position(foe)):
            return foe
    return None


def _quarry_at_hand(world: World, unit: Unit) -> Unit | None:
    """The monster that a hero is paid to slay, if it is near enough to pass others by for."""
    crown = world.crown_of(unit)
    bounty = bounty_pursued(crown, unit.hero) if unit.hero else None
    if not bounty or (bounty.expedition and not bounty.expedition.party):
        return None
    quarry, rules = unit_in_sight(world, crown, bounty.target), world.rules.judgement
    if not (
        quarry and bounty.kind is BountyKind.SLAY and threat_to(world, unit, rules.battle_radius)
    ):
        return None
    here, there = world.position(unit), world.position(quarry)
    is_near = math.dist(here, there) <= rules.quarry_radius and world.grid_of(unit).joined(
        here, there
    )
    return quarry if is_near and can_strike(world, stats.weapon(world, unit), quarry) else None
