"""Lying in wait between the town and a lair, for whatever comes out."""

import math
from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.geometry import Point
from game.content.translatable import mark
from game.rules.dice import whim
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, has_waited
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.movement.routes import Walk, walk_to
from game.rules.kingdom.world import World

_NEAR_ENOUGH = 1.5
_LAIRS_WEIGHED = 2


def options(outlook: Outlook) -> Iterator[Option]:
    rules, aim = outlook.rules, outlook.is_set_on(Pursuit.PROWL)
    lairs = sorted(
        outlook.forces.lairs,
        key=lambda it: (not (aim and aim.target == it.id), it.footprint.gap(outlook.here)),
    )
    for lair in lairs[:_LAIRS_WEIGHED]:
        peril = outlook.forces.lair_peril(lair) * rules.prowl_risk
        spot = aim.spot if aim and aim.target == lair.id else _post(outlook, lair, peril)
        exposed = lair.footprint.gap(spot) <= rules.prowl_distance + 2 * rules.prowl_spread
        odds = peril / outlook.strength(spot) if exposed else outlook.odds(spot)
        yield outlook.weigh(Pursuit.PROWL, lair.id, spot, lair.kind, odds=odds)


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    there = walk_to(world, unit, aim.spot, _NEAR_ENOUGH) is not Walk.UNDER_WAY
    bored = there and has_waited(world, hero, world.rules.judgement.prowl_ticks)
    return StepResult.DONE if bored else StepResult.GOES_ON


def _post(outlook: Outlook, lair: Building, peril: float) -> Point:
    """A spot on the way from the castle to a lair: near the lair only if the hero dares."""
    world, rules = outlook.world, outlook.rules
    home = world.castle_of(outlook.crown).footprint.door
    grid = outlook.grid
    way = grid.highway(home, lair.footprint.door) or [home]
    standoff = rules.prowl_distance + rules.prowl_spread
    place = max(len(way) - 1 - math.ceil(standoff), 0)
    while place and lair.footprint.gap(way[place]) < standoff:
        place -= 1
    if peril > outlook.might * outlook.courage:
        place = min(place, len(way) * rules.picket_percent // 100)
    dx, dy = (2 * whim(outlook.unit.id, world.tick, axis) - 1 for axis in (0, 1))
    spot = way[place][0] + dx * rules.prowl_spread, way[place][1] + dy * rules.prowl_spread
    return grid.nearest_open(spot, grid.region_at(home))


RULE = PursuitRule(
    options=options,
    step=step,
    icon="hunt",
    doing=mark("Watching the way to the {thing}"),
    pastime=True,
    standing_work=True,
    warlike=True,
)
