"""Relieving a stranded wagon."""

import math
from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.levels.level import FindKind
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on
from game.rules.kingdom.combat.attacks import fight
from game.rules.kingdom.combat.might import might, might_of_kind
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import FindState, Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.movement.routes import walk_to
from game.rules.kingdom.movement.senses import unit_in_sight
from game.rules.kingdom.world import World


def options(outlook: Outlook) -> Iterator[Option]:
    world = outlook.world
    for find in world.finds:
        if find.kind is FindKind.WAGON and outlook.crown.finds.get(find.id) is FindState.OPEN:
            seen = (each for each in find.guards if each in outlook.crown.guards_seen)
            besiegers = filter(None, map(world.units.get, seen))
            peril = math.fsum(_might_as_known(world, outlook.crown, each) for each in besiegers)
            odds = max(peril / outlook.strength(find.at), outlook.odds(find.at))
            yield outlook.weigh(Pursuit.RESCUE, find.id, find.at, odds=odds)


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    wagon = next(find for find in world.finds if find.id == aim.target)
    if wagon.state is not FindState.OPEN:
        return StepResult.DONE
    foe = next(
        filter(None, (unit_in_sight(world, world.crown_of(unit), each) for each in wagon.guards)),
        None,
    )
    return going_on(fight(world, unit, foe) if foe else walk_to(world, unit, wagon.at))


def _might_as_known(world: World, crown: Crown, monster: Unit) -> float:
    """A monster's might as the crown knows it. One that is out of sight counts as unhurt."""
    if world.is_seen(crown, monster):
        return might(world, monster)
    return might_of_kind(world, world.unit_type(monster))


RULE = PursuitRule(
    options=options,
    step=step,
    icon="shield",
    doing=mark("Going to relieve the wagon"),
)
