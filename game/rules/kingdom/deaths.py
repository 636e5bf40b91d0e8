"""What follows when a unit dies or a building goes."""

from game.content.level import FindKind
from game.content.units import Role
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.attention import wake
from game.rules.kingdom.black_spots import mourn
from game.rules.kingdom.bounties import bounty_on, settle
from game.rules.kingdom.careers import living_heroes, remember, share_experience
from game.rules.kingdom.chests import drop_purse, leave_spoils
from game.rules.kingdom.entities import Building, Grave, Remains, Unit
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.gold import transfer
from game.rules.kingdom.hero import DeedKind
from game.rules.kingdom.lairs import hoard
from game.rules.kingdom.population import add_beside, go_outside, remove_unit
from game.rules.kingdom.sites import clear_building
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.stats import max_hp
from game.rules.kingdom.tidings import announce, announce_at


def clear_the_fallen(kingdom: Kingdom) -> None:
    """Nothing is removed while minds are at work, so all blows of one tick land together."""
    for building in [each for each in kingdom.buildings.values() if each.hp <= 0]:
        if kingdom.building_type(building).lair:
            _destroy_lair(kingdom, building)
        else:
            _lose_building(kingdom, building)
    bodies = kingdom.bodies
    for unit_id in sorted(bodies.unit[(bodies.unit > 0) & (bodies.hp <= 0)].tolist()):
        if not _rises_again(kingdom, unit := kingdom.units[unit_id]):
            _bury(kingdom, unit)


def remove_building(kingdom: Kingdom, building: Building, happening: Happening) -> None:
    """Its till is lost, its jobs end, its guests step out and its villagers move away."""
    transfer(kingdom, building.till, kingdom.ledger.outside, building.till.gold, Flow.LOST)
    kingdom.jobs = [job for job in kingdom.jobs if job.building != building.id]
    for unit in _villagers(kingdom, building):
        if kingdom.hp(unit) > 0:
            remove_unit(kingdom, unit)
    for unit in kingdom.units.values():
        if unit.inside == building.id:
            go_outside(kingdom, unit)
        if building.id in (unit.home, unit.task.target):
            wake(kingdom, unit)
    clear_building(kingdom, building)
    announce_at(kingdom, building, happening)


def _villagers(kingdom: Kingdom, building: Building) -> list[Unit]:
    residents = (kingdom.units[unit_id] for unit_id in building.residents)
    return [unit for unit in residents if kingdom.unit_type(unit).role is Role.VILLAGER]


def _lose_building(kingdom: Kingdom, building: Building) -> None:
    kingdom.tally.buildings_lost += not kingdom.building_type(building).wall
    for villager in _villagers(kingdom, building):
        kingdom.bodies.hp[villager.slot] = 0
    remove_building(kingdom, building, Happening.BUILDING_FELL)


def _destroy_lair(kingdom: Kingdom, building: Building) -> None:
    lair = kingdom.building_type(building).lair
    assert lair
    kingdom.tally.lairs_destroyed += 1
    remove_building(kingdom, building, Happening.LAIR_DESTROYED)
    fighters = _reward(kingdom, building, lair.experience)
    leave_spoils(kingdom, building.footprint.centre, hoard(kingdom, building), fighters)
    for unit in fighters:
        remember(kingdom, unit, DeedKind.RAZED_LAIR, building.kind)


def _rises_again(kingdom: Kingdom, unit: Unit) -> bool:
    percent = kingdom.unit_type(unit).habit.rises_percent
    if not percent or unit.has_risen:
        return False
    unit.has_risen = True
    kingdom.bodies.hp[unit.slot] = max(max_hp(kingdom, unit) * percent // 100, 1)
    announce(kingdom, unit, Happening.ROSE_AGAIN)
    return True


def _bury(kingdom: Kingdom, unit: Unit) -> None:
    unit_type, at = kingdom.unit_type(unit), kingdom.position(unit)
    if kingdom.in_sight(at):
        kingdom.events.append(Event(Happening.DIED, at, unit.id, unit.kind))
    if unit_type.role is Role.MONSTER:
        _slay(kingdom, unit)
    elif unit.hero:
        kingdom.tally.heroes_lost += 1
        announce(kingdom, unit, Happening.HERO_FELL)
        killers = [kingdom.units[each].kind for each in unit.attackers if each in kingdom.units]
        remember(kingdom, unit, DeedKind.FELL, killers[-1] if killers else "")
        kingdom.graves.append(Grave(unit.id, unit.kind, unit.hero, at, kingdom.tick))
        if len(kingdom.graves) > kingdom.rules.growth.graves_kept:
            kingdom.graves.remove(min(kingdom.graves, key=lambda grave: grave.hero.level))
    elif unit_type.role is Role.COLLECTOR:
        kingdom.tally.collectors_lost += 1
        announce(kingdom, unit, Happening.COLLECTOR_FELL, amount=unit.purse.gold)
    elif unit_type.role is Role.CARAVAN:
        kingdom.tally.caravans_lost += 1
        announce(kingdom, unit, Happening.CARAVAN_FELL, amount=unit.owed)
    elif unit_type.role is Role.WORKER:
        kingdom.tally.workers_lost += 1
    if unit_type.role in (Role.COLLECTOR, Role.CARAVAN):
        mourn(kingdom, unit)
    drop_purse(kingdom, unit)
    remove_unit(kingdom, unit)


def _slay(kingdom: Kingdom, monster: Unit) -> None:
    kind, at = kingdom.unit_type(monster), kingdom.position(monster)
    kingdom.tally.monsters_killed += 1
    worth = not monster.master  # what can be summoned without end is worth nothing
    fighters = _reward(kingdom, monster, kind.habit.experience * worth)
    leave_spoils(kingdom, at, kind.habit.loot * worth, fighters, is_loot=True)
    _credit_kill(kingdom, fighters, monster.kind)
    for find in kingdom.finds:
        if find.kind is FindKind.CACHE and monster.id in find.guards:
            leave_spoils(kingdom, find.at, kingdom.rules.finds.cache_gold, fighters)
    if kind.boss:
        seen_at = at if kingdom.in_sight(at) else None
        kingdom.events.append(
            Event(Happening.BOSS_FELL, seen_at, monster.id, monster.kind, 0, kind.boss)
        )
    if kingdom.in_sight(at):
        remains = [*kingdom.remains, Remains(monster.id, monster.kind, at)]
        kingdom.remains = remains[-kingdom.rules.callings.remains_kept :]
    for part in kind.habit.splits_into:
        add_beside(kingdom, part, monster, monster.master)


def _reward(kingdom: Kingdom, fallen: Unit | Building, experience: int) -> list[Unit]:
    """Share any bounty and the experience among all who had a hand in it, and return them."""
    hands = list(dict.fromkeys([*fallen.attackers, *fallen.abettors]))
    fighters = [unit for unit in living_heroes(kingdom, hands) if kingdom.hp(unit) > 0]
    if bounty := bounty_on(kingdom, fallen.id):
        settle(kingdom, bounty, fighters)
    share_experience(kingdom, fighters, experience)
    return fighters


def _credit_kill(kingdom: Kingdom, fighters: list[Unit], kind: str) -> None:
    for unit in fighters:
        if hero := unit.hero:
            hero.kills[kind] = hero.kills.get(kind, 0) + 1
            if kingdom.content.units[kind].boss:
                remember(kingdom, unit, DeedKind.SLEW_BOSS, kind)
            elif hero.kills[kind] == 1:
                remember(kingdom, unit, DeedKind.FIRST_KILL, kind)
