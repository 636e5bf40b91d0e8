"""Answering an attack on the town."""

import math
from collections.abc import Iterator
from itertools import islice

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.physics.portable import lengths
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, chase
from game.rules.kingdom.combat.triggers import hurry
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.world import World

_INTRUDERS_WEIGHED = 2


def options(outlook: Outlook) -> Iterator[Option]:
    """Yield the current target, and the intruders that are nearest or do most harm."""
    if not outlook.forces.foes.might:
        return
    intruders, aim = outlook.forces.intruders, outlook.is_set_on(Pursuit.DEFEND)
    cost = (
        lengths(intruders.places - complex(*outlook.here)) * outlook.rules.per_tile - intruders.need
    )
    if aim:
        cost[intruders.ids == aim.target] = -math.inf
    ranked = map(int, cost.argsort(kind="stable"))
    open_to_it = (it for it in ranked if not outlook.shuns(Pursuit.DEFEND, intruders.ids.item(it)))
    for place in islice(open_to_it, _INTRUDERS_WEIGHED):
        foe, need = outlook.world.units[intruders.ids.item(place)], intruders.need.item(place)
        desperate = intruders.at_the_castle.item(place)
        if desperate or (aim and aim.target == foe.id) or not _is_left_to_others(outlook, foe):
            yield _option(outlook, foe, need, desperate=desperate)


def _is_left_to_others(outlook: Outlook, foe: Unit) -> bool:
    """Whether it is far off, and those who are going far outmatch it and all that is with it."""
    rules, at = outlook.rules, outlook.world.position(foe)
    if not rules.ample_defence or math.dist(outlook.here, at) <= rules.safe_distance:
        return False
    band, peril = outlook.forces.foes.group_at(at)
    sent = outlook.forces.sent_against
    return math.fsum(sent.get(it, 0.0) for it in band) > peril * rules.ample_defence


def _option(outlook: Outlook, foe: Unit, need: float, *, desperate: bool) -> Option:
    rules, at = outlook.rules, outlook.world.position(foe)
    peril = outlook.peril(at)
    odds = peril / outlook.strength(at, hope=rules.hope_percent / 100)
    option = outlook.weigh(Pursuit.DEFEND, foe.id, at, foe.kind, need=need, odds=odds)
    too_much = peril / (rules.flee_odds * outlook.courage)
    if not desperate and too_much > outlook.strength(at):
        reach = rules.safe_distance + rules.guard_radius  # includes other waiting heroes
        come = outlook.forces.heroes.spread.within(at, reach)
        option.holds_back = too_much > outlook.strength(at, come)
    return option


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    if math.dist(world.position(unit), aim.spot) > world.rules.judgement.safe_distance:
        hurry(world, unit)
    elif aim.holds_back:
        return StepResult.GOES_ON
    return chase(world, unit, aim.target)


RULE = PursuitRule(
    options=options,
    step=step,
    icon="shield",
    doing=mark("Defending the town from the {thing}"),
    holding_back=mark("Waiting for help against the {thing}"),
    need=mark("Harm to the town"),
    warlike=True,
)
