"""Loitering by whichever till holds most, in hope of a chance at it."""

from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on, has_waited
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.movement.routes import Walk, walk_to
from game.rules.kingdom.world import World

_LOITERING = 3.0


def options(outlook: Outlook) -> Iterator[Option]:
    world, aim = outlook.world, outlook.is_set_on(Pursuit.CASE)
    tills = (each for each in world.town(outlook.crown) if each.till.gold)
    watched = world.buildings.get(aim.target) if aim else None
    if mark := watched or max(tills, key=lambda each: each.till.gold, default=None):
        yield outlook.weigh(Pursuit.CASE, mark.id, mark.footprint.door, mark.kind)


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    walk = walk_to(world, unit, aim.spot, _LOITERING)
    bored = walk is Walk.ARRIVED and has_waited(world, hero, world.rules.callings.case_ticks)
    return StepResult.DONE if bored else going_on(walk)


RULE = PursuitRule(
    options=options,
    step=step,
    icon="hood",
    doing=mark("Eyeing the till of the {thing}"),
    calling=mark("Loiters by tills, to see what they hold."),
    pastime=True,
    standing_work=True,
    idling=True,
)
