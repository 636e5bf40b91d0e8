"""Going after a monster for its loot."""

import math
from collections.abc import Iterator

from game.content.units import Pursuit
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import Errand, chase
from game.rules.kingdom.state import Kingdom

_QUARRIES_WEIGHED = 3


def options(outlook: Outlook) -> Iterator[Option]:
    kingdom, rules, foes = outlook.kingdom, outlook.rules, outlook.forces.foes
    quarries = foes.spread.nearest(outlook.here, _QUARRIES_WEIGHED, rules.notice_radius)
    aim = outlook.is_set_on(Pursuit.HUNT)
    if aim and aim.target in foes.might and aim.target not in quarries:
        quarries.append(aim.target)
    for foe in map(kingdom.units.__getitem__, quarries):
        at = kingdom.position(foe)
        is_near = math.dist(outlook.here, at) <= rules.notice_radius
        reward = kingdom.unit_type(foe).habit.loot * rules.per_loot
        tempts = is_near and outlook.could_matter(Pursuit.HUNT, reward * outlook.greed, at)
        if tempts and not outlook.leaves_to_the_bounty(foe.id):
            yield outlook.weigh(
                Pursuit.HUNT, foe.id, at, foe.kind, reward=reward, odds=outlook.odds(at)
            )


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    return chase(kingdom, unit, aim.target)
