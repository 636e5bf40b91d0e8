"""Going for a meal at the treasury's cost. A hero who goes short grows discontented."""

from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import Mood, PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on, has_waited, tire_of
from game.rules.kingdom.economy.gold import spend
from game.rules.kingdom.economy.loads import nearest_counting_house, unload
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.movement.routes import AT_DOOR, Walk, walk_to
from game.rules.kingdom.world import World


def options(outlook: Outlook) -> Iterator[Option]:
    world, unit = outlook.world, outlook.unit
    is_hungry = world.unit_type(unit).hero.meal_price and not outlook.shuns(Pursuit.EAT)
    if is_hungry and (house := nearest_counting_house(world, unit)):
        yield outlook.weigh(Pursuit.EAT, house.id, house.footprint.door, house.kind)


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    if aim.target not in world.buildings:
        return StepResult.DONE
    walk, rules = walk_to(world, unit, aim.spot, AT_DOOR), world.rules.vocations
    if walk is not Walk.ARRIVED or not has_waited(world, hero, rules.eating_ticks):
        return going_on(walk)
    unload(world, unit)
    crown, price = world.crown_of(unit), world.unit_type(unit).hero.meal_price
    eaten = min(price, crown.treasury.gold)
    spend(world, crown, eaten, Flow.BOARD, unit.kind)
    emit_about(world, unit, EventKind.ATE, amount=eaten)
    if eaten < price:
        hero.discontent += (
            rules.meal_ticks + world.rules.loyalty.warning_ticks // 2
        )  # most wears off
    tire_of(world, hero, Pursuit.EAT, rules.meal_ticks)
    return StepResult.DONE


RULE = PursuitRule(
    options=options,
    step=step,
    icon="tankard",
    doing=mark("Eating at the {thing}, at your cost"),
    reply=(Mood.NEEDY, mark("Hungry. Work later.")),
)
