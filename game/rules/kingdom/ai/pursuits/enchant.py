"""Turning a hoard into a power, at an enchanter's."""

from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.fields import TICKS_PER_SECOND
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on, has_waited
from game.rules.kingdom.economy.enchanting import enchant, next_enchantment
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.movement.routes import Walk, walk_inside
from game.rules.kingdom.world import World


def options(outlook: Outlook) -> Iterator[Option]:
    world, unit = outlook.world, outlook.unit
    for shop in world.index.estate(unit.owner).enchanters:
        terms, door = world.building_type(shop).enchanter, shop.footprint.door
        wish = next_enchantment(world, unit, outlook.hero, shop)
        if terms and wish and wish.price <= unit.purse.gold:
            detour = outlook.scare_detour(shop)
            yield outlook.weigh(
                Pursuit.ENCHANT, shop.id, door, shop.kind, need=terms.appeal, detour=detour
            )


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    shop = world.buildings.get(aim.target)
    if not (shop and (terms := world.building_type(shop).enchanter)):
        return StepResult.DONE
    walk = walk_inside(world, unit, shop)
    if walk is not Walk.ARRIVED or not has_waited(world, hero, terms.seconds * TICKS_PER_SECOND):
        return going_on(walk)
    enchant(world, unit, hero, shop)
    return StepResult.DONE


RULE = PursuitRule(
    options=options,
    step=step,
    icon="enchantment",
    doing=mark("Going to buy a power"),
    indoors=mark("Being enchanted"),
    need=mark("Wants the goods"),
    customer=True,
)
