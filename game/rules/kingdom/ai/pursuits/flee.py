"""Running for home from a fight that is being lost."""

import math
from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on
from game.rules.kingdom.combat.might import might_of_walls
from game.rules.kingdom.combat.spacing import girth
from game.rules.kingdom.combat.triggers import hurry
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.entities.abilities import HIDDEN
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.movement.routes import run_for
from game.rules.kingdom.movement.senses import threat_to
from game.rules.kingdom.town.population import refuge
from game.rules.kingdom.world import World


def options(outlook: Outlook) -> Iterator[Option]:
    world, unit, rules, here = outlook.world, outlook.unit, outlook.rules, outlook.here
    if world.has_flag(unit, HIDDEN):
        return
    walls = _walls_to_fear(outlook)
    near = threat_to(world, unit, rules.safe_distance)
    running = None if unit.inside else outlook.is_set_on(Pursuit.FLEE)
    if running and (near or walls or outlook.is_spent):
        yield outlook.weigh(Pursuit.FLEE, 0, here, running.subject)
    elif near or walls:
        peril = outlook.peril(here) + math.fsum(might_of_walls(world, lair) for lair in walls)
        outmatched = (
            peril
            > outlook.strength(here, _comrades(outlook, near)) * rules.flee_odds * outlook.courage
        )
        # A badly hurt hero flees even from a fight that its comrades may win.
        doomed = outlook.is_spent and peril > outlook.might * rules.last_stand_odds
        if outmatched or (doomed and not unit.inside):
            yield outlook.weigh(Pursuit.FLEE, 0, here, (near or walls[0]).kind)


def _comrades(outlook: Outlook, foe: Unit | None) -> list[int]:
    """The heroes round the nearest foe, who may be shooting from its far side."""
    if not foe:
        return []
    world = outlook.world
    radius = outlook.rules.battle_radius + 2 * girth(world, foe)
    return outlook.forces.heroes.spread.within(world.position(foe), radius)


def _walls_to_fear(outlook: Outlook) -> list[Building]:
    """Nearby lairs that shoot, except the one that the hero came to attack."""
    world = outlook.world
    aim = outlook.is_set_on(Pursuit.BOUNTY) or outlook.is_set_on(Pursuit.STORM)
    bounty = outlook.crown.bounties.get(aim.target) if aim else None
    stormed = bounty.target if bounty else aim and aim.target
    armed = (it for it in outlook.forces.lairs_near(outlook.here) if world.building_type(it).weapon)
    return [lair for lair in armed if lair.id != stormed]


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    threat = threat_to(world, unit, world.rules.judgement.guard_radius)
    if threat and not unit.inside:
        hurry(world, unit)
    return going_on(run_for(world, unit, refuge(world, unit), threat))


RULE = PursuitRule(
    options=options,
    step=step,
    icon="flee",
    doing=mark("Fleeing from the {thing}"),
    indoors=mark("Hiding from the {thing}"),
    restful=True,
)
