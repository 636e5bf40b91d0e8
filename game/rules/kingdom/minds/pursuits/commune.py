"""Learning from the dead, where they fell."""

import math
from collections.abc import Iterator

from game.content.units import Pursuit
from game.rules.kingdom.careers import share_experience
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.events import Happening
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import (
    Errand,
    going_on,
    has_waited,
)
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.tidings import announce
from game.rules.kingdom.walking import Walk, walk_to

_AT_THE_BONES = 1.5
_REMAINS_WEIGHED = 3


def options(outlook: Outlook) -> Iterator[Option]:
    taken, aim = outlook.taken_by_others(Pursuit.COMMUNE), outlook.is_set_on(Pursuit.COMMUNE)
    free = (each for each in outlook.kingdom.remains if each.id not in taken)
    nearest = sorted(
        free, key=lambda it: (not (aim and aim.target == it.id), math.dist(outlook.here, it.at))
    )
    for each in nearest[:_REMAINS_WEIGHED]:
        yield outlook.weigh(
            Pursuit.COMMUNE, each.id, each.at, each.kind, odds=outlook.odds(each.at)
        )


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    rules = kingdom.rules.callings
    if all(each.id != aim.target for each in kingdom.remains):
        return Errand.DONE
    walk = walk_to(kingdom, unit, aim.spot, _AT_THE_BONES)
    if walk is not Walk.ARRIVED or not has_waited(kingdom, hero, rules.commune_ticks):
        return going_on(walk)
    kingdom.remains = [each for each in kingdom.remains if each.id != aim.target]
    share_experience(kingdom, [unit], rules.commune_experience)
    announce(kingdom, unit, Happening.STUDIED, amount=rules.commune_experience)
    return Errand.DONE
