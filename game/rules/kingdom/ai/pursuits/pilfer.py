"""Stealing from a till."""

from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on, tire_of
from game.rules.kingdom.economy.gold import transfer
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.entities.hero import DeedKind, Hero, Option
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.careers import remember
from game.rules.kingdom.movement.routes import AT_DOOR, Walk, walk_to
from game.rules.kingdom.world import World


def options(outlook: Outlook) -> Iterator[Option]:
    world = outlook.world
    if outlook.shuns(Pursuit.PILFER):
        return
    for building in world.town(outlook.crown):
        if gold := _pickings(world, building):
            door, reward = building.footprint.door, gold * outlook.rules.per_loot
            yield outlook.weigh(Pursuit.PILFER, building.id, door, building.kind, reward=reward)


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    building = world.buildings.get(aim.target)
    if building is None or not (gold := _pickings(world, building)):
        return StepResult.DONE
    walk = walk_to(world, unit, building.footprint.door, AT_DOOR)
    if walk is not Walk.ARRIVED:
        return going_on(walk)
    transfer(world, building.till, unit.purse, gold, Flow.PLUNDER)
    remember(world, unit, DeedKind.STOLE, building.kind, gold)
    emit_about(world, unit, EventKind.TILL_ROBBED, building.kind, gold)
    tire_of(world, hero, Pursuit.PILFER)
    return StepResult.DONE


def _pickings(world: World, building: Building) -> int:
    rules, gold = world.rules.judgement, building.till.gold
    is_open = gold >= rules.pilfer_from and world.tick >= building.locked_until
    return gold * rules.pilfer_percent // 100 if is_open else 0


RULE = PursuitRule(
    options=options,
    step=step,
    icon="hood",
    doing=mark("Going to rob the {thing}"),
    calling=mark("Robs your tills."),
)
