"""Picking up gold that lies on the ground."""

import math
from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on
from game.rules.kingdom.economy.chests import open_chest
from game.rules.kingdom.entities import Chest, Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.movement.routes import AT_DOOR, Walk, walk_to
from game.rules.kingdom.world import World

_CHESTS_WEIGHED, _CHESTS_NOTICED = 3, 12


def options(outlook: Outlook) -> Iterator[Option]:
    """Yield the best of the nearest chests, and the one that the hero is already heading for."""
    rules, chests, here = outlook.rules, outlook.crown.known_chests, outlook.here
    near = outlook.forces.chests.nearest(here, _CHESTS_NOTICED, rules.notice_radius)
    taken, aim = outlook.taken_by_others(Pursuit.LOOT), outlook.is_set_on(Pursuit.LOOT)
    own = [aim.target] if aim else []
    free = [chests[it] for it in dict.fromkeys(own + near) if it in chests and it not in taken]

    def rank(chest: Chest) -> tuple[bool, bool, float]:
        distance = math.dist(here, chest.at)
        worth = chest.contents.gold * rules.per_loot - distance * rules.per_tile
        return chest.id not in own, distance > rules.battle_radius, -worth

    for chest in sorted(free, key=rank)[:_CHESTS_WEIGHED]:
        underfoot = math.dist(here, chest.at) <= rules.battle_radius
        reward = chest.contents.gold * rules.per_loot
        need = rules.at_hand if underfoot and not outlook.peril(chest.at) else 0
        if outlook.could_matter(Pursuit.LOOT, reward * outlook.greed + need, chest.at):
            odds = outlook.odds(chest.at)
            yield outlook.weigh(
                Pursuit.LOOT, chest.id, chest.at, reward=reward, need=need, odds=odds
            )


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    chest = world.crown_of(unit).known_chests.get(aim.target)
    if chest is None:
        return StepResult.DONE
    walk = walk_to(world, unit, chest.at, AT_DOOR)
    if walk is not Walk.ARRIVED:
        return going_on(walk)
    if chest.id in world.chests:  # another crown's hero may have got there first
        open_chest(world, world.chests[chest.id], unit)
    return StepResult.DONE


RULE = PursuitRule(
    options=options,
    step=step,
    icon="chest",
    doing=mark("Picking up gold"),
    need=mark("It lies at hand"),
)
