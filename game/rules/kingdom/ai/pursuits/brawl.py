"""Running to the biggest fight that the crown's side is in, however far off."""

import math
from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import Mood, PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, chase
from game.rules.kingdom.combat.triggers import hurry
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.movement.routes import Walk, walk_to
from game.rules.kingdom.movement.senses import threat_to
from game.rules.kingdom.world import World

_FRESH_TICKS = 25
_NEAR_ENOUGH = 8.0


def options(outlook: Outlook) -> Iterator[Option]:
    world, foes = outlook.world, outlook.forces.foes
    embattled = (
        it
        for it in map(world.units.__getitem__, foes.might)
        if world.tick - max(it.hurt_at, it.struck_at) <= _FRESH_TICKS
        and (it.hurt_by == outlook.crown.id or it.raiding)
    )

    def size(foe: Unit) -> tuple[int, float]:
        at = world.position(foe)
        return len(foes.group_at(at)[0]), -math.dist(outlook.here, at)

    if foe := max(embattled, key=size, default=None):
        at = world.position(foe)
        # The way there counts for half.
        need = size(foe)[0] * world.rules.vocations.per_brawler
        need += math.dist(outlook.here, at) * outlook.rules.per_tile / 2
        yield outlook.weigh(Pursuit.BRAWL, 0, at, need=need, odds=outlook.odds(at))
    elif (aim := outlook.is_set_on(Pursuit.BRAWL)) and not _is_there(world, outlook.unit, aim):
        yield outlook.weigh(Pursuit.BRAWL, 0, aim.spot, odds=outlook.odds(aim.spot))


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    if not _is_there(world, unit, aim):
        hurry(world, unit)
        walk = walk_to(world, unit, aim.spot)
        return StepResult.LOST if walk is Walk.NO_WAY else StepResult.GOES_ON
    foe = threat_to(world, unit, 2 * _NEAR_ENOUGH)
    if foe is None:
        return StepResult.DONE
    result = chase(world, unit, foe.id)
    return StepResult.LOST if result is StepResult.HOPELESS else result


def _is_there(world: World, unit: Unit, aim: Option) -> bool:
    return not unit.inside and math.dist(world.position(unit), aim.spot) <= _NEAR_ENOUGH


RULE = PursuitRule(
    options=options,
    step=step,
    icon="spell_lightning",
    doing=mark("Running to the biggest fight"),
    need=mark("The size of the fight"),
    reply=(Mood.FIGHTING, mark("Leave some for me!")),
    calling=mark("Runs to the biggest fight, wherever it is, unpaid."),
    warlike=True,
)
