"""Attacking a lair that has no bounty on it."""

from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on
from game.rules.kingdom.combat.attacks import fight
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.world import World


def options(outlook: Outlook) -> Iterator[Option]:
    claims = outlook.forces.claims[Pursuit.STORM]
    for lair in outlook.forces.lairs:
        if not outlook.leaves_to_the_bounty(lair.id):
            at, company = lair.footprint.centre, [it for it in claims if claims[it] == lair.id]
            odds = outlook.forces.lair_peril(lair) / outlook.strength(at, company)
            yield outlook.weigh(Pursuit.STORM, lair.id, at, lair.kind, odds=odds)


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    lair = world.buildings.get(aim.target)
    return going_on(fight(world, unit, lair)) if lair else StepResult.DONE


RULE = PursuitRule(
    options=options,
    step=step,
    icon="destroy",
    doing=mark("Storming the {thing}, unpaid"),
    calling=mark("Storms lairs without a bounty."),
    pastime=True,
    standing_work=True,
    warlike=True,
)
