"""Loitering by whichever till holds most, in hope of a chance at it."""

from collections.abc import Iterator

from game.content.units import Pursuit
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import (
    Errand,
    going_on,
    has_waited,
)
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import Walk, walk_to

_LOITERING = 3.0


def options(outlook: Outlook) -> Iterator[Option]:
    kingdom, aim = outlook.kingdom, outlook.is_set_on(Pursuit.CASE)
    tills = (each for each in kingdom.town() if each.till.gold)
    watched = kingdom.buildings.get(aim.target) if aim else None
    if mark := watched or max(tills, key=lambda each: each.till.gold, default=None):
        yield outlook.weigh(Pursuit.CASE, mark.id, mark.footprint.door, mark.kind)


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    walk = walk_to(kingdom, unit, aim.spot, _LOITERING)
    bored = walk is Walk.ARRIVED and has_waited(kingdom, hero, kingdom.rules.callings.case_ticks)
    return Errand.DONE if bored else going_on(walk)
