"""Going after a monster for its loot."""

import math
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

_QUARRIES_WEIGHED = 3


def options(outlook: Outlook) -> Iterator[Option]:
    world, rules, foes = outlook.world, outlook.rules, outlook.forces.foes
    quarries = foes.spread.nearest(outlook.here, _QUARRIES_WEIGHED, rules.notice_radius)
    aim = outlook.is_set_on(Pursuit.HUNT)
    if aim and aim.target in foes.might and aim.target not in quarries:
        quarries.append(aim.target)
    for foe in map(world.units.__getitem__, quarries):
        at = world.position(foe)
        is_near = math.dist(outlook.here, at) <= rules.notice_radius
        reward = stats.derived(world, foe).loot * rules.per_loot
        tempts = is_near and outlook.could_matter(Pursuit.HUNT, reward * outlook.greed, at)
        tempts = tempts and can_strike(world, stats.weapon(world, outlook.unit), foe)
        kind = world.unit_type(foe)
        needs_a_bounty = kind.boss or (kind.stands_still and foe.master)  # a boss, or its totem
        if tempts and not (needs_a_bounty or outlook.leaves_to_the_bounty(foe.id)):
            yield outlook.weigh(
                Pursuit.HUNT, foe.id, at, foe.kind, reward=reward, odds=outlook.odds(at)
            )


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    return chase(world, unit, aim.target)


RULE = PursuitRule(
    options=options,
    step=step,
    icon="hunt",
    doing=mark("Hunting the {thing}"),
    warlike=True,
)
