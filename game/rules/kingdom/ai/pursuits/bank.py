"""Walking a load of the crown's gold to the treasury."""

from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import Mood, PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on
from game.rules.kingdom.economy.loads import nearest_counting_house, unload
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.movement.routes import AT_DOOR, Walk, walk_to
from game.rules.kingdom.world import World


def options(outlook: Outlook) -> Iterator[Option]:
    world, unit = outlook.world, outlook.unit
    if unit.carried and (house := nearest_counting_house(world, unit)):
        door, need = house.footprint.door, unit.carried * world.rules.vocations.per_load
        need = min(need, outlook.rules.reward_cap)
        yield outlook.weigh(Pursuit.BANK, house.id, door, house.kind, need=need)


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    if aim.target not in world.buildings:
        return StepResult.DONE
    walk = walk_to(world, unit, aim.spot, AT_DOOR)
    if walk is not Walk.ARRIVED:
        return going_on(walk)
    unload(world, unit)
    return StepResult.DONE


RULE = PursuitRule(
    options=options,
    step=step,
    icon="sack",
    doing=mark("Carrying the crown's gold to the {thing}"),
    need=mark("The weight of the load"),
    reply=(Mood.BOUNTY, mark("This is yours. Let me get it home.")),
    sneaks=True,
)
