"""Picking up gold and relics that lie on the ground."""

import math
from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, pick_up
from game.rules.kingdom.entities import Chest, Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.heroes.relics import can_bear
from game.rules.kingdom.world import World

_CHESTS_WEIGHED, _CHESTS_NOTICED = 3, 12


def options(outlook: Outlook) -> Iterator[Option]:
    """Yield the best of the nearest chests, and the one that the hero is already heading for."""
    rules, chests, here = outlook.rules, outlook.crown.known_chests, outlook.here
    near = outlook.forces.chests.nearest(here, _CHESTS_NOTICED, rules.notice_radius)
    taken, aim = outlook.taken_by_others(Pursuit.LOOT), outlook.is_set_on(Pursuit.LOOT)
    own = [aim.target] if aim else []
    free = [chests[it] for it in dict.fromkeys(own + near) if it in chests and it not in taken]
    free = [it for it in free if it.contents.gold or not it.relics or _prizes(outlook, it)]
    if any(it.of_the_dead for it in free) and _has_a_gleaner(outlook):
        free = [it for it in free if not (it.of_the_dead and it.contents.gold)]

    def rank(chest: Chest) -> tuple[bool, bool, float]:
        distance = math.dist(here, chest.at)
        worth = _worth(outlook, chest) * rules.per_loot - distance * rules.per_tile
        return chest.id not in own, distance > rules.battle_radius, -worth

    for chest in sorted(free, key=rank)[:_CHESTS_WEIGHED]:
        underfoot = math.dist(here, chest.at) <= rules.battle_radius
        reward = _worth(outlook, chest) * rules.per_loot
        need = rules.at_hand if underfoot and not outlook.peril(chest.at) else 0
        if outlook.could_matter(Pursuit.LOOT, reward * outlook.greed + need, chest.at):
            odds, relic = outlook.odds(chest.at), next(iter(_prizes(outlook, chest)), "")
            yield outlook.weigh(
                Pursuit.LOOT, chest.id, chest.at, relic, reward=reward, need=need, odds=odds
            )


def _has_a_gleaner(outlook: Outlook) -> bool:
    """While the crown has a hero who gleans, the rest leave the purses of the dead alone."""
    world = outlook.world
    classes = (world.unit_type(it).hero for it, _ in world.heroes(outlook.crown))
    return any(Pursuit.GLEAN in it.callings for it in classes)


def _prizes(outlook: Outlook, chest: Chest) -> list[str]:
    """The relics in a chest that this hero can bear."""
    return [it for it in chest.relics if can_bear(outlook.world, outlook.unit, it)]


def _worth(outlook: Outlook, chest: Chest) -> int:
    gold, relics = chest.contents.gold, outlook.world.content.relics
    return gold + sum(relics[it].worth for it in _prizes(outlook, chest)) if chest.relics else gold


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    return pick_up(world, unit, aim.target)


RULE = PursuitRule(
    options=options,
    step=step,
    icon="chest",
    doing=mark("Picking up gold"),
    doing_for_relic=mark("Picking up {name}"),
    need=mark("It lies at hand"),
)
