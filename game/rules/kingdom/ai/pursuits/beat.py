"""Walking from till to till, to lock each against thieves and shake out its arrears."""

import math
from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.fields import TICKS_PER_MINUTE
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on, has_waited
from game.rules.kingdom.combat import stats
from game.rules.kingdom.economy.tills import earn
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.movement.routes import AT_DOOR, Walk, walk_to
from game.rules.kingdom.world import World

_TILLS_WEIGHED = 2
_PER_LAPSED_LOCK = 20.0  # points


def options(outlook: Outlook) -> Iterator[Option]:
    world, aim = outlook.world, outlook.is_set_on(Pursuit.BEAT)
    taken, lock = outlook.taken_by_others(Pursuit.BEAT), world.rules.vocations.lock_ticks
    tills = [
        it
        for it in world.town(outlook.crown)
        if world.building_type(it).till
        and it.level
        and it.id not in taken
        and not outlook.shuns(Pursuit.BEAT, it.id)
    ]

    def rank(till: Building) -> tuple[bool, int, int]:
        """The till that has gone longest without a visit comes first, however far off."""
        return not (aim and aim.target == till.id), till.locked_until, -till.till.gold

    for till in sorted(tills, key=rank)[: 1 if aim else _TILLS_WEIGHED]:
        door = till.footprint.door
        need = _PER_LAPSED_LOCK * _lapsed_ticks(world, till) / lock
        need += math.dist(outlook.here, door) * outlook.rules.per_tile / 2
        yield outlook.weigh(
            Pursuit.BEAT, till.id, door, till.kind, need=need, odds=outlook.odds(door)
        )


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    till, rules = world.buildings.get(aim.target), world.rules.vocations
    if till is None or till.owner != unit.owner:
        return StepResult.DONE
    walk = walk_to(world, unit, aim.spot, AT_DOOR)
    if walk is not Walk.ARRIVED or not has_waited(world, hero, rules.beat_ticks):
        return going_on(walk)
    earned = stats.building_stats(world, till).income * _lapsed_ticks(world, till)
    arrears = earned * rules.arrears_percent // (100 * TICKS_PER_MINUTE)
    earn(world, till, arrears, Flow.INCOME)
    till.locked_until = world.tick + rules.lock_ticks
    emit_about(world, unit, EventKind.TILL_LOCKED, till.kind, arrears)
    return StepResult.DONE


def _lapsed_ticks(world: World, till: Building) -> int:
    """How much of a fresh lock's time is gone."""
    return world.rules.vocations.lock_ticks - max(till.locked_until - world.tick, 0)


RULE = PursuitRule(
    options=options,
    step=step,
    icon="guard",
    doing=mark("Walking the beat to the {thing}"),
    need=mark("Its lock wants trying"),
    calling=mark("Walks from till to till, locks each against thieves, and gathers its arrears."),
    standing_work=True,
)
