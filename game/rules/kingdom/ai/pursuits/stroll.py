"""Idling about the town, when there is nothing better to do."""

from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.dice import whim
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, has_waited
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.hero import Hero, Option, Reason
from game.rules.kingdom.movement.routes import Walk, walk_to
from game.rules.kingdom.town.population import refuge
from game.rules.kingdom.world import World

_NEAR_ENOUGH = 1.5


def options(outlook: Outlook) -> Iterator[Option]:
    world, unit = outlook.world, outlook.unit
    if not outlook.could_matter(Pursuit.STROLL):
        return
    if aim := outlook.is_set_on(Pursuit.STROLL):
        spot = aim.spot
    else:
        door, reach = refuge(world, unit).footprint.door, world.rules.townsfolk.stroll_distance
        dx, dy = ((2 * whim(unit.id, world.tick, axis) - 1) * reach for axis in (0, 1))
        spot = outlook.grid.nearest_open((door[0] + dx, door[1] + dy), outlook.grid.region_at(door))
    option = outlook.weigh(Pursuit.STROLL, 0, outlook.here if outlook.flags_over(spot) else spot)
    option.reasons.pop(Reason.KEEP_AWAY, None)  # no one defies a flag for a stroll
    yield option


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    there = walk_to(world, unit, aim.spot, _NEAR_ENOUGH, idly=True) is not Walk.UNDER_WAY
    rested = there and has_waited(world, hero, world.rules.townsfolk.pause_ticks)
    return StepResult.DONE if rested else StepResult.GOES_ON


RULE = PursuitRule(
    options=options,
    step=step,
    icon="",
    doing=mark("Idling in town"),
    idling=True,
)
