"""Runs the AI of each unit that is due. An AI keeps its progress as data on its unit."""

from collections.abc import Callable

from game.content.definitions.effects import When
from game.content.definitions.units import CARRIERS, Role, UnitType
from game.rules.kingdom.ai.decisions.forces import Forces
from game.rules.kingdom.ai.roles import (
    caravan,
    collector,
    follower,
    herald,
    hero,
    impaired,
    monster,
    neutral,
    traveller,
    villager,
    worker,
)
from game.rules.kingdom.ai.scheduler import due_now, leave_until_next_turn, wake
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.healing import heal
from game.rules.kingdom.combat.marked_attacks import is_winding_up
from game.rules.kingdom.combat.might import size_up
from game.rules.kingdom.combat.triggers import note
from game.rules.kingdom.entities import NEUTRAL, Unit
from game.rules.kingdom.world import World

_ROLES: dict[Role, Callable[[World, Unit], None]] = {
    Role.MONSTER: monster.act,
    Role.COLLECTOR: collector.act,
    Role.CARAVAN: caravan.act,
    Role.WORKER: worker.act,
    Role.VILLAGER: villager.act,
    Role.FOLLOWER: follower.act,
    Role.HERALD: herald.act,
    Role.TRAVELLER: traveller.act,
}


def act(world: World) -> None:
    forces = {it.id: Forces(world, it) for it in world.crowns_in_play()}
    for unit in due_now(world):  # whoever is summoned acts from the next tick
        kind, step = world.unit_type(unit), unit.task.step
        alert, period = _wariness(world, unit, kind)
        leave_until_next_turn(world, unit, alert, period)
        if unit.inside and kind.role in (*CARRIERS, Role.HERALD):
            rested = world.tick - unit.asked_at
            heal(world, unit, rested * world.rules.growth.sleep_hp_per_tick)
        if not unit.inside:
            note(world, When.BELOW, unit, is_chained=True)
        if world.has_flag(unit, impaired.IMPAIRED) and not unit.inside:
            impaired.act(world, unit)
        elif is_winding_up(world, unit):
            pass  # it stands still until its marked attack has landed
        elif unit.owner == NEUTRAL and kind.role is not Role.TRAVELLER:
            neutral.act(world, unit)
        elif unit.hero:
            hero.act(world, unit, unit.hero, forces[unit.owner])
        else:
            _ROLES[kind.role](world, unit)
        unit.asked_at = world.tick
        if kind.weapon:
            size_up(world, unit)
        elif unit.task.step is not step:  # it goes straight on to the next thing
            wake(world, unit)


def _wariness(world: World, unit: Unit, kind: UnitType) -> tuple[float, int]:
    """How near an enemy must come to rouse it, and the ticks between its turns."""
    rules = world.rules
    busy, calm = rules.attention.busy_ticks, rules.attention.calm_ticks
    if unit.hero:
        return max(rules.judgement.guard_radius, stats.reach(world, unit)), busy
    if kind.role is Role.MONSTER:
        sight = stats.sight(world, unit)
        is_alone = world.bodies.clearance.item(unit.slot) > sight
        is_calm = is_alone and not (unit.task.target or unit.raiding or kind.habit.scent)
        return sight, calm if is_calm else busy
    if kind.role is Role.TRAVELLER:
        return rules.travellers.wariness, busy
    if kind.role is Role.HERALD:
        return rules.heralds.caution, busy
    if kind.role is Role.VILLAGER or unit.owner == NEUTRAL:
        return rules.townsfolk.flee_distance, busy if unit.task.target else calm
    return world.crown_of(unit).policy.caution, 1 if kind.road_speed else busy
