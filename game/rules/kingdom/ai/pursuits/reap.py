"""Going after monsters that others have wounded."""

from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, chase
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.targets import can_strike
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.world import World

_FOES_NOTICED, _QUARRIES_WEIGHED = 10, 2


def options(outlook: Outlook) -> Iterator[Option]:
    world, foes = outlook.world, outlook.forces.foes
    near = foes.spread.nearest(outlook.here, _FOES_NOTICED, outlook.rules.notice_radius)
    weapon, least = stats.weapon(world, outlook.unit), world.rules.vocations.reap_below_percent
    wounded = [
        it
        for it in map(world.units.__getitem__, near)
        if stats.hp_percent(world, it) < least
        and can_strike(world, weapon, it)
        and not world.unit_type(it).boss
    ]
    for foe in wounded[:_QUARRIES_WEIGHED]:
        at = world.position(foe)
        need = (100 - stats.hp_percent(world, foe)) * world.rules.callings.per_harm_percent
        yield outlook.weigh(Pursuit.REAP, foe.id, at, foe.kind, need=need, odds=outlook.odds(at))


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    return chase(world, unit, aim.target)


RULE = PursuitRule(
    options=options,
    step=step,
    icon="skull",
    doing=mark("Coming for the wounded {thing}"),
    need=mark("Its time has come"),
    calling=mark("Goes after monsters that are wounded."),
    warlike=True,
)
