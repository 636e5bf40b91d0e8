"""Walking into unseen land. The nearer it lies to home, the more it is wanted."""

import math
from collections.abc import Iterator

import numpy as np

from game.content.definitions.units import Pursuit
from game.content.geometry import Point, tile_of
from game.content.translatable import mark
from game.rules.dice import whim
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on
from game.rules.kingdom.entities import Fog, Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.movement.routes import walk_to
from game.rules.kingdom.world import World

_PLACES_WEIGHED = 6


def options(outlook: Outlook) -> Iterator[Option]:
    world = outlook.world
    aim = outlook.is_set_on(Pursuit.EXPLORE)
    home = world.castle_of(outlook.crown).footprint.centre
    if place := (aim.target, aim.spot) if aim else _pick_place(outlook, home):
        number, spot = place
        detour = math.dist(home, spot) * outlook.rules.homesickness
        yield outlook.weigh(Pursuit.EXPLORE, number, spot, odds=outlook.odds(spot), detour=detour)


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    x, y = tile_of(aim.spot)
    if world.crown_of(unit).fog[y, x] != Fog.UNSEEN:
        return StepResult.DONE
    return going_on(walk_to(world, unit, aim.spot))


def _pick_place(outlook: Outlook, home: Point) -> tuple[int, Point] | None:
    """The number and position of an unseen grid point that no other hero is heading for."""
    world, rules, here = outlook.world, outlook.rules, outlook.here
    pitch = rules.explore_pitch
    unseen = outlook.crown.fog[pitch // 2 :: pitch, pitch // 2 :: pitch] == Fog.UNSEEN
    numbers = np.flatnonzero(unseen) + 1
    y, x = (axis * pitch + pitch // 2 + 0.5 for axis in np.nonzero(unseen))
    cost = sum(np.sqrt((x - from_x) ** 2 + (y - from_y) ** 2) for from_x, from_y in (here, home))
    taken = outlook.taken_by_others(Pursuit.EXPLORE)
    places = []
    for index in np.argsort(cost, kind="stable").tolist():
        number = int(numbers[index])
        spot = float(x[index]), float(y[index])
        if not (number in taken or outlook.shuns(Pursuit.EXPLORE, number)):
            fancy = whim(world.seed, outlook.unit.id, number) * rules.explore_whim
            places.append((math.dist(here, spot) + math.dist(home, spot) - fancy, number, spot))
        if len(places) == _PLACES_WEIGHED:
            break
    return min(places)[1:] if places else None


RULE = PursuitRule(
    options=options,
    step=step,
    icon="explore",
    doing=mark("Exploring"),
    pastime=True,
    standing_work=True,
)
