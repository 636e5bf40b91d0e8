"""Gathering for the crown what the dead have left: their purses, and coins among bones."""

import math
from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import Mood, PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on, has_waited
from game.rules.kingdom.economy.chests import open_chest
from game.rules.kingdom.economy.loads import (
    shoulder,
    win_for_the_crown,
)
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.movement.routes import AT_DOOR, Walk, walk_to
from game.rules.kingdom.world import World

_AT_THE_BONES = 1.5
_REMAINS_WEIGHED = 2


def options(outlook: Outlook) -> Iterator[Option]:
    world, crown, here = outlook.world, outlook.crown, outlook.here
    taken, aim = outlook.taken_by_others(Pursuit.GLEAN), outlook.is_set_on(Pursuit.GLEAN)
    for chest in crown.known_chests.values():
        if chest.of_the_dead and chest.contents.gold and chest.id not in taken:
            need = min(chest.contents.gold * outlook.rules.per_gold, outlook.rules.reward_cap)
            need += math.dist(here, chest.at) * outlook.rules.per_tile
            yield outlook.weigh(
                Pursuit.GLEAN, chest.id, chest.at, need=need, odds=outlook.odds(chest.at)
            )
    free = (it for it in crown.remains if it.id not in taken and _coins(world, it.kind))
    nearest = sorted(
        free, key=lambda it: (not (aim and aim.target == it.id), math.dist(here, it.at))
    )
    for each in nearest[:_REMAINS_WEIGHED]:
        yield outlook.weigh(Pursuit.GLEAN, each.id, each.at, each.kind, odds=outlook.odds(each.at))


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    return _search_bones(world, unit, hero, aim) if aim.subject else _take_purse(world, unit, aim)


def _take_purse(world: World, unit: Unit, aim: Option) -> StepResult:
    crown = world.crown_of(unit)
    if aim.target not in crown.known_chests:
        return StepResult.DONE
    walk = walk_to(world, unit, aim.spot, AT_DOOR)
    if walk is not Walk.ARRIVED:
        return going_on(walk)
    if chest := world.chests.get(aim.target):
        emit_about(world, unit, EventKind.LOADED, amount=chest.contents.gold)
        shoulder(world, unit, chest.contents, chest.contents.gold)
        open_chest(world, chest, unit)  # for any relics
    return StepResult.DONE


def _search_bones(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    crown, ticks = world.crown_of(unit), world.rules.vocations.gleaning_ticks
    if all(each.id != aim.target for each in crown.remains):
        return StepResult.DONE
    walk = walk_to(world, unit, aim.spot, _AT_THE_BONES)
    if walk is not Walk.ARRIVED or not has_waited(world, hero, ticks):
        return going_on(walk)
    crown.remains = [each for each in crown.remains if each.id != aim.target]
    win_for_the_crown(world, unit, _coins(world, aim.subject))
    return StepResult.DONE


def _coins(world: World, monster: str) -> int:
    return world.content.units[monster].habit.loot * world.rules.vocations.gleaning_percent // 100


RULE = PursuitRule(
    options=options,
    step=step,
    icon="bone",
    doing=mark("Searching a dead {thing}"),
    doing_without_subject=mark("Fetching the purse of one who fell"),
    need=mark("It is owed to the crown"),
    reply=(Mood.READY, mark("They have no more use for it.")),
    calling=mark("Brings the purses of your fallen to the crown, and coins from slain monsters."),
    standing_work=True,
)
