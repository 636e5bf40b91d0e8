"""When a unit uses a skill. Each takes the place of a blow, so none can crowd out walking."""

import math
from collections.abc import Iterator

from game.content.definitions.magic import Aim, Skill
from game.content.geometry import Point
from game.rules.kingdom.ai.scheduler import wake
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.effects import rules_of, take_effect, touched
from game.rules.kingdom.combat.effects.rule import Use
from game.rules.kingdom.combat.feuds import at_feud
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Blow, Building, Step, Target, Unit
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.world import World


def ready_skills(world: World, unit: Unit) -> Iterator[tuple[str, Skill]]:
    """The last learnt first."""
    for name in reversed(stats.skills(world, unit)):
        if unit.skills_ready_at.get(name, 0) <= world.tick:
            yield name, world.content.skills[name]


def spend_attack_skill(world: World, unit: Unit, target: Target, leap: float = 0.0) -> str:
    """The skill that goes into this blow, if any, which must leap this far. It is then spent."""
    for name, skill in ready_skills(world, unit):
        effect = skill.effect
        is_wasted = isinstance(target, Building) and any(
            it.needs_a_unit(effect) for it in rules_of(effect)
        )
        if skill.aim is Aim.FOE and effect.leaps >= leap and not is_wasted:
            unit.skills_ready_at[name] = world.tick + skill.cooldown_ticks
            return name
    return ""


def work_skill(world: World, blow: Blow, target: Target | None, at: Point) -> None:
    user, skill = world.units.get(blow.striker), world.content.skills[blow.skill]
    for effect in skill.effects:
        use = Use(world, effect, blow, user, at)
        take_effect(use, touched(use, target, with_buildings=skill.warning_ticks > 0))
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
            if any(world.content.all_statuses[it].raises_attack for it in skill.effect.statuses):
                unit.struck = 0
            work_skill(
                world, Blow(unit.id, stats.attack(world, unit), unit.owner, skill=name), friend, at
            )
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
    effect, near = skill.effects[0], [unit.id]
    if skill.aim is Aim.FRIEND:
        near = world.bodies.near(world.position(unit), skill.reach, (unit.owner,))
    rules, friends = (
        rules_of(effect),
        (
            it
            for it in map(world.units.__getitem__, near)
            if world.hp(it) and not at_feud(world, unit, it)
        ),
    )
    needy = (it for it in friends if any(rule.is_wanted(world, effect, unit, it) for rule in rules))
    return min(needy, key=lambda it: (not it.hero, stats.hp_percent(world, it)), default=None)
