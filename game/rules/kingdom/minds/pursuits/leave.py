"""Going to the castle to quit the crown's service."""

from collections.abc import Iterator

from game.content.units import Pursuit
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import Errand, going_on
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import Walk, walk_inside


def options(outlook: Outlook) -> Iterator[Option]:
    kingdom = outlook.kingdom
    if outlook.hero.discontent >= kingdom.rules.loyalty.leaving_ticks:
        castle = kingdom.buildings[kingdom.castle]
        yield outlook.weigh(Pursuit.LEAVE, 0, castle.footprint.door, castle.kind)


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    walk = walk_inside(kingdom, unit, kingdom.buildings[kingdom.castle])
    hero.has_left = walk is Walk.ARRIVED
    return going_on(walk)
