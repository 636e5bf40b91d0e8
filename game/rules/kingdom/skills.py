"""When a unit uses a skill. Each takes the place of a blow, so none can crowd out walking."""

import math
from collections.abc import Iterator

from game.content.geometry import Point
from game.content.magic import Aim, Effect, Skill, Summoning
from game.rules.kingdom import stats
from game.rules.kingdom.attention import wake
from game.rules.kingdom.census import has_room
from game.rules.kingdom.effects import take_effect, within
from game.rules.kingdom.entities import Blow, Step, Target, Unit
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.population import summon
from game.rules.kingdom.state import Kingdom


def ready_skills(kingdom: Kingdom, unit: Unit) -> Iterator[tuple[str, Skill]]:
    """The last learnt first."""
    for name in reversed(stats.skills(kingdom, unit)):
        if unit.skills_ready_at.get(name, 0) <= kingdom.tick:
            yield name, kingdom.content.skills[name]


def spend_attack_skill(kingdom: Kingdom, unit: Unit, target: Target) -> str:
    """The skill that goes into this blow, if any. It is then spent."""
    for name, skill in ready_skills(kingdom, unit):
        effect = skill.effect
        for_the_living = effect.slows or effect.drains_percent
        if skill.aim is Aim.FOE and (isinstance(target, Unit) or not for_the_living):
            unit.skills_ready_at[name] = kingdom.tick + skill.cooldown_ticks
            return name
    return ""


def work_skill(kingdom: Kingdom, blow: Blow, target: Target | None, at: Point) -> None:
    effect = kingdom.content.skills[blow.skill].effect
    others = (it for it in within(kingdom, effect, at, by_enemy=blow.by_enemy) if it is not target)
    take_effect(kingdom, effect, blow, [*filter(None, [target]), *others])
    if kingdom.in_sight(at):
        kingdom.events.append(Event(Happening.SKILL_USED, at, blow.striker, blow.skill))


def lend_aid(kingdom: Kingdom, unit: Unit, *, on_the_run: bool = False) -> bool:
    """Heal, shield, rally or summon, if that would do good now. True if it did."""
    if unit.inside or kingdom.tick - unit.acted_at < kingdom.rules.combat.blow_ticks:
        return False
    for name in stats.physique(kingdom, unit).aids:
        skill = kingdom.content.skills[name]
        is_ready = unit.skills_ready_at.get(name, 0) <= kingdom.tick
        if is_ready and (friend := _beneficiary(kingdom, unit, skill)):
            wake(kingdom, unit)
            at = kingdom.position(friend)
            unit.skills_ready_at[name] = kingdom.tick + skill.cooldown_ticks
            if not on_the_run:
                unit.acted_at, unit.faced = kingdom.tick, at
            if skill.effect.fury:
                unit.struck = 0
            if skill.summons:
                summon(kingdom, skill.summons.unit, unit)
            work_skill(kingdom, Blow(unit.id, 0, kingdom.is_hostile(unit), skill=name), friend, at)
            return True
    return False


def patient_out_of_reach(kingdom: Kingdom, unit: Unit) -> Unit | None:
    """A badly hurt hero whom this one could heal by going a little nearer."""
    reach = stats.physique(kingdom, unit).healing_reach
    wielded = stats.weapon(kingdom, unit) if reach else None
    if not (wielded and wielded.keeps_distance):  # one who fights up close stays at it
        return None
    here, rules = kingdom.position(unit), kingdom.rules
    for each in kingdom.bodies.near(here, rules.combat.aid_distance, hostile=False):
        friend = kingdom.units[each]
        if (
            friend.hero
            and friend.task.step is Step.FIGHTING
            and math.dist(here, kingdom.position(friend)) > reach
            and stats.hp_percent(kingdom, friend) < rules.shopping.drink_below_percent
        ):
            return friend
    return None


def _beneficiary(kingdom: Kingdom, unit: Unit, skill: Skill) -> Unit | None:
    if skill.summons:
        return unit if _may_summon(kingdom, unit, skill.summons) else None
    if skill.effect.fury and not unit.struck:  # a blow must come between two rallying cries
        return None
    near = [unit.id]
    if skill.aim is Aim.FRIEND:
        here = kingdom.position(unit)
        near = kingdom.bodies.near(here, skill.reach, hostile=kingdom.is_hostile(unit))
    friends = (kingdom.units[each] for each in near)
    needy = (it for it in friends if kingdom.hp(it) and _would_gain(kingdom, it, skill.effect))
    return min(needy, key=lambda it: (not it.hero, stats.hp_percent(kingdom, it)), default=None)


def _may_summon(kingdom: Kingdom, unit: Unit, summons: Summoning) -> bool:
    kept = sum(kingdom.units[each].kind == summons.unit for each in unit.followers)
    wants_one = kept < summons.most and (bool(unit.hero) or _is_fighting(kingdom, unit))
    return wants_one and has_room(kingdom, summons.unit)


def _would_gain(kingdom: Kingdom, unit: Unit, effect: Effect) -> bool:
    now, combat = kingdom.tick, kingdom.rules.combat
    if effect.heals:
        full = stats.max_hp(kingdom, unit)
        hurt = kingdom.hp(unit) < full * combat.heal_below_percent / 100
        return hurt and full - kingdom.hp(unit) >= min(effect.heals, full / 2) / 2
    being_hit = _is_being_hit(kingdom, unit)
    return bool(
        (effect.shields and being_hit and not unit.shield.at(now))
        or (effect.hastens and being_hit and unit.hasted_until <= now)
        or (effect.fury and _is_fighting(kingdom, unit) and not unit.fury.at(now))
    )


def _is_fighting(kingdom: Kingdom, unit: Unit) -> bool:
    return _is_being_hit(kingdom, unit) or unit.task.step is Step.FIGHTING


def _is_being_hit(kingdom: Kingdom, unit: Unit) -> bool:
    return kingdom.tick - unit.hurt_at <= 2 * kingdom.rules.combat.blow_ticks
