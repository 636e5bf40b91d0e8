"""Taking a hit."""

from game.content.definitions.units import Role
from game.rules.kingdom.ai.scheduler import wake
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.healing import ward_off_death
from game.rules.kingdom.combat.targets import centre
from game.rules.kingdom.emit import emit, emit_at
from game.rules.kingdom.entities import Blow, Building, Owner, Target, Unit
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.movement.memory import show_damage
from game.rules.kingdom.world import World


def hit(world: World, blow: Blow, target: Target) -> int:
    """Returns the damage done."""
    is_new = world.tick - target.hurt_at > world.rules.combat.quiet_ticks
    if isinstance(target, Unit):
        damage = _wound(world, target, blow.attack, is_new=is_new)
    else:
        damage = _batter(world, target, blow.attack * blow.siege_percent // 100, is_new=is_new)
    target.hurt_at, target.hurt_by = world.tick, blow.owner
    if blow.striker:  # a crown's spell has no striker
        _note_attacker(world, target, blow.striker)
    _note_the_fight(world, target, blow.owner)
    _note_the_fight(world, world.units.get(blow.striker), target.owner)
    if isinstance(target, Building):
        show_damage(world, target)
    emit(
        world,
        Event(EventKind.HIT, centre(world, target), target.id, target.kind, damage),
        target.owner,
    )
    return damage


def _wound(world: World, unit: Unit, attack: int, *, is_new: bool) -> int:
    damage = stats.damage(world, attack, stats.defence(world, unit))
    soaked = min(damage, unit.shield.at(world.tick))
    unit.shield.amount -= soaked
    damage -= soaked
    if damage >= world.hp(unit) > 0 and ward_off_death(world, unit):
        damage = 0
    world.bodies.hp[unit.slot] = max(world.hp(unit) - damage, 0)
    is_trading_blows = world.tick - unit.acted_at <= world.rules.combat.blow_ticks
    if not is_trading_blows or (unit.hero and _is_hard_pressed(world, unit)):
        wake(world, unit)
    if is_new and world.unit_type(unit).role is Role.CARAVAN:
        at = world.position(unit)
        emit(world, Event(EventKind.CARAVAN_ATTACKED, at, unit.id, unit.kind), unit.owner)
    return damage


def _is_hard_pressed(world: World, hero: Unit) -> bool:
    return stats.hp_percent(world, hero) < world.rules.shopping.drink_below_percent


def _batter(world: World, building: Building, attack: int, *, is_new: bool) -> int:
    damage = stats.damage(world, attack, stats.building_defence(world, building))
    full, before = stats.building_max_hp(world, building), building.hp
    building.hp = max(building.hp - damage, 0)
    kind = world.building_type(building)
    if not kind.lair:
        alarms = (full * each / 100 for each in world.rules.combat.alarm_percents)
        if building.level and not kind.wall and any(before > it >= building.hp for it in alarms):
            emit_at(world, building, EventKind.BUILDING_FAILING, round(100 * building.hp / full))
        if is_new:
            building.attacks += 1
            emit_at(world, building, EventKind.BUILDING_ATTACKED)
    return damage


def _note_attacker(world: World, target: Target, striker: int) -> None:
    others = [each for each in target.attackers if each != striker and each in world.units]
    target.attackers = [*others, striker]
    if unit := world.units.get(striker):
        since = world.tick - world.rules.combat.aid_ticks
        helpers = [unit.master, *(each for each, at in unit.aided_at.items() if at >= since)]
        known = [*target.abettors, *(each for each in helpers if each not in target.abettors)]
        target.abettors = [each for each in known if each in world.units]


def _note_the_fight(world: World, fighter: Target | None, opponent: Owner) -> None:
    crown = world.crowns.get(opponent) if isinstance(fighter, Unit) and fighter.name else None
    if fighter and crown and fighter.id not in crown.fought:
        crown.fought.append(fighter.id)
