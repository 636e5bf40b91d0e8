"""A hero follows its aim, helps its friends, and fights what gets in its way."""

import math
from itertools import islice

from game.content.units import Pursuit
from game.rules.kingdom import stats
from game.rules.kingdom.attention import is_time_to_look, thinking_tick, wake
from game.rules.kingdom.combat import fight, gap
from game.rules.kingdom.entities import Step, Task, Unit
from game.rules.kingdom.hero import Hero
from game.rules.kingdom.loyalty import fret
from game.rules.kingdom.minds.agenda import Agenda
from game.rules.kingdom.minds.choice import think
from game.rules.kingdom.minds.forces import Forces
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits import PURSUITS, flee
from game.rules.kingdom.minds.pursuits.errand import Errand
from game.rules.kingdom.remedies import drink_if_hurt, heal
from game.rules.kingdom.senses import foes_of, threat_to
from game.rules.kingdom.skills import lend_aid, patient_out_of_reach
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import Walk, walk_to

_FOES_TRIED = 6
_ARMS_LENGTH = 0.9  # less than the thickness of a wall


def act(kingdom: Kingdom, unit: Unit, hero: Hero, forces: Forces, agenda: Agenda) -> None:
    _recover(kingdom, unit, hero)
    fret(kingdom, unit, hero, kingdom.tick - unit.asked_at)
    is_due = hero.aim is None or hero.thinks_at or _is_time_to_think(kingdom, unit)
    if (is_due and agenda.admits(unit, hero)) or _must_run_or_stop(kingdom, unit, hero, forces):
        hero.thinks_at = 0
        think(Outlook(kingdom, unit, hero, forces))
    aim = hero.aim
    if aim and aim.pursuit is Pursuit.FLEE:
        unit.task = Task()
        lend_aid(kingdom, unit, on_the_run=True)
    elif lend_aid(kingdom, unit) or _meets_the_moment(kingdom, unit) or not aim:
        return
    errand = PURSUITS[aim.pursuit].step(kingdom, unit, hero, aim)
    rules = kingdom.rules.judgement
    if errand is not Errand.GOES_ON:
        hero.aim, hero.dropped = None, {}
        wake(kingdom, unit, thinking_tick(kingdom, kingdom.tick + 1))
    elif hero.busy_until > kingdom.tick:
        wake(kingdom, unit, hero.busy_until)
    if errand is Errand.HOPELESS:
        hero.shuns[aim.key] = kingdom.tick + rules.give_up_ticks
    elif errand is Errand.LOST:
        hero.shuns[aim.key] = kingdom.tick + rules.second_thoughts_ticks


def _recover(kingdom: Kingdom, unit: Unit, hero: Hero) -> None:
    rules = kingdom.rules
    if unit.inside:
        bed = kingdom.building_type(kingdom.buildings[unit.inside]).lodging if hero.bed else None
        rate = bed.hp_per_tick if bed else rules.growth.sleep_hp_per_tick
        heal(kingdom, unit, rate * (kingdom.tick - unit.asked_at))
        if (wounds := stats.max_hp(kingdom, unit) - kingdom.hp(unit)) and rate:
            wake(kingdom, unit, kingdom.tick + math.ceil(wounds / rate))
    else:
        hero.bed = 0
        drink_if_hurt(kingdom, unit)
    if hero.aim and hero.aim.pursuit is Pursuit.FLEE:
        hero.shaken_until = kingdom.tick + rules.judgement.shaken_ticks
    elif hero.recovering and kingdom.tick >= hero.shaken_until:
        hero.recovering = stats.hp_percent(kingdom, unit) < rules.judgement.recovered_percent


def _is_time_to_think(kingdom: Kingdom, unit: Unit) -> bool:
    return is_time_to_look(kingdom, unit, kingdom.rules.judgement.think_ticks)


def _must_run_or_stop(kingdom: Kingdom, unit: Unit, hero: Hero, forces: Forces) -> bool:
    """Weighing everything is dear, so between times it asks only this. It never waits its turn."""
    rules = kingdom.rules
    just_hurt = unit.hurt_at >= unit.asked_at
    if not (just_hurt or is_time_to_look(kingdom, unit, rules.judgement.alarm_ticks)):
        return False
    running = bool(hero.aim and hero.aim.pursuit is Pursuit.FLEE)
    if running and not unit.inside and threat_to(kingdom, unit, rules.judgement.safe_distance):
        return False
    hurt = kingdom.tick - unit.hurt_at <= rules.combat.grudge_ticks
    if not (running or hurt or threat_to(kingdom, unit, rules.judgement.battle_radius)):
        return False
    return any(flee.options(Outlook(kingdom, unit, hero, forces))) != running


def _meets_the_moment(kingdom: Kingdom, unit: Unit) -> bool:
    """Go to a dying friend, or fight a foe at hand, whatever the errand."""
    unit.task = Task()
    if unit.inside:
        return False
    patient = patient_out_of_reach(kingdom, unit)
    if patient and walk_to(kingdom, unit, kingdom.position(patient)) is Walk.UNDER_WAY:
        return True
    if foe := _foe_in_the_way(kingdom, unit):
        unit.task = Task(Step.FIGHTING, foe.id)
        fight(kingdom, unit, foe)
    return foe is not None


def _foe_in_the_way(kingdom: Kingdom, unit: Unit) -> Unit | None:
    """The nearest monster at hand that it can hit, or walk straight up to."""
    here, rules, reach = kingdom.position(unit), kingdom.rules, stats.reach(kingdom, unit)
    just_hurt = kingdom.tick - unit.hurt_at <= rules.combat.blow_ticks
    radius = rules.judgement.battle_radius if just_hurt else rules.judgement.guard_radius
    for foe in islice(foes_of(kingdom, unit, max(radius, reach)), _FOES_TRIED):
        at_hand = gap(kingdom, unit, foe) <= max(reach, _ARMS_LENGTH)
        if at_hand or kingdom.grid.is_clear(here, kingdom.position(foe)):
            return foe
    return None
