"""Taking a hit."""

from game import limits
from game.content.definitions.effects import When
from game.content.definitions.units import Role
from game.rules.kingdom.ai.scheduler import wake
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.statuses import end_statuses, soak
from game.rules.kingdom.combat.targets import centre, health
from game.rules.kingdom.combat.triggers import note, stops_a_lethal_blow
from game.rules.kingdom.emit import emit, emit_at
from game.rules.kingdom.entities import Blow, Building, Origin, Owner, Target, Unit
from game.rules.kingdom.events import Event, EventKind, Impact
from game.rules.kingdom.movement.journeys import is_a_traveller, tell_of
from game.rules.kingdom.movement.memory import show_damage
from game.rules.kingdom.world import World

_NOTABLE = 0.15  # a smaller change to the damage is not marked


def hit(world: World, blow: Blow, target: Target) -> int:
    """Land a blow, and return the damage done."""
    is_new = world.tick - target.hurt_at > world.rules.combat.quiet_ticks
    striker, was_alive = (
        world.units.get(blow.striker) or world.buildings.get(blow.striker),
        health(world, target),
    )
    damage, impact = _damage(world, blow, target), _impact(world, blow, target)
    if isinstance(target, Unit):
        damage = _wound(world, target, damage, striker, is_new=is_new)
    else:
        _batter(world, target, damage, is_new=is_new)
    target.hurt_at, target.hurt_by = world.tick, blow.owner
    if blow.striker:  # a crown's spell has no striker
        _note_attacker(world, target, blow.striker)
    _note_the_fight(world, target, blow.owner)
    _note_the_fight(world, striker, target.owner)
    if isinstance(target, Building):
        show_damage(world, target)
    if was_alive:
        _note_causes(world, blow, striker, target)
    event = Event(EventKind.HIT, centre(world, target), target.id, target.kind, damage, impact)
    emit(world, event, target.owner)
    return damage


def _damage(world: World, blow: Blow, target: Target) -> int:
    figures = stats.stats_of(world, target)
    attack = blow.attack if isinstance(target, Unit) else blow.attack * blow.siege_percent // 100
    defence = 0 if blow.origin is Origin.AFFLICTION else figures.defence
    damage = stats.damage(world, attack, defence)
    if (factor := figures.damage_taken.get(blow.damage)) is not None:
        damage = round(damage * factor)
    return min(damage, limits.NUMBER)


def _impact(world: World, blow: Blow, target: Target) -> Impact:
    change = stats.stats_of(world, target).damage_taken.get(blow.damage, 1) - 1
    if abs(change) < _NOTABLE:
        return Impact.PLAIN
    return Impact.WEAKNESS if change > 0 else Impact.RESISTED


def _note_causes(world: World, blow: Blow, striker: Target | None, target: Target) -> None:
    """Note what the blow may set off. Only a weapon, a skill or a spell counts as a `hit`."""
    is_chained = blow.origin is not Origin.ACTION
    if striker and not is_chained:
        note(world, When.HIT, striker, target)
        _end_statuses_on(world, striker, When.HIT)
    if blow.origin is not Origin.AFFLICTION:
        note(world, When.HURT, target, striker, is_chained=is_chained)
        _end_statuses_on(world, target, When.HURT)
    if not (blow.striker or is_chained):
        _end_statuses_on(world, target, "spell")
    note(world, When.BELOW, target, is_chained=True)
    if striker and not health(world, target):
        note(world, When.KILL, striker, target, is_chained=is_chained)


def _end_statuses_on(world: World, bearer: Target, when: str) -> None:
    if isinstance(bearer, Unit) and world.statuses(bearer):
        end_statuses(world, bearer, lambda _, status: when in status.ends_on)


def _wound(world: World, unit: Unit, damage: int, striker: Target | None, *, is_new: bool) -> int:
    damage = soak(world, unit, damage)
    if damage >= world.hp(unit) > 0 and stops_a_lethal_blow(world, unit, striker):
        damage = 0
    world.bodies.hp[unit.slot] = max(world.hp(unit) - damage, 0)
    is_trading_blows = world.tick - unit.acted_at <= world.rules.combat.blow_ticks
    if not is_trading_blows or (unit.hero and _is_hard_pressed(world, unit)):
        wake(world, unit)
    if is_new and is_a_traveller(world, unit):
        tell_of(world, unit, EventKind.TRAVELLER_ATTACKED)
    is_a_caravan = world.unit_type(unit).role is Role.CARAVAN
    if is_a_caravan and (post := world.buildings.get(unit.home)):
        post.safe_trips = 0
    if is_new and is_a_caravan:
        at = world.position(unit)
        emit(world, Event(EventKind.CARAVAN_ATTACKED, at, unit.id, unit.kind), unit.owner)
    return damage


def _is_hard_pressed(world: World, hero: Unit) -> bool:
    return stats.hp_percent(world, hero) < world.rules.shopping.drink_below_percent


def _batter(world: World, building: Building, damage: int, *, is_new: bool) -> None:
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
