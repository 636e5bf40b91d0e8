"""What follows when a unit dies or a building goes."""

from game.content.units import Role
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.black_spots import mourn
from game.rules.kingdom.bounties import bounty_on, settle
from game.rules.kingdom.careers import announce, living_heroes, remember, share_experience
from game.rules.kingdom.chests import drop_purse, leave_spoils
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.gold import transfer
from game.rules.kingdom.hero import DeedKind
from game.rules.kingdom.population import go_outside, remove_unit
from game.rules.kingdom.sites import clear_building
from game.rules.kingdom.state import Kingdom


def clear_the_fallen(kingdom: Kingdom) -> None:
    """Nothing is removed while minds are at work, so all blows of one tick land together."""
    for building in [each for each in kingdom.buildings.values() if each.hp <= 0]:
        if kingdom.building_type(building).lair:
            _destroy_lair(kingdom, building)
        else:
            _lose_building(kingdom, building)
    bodies = kingdom.bodies
    for unit_id in sorted(bodies.unit[(bodies.unit > 0) & (bodies.hp <= 0)].tolist()):
        _bury(kingdom, kingdom.units[unit_id])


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
    clear_building(kingdom, building)
    kingdom.events.append(Event(happening, building.footprint.centre, building.id, building.kind))


def _villagers(kingdom: Kingdom, building: Building) -> list[Unit]:
    residents = (kingdom.units[unit_id] for unit_id in building.residents)
    return [unit for unit in residents if kingdom.unit_type(unit).role is Role.VILLAGER]


def _lose_building(kingdom: Kingdom, building: Building) -> None:
    kingdom.tally.buildings_lost += 1
    for villager in _villagers(kingdom, building):
        kingdom.bodies.hp[villager.slot] = 0
    remove_building(kingdom, building, Happening.BUILDING_FELL)


def _destroy_lair(kingdom: Kingdom, building: Building) -> None:
    lair = kingdom.building_type(building).lair
    assert lair
    kingdom.tally.lairs_destroyed += 1
    remove_building(kingdom, building, Happening.LAIR_DESTROYED)
    fighters = _reward(kingdom, building, lair.experience)
    leave_spoils(kingdom, building.footprint.centre, lair.chest, fighters)
    for unit in fighters:
        remember(kingdom, unit, DeedKind.RAZED_LAIR, building.kind)


def _bury(kingdom: Kingdom, unit: Unit) -> None:
    unit_type, at = kingdom.unit_type(unit), kingdom.position(unit)
    if kingdom.in_sight(at):
        kingdom.events.append(Event(Happening.DIED, at, unit.id, unit.kind))
    if unit_type.role is Role.MONSTER:
        kingdom.tally.monsters_killed += 1
        fighters = _reward(kingdom, unit, unit_type.habit.experience)
        leave_spoils(kingdom, at, unit_type.habit.loot, fighters, is_loot=True)
        _credit_kill(kingdom, fighters, unit.kind)
    elif unit_type.role is Role.HERO:
        kingdom.tally.heroes_lost += 1
        announce(kingdom, unit, Happening.HERO_FELL)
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


def _reward(kingdom: Kingdom, fallen: Unit | Building, experience: int) -> list[Unit]:
    """Share any bounty and the experience among the heroes who fought it, and return them."""
    fighters = [unit for unit in living_heroes(kingdom, fallen.attackers) if kingdom.hp(unit) > 0]
    if bounty := bounty_on(kingdom, fallen.id):
        settle(kingdom, bounty, fighters)
    share_experience(kingdom, fighters, experience)
    return fighters


def _credit_kill(kingdom: Kingdom, fighters: list[Unit], kind: str) -> None:
    for unit in fighters:
        if hero := unit.hero:
            hero.kills[kind] = hero.kills.get(kind, 0) + 1
            if hero.kills[kind] == 1:
                remember(kingdom, unit, DeedKind.FIRST_KILL, kind)
