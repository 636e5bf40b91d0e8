"""Answering an attack on the town."""

import math
from collections.abc import Iterator
from dataclasses import replace

from game.content.units import Pursuit
from game.rules.kingdom import stats
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import Errand, chase
from game.rules.kingdom.shops import hurry
from game.rules.kingdom.state import Kingdom


def options(outlook: Outlook) -> Iterator[Option]:
    """Its quarry or the nearest intruder, at each building. One that is giving way calls louder."""
    kingdom, rules = outlook.kingdom, outlook.rules
    weighed, aim = set(), outlook.is_set_on(Pursuit.DEFEND)
    quarry = aim.target if aim else 0
    since = kingdom.tick - kingdom.rules.combat.grudge_ticks
    breached = (wall for wall in kingdom.walls() if wall.hurt_at >= since)
    for building in (*kingdom.town(), *breached) if outlook.foes else ():
        near = (it for it in outlook.foes if building.footprint.gap(it.at) <= rules.intrusion)
        open_to_it = (it for it in near if not outlook.shuns(Pursuit.DEFEND, it.unit.id))
        foe = min(open_to_it, key=lambda it: it.unit.id != quarry, default=None)
        if foe is None or foe.unit.id in weighed:
            continue
        weighed.add(foe.unit.id)
        beset = building.hurt_at >= since
        harm = 100 - 100 * building.hp / stats.building_max_hp(kingdom, building)
        urgency = rules.castle_urgency if building.id == kingdom.castle else 1
        strength = outlook.strength(foe.at, hope=rules.hope_percent / 100)
        peril = outlook.peril(foe.at)
        option = outlook.weigh(
            Pursuit.DEFEND,
            foe.unit.id,
            foe.at,
            foe.unit.kind,
            need=harm * rules.per_wound_percent * urgency if beset else 0,
            odds=peril / strength,
        )
        reach = rules.safe_distance + rules.guard_radius  # which takes in the others who wait
        come = [each.unit.id for each in outlook.comrades if math.dist(each.at, foe.at) <= reach]
        at_hand = outlook.strength(foe.at, come)
        too_few = peril > at_hand * rules.flee_odds * outlook.courage
        yield replace(option, holds_back=too_few and not (beset and urgency > 1))


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    if math.dist(kingdom.position(unit), aim.spot) > kingdom.rules.judgement.safe_distance:
        hurry(kingdom, unit)
    elif aim.holds_back:
        return Errand.GOES_ON
    return chase(kingdom, unit, aim.target)
