"""When a unit uses a skill. Each takes the place of a blow, so none can crowd out walking."""

import math
from collections.abc import Iterator

from game.content.definitions.magic import Aim, Effect, Skill, Summoning
from game.content.geometry import Point
from game.rules.kingdom.ai.scheduler import wake
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.effects import take_effect, within
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Blow, Step, Target, Unit
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.town.census import has_room
from game.rules.kingdom.town.population import summon
from game.rules.kingdom.world import World


def ready_skills(world: World, unit: Unit) -> Iterator[tuple[str, Skill]]:
    """The last learnt first."""
    for name in reversed(stats.skills(world, unit)):
        if unit.skills_ready_at.get(name, 0) <= world.tick:
            yield name, world.content.skills[name]


def spend_attack_skill(world: World, unit: Unit, target: Target) -> str:
    """The skill that goes into this blow, if any. It is then spent."""
    for name, skill in ready_skills(world, unit):
        effect = skill.effect
        for_the_living = effect.slows or effect.drains_percent
        if skill.aim is Aim.FOE and (isinstance(target, Unit) or not for_the_living):
            unit.skills_ready_at[name] = world.tick + skill.cooldown_ticks
            return name
    return ""


def work_skill(world: World, blow: Blow, target: Target | None, at: Point) -> None:
    effect = world.content.skills[blow.skill].effect
    others = (it for it in within(world, effect, at, blow.owner) if it is not target)
    take_effect(world, effect, blow, [*filter(None, [target]), *others])
    emit(world, Event(EventKind.SKILL_USED, at, blow.striker, blow.skill), blow.owner)


def lend_aid(world: World, unit: Unit, *, on_the_run: bool = False) -> bool:
    """Heal, shield, rally or summon, if that would do good now. True if it did."""
    if unit.inside or world.tick - unit.acted_at < world.rules.combat.blow_ticks:
        return False
    for name in stats.derived(world, unit).aids:
        skill = world.content.skills[name]
        is_ready = unit.skills_ready_at.get(name, 0) <= world.tick
        if is_ready and (friend := _beneficiary(world, unit, skill)):
            wake(world, unit)
            at = world.position(friend)
            unit.skills_ready_at[name] = world.tick + skill.cooldown_ticks
            if not on_the_run:
                unit.acted_at, unit.faced = world.tick, at
            if skill.effect.fury:
                unit.struck = 0
            if skill.summons:
                summon(world, skill.summons.unit, unit)
            work_skill(world, Blow(unit.id, 0, unit.owner, skill=name), friend, at)
            return True
    return False


def patient_out_of_reach(world: World, unit: Unit) -> Unit | None:
    """A badly hurt hero whom this one could heal by going a little nearer."""
    reach = stats.derived(world, unit).healing_reach
    wielded = stats.weapon(world, unit) if reach else None
    if not (wielded and wielded.keeps_distance):  # one who fights up close stays at it
        return None
    here, rules = world.position(unit), world.rules
    for each in world.bodies.near(here, rules.combat.aid_distance, (unit.owner,)):
        friend = world.units[each]
        if (
            friend.hero
            and friend.task.step is Step.FIGHTING
            and math.dist(here, world.position(friend)) > reach
            and stats.hp_percent(world, friend) < rules.shopping.drink_below_percent
        ):
            return friend
    return None


def _beneficiary(world: World, unit: Unit, skill: Skill) -> Unit | None:
    if skill.summons:
        return unit if _may_summon(world, unit, skill.summons) else None
    if skill.effect.fury and not unit.struck:  # a blow must come between two rallying cries
        return None
    near = [unit.id]
    if skill.aim is Aim.FRIEND:
        here = world.position(unit)
        near = world.bodies.near(here, skill.reach, (unit.owner,))
    friends = (world.units[each] for each in near)
    needy = (it for it in friends if world.hp(it) and _would_gain(world, it, skill.effect))
    return min(needy, key=lambda it: (not it.hero, stats.hp_percent(world, it)), default=None)


def _may_summon(world: World, unit: Unit, summons: Summoning) -> bool:
    kept = sum(world.units[each].kind == summons.unit for each in unit.followers)
    wants_one = kept < summons.most and (bool(unit.hero) or _is_fighting(world, unit))
    return wants_one and has_room(world, summons.unit)


def _would_gain(world: World, unit: Unit, effect: Effect) -> bool:
    now, combat = world.tick, world.rules.combat
    if effect.heals:
        full = stats.max_hp(world, unit)
        hurt = world.hp(unit) < full * combat.heal_below_percent / 100
        return hurt and full - world.hp(unit) >= min(effect.heals, full / 2) / 2
    being_hit = _is_being_hit(world, unit)
    return bool(
        (effect.shields and being_hit and not unit.shield.at(now))
        or (effect.hastens and being_hit and unit.hasted_until <= now)
        or (effect.fury and _is_fighting(world, unit) and not unit.fury.at(now))
    )


def _is_fighting(world: World, unit: Unit) -> bool:
    return _is_being_hit(world, unit) or unit.task.step is Step.FIGHTING


def _is_being_hit(world: World, unit: Unit) -> bool:
    return world.tick - unit.hurt_at <= 2 * world.rules.combat.blow_ticks
