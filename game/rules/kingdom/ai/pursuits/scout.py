"""Patrolling land round the town that has been explored but is out of sight."""

import math
from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.geometry import Point
from game.content.translatable import mark
from game.physics.portable import direction
from game.rules.dice import whim
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult
from game.rules.kingdom.entities import Fog, Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.movement.routes import Walk, walk_to
from game.rules.kingdom.world import World

_BEARINGS_TRIED = 4


def options(outlook: Outlook) -> Iterator[Option]:
    aim = outlook.is_set_on(Pursuit.SCOUT)
    if spot := aim.spot if aim else _pick_spot(outlook):
        yield outlook.weigh(Pursuit.SCOUT, 0, spot, odds=outlook.odds(spot))


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    if world.crown_of(unit).in_sight(aim.spot):
        return StepResult.DONE
    return (
        StepResult.GOES_ON if walk_to(world, unit, aim.spot) is Walk.UNDER_WAY else StepResult.DONE
    )


def _pick_spot(outlook: Outlook) -> Point | None:
    """The nearest of a few random places round the castle that are explored but out of sight."""
    crown = outlook.crown
    world, spots = outlook.world, []
    grid = outlook.grid
    x, y = world.castle_of(crown).footprint.centre
    for attempt in range(_BEARINGS_TRIED):
        turn, share = (whim(outlook.unit.id, world.tick, attempt, axis) for axis in (0, 1))
        distance = world.rules.callings.scout_distance * (1 + share) / 2
        east, south = direction(turn * math.tau)
        spot = x + distance * east, y + distance * south
        if world.level.bounds.holds(spot):
            tile = int(spot[1]), int(spot[0])
            if crown.fog[tile] == Fog.REMEMBERED and grid.pace[tile]:
                spots.append(spot)
    return min(spots, key=lambda spot: math.dist(outlook.here, spot), default=None)


RULE = PursuitRule(
    options=options,
    step=step,
    icon="explore",
    doing=mark("Scouting round the town"),
    calling=mark("Scouts round the town."),
    pastime=True,
    standing_work=True,
    idling=True,
)
