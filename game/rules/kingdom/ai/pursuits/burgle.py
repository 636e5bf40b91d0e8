"""Stealing from a lair's hoard for the crown. A hoard fills up again while its lair stands."""

import math
from collections.abc import Iterator

from game.content.definitions.statuses import StatusFlag
from game.content.definitions.units import Pursuit
from game.content.fields import TICKS_PER_MINUTE
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import Mood, PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on, has_waited
from game.rules.kingdom.combat.statuses import end_statuses
from game.rules.kingdom.economy.loads import (
    shoulder,
    win_for_the_crown,
)
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.entities.abilities import HIDDEN
from game.rules.kingdom.entities.hero import DeedKind, Hero, Option
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.careers import remember
from game.rules.kingdom.movement.memory import remember_building
from game.rules.kingdom.movement.routes import Walk, walk_to
from game.rules.kingdom.scenario.lairs import hoard
from game.rules.kingdom.world import World

_LAIRS_WEIGHED = 2
_AT_THE_HOARD = 2.0


def options(outlook: Outlook) -> Iterator[Option]:
    world, unit, aim = outlook.world, outlook.unit, outlook.is_set_on(Pursuit.BURGLE)
    if unit.carried >= world.rules.vocations.burglary_gold // 2:
        return
    taken = outlook.taken_by_others(Pursuit.BURGLE)
    lairs = [
        it
        for it in outlook.forces.lairs
        if it.id not in taken
        and not outlook.shuns(Pursuit.BURGLE, it.id)
        and 2 * _pickings(world, it) >= world.rules.vocations.burglary_gold
    ]

    def rank(lair: Building) -> tuple[bool, float]:
        return not (aim and aim.target == lair.id), math.dist(outlook.here, lair.footprint.door)

    is_hidden = world.has_flag(unit, HIDDEN)
    for lair in sorted(lairs, key=rank)[:_LAIRS_WEIGHED]:
        door, reward = lair.footprint.door, _pickings(world, lair) * outlook.rules.per_loot
        odds = 0 if is_hidden else outlook.odds(door)
        yield outlook.weigh(Pursuit.BURGLE, lair.id, door, lair.kind, reward=reward, odds=odds)


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    lair, rules = world.buildings.get(aim.target), world.rules.vocations
    if lair is None:
        return StepResult.DONE
    walk = walk_to(world, unit, aim.spot, _AT_THE_HOARD)
    if walk is not Walk.ARRIVED or not has_waited(world, hero, rules.burglary_ticks):
        return going_on(walk)
    gold, stolen_goods = _pickings(world, lair), lair.till.gold
    refill = gold * TICKS_PER_MINUTE // rules.hoard_refill
    lair.robbed_until = max(lair.robbed_until, world.tick) + refill
    remember_building(world, world.crown_of(unit), lair)
    shoulder(world, unit, lair.till, stolen_goods)
    win_for_the_crown(world, unit, gold)
    if gold or stolen_goods:
        remember(world, unit, DeedKind.STOLE, lair.kind, gold + stolen_goods)
    if world.dice_of(unit.owner).between(0, 100) < rules.caught_percent:
        unit.acted_at = world.tick  # which keeps it from hiding again at once
        end_statuses(world, unit, lambda _, status: StatusFlag.HIDDEN in status.flags)
        emit_about(world, unit, EventKind.CAUGHT, lair.kind)
    return StepResult.DONE


def _pickings(world: World, lair: Building) -> int:
    """A hidden treasure is left for whoever razes its lair."""
    return (
        0 if lair.hides_treasure else min(hoard(world, lair), world.rules.vocations.burglary_gold)
    )


RULE = PursuitRule(
    options=options,
    step=step,
    icon="hidden",
    doing=mark("Creeping up on the hoard of the {thing}"),
    reply=(Mood.READY, mark("Quiet. They are counting it.")),
    calling=mark(
        "Robs the hoards of lairs for the crown, and steals back what thieves took there."
    ),
    sneaks=True,
)
