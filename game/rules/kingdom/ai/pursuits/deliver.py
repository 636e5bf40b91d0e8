"""Carrying a relic that a goal asks for to the castle."""

from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import Mood, PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.heroes.relics import deliver, wanted_of
from game.rules.kingdom.movement.routes import AT_DOOR, Walk, walk_to
from game.rules.kingdom.world import World

_DOING = mark("Carrying {name} to the castle")


def options(outlook: Outlook) -> Iterator[Option]:
    world = outlook.world
    if outlook.hero.relics and (wanted := wanted_of(world, outlook.unit)):
        door, duty = world.castle_of(outlook.crown).footprint.door, outlook.rules.duty
        if outlook.grid.joined(outlook.here, door):
            odds = outlook.odds(door)
            yield outlook.weigh(Pursuit.DELIVER, 0, door, wanted[0], need=duty, odds=odds)


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    if not (wanted := wanted_of(world, unit)):
        return StepResult.DONE
    walk = walk_to(world, unit, aim.spot, AT_DOOR)
    if walk is not Walk.ARRIVED:
        return StepResult.LOST if walk is Walk.NO_WAY else StepResult.GOES_ON
    for relic in wanted:
        deliver(world, unit, relic)
    return StepResult.DONE


RULE = PursuitRule(
    options=options,
    step=step,
    icon="relic",
    doing=_DOING,
    doing_for_relic=_DOING,
    need=mark("The crown is waiting for it"),
    reply=(Mood.BOUNTY, mark("They will sing of who brought this home.")),
)
