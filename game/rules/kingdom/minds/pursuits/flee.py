"""Running for home from a fight that is being lost."""

import math
from collections.abc import Iterator

from game.content.units import Pursuit
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import Errand, going_on
from game.rules.kingdom.population import refuge
from game.rules.kingdom.shops import hurry
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.stats import hp_percent
from game.rules.kingdom.walking import run_for


def options(outlook: Outlook) -> Iterator[Option]:
    kingdom, unit, rules = outlook.kingdom, outlook.unit, outlook.rules
    if not outlook.foes:
        return
    nearest, odds = outlook.foes[0], outlook.odds(outlook.here)
    outmatched = odds > rules.flee_odds * outlook.courage
    spent = hp_percent(kingdom, unit) < rules.flee_below_percent / outlook.courage
    pursued = outlook.is_set_on(Pursuit.FLEE) and (
        math.dist(outlook.here, nearest.at) < rules.safe_distance
    )
    if outmatched or (not unit.inside and (pursued or (spent and odds > rules.last_stand_odds))):
        yield outlook.weigh(Pursuit.FLEE, 0, outlook.here, nearest.unit.kind)


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    threats = kingdom.monsters_seen_near(
        kingdom.position(unit), kingdom.rules.judgement.guard_radius
    )
    if threats and not unit.inside:
        hurry(kingdom, unit)
    return going_on(run_for(kingdom, unit, refuge(kingdom, unit), threats[0] if threats else None))
