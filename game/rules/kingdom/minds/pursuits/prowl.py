"""Lying in wait near a lair for whatever comes out."""

import math
from collections.abc import Iterator

from game.content.units import Pursuit
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import Errand, has_waited
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import Walk, walk_to

_NEAR_ENOUGH = 2.5


def options(outlook: Outlook) -> Iterator[Option]:
    kingdom, rules = outlook.kingdom, outlook.rules
    home_x, home_y = kingdom.buildings[kingdom.castle].footprint.door
    for lair in outlook.lairs:
        x, y = lair.footprint.centre
        distance = rules.prowl_distance + lair.footprint.width / 2
        part = min(distance / math.dist((x, y), (home_x, home_y)), 1)
        spot = x + (home_x - x) * part, y + (home_y - y) * part
        odds = outlook.lair_peril(lair) / outlook.strength(spot) * rules.prowl_risk
        yield outlook.weigh(Pursuit.PROWL, lair.id, spot, lair.kind, odds=odds)


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    walk = walk_to(kingdom, unit, aim.spot, _NEAR_ENOUGH)
    if walk is Walk.UNDER_WAY:
        return Errand.GOES_ON
    if not has_waited(kingdom, hero, kingdom.rules.judgement.prowl_ticks):
        return Errand.GOES_ON
    hero.shuns[aim.key] = kingdom.tick + kingdom.rules.judgement.shun_ticks
    return Errand.DONE
