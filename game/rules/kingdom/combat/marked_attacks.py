"""Great attacks, which are marked on the ground before they land, and stepping out of them."""

import math
from dataclasses import replace

from game.content.geometry import Point
from game.rules.kingdom.ai.scheduler import wake, wake_soon
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.skills import work_skill
from game.rules.kingdom.combat.targets import centre
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Blow, MarkedAttack, Projectile, Target, Unit
from game.rules.kingdom.entities.abilities import STUNNED
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.movement.routes import back_away
from game.rules.kingdom.movement.senses import foes_of
from game.rules.kingdom.world import World

_CLEAR = 0.4  # tiles outside a mark at which a hero stops
_WARY = 1.5  # tiles outside a mark within which a hero waits for it to land


def wind_up(world: World, unit: Unit, target: Target, blow: Blow) -> None:
    skill = world.content.skills[blow.skill]
    at, radius = _aim(world, unit, target, skill.reach, skill.effect.radius), skill.effect.radius
    attack = MarkedAttack(blow, at, radius, world.tick, world.tick + skill.warning_ticks)
    world.marked_attacks.append(attack)
    unit.faced, unit.route = at, None
    emit(world, Event(EventKind.ATTACK_MARKED, at, unit.id, blow.skill), unit.owner)


def is_winding_up(world: World, unit: Unit) -> bool:
    for attack in world.marked_attacks:
        if attack.blow.striker == unit.id:
            wake(world, unit, attack.lands_at + 1)
            return True
    return False


def land_marked_attacks(world: World) -> None:
    """One whose user dies or is stunned comes to nothing, unless its missile is in the air."""
    kept = []
    for attack in world.marked_attacks:
        user = world.units.get(attack.blow.striker)
        is_able = user and not (user.inside or world.has_flag(user, STUNNED))
        if not (is_able or _is_thrown(world, attack)):
            continue
        if user and is_able and not _is_thrown(world, attack):
            _release(world, user, attack)
        if attack.lands_at > world.tick:
            kept.append(attack)
            _rouse_those_who_notice(world, attack)
        else:
            work_skill(world, attack.blow, None, attack.at)
    world.marked_attacks = kept


def steps_out(world: World, unit: Unit) -> bool:
    """Have a hero leave a mark that it has noticed, and wait outside. True if it does either."""
    here, crown = world.position(unit), world.crown_of(unit)
    for attack in () if unit.inside else world.marked_attacks:
        distance = math.dist(here, attack.at)
        is_hostile = world.hostility[attack.blow.owner, unit.owner]
        is_near = is_hostile and distance <= attack.radius + _WARY and crown.in_sight(attack.at)
        if not is_near or _notices_at(world, unit, attack) > world.tick:
            continue
        wake_soon(world, unit)
        if distance < attack.radius + _CLEAR:
            user = world.units.get(attack.blow.striker)
            source = world.position(user) if user and distance < _CLEAR else attack.at
            back_away(world, unit, source, attack.radius + _WARY - distance)
        return True
    return False


def _rouse_those_who_notice(world: World, attack: MarkedAttack) -> None:
    near = world.bodies.about(attack.at, attack.radius, world.enemies_of(attack.blow.owner))
    for unit in (it for it in map(world.units.__getitem__, near) if it.hero):
        wake(world, unit, _notices_at(world, unit, attack))


def _notices_at(world: World, unit: Unit, attack: MarkedAttack) -> int:
    """The bold stay for one more blow, and the seasoned see it coming sooner."""
    rules, level = world.rules.judgement, unit.hero.level if unit.hero else 1
    wits = 1 + rules.wits_per_level * (level - 1)
    delay = rules.reaction_ticks * stats.character(world, unit).courage / wits
    return attack.marked_at + round(delay)


def _aim(world: World, unit: Unit, target: Target, reach: float, radius: float) -> Point:
    places = [centre(world, target), *map(world.position, foes_of(world, unit, reach))]
    enemies = world.enemies_of(unit.owner)
    return max(places, key=lambda it: len(world.bodies.about(it, radius, enemies)))


def _is_thrown(world: World, attack: MarkedAttack) -> bool:
    return any(
        it.blow.striker == attack.blow.striker and it.end == attack.at and not it.target
        for it in world.projectiles
    )


def _release(world: World, user: Unit, attack: MarkedAttack) -> None:
    """Swing when it is due, or loose its missile in time to land then. That does no harm itself."""
    missile, start = world.content.skills[attack.blow.skill].projectile, world.position(user)
    flight = math.ceil(2 * math.dist(start, attack.at) / world.rules.combat.projectile_speed)
    if attack.lands_at - world.tick <= flight * bool(missile):
        user.acted_at = user.struck_at = world.tick
        if missile:
            blow, times = replace(attack.blow, skill=""), (world.tick, attack.lands_at)
            world.projectiles.append(Projectile(missile, blow, 0, start, attack.at, *times))
