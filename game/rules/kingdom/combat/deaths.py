"""What follows when a unit dies or a building goes."""

from game.content.definitions.effects import When
from game.content.definitions.units import Role
from game.content.levels.level import FindKind
from game.rules.kingdom.ai.scheduler import wake
from game.rules.kingdom.boons.gleanings import glean
from game.rules.kingdom.boons.pelts import skin
from game.rules.kingdom.boons.revenants import raise_revenant
from game.rules.kingdom.combat.feuds import at_feud
from game.rules.kingdom.combat.firing import fire_triggers
from game.rules.kingdom.combat.stats import derived
from game.rules.kingdom.combat.targets import health
from game.rules.kingdom.combat.triggers import note
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.black_spots import mourn
from game.rules.kingdom.economy.chests import drop_purse, drop_relics, leave_spoils, spill
from game.rules.kingdom.economy.gold import pay_out
from game.rules.kingdom.emit import emit, emit_about, emit_at
from game.rules.kingdom.entities import MONSTERS, Building, Find, Grave, Remains, Target, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.entities.hero import DeedKind
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.heroes.bounties import bounty_on, settle
from game.rules.kingdom.heroes.careers import living_heroes, remember, share_experience
from game.rules.kingdom.holdings.overrun import overrun
from game.rules.kingdom.movement.journeys import tell_of
from game.rules.kingdom.scenario.lairs import hoard
from game.rules.kingdom.town.population import go_outside, remove_unit
from game.rules.kingdom.town.sites import clear_building
from game.rules.kingdom.world import World


def clear_the_fallen(world: World) -> None:
    """Remove the dead, after all blows of the tick have landed. One death may cause others.

    What is both summoned and killed meanwhile waits for the next tick, so that this ends.
    """
    fallen = _fallen(world)
    present = {*world.units, *world.buildings} if fallen else set()
    while fallen:
        for thing in fallen:
            killers = (world.units.get(each) for each in reversed(thing.attackers))
            note(world, When.DEATH, thing, next(filter(None, killers), None), is_chained=True)
        fire_triggers(world)
        for thing in (it for it in fallen if health(world, it) <= 0):
            if isinstance(thing, Unit):
                _bury(world, thing)
            elif world.building_type(thing).lair:
                _destroy_lair(world, thing)
            elif world.building_type(thing).holding:
                _reward(world, thing, 0)
                overrun(world, thing)
            else:
                _lose_building(world, thing)
        fallen = [it for it in _fallen(world) if it.id in present]


def _fallen(world: World) -> list[Target]:
    bodies = world.bodies
    dead = sorted(bodies.unit[(bodies.unit > 0) & (bodies.hp <= 0)].tolist())
    return [
        *(it for it in world.buildings.values() if it.hp <= 0),
        *map(world.units.__getitem__, dead),
    ]


def remove_building(world: World, building: Building, event_kind: EventKind) -> None:
    """Remove a building. Its till is lost, its jobs end, and its guests and villagers leave."""
    pay_out(world, building.till, building.till.gold, Flow.LOST)
    if crown := world.crowns.get(building.owner):
        crown.jobs = [job for job in crown.jobs if job.building != building.id]
        if world.building_type(building).seat:
            drop_relics(world, crown, building.footprint.door)
    for unit in _villagers(world, building):
        if world.hp(unit) > 0:
            remove_unit(world, unit)
    for unit in world.units.values():
        if unit.inside == building.id:
            go_outside(world, unit)
        if building.id in (unit.home, unit.task.target):
            wake(world, unit)
    drop_relics(world, building, building.footprint.door)
    emit_at(world, building, event_kind)
    clear_building(world, building)


def _villagers(world: World, building: Building) -> list[Unit]:
    residents = (world.units[unit_id] for unit_id in building.residents)
    return [unit for unit in residents if world.unit_type(unit).role is Role.VILLAGER]


def _lose_building(world: World, building: Building) -> None:
    if crown := world.crowns.get(building.owner):
        crown.tally.buildings_lost += not world.building_type(building).wall
    for villager in _villagers(world, building):
        world.bodies.hp[villager.slot] = 0
    remove_building(world, building, EventKind.BUILDING_FELL)
    _reward(world, building, 0)


def _destroy_lair(world: World, building: Building) -> None:
    lair = world.building_type(building).lair
    assert lair
    if destroyer := world.crowns.get(building.hurt_by):
        destroyer.tally.lairs_destroyed += 1
    for find in _finds_guarded_by(world, building):
        find.cleared_by = building.hurt_by
    spill(world, building.till, building.footprint.door)
    remove_building(world, building, EventKind.LAIR_DESTROYED)
    fighters = _reward(world, building, lair.experience)
    leave_spoils(world, building.footprint.centre, hoard(world, building), fighters)
    for unit in fighters:
        remember(world, unit, DeedKind.RAZED_LAIR, building.kind)


def _bury(world: World, unit: Unit) -> None:
    emit(world, Event(EventKind.DIED, world.position(unit), unit.id, unit.kind), unit.owner)
    kind = world.unit_type(unit).variant_of or unit.kind
    world.story.deaths[kind] = world.story.deaths.get(kind, 0) + 1
    if crown := world.crowns.get(unit.owner):
        _count_the_loss(world, crown, unit)
        raise_revenant(world, crown, unit)
        _reward(world, unit, 0)
    elif unit.owner == MONSTERS:
        _slay(world, unit)
    drop_purse(world, unit)
    remove_unit(world, unit)


def _count_the_loss(world: World, crown: Crown, unit: Unit) -> None:
    role = world.unit_type(unit).role
    if unit.hero:
        crown.tally.heroes_lost += 1
        emit_about(world, unit, EventKind.HERO_FELL)
        killers = [world.units[each].kind for each in unit.attackers if each in world.units]
        remember(world, unit, DeedKind.FELL, killers[-1] if killers else "")
        crown.graves.append(Grave(unit.id, unit.kind, unit.hero, world.position(unit), world.tick))
        if len(crown.graves) > world.rules.growth.graves_kept:
            crown.graves.remove(min(crown.graves, key=lambda grave: grave.hero.level))
    elif role is Role.COLLECTOR:
        crown.tally.collectors_lost += 1
        emit_about(world, unit, EventKind.COLLECTOR_FELL, amount=unit.purse.gold)
    elif role is Role.CARAVAN:
        crown.tally.caravans_lost += 1
        emit_about(world, unit, EventKind.CARAVAN_FELL, amount=unit.owed)
    elif role is Role.HERALD:
        emit_about(world, unit, EventKind.HERALD_FELL)
    elif role is Role.TRAVELLER:
        tell_of(world, unit, EventKind.TRAVELLER_FELL)
    elif role is Role.WORKER:
        crown.tally.workers_lost += 1
    if role in (Role.COLLECTOR, Role.CARAVAN):
        mourn(world, unit)


def _slay(world: World, monster: Unit) -> None:
    kind, at = world.unit_type(monster), world.position(monster)
    if slayer := world.crowns.get(monster.hurt_by):
        slayer.tally.monsters_killed += 1
    worth = not monster.master  # what can be summoned without end is worth nothing
    fighters = _reward(world, monster, derived(world, monster).experience * worth)
    if fighters or not _fell_in_a_feud(world, monster):  # or two lairs would make gold for ever
        loot = derived(world, monster).loot * worth
        if slayer:
            skin(world, slayer, at, loot, fighters)
            loot -= glean(world, slayer, at, loot)
        leave_spoils(world, at, loot, fighters, is_loot=True)
    _credit_kill(world, fighters, monster.kind)
    for find in _finds_guarded_by(world, monster):
        find.cleared_by = monster.hurt_by
        if find.kind is FindKind.CACHE:
            leave_spoils(world, find.at, world.rules.finds.cache_gold, fighters)
    if kind.boss:
        emit(world, Event(EventKind.BOSS_FELL, at, monster.id, monster.kind, 0, kind.boss))
    for crown in (it for it in world.crowns.values() if it.in_sight(at)):
        remains = [*crown.remains, Remains(monster.id, monster.kind, at)]
        crown.remains = remains[-world.rules.callings.remains_kept :]


def _fell_in_a_feud(world: World, monster: Unit) -> bool:
    return monster.hurt_by == MONSTERS and any(
        at_feud(world, monster, world.units[it]) for it in monster.attackers if it in world.units
    )


def _finds_guarded_by(world: World, guard: Target) -> list[Find]:
    return [find for find in world.finds if guard.id in find.guards]


def _reward(world: World, fallen: Target, experience: int) -> list[Unit]:
    """Share any bounties and the experience among all who had a hand in it, and return them."""
    hands = list(dict.fromkeys([*fallen.attackers, *fallen.abettors]))
    fighters = [unit for unit in living_heroes(world, hands) if world.hp(unit) > 0]
    for crown in (it for it in world.crowns.values() if it.id != fallen.owner):
        if bounty := bounty_on(crown, fallen.id):
            own = [it for it in fighters if it.owner == crown.id]
            # That a rival's building has fallen to others is not known until it is seen.
            if own or isinstance(fallen, Unit) or fallen.owner == MONSTERS:
                settle(world, crown, bounty, own)
    share_experience(world, fighters, experience)
    return fighters


def _credit_kill(world: World, fighters: list[Unit], kind: str) -> None:
    for unit in fighters:
        if hero := unit.hero:
            hero.kills[kind] = hero.kills.get(kind, 0) + 1
            if world.content.units[kind].boss:
                remember(world, unit, DeedKind.SLEW_BOSS, kind)
            elif hero.kills[kind] == 1:
                remember(world, unit, DeedKind.FIRST_KILL, kind)
