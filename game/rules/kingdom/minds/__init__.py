"""What each unit decides to do. A mind keeps its progress as data, and is asked now and then."""

from collections.abc import Callable

from game.content.units import CARRIERS, Role, UnitType
from game.rules.kingdom.attention import due_now, leave_until_next_turn, slack, wake
from game.rules.kingdom.entities import Step, Unit
from game.rules.kingdom.might import size_up
from game.rules.kingdom.minds import caravan, collector, follower, hero, monster, villager, worker
from game.rules.kingdom.minds.agenda import Agenda
from game.rules.kingdom.minds.forces import Forces
from game.rules.kingdom.remedies import heal
from game.rules.kingdom.state import Kingdom

_MINDS: dict[Role, Callable[[Kingdom, Unit], None]] = {
    Role.MONSTER: monster.act,
    Role.COLLECTOR: collector.act,
    Role.CARAVAN: caravan.act,
    Role.WORKER: worker.act,
    Role.VILLAGER: villager.act,
    Role.FOLLOWER: follower.act,
}


def act(kingdom: Kingdom) -> None:
    forces, agenda, leeway = Forces(kingdom), Agenda(kingdom), slack(kingdom)
    for unit in due_now(kingdom):  # whoever is summoned acts from the next tick
        kind, step = kingdom.unit_type(unit), unit.task.step
        alert, period = _wariness(kingdom, unit, kind)
        may_wait = kind.weapon and step is not Step.FIGHTING
        leave_until_next_turn(kingdom, unit, alert, period * leeway if may_wait else period)
        if unit.inside and kind.role in CARRIERS:
            rested = kingdom.tick - unit.asked_at
            heal(kingdom, unit, rested * kingdom.rules.growth.sleep_hp_per_tick)
        if unit.hero:
            hero.act(kingdom, unit, unit.hero, forces, agenda)
        else:
            _MINDS[kind.role](kingdom, unit)
        unit.asked_at = kingdom.tick
        if kind.weapon:
            size_up(kingdom, unit)
        elif unit.task.step is not step:  # it goes straight on to the next thing
            wake(kingdom, unit)


def _wariness(kingdom: Kingdom, unit: Unit, kind: UnitType) -> tuple[float, int]:
    """How near an enemy must come to rouse it, and the ticks between its turns."""
    rules = kingdom.rules
    busy, calm = rules.attention.busy_ticks, rules.attention.calm_ticks
    if unit.hero:
        return max(rules.judgement.guard_radius, kind.weapon.reach if kind.weapon else 0), busy
    if kind.role is Role.MONSTER:
        is_alone = kingdom.bodies.clearance.item(unit.slot) > kind.sight
        is_calm = is_alone and not (unit.task.target or unit.raiding or kind.habit.scent)
        return kind.sight, calm if is_calm else busy
    if kind.role is Role.VILLAGER:
        return rules.townsfolk.flee_distance, busy if unit.task.target else calm
    return kingdom.policy.caution, 1 if kind.road_speed else busy
