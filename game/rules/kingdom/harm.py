"""Taking a hit."""

from game.content.units import Role
from game.rules.kingdom import stats
from game.rules.kingdom.attention import wake
from game.rules.kingdom.entities import Blow, Building, Target, Unit
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.remedies import ward_off_death
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.targets import centre
from game.rules.kingdom.tidings import announce_at


def hit(kingdom: Kingdom, blow: Blow, target: Target) -> int:
    """Returns the damage done."""
    is_new = kingdom.tick - target.hurt_at > kingdom.rules.combat.quiet_ticks
    if isinstance(target, Unit):
        damage = _wound(kingdom, target, blow.attack, is_new=is_new)
    else:
        damage = _batter(kingdom, target, blow.attack * blow.siege_percent // 100, is_new=is_new)
    target.hurt_at = kingdom.tick
    if blow.striker:  # no one strikes the crown's lightning
        _note_attacker(kingdom, target, blow.striker)
    if kingdom.in_sight(at := centre(kingdom, target)):
        kingdom.events.append(Event(Happening.HIT, at, target.id, target.kind, damage))
    return damage


def _wound(kingdom: Kingdom, unit: Unit, attack: int, *, is_new: bool) -> int:
    damage = stats.damage(kingdom, attack, stats.defence(kingdom, unit))
    soaked = min(damage, unit.shield.at(kingdom.tick))
    unit.shield.amount -= soaked
    damage -= soaked
    if damage >= kingdom.hp(unit) > 0 and ward_off_death(kingdom, unit):
        damage = 0
    kingdom.bodies.hp[unit.slot] = max(kingdom.hp(unit) - damage, 0)
    is_trading_blows = kingdom.tick - unit.acted_at <= kingdom.rules.combat.blow_ticks
    if not is_trading_blows or (unit.hero and _is_hard_pressed(kingdom, unit)):
        wake(kingdom, unit)
    if is_new and kingdom.unit_type(unit).role is Role.CARAVAN:
        at = kingdom.position(unit)
        kingdom.events.append(Event(Happening.CARAVAN_ATTACKED, at, unit.id, unit.kind))
    return damage


def _is_hard_pressed(kingdom: Kingdom, hero: Unit) -> bool:
    return stats.hp_percent(kingdom, hero) < kingdom.rules.shopping.drink_below_percent


def _batter(kingdom: Kingdom, building: Building, attack: int, *, is_new: bool) -> int:
    damage = stats.damage(kingdom, attack, stats.building_defence(kingdom, building))
    full, before = stats.building_max_hp(kingdom, building), building.hp
    building.hp = max(building.hp - damage, 0)
    kind = kingdom.building_type(building)
    if not kind.lair:
        alarms = (full * each / 100 for each in kingdom.rules.combat.alarm_percents)
        if building.level and not kind.wall and any(before > it >= building.hp for it in alarms):
            announce_at(
                kingdom, building, Happening.BUILDING_FAILING, round(100 * building.hp / full)
            )
        if is_new:
            building.attacks += 1
            announce_at(kingdom, building, Happening.BUILDING_ATTACKED)
    return damage


def _note_attacker(kingdom: Kingdom, target: Target, striker: int) -> None:
    others = [each for each in target.attackers if each != striker and each in kingdom.units]
    target.attackers = [*others, striker]
    if unit := kingdom.units.get(striker):
        since = kingdom.tick - kingdom.rules.combat.aid_ticks
        helpers = [unit.master, *(each for each, at in unit.aided_at.items() if at >= since)]
        known = [*target.abettors, *(each for each in helpers if each not in target.abettors)]
        target.abettors = [each for each in known if each in kingdom.units]
