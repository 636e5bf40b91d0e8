"""Picking up gold that lies on the ground."""

import math
from collections.abc import Iterator

from game.content.units import Pursuit
from game.rules.kingdom.chests import open_chest
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import Errand, going_on
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import AT_DOOR, Walk, walk_to


def options(outlook: Outlook) -> Iterator[Option]:
    rules = outlook.rules
    taken = outlook.taken_by_others(Pursuit.LOOT)
    for chest in outlook.kingdom.chests.values():
        distance = math.dist(outlook.here, chest.at)
        if chest.known and chest.id not in taken and distance <= rules.notice_radius:
            underfoot = distance <= rules.battle_radius
            yield outlook.weigh(
                Pursuit.LOOT,
                chest.id,
                chest.at,
                reward=chest.contents.gold * rules.per_loot,
                need=rules.at_hand if underfoot and not outlook.peril(chest.at) else 0,
                odds=outlook.odds(chest.at),
            )


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    chest = kingdom.chests.get(aim.target)
    if chest is None:
        return Errand.DONE
    walk = walk_to(kingdom, unit, chest.at, AT_DOOR)
    if walk is not Walk.ARRIVED:
        return going_on(walk)
    open_chest(kingdom, chest, unit)
    return Errand.DONE
