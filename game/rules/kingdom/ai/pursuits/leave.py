"""Going to the castle to quit the crown's service."""

from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.movement.routes import Walk, walk_inside
from game.rules.kingdom.world import World


def options(outlook: Outlook) -> Iterator[Option]:
    world = outlook.world
    if outlook.hero.discontent >= world.rules.loyalty.leaving_ticks:
        castle = world.castle_of(outlook.crown)
        yield outlook.weigh(Pursuit.LEAVE, 0, castle.footprint.door, castle.kind)


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    walk = walk_inside(world, unit, world.castle_of(world.crown_of(unit)))
    hero.has_left = walk is Walk.ARRIVED
    return going_on(walk)


RULE = PursuitRule(
    options=options,
    step=step,
    icon="cross",
    doing=mark("Leaving the crown's service"),
    idling=True,
)
