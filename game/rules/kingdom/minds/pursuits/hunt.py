"""Going after a monster for its loot."""

import math
from collections.abc import Iterator

from game.content.units import Pursuit
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import Errand, chase
from game.rules.kingdom.state import Kingdom

_QUARRIES_WEIGHED = 4


def options(outlook: Outlook) -> Iterator[Option]:
    rules = outlook.rules
    aim = outlook.is_set_on(Pursuit.HUNT)
    farther = outlook.foes[_QUARRIES_WEIGHED:]
    pursued = [foe for foe in farther if aim and foe.unit.id == aim.target]
    for foe in outlook.foes[:_QUARRIES_WEIGHED] + pursued:
        near = math.dist(outlook.here, foe.at) <= rules.notice_radius
        if near and not outlook.leaves_to_the_bounty(foe.unit.id):
            loot = outlook.kingdom.unit_type(foe.unit).habit.loot
            yield outlook.weigh(
                Pursuit.HUNT,
                foe.unit.id,
                foe.at,
                foe.unit.kind,
                reward=loot * rules.per_loot,
                odds=outlook.odds(foe.at),
            )


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    return chase(kingdom, unit, aim.target)
