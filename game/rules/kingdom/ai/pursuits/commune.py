"""Gaining experience from the remains of slain monsters."""

import math
from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on, has_waited
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.careers import share_experience
from game.rules.kingdom.movement.routes import Walk, walk_to
from game.rules.kingdom.world import World

_AT_THE_BONES = 1.5
_REMAINS_WEIGHED = 3


def options(outlook: Outlook) -> Iterator[Option]:
    taken, aim = outlook.taken_by_others(Pursuit.COMMUNE), outlook.is_set_on(Pursuit.COMMUNE)
    free = (each for each in outlook.crown.remains if each.id not in taken)
    nearest = sorted(
        free, key=lambda it: (not (aim and aim.target == it.id), math.dist(outlook.here, it.at))
    )
    for each in nearest[:_REMAINS_WEIGHED]:
        yield outlook.weigh(
            Pursuit.COMMUNE, each.id, each.at, each.kind, odds=outlook.odds(each.at)
        )


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    crown = world.crown_of(unit)
    rules = world.rules.callings
    if all(each.id != aim.target for each in crown.remains):
        return StepResult.DONE
    walk = walk_to(world, unit, aim.spot, _AT_THE_BONES)
    if walk is not Walk.ARRIVED or not has_waited(world, hero, rules.commune_ticks):
        return going_on(walk)
    crown.remains = [each for each in crown.remains if each.id != aim.target]
    share_experience(world, [unit], rules.commune_experience)
    emit_about(world, unit, EventKind.STUDIED, amount=rules.commune_experience)
    return StepResult.DONE


RULE = PursuitRule(
    options=options,
    step=step,
    icon="bone",
    doing=mark("Communing with a dead {thing}"),
    calling=mark("Gains experience by communing with slain monsters."),
    pastime=True,
    standing_work=True,
)
