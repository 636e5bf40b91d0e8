"""Emptying whole tills onto the hero's back. The far ones, which collectors shun, come first."""

import math
from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.afield import is_afield
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import Mood, PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on, has_waited
from game.rules.kingdom.economy.collection import collector_for
from game.rules.kingdom.economy.loads import (
    shoulder,
)
from game.rules.kingdom.economy.trade import is_far
from game.rules.kingdom.emit import emit_at
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.movement.routes import AT_DOOR, Walk, walk_to
from game.rules.kingdom.world import World

_TILLS_WEIGHED = 2


def options(outlook: Outlook) -> Iterator[Option]:
    world, rules, aim = (
        outlook.world,
        outlook.world.rules.vocations,
        outlook.is_set_on(Pursuit.HAUL),
    )
    taken = outlook.taken_by_others(Pursuit.HAUL)
    tills = [
        it
        for it in world.town(outlook.crown)
        if (it.till.gold >= rules.least_haul or _is_worth_minding(outlook, it))
        and not (it.off_rounds or it.id in taken or outlook.shuns(Pursuit.HAUL, it.id))
        and not collector_for(world, it)
    ]
    tills.sort(key=lambda it: (not (aim and aim.target == it.id), -it.till.gold))
    for till in tills[:_TILLS_WEIGHED]:
        door = till.footprint.door
        need = till.till.gold * rules.per_load
        need += math.dist(outlook.here, door) * outlook.rules.per_tile
        option = outlook.weigh(
            Pursuit.HAUL, till.id, door, till.kind, need=need, odds=outlook.odds(door)
        )
        option.holds_back = till.till.gold < rules.least_haul
        yield option


def _is_worth_minding(outlook: Outlook, till: Building) -> bool:
    """Whether it lies far off and is filling, so that it is better waited by than walked to."""
    earns = till.level and outlook.world.building_type(till).levels[till.level - 1].income
    return bool(earns) and is_afield(outlook, till.footprint.door)


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    till = world.buildings.get(aim.target)
    if till is None or till.owner != unit.owner:
        return StepResult.DONE
    walk = walk_to(world, unit, aim.spot, AT_DOOR)
    if walk is not Walk.ARRIVED or not has_waited(world, hero, world.rules.taxes.emptying_ticks):
        return going_on(walk)
    if till.till.gold < world.rules.vocations.least_haul:
        return StepResult.GOES_ON if aim.holds_back else StepResult.DONE
    emit_at(world, till, EventKind.TILL_EMPTIED, till.till.gold)
    unit.from_afar += till.till.gold * is_far(world, world.crown_of(unit), till)
    shoulder(world, unit, till.till, till.till.gold)
    till.urgent = False
    return StepResult.DONE


RULE = PursuitRule(
    options=options,
    step=step,
    icon="chest",
    doing=mark("Fetching the till of the {thing}"),
    holding_back=mark("Minding the {thing} until its till fills"),
    need=mark("The gold that waits there"),
    reply=(Mood.BOUNTY, mark("Little box. I carry.")),
    calling=mark("Empties whole tills, however far off, and carries the gold to the treasury."),
)
