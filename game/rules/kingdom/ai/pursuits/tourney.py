"""Entering a tourney, for its purse and for the sport."""

import math
from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on
from game.rules.kingdom.combat import stats
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.movement.routes import walk_inside
from game.rules.kingdom.world import World

_VANITY = 2.0  # every hero thinks its chance this many times what it is
_HONOUR = 120.0  # the points that keep one who has come from leaving


def options(outlook: Outlook) -> Iterator[Option]:
    world, unit, tourney = outlook.world, outlook.unit, outlook.crown.revels.tourney
    if not (tourney and (ground := world.buildings.get(tourney.ground))):
        return
    lists, is_set = world.building_type(ground).tourney, outlook.is_set_on(Pursuit.TOURNEY)
    if tourney.has_begun and unit.id not in tourney.contenders:
        return
    if is_set and unit.inside == ground.id:
        yield _weighed(outlook, ground, tourney.purse.gold, _HONOUR)
    elif lists and (is_set or len(outlook.taken_by_others(Pursuit.TOURNEY)) < lists.places):
        yield from entering(outlook, ground, tourney.purse.gold, tourney.until - world.tick)


def entering(outlook: Outlook, ground: Building, purse: int, ticks_left: int) -> Iterator[Option]:
    """The option to set out for a tourney, if the hero is fit and could be there in time."""
    door, speed = ground.footprint.door, stats.speed(outlook.world, outlook.unit)
    is_near = math.dist(outlook.here, door) <= speed * ticks_left
    is_fit = outlook.health >= outlook.rules.sleep_below_percent
    if is_near and is_fit and outlook.grid.joined(outlook.here, door):
        yield _weighed(outlook, ground, purse)


def _weighed(outlook: Outlook, ground: Building, purse: int, honour: float = 0.0) -> Option:
    lists, heroes = outlook.world.building_type(ground).tourney, outlook.forces.heroes
    assert lists
    count = max(len(heroes.might), 1)
    field = max(heroes.total / count * min(count, lists.places), 1.0)
    reward = purse * outlook.rules.per_gold * min(_VANITY * outlook.might / field, 1.0)
    return outlook.weigh(
        Pursuit.TOURNEY,
        ground.id,
        ground.footprint.door,
        ground.kind,
        reward=reward,
        need=honour,
        liking=lists.appeal * min(outlook.courage, 2.0),
        detour=outlook.scare_detour(ground),
    )


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    tourney, ground = world.crown_of(unit).revels.tourney, world.buildings.get(aim.target)
    if not (tourney and ground) or (tourney.has_begun and unit.id not in tourney.contenders):
        return StepResult.DONE
    return going_on(walk_inside(world, unit, ground))


RULE = PursuitRule(
    options=options,
    step=step,
    icon="tourney",
    doing=mark("Going to the tourney"),
    indoors=mark("In the lists"),
    need=mark("Has entered"),
)
